//! The third stage: which grids and lines make one game. The games are handed out in order.

mod between;
mod moves;
mod section;
mod stack;

use std::collections::VecDeque;

use crate::engine::format::record::{FoundRecord, Records};
use crate::engine::format::safe::title;
use crate::engine::format::sheet::{FEWEST_GIVENS, Sheet, Slot};
use crate::engine::format::variant::NamedVariant;
use crate::engine::format::{Entry, Plain, Problem, ReadError, Record};
use crate::engine::grid::Board;
use between::{Between, announces_solution, tells_of_one_game};
use moves::Move;
pub use section::Section;
use stack::{Layout, Stack};

enum Ready {
    One(Entry),
    Many(Records),
}

/// The last game, to which later lines may yet add.
enum Held {
    Line(Plain),
    /// The position of a link or code, which a post may go on to draw.
    Code(Box<Record>),
    Stack(Box<Stack>),
}

#[derive(Default)]
pub struct Games {
    ready: VecDeque<Ready>,
    has_records: bool,
    held: Option<Held>,
    /// A second copy of the held grid: a record of its own, unless pencil marks follow.
    repeat: Option<Stack>,
    /// The variant that the text above the held game names.
    held_variant: Option<NamedVariant>,
    /// The latest text since the last game.
    heading: Option<String>,
    /// The variant that any of that text names.
    variant: Option<NamedVariant>,
    /// The cells of the last record handed out, whose solution may follow.
    last: Option<[u8; 81]>,
}

impl Games {
    pub fn take(&mut self) -> Option<Entry> {
        loop {
            let entry = match self.ready.pop_front()? {
                Ready::One(entry) => entry,
                Ready::Many(mut records) => {
                    let Some(record) = records.next() else { continue };
                    self.ready.push_front(Ready::Many(records));
                    record.into()
                }
            };
            self.has_records = true;
            if !self.follow(&entry) {
                return Some(entry);
            }
        }
    }

    /// Notes the entry's cells, and says whether it is only the solution of the record before it.
    fn follow(&mut self, entry: &Entry) -> bool {
        let last = self.last.take();
        match entry {
            Entry::Plain(plain) => self.last = Some(plain.cells),
            Entry::Other(record) => {
                let Ok(record) = &**record else { return false };
                let is_bare =
                    record.board.givens().len() == 81 && record.title.as_deref().is_none_or(announces_solution);
                if is_bare && last.is_some_and(|last| solves(&record.cells(), &last)) {
                    return true;
                }
                self.last = Some(record.cells());
            }
        }
        false
    }

    /// At the end of the input, where any text that is left is about the last game.
    pub fn close(&mut self) {
        self.take_variant();
        self.release();
    }

    /// Call it once all has been taken.
    pub fn finish(&mut self) {
        if !self.has_records && self.ready.is_empty() {
            self.emit(Err(Problem::NoPuzzle.at(1)).into());
        }
    }

    pub fn holds_line(&self) -> bool {
        matches!(self.held, Some(Held::Line(_) | Held::Code(_)))
    }

    /// A line that is no part of a grid: a move in the game above it, or else about the game below.
    pub fn add_text(&mut self, line: usize, text: &str) {
        match (&mut self.held, Move::read(text)) {
            (Some(Held::Stack(stack)), Some(played)) => stack.play(played, line),
            _ => {
                self.variant = self.variant.or_else(|| NamedVariant::find(text));
                self.heading = title(text);
            }
        }
    }

    pub fn add_line(&mut self, plain: Plain) {
        let heading = self.heading.take();
        self.variant = self.variant.or_else(|| NamedVariant::find(plain.title.as_deref()?));
        // The remark on the line itself may be what ties it to the position above.
        let between = plain.title.as_deref().filter(|remark| tells_of_one_game(remark)).or(heading.as_deref());
        let may_belong = between.is_some() || matches!(self.held, Some(Held::Stack(_)));
        if !(may_belong && self.absorb(&plain.sheet(), Layout::Line, between, plain.line)) {
            self.hold(Held::Line(Plain { title: plain.title.or(heading), ..plain }));
        }
    }

    pub fn add_found(&mut self, found: FoundRecord, line: usize) {
        let mut record = match found.at(line) {
            Ok(record) => record,
            Err(error) => return self.refuse(error),
        };
        if let (None, Some(Held::Stack(stack))) = (&self.heading, &mut self.held)
            && stack.refine(&record.board)
        {
            return self.release();
        }
        if let Some(plain) = Plain::of(&record) {
            return self.add_line(plain);
        }
        let heading = self.heading.take();
        let is_told = heading.is_some() && record.board.givens().len() == 81;
        if !(is_told && self.absorb(&Sheet::from(&record.board), Layout::Line, heading.as_deref(), line)) {
            record.title = record.title.or(heading);
            self.hold(Held::Code(record.into()));
        }
    }

    pub fn add_grid(&mut self, sheet: &Sheet, line: usize) {
        let heading = self.heading.take();
        if let Some(Held::Code(record)) = &self.held
            && draws(sheet, &record.board)
            && Between::of(heading.as_deref(), None) != Between::Title
        {
            return self.release();
        }
        let is_first_copy = self.repeat.is_none();
        if (is_first_copy || !sheet.marked().is_empty()) && self.absorb(sheet, Layout::Grid, heading.as_deref(), line) {
            self.repeat = None;
        } else if is_first_copy
            && heading.is_none()
            && matches!(&self.held, Some(Held::Stack(stack)) if stack.is_repeated_by(sheet))
        {
            self.repeat = Some(Stack::new(sheet, Layout::Grid, line, None));
        } else {
            self.hold(Held::Stack(Stack::new(sheet, Layout::Grid, line, heading).into()));
        }
    }

    /// Adds the digits of a section to the game above it, and says whether they fit it.
    pub fn play_to(&mut self, state: &Sheet) -> bool {
        self.stacked().is_some_and(|stack| stack.play_to(state))
    }

    /// Adds the marks of a section to the game above it.
    pub fn mark(&mut self, marks: Result<Sheet, ReadError>, line: usize) {
        match self.stacked() {
            Some(stack) => stack.mark(marks),
            None => self.refuse(marks.err().unwrap_or(Problem::MarksAlone.at(line))),
        }
    }

    pub fn add_records(&mut self, records: Records) {
        self.release();
        (self.heading, self.variant) = (None, None);
        self.ready.push_back(Ready::Many(records));
    }

    /// Puts an error after all that is held back.
    pub fn refuse(&mut self, error: ReadError) {
        self.release();
        (self.heading, self.variant) = (None, None);
        self.emit(Err(error).into());
    }

    /// The game that is held back, as a stack from now on.
    fn stacked(&mut self) -> Option<&mut Stack> {
        if let Some(Held::Line(plain)) = &self.held {
            self.held = Some(Held::Stack(Stack::of_line(plain).into()));
        }
        self.repeat = None;
        if let Some(Held::Stack(stack)) = &mut self.held { Some(stack) } else { None }
    }

    /// Adds another state to the held game, and says whether it was one.
    fn absorb(&mut self, sheet: &Sheet, layout: Layout, heading: Option<&str>, line: usize) -> bool {
        let mut stack = match &self.held {
            Some(Held::Line(plain)) => Stack::of_line(plain),
            Some(Held::Stack(stack)) => Stack::clone(stack),
            Some(Held::Code(_)) | None => return false,
        };
        let belongs = stack.absorb(sheet, layout, heading, line);
        if belongs {
            self.held = Some(Held::Stack(stack.into()));
            self.take_variant();
        }
        belongs
    }

    fn hold(&mut self, game: Held) {
        self.release();
        self.held = Some(game);
        self.take_variant();
    }

    fn take_variant(&mut self) {
        self.held_variant = self.held_variant.or(self.variant.take());
    }

    /// Hands out all that is held back.
    pub fn release(&mut self) {
        let variant = self.held_variant.take();
        let entry = match self.held.take() {
            Some(Held::Line(plain)) => Entry::Plain(plain),
            Some(Held::Code(record)) => Ok(*record).into(),
            Some(Held::Stack(stack)) => stack.into_record().into(),
            None => return,
        };
        self.emit(match variant {
            Some(variant) => entry.into_record().and_then(|record| record.called(variant)).into(),
            None => entry,
        });
        if let Some(repeat) = self.repeat.take() {
            self.emit(repeat.into_record().into());
        }
    }

    fn emit(&mut self, entry: Entry) {
        self.ready.push_back(Ready::One(entry));
    }
}

/// Whether a grid shows the board's digits, or its pencil marks, and nothing more.
fn draws(grid: &Sheet, board: &Board) -> bool {
    let exact = Sheet::from(board);
    grid.listing() == exact.listing() || (grid.marked().is_empty() && grid.0.map(Slot::value) == *board.values())
}

fn solves(full: &[u8; 81], puzzle: &[u8; 81]) -> bool {
    let mut givens = puzzle.iter().zip(full).filter(|(given, _)| **given != b'.');
    (FEWEST_GIVENS..81).contains(&givens.clone().count()) && givens.all(|(given, digit)| given == digit)
}
