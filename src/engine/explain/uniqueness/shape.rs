//! Why a rectangle or a loop is deadly.

use super::{WayOut, require_deadly};
use crate::engine::explain::statement::{Canvas, Checked, Clause, Known, Line, Statement, Value, Voice};
use crate::engine::explain::statement::{require, say, target};
use crate::engine::explain::words::{agree, and, houses, number};
use crate::engine::explain::{Role, Story};
use crate::engine::grid::{Board, CandidateSet, Cell, CellSet, House, HouseKind, HouseSet};
use crate::engine::technique::Step;
use crate::engine::technique::uniqueness::{Trap, TrapShape};

/// Returns the sentence that says which candidates are the way out.
pub fn tell(story: &mut Story, board: &Board, step: &Step, trap: &Trap) -> Line {
    nudge(story, trap);
    let (trap, extras) = (*trap, trap.extras(board));
    story.idea(say!("{}, or the puzzle would have two solutions. That {}.", Clause::new(NotAll(trap)), target(step)));
    story.keep().cells(Role::Pivot, trap.cells);
    let no_given = Clause::new(NoGiven { cells: trap.cells, placed: trap.cells - board.open() });
    let deadly = say!("{}. {}, and give a second solution: a deadly pattern.", no_given, Clause::new(Swap(trap)));
    let lacks_some = trap.shape == TrapShape::Rectangle && !trap.body.is_subset(board.live());
    let aside = lacks_some
        .then_some(" It does not matter that a cell has already lost one of them: only a given could stop the swap.");
    story.prove(deadly, |story| _ = story.tell(say!("{}.{}", Clause::new(Form(trap)), aside)));
    say!("Assuming a unique solution, some cell takes an extra candidate: {}", Clause::new(WayOut { trap, extras }))
}

fn nudge(story: &mut Story, trap: &Trap) {
    let boxes = trap.cells.houses() & HouseSet::BOXES;
    let sought = match trap.shape {
        TrapShape::Avoidable => "digits that you placed and that could trade places",
        TrapShape::Extended(_) => "cells that keep repeating the same three candidates",
        TrapShape::Rectangle | TrapShape::Loop | TrapShape::Grave => {
            "cells that keep repeating the same two candidates"
        }
    };
    story.nudge(format!("Look in {} for {sought}.", houses(boxes)), boxes.cells());
}

/// `r1c1, r1c2, r4c1 and r4c2 cannot be filled with just 1 and 2`.
struct NotAll(Trap);

impl Statement for NotAll {
    fn words(&self, voice: Voice) -> String {
        format!(
            "{} cannot be filled with just {}",
            voice.paint(Role::Pivot, and(self.0.cells)),
            and(self.0.body.digits())
        )
    }

    fn check(&self, known: &mut Known) -> Checked {
        let others = CandidateSet::product(!self.0.body.digits(), self.0.cells);
        known.derive(Value::True(others & *known.board.live()))
    }
}

/// `none of them is a given`.
struct NoGiven {
    cells: CellSet,
    /// The cells that the player has filled.
    placed: CellSet,
}

impl Statement for NoGiven {
    fn words(&self, voice: Voice) -> String {
        let (placed, were) = (voice.paint(Role::SetA, and(self.placed)), agree(self.placed.len(), "was", "were"));
        let later = (!self.placed.is_empty()).then(|| format!(": {placed} {were} filled in later"));
        format!("none of those cells is a given{}", later.unwrap_or_default())
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(!self.cells.intersects(known.board.givens()), "a cell is a given")?;
        require(self.placed == self.cells - known.board.open(), "other cells are filled")
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pattern.cells(Role::SetA, self.placed);
    }
}

/// How the cells lie, so that a swap takes no digit from any house.
struct Form(Trap);

impl Form {
    /// Whether each box holds both cells of a couple, rather than three cells of one line.
    fn has_couples_in_boxes(&self) -> bool {
        self.0.couples().iter().all(|(a, b)| a.block() == b.block())
    }

    /// The rows, the columns and the boxes that the cells lie in.
    fn homes(&self) -> [HouseSet; 3] {
        [HouseSet::ROWS, HouseSet::COLUMNS, HouseSet::BOXES].map(|kind| self.0.cells.houses() & kind)
    }
}

impl Statement for Form {
    fn words(&self, _: Voice) -> String {
        match self.0.shape {
            TrapShape::Rectangle | TrapShape::Avoidable => {
                let [rows, columns, boxes] = self.homes().map(houses);
                format!("{rows}, {columns}, and {boxes} each have two of the cells, and so keep both digits")
            }
            TrapShape::Loop | TrapShape::Grave => {
                "a row, column or box that has one of the cells has exactly two, and so keeps both digits".to_owned()
            }
            TrapShape::Extended([first, _]) => {
                let couples: Vec<_> = self.0.couples().iter().map(|(a, b)| format!("{a} with {b}")).collect();
                let (line, across) = if first.kind() == HouseKind::Row { ("row", "column") } else { ("column", "row") };
                let boxes = match self.has_couples_in_boxes() {
                    true => format!(" and a box, and each {line} keeps all three digits"),
                    false => format!(". The three cells of a {line} share a box, and keep all three digits"),
                };
                format!("it trades {}. Each couple shares a {across}{boxes}", and(&couples))
            }
        }
    }

    fn check(&self, _: &mut Known) -> Checked {
        let cells = self.0.cells;
        let lies_so = match self.0.shape {
            TrapShape::Rectangle | TrapShape::Avoidable => {
                cells.len() == 4 && self.homes().map(|homes| homes.len()) == [2, 2, 2]
            }
            TrapShape::Loop | TrapShape::Grave => cells.houses().iter().all(|house| (cells & house.cells()).len() == 2),
            TrapShape::Extended(lines) => {
                let in_one_box = |line: &House| (cells & line.cells()).common_houses().intersects(HouseSet::BOXES);
                let facing = |(a, b): &&(Cell, Cell)| (a.house_set() & b.house_set()).intersects(HouseSet::LINES);
                self.0.couples().iter().filter(facing).count() == 3
                    && (self.has_couples_in_boxes() || lines.iter().all(in_one_box))
            }
        };
        require(lies_so, "the cells lie otherwise")
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.frame.cells(Role::Area, self.homes()[2].cells());
    }
}

/// That any filling from the pattern's digits has a twin.
struct Swap(Trap);

impl Statement for Swap {
    fn words(&self, _: Voice) -> String {
        let swap = match self.0.shape {
            TrapShape::Extended(lines) => {
                format!("in any order, swapping them across {}", houses(lines.into_iter().collect()))
            }
            TrapShape::Rectangle | TrapShape::Avoidable | TrapShape::Loop | TrapShape::Grave => {
                "swapping the two".to_owned()
            }
        };
        let (size, digits) = (number(self.0.cells.len()), and(self.0.body.digits()));
        format!("if all {size} held only {digits}, {swap} would leave every house valid")
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(self.0.body == CandidateSet::product(self.0.body.digits(), self.0.cells), "the cells' digits differ")?;
        require_deadly(&known.board, &self.0)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let filling = self.0.filling(canvas.board).unwrap_or_default();
        let [one, other] = [filling, self.0.body - filling].map(|part| part & *canvas.board.live());
        canvas.frame.candidates(Role::On, one).candidates(Role::Off, other);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::DigitSet;

    #[test]
    fn a_rectangle_in_four_boxes_cannot_be_swapped() {
        let holds = |names: &str| {
            let (cells, body) = (names.parse().unwrap(), CandidateSet::EMPTY);
            let trap =
                Trap { shape: TrapShape::Rectangle, body, cells, roof: CellSet::EMPTY, extra_digits: DigitSet::EMPTY };
            Form(trap).check(&mut Known::new(&Board::EMPTY)).is_ok()
        };
        assert_eq!([holds("r12c14"), holds("r14c14")], [true, false]);
    }
}
