//! The player's progress as the screens see it. It is read in the background, so that it never delays the first frame.

use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::context::{Context, Effect};
use crate::engine::explain::Text;
use crate::engine::explain::words::capital;
use crate::engine::technique::{Cancel, Level, Solver, Technique, TechniqueSet};
use crate::program::store::{GameId, StoredProgress};
use crate::program::tui::task::Task;
use crate::teaching::coach::review::Review;
use crate::teaching::course::goal::GoalPuzzle;
use crate::teaching::course::progress::{Event, Progress, Record};
use crate::teaching::game::{Game, Position};
use crate::teaching::glossary::{self, Term};

#[derive(Default)]
pub struct Learner {
    pub progress: Progress,
    /// The game that was finished last, and the technique that it showed the need for.
    finished: Option<GameId>,
    needed: Option<Technique>,
    /// Whether that game, if it was a goal's puzzle, counted.
    counted: Option<bool>,
    /// The words that were first met in this run, each with the text that it came in.
    introduced: Vec<(Term, Text)>,
    loading: Option<Task<StoredProgress>>,
    /// What was recorded while the log was being read. The reading may or may not have met it.
    early: Vec<Record>,
    /// Finished games whose moves are being credited to techniques.
    crediting: Vec<(Game, Task<Credits>)>,
}

#[derive(Default)]
struct Credits {
    events: Vec<Event>,
    needed: Option<Technique>,
    counted: Option<bool>,
}

impl Learner {
    pub fn is_loaded(&self) -> bool {
        self.loading.is_none()
    }
}

/// `techniques` are those that may justify a move: the ones that hints use.
pub fn review(game: &Game, techniques: TechniqueSet, cancel: &Cancel) -> Option<Review> {
    Review::of(&Solver::cancellable(techniques, cancel), game)
}

fn credits(game: &Game, puzzle: Option<GoalPuzzle>, techniques: TechniqueSet, cancel: &Cancel) -> Credits {
    let techniques = techniques | puzzle.iter().map(|puzzle| puzzle.technique).collect();
    let Some(review) = review(game, techniques, cancel) else { return Credits::default() };
    let endings = game.replay().filter(|turn| turn.after.is_solved() && !turn.before.is_solved());
    let unaided = game.label.level.filter(|_| game.is_unaided_at(Level::Medium));
    let counted = puzzle.map(|puzzle| puzzle.counts(game, &review));
    let events = match puzzle {
        // A game that is taken back and finished again counts once.
        _ if endings.count() > 1 => Vec::new(),
        Some(puzzle) => puzzle.events(&review, counted == Some(true)),
        None => Event::of_game(&review, unaided),
    };
    Credits { events, needed: puzzle.is_none().then_some(review.learn_next), counted }
}

impl Context {
    pub(super) fn load_progress(&mut self) {
        let store = self.store.clone();
        self.learner.loading = Some(self.spawn(move |_| store.progress().load()));
    }

    /// Adds to the progress, now and on disk.
    pub fn record(&mut self, event: Event) {
        let record = Record { at: self.wall_time, event };
        self.learner.progress.note(&record);
        if !self.learner.is_loaded() {
            self.learner.early.push(record.clone());
        }
        self.request(Effect::Record(record));
    }

    /// Records the techniques used in a game that has just been finished.
    pub fn credit(&mut self, game: &Game) {
        let (copy, techniques) = (game.clone(), self.settings.techniques);
        let puzzle = GoalPuzzle::of(game, &self.learner.progress);
        let task = self.spawn(move |cancel| credits(&copy, puzzle, techniques, cancel));
        (self.learner.finished, self.learner.needed, self.learner.counted) = (self.playing.clone(), None, None);
        self.learner.crediting.push((game.clone(), task));
    }

    /// What the game on the board showed the need for, if it has just been finished.
    pub fn needed(&self) -> Option<Technique> {
        self.learner.needed.filter(|_| self.learner.finished == self.playing)
    }

    /// The techniques that hints use here. In a goal's puzzle they keep to what has been taught.
    pub fn hint_techniques(&self, position: &Position) -> TechniqueSet {
        let progress = &self.learner.progress;
        let dealt_for = progress.dealt_for(position.puzzle());
        dealt_for.map_or(self.settings.techniques, |technique| GoalPuzzle { technique }.techniques(progress))
    }

    /// How a game stands that was dealt for a technique: what counts, and in the end whether it did.
    pub fn goal_note(&self, game: &Game) -> Option<String> {
        let progress = &self.learner.progress;
        let puzzle = GoalPuzzle::of(game, progress)?;
        if !game.is_finished() {
            return Some(puzzle.standing(game, progress));
        }
        let counted = self.learner.counted.filter(|_| self.learner.finished == self.playing)?;
        Some(puzzle.result(game, counted, progress))
    }

    /// The game as a goal's puzzle, if it has credit to lose.
    pub fn goal_with_credit(&self, game: &Game) -> Option<GoalPuzzle> {
        let progress = &self.learner.progress;
        let has_credit = |it: &GoalPuzzle| !progress.has_reached(it.technique) && !it.is_given_away(game);
        GoalPuzzle::of(game, progress).filter(has_credit).filter(|_| !game.is_finished())
    }

    /// Whether more of the hint on show would cost a goal's puzzle its credit.
    pub fn goal_at_stake(&self, game: &Game) -> bool {
        self.goal_with_credit(game).is_some_and(|puzzle| puzzle.is_at_stake(game))
    }

    /// Records that the words of a text on show have been met. It may be called at every poll.
    pub fn introduce(&mut self, text: &Text) {
        self.introduce_terms(text, self.meanings(text));
    }

    /// The same for only some of its `meanings`.
    pub fn introduce_terms(&mut self, text: &Text, terms: Vec<Term>) {
        for term in terms {
            if !self.learner.progress.has_met(term) {
                self.learner.introduced.push((term, text.clone()));
                self.record(Event::Word { word: term.id() });
            }
        }
    }

    /// The words to explain under a text: those that the player first meets in it.
    pub fn meanings(&self, text: &Text) -> Vec<Term> {
        let Learner { progress, introduced, .. } = &self.learner;
        let is_first =
            |term: &Term| !progress.has_met(*term) || introduced.iter().any(|it| (&it.0, &it.1) == (term, text));
        glossary::terms_in(text).into_iter().filter(|term| self.learner.is_loaded() && is_first(term)).collect()
    }

    /// Takes in what the background has finished.
    pub fn poll_progress(&mut self) {
        if let Some(task) = self.learner.loading.take_if(|task| task.result().is_some()) {
            task.result().inspect(|stored| self.take_in(stored));
        }
        let done: Vec<_> = self.learner.crediting.extract_if(.., |(_, task)| task.result().is_some()).collect();
        for credits in done.iter().filter_map(|(_, task)| task.result()) {
            credits.events.iter().for_each(|event| self.record(event.clone()));
            (self.learner.needed, self.learner.counted) = (credits.needed, credits.counted);
        }
    }

    /// Credits here and now the games that are still waiting, as the program is about to stop.
    pub fn finish_crediting(&mut self) {
        self.poll_progress();
        for (game, _) in mem::take(&mut self.learner.crediting) {
            // A fault here must not keep the terminal from being restored.
            let (puzzle, techniques) = (GoalPuzzle::of(&game, &self.learner.progress), self.settings.techniques);
            let events = catch_unwind(AssertUnwindSafe(|| credits(&game, puzzle, techniques, &Cancel::default())));
            events.into_iter().flat_map(|credits| credits.events).for_each(|event| self.record(event));
        }
    }

    fn take_in(&mut self, StoredProgress { records, problems }: &StoredProgress) {
        self.learner.progress = Progress::of(records, self.wall_time);
        for record in mem::take(&mut self.learner.early).iter().filter(|record| !records.contains(record)) {
            self.learner.progress.note(record);
        }
        if let Some(first) = problems.first() {
            let earlier = self.notice.take().filter(|notice| notice.is_warning).map(|notice| notice.text);
            let more = problems.get(1).map(|_| "`sudoku-tutor stats` tells of more.".to_owned());
            self.warn(earlier.into_iter().chain([capital(first)]).chain(more).collect::<Vec<_>>().join("\n"));
        }
    }
}
