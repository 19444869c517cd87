//! Deadly patterns: first why the shape is deadly, then what its way out forces.

mod bug;
mod escape;
mod shape;

use super::statement::{Canvas, Checked, Clause, Known, Statement, Value, Voice, one_is_true, require, say};
use super::words::{grouped, shorthand};
use super::{Role, Story};
use crate::engine::grid::{Board, CandidateSet, DigitSet};
use crate::engine::proof::Deadly;
use crate::engine::technique::Step;
use crate::engine::technique::uniqueness::{Pattern, Trap, TrapShape};

pub fn tell(story: &mut Story, board: &Board, step: &Step, pattern: &Pattern) {
    let trap = &pattern.trap;
    let (extras, result) = (trap.extras(board), shorthand(&step.placements, &step.eliminations));
    let way_out = if trap.shape == TrapShape::Grave {
        story.notation(format!("BUG+{} ({}) => {result}", extras.len(), grouped(&extras, "in")));
        bug::tell(story, board, step, trap)
    } else {
        story.notation(format!("({}){} => {result}", trap.body.digits(), trap.cells));
        shape::tell(story, board, step, trap)
    };
    escape::tell(story, board, step, pattern, way_out);
}

/// One frame that says which candidates are the way out, for a net to cite.
pub(super) fn prove_way_out(story: &mut Story, board: &Board, trap: &Trap) {
    let (cells, danger) = match trap.shape {
        TrapShape::Grave => (trap.roof, "every empty cell would have two candidates, each twice in its houses"),
        _ => (trap.cells, "the tinted cells would be a deadly pattern"),
    };
    story.keep().cells(Role::SetC, cells);
    let way_out = Clause::new(WayOut { trap: *trap, extras: trap.extras(board) });
    story.tell(say!(
        "Without their extras {}, and could swap for a second solution. Assuming a unique solution, {}.",
        danger,
        way_out
    ));
}

/// Makes sure that any filling of the trap from its body has a twin.
fn require_deadly(board: &Board, trap: &Trap) -> Checked {
    let deadly = match trap.shape {
        TrapShape::Extended(_) => Deadly::Swaps { swaps: trap.couples(), digits: trap.body.digits() },
        _ => Deadly::Pairs { pairs: trap.cells.iter().map(|cell| (cell, trap.body.digits_in(cell))).collect() },
    };
    require(deadly.is_well_formed() && deadly.candidates() == trap.body, "the digits cannot be swapped")?;
    require(trap.body.cells() == trap.cells && !trap.cells.intersects(board.givens()), "a cell is a given")
}

/// `r4c2 is 5 or 7`, because the puzzle has one solution and these are all the extras of a deadly pattern.
struct WayOut {
    trap: Trap,
    extras: CandidateSet,
}

impl Statement for WayOut {
    fn words(&self, voice: Voice) -> String {
        voice.paint(Role::Fin, one_is_true(self.extras)).to_string()
    }

    fn check(&self, known: &mut Known) -> Checked {
        let board = known.board;
        require_deadly(&board, &self.trap)?;
        require(board.is_unique(), "the puzzle may have several solutions")?;
        let within = CandidateSet::product(DigitSet::ALL, self.trap.cells) & (*board.live() | board.filled());
        require(within - self.trap.body == self.extras, "those are not the extras")?;
        known.learn(Value::True(self.extras));
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pattern.candidates(Role::Fin, self.extras);
    }
}
