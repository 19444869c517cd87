//! The board: a game, the player's tools and the tutor's hints.

mod ahead;
mod asking;
mod basics;
mod finish;
mod goal;
mod hinting;
mod no_step;
mod orders;
mod pane;
mod staged;
mod tools;

use std::mem;

use ratatui::layout::{Rect, Size};

use super::lens::Pad;
use super::{chain, import, post};
use crate::engine::explain::words::capital;
use crate::engine::grid::Candidate;
use crate::engine::rating::{self, Rating};
use crate::engine::search::Solutions;
use crate::program::settings::{Action, Change, Switch};
use crate::program::tui::input::{Gesture, Input, Target};
use crate::program::tui::screen::{Context, Cover, Screen, Table};
use crate::program::tui::task::Task;
use crate::program::tui::view::{Canvas, layout};
use crate::teaching::course::progress::Event;
use crate::teaching::game::Game;
use hinting::Hinting;
use tools::{Mode, Tools};

const COSTS_THE_GOAL: &str = "Then this puzzle will not count toward your goal. Ask again if you want it.";

pub struct Play {
    game: Game,
    tools: Tools,
    hinting: Hinting,
    /// "Why?" is waiting to be told which candidate.
    wants_candidate: bool,
    /// The player has been told that this would cost a goal's puzzle its credit.
    warned_of: Option<Action>,
    /// So the pad stays in view below a hint.
    uses_mouse: bool,
    /// How many of the game's events have gone into the progress.
    events_logged: usize,
    /// The game's end has too.
    is_credited: bool,
    /// Started once, for a puzzle that came without a rating.
    rating: Option<Task<Option<Rating>>>,
}

impl Play {
    pub fn new(game: Game) -> Self {
        let (events_logged, is_credited) = (game.events().len(), game.is_finished());
        Self {
            game,
            tools: Tools::default(),
            hinting: Hinting::default(),
            wants_candidate: false,
            warned_of: None,
            uses_mouse: false,
            events_logged,
            is_credited,
            rating: None,
        }
    }

    /// The room for a hint, and for the pad below it.
    fn panes(&self, cx: &Context, area: Rect) -> (Rect, Rect) {
        layout::split_bottom(cx.board(area).pane, if self.uses_mouse { Pad::STRIP_HEIGHT } else { 0 })
    }

    /// Says once that a larger window gives a better board, when notes first make that matter.
    fn tell_of_size(&self, cx: &mut Context) {
        let position = self.game.position();
        let is_due = cx.settings.is_on(Switch::SizeTip) && cx.notice.is_none() && self.game.can_undo();
        let has_notes = || position.open().iter().any(|cell| !position.notes(cell).is_empty());
        if let Some(Size { width, height }) = cx.better_size(cx.area).filter(|_| is_due && has_notes()) {
            cx.say(format!("A larger window gives a better board: from {width}×{height}, notes form a square."));
            cx.change(Change::Switch(Switch::SizeTip, false));
        }
    }

    fn log_progress(&mut self, cx: &mut Context) {
        let events = self.game.events();
        let news = &events[mem::replace(&mut self.events_logged, events.len())..];
        news.iter().filter_map(|event| Event::of_action(&event.action)).for_each(|event| cx.record(event));
        if self.game.is_finished() && !mem::replace(&mut self.is_credited, true) {
            cx.credit(&self.game);
        }
    }

    fn rate(&mut self, cx: &mut Context) {
        let position = self.game.position();
        if self.game.label.rating.is_some() || position.solutions() != Solutions::One {
            return;
        }
        let puzzle = *position.puzzle();
        let task = self.rating.get_or_insert_with(|| cx.spawn(move |cancel| rating::rate(&puzzle, cancel).ok()));
        if let Some(Some(rated)) = task.result() {
            let label = &mut self.game.label;
            (label.rating, label.hardest) = (Some(rated.rating), Some(rated.hardest));
            label.level.get_or_insert(rated.level);
        }
    }
}

impl Screen for Play {
    /// The order is that of the footer, and of what Esc leaves first.
    fn commands(&self, cx: &Context, table: &mut Table<Self>) {
        if self.wants_candidate {
            return self.candidate_commands(table);
        }
        if self.game.is_finished() {
            self.finish_commands(cx, table);
            self.undo_commands(table);
            return self.game_commands(table);
        }
        self.writing_commands(cx, table);
        self.hint_commands(cx, table);
        self.note_commands(table);
        self.undo_commands(table);
        Self::basics_commands(table);
        self.asking_commands(table);
        self.game_commands(table);
        table.include(self.tools.lens.commands(&self.game.position().board()), |this| Some(&mut this.tools.lens));
        let is_noting = self.tools.mode != Mode::Digits;
        table.on(Action::Back, |this, _| this.tools.mode = Mode::Digits).when(is_noting).named("Back to digits");
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        self.uses_mouse |= matches!(input, Input::Mouse(..));
        match *input {
            Input::Order(ref order) => {
                orders::obey(cx, &mut self.game, &mut self.hinting, order);
                // The screen that gave the order may stay on top, and then no poll follows.
                self.log_progress(cx);
            }
            _ if self.game.is_finished() => return false,
            Input::Paste(ref text) if !import::is_importable(text) && post::paste_steps(cx, &self.game, text) => {}
            Input::Paste(ref text) if chain::is_chain(text) && !import::is_importable(text) => {
                chain::begin(cx, &self.game, &self.tools.lens, Some(text));
            }
            Input::Wheel { down } => cx.send(if down { Action::HintForward } else { Action::HintBack }),
            Input::Mouse(Gesture::Click, Target::Cell(cell, Some(digit))) if self.wants_candidate => {
                self.ask_why(cx, Candidate::new(cell, digit));
            }
            _ if self.wants_candidate => return false,
            _ => return self.point(cx, input),
        }
        true
    }

    fn poll(&mut self, cx: &mut Context) {
        self.tools.agree_on_colors(&mut self.game);
        self.hinting.poll(cx, &mut self.game);
        self.rate(cx);
        self.tell_of_size(cx);
        self.log_progress(cx);
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (board, position) = (cx.board(area), self.game.position());
        let mut grid = self.tools.grid(cx, position);
        self.hinting.decorate(&mut grid, position);
        grid.draw(canvas, &board);
        let (hint_pane, strip) = self.panes(cx, area);
        if self.game.is_finished() {
            finish::draw(cx, canvas, board.pane, &self.game);
        } else if !self.hinting.is_idle() {
            self.hinting.draw(cx, canvas, hint_pane, &self.game);
            self.tools.pad(position).draw_strip(canvas, strip);
        } else {
            pane::playing(cx, canvas, board.pane, &self.game, &self.tools);
        }
    }

    fn title(&self) -> String {
        let label = &self.game.label;
        let level = label.level.map(|level| match label.rating {
            Some(rating) => format!("{} {rating}", capital(level)),
            None => capital(level),
        });
        let several = (self.game.position().solutions() == Solutions::Many).then(|| "Several solutions".to_owned());
        level.into_iter().chain(several).chain(label.origin.clone()).collect::<Vec<_>>().join(" · ")
    }

    fn cover(&self) -> Cover {
        Cover::Board
    }

    fn is_working(&self) -> bool {
        self.hinting.is_searching()
    }

    fn badge(&self) -> Option<&'static str> {
        self.tools.mode.badge()
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn game_mut(&mut self) -> Option<&mut Game> {
        Some(&mut self.game)
    }
}
