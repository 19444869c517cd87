//! The small skills that patterns are made of, each as a question that takes seconds.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::Fault;
use super::drill::{self, Pick};
use super::hunt;
use super::question::{Feedback, Form, Grade, Question, Reply};
use crate::engine::explain::words::{self, and, braces, capital, count, shared_house};
use crate::engine::explain::{Frame, Marks, Role, paint};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, House};
use crate::engine::technique::als::{Als, Pattern as Sets};
use crate::engine::technique::{Family, Pattern, Step, Technique};
use crate::engine::tutor::Hint;
use crate::teaching::coach::conditions::{self, almost_locked, inside, restricted_common, strong_link, tally};
use crate::teaching::coach::parts::sue_de_coq::Crossing;

/// Their serialized names are stored in the progress log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Knack {
    Sees,
    Places,
    Candidates,
    StrongLink,
    BugCounts,
    ExtendChain,
    MarkAls,
    Crossing,
    Restricted,
    OtherSet,
}

struct Row {
    id: &'static str,
    name: &'static str,
    /// Whose positions it is asked on.
    source: Technique,
}

impl Knack {
    pub const ALL: &[Self] = &[
        Self::Sees,
        Self::Places,
        Self::Candidates,
        Self::StrongLink,
        Self::BugCounts,
        Self::ExtendChain,
        Self::MarkAls,
        Self::Crossing,
        Self::Restricted,
        Self::OtherSet,
    ];

    const fn row(self) -> Row {
        let (id, name, source) = match self {
            Self::Sees => ("sees", "Does this cell see that one?", Technique::HiddenSingle),
            Self::Places => ("places", "Where can this digit go?", Technique::HiddenSingle),
            Self::Candidates => ("candidates", "What can this cell hold?", Technique::NakedSingle),
            Self::StrongLink => ("strong-link", "Is this link strong?", Technique::Skyscraper),
            Self::BugCounts => ("bug-counts", "Give BUG+1's three counts", Technique::BugPlusOne),
            Self::ExtendChain => ("extend-chain", "Extend this chain", Technique::Aic),
            Self::MarkAls => ("mark-als", "Mark an almost locked set", Technique::AlsXz),
            Self::Crossing => ("crossing", "Has this crossing enough digits?", Technique::SueDeCoq),
            Self::Restricted => ("restricted", "Which digit is restricted?", Technique::AlsXz),
            Self::OtherSet => ("other-set", "Here is one set: find the other", Technique::AlsXz),
        };
        Row { id, name, source }
    }

    pub const fn id(self) -> &'static str {
        self.row().id
    }

    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The skills that a search for the technique leans on most. Never empty.
    pub fn behind(technique: Technique) -> &'static [Self] {
        match technique.family() {
            Family::Als if technique == Technique::SueDeCoq => &[Self::MarkAls, Self::Crossing],
            Family::Als => &[Self::MarkAls, Self::Restricted, Self::OtherSet],
            Family::Uniqueness if technique == Technique::BugPlusOne => &[Self::BugCounts],
            Family::Chain | Family::Forcing if technique >= Technique::Aic => &[Self::StrongLink, Self::ExtendChain],
            Family::SingleDigit | Family::Coloring | Family::Chain | Family::Forcing => &[Self::StrongLink],
            Family::Single | Family::Intersection | Family::Fish | Family::Overlay => &[Self::Places],
            Family::Subset | Family::Counting => &[Self::Candidates],
            Family::Wing | Family::Uniqueness | Family::Impossible => &[Self::Sees],
        }
    }

    pub fn question(self, rng: &mut impl Rng) -> Result<Question, Fault> {
        let source = self.row().source;
        let plain_half = Pick::Ranked { band: 0, bands: 2, turn: rng.random::<i16>().into() };
        let hint = drill::position(source, plain_half, rng)?;
        let (board, step) = (*hint.board(), hint.step());
        let question = match self {
            Self::Sees => sees(board, rng),
            Self::Places => places(board, rng),
            Self::Candidates => candidates(board, rng),
            Self::StrongLink => link(board, rng),
            Self::BugCounts => bug_counts(board, step, rng),
            Self::MarkAls => mark_als(board, step),
            Self::Crossing => crossing(board, rng),
            Self::Restricted => restricted_digit(board, step),
            Self::ExtendChain | Self::OtherSet => from_hunt(&hint)?,
        };
        question.ok_or(Fault::NoExercise(source))
    }
}

fn frame(text: String, draw: impl FnOnce(&mut Marks) -> &mut Marks) -> Frame {
    let mut frame = Frame::new(text, Marks::default());
    draw(&mut frame.marks);
    frame
}

fn plain(text: impl ToString) -> Frame {
    Frame::new(text.to_string(), Marks::default())
}

fn sees(board: Board, rng: &mut impl Rng) -> Option<Question> {
    let (one, does) = (Cell::all().choose(rng)?, rng.random());
    // A cell of a neighboring box is the one that may be taken for a peer.
    let near = one.block().cells().any_peers() - one.peers().with(one);
    let other = if does { one.peers() } else { near }.iter().choose(rng)?;
    let text = format!("Does {} see {}?", paint(Role::SetA, one), paint(Role::SetB, other));
    let prompt = frame(text, |marks| marks.cells(Role::SetA, one).cells(Role::SetB, other));
    let text = match does {
        true => format!("They share {}, so they must differ.", shared_house(CellSet::of(one).with(other))),
        false => format!("They share no row, column or box. {one} sees only the shaded cells."),
    };
    let mut reason = Frame::new(text, prompt.marks.clone());
    reason.marks.cells(Role::Area, one.peers());
    Some(Question::yes_or_no(&board, prompt, does, reason).with_notes(false))
}

fn places(board: Board, rng: &mut impl Rng) -> Option<Question> {
    let options = board.live().iter().flat_map(|it| it.cell.houses().map(|house| (it.digit, house)));
    let is_telling = |&(digit, house): &(_, House)| !(board.open() & house.cells()).is_subset(board.places(digit));
    let (digit, house) = options.filter(is_telling).choose(rng)?;
    let cells = board.places(digit) & house.cells();
    let prompt = frame(format!("Mark every cell of {house} where the {digit} can go."), |it| {
        it.cells(Role::Area, house.cells())
    });
    let reason = plain(format!("Every other empty cell of {house} sees {}.", words::a(digit)));
    let flaw = move |reply: &Reply| {
        let stray = (reply.cells() - cells).first();
        plain(match stray.map(|cell| (cell, (board.filled()[digit] & cell.peers()).first())) {
            Some((cell, _)) if !house.cells().contains(cell) => format!("{cell} is not in {house}."),
            Some((cell, Some(holder))) if board.open().contains(cell) => {
                format!("{cell} sees the {digit} in {holder}.")
            }
            _ => "Only an empty cell can take it.".to_owned(),
        })
    };
    Some(
        Question::exact(&board, prompt, Form::Cells(Role::Pivot), (Reply::Cells(cells), reason), flaw)
            .with_notes(false),
    )
}

fn candidates(board: Board, rng: &mut impl Rng) -> Option<Question> {
    let cell = board.open().iter().filter(|&cell| board.marks(cell).has_several()).choose(rng)?;
    let (digits, text) = (board.marks(cell), format!("Which digits can {} still hold?", paint(Role::Pivot, cell)));
    let prompt = frame(text, |marks| marks.cells(Role::Area, cell.peers()).cells(Role::Pivot, cell));
    let flaw = move |reply: &Reply| {
        let stray = if let Reply::Digits(said) = reply { (*said - digits).first() } else { None };
        let seen = stray.and_then(|digit| Some((digit, (board.filled()[digit] & cell.peers()).first()?)));
        plain(seen.map_or("Look for each digit in the shaded cells.".into(), |(digit, at)| {
            format!("{cell} sees the {digit} in {at}.")
        }))
    };
    let reason = plain(format!("It sees every digit but {}.", and(digits)));
    Some(Question::exact(&board, prompt, Form::Digits, (Reply::Digits(digits), reason), flaw).with_notes(false))
}

fn link(board: Board, rng: &mut impl Rng) -> Option<Question> {
    let is_strong = rng.random();
    let others = |it: Candidate| {
        (board.places(it.digit) & it.cell.peers()).iter().map(move |cell| (it.digit, CellSet::of(it.cell).with(cell)))
    };
    let pairs = board.live().iter().flat_map(others);
    let (digit, cells) =
        pairs.filter(|&(digit, cells)| strong_link(&board, digit, cells).is_ok() == is_strong).choose(rng)?;
    let text = format!(
        "Is the link between {} strong: must one of them be true?",
        paint(Role::On, format!("the {digit}s in {}", and(cells)))
    );
    let prompt = frame(text, |marks| marks.digit(Role::On, digit, cells));
    let reason = strong_link(&board, digit, cells)
        .map_or_else(|unmet| format!("{unmet} Both could be false: it is only weak."), |link| link.to_string());
    Some(Question::yes_or_no(&board, prompt, is_strong, plain(reason)))
}

fn bug_counts(board: Board, step: &Step, rng: &mut impl Rng) -> Option<Question> {
    let extra = step.placements.first()?;
    let (cell, digit) =
        (extra.cell, if rng.random() { extra.digit } else { board.marks(extra.cell).iter().choose(rng)? });
    let counting = |house: House| {
        let places = board.places(digit) & house.cells();
        let text =
            format!("{} has three candidates. How often is {digit} a candidate in {house}?", paint(Role::Pivot, cell));
        let prompt = frame(text, |marks| marks.cells(Role::Area, house.cells()).cells(Role::Pivot, cell));
        let mut reason = Frame::new(
            format!("In {house}, {digit} has {}: {}.", count(places.len(), "place"), and(places)),
            prompt.marks.clone(),
        );
        reason.marks.digit(Role::On, digit, places);
        let again =
            move |_: &Reply| plain(format!("Count the small {digit}s in the shaded cells, that of {cell} too."));
        Question::exact(&board, prompt, Form::Count, (Reply::Count(places.len()), reason), again)
    };
    let prompt = frame(format!("So is {digit} the extra candidate of {cell}?"), |marks| marks.cells(Role::Pivot, cell));
    let reason = plain(format!(
        "The extra appears three times in the row, the column and the box. Here that is the {}.",
        extra.digit
    ));
    let verdict = Question::yes_or_no(&board, prompt, digit == extra.digit, reason);
    Some(cell.houses().into_iter().rfold(verdict, |next, house| counting(house).followed_by(next)))
}

fn linked_sets(step: &Step) -> Option<[Als; 2]> {
    if let Pattern::Als(Sets::Pair(pair)) = &step.pattern { Some(pair.sets) } else { None }
}

/// A verdict from a check that gives its reason either way.
fn checked(check: conditions::Met<String>) -> Feedback {
    check.map_or_else(|unmet| Feedback::new(Grade::Wrong, unmet.to_string()), |said| Feedback::new(Grade::Right, said))
}

fn mark_als(board: Board, step: &Step) -> Option<Question> {
    let model =
        linked_sets(step)?.into_iter().filter(|set| set.cells.has_several()).min_by_key(|set| set.cells.len())?.cells;
    let house = model.common_houses().first()?;
    let text =
        format!("In {house}, mark an almost locked set of two cells or more: n cells with n+1 digits between them.");
    let judge = move |reply: &Reply| {
        let cells = reply.cells();
        if !cells.has_several() {
            return Ok(Feedback::new(Grade::Wrong, "Mark two cells or more."));
        }
        let shaped = inside(cells, house).and_then(|()| conditions::open(&board, cells));
        let set = shaped.and_then(|()| almost_locked(&board, cells, "That"));
        Ok(checked(set.map(|set| format!("That is {}.", tally(set)))))
    };
    let prompt = frame(text, |marks| marks.cells(Role::Area, house.cells()));
    Some(Question::new(&board, prompt, Form::Cells(Role::SetA), Reply::Cells(model), judge))
}

fn crossing(board: Board, rng: &mut impl Rng) -> Option<Question> {
    let is_rich = rng.random();
    let set = Crossing::all(&board)
        .map(|cells| Als::new(&board, cells))
        .filter(|set| (set.spare() >= 2) == is_rich)
        .choose(rng)?;
    let text = format!(
        "Has {} at least two more digits than cells, as Sue de Coq needs?",
        paint(Role::Pivot, "this crossing")
    );
    let prompt =
        frame(text, |marks| marks.cells(Role::Area, set.cells.common_houses().cells()).cells(Role::Pivot, set.cells));
    let reason = format!("{}. It needs {} or more.", capital(tally(set)), count(set.cells.len() + 2, "digit"));
    Some(Question::yes_or_no(&board, prompt, is_rich, plain(reason)))
}

fn restricted_digit(board: Board, step: &Step) -> Option<Question> {
    let [a, b] = linked_sets(step)?;
    let (sets, shared) = ([a.cells, b.cells], a.digits & b.digits);
    let (first, second) = (paint(Role::SetA, "A"), paint(Role::SetB, "B"));
    let text = format!(
        "{first} and {second} both have {}. Which is restricted: all its places in A see all in B?",
        braces(shared)
    );
    let prompt =
        frame(text, |marks| marks.cells(Role::SetA, a.cells).cells(Role::SetB, b.cells).outline(Role::SetA, a.cells));
    let shown = prompt.marks.clone();
    let judge = move |reply: &Reply| {
        let Reply::Digit(digit) = *reply else { return Ok(Feedback::new(Grade::Wrong, "Name a digit.")) };
        let said = format!("Every {digit} in A sees every {digit} in B, so only one set can hold it.");
        let mut verdict = checked(restricted_common(&board, digit, sets).map(|()| said));
        verdict.frame.marks = shown.clone();
        verdict.frame.marks.candidates(Role::Fin, CandidateSet::product(digit, a.cells | b.cells) & *board.live());
        Ok(verdict)
    };
    Some(Question::new(&board, prompt, Form::Digit, Reply::Digit(a.restricted_commons(&board, &b).first()?), judge))
}

/// Two questions of a hunt, once the tutor has answered the first two.
fn from_hunt(hint: &Hint) -> Result<Option<Question>, Fault> {
    let mut question = hunt::of(hint)?;
    for _ in 0..2 {
        let Some(next) = question.judge(&question.model)?.then else { return Ok(None) };
        question = next;
    }
    let last = |question: Question| question.amended(|verdict| Feedback { then: None, ..verdict });
    Ok(Some(question.amended(move |verdict| Feedback { then: verdict.then.map(last), ..verdict })))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn each_takes_its_model_answer_and_refuses_another() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for &knack in Knack::ALL {
            assert_eq!(serde_json::to_value(knack).unwrap(), knack.id());
            for _ in 0..30 {
                let mut next = Some(knack.question(&mut rng).unwrap());
                while let Some(question) = next {
                    let other = match question.model {
                        Reply::Yes(is_so) => Reply::Yes(!is_so),
                        Reply::Count(count) => Reply::Count(count + 1),
                        Reply::Digits(digits) => Reply::Digits(!digits),
                        Reply::Digit(_) => Reply::Count(1),
                        _ => Reply::Cells(question.board.open()),
                    };
                    assert_eq!(question.judge(&other).unwrap().grade, Grade::Wrong, "{knack:?}");
                    let verdict = question.judge(&question.model).unwrap();
                    assert_eq!(verdict.grade, Grade::Right, "{knack:?}: {:?}", verdict.frame.text);
                    next = verdict.then;
                }
            }
        }
    }
}
