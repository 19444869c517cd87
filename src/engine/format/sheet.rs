//! A position as it is written down, before the rules are applied. Every format is read into this.

use std::ops::RangeInclusive;

use super::{Problem, safe::excerpt};
use crate::engine::grid::{Board, CandidateSet, Cell, CellSet, Digit, DigitSet};

/// No proper puzzle has fewer. With fewer, a likeness to a puzzle may be chance.
pub const FEWEST_GIVENS: usize = 17;

/// With about so many cells, something was meant as a grid.
pub const MEANT_AS_GRID: RangeInclusive<usize> = 60..=100;

/// What is written in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Open, with every legal candidate.
    Blank,
    Given(Digit),
    Placed(Digit),
    /// Open, with no other candidates than these.
    Marks(DigitSet),
}

/// Whether a character may stand for an empty cell.
pub fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '-' | '*' | 'x' | 'X' | '?')
}

/// Whether a character is a digit or a blank.
pub fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

impl Slot {
    /// A given or a blank.
    pub fn from_char(symbol: char) -> Option<Self> {
        Digit::from_char(symbol).map(Self::Given).or(is_blank(symbol).then_some(Self::Blank))
    }

    /// A digit by its number, where 0 is a blank.
    pub fn numbered(number: u8, is_given: bool) -> Option<Self> {
        let filled = if is_given { Self::Given } else { Self::Placed };
        Digit::new(number).map(filled).or((number == 0).then_some(Self::Blank))
    }

    /// A group of pencil marks. A lone digit is a given until [`Sheet::with_lone_marks`] finds otherwise.
    pub fn group(digits: DigitSet) -> Self {
        digits.single().map_or(Self::Marks(digits), Self::Given)
    }

    /// A player's notes, where a cell with none has not been looked at.
    pub fn notes(digits: DigitSet) -> Self {
        if digits.is_empty() { Self::Blank } else { Self::Marks(digits) }
    }

    /// One cell of a sukaku: nine characters, each its own digit or a blank.
    pub fn positional(symbols: &str) -> Option<Self> {
        let mut digits = DigitSet::EMPTY;
        for (digit, symbol) in Digit::all().zip(symbols.chars()) {
            if symbol == digit.to_char() {
                digits.insert(digit);
            } else if !is_blank(symbol) {
                return None;
            }
        }
        (symbols.len() == 9).then_some(Self::group(digits))
    }

    pub fn value(self) -> Option<Digit> {
        match self {
            Self::Given(digit) | Self::Placed(digit) => Some(digit),
            Self::Blank | Self::Marks(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet(pub [Slot; 81]);

impl Sheet {
    pub const BLANK: Self = Self([Slot::Blank; 81]);

    pub fn from_slots(slots: Vec<Slot>) -> Result<Self, Problem> {
        slots.try_into().map(Self).map_err(|slots: Vec<_>| Problem::CellCount(slots.len()))
    }

    /// Reads one character a cell, where `+5` is a digit that the player placed.
    pub fn from_line(line: &str) -> Result<Self, Problem> {
        let (mut slots, mut symbols) = (Vec::with_capacity(81), line.chars().peekable());
        while let Some(symbol) = symbols.next() {
            let placed = symbols.next_if(|&next| symbol == '+' && Digit::from_char(next).is_some());
            match placed.and_then(Digit::from_char).map(Slot::Placed).or(Slot::from_char(symbol)) {
                Some(slot) => slots.push(slot),
                None if slots.len() < 81 => return Err(not_a_cell(Cell::at(slots.len()), &symbol.to_string())),
                None => return Err(Problem::CellCount(slots.len() + 1 + symbols.count())),
            }
        }
        Self::from_slots(slots)
    }

    /// Reads 729 characters, nine a cell.
    pub fn from_sukaku(line: &str) -> Result<Self, Problem> {
        if line.len() != 729 {
            return Err(Problem::SukakuLength(line.chars().count()));
        }
        let slot = |cell: Cell| {
            line.get(9 * cell.index()..9 * cell.index() + 9).and_then(Slot::positional).ok_or(Problem::NotSukaku(cell))
        };
        Ok(Self::from_slots(Cell::all().map(slot).collect::<Result<_, _>>()?)?.with_lone_marks())
    }

    fn cells(&self, holds: impl Fn(Slot) -> bool) -> CellSet {
        Cell::all().filter(|&cell| holds(self.0[cell])).collect()
    }

    pub fn filled(&self) -> CellSet {
        self.cells(|slot| slot.value().is_some())
    }

    pub fn is_full(&self) -> bool {
        self.filled() == CellSet::ALL
    }

    pub fn marked(&self) -> CellSet {
        self.cells(|slot| matches!(slot, Slot::Marks(_)))
    }

    pub fn blanks(&self) -> CellSet {
        self.cells(|slot| slot == Slot::Blank)
    }

    pub fn marks(&self) -> CandidateSet {
        let in_cell = |cell: Cell| if let Slot::Marks(marks) = self.0[cell] { marks } else { DigitSet::EMPTY };
        self.marked().iter().fold(CandidateSet::EMPTY, |all, cell| all | CandidateSet::product(in_cell(cell), cell))
    }

    /// Whether more than a tenth of the open cells have no marks.
    pub fn is_sparsely_marked(&self) -> bool {
        10 * self.blanks().len() > (!self.filled()).len()
    }

    /// These givens, with the other digits of `state` placed, and `notes` in the cells that are still open.
    pub fn played(mut self, state: &Self, notes: impl Fn(Cell) -> Slot) -> Self {
        for cell in self.blanks() {
            self.0[cell] = state.0[cell].value().map_or_else(|| notes(cell), Slot::Placed);
        }
        self
    }

    /// This game with a layer's digits placed and its marks added. None unless the layer has all of its digits or none.
    pub fn under(mut self, layer: &Self) -> Option<Self> {
        if !layer.continues(&self) && layer.filled().intersects(self.filled()) {
            return None;
        }
        for cell in !self.filled() {
            self.0[cell] = match (self.0[cell], layer.0[cell]) {
                (_, Slot::Given(digit) | Slot::Placed(digit)) => Slot::Placed(digit),
                (Slot::Marks(some), Slot::Marks(more)) => Slot::Marks(some | more),
                (slot, Slot::Blank) | (_, slot) => slot,
            };
        }
        Some(self)
    }

    /// What a grid of pencil marks would show in each cell.
    pub fn listing(&self) -> [DigitSet; 81] {
        self.0.map(|slot| if let Slot::Marks(marks) = slot { marks } else { slot.value().into_iter().collect() })
    }

    /// In a grid of pencil marks, a lone digit that a peer still lists is a cell's last candidate, not a given.
    /// Among jottings it is a digit, and the peer's note is stale.
    pub fn with_lone_marks(&self) -> Self {
        if self.is_sparsely_marked() {
            return self.clone();
        }
        let lists = |peer: Cell, digit| matches!(self.0[peer], Slot::Marks(marks) if marks.contains(digit));
        Self(std::array::from_fn(|index| match self.0[index] {
            Slot::Given(digit) if Cell::at(index).peers().iter().any(|peer| lists(peer, digit)) => {
                Slot::Marks(digit.into())
            }
            slot => slot,
        }))
    }

    /// Whether this has every digit of `earlier`, as a later state of the same game does.
    pub fn continues(&self, earlier: &Self) -> bool {
        earlier.filled().iter().all(|cell| self.0[cell].value() == earlier.0[cell].value())
    }

    /// Whether this is a full grid that completes `puzzle`.
    pub fn solves(&self, puzzle: &Self) -> bool {
        self.is_full() && !puzzle.is_full() && self.continues(puzzle)
    }

    pub fn board(&self) -> Result<Board, Problem> {
        let mut board = Board::new(self.0.map(Slot::value), self.cells(|slot| matches!(slot, Slot::Given(_))))?;
        for cell in Cell::all() {
            if let Slot::Marks(marks) = self.0[cell] {
                board.eliminate(&CandidateSet::product(!marks, cell));
            }
        }
        Ok(board)
    }
}

impl From<&Board> for Sheet {
    fn from(board: &Board) -> Self {
        Self(std::array::from_fn(Cell::at).map(|cell| match board.value(cell) {
            Some(digit) if board.givens().contains(cell) => Slot::Given(digit),
            Some(digit) => Slot::Placed(digit),
            None => Slot::Marks(board.marks(cell)),
        }))
    }
}

pub fn not_a_cell(cell: Cell, text: &str) -> Problem {
    Problem::NotACell { cell, text: excerpt(text, 12) }
}
