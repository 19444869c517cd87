//! What anyone can read off the board, whatever is supposed.

use super::{BlankAnswer, Canvas, Checked, Clause, Known, Statement, Value, Voice, require};
use crate::engine::explain::words::{agree, and, braces, copies, houses};
use crate::engine::explain::{Role, phrase};
use crate::engine::grid::{Board, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseSet};
use crate::engine::technique::links::Group;

/// `r1c2 has only 4 and 6`; `r1c2 and r1c3 have only 1, 4 and 6 between them`.
pub fn has(cells: impl Into<CellSet>, digits: DigitSet) -> Clause {
    Clause::new(Has { cells: cells.into(), digits, is_name: false })
}

/// [`has`], with the digits read from the board.
pub fn candidates_of(board: &Board, cells: impl Into<CellSet>) -> Clause {
    let cells = cells.into();
    has(cells, board.marks_in(cells))
}

/// `r1c2 {4,6}`: a cell named with its candidates.
pub fn cell_with(board: &Board, cell: Cell) -> Clause {
    Clause::new(Has { cells: cell.into(), digits: board.marks(cell), is_name: true })
}

struct Has {
    cells: CellSet,
    digits: DigitSet,
    is_name: bool,
}

impl Statement for Has {
    fn words(&self, voice: Voice) -> String {
        let (cells, digits) = (and(self.cells), voice.blank(and(self.digits)));
        match (self.is_name, self.cells.has_several()) {
            (true, _) => voice.paint(Role::Pivot, phrase!("{cells} {}", braces(self.digits))).to_string(),
            (false, false) => phrase!("{} has only {digits}", voice.paint(Role::Pivot, cells)),
            (false, true) => phrase!("{} have only {digits} between them", voice.paint(Role::Pivot, cells)),
        }
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(self.cells.is_subset(known.board.open()), "a cell is filled")?;
        require(known.board.marks_in(self.cells) == self.digits, "those are not the candidates")
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pattern.cells(canvas.role(Role::Pivot), self.cells);
    }

    fn answer(&self) -> Option<BlankAnswer> {
        (!self.is_name).then_some(BlankAnswer::Digits(self.digits))
    }
}

/// `the 5 in r1c2`; `the 5s in r1c2 and r1c3`: it says only that they are candidates.
pub fn mention(group: impl Into<Group>) -> Clause {
    Clause::new(Mention(group.into()))
}

struct Mention(Group);

impl Statement for Mention {
    fn words(&self, voice: Voice) -> String {
        voice.paint(Role::Pivot, copies(self.0.digit, self.0.cells)).to_string()
    }

    fn check(&self, known: &mut Known) -> Checked {
        known.require_live(self.0.candidates())
    }
}

/// `row 4 can have 7 only in r4c1 and r4c5`. With several digits, their places taken together.
pub fn places(house: House, digits: impl Into<DigitSet>, cells: CellSet) -> Clause {
    Clause::new(Places { house, digits: digits.into(), cells })
}

struct Places {
    house: House,
    digits: DigitSet,
    cells: CellSet,
}

impl Statement for Places {
    fn words(&self, voice: Voice) -> String {
        let cells = voice.paint(Role::Pivot, voice.blank(and(self.cells)));
        phrase!("{} can have {} only in {cells}", self.house, and(self.digits))
    }

    fn check(&self, known: &mut Known) -> Checked {
        let of = |digit: Digit| known.board.places(digit) & self.house.cells();
        require(self.digits.iter().all(|digit| !of(digit).is_empty()), "a digit has no place there")?;
        require(self.digits.iter().map(of).collect::<CellSet>() == self.cells, "those are not the places")?;
        for digit in self.digits {
            known.learn(Value::True(known.board.options(Constraint::House(self.house, digit))));
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let role = canvas.role(Role::Pivot);
        canvas.frame.cells(Role::Area, self.house.cells());
        canvas.pattern.cells(role, self.cells);
        for digit in self.digits {
            canvas.pattern.digit(role, digit, self.cells & canvas.board.places(digit));
        }
    }

    fn answer(&self) -> Option<BlankAnswer> {
        Some(BlankAnswer::Cells(self.cells))
    }
}

/// `r1c2 sees r1c5 and r3c3`: each of the first cells sees each of the others.
pub fn sees(seers: impl Into<CellSet>, seen: impl Into<CellSet>) -> Clause {
    Clause::new(Sees(seers.into(), seen.into()))
}

struct Sees(CellSet, CellSet);

impl Statement for Sees {
    fn words(&self, voice: Voice) -> String {
        let Self(seers, seen) = *self;
        phrase!("{} {} {}", voice.paint(Role::Off, and(seers)), agree(seers.len(), "sees", "see"), and(seen))
    }

    fn check(&self, _: &mut Known) -> Checked {
        let Self(seers, seen) = *self;
        require(!seers.is_empty() && !seen.is_empty() && seers.is_subset(seen.common_peers()), "a cell is out of sight")
    }
}

/// `r1c2 and r1c5 share row 1`.
pub fn share(cells: CellSet, houses: impl Into<HouseSet>) -> Clause {
    Clause::new(Share(cells, houses.into()))
}

struct Share(CellSet, HouseSet);

impl Statement for Share {
    fn words(&self, voice: Voice) -> String {
        phrase!("{} share {}", voice.paint(Role::Pivot, and(self.0)), houses(self.1))
    }

    fn check(&self, _: &mut Known) -> Checked {
        require(!self.1.is_empty() && self.1.is_subset(self.0.common_houses()), "a cell lies outside")
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.frame.cells(Role::Area, self.1.cells());
    }
}

/// `together in row 1`; `within row 1 and column 2`, of cells that have just been named.
pub fn all_in(cells: CellSet, houses: HouseSet) -> Clause {
    Clause::new(AllIn(cells, houses))
}

struct AllIn(CellSet, HouseSet);

impl Statement for AllIn {
    fn words(&self, _: Voice) -> String {
        match self.1.is_subset(self.0.common_houses()) {
            true => phrase!("together in {}", houses(self.1)),
            false => phrase!("within {}", houses(self.1)),
        }
    }

    fn check(&self, _: &mut Known) -> Checked {
        require(self.0.is_subset(self.1.cells()), "a cell lies outside")
    }
}
