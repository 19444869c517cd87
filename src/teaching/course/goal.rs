//! The puzzles that a goal ends in: which comes next, when one counts, and what to say about it.

use rand::Rng;

use super::bank::puzzles;
use super::drill::Pick;
use super::progress::{Event, GOAL_PUZZLES, Progress};
use super::{Fault, way};
use crate::engine::explain::words::or;
use crate::engine::grid::{Board, CellSet, Shuffle};
use crate::engine::route;
use crate::engine::technique::{Solver, Technique, TechniqueSet};
use crate::teaching::coach::review::{MomentKind as Moment, Review};
use crate::teaching::game::{Action, Game, Help, HintDepth, MoveKind};

pub const WHAT_COUNTS: &str =
    "It counts if you make that move yourself. Hints for easier steps are free, and so is a hint that only names it.";

/// The most cells to fill before the technique is needed, in a goal's first, second and third puzzle.
const LEAD_IN: [usize; GOAL_PUZZLES] = [5, 15, 81];

/// A puzzle in which the easier techniques of a way run out, and which the way with its goal can finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalPuzzle {
    pub technique: Technique,
}

impl GoalPuzzle {
    /// The givens of the next one. It is longer for each that has counted, and another after each that has not.
    pub fn serve(self, progress: &Progress, rng: &mut impl Rng) -> Result<Board, Fault> {
        let skill = progress.skill(self.technique);
        let band = skill.games.min(GOAL_PUZZLES - 1);
        let pick = Pick::Ranked { band, bands: GOAL_PUZZLES, turn: skill.puzzles_dealt.cast_signed() };
        let mut all = puzzles::of(self.technique);
        pick.arrange(&mut all, rng);
        let disguised = all.iter().map(|puzzle| Shuffle::random(rng).board(puzzle));
        // A search that is bounded by work may miss in one disguise what it finds in another.
        let mut tries = disguised.chain(all.iter().copied()).flat_map(|it| [self.shortened(it, LEAD_IN[band]), it]);
        tries.find(|&puzzle| self.suits(puzzle)).ok_or(Fault::NoExercise(self.technique))
    }

    /// The puzzle with its opening given, but for the last `lead_in` digits.
    fn shortened(self, puzzle: Board, lead_in: usize) -> Board {
        let solver = Solver::with(self.easier());
        let opening: Vec<_> = solver.path(puzzle).flat_map(|(_, step)| step.placements.iter()).collect();
        let mut values = *puzzle.values();
        opening.iter().rev().skip(lead_in).for_each(|given| values[given.cell] = Some(given.digit));
        Board::new(values, CellSet::ALL).map_or(puzzle, Board::assuming_unique)
    }

    /// What must run out. A ring is taught after its open chain, which can do its work in several steps.
    fn easier(self) -> TechniqueSet {
        way::groundwork(self.technique) & TechniqueSet::up_to(self.technique)
    }

    fn suits(self, puzzle: Board) -> bool {
        let (taught, stuck) = (way::groundwork(self.technique), after(self.easier(), puzzle));
        !stuck.is_solved() && after(taught | TechniqueSet::of(self.technique), stuck).is_solved()
    }

    /// What to log, so that the game is known for what it is whenever it is finished.
    pub fn dealt(self, givens: &Board) -> Event {
        Event::Puzzle { technique: self.technique, givens: givens.to_string() }
    }

    pub fn of(game: &Game, progress: &Progress) -> Option<Self> {
        progress.dealt_for(game.start()).map(|technique| Self { technique })
    }

    /// What its hints may use: what the way teaches, and any other basics that the player knows.
    pub fn techniques(self, progress: &Progress) -> TechniqueSet {
        way::groundwork(self.technique) | TechniqueSet::of(self.technique) | (progress.known() & route::basics())
    }

    /// The technique, and all that would take its place.
    fn decisive(self) -> TechniqueSet {
        (TechniqueSet::ALL - way::groundwork(self.technique) - route::basics()) | TechniqueSet::of(self.technique)
    }

    /// Whether the tutor has shown the move, or made it.
    pub fn is_given_away(self, game: &Game) -> bool {
        let decisive = self.decisive();
        game.events().iter().any(|event| match event.action {
            Action::Hint { technique: Some(shown), depth, .. } => decisive.contains(shown) && depth > HintDepth::Name,
            Action::Move { kind: MoveKind::Hint(played) | MoveKind::Jump(played), .. } => decisive.contains(played),
            Action::Help { help } => matches!(help, Help::StepList | Help::Path | Help::Review),
            _ => false,
        })
    }

    /// Whether it still counts, and the last thing that happened was a hint that named the move.
    pub fn is_at_stake(self, game: &Game) -> bool {
        let last = game.events().last().map(|event| &event.action);
        matches!(last, Some(Action::Hint { technique: Some(named), .. }) if self.decisive().contains(*named))
            && !self.is_given_away(game)
    }

    /// Whether a finished game counts. A review names the easiest reason for a move, which may be another technique.
    pub fn counts(self, game: &Game, review: &Review) -> bool {
        let taught = way::groundwork(self.technique);
        let is_beyond = |kind| matches!(kind, Moment::Justified { technique, .. } if !taught.contains(technique));
        !self.is_given_away(game) && review.moments.iter().any(|moment| is_beyond(moment.kind))
    }

    /// What a finished game adds to the log. The puzzle is made to need little, so it shows no more than was used.
    pub fn events(self, review: &Review, counts: bool) -> Vec<Event> {
        let mut events = Event::of_game(review, None);
        events.retain(|event| event.technique() != Some(self.technique));
        events.extend(counts.then_some(Event::Used { technique: self.technique, times: 1 }));
        events
    }

    /// How a game in progress stands.
    pub fn standing(self, game: &Game, progress: &Progress) -> String {
        let (technique, number) = (self.technique, progress.skill(self.technique).games + 1);
        if number > GOAL_PUZZLES {
            format!("At some point you will need {technique}.")
        } else if self.is_given_away(game) {
            "The tutor has shown you the move, so this puzzle will not count. Finish it, and try a new one.".into()
        } else if self.is_at_stake(game) {
            format!("Find {technique} yourself. The puzzle still counts, unless you take more of this hint.")
        } else if game.position().is_sound() && after(self.easier(), game.position().board()).is_solved() {
            format!("The hard part is behind you: the rest needs no {technique}. Now finish the puzzle.")
        } else {
            format!("Puzzle {number} of {GOAL_PUZZLES}. You will need {technique}. {WHAT_COUNTS}")
        }
    }

    /// What a finished game came to. `progress` has taken it in.
    pub fn result(self, game: &Game, counts: bool, progress: &Progress) -> String {
        let (technique, found) = (self.technique, progress.skill(self.technique).games);
        match found {
            _ if !counts && self.is_given_away(game) => {
                format!("The tutor showed you the {technique}, so this one does not count. The next is a new puzzle.")
            }
            _ if !counts => {
                format!("No move of yours followed from {technique}, so this one does not count. Try a new one.")
            }
            GOAL_PUZZLES => reached(technique, progress),
            ..GOAL_PUZZLES => format!("You found {technique} yourself. That is puzzle {found} of {GOAL_PUZZLES}."),
            _ => format!("You found {technique} yourself."),
        }
    }
}

/// The position in which the techniques run out.
fn after(techniques: TechniqueSet, mut board: Board) -> Board {
    Solver::with(techniques).path(board).for_each(|(_, step)| step.apply(&mut board));
    board
}

/// The end of the way, and what to try next.
pub fn reached(goal: Technique, progress: &Progress) -> String {
    let next = way::beyond(goal, progress);
    let next = if next.is_empty() { String::new() } else { format!(" Next, try {}.", or(&next)) };
    format!("Goal reached: you can find {goal} in a real puzzle.{next}")
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::engine::search;
    use crate::engine::technique::Level;
    use crate::engine::tutor::Hint;
    use crate::teaching::course::progress::Record;
    use crate::teaching::game::Label;

    const PUZZLE: GoalPuzzle = GoalPuzzle { technique: Technique::SueDeCoq };

    fn note(progress: &mut Progress, event: Event) {
        progress.note(&Record { at: Timestamp::UNIX_EPOCH, event });
    }

    fn deal(puzzle: GoalPuzzle, progress: &mut Progress) -> Game {
        let givens = puzzle.serve(progress, &mut ChaCha8Rng::seed_from_u64(1)).unwrap();
        note(progress, puzzle.dealt(&givens));
        Game::new(givens, Label::default())
    }

    /// The tutor plays every other step. The player makes the goal's own, after so much of a hint.
    fn play(puzzle: GoalPuzzle, progress: &mut Progress, depth: HintDepth) -> String {
        let mut game = deal(puzzle, progress);
        assert_eq!(GoalPuzzle::of(&game, progress), Some(puzzle));
        let solver = Solver::with(way::groundwork(puzzle.technique) | TechniqueSet::of(puzzle.technique));
        while let Some(hint) = Hint::next(&solver, &game.position().board()).unwrap() {
            if hint.step().technique == puzzle.technique {
                game.saw_hint(Some(puzzle.technique), depth);
                let told = puzzle.standing(&game, progress);
                assert!(told.contains(if depth == HintDepth::Name { "still counts" } else { "will not count" }));
                game.apply_claim(&hint);
            } else {
                game.apply_hints(&[hint]);
            }
        }
        let review = Review::of(&Solver::standard(), &game).unwrap();
        let counts = puzzle.counts(&game, &review);
        puzzle.events(&review, counts).into_iter().for_each(|event| note(progress, event));
        puzzle.result(&game, counts, progress)
    }

    #[test]
    fn a_goals_puzzles_differ_and_need_its_technique_and_nothing_that_its_way_does_not_teach() {
        let mut faults = Vec::new();
        for &technique in Technique::ALL {
            let all = puzzles::of(technique);
            let differ = all.iter().all(|one| all.iter().filter(|other| *other == one).count() == 1);
            assert!(differ && all.len() >= if technique.is_on_by_default() { GOAL_PUZZLES } else { 1 }, "{technique}");
            // The hardest are slow to solve, and each is checked as it is served.
            let tried = all.into_iter().take(if technique.level() == Level::Extreme { 1 } else { usize::MAX });
            let is_unfit = |puzzle: &Board| search::count(puzzle, 2) != 1 || !GoalPuzzle { technique }.suits(*puzzle);
            faults.extend(tried.filter(is_unfit).map(|puzzle| format!("{technique} {puzzle}")));
        }
        assert_eq!(faults, [""; 0]);
    }

    #[test]
    fn the_showcase_needs_its_technique_once_as_the_easiest_step_and_its_patterns_rise_from_drill_size() {
        let mut faults = Vec::new();
        for (technique, largest) in
            [(Technique::BugPlusOne, usize::MAX), (Technique::SueDeCoq, 5), (Technique::AlsXz, 5)]
        {
            let (taught, mut sizes) = (way::groundwork(technique), Vec::new());
            for puzzle in puzzles::of(technique) {
                let easiest = Solver::standard().next(&after(taught | route::basics(), puzzle)).unwrap().technique;
                let mut board = after(taught, puzzle);
                let step = Solver::with(TechniqueSet::of(technique)).next(&board).unwrap();
                step.apply(&mut board);
                let is_fit = easiest == technique && step.size <= largest && after(taught, board).is_solved();
                faults.extend((!is_fit).then(|| format!("{technique} {puzzle}: {easiest}, {}", step.size)));
                sizes.push(step.size);
            }
            assert!(
                sizes.len() >= 3 * GOAL_PUZZLES && (technique == Technique::BugPlusOne || sizes.is_sorted()),
                "{technique}: {sizes:?}"
            );
        }
        assert_eq!(faults, [""; 0]);
    }

    #[test]
    fn three_puzzles_reach_each_showcase_goal_though_hints_named_the_move() {
        for technique in [Technique::SueDeCoq, Technique::AlsXz, Technique::BugPlusOne] {
            let mut progress = Progress::default();
            note(&mut progress, Event::Goal { technique });
            let results = [(); 3].map(|()| play(GoalPuzzle { technique }, &mut progress, HintDepth::Name));
            assert!(results[1].ends_with("puzzle 2 of 3."), "{results:?}");
            assert!(results[2].starts_with("Goal reached") && results[2].contains("Next, try"), "{results:?}");
            assert_eq!(progress.goal(), None);
        }
    }

    #[test]
    fn a_move_that_was_shown_does_not_count_and_the_player_is_told() {
        let mut progress = Progress::default();
        assert!(play(PUZZLE, &mut progress, HintDepth::Pattern).contains("does not count"));
        assert_eq!(progress.skill(PUZZLE.technique).games, 0);
    }

    #[test]
    fn playing_on_with_easier_steps_is_free_and_the_move_itself_is_acknowledged() {
        let mut progress = Progress::default();
        let mut game = deal(PUZZLE, &mut progress);
        let opening: Result<Vec<_>, _> = Hint::path(&Solver::with(PUZZLE.easier()), game.position().board()).collect();
        game.saw_help(Help::PlayOn);
        assert!(game.apply_hints(&opening.unwrap()));
        assert!(PUZZLE.standing(&game, &progress).starts_with("Puzzle 1 of 3."));
        let solver = Solver::with(TechniqueSet::of(PUZZLE.technique));
        game.apply_claim(&Hint::next(&solver, &game.position().board()).unwrap().unwrap());
        assert!(PUZZLE.standing(&game, &progress).starts_with("The hard part is behind you"));
    }

    #[test]
    fn a_retry_is_another_puzzle_and_a_success_brings_a_longer_one() {
        // The disguise is the same each time, so puzzles that differ here differ in the bank.
        let mut progress = Progress::default();
        let tries = [(); 3].map(|()| *deal(PUZZLE, &mut progress).start());
        assert!(tries.iter().all(|one| tries.iter().filter(|other| *other == one).count() == 1));
        (0..2).for_each(|_| note(&mut progress, Event::Used { technique: PUZZLE.technique, times: 1 }));
        assert!(deal(PUZZLE, &mut progress).start().givens().len() < tries[0].givens().len());
    }
}
