//! Choosing the next hint: the easiest step, or basics and then the key moves of a route.

use super::{Counsel, Position, Pupil};
use crate::engine::grid::{Board, CandidateSet, CellSet};
use crate::engine::route::{self, Ceiling, NextDigit, Opening, Place, Purpose, Route};
use crate::engine::technique::{Family, Solver, Step, Technique};
use crate::engine::tutor::{Hint, Unproved};

/// All that a hint on a sound position depends on: colors and corner marks are no part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub board: Board,
    /// Notes in cells that were not filled in. The tutor passes over the steps that they show.
    jottings: CandidateSet,
    pub pupil: Pupil,
}

/// A hint, and its place on a route if it is a key move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guidance {
    pub hint: Hint,
    pub place: Option<Place>,
}

impl Guidance {
    pub fn opening(&self) -> Opening {
        let mut opening = Opening::of(self.hint.board(), self.hint.step());
        // In a run of singles it is no news that singles remain.
        opening.finish.take_if(|_| self.hint.step().technique.family() == Family::Single);
        opening
    }

    /// A word on the easiest technique that has a step here, if that is easier than the hint's.
    pub fn mention(&self, easiest: Technique) -> Option<String> {
        let is_easier = easiest.difficulty() < self.hint.step().technique.difficulty();
        is_easier.then(|| format!("An easier step exists: {easiest}."))
    }
}

/// What comes next for a player who follows routes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next<T = Guidance> {
    Step(Box<T>),
    /// No basic step is left on this board, and the route in hand does not lead on from it.
    NeedsRoute(Box<Board>),
    Nothing,
}

impl Position {
    /// For a player of whom nothing is known.
    pub fn outlook(&self) -> Outlook {
        self.outlook_of(Pupil::default())
    }

    pub fn outlook_of(&self, pupil: Pupil) -> Outlook {
        let jotted = self.open().iter().filter(|&cell| !self.is_filled_in(cell));
        let jottings = jotted.map(|cell| CandidateSet::product(self.notes(cell), cell)).collect();
        let mut board = self.board();
        if !pupil.keeps_notes {
            // What earlier hints struck out is nowhere to be seen.
            board = board.keeping(CellSet::ALL);
            board.eliminate(&self.puzzle().struck());
        }
        Outlook { board, jottings, pupil }
    }
}

impl Outlook {
    /// The outlook once the hint has been applied.
    pub fn after(&self, hint: &Hint) -> Self {
        self.on(hint.after())
    }

    /// The same for a counsel.
    pub fn after_counsel(&self, counsel: &Counsel) -> Self {
        let mut board = *counsel.board();
        counsel.conclusions().apply(&mut board);
        self.on(board)
    }

    fn on(&self, board: Board) -> Self {
        Self { board, jottings: self.jottings & *board.live(), ..*self }
    }

    pub fn has_jottings(&self) -> bool {
        !self.jottings.is_empty()
    }

    /// Whether the step only removes candidates that are missing from cells with jottings.
    fn shows(&self, step: &Step) -> bool {
        let gone = step.eliminations;
        // A digit that is jotted nowhere has not been begun, so its absence shows nothing.
        let is_begun = gone.cells().is_subset(self.jottings.cells()) && gone.digits().is_subset(self.jottings.digits());
        step.placements.is_empty() && is_begun && !gone.intersects(&self.jottings)
    }

    /// The board after the easiest steps that the jottings show, and the easiest step that they do not.
    pub fn easiest(&self, solver: &Solver) -> Result<(Board, Option<Hint>), Unproved> {
        self.first_unshown(|board| solver.next(board))
    }

    fn first_unshown(&self, next: impl Fn(&Board) -> Option<Step>) -> Result<(Board, Option<Hint>), Unproved> {
        let mut board = self.board;
        loop {
            match next(&board).map(|step| Hint::easiest(&board, step)).transpose()? {
                Some(hint) if self.shows(hint.step()) => hint.step().apply(&mut board),
                next => return Ok((board, next)),
            }
        }
    }

    /// The hint for this player: the next digit if they keep no notes, and else as `next`.
    pub fn counsel(&self, solver: &Solver, route: Option<&Route>) -> Result<Next<Counsel>, Unproved> {
        if !self.pupil.keeps_notes {
            let argument = NextDigit::find(solver, &self.board, self.pupil.preference)?;
            return Ok(argument.map_or(Next::Nothing, |argument| Next::Step(Box::new(Counsel::Digit(argument)))));
        }
        Ok(match self.next(solver, route)? {
            Next::Step(guidance) => Next::Step(Box::new(Counsel::Step(*guidance))),
            Next::NeedsRoute(board) => Next::NeedsRoute(board),
            Next::Nothing => Next::Nothing,
        })
    }

    /// The same, finding a route if one is needed.
    pub fn counsel_at_length(&self, solver: &Solver, ceiling: Ceiling) -> Result<Option<Counsel>, Unproved> {
        let mut next = self.counsel(solver, None)?;
        if let Next::NeedsRoute(board) = &next {
            let route = Route::find(solver, board, Purpose::Finding(self.pupil.preference), ceiling, &mut |_| {});
            next = self.counsel(solver, route.as_ref())?;
        }
        Ok(if let Next::Step(counsel) = next { Some(*counsel) } else { None })
    }

    /// The tutor's route for this player. `None` if the solver is cancelled. `progress` hears what percentage is done.
    pub fn route_from(&self, solver: &Solver, board: &Board, progress: &mut dyn FnMut(u8)) -> Option<Route> {
        Route::find(solver, board, Purpose::Finding(self.pupil.preference), Ceiling::OwnLevel, progress)
    }

    /// A basic step if there is one, and else the route's next move. This never searches for long.
    pub fn next(&self, solver: &Solver, route: Option<&Route>) -> Result<Next, Unproved> {
        let (board, basic) = self.first_unshown(|board| route::easiest_basic(solver, board, self.pupil.preference))?;
        if let Some(hint) = basic {
            return Ok(Next::Step(Box::new(Guidance { hint, place: None })));
        }
        let Some((step, place)) = route.and_then(|route| route.next(solver, &board)) else {
            return Ok(if board.is_solved() { Next::Nothing } else { Next::NeedsRoute(Box::new(board)) });
        };
        let hint = Hint::checked(&board, step)?.aimed();
        if self.shows(hint.step()) {
            // If the route ends short of the solution, one from further on would not lead on from here.
            let next = Self { board: hint.after(), ..*self }.next(solver, route)?;
            return Ok(if matches!(next, Next::NeedsRoute(_)) { Next::Nothing } else { next });
        }
        Ok(Next::Step(Box::new(Guidance { hint, place: Some(place) })))
    }

    /// The board at which basics will run out, unless they solve it or the route leads on from there.
    pub fn route_needed_at(&self, solver: &Solver, route: Option<&Route>) -> Option<Board> {
        let mut board = self.board;
        solver.within(route::basics()).path(board).for_each(|(_, step)| step.apply(&mut board));
        let is_stuck = self.pupil.keeps_notes && !board.is_solved();
        (is_stuck && route.is_none_or(|route| route.next(solver, &board).is_none())).then_some(board)
    }

    /// Hands `sink` every hint from here to the end, as a player who applied each in turn would get them.
    pub fn follow(
        mut self,
        solver: &Solver,
        mut route: Option<Route>,
        mut sink: impl FnMut(Guidance),
    ) -> Result<(), Unproved> {
        let mut routed = None;
        loop {
            match self.next(solver, route.as_ref())? {
                Next::Step(guidance) => {
                    self = self.after(&guidance.hint);
                    sink(*guidance);
                }
                Next::NeedsRoute(board) if routed.replace(*board) != Some(*board) => {
                    route = self.route_from(solver, &board, &mut |_| {})
                }
                Next::NeedsRoute(_) | Next::Nothing => return Ok(()),
            }
        }
    }
}
