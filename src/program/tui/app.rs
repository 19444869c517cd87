//! The stack of screens. `update` changes it without I/O, and `draw` only reads it.

use std::collections::VecDeque;
use std::mem;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::bars;
use super::input::{Gesture, Input, Target, Trigger};
use super::screen::{Context, Cover, Effect, Navigation, Screen, Table};
use super::screens::{self, Play};
use super::view::{BoardStage, Canvas, SPINNER_STEP, ascii, layout};
use crate::engine::grid::Cell;
use crate::program::settings::{Action, Key, Switch};
use crate::program::store::GameId;
use crate::teaching::game::Game;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

pub enum Event {
    Key(Key),
    Mouse(Gesture, Position),
    /// The mouse on the image of a board, and what that shows there.
    MouseOnImage(Gesture, Target),
    Wheel {
        down: bool,
    },
    Paste(String),
    Resize(Size),
    /// Time has passed, or a task has ended.
    Wake,
    /// An effect failed.
    Failed(String),
    /// A task panicked, so its result will never come.
    Crashed(String),
}

pub struct App {
    pub cx: Context,
    /// Never empty.
    screens: Vec<Box<dyn Screen>>,
    size: Size,
    /// The time of the last event.
    now: Option<Instant>,
    /// The cell of the last click, and its time as `Look::uptime`.
    clicked: Option<(Cell, Duration)>,
    save_trouble: Option<String>,
}

impl App {
    pub fn new(cx: Context, first: impl Screen + 'static) -> Self {
        Self {
            cx,
            screens: vec![Box::new(first)],
            size: layout::SMALLEST,
            now: None,
            clicked: None,
            save_trouble: None,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        self.screens[0].game()
    }

    /// Puts a game on the board, in place of every screen.
    pub fn play(&mut self, id: GameId, game: Game) {
        self.cx.playing = Some(id);
        self.screens = vec![Box::new(Play::new(game))];
    }

    /// `trouble` says why the game or the progress is not being saved. Returns whether that is news.
    pub fn report_saving(&mut self, trouble: Option<String>) -> bool {
        let is_news = self.save_trouble != trouble;
        if is_news && trouble.is_none() {
            self.cx.say("Saving works again.");
        }
        self.save_trouble = trouble;
        is_news
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1]
    }

    /// The topmost screen that is not a dialog, and the dialogs over it.
    fn visible(&self) -> &[Box<dyn Screen>] {
        &self.screens[self.screens.iter().rposition(|screen| screen.cover() != Cover::Dialog).unwrap_or(0)..]
    }

    /// Tells the time. Call it before each `update`.
    pub fn tick(&mut self, now: Instant, wall_time: Timestamp) {
        self.cx.look.uptime += now.saturating_duration_since(self.now.replace(now).unwrap_or(now));
        self.cx.wall_time = wall_time;
        if let Some(game) = self.screens[0].game_mut() {
            game.tick(now);
        }
    }

    /// Stops the clock until the next event, for the time that the program is suspended.
    pub fn stop_clock(&mut self) {
        if let Some(game) = self.screens[0].game_mut() {
            game.set_paused(true);
        }
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        if matches!(event, Event::Key(_) | Event::Mouse(..) | Event::MouseOnImage(..) | Event::Paste(_)) {
            self.cx.notice = None;
        }
        self.cx.poll_progress();
        match event {
            Event::Key(key) => self.press(key),
            Event::Mouse(gesture, position) => self.point(gesture, position),
            Event::MouseOnImage(gesture, target) => self.point_at(gesture, target),
            Event::Wheel { down } => {
                if !self.offer(&Input::Wheel { down }) {
                    self.cx.send(if down { Action::Down } else { Action::Up });
                }
            }
            Event::Paste(text) => self.cx.send(Input::Paste(text)),
            Event::Resize(size) => (self.size, self.cx.area) = (size, layout::body(size)),
            Event::Wake => {}
            Event::Failed(message) => self.cx.warn(message),
            Event::Crashed(message) => {
                if self.top().is_working() {
                    self.cx.send(Action::Back);
                }
                self.cx.warn(format!("A search failed, which is a fault in this program: {message}"));
            }
        }
        self.settle();
        mem::take(&mut self.cx.effects)
    }

    /// All that can be done on a screen: its own commands, then those that work anywhere.
    pub fn commands_of(&self, screen: &dyn Screen) -> Table<dyn Screen> {
        let table = screen.table(&self.cx);
        let is_modal = table.is_sealed() || screen.cover() == Cover::Dialog;
        self.with_common(table, is_modal)
    }

    fn with_common(&self, table: Table<dyn Screen>, is_modal: bool) -> Table<dyn Screen> {
        table.followed_by(screens::anywhere(&self.cx, self.screens.len() > 1, is_modal))
    }

    fn run(&mut self, table: Table<dyn Screen>, trigger: Trigger) {
        if let Some(top) = self.screens.last_mut() {
            table.run(trigger, &mut **top, &mut self.cx);
        }
    }

    fn press(&mut self, key: Key) {
        self.clicked = None;
        if self.top().takes_letters() && self.offer(&Input::Key(key)) {
            return;
        }
        let table = self.commands_of(self.top());
        if let Some(trigger) = table.trigger_of(key, &self.cx.settings.keymap) {
            self.run(table, trigger);
        }
    }

    /// Draws a frame that nobody sees to learn what is at the position, so that the two cannot disagree.
    fn point(&mut self, gesture: Gesture, position: Position) {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        let mut canvas = Canvas::new(&mut buffer, &self.cx.theme, Some(position));
        self.paint(&mut canvas);
        match canvas.hit() {
            Some(target) => self.point_at(gesture, target),
            None if gesture == Gesture::Click && self.top().cover() == Cover::Dialog => self.cx.send(Action::Back),
            None => {}
        }
    }

    fn point_at(&mut self, gesture: Gesture, target: Target) {
        let (earlier, now) = (self.clicked.take(), self.cx.uptime);
        if let (Gesture::Click, Target::Cell(cell, _)) = (gesture, target) {
            let is_second = earlier.is_some_and(|(first, at)| first == cell && now <= at + DOUBLE_CLICK);
            if is_second && self.offer(&Input::Mouse(Gesture::DoubleClick, target)) {
                return;
            }
            self.clicked = Some((cell, now));
        }
        let trigger = match (gesture, target) {
            (Gesture::Click, Target::Action(action)) => action.into(),
            (Gesture::Click, Target::Item(letter)) => letter.into(),
            _ if self.offer(&Input::Mouse(gesture, target)) => return,
            (Gesture::Click, Target::Digit(digit)) => Action::of_digit(digit).into(),
            _ => return,
        };
        self.run(self.commands_of(self.top()), trigger);
    }

    fn offer(&mut self, input: &Input) -> bool {
        self.screens.last_mut().is_some_and(|top| top.handle(&mut self.cx, input))
    }

    /// Carries out what the screens have asked for, until they ask no more.
    fn settle(&mut self) {
        let mut waiting = VecDeque::new();
        loop {
            if waiting.is_empty()
                && self.cx.navigation.is_empty()
                && let Some(top) = self.screens.last_mut()
            {
                top.poll(&mut self.cx);
            }
            self.cx.navigation.drain(..).rev().for_each(|next| waiting.push_front(next));
            match waiting.pop_front() {
                Some(Navigation::Open(screen)) => self.screens.push(screen),
                Some(Navigation::Visit(screen)) => self.visit(screen),
                Some(Navigation::Overview(make)) => self.visit(make(&self.cx, self.commands_of(self.top()).listed())),
                Some(Navigation::Go(place)) => screens::go(&mut self.cx, place),
                Some(Navigation::SavePicture) => self.save_picture(),
                Some(Navigation::Close) => self.screens.truncate((self.screens.len() - 1).max(1)),
                Some(Navigation::CloseAll) => self.screens.truncate(1),
                Some(Navigation::Send(input)) => self.deliver(&input),
                None => break,
            }
        }
        let is_hidden = self.visible()[0].cover() == Cover::Page;
        if let Some(game) = self.screens[0].game_mut() {
            if game.is_paused() != is_hidden {
                game.set_paused(is_hidden);
            }
            // Starts the clock of a game that has just been opened or uncovered.
            self.now.inspect(|&now| game.tick(now));
        }
    }

    fn deliver(&mut self, input: &Input) {
        match input {
            Input::Order(_) => _ = self.screens[0].handle(&mut self.cx, input),
            // A dialog may ask for what it does not offer as a key.
            &Input::Command(trigger) => self.run(self.with_common(self.top().table(&self.cx), false), trigger),
            _ if self.offer(input) => {}
            Input::Paste(text) => screens::import::paste(&mut self.cx, text),
            _ => {}
        }
    }

    fn visit(&mut self, screen: Box<dyn Screen>) {
        match self.screens.iter().position(|open| open.id() == screen.id()) {
            Some(0) => self.screens.truncate(1),
            found => {
                self.screens.truncate(found.unwrap_or(usize::MAX));
                self.screens.push(screen);
            }
        }
    }

    /// How long the picture stays right if nothing happens.
    pub fn next_change(&self) -> Option<Duration> {
        if self.top().is_working() {
            return Some(SPINNER_STEP);
        }
        let running = self.game().filter(|game| !game.is_paused() && !game.is_finished())?;
        let to_next_second = Duration::from_millis(1001 - u64::from(running.elapsed().subsec_millis()));
        self.cx.settings.is_on(Switch::Clock).then_some(to_next_second)
    }

    /// Returns the board in the frame, if there is one.
    pub fn draw(&self, buffer: &mut Buffer) -> Option<BoardStage> {
        let mut canvas = Canvas::new(buffer, &self.cx.theme, None);
        self.paint(&mut canvas);
        let stage = canvas.into_stage();
        if self.cx.theme.ascii {
            ascii::convert(buffer);
        }
        stage
    }

    fn save_picture(&mut self) {
        match self.draw(&mut Buffer::empty(self.size.into())) {
            Some(stage) => self.cx.request(Effect::SavePicture(stage.picture(&self.cx.theme))),
            None => self.cx.say("There is no board here to save a picture of."),
        }
    }

    fn paint(&self, canvas: &mut Canvas) {
        canvas.clear();
        if !layout::fits(self.size) {
            return bars::too_small(canvas, &self.cx, self.size);
        }
        let (page, dialogs) = (&*self.visible()[0], self.visible()[1..].iter().filter(|it| it.is_shown(&self.cx)));
        // A board still reads behind a dialog. Of a page, only scraps would show.
        if page.cover() == Cover::Board || dialogs.clone().next().is_none() {
            page.draw(&self.cx, canvas, self.cx.area);
        }
        for dialog in dialogs.clone() {
            canvas.fade(self.cx.area);
            dialog.draw(&self.cx, canvas, self.cx.area);
        }
        let clock = self.game().filter(|_| page.cover() == Cover::Board).map(Game::elapsed);
        bars::title(canvas, &self.cx, page, clock);
        bars::messages(canvas, &self.cx, self.save_trouble.as_deref());
        let top = dialogs.clone().next_back().map_or(page, |top| &**top);
        bars::keys(canvas, &self.cx, &self.commands_of(top).listed(), top.takes_text());
    }
}
