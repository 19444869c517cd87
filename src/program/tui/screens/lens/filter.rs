//! Picking cells out by their candidates.

use crate::engine::explain::words::{and, or};
use crate::engine::explain::{LinkKind, Role};
use crate::engine::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet};
use crate::program::tui::view::{Grid, Prose};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Filter {
    /// Cells with any of these.
    pub digits: DigitSet,
    /// Only cells with two candidates.
    pub bivalue: bool,
    pub strong_links: bool,
}

impl Filter {
    pub fn is_on(self) -> bool {
        self != Self::default()
    }

    /// Filters the digit alone, or nothing if it was filtered alone.
    pub fn switch_to(&mut self, digit: Digit) {
        self.digits = if self.digits.single() == Some(digit) { DigitSet::EMPTY } else { digit.into() };
    }

    pub fn toggle(&mut self, digit: Digit) {
        self.digits = if self.digits.contains(digit) { self.digits.without(digit) } else { self.digits.with(digit) };
    }

    pub fn turn(&mut self, forward: bool) {
        let step = if forward { 1 } else { 8 };
        let index = self.digits.first().map_or(if forward { 0 } else { 8 }, |digit| (digit.index() + step) % 9);
        self.digits = Digit::at(index).into();
    }

    /// The houses in which the digit has exactly two places.
    fn links(board: &Board, digit: Digit) -> HouseSet {
        House::all().filter(|house| (board.places(digit) & house.cells()).len() == 2).collect()
    }

    pub fn describe(self, text: &mut Prose, board: &Board) {
        let Self { digits, bivalue, strong_links } = self;
        if bivalue || !digits.is_empty() {
            let kind = if bivalue { "Bivalue cells" } else { "Cells" };
            text.plain(&if digits.is_empty() { kind.into() } else { format!("{kind} with {}", or(digits)) });
        }
        for digit in digits.iter().filter(|_| strong_links) {
            let houses: Vec<_> = Self::links(board, digit).iter().map(|house| format!("{house:#}")).collect();
            let houses = if houses.is_empty() { "none".into() } else { and(&houses).to_string() };
            text.muted(&format!("Strong links on {digit}: {houses}"));
        }
    }

    /// The ends of the cursor's own links get another color, so that a chain can be followed by walking it.
    pub fn apply(self, grid: &mut Grid, board: &Board, cursor: Cell) {
        let with_digit = |cell: Cell| self.digits.is_empty() || board.marks(cell).intersects(self.digits);
        let passes = |&cell: &Cell| with_digit(cell) && (!self.bivalue || board.marks(cell).len() == 2);
        if self.bivalue || !self.digits.is_empty() {
            (grid.matches, grid.stressed) = (board.open().iter().filter(passes).collect(), self.digits);
            grid.houses = CellSet::EMPTY;
        }
        for digit in self.digits.iter().filter(|_| self.strong_links) {
            let (links, places) = (Self::links(board, digit), board.places(digit));
            let own = if places.contains(cursor) { links & cursor.house_set() } else { HouseSet::EMPTY };
            // Two cells that share a line and a box are one link, and the last link is drawn to stand out.
            let mut pairs: Vec<CellSet> = Vec::new();
            for ends in (links - own).iter().chain(own).map(|house| places & house.cells()) {
                if !pairs.contains(&ends) {
                    pairs.push(ends);
                }
            }
            for (from, to) in pairs.iter().filter_map(|ends| ends.first().zip(ends.iter().last())) {
                grid.marks.link(LinkKind::Strong, Candidate::new(from, digit), Candidate::new(to, digit));
            }
            grid.marks.digit(Role::Pivot, digit, places & links.cells()).digit(Role::SetA, digit, places & own.cells());
        }
    }
}
