//! All that the player does to a game's grid by hand.

use super::Play;
use crate::engine::grid::{Cell, CellSet, Digit};
use crate::program::settings::{Action, ShowMistakes};
use crate::program::tui::input::{Gesture, Input, Target, Trigger};
use crate::program::tui::screen::{Context, Table};
use crate::program::tui::screens::lens::{Lens, Pad};
use crate::program::tui::view::Grid;
use crate::teaching::game::{Colors, Game, Position, clock_face};

/// What the digit keys write.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Digits,
    Notes,
    Corner,
}

impl Mode {
    pub const fn badge(self) -> Option<&'static str> {
        match self {
            Self::Digits => None,
            Self::Notes => Some("Notes"),
            Self::Corner => Some("Corner marks"),
        }
    }

    /// The mode for what is a note whatever the mode.
    fn noting(self) -> Self {
        if self == Self::Corner { self } else { Self::Notes }
    }

    fn toggle(&mut self, mode: Self) {
        *self = if *self == mode { Self::Digits } else { mode };
    }
}

#[derive(Default)]
pub struct Tools {
    pub lens: Lens,
    /// The colors on which the lens and the game last agreed.
    agreed_colors: Colors,
    pub mode: Mode,
    /// The player has asked what the puzzle's hardest step is.
    pub shows_hardest: bool,
}

impl Tools {
    /// Makes a move of whatever the lens has done to the colors, and shows it what undo has done to them.
    pub fn agree_on_colors(&mut self, game: &mut Game) {
        if self.lens.colors != self.agreed_colors {
            game.recolor(|colors| *colors = self.lens.colors);
        }
        self.agreed_colors = game.position().colors();
        self.lens.colors = self.agreed_colors;
    }

    /// The position as the player's tools show it.
    pub fn grid(&self, cx: &Context, position: &Position) -> Grid {
        let mut grid = Grid::of_position(position);
        if !position.is_solved() {
            grid.wrong = shown_wrong(cx, position);
            self.lens.decorate(cx, &mut grid, &position.board());
        }
        grid
    }

    pub fn pad<'a>(&'a self, position: &'a Position) -> Pad<'a> {
        let is_corner = self.mode == Mode::Corner;
        let tabs = vec![
            ("Digit", if is_corner { Action::CornerMarks } else { Action::Notes }, self.mode == Mode::Digits),
            ("Notes", Action::Notes, self.mode == Mode::Notes),
            if is_corner { ("Corner", Action::CornerMarks, true) } else { ("Erase", Action::Clear, false) },
        ];
        Pad { lens: &self.lens, tabs, counts: Some(position) }
    }
}

impl Play {
    /// Writing a digit, and what the player is likely to need next because of the cell or the filter.
    pub(super) fn writing_commands(&self, cx: &Context, table: &mut Table<Self>) {
        let (position, lens, is_quiet) = (self.game.position(), &self.tools.lens, self.hinting.is_idle());
        let write = table.digits(|this, cx, digit| this.write(cx, this.tools.mode, digit));
        write.named("Write a digit").footer_if(is_quiet && !self.game.can_undo(), "write");
        for digit in Digit::all() {
            let note = move |this: &mut Self, cx: &mut Context| this.write(cx, this.tools.mode.noting(), digit);
            table.on(Trigger::Note(digit), note).named("Note it, in any mode");
        }
        let is_entry = position.value(lens.cursor).is_some() && !position.is_given(lens.cursor);
        table
            .on(Action::Clear, |this, _| _ = this.game.clear(this.tools.lens.targets()))
            .footer_if(is_quiet && is_entry && shown_wrong(cx, position).contains(lens.cursor), "erase");
        if let Some(digit) = lens.filter.digits.single() {
            let note = move |this: &mut Self, cx: &mut Context| this.write(cx, this.tools.mode.noting(), digit);
            table.on(Action::Toggle, note).named(format!("Note {digit} here, or not")).footer_if(is_quiet, "note");
            let place = move |this: &mut Self, cx: &mut Context| this.write(cx, Mode::Digits, digit);
            table.on(Action::PlaceFiltered, place).footer_if(is_quiet, "place");
        }
    }

    pub(super) fn note_commands(&self, table: &mut Table<Self>) {
        let (position, selection, is_quiet) = (self.game.position(), self.tools.lens.selection, self.hinting.is_idle());
        let other_mode = if self.tools.mode == Mode::Notes { "digits" } else { "notes" };
        table.on(Action::Notes, |this, _| this.tools.mode.toggle(Mode::Notes)).footer_if(is_quiet, other_mode);
        table.on(Action::CornerMarks, |this, _| this.tools.mode.toggle(Mode::Corner));
        let cells = if selection.is_empty() { CellSet::ALL } else { selection };
        let fill = move |this: &mut Self, cx: &mut Context| {
            if !this.game.fill_notes(cells) {
                cx.say("They are all filled in.");
            }
        };
        let is_filled_in = position.open().iter().all(|cell| position.is_filled_in(cell));
        table.on(Action::FillNotes, fill).footer_if(is_quiet && !is_filled_in, "all notes");
    }

    pub(super) fn undo_commands(&self, table: &mut Table<Self>) {
        table
            .on(Action::Undo, |this, cx| retrace(cx, &mut this.game, Game::undo))
            .unless(!self.game.can_undo(), "There is nothing to undo.")
            .footer_if(self.hinting.is_idle() && !self.game.is_finished(), "undo");
        table
            .on(Action::Redo, |this, cx| retrace(cx, &mut this.game, Game::redo))
            .unless(!self.game.can_redo(), "There is nothing to redo.");
    }

    pub(super) fn point(&mut self, cx: &mut Context, input: &Input) -> bool {
        let position = self.game.position();
        let last_note = |cell: Cell| position.notes(cell).single().filter(|_| self.tools.lens.held.is_none());
        match *input {
            Input::Mouse(Gesture::DoubleClick, Target::Cell(cell, _)) if let Some(digit) = last_note(cell) => {
                self.write(cx, Mode::Digits, digit);
            }
            Input::Mouse(Gesture::RightClick, Target::Cell(cell, Some(digit))) => {
                self.tools.lens.move_to(cell);
                self.write_in(cx, cell.into(), self.tools.mode.noting(), digit);
            }
            _ => return self.tools.lens.handle(cx, &position.board(), input),
        }
        true
    }

    fn write(&mut self, cx: &mut Context, mode: Mode, digit: Digit) {
        self.write_in(cx, self.tools.lens.targets(), mode, digit);
    }

    fn write_in(&mut self, cx: &mut Context, cells: CellSet, mode: Mode, digit: Digit) {
        let game = &mut self.game;
        match (mode, cells.single()) {
            (_, Some(cell)) if game.position().is_given(cell) => cx.say(format!("{cell} is a given.")),
            (Mode::Digits, Some(cell)) => _ = game.enter(cell, digit),
            (Mode::Digits | Mode::Notes, _) => _ = game.toggle_note(cells, digit),
            (Mode::Corner, _) => _ = game.toggle_corner_mark(cells, digit),
        }
        if game.position().open().is_empty() && !game.is_finished() {
            cx.warn(format!("The grid is full, but not right. {} finds the mistake.", cx.key(Action::Hint)));
        }
    }
}

/// The cells that the player has chosen to see marked as wrong.
fn shown_wrong(cx: &Context, position: &Position) -> CellSet {
    match cx.settings.mistakes {
        ShowMistakes::Never => CellSet::EMPTY,
        ShowMistakes::Conflict => position.conflicts(),
        ShowMistakes::AtOnce => position.conflicts() | position.mistakes().cells(),
    }
}

/// Undoes or redoes. A change to the savepoints does not show on the grid, so it is told.
fn retrace(cx: &mut Context, game: &mut Game, step: fn(&mut Game) -> bool) {
    let before = game.savepoints().to_vec();
    step(game);
    let back = game.savepoints().iter().find(|savepoint| !before.contains(savepoint));
    let gone = before.iter().find(|savepoint| game.savepoint(&savepoint.name).is_none());
    match (back, gone) {
        (Some(back), _) => cx.say(format!("“{}” is back as it was at {}.", back.name, clock_face(back.at))),
        (_, Some(gone)) => cx.say(format!("Deleted “{}”.", gone.name)),
        _ => {}
    }
}
