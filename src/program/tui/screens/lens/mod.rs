//! The tools for working on any grid: the cursor, a selection, filters, links, colors and the pad. They change no digit.

mod filter;
mod pad;

use filter::Filter;
pub use pad::Pad;

use crate::engine::explain::words::{capital, count};
use crate::engine::grid::{Board, CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::program::settings::{Action, Switch};
use crate::program::tui::input::{Gesture, Input, Target};
use crate::program::tui::screen::{Context, Table};
use crate::program::tui::view::{Grid, Prose};
use crate::teaching::game::{Colors, Paint};

/// What the next digit key answers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LensQuestion {
    Filter,
    FilterMore,
    Candidate,
    /// The color for the cells, or for their candidates of this digit.
    Color(Option<Digit>),
    Row,
    /// The column to go to, in the cursor's row.
    Column,
}

/// A screen includes its `commands` after its own, and hands it the mouse.
#[derive(Clone)]
pub struct Lens {
    pub cursor: Cell,
    pub selection: CellSet,
    /// A selection made cell by cell outlasts plain moves of the cursor.
    keeps_selection: bool,
    pub filter: Filter,
    pub colors: Colors,
    question: Option<LensQuestion>,
    /// The digit that was chosen on the pad before any cell: a click on an open cell writes it there.
    pub held: Option<Digit>,
    /// The open cells were chosen for the pad to write in. Once they are filled, its next digit is held instead.
    chosen_open: CellSet,
}

impl Default for Lens {
    fn default() -> Self {
        Self {
            cursor: Cell::at(0),
            selection: CellSet::EMPTY,
            keeps_selection: false,
            filter: Filter::default(),
            colors: Colors::default(),
            question: None,
            held: None,
            chosen_open: CellSet::EMPTY,
        }
    }
}

impl Lens {
    /// The selection, or else the cursor's cell.
    pub fn targets(&self) -> CellSet {
        if self.selection.is_empty() { self.cursor.into() } else { self.selection }
    }

    pub fn move_to(&mut self, cell: Cell) {
        self.cursor = cell;
        if !self.keeps_selection {
            self.selection = CellSet::EMPTY;
        }
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// While it asks for a digit, the table is sealed and holds only the answers.
    pub fn commands(&self, board: &Board) -> Table<Self> {
        let (mut table, open) = (Table::<Self>::default(), board.open());
        if let Some(question) = self.question {
            Self::answers(&mut table, question, open);
            return table;
        }
        Self::moves(&mut table, open);
        let filtered = self.filter.digits.single();
        table.on(Action::Filter, |this, cx| this.ask(cx, LensQuestion::Filter));
        table.on(Action::FilterMore, |this, cx| this.ask(cx, LensQuestion::FilterMore));
        table.on(Action::FilterNext, |this, _| this.filter.turn(true)).footer_if(filtered.is_some(), "next digit");
        table.on(Action::FilterPrevious, |this, _| this.filter.turn(false));
        table.on(Action::Bivalue, |this, _| this.filter.bivalue ^= true);
        table.on(Action::StrongLinks, |this, cx| {
            this.filter.strong_links ^= true;
            if this.filter.strong_links && this.filter.digits.is_empty() {
                this.ask(cx, LensQuestion::Filter);
            }
        });
        table
            .on(Action::ColorCells, |this, cx| this.ask(cx, LensQuestion::Color(None)))
            .footer_if(!self.selection.is_empty(), "color");
        let which = filtered.map_or(LensQuestion::Candidate, |digit| LensQuestion::Color(Some(digit)));
        table.on(Action::ColorCandidate, move |this, cx| this.ask(cx, which));
        table
            .on(Action::ClearColors, |this, _| this.colors = Colors::default())
            .unless(self.colors.is_empty(), "Nothing is colored.");
        table.on(Action::Back, |this, _| this.held = None).when(self.held.is_some()).footer("let go");
        table
            .on(Action::Back, |this, _| (this.selection, this.keeps_selection) = (CellSet::EMPTY, false))
            .when(!self.selection.is_empty())
            .footer("unselect");
        table
            .on(Action::Back, |this, _| this.filter = Filter::default())
            .when(self.filter.is_on())
            .footer("end filter");
        table
    }

    fn moves(table: &mut Table<Self>, open: CellSet) {
        let jumps = Action::BOX_JUMPS.into_iter().chain([Action::NextBox, Action::PreviousBox]);
        table.each(Action::MOVES.into_iter().chain(jumps), move |this, _, action| {
            this.move_to(Grid::step(this.cursor, action).unwrap_or(this.cursor));
            this.chosen_open = this.targets() & open;
        });
        table.each(Action::SELECTING_MOVES, |this, _, action| {
            this.select_to(Grid::step(this.cursor, action).unwrap_or(this.cursor));
        });
        table.each([Action::NextOpen, Action::PreviousOpen], move |this, _, action| {
            this.jump_among(open, action == Action::NextOpen);
            this.chosen_open = this.targets() & open;
        });
        table.on(Action::Select, |this, _| this.toggle_selected(this.cursor));
        table.on(Action::GoTo, |this, cx| this.ask(cx, LensQuestion::Row));
    }

    /// Goes to the next of the cells in reading order, or to the one before.
    pub fn jump_among(&mut self, cells: CellSet, forward: bool) {
        // Eighty cells on is one cell back.
        let stride = if forward { 1 } else { 80 };
        let mut onward = (1..=81).map(|steps| Cell::at((self.cursor.index() + steps * stride) % 81));
        self.move_to(onward.find(|&cell| cells.contains(cell)).unwrap_or(self.cursor));
    }

    fn ask(&mut self, cx: &mut Context, question: LensQuestion) {
        self.question = Some(question);
        cx.say(match question {
            LensQuestion::Filter => "Filter which digit?",
            LensQuestion::FilterMore => "Add or drop which digit?",
            LensQuestion::Candidate => "Color which candidate?",
            LensQuestion::Color(_) => "Which color, 1 to 6?",
            LensQuestion::Row => "Go to which row?",
            LensQuestion::Column => "And which column?",
        });
    }

    fn answers(table: &mut Table<Self>, question: LensQuestion, open: CellSet) {
        table.digits(move |this, cx, digit| this.hear(cx, question, digit, open)).footer(match question {
            LensQuestion::Filter | LensQuestion::FilterMore => "the digit to filter",
            LensQuestion::Candidate => "the candidate to color",
            LensQuestion::Color(_) => "a color, up to 6",
            LensQuestion::Row => "the row",
            LensQuestion::Column => "the column",
        });
        table
            .on(Action::Clear, |this, _| (this.filter, this.question) = (Filter::default(), None))
            .when(matches!(question, LensQuestion::Filter | LensQuestion::FilterMore))
            .footer("no filter");
        let uncolor = |this: &mut Self, _: &mut Context| {
            this.colors.clear(this.targets());
            this.question = None;
        };
        table.on(Action::Clear, uncolor).when(matches!(question, LensQuestion::Color(_))).footer("no color");
        table.on(Action::Back, |this, _| this.question = None).footer("cancel");
        table.seal();
    }

    fn hear(&mut self, cx: &mut Context, question: LensQuestion, digit: Digit, open: CellSet) {
        let (row, column, cells) = (self.cursor.index() / 9, self.cursor.index() % 9, self.targets());
        self.question = None;
        match (question, Paint::ALL.get(digit.index())) {
            (LensQuestion::Filter, _) => self.filter.switch_to(digit),
            (LensQuestion::FilterMore, _) => self.filter.toggle(digit),
            (LensQuestion::Candidate, _) => self.ask(cx, LensQuestion::Color(Some(digit))),
            (LensQuestion::Color(Some(candidate)), Some(&paint)) => {
                self.colors.toggle_candidates(cells & open, candidate, paint)
            }
            (LensQuestion::Color(None), Some(&paint)) => self.colors.toggle_cells(cells, paint),
            (LensQuestion::Color(_), None) => self.ask(cx, question),
            (LensQuestion::Row, _) => {
                self.move_to(Cell::at(9 * digit.index() + column));
                self.ask(cx, LensQuestion::Column);
            }
            (LensQuestion::Column, _) => self.move_to(Cell::at(9 * row + digit.index())),
        }
    }

    /// The mouse on the grid and the pad. Where that writes a digit, the screen's command for the digit runs.
    pub fn handle(&mut self, cx: &mut Context, board: &Board, input: &Input) -> bool {
        let Input::Mouse(gesture, target) = *input else { return false };
        match (gesture, target) {
            (Gesture::Click, Target::Digit(digit)) => self.press(cx, board, digit),
            (Gesture::Click, Target::Cell(cell, Some(digit))) if self.question == Some(LensQuestion::Candidate) => {
                self.move_to(cell);
                cx.send(Action::of_digit(digit));
            }
            (Gesture::Click, Target::Cell(cell, _)) => {
                (self.keeps_selection, self.question) = (false, None);
                self.move_to(cell);
                self.chosen_open = board.open() & cell.into();
                if let Some(digit) = self.held.filter(|_| board.open().contains(cell)) {
                    cx.send(Action::of_digit(digit));
                }
            }
            (Gesture::AddClick, Target::Cell(cell, _)) => {
                self.selection = self.targets();
                self.toggle_selected(cell);
            }
            (Gesture::Drag, Target::Cell(cell, _)) if cell != self.cursor => self.select_to(cell),
            (Gesture::RightClick, Target::Digit(digit)) => self.filter.switch_to(digit),
            (Gesture::AddClick, Target::Digit(digit)) => self.filter.toggle(digit),
            _ => return false,
        }
        true
    }

    /// A digit of the pad goes into the open cells that were chosen first. With none, it is held for those to come.
    fn press(&mut self, cx: &mut Context, board: &Board, digit: Digit) {
        let has_cells = (self.chosen_open | self.selection).intersects(self.targets() & board.open());
        if self.is_asking() || self.held.is_none() && has_cells {
            return cx.send(Action::of_digit(digit));
        }
        self.held = Some(digit).filter(|_| self.held != Some(digit));
        self.chosen_open = CellSet::EMPTY;
        if self.held.is_some() {
            cx.say(format!("Now click each cell for {digit}. A click on {digit} again lets go of it."));
        }
    }

    fn select_to(&mut self, cell: Cell) {
        self.selection = self.selection.with(self.cursor).with(cell);
        self.cursor = cell;
    }

    pub fn toggle_selected(&mut self, cell: Cell) {
        self.selection =
            if self.selection.contains(cell) { self.selection.without(cell) } else { self.selection.with(cell) };
        (self.cursor, self.keeps_selection) = (cell, !self.selection.is_empty());
    }

    /// Puts the cursor, the selection, the filters and the colors on a grid that shows `board`.
    pub fn decorate(&self, cx: &Context, grid: &mut Grid, board: &Board) {
        (grid.cursor, grid.selection) = (Some(self.cursor), self.selection);
        if cx.settings.is_on(Switch::Houses) {
            grid.houses = self.cursor.peers();
        }
        if let Some(digit) = self.held.or(grid.values[self.cursor]).filter(|_| cx.settings.is_on(Switch::SameDigit)) {
            grid.matches = Cell::all().filter(|&cell| grid.values[cell] == Some(digit)).collect();
            grid.stressed = digit.into();
        }
        self.filter.apply(grid, board, self.cursor);
        for cell in Cell::all() {
            grid.cell_paints[cell] = self.colors.cell(cell);
            for candidate in CandidateSet::product(DigitSet::ALL, cell).iter() {
                grid.note_paints[candidate] = self.colors.candidate(candidate);
            }
        }
    }

    /// A line for each tool in use.
    pub fn status(&self, text: &mut Prose, board: &Board) {
        if let Some(digit) = self.held {
            text.plain(&format!("A click writes {digit}"));
        }
        if !self.selection.is_empty() {
            text.plain(&format!("{} selected", capital(count(self.selection.len(), "cell"))));
        }
        self.filter.describe(text, board);
    }
}
