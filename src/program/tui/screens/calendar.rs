//! The calendar of daily puzzles, beside the player's times.

use jiff::Span;
use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::new_game;
use crate::engine::technique::Level;
use crate::program::history::{self, LEGEND, WEEKDAYS};
use crate::program::settings::{Action, Change, Slot};
use crate::program::tui::input::{Gesture, Input, KeyHint, Target};
use crate::program::tui::screen::{Context, Screen};
use crate::program::tui::task::Task;
use crate::program::tui::view::{Canvas, layout};
use crate::teaching::habit::{self, History};

const DAY_WIDTH: u16 = 4;
const MONTH_WIDTH: u16 = 7 * DAY_WIDTH;
const TIMES_WIDTH: u16 = 41;
const GAP: u16 = 5;
/// Mouse targets: the days of the month have their own numbers, and the levels follow.
const FIRST_LEVEL_ROW: usize = 32;

pub struct Calendar {
    today: Date,
    day: Date,
    level: Level,
    history: Task<History>,
}

impl Calendar {
    pub fn new(cx: &mut Context) -> Self {
        let (today, store) = (history::local_date(cx.wall_time), cx.store.clone());
        Self { today, day: today, level: cx.settings.level, history: cx.spawn(move |_| store.history()) }
    }

    fn go(&mut self, span: Span) {
        self.day = self.day.checked_add(span).unwrap_or(self.day).min(self.today);
    }

    fn turn_level(&mut self, by: usize) {
        self.level = Level::ALL[(self.level as usize + by) % Level::ALL.len()];
    }

    fn play(&self, cx: &mut Context) {
        if cx.settings.level != self.level {
            cx.change(Change::Level(self.level));
        }
        new_game::daily(cx, self.level, self.day);
    }

    /// A first click chooses, and a second plays.
    fn click(&mut self, cx: &mut Context, row: usize) {
        let before = (self.day, self.level);
        match row.checked_sub(FIRST_LEVEL_ROW) {
            Some(index) => self.level = Level::ALL[index],
            None => self.go(Span::new().days(row as i64 - i64::from(self.day.day()))),
        }
        if before == (self.day, self.level) {
            self.play(cx);
        }
    }

    fn draw_month(&self, canvas: &mut Canvas, area: Rect, past: &History) {
        let theme = canvas.theme;
        let name = Line::styled(self.day.strftime("%B %Y").to_string(), theme.strong(Slot::Accent));
        let weekdays = Line::styled(WEEKDAYS.map(|name| format!(" {name} ")).concat(), theme.ink(Slot::Muted));
        let weeks = canvas.lines(area, [name.centered(), Line::default(), weekdays]);
        for (row, week) in weeks.rows().zip(habit::month(self.day)) {
            for (column, day) in (0..).zip(week).filter_map(|(column, day)| Some((column, day?))) {
                let (place, state) =
                    (Rect { x: row.x + column * DAY_WIDTH, width: DAY_WIDTH, ..row }, past.day(day, None));
                let style = match state {
                    _ if day == self.day => theme.chosen(),
                    _ if day > self.today => theme.ink(Slot::Line),
                    Some(_) => theme.strong(Slot::Success),
                    None => theme.ink(Slot::Text),
                };
                canvas.line(place, Line::styled(format!(" {:>2}{}", day.day(), history::sign(state)), style));
                if day <= self.today {
                    canvas.target(place, Target::Row(day.day().unsigned_abs().into()));
                }
            }
        }
    }

    fn draw_levels(&self, canvas: &mut Canvas, area: Rect, past: &History) {
        let theme = canvas.theme;
        let name = if self.day == self.today { "Today".into() } else { self.day.strftime("%A %-d %B").to_string() };
        let heading = Line::styled(format!("  {}", history::times_heading()), theme.ink(Slot::Muted));
        let rows = canvas
            .lines(area, [Line::styled(format!("  {name}"), theme.strong(Slot::Accent)), Line::default(), heading]);
        for (row, &level) in rows.rows().zip(Level::ALL) {
            let text =
                format!("{} {} ", history::sign(past.day(self.day, Some(level))), history::times_row(past, level));
            canvas.line(
                row,
                Line::styled(text, if level == self.level { theme.chosen() } else { theme.ink(Slot::Text) }),
            );
            canvas.target(row, Target::Row(FIRST_LEVEL_ROW + level as usize));
        }
    }
}

impl Screen for Calendar {
    fn update(&mut self, cx: &mut Context, input: &Input) -> bool {
        match *input {
            Input::Action(Action::Left) => self.go(Span::new().days(-1)),
            Input::Action(Action::Right) => self.go(Span::new().days(1)),
            Input::Action(Action::PageUp) | Input::Wheel { down: false } => self.go(Span::new().months(-1)),
            Input::Action(Action::PageDown) | Input::Wheel { down: true } => self.go(Span::new().months(1)),
            Input::Action(Action::Up) => self.turn_level(Level::ALL.len() - 1),
            Input::Action(Action::Down) => self.turn_level(1),
            Input::Action(Action::Confirm) => self.play(cx),
            Input::Mouse(Gesture::Click, Target::Row(row)) => self.click(cx, row),
            _ => return false,
        }
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let unread = History::default();
        let past = self.history.result().unwrap_or(&unread);
        let (top, foot) = layout::split_bottom(layout::centered(area, MONTH_WIDTH + GAP + TIMES_WIDTH, 15), 5);
        self.draw_month(canvas, Rect { width: MONTH_WIDTH, ..top }, past);
        self.draw_levels(canvas, Rect { x: top.x + MONTH_WIDTH + GAP, width: TIMES_WIDTH, ..top }, past);
        let muted = |text| Line::styled(text, cx.theme.ink(Slot::Muted));
        let streak = Line::styled(history::streak(past.streak(self.today)), cx.theme.strong(Slot::Text));
        let lines = [
            streak,
            Line::default(),
            muted(LEGEND),
            muted("Times count every game of a level that you solved unaided."),
        ];
        canvas.lines(foot, lines.map(Line::centered));
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            (Action::Confirm, "play"),
            (Action::Down, "level"),
            (Action::Left, "earlier day"),
            (Action::PageUp, "earlier month"),
            (Action::Back, "close"),
        ]
    }

    fn title(&self) -> String {
        "Daily puzzles".into()
    }
}
