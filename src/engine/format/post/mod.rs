//! Positions, hints and routes as replies to a post. One that shows a position reads back as that position.

mod markup;

use self::markup::Block;
pub use self::markup::Markup;
use super::{diagram, library};
use crate::engine::explain::{Marks, Role, words};
use crate::engine::grid::{Board, Candidate, CandidateSet, CellSet, DigitSet};
use crate::engine::tutor::Hint;
use crate::engine::{route, search};

/// How much of an answer a reply gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "program", derive(clap::ValueEnum))]
pub enum ReplyStage {
    /// The technique, or that there is a mistake
    Name,
    /// Also where to look
    Place,
    /// Also the pattern's cells
    Pattern,
    /// Also the result and its proof
    Proof,
}

/// A reply, not yet in any forum's markup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Post(Vec<Block>);

/// Text that is copied as it is.
impl From<String> for Post {
    fn from(text: String) -> Self {
        Self(vec![Block::Verbatim(text)])
    }
}

impl Post {
    /// Adds a sentence that gives nothing away.
    #[must_use]
    pub fn say(self, text: impl ToString) -> Self {
        self.with(Block::Open(text.to_string()))
    }

    /// Adds a sentence that the reader may not want to see yet.
    #[must_use]
    pub fn confide(self, text: impl ToString) -> Self {
        self.with(Block::Spoiler(text.to_string()))
    }

    #[must_use]
    pub fn then(mut self, mut next: Self) -> Self {
        self.0.append(&mut next.0);
        self
    }

    fn with(mut self, block: Block) -> Self {
        self.0.push(block);
        self
    }

    /// Whether the choice of markup makes any difference.
    pub fn has_markup(&self) -> bool {
        !matches!(self.0[..], [Block::Verbatim(_)])
    }

    pub fn write(&self, markup: Markup) -> String {
        markup.write(&self.0)
    }
}

/// The pencil marks, with a library line below them that tells givens from placed digits.
pub fn position(board: &Board) -> Post {
    grid(board, &Marks::default())
}

/// Text whose lines and spaces are kept in every markup.
pub fn code(text: String) -> Post {
    Post(vec![Block::Grid { bare: text.clone(), marked: text }])
}

fn grid(board: &Board, marks: &Marks) -> Post {
    let drawn = |marks: &Marks| format!("{}\n{}", diagram::pencil_marks(board, marks), library::write(board));
    Post(vec![Block::Grid { bare: drawn(&Marks::default()), marked: drawn(marks) }])
}

/// The hint's position with its pattern marked, and its reasoning below.
pub fn hint(hint: &Hint) -> Post {
    staged(hint, ReplyStage::Proof)
}

/// As much of a hint as the stage shows. A nudge has no grid, whose candidates might give the step away.
pub fn staged(hint: &Hint, stage: ReplyStage) -> Post {
    let explanation = hint.explain();
    let named = |result: String| Block::Step { name: hint.name(), result };
    match stage {
        ReplyStage::Name if hint.is_aimed() => {
            let post = Post::default().say("No pattern will do here. It takes this:").with(named(String::new()));
            route::look_ahead(hint).into_iter().fold(post, Post::confide)
        }
        ReplyStage::Name => Post::default().say("Look for this:").with(named(String::new())),
        ReplyStage::Place => staged(hint, ReplyStage::Name).confide(&explanation.nudge.text),
        ReplyStage::Pattern => {
            let shown = explanation.pattern.visible();
            let cells: CellSet =
                shown.iter().filter(|(.., role)| *role != Role::Area).map(|&(cell, ..)| cell).collect();
            let post =
                grid(hint.board(), &explanation.pattern).with(named(String::new())).confide(&explanation.nudge.text);
            if cells.is_empty() { post } else { post.confide(format_args!("The pattern is in {cells}.")) }
        }
        ReplyStage::Proof => {
            let post = grid(hint.board(), explanation.summary()).with(named(result(hint)));
            let lines = explanation
                .unfolded()
                .into_iter()
                .map(|(depth, frame)| format!("{}{}", "- ".repeat(depth), frame.text));
            route::look_ahead(hint)
                .into_iter()
                .chain(lines)
                .chain(explanation.notation.clone())
                .fold(post, Post::confide)
        }
    }
}

/// That jotted notes lack the digit that a hint places, if they do and the stage shows the digit.
pub fn unnoted(hint: &Hint, noted: &CandidateSet, stage: ReplyStage) -> Post {
    let lacking = hint.step().placements.iter().filter(|&it| noted.cells().contains(it.cell) && !noted.contains(it));
    let told = lacking.map(|it| format!("The notes of {} lack this {}.", it.cell, it.digit));
    told.filter(|_| stage == ReplyStage::Proof).fold(Post::default(), Post::confide)
}

fn result(hint: &Hint) -> String {
    words::shorthand(&hint.step().placements, &hint.step().eliminations).to_string()
}

/// A way to the end: each step beyond basics in full, and the basic steps between them by their results.
pub fn route(hints: &[Hint]) -> Post {
    let is_basic = |hint: &Hint| route::basics().contains(hint.step().technique);
    let parts = hints.chunk_by(|a, b| is_basic(a) && is_basic(b)).map(|run| match run {
        [key] if !is_basic(key) => hint(key),
        basics => {
            let is_single = |hint: &Hint| !hint.step().placements.is_empty();
            let name = |hint: &Hint| if is_single(hint) { "Singles" } else { hint.step().technique.name() };
            let runs = basics.chunk_by(|a, b| name(a) == name(b));
            let told = |run: &[Hint]| Block::Step {
                name: name(&run[0]),
                result: run.iter().map(result).collect::<Vec<_>>().join("; "),
            };
            Post(runs.map(told).collect())
        }
    });
    parts.fold(Post::default(), Post::then)
}

/// What has gone wrong on a board, where a mistake may be one only together with other moves.
pub fn faults(board: &Board, all: &CandidateSet, stage: ReplyStage) -> Post {
    let conflicts: Vec<_> = all.iter().filter_map(|mistake| Some((mistake, conflict(board, mistake)?))).collect();
    let plain = *all - conflicts.iter().map(|&(mistake, _)| mistake).collect();
    conflicts.into_iter().fold(mistakes(board.open(), &plain, stage), |post, (mistake, clause)| {
        let post = post.say("Some of the moves cannot stand together.");
        match stage {
            ReplyStage::Name => post,
            ReplyStage::Place | ReplyStage::Pattern => post.confide(format_args!("Check {}.", mistake.cell)),
            ReplyStage::Proof => post.confide(words::capital(clause) + "."),
        }
    })
}

/// `the 7 in r8c4 and the struck 1 in r9c5 cannot both stand`, if some solution of the givens has the mistake by itself.
pub fn conflict(board: &Board, mistake: Candidate) -> Option<String> {
    let (givens, entries) = (board.givens_only(), board.filled());
    let can_stand = |moves: CandidateSet| {
        let mut board = givens;
        (moves & entries).iter().for_each(|entry| board.place(entry));
        board.eliminate(&(moves - entries));
        (moves & entries).is_subset(&board.filled()) && search::count(&board, 1) > 0
    };
    let mut others = ((entries - givens.filled()) | board.struck()) - mistake.into();
    (can_stand(mistake.into()) && !can_stand(others | mistake.into())).then_some(())?;
    for other in others.iter() {
        if !can_stand((others | mistake.into()) - other.into()) {
            others.remove(other);
        }
    }
    let named = |Candidate { cell, digit }| match board.value(cell) == Some(digit) {
        true => format!("the {digit} in {cell}"),
        false => format!("the struck {digit} in {cell}"),
    };
    let all: Vec<_> = std::iter::once(mistake).chain(others.iter()).map(named).collect();
    Some(format!("{} cannot {} stand", words::and(&all), words::agree(others.len(), "both", "all")))
}

/// What has gone wrong. `mistakes` are wrong digits, and true candidates that `open` cells lack.
fn mistakes(open: CellSet, mistakes: &CandidateSet, stage: ReplyStage) -> Post {
    let wrong = *mistakes - CandidateSet::product(DigitSet::ALL, open);
    let missing = *mistakes - wrong;
    let mut post = Post::default();
    for (found, [one, several], place, fact) in [
        (wrong, ["A digit is wrong.", "Some digits are wrong."], "Check", "cannot be"),
        (
            missing,
            ["A candidate is missing from the notes.", "Some candidates are missing from the notes."],
            "Check the notes of",
            "can still be",
        ),
    ] {
        if found.is_empty() {
            continue;
        }
        post = post.say(words::agree(found.len(), one, several));
        if stage > ReplyStage::Name {
            post = post.confide(format_args!("{place} {}.", words::and(found.cells())));
        }
        if stage == ReplyStage::Proof {
            post = found.iter().fold(post, |post, it| post.confide(format_args!("{} {fact} {}.", it.cell, it.digit)));
        }
    }
    post
}

/// The notes that a digit in the grid rules out, if there are any. They give nothing away.
pub fn stale(notes: &CandidateSet) -> Post {
    Post(stale_notes(notes).map(|clause| Block::Open(words::capital(clause) + ".")).into_iter().collect())
}

/// The same as a clause.
pub fn stale_notes(notes: &CandidateSet) -> Option<String> {
    let which =
        words::agree(notes.len(), "a note is stale, as its cell sees", "some notes are stale, as their cells see");
    (!notes.is_empty()).then(|| format!("{which} that digit: {}", words::grouped(notes, "in")))
}
