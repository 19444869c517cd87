//! What every screen can see, and what it can ask for. Nothing here does I/O.

use std::ops::Deref;

use jiff::Timestamp;
use ratatui::layout::Rect;

use super::learner::Learner;
use super::{CommandInfo, Screen};
use crate::engine::technique::{Cancel, Technique};
use crate::program::settings::{Change, Settings};
use crate::program::store::{GameId, Store};
use crate::program::tui::abilities::Abilities;
use crate::program::tui::input::Input;
use crate::program::tui::task::{Job, Task};
use crate::program::tui::theme::Theme;
use crate::program::tui::view::{Look, layout};
use crate::teaching::course::progress::Record;
use crate::teaching::game::Game;

/// I/O for the runtime to do.
pub enum Effect {
    Run(Job),
    /// Starts saving a new game, and puts it on the board.
    Begin(Box<Game>),
    Resume(GameId),
    Keep(Change),
    Record(Record),
    Copy(String),
    SavePicture(crate::program::drawing::Figure),
    Suspend,
    Quit,
}

/// A screen that is asked for by name, so that those beneath it in the imports can open it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Lesson(Technique),
    /// The next thing to do on the way to a technique.
    Toward(Technique),
}

pub enum Navigation {
    Open(Box<dyn Screen>),
    /// Opens it, in place of any such screen that is open already and those above that.
    Visit(Box<dyn Screen>),
    /// Opens a screen that is made from the commands of the top one.
    Overview(fn(&Context, Vec<CommandInfo>) -> Box<dyn Screen>),
    Go(Place),
    SavePicture,
    Close,
    /// Closes all but the first screen, which is the board if a game is open.
    CloseAll,
    Send(Input),
}

/// A message in the title bar, until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

pub struct Context {
    pub look: Look,
    /// For tasks to clone. Its methods touch the disk, so screens do not call them.
    pub store: Store,
    /// What `Screen::draw` gets.
    pub area: Rect,
    pub wall_time: Timestamp,
    /// The game on the board, if there is one.
    pub playing: Option<GameId>,
    pub learner: Learner,
    pub(in crate::program::tui) notice: Option<Notice>,
    pub(in crate::program::tui) effects: Vec<Effect>,
    pub(in crate::program::tui) navigation: Vec<Navigation>,
    abilities: Abilities,
}

/// Nearly every line that draws reads the theme or a key.
impl Deref for Context {
    type Target = Look;

    fn deref(&self) -> &Look {
        &self.look
    }
}

impl Context {
    pub fn new(settings: Settings, abilities: Abilities, store: Store) -> Self {
        let mut cx = Self {
            look: Look::new(settings, abilities),
            store,
            area: layout::body(layout::SMALLEST),
            wall_time: Timestamp::UNIX_EPOCH,
            playing: None,
            learner: Learner::default(),
            notice: None,
            effects: Vec::new(),
            navigation: Vec::new(),
            abilities,
        };
        cx.load_progress();
        cx
    }

    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.navigation.push(Navigation::Open(Box::new(screen)));
    }

    /// As `open`, for a screen that can be asked for from anywhere: the stack never holds it twice.
    pub fn visit(&mut self, screen: impl Screen + 'static) {
        self.navigation.push(Navigation::Visit(Box::new(screen)));
    }

    pub fn go(&mut self, place: Place) {
        self.navigation.push(Navigation::Go(place));
    }

    pub fn close(&mut self) {
        self.navigation.push(Navigation::Close);
    }

    pub fn close_all(&mut self) {
        self.navigation.push(Navigation::CloseAll);
    }

    /// Gives an input, or runs a command, on whichever screen is on top after the opening and closing asked for so far.
    pub fn send(&mut self, input: impl Into<Input>) {
        self.navigation.push(Navigation::Send(input.into()));
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Runs `work` on another thread. The top screen is polled when it ends.
    pub fn spawn<T: Send + Sync + 'static>(&mut self, work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Task<T> {
        let (task, job) = Task::new(work);
        self.request(Effect::Run(job));
        task
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: false });
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.notice = Some(Notice { text: text.to_string(), is_warning: true });
    }

    /// Changes a setting now, and in the user's file.
    pub fn change(&mut self, change: Change) {
        change.apply(&mut self.look.settings);
        self.look.theme = Theme::new(&self.settings, self.abilities);
        self.request(Effect::Keep(change));
    }

    /// A number to seed something new with. It comes from the event's time, so that tests can fix it.
    pub fn fresh_seed(&self) -> u64 {
        (self.wall_time.as_microsecond().unsigned_abs()) % 1_000_000_000
    }
}
