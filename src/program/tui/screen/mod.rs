//! What a screen is, and what it may see and ask for. To add one, implement [`Screen`] and hand it to `Context::open`.

mod context;
pub mod learner;
mod table;

use std::any::{Any, TypeId};

pub use context::{Context, Effect, Navigation, Place};
use ratatui::layout::Rect;
pub use table::{CommandInfo, Table};

use super::input::Input;
use super::view::Canvas;
use crate::program::settings::Action;
use crate::teaching::game::Game;

/// How a screen stands to those beneath it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// It fills the terminal, and stops a game's clock.
    Page,
    /// It fills the terminal with the game in view, so the clock runs.
    Board,
    /// It is drawn over the screen beneath.
    Dialog,
}

/// What makes two screens the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenId {
    Type(TypeId),
    /// One of several dialogs of the same type, by the action that opens it.
    OpenedBy(Action),
}

pub trait Screen: Any + AnyTable {
    /// Lists what the screen can do now. Keys, the footer, the menu, help and the command list all come from this.
    fn commands(&self, cx: &Context, table: &mut Table<Self>)
    where
        Self: Sized;

    /// Takes what is no command: typing, the mouse on cells and rows, the wheel, pastes. Returns whether it did.
    fn handle(&mut self, _cx: &mut Context, _input: &Input) -> bool {
        false
    }

    /// Draws between the title bar and the line of keys. `area` is at least 80×22.
    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect);

    fn title(&self) -> String;

    fn id(&self) -> ScreenId {
        ScreenId::Type(TypeId::of::<Self>())
    }

    fn cover(&self) -> Cover {
        Cover::Page
    }

    /// Called on the top screen after every event: the place to start tasks and to look at their results.
    fn poll(&mut self, _cx: &mut Context) {}

    /// Whether it shows a working sign, which needs redrawing.
    fn is_working(&self) -> bool {
        false
    }

    /// Whether a dialog is to be drawn yet.
    fn is_shown(&self, _cx: &Context) -> bool {
        true
    }

    /// Whether letters go into a text field, so that the line of keys must not offer them.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether keys come to `handle` before they run a command.
    fn takes_letters(&self) -> bool {
        self.takes_text()
    }

    /// A word for the title bar about what the digit keys do now.
    fn badge(&self) -> Option<&'static str> {
        None
    }

    /// The game to keep saved.
    fn game(&self) -> Option<&Game> {
        None
    }

    fn game_mut(&mut self) -> Option<&mut Game> {
        None
    }
}

/// The commands of a screen whose type is not known. Every screen has this without writing it.
pub trait AnyTable {
    fn table(&self, cx: &Context) -> Table<dyn Screen>;
}

impl<S: Screen> AnyTable for S {
    fn table(&self, cx: &Context) -> Table<dyn Screen> {
        let (mut own, mut table) = (Table::default(), Table::<dyn Screen>::default());
        self.commands(cx, &mut own);
        table.include(own, |screen| (screen as &mut dyn Any).downcast_mut());
        table
    }
}
