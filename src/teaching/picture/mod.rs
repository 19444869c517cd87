//! A board as it is to be shown, as plain data. The text grid, terminal images, pictures and paper all start from it.

use crate::engine::explain::{Arrow, Label, Marks, Role};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::teaching::game::{Paint, Position};

/// What to draw. Start from [`Grid::of`] and set the fields that apply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// These may break the rules.
    pub values: [Option<Digit>; 81],
    pub givens: CellSet,
    pub notes: CandidateSet,
    pub corner_marks: CandidateSet,
    /// A marked or linked candidate is drawn even if `notes` lacks it.
    pub marks: Marks,
    /// The player's own colors. A role hides them.
    pub cell_paints: [Option<Paint>; 81],
    /// The same by candidate. Only a candidate that is drawn shows its color.
    pub note_paints: [Option<Paint>; Candidate::COUNT],
    pub cursor: Option<Cell>,
    /// Gray and untinted, so that it is not taken for a part of a hint.
    pub has_quiet_cursor: bool,
    pub selection: CellSet,
    /// Faintly tinted: the cursor's houses.
    pub houses: CellSet,
    /// Cells picked out by a filter, or as holding the cursor's digit.
    pub matches: CellSet,
    /// Notes of these digits stand out.
    pub stressed: DigitSet,
    pub wrong: CellSet,
    /// Cells that may have been misread. They are filled as an exception is, and have a question mark.
    pub doubtful: CellSet,
}

/// What a cell's background says. Where several things apply, this is the one that shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Role(Role),
    Selection,
    Cursor,
    Match,
    House,
    Plain,
}

/// How a link stands among the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// The one that the words are about.
    Told,
    Earlier,
    /// A board with its conclusions shows a whole argument, in which no link is the latest.
    Even,
}

impl Grid {
    /// Digits alone.
    pub fn of_values(values: [Option<Digit>; 81], givens: CellSet) -> Self {
        Self {
            values,
            givens,
            notes: CandidateSet::EMPTY,
            corner_marks: CandidateSet::EMPTY,
            marks: Marks::default(),
            cell_paints: [None; 81],
            note_paints: [None; Candidate::COUNT],
            cursor: None,
            has_quiet_cursor: false,
            selection: CellSet::EMPTY,
            houses: CellSet::EMPTY,
            matches: CellSet::EMPTY,
            stressed: DigitSet::EMPTY,
            wrong: CellSet::EMPTY,
            doubtful: CellSet::EMPTY,
        }
    }

    /// A board with all its candidates, and a frame's highlights.
    pub fn of(board: &Board, marks: &Marks) -> Self {
        Self { notes: *board.live(), marks: marks.clone(), ..Self::of_values(*board.values(), board.givens()) }
    }

    /// A game as the player has written it, without colors.
    pub fn of_position(position: &Position) -> Self {
        let values = std::array::from_fn(|index| position.value(Cell::at(index)));
        let mut grid = Self::of_values(values, position.puzzle().givens());
        for cell in position.open() {
            position.notes(cell).iter().for_each(|digit| grid.notes.insert(Candidate::new(cell, digit)));
            position.corner_marks(cell).iter().for_each(|digit| grid.corner_marks.insert(Candidate::new(cell, digit)));
        }
        grid
    }

    /// Without the cursor, and all that follows it about.
    pub fn at_rest(&self) -> Self {
        let [selection, houses, matches] = [CellSet::EMPTY; 3];
        let stressed = DigitSet::EMPTY;
        Self { cursor: None, has_quiet_cursor: false, selection, houses, matches, stressed, ..self.clone() }
    }

    /// Every small digit that is drawn.
    pub fn shown_notes(&self) -> CandidateSet {
        let linked: CandidateSet = self.marks.arrows().iter().map(|arrow| arrow.from | arrow.to).collect();
        let marked: CandidateSet = self
            .marks
            .visible()
            .into_iter()
            .filter_map(|(cell, digit, _)| Some(Candidate::new(cell, digit?)))
            .collect();
        let open: CellSet = Cell::all().filter(|&cell| self.values[cell].is_none()).collect();
        (self.notes | self.corner_marks | marked | linked) & CandidateSet::product(DigitSet::ALL, open)
    }

    fn cell_role(&self, cell: Cell) -> Option<Role> {
        if self.doubtful.contains(cell) { Some(Role::Fin) } else { self.marks.cell_role(cell) }
    }

    /// The role that fills the cell with its color. `Area` only tints it.
    pub fn filling_role(&self, cell: Cell) -> Option<Role> {
        self.cell_role(cell).filter(|&role| role != Role::Area)
    }

    /// The player's color on the cell, unless a role fills it.
    pub fn paint(&self, cell: Cell) -> Option<Paint> {
        self.cell_paints[cell].filter(|_| self.filling_role(cell).is_none())
    }

    pub fn tint(&self, cell: Cell) -> Tint {
        match self.cell_role(cell) {
            Some(role) if role != Role::Area => Tint::Role(role),
            _ if self.selection.contains(cell) => Tint::Selection,
            None if self.cursor == Some(cell) && !self.has_quiet_cursor => Tint::Cursor,
            _ if self.matches.contains(cell) => Tint::Match,
            Some(area) => Tint::Role(area),
            None if self.houses.contains(cell) => Tint::House,
            None => Tint::Plain,
        }
    }

    /// The lettered sets that the cell belongs to, and the lettered colors of its candidates.
    pub fn labels_at(&self, cell: Cell) -> impl Iterator<Item = &Label> {
        self.marks.labels().iter().filter(move |label| (label.cells | label.candidates.cells()).contains(cell))
    }

    /// Each link once, in the order of telling.
    pub fn links(&self) -> Vec<(Arrow, Emphasis)> {
        let arrows = self.marks.arrows();
        let concludes = |&(_, digit, role): &(_, Option<Digit>, _)| {
            digit.is_some() && matches!(role, Role::Eliminate | Role::Place)
        };
        let is_whole = self.marks.visible().iter().any(concludes);
        let emphasis = |later: &[Arrow]| match later {
            _ if is_whole => Emphasis::Even,
            [] => Emphasis::Told,
            _ => Emphasis::Earlier,
        };
        let with_later = arrows.iter().enumerate().map(|(index, arrow)| (arrow, &arrows[index + 1..]));
        with_later
            .filter(|(arrow, later)| !later.contains(arrow))
            .map(|(&arrow, later)| (arrow, emphasis(later)))
            .collect()
    }
}
