//! Why a bivalue universal grave cannot be left standing.

use super::{WayOut, require_deadly};
use crate::engine::explain::statement::{BlankAnswer, Canvas, Checked, Clause, Known, Line, Statement, Voice};
use crate::engine::explain::statement::{cell_with, is, is_not, require, say, target};
use crate::engine::explain::words::{and, groups};
use crate::engine::explain::{Role, Story};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, House};
use crate::engine::technique::Step;
use crate::engine::technique::uniqueness::Trap;

/// Returns the sentence that says which candidates are the way out.
pub fn tell(story: &mut Story, board: &Board, step: &Step, trap: &Trap) -> Line {
    story.nudge("Count the candidates in each empty cell. What stands out?", trap.cells);
    let (trap, extras) = (*trap, trap.extras(board));
    let only = extras.first().filter(|_| extras.len() == 1);
    let outcome = match only {
        Some(extra) => say!("So {}", is(extra).role(Role::Place)),
        None => say!("That {}", target(step)),
    };
    story.idea(say!(
        "Without {}, the puzzle could not have exactly one solution. {}.",
        Clause::new(Extras { trap, extras }),
        outcome
    ));
    let roof = Line::list(trap.roof.iter().map(|cell| cell_with(board, cell)), ", ", " and ");
    story.tell(say!("{} {}.", Clause::new(PairsExcept(trap.roof)), roof));
    if let Some(extra) = only {
        story.tell(say!("{}.", Clause::new(Thrice { extra, places: board.places(extra.digit) })));
    } else {
        story.tell(say!("{}.", Clause::new(Crowded(extras))));
    }
    story.keep().cells(Role::Area, trap.cells).candidates(Role::Fin, extras);
    story.tell(say!(
        "Suppose {}. Then {}: a BUG, or bivalue universal grave.",
        is_not(extras).supposed(),
        Clause::new(Grave(trap))
    ));
    story.tell(say!(
        "Take any solution of a BUG, and switch each empty cell to its other candidate. In every house each digit \
         just moves to its other place, so that is a second solution. A BUG thus has several solutions, or none."
    ));
    let way_out = Clause::new(WayOut { trap, extras }).after_all();
    let way_out = if only.is_some() { way_out.role(Role::Place) } else { way_out };
    say!("This step assumes that the puzzle has a unique solution, which has been checked. So {}", way_out)
}

/// `the extra 6 in r7c6`: all that the board has beyond the grave.
struct Extras {
    trap: Trap,
    extras: CandidateSet,
}

impl Statement for Extras {
    fn words(&self, voice: Voice) -> String {
        voice.paint(Role::Fin, format!("the extra {}", groups(&self.extras, "in").join(", and the extra "))).to_string()
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(*known.board.live() - self.extras == self.trap.body, "those are not the extras")?;
        require_deadly(&known.board, &self.trap)
    }
}

/// `every empty cell has two candidates, except`, before the names of these cells.
struct PairsExcept(CellSet);

impl Statement for PairsExcept {
    fn words(&self, _: Voice) -> String {
        "every empty cell has two candidates, except".to_owned()
    }

    fn check(&self, known: &mut Known) -> Checked {
        let is_odd = |&cell: &Cell| known.board.marks(cell).len() != 2;
        require(known.board.open().iter().filter(is_odd).collect::<CellSet>() == self.0, "those are not the exceptions")
    }
}

/// `its 6 is the odd one out, with three places in row 7 (…), in column 6 (…) and in box 8 (…)`.
struct Thrice {
    extra: Candidate,
    /// The digit's places on the whole board.
    places: CellSet,
}

impl Statement for Thrice {
    fn words(&self, voice: Voice) -> String {
        let Candidate { cell, digit } = self.extra;
        let listed =
            |house: House| format!("in {house} ({})", voice.paint(Role::SetA, and(self.places & house.cells())));
        let digit = voice.paint(Role::Fin, voice.blank(digit));
        format!(
            "its {digit} is the odd one out, with three places {}, while the cell's other digits have two in each",
            and(&cell.houses().map(listed))
        )
    }

    fn check(&self, known: &mut Known) -> Checked {
        let Candidate { cell, digit } = self.extra;
        let is_as_said = |one| {
            let count = if one == digit { 3 } else { 2 };
            cell.houses().iter().all(|house| (known.board.places(one) & house.cells()).len() == count)
        };
        require(self.places == known.board.places(digit) && self.places.contains(cell), "those are not its places")?;
        require(known.board.marks(cell).iter().all(is_as_said), "it is not the odd one out")
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Candidate { cell, digit } = self.extra;
        canvas.pattern.digit(Role::SetA, digit, self.places & cell.peers()).candidates(Role::Fin, self.extra);
        canvas.frame.cells(Role::Area, cell.peers());
    }

    fn answer(&self) -> Option<BlankAnswer> {
        Some(BlankAnswer::Digits(self.extra.digit.into()))
    }
}

/// How several extras are told from the other candidates of their cells.
struct Crowded(CandidateSet);

impl Statement for Crowded {
    fn words(&self, voice: Voice) -> String {
        let extras = voice.paint(Role::Fin, "extra");
        format!("each {extras} is a digit with more than two places in its row, its column and its box")
    }

    fn check(&self, known: &mut Known) -> Checked {
        let is_crowded = |Candidate { cell, digit }| {
            cell.houses().iter().all(|house| (known.board.places(digit) & house.cells()).len() > 2)
        };
        require(self.0.iter().all(is_crowded), "a house has two places or fewer")
    }
}

/// That what is left under the supposition is a grave.
struct Grave(Trap);

impl Statement for Grave {
    fn words(&self, _: Voice) -> String {
        "every empty cell has two candidates, and every row, column and box has two places for each digit that it lacks"
            .to_owned()
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(known.possible() == self.0.body && self.0.cells == known.board.open(), "other candidates are left")?;
        require_deadly(&known.board, &self.0)
    }
}
