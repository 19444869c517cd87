//! Typing a puzzle in, checking one that was read from a picture, or mending the game on the board.

mod draft;
mod solvability;

use ratatui::layout::Rect;

use super::games;
use super::lens::{Lens, Pad};
use crate::engine::explain::words::{capital, count};
use crate::engine::format::{NotesKind, Record};
use crate::engine::grid::{Board, CandidateSet, Cell, CellSet, Digit};
use crate::engine::search;
use crate::program::settings::{Action, Code, Key, Slot};
use crate::program::transcript::Transcript;
use crate::program::tui::input::{Gesture, Input, Target};
use crate::program::tui::screen::{Context, Effect, Screen, Table};
use crate::program::tui::view::{Canvas, Grid, Photo, Prose, layout};
use crate::scan::Scan;
use crate::teaching::game::{Game, Label};
use draft::{EditorDraft, Pen};
use solvability::Solvability;

/// The rows of the pane that are kept for words, above a picture.
const ROWS_OF_WORDS: u16 = 10;

/// Where the grid came from.
enum Origin {
    Keyboard,
    /// With the straightened picture.
    Picture(Option<Photo>),
    /// A game or an import, with its name.
    Position(Option<String>),
}

pub struct Editor {
    origin: Origin,
    draft: EditorDraft,
    history: Vec<EditorDraft>,
    /// How the notes are to be read, if that is not to be told from them.
    notes_kind: Option<NotesKind>,
    solvability: Option<Solvability>,
}

impl Editor {
    fn new(origin: Origin, grid: Transcript) -> Self {
        let draft = EditorDraft { grid, doubtful: CellSet::EMPTY, cursor: Cell::at(0), pen: Pen::Givens };
        Self { origin, draft, history: Vec::new(), notes_kind: None, solvability: None }
    }

    pub fn blank() -> Self {
        Self::new(
            Origin::Keyboard,
            Transcript { digits: [None; 81], givens: CellSet::EMPTY, marks: CandidateSet::EMPTY },
        )
    }

    pub fn of_scan(scan: &Scan, notes_kind: Option<NotesKind>) -> Self {
        let photo = Photo::new(scan.straightened.width(), scan.straightened.height(), &scan.straightened);
        let mut editor = Self { notes_kind, ..Self::new(Origin::Picture(photo), Transcript::of_scan(scan)) };
        editor.draft.doubtful = scan.doubtful;
        editor.draft.take_up(scan.doubtful.first().unwrap_or(editor.draft.cursor));
        editor
    }

    pub fn of_record(record: &Record) -> Self {
        let marks = record.notes.as_ref().map_or(CandidateSet::EMPTY, |notes| notes.written);
        let grid = Transcript { digits: *record.board.values(), givens: record.board.givens(), marks };
        Self { notes_kind: record.notes_kind(), ..Self::new(Origin::Position(record.title.clone()), grid) }
    }

    /// What is played from it is a new game, and this one stays among the saved.
    pub fn of_game(game: &Game) -> Self {
        let Grid { values, givens, notes, corner_marks, .. } = Grid::of_position(game.position());
        Self::new(
            Origin::Position(game.label.origin.clone()),
            Transcript { digits: values, givens, marks: notes | corner_marks },
        )
    }

    /// Givens are typed row by row, so the cursor goes on by itself.
    fn is_typing(&self) -> bool {
        matches!(self.origin, Origin::Keyboard) && self.draft.pen == Pen::Givens
    }

    fn change(&mut self, change: impl FnOnce(&mut EditorDraft)) {
        let before = self.draft;
        change(&mut self.draft);
        self.history.extend((before != self.draft).then_some(before));
    }

    fn write(&mut self, digit: Option<Digit>) {
        let step = usize::from(self.is_typing());
        self.change(|draft| {
            draft.write(digit);
            draft.cursor = Cell::at((draft.cursor.index() + step).min(80));
        });
    }

    /// The cursor cannot pass the last cell, so there it may stand on the digit just typed.
    fn rub_out(&mut self) {
        self.change(|draft| {
            let is_on_last_typed = draft.cursor.index() == 80 && draft.grid.digits[draft.cursor].is_some();
            draft.cursor = Cell::at(draft.cursor.index().saturating_sub(usize::from(!is_on_last_typed)));
            draft.write(None);
        });
    }

    fn go_to(&mut self, cell: Cell) {
        if matches!(self.origin, Origin::Keyboard) { self.draft.cursor = cell } else { self.draft.take_up(cell) }
    }

    /// Takes cells as if they were typed. Anything more is a position to import.
    fn paste(&mut self, text: &str) -> bool {
        let is_whole = text.trim().len() >= 81;
        let cells: String = text.chars().filter(|&symbol| !is_whole || symbol != ' ').collect();
        let is_cells = !cells.is_empty() && cells.chars().all(|symbol| symbol.is_ascii_digit() || is_blank(symbol));
        if !is_cells || (is_whole && cells.len() != 81) {
            return false;
        }
        self.draft.cursor = if is_whole { Cell::at(0) } else { self.draft.cursor };
        cells.chars().for_each(|symbol| self.write(Digit::from_char(symbol)));
        true
    }

    fn play(&self, cx: &mut Context) {
        match self.draft.grid.puzzle() {
            Err(clash) => cx.warn(format!("{clash}.")),
            Ok(puzzle) if puzzle.givens().is_empty() => cx.say("Type the puzzle's digits first."),
            Ok(puzzle) if search::count(&puzzle, 1) == 0 => cx.warn("It has no solution. Check the marked cells."),
            Ok(puzzle) => self.begin(cx, &puzzle),
        }
    }

    /// A game cannot start from a clash, so entries that clash become its first moves, for the tutor to point out.
    fn begin(&self, cx: &mut Context, puzzle: &Board) {
        let (grid, clashing) = (&self.draft.grid, self.draft.clashes() - puzzle.givens());
        let Ok(mut record) = Transcript { digits: grid.digits_in(!clashing), ..*grid }.record() else { return };
        self.notes_kind.into_iter().for_each(|kind| record.take_notes_as(kind));
        record.title = match &self.origin {
            Origin::Keyboard => Some("typed in".into()),
            Origin::Picture(_) => Some("from a picture".into()),
            Origin::Position(name) => name.clone(),
        };
        if clashing.is_empty() {
            return games::begin_record(cx, &record);
        }
        let label = Label { origin: record.title.clone(), ..Label::default() };
        let mut game = match record.jottings() {
            Some(notes) => Game::jotted(record.board, label, &notes.written),
            None => Game::new(record.board, label),
        };
        clashing
            .iter()
            .filter_map(|cell| Some((cell, grid.digits[cell]?)))
            .for_each(|(cell, digit)| _ = game.enter(cell, digit));
        cx.request(Effect::Begin(Box::new(game)));
    }

    fn describe(&self, text: &mut Prose) {
        let EditorDraft { grid, doubtful, .. } = &self.draft;
        text.heading(&self.title());
        match self.origin {
            Origin::Picture(_) if !doubtful.is_empty() => {
                let cells = capital(count(doubtful.len(), "cell"));
                text.colored(Slot::Warning, &format!("? {cells} in doubt")).muted("Compare each with the picture.")
            }
            Origin::Picture(_) => text.muted("No cell is in doubt."),
            _ if self.is_typing() => text.muted("Row by row. 0, a dot or a space skips a cell."),
            _ => text.muted(&format!("Digits are written as {}.", self.draft.pen.name())),
        };
        let entries = grid.digits.iter().flatten().count() - grid.givens.len();
        text.gap().fact("Givens", grid.givens.len());
        if entries > 0 {
            text.fact("Entries", entries);
        }
        self.solvability.iter().for_each(|solvability| solvability.describe(text.gap()));
    }
}

fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | ' ' | '-' | '_' | '*' | 'x')
}

impl Screen for Editor {
    fn commands(&self, _: &Context, table: &mut Table<Self>) {
        let EditorDraft { grid, doubtful, cursor, pen } = self.draft;
        let accept = |this: &mut Self, _: &mut Context| {
            this.change(|draft| {
                draft.doubtful.remove(draft.cursor);
                draft.visit_doubt(true);
            });
        };
        let has_doubts_elsewhere = !doubtful.without(cursor).is_empty();
        table.on(Action::Confirm, accept).when(!doubtful.is_empty()).footer(if doubtful.contains(cursor) {
            "it is right"
        } else {
            "next doubt"
        });
        table.on(Action::Confirm, |this, cx| this.play(cx)).footer("play");
        table
            .on(Action::NextPart, |this, _| this.draft.visit_doubt(true))
            .when(has_doubts_elsewhere)
            .footer_if(doubtful.contains(cursor), "next doubt");
        table
            .on(Action::PreviousPart, |this, _| this.draft.visit_doubt(false))
            .when(has_doubts_elsewhere)
            .named("The doubt before");
        table.digits(|this, _, digit| this.write(Some(digit)));
        let next_pen = format!("write {}", pen.next().name());
        table.on(Action::Notes, move |this, _| this.draft.pen = pen.next()).footer(&next_pen).named(capital(&next_pen));
        let has_digit = grid.digits[cursor].is_some();
        table
            .on(Action::Toggle, |this, _| this.change(EditorDraft::turn_over))
            .when(has_digit && !self.is_typing())
            .footer(if grid.givens.contains(cursor) { "make it an entry" } else { "make it a given" });
        let can_clear =
            has_digit || self.is_typing() || doubtful.contains(cursor) || !grid.marks.digits_in(cursor).is_empty();
        table.on(Action::Clear, |this, _| this.write(None)).unless(!can_clear, "The cell is empty.");
        table
            .on(Action::Undo, |this, _| this.draft = this.history.pop().unwrap_or(this.draft))
            .unless(self.history.is_empty(), "There is nothing to undo.")
            .footer_if(!self.history.is_empty(), "undo");
        let moves = Action::MOVES.into_iter().chain(Action::BOX_JUMPS);
        table.each(moves, move |this, _, action| this.go_to(Grid::step(cursor, action).unwrap_or(cursor)));
    }

    fn handle(&mut self, _: &mut Context, input: &Input) -> bool {
        match *input {
            Input::Key(key) if key.typed().is_some_and(is_blank) => self.write(None),
            Input::Key(Key { code: Code::Backspace, .. }) => self.rub_out(),
            Input::Key(Key { code: Code::Delete, .. }) => self.change(|draft| draft.write(None)),
            Input::Paste(ref text) => return self.is_typing() && self.paste(text),
            Input::Mouse(Gesture::Click, Target::Cell(cell, _)) => self.go_to(cell),
            _ => return false,
        }
        true
    }

    fn poll(&mut self, cx: &mut Context) {
        let givens = self.draft.grid.digits_in(self.draft.grid.givens);
        if self.solvability.as_ref().is_none_or(|known| known.givens != givens) {
            self.solvability = Some(Solvability::of(cx, givens));
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (board, EditorDraft { grid: written, doubtful, cursor, .. }) = (cx.board(area), self.draft);
        let mut grid = Grid::of_values(written.digits, written.givens);
        (grid.notes, grid.cursor, grid.doubtful, grid.wrong) =
            (written.marks, Some(cursor), doubtful, self.draft.clashes() - written.givens);
        self.solvability.iter().for_each(|solvability| solvability.mark(&mut grid));
        grid.draw(canvas, &board);

        let mut text = Prose::new(cx, board.pane);
        self.describe(&mut text);
        let rest = text.draw(canvas, board.pane);
        if let (Origin::Picture(Some(photo)), true) = (&self.origin, board.is_image) {
            canvas.photo(rest.intersection(layout::below(board.pane, ROWS_OF_WORDS)), photo);
        } else if rest.height >= Pad::STRIP_HEIGHT {
            let tabs =
                vec![("Mode", Action::Notes, false), ("Erase", Action::Clear, false), ("Undo", Action::Undo, false)];
            Pad { lens: &Lens::default(), tabs, counts: None }.draw_strip(canvas, rest);
        }
    }

    fn title(&self) -> String {
        match self.origin {
            Origin::Keyboard => "Type a puzzle in",
            Origin::Picture(_) => "Check the picture",
            Origin::Position(_) => "Edit the puzzle",
        }
        .into()
    }

    fn badge(&self) -> Option<&'static str> {
        match self.draft.pen {
            Pen::Givens => None,
            Pen::Entries => Some("Entries"),
            Pen::Notes => Some("Notes"),
        }
    }

    fn takes_letters(&self) -> bool {
        self.is_typing()
    }

    fn is_working(&self) -> bool {
        !self.solvability.as_ref().is_some_and(Solvability::is_known)
    }
}
