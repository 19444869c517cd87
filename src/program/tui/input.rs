//! What reaches a screen: keys, the mouse, pastes, and the orders of other screens.

use crate::engine::grid::{Cell, Conclusions, Digit};
use crate::engine::technique::{Level, Technique};
use crate::engine::tutor::Hint;
use crate::program::settings::{Action, Key};
use crate::teaching::game::Help;

/// What picks a command out of a screen's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Action(Action),
    /// A command with no key, by its letter under "This screen" in the menu.
    Item(char),
    /// A digit's key with Alt or Shift.
    Note(Digit),
}

impl From<Action> for Trigger {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl From<char> for Trigger {
    fn from(letter: char) -> Self {
        Self::Item(letter)
    }
}

/// What a screen put under the mouse when it drew itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A cell, and the digit whose slot it is.
    Cell(Cell, Option<Digit>),
    Row(usize),
    /// One of a row of tabs, or of the menu's groups.
    Tab(usize),
    /// A digit of the pad. A click that the screen does not take runs that digit's command.
    Digit(Digit),
    /// A button. A click runs the screen's command for it.
    Action(Action),
    /// The same for a command with no key.
    Item(char),
    /// The body of a dialog, where a click does nothing.
    Inert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click,
    /// A second click on a cell, soon after the first. If it is not taken, it comes again as a click.
    DoubleClick,
    /// A click with Ctrl or Alt held.
    AddClick,
    RightClick,
    Drag,
}

/// What a screen asks of the board. It gets there whichever screen is on top.
#[derive(Clone, Debug)]
pub enum Order {
    Each(Vec<Order>),
    Show(Box<Hint>),
    Apply(Vec<Hint>),
    /// The steps of "Do my basics" at this level.
    ApplyBasics(Level, Vec<Hint>),
    /// The step of the player's own pattern, which is no hint.
    ApplyClaim(Box<Hint>),
    /// The player has read a proof, which counts as a hint. That of a mistake has no technique.
    SawProof(Option<Technique>),
    SawHelp(Help),
    /// The chain in progress, as text. Empty ends it.
    SetChain(String),
    /// The step of the chain in progress, which ends with it.
    ApplyChain(Box<Hint>),
    /// What the player's suppositions have proved, and their lines as they are posted.
    ApplyWhatIf(Box<Conclusions>, String),
    PlayOn(Technique),
    Restart,
    SetSavepoint(String),
    ReturnTo(String),
    DropSavepoint(String),
}

#[derive(Clone, Debug)]
pub enum Input {
    /// Only while the screen takes text. If it is not taken, its command runs.
    Key(Key),
    /// What one screen sends to run another's command. It goes to the table, and never to `Screen::handle`.
    Command(Trigger),
    Mouse(Gesture, Target),
    /// The wheel. If it is not taken, `Action::Up` or `Action::Down` follows.
    Wheel {
        down: bool,
    },
    Paste(String),
    Order(Order),
}

impl From<Action> for Input {
    fn from(action: Action) -> Self {
        Self::Command(action.into())
    }
}

impl From<Order> for Input {
    fn from(order: Order) -> Self {
        Self::Order(order)
    }
}
