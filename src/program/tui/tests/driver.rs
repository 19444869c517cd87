use std::time::{Duration, Instant};

use jiff::Timestamp;
use ratatui::buffer::{self, Buffer};
use ratatui::layout::{Position, Rect, Size};
use tempfile::TempDir;

use crate::engine::grid::Candidate;
use crate::engine::technique::{Level, Technique, TechniqueSet};
use crate::program::settings::{Action, Change, Code, Key, Settings, Switch};
use crate::program::store::Store;
use crate::program::tui::abilities::Abilities;
use crate::program::tui::app::{App, Event};
use crate::program::tui::input::Gesture;
use crate::program::tui::screen::{CommandInfo, Context};
use crate::program::tui::screens::Home;
use crate::program::tui::session::{Errand, Session};
use crate::program::tui::task::Job;
use crate::program::tui::view::BoardLayout;
use crate::teaching::game::Game;

const HARDEST: Technique = Technique::XyWing;

/// A session with no terminal. Time passes only when a test says so, and tasks run on the test's thread.
pub struct Driver {
    pub session: Session,
    pub copied: Option<String>,
    /// How often something was copied, or the program was to stop.
    pub errands: usize,
    /// While set, tasks wait in `jobs`.
    pub holds_jobs: bool,
    pub jobs: Vec<Job>,
    size: Size,
    now: Instant,
    /// Last, so that the session's savers are gone before their folder is.
    pub home: TempDir,
}

impl Driver {
    /// At the home screen, at 80×24.
    pub fn new(settings: &str) -> Self {
        let home = TempDir::new().unwrap();
        let mut parsed = Settings::parse(settings).unwrap();
        // Unless a test asks for it, the tip would hide the title bar.
        Change::Switch(Switch::SizeTip, settings.contains("size-tip")).apply(&mut parsed);
        let cx = Context::new(parsed, Abilities::default(), Store::at(home.path()));
        let session = Session::new(App::new(cx, Home::default()));
        let (size, now) = (Size::new(80, 24), Instant::now());
        Self { session, copied: None, errands: 0, holds_jobs: false, jobs: Vec::new(), size, now, home }
    }

    pub fn playing(puzzle: &str, settings: &str) -> Self {
        let mut driver = Self::new(settings);
        driver.send(Event::Paste(puzzle.into()));
        driver
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        if let Event::Resize(size) = event {
            self.size = size;
        }
        self.session.app.tick(self.now, Timestamp::constant(1_800_000_000, 0));
        for errand in self.session.handle(event) {
            self.errands += usize::from(!matches!(errand, Errand::Run(_)));
            match errand {
                Errand::Run(job) => self.jobs.push(job),
                Errand::Copy(text) => self.copied = Some(text),
                Errand::Suspend | Errand::Quit => {}
            }
        }
        if self.holds_jobs { self } else { self.run_jobs() }
    }

    pub fn run_jobs(&mut self) -> &mut Self {
        if self.jobs.is_empty() {
            return self;
        }
        self.jobs.drain(..).for_each(|job| job());
        self.send(Event::Wake)
    }

    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        self.now += Duration::from_secs(seconds);
        self.send(Event::Wake)
    }

    /// Keys as settings name them, between spaces. `<review>` is that action, as `act` gives it.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        keys.split(' ').fold(self, |driver, key| match Action::ALL.iter().find(|it| format!("<{}>", it.id()) == key) {
            Some(&action) => driver.act(action),
            None => driver.send(Event::Key(key.parse().unwrap())),
        })
    }

    /// Runs a command through the menu, or else by its key, as a player would.
    pub fn act(&mut self, action: Action) -> &mut Self {
        match action.menu_place() {
            Some((group, letter)) => self.keys(&format!("f2 {} {letter}", group.heading().0)),
            None => {
                let key = self.cx().settings.keymap.keys(action).next().expect("a key");
                self.send(Event::Key(key))
            }
        }
    }

    pub fn typing(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |driver, symbol| driver.send(Event::Key(Key::plain(Code::Char(symbol)))))
    }

    /// Presses Enter until the words show.
    #[track_caller]
    pub fn read_on_to(&mut self, words: &str) -> &mut Self {
        for _ in 0..60 {
            if !self.screen().contains(words) && !self.pane().contains(words) {
                self.keys("enter");
            }
        }
        self.sees(words)
    }

    pub fn commands(&self) -> Vec<CommandInfo> {
        self.session.app.commands_of(self.session.app.top()).listed()
    }

    pub fn footer(&self) -> String {
        self.screen().lines().last().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// For tests that press any key. The engine has tests of its own, so its searches are kept short.
    pub fn keep_it_easy(&mut self) -> &mut Self {
        let settings = &mut self.session.app.cx.look.settings;
        (settings.level, settings.techniques) = (Level::Easy, settings.techniques & TechniqueSet::up_to(HARDEST));
        self
    }

    /// Drops the tasks that wait if they would make a hard puzzle, or look for a hard technique.
    pub fn drop_slow_jobs(&mut self) -> &mut Self {
        let title = self.session.app.top().title();
        let is_hard = |technique: &Technique| *technique > HARDEST && title.contains(technique.name());
        if title.starts_with("Making") && !title.contains("easy") || Technique::ALL.iter().any(is_hard) {
            self.jobs.clear();
        }
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Size::new(width, height)))
    }

    pub fn mouse(&mut self, gesture: Gesture, candidate: &str) -> &mut Self {
        let Candidate { cell, digit } = candidate.parse().unwrap();
        self.send(Event::Mouse(gesture, self.layout().slot(cell, digit)))
    }

    pub fn click_on(&mut self, words: &str) -> &mut Self {
        self.send(Event::Mouse(Gesture::Click, self.find(words)))
    }

    pub fn cx(&self) -> &Context {
        &self.session.app.cx
    }

    pub fn game(&self) -> &Game {
        self.session.app.game().expect("a game")
    }

    pub fn layout(&self) -> BoardLayout {
        self.cx().board(self.cx().area)
    }

    pub fn frame(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.size.into());
        self.session.app.draw(&mut buffer);
        buffer
    }

    fn rows(&self, area: Rect) -> Vec<String> {
        let frame = self.frame();
        area.rows().map(|row| row.positions().map(|position| frame[position].symbol()).collect()).collect()
    }

    pub fn screen(&self) -> String {
        self.rows(self.size.into()).join("\n")
    }

    /// The pane's words, as if on one line.
    pub fn pane(&self) -> String {
        self.rows(self.layout().pane).join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.screen().contains(words) || self.pane().contains(words), "no {words:?} in\n{}", self.screen());
        self
    }

    /// The last place on screen where the words stand.
    #[track_caller]
    pub fn find(&self, words: &str) -> Position {
        let rows = self.rows(self.size.into());
        let found =
            rows.iter().enumerate().rev().find_map(|(y, row)| Some((row[..row.rfind(words)?].chars().count(), y)));
        let (x, y) = found.unwrap_or_else(|| panic!("no {words:?} in\n{}", self.screen()));
        Position::new(x as u16, y as u16)
    }

    /// What is drawn in a candidate's slot.
    pub fn slot(&self, candidate: Candidate) -> buffer::Cell {
        self.frame()[self.layout().slot(candidate.cell, candidate.digit)].clone()
    }

    /// What is drawn where a cell's sign goes, which also has the cell's own background.
    pub fn corner(&self, cell: &str) -> buffer::Cell {
        self.frame()[self.layout().corner(cell.parse().unwrap())].clone()
    }

    pub fn value(&self, cell: &str) -> Option<u8> {
        self.game().position().value(cell.parse().unwrap()).map(u8::from)
    }

    pub fn notes(&self, cell: &str) -> String {
        self.game().position().notes(cell.parse().unwrap()).to_string()
    }
}
