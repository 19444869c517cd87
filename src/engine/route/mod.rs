//! Routes: the tutor's way to the end, the one with the least to read, and the way to one more digit.

mod argument;
mod ceiling;
mod chains;
mod effort;
mod findable;
mod ladder;
mod lemmas;
mod look_ahead;
mod moves;
mod next_digit;
mod opening;
mod preference;
mod search;
mod shortest;
mod siege;
#[cfg(test)]
mod tests;
mod tier;
mod trim;

pub use argument::NextDigit;
pub use ceiling::Ceiling;
pub use effort::{Effort, length};
pub use look_ahead::look_ahead;
pub use moves::eclipsed;
pub use next_digit::easiest_basic;
pub use opening::{Finish, Opening, Place, finishes, finishing_steps};
pub use preference::Preference;
pub use tier::Tier;
pub use trim::found_again;

use crate::engine::explain::explain_in_words;
use crate::engine::grid::Board;
use crate::engine::technique::{Level, Solver, Step, Technique, TechniqueSet};
use crate::engine::tutor::{Hint, Unproved};

/// The techniques of the easy and medium levels.
pub fn basics() -> TechniqueSet {
    up_to_level(Level::Medium)
}

fn up_to_level(level: Level) -> TechniqueSet {
    Technique::ALL.iter().copied().take_while(|technique| technique.level() <= level).collect()
}

/// A step beyond basics, and the position that it is taken in, where no basic step is left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub board: Board,
    pub step: Step,
}

fn effort_of(moves: &[Move]) -> Effort {
    moves.iter().map(|taken| Effort::of(&taken.step)).sum()
}

/// The length of a step's proof, with every fold opened.
fn frames(board: &Board, step: &Step) -> usize {
    explain_in_words(board, step).unfolded().len()
}

/// A search follows each move through the singles that it opens, so it needs both kinds.
fn can_search(solver: &Solver) -> bool {
    [Technique::HiddenSingle, Technique::NakedSingle].iter().all(|&single| solver.techniques.contains(single))
}

/// The moves of the easiest-first path, and whether it reaches the end.
fn easiest_first(solver: &Solver, board: &Board) -> (Vec<Move>, bool) {
    let (mut end, basics) = (*board, basics());
    let path = solver.path(*board).inspect(|(_, step)| step.apply(&mut end));
    let moves = path.filter(|(_, step)| !basics.contains(step.technique)).map(|(board, step)| Move { board, step });
    (moves.collect(), end.is_solved())
}

/// What a route is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The tutor's route: steps that this player could have found.
    Finding(Preference),
    /// The least to read, as forums post it.
    Reading,
}

/// A way from a position to its solution: some moves, with basic steps before, between and after them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Board,
    purpose: Purpose,
    techniques: TechniqueSet,
    moves: Vec<Move>,
}

impl Route {
    /// The route of least effort that a bounded search finds. `None` if the solver is cancelled.
    ///
    /// `progress` hears what share of the work is done, in percent. Where the techniques do not reach the end, the
    /// route takes the easiest steps as far as they go.
    pub fn find(
        solver: &Solver,
        board: &Board,
        purpose: Purpose,
        ceiling: Ceiling,
        progress: &mut dyn FnMut(u8),
    ) -> Option<Self> {
        let (techniques, moves) = match purpose {
            Purpose::Finding(preference) => findable::moves(solver, board, ceiling, preference, progress),
            Purpose::Reading => {
                let solver = solver.within(ceiling.techniques(solver, board));
                (solver.techniques, shortest::moves(&solver, board, progress))
            }
        };
        (!solver.cancel.is_cancelled()).then_some(Self { start: *board, purpose, techniques, moves })
    }

    /// The tutor's route, within the position's own level.
    pub fn of_tutor(solver: &Solver, board: &Board, preference: Preference) -> Option<Self> {
        Self::find(solver, board, Purpose::Finding(preference), Ceiling::OwnLevel, &mut |_| {})
    }

    /// The route with the least to read, within the position's own level.
    pub fn shortest(solver: &Solver, board: &Board) -> Option<Self> {
        Self::find(solver, board, Purpose::Reading, Ceiling::OwnLevel, &mut |_| {})
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Every step with the position before it, less the basic steps that lead nowhere.
    pub fn steps(&self) -> Vec<(Board, Step)> {
        let basics = Solver::with(self.techniques & basics());
        let (mut steps, mut board) = (Vec::new(), self.start);
        for taken in &self.moves {
            steps.extend(basics.path(board));
            steps.push((taken.board, taken.step.clone()));
            board = taken.board;
            taken.step.apply(&mut board);
        }
        steps.extend(basics.path(board));
        // The tutor's key moves are the same in print as on the board, where no basic step is passed over.
        let may_become =
            if self.purpose == Purpose::Reading { |_: &Move, _: &Board, _: &Step| true } else { trim::is_the_same };
        trim::without_idle_basics(&Solver::with(self.techniques), steps, may_become)
    }

    /// Those steps with their proofs checked.
    pub fn hints(&self) -> Result<Vec<Hint>, Unproved> {
        self.steps().into_iter().map(|(before, step)| Hint::checked(&before, step).map(Hint::aimed)).collect()
    }

    /// The move to make on `board`, where no basic step is left, if that position lies on the route or just beside it.
    pub fn next(&self, solver: &Solver, board: &Board) -> Option<(Step, Place)> {
        let is_due = |taken: &Move| taken.step.removed(&taken.board).intersects(board.live());
        let index = self.moves.iter().position(is_due)?;
        let (due, place) = (&self.moves[index], Place { index, count: self.moves.len() });
        if !solver.techniques.contains(due.step.technique) || *board.values() != *due.board.values() {
            return None;
        }
        let is_beside = board.live().is_subset(due.board.live());
        is_beside.then(|| trim::found_again(solver, board, due)).flatten().map(|step| (step, place))
    }
}
