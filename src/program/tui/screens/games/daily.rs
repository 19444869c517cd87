//! The calendar of daily puzzles, beside the player's times.

use jiff::civil::Date;
use jiff::{Span, ToSpan};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{begin, parts};
use crate::engine::technique::Level;
use crate::program::history::{self, LEGEND, WEEKDAYS};
use crate::program::settings::{Action, Slot};
use crate::program::tui::input::{Gesture, Input, Target};
use crate::program::tui::screen::{Context, Table};
use crate::program::tui::view::{Canvas, layout};
use crate::teaching::habit::{self, History};

const DAY_WIDTH: u16 = 4;
const MONTH_WIDTH: u16 = 7 * DAY_WIDTH;
const TIMES_WIDTH: u16 = 41;
const GAP: u16 = 5;
/// Mouse targets: the days of the month have their own numbers, and the levels follow.
const FIRST_LEVEL_ROW: usize = 32;

pub struct Calendar {
    /// `None` is today, whichever day that has become.
    earlier_day: Option<Date>,
    level: Level,
}

fn today(cx: &Context) -> Date {
    history::local_date(cx.wall_time)
}

impl Calendar {
    pub fn at(level: Level) -> Self {
        Self { earlier_day: None, level }
    }

    fn day(&self, cx: &Context) -> Date {
        self.earlier_day.unwrap_or(Date::MAX).min(today(cx))
    }

    fn go(&mut self, cx: &Context, span: Span) {
        self.earlier_day = Some(self.day(cx).saturating_add(span)).filter(|&day| day < today(cx));
    }

    pub fn commands(&self, cx: &Context) -> Table<Self> {
        let (mut table, level, day) = (Table::<Self>::default(), self.level, self.day(cx));
        let play = move |_: &mut Self, cx: &mut Context| {
            begin::remember_level(cx, level);
            begin::daily(cx, level, day);
        };
        table.on(Action::Confirm, play).footer("play");
        let [harder, easier] = parts::neighbors(Level::ALL, level);
        table.on(Action::Down, move |this, _| this.level = harder).footer("level");
        table.on(Action::Up, move |this, _| this.level = easier);
        table.on(Action::Left, |this, cx| this.go(cx, (-1).day())).footer("earlier day");
        table.on(Action::PageUp, |this, cx| this.go(cx, (-1).month())).named("Earlier month");
        table.on(Action::Right, |this, cx| this.go(cx, 1.day())).when(day < today(cx)).named("Later day");
        table.on(Action::PageDown, |this, cx| this.go(cx, 1.month())).when(day < today(cx)).named("Later month");
        table
    }

    /// A first click chooses, and a second plays.
    pub fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        let before = (self.day(cx), self.level);
        match *input {
            Input::Wheel { down } => self.go(cx, if down { 1 } else { -1 }.month()),
            Input::Mouse(Gesture::Click, Target::Row(row)) => {
                match row.checked_sub(FIRST_LEVEL_ROW) {
                    Some(index) => self.level = Level::ALL[index],
                    None => self.go(cx, (row as i64 - i64::from(before.0.day())).days()),
                }
                if before == (self.day(cx), self.level) {
                    cx.send(Action::Confirm);
                }
            }
            _ => return false,
        }
        true
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect, past: &History) {
        let area = layout::centered(Rect { height: 17, ..area }, MONTH_WIDTH + GAP + TIMES_WIDTH, 15);
        let (top, foot) = layout::split_bottom(area, 5);
        self.draw_month(cx, canvas, Rect { width: MONTH_WIDTH, ..top }, past);
        self.draw_levels(cx, canvas, Rect { x: top.x + MONTH_WIDTH + GAP, width: TIMES_WIDTH, ..top }, past);
        let muted = |text| Line::styled(text, cx.theme.ink(Slot::Muted));
        let streak = Line::styled(history::streak(past.streak(today(cx))), cx.theme.strong(Slot::Text));
        let counted = muted("Times count every game of a level that you solved unaided.");
        canvas.lines(foot, [streak, Line::default(), muted(LEGEND), counted].map(Line::centered));
    }

    fn draw_month(&self, cx: &Context, canvas: &mut Canvas, area: Rect, past: &History) {
        let (theme, chosen, today) = (canvas.theme, self.day(cx), today(cx));
        let name = Line::styled(chosen.strftime("%B %Y").to_string(), theme.strong(Slot::Accent));
        let weekdays = Line::styled(WEEKDAYS.map(|name| format!(" {name} ")).concat(), theme.ink(Slot::Muted));
        let weeks = canvas.lines(area, [name.centered(), Line::default(), weekdays]);
        let later = (chosen.last_of_month() < today).then_some((area.right() - DAY_WIDTH, "  > ", Action::PageDown));
        for (x, arrow, action) in [(area.x, " <  ", Action::PageUp)].into_iter().chain(later) {
            let button = Rect { x, width: DAY_WIDTH, height: 1, ..area };
            canvas.line(button, Line::styled(arrow, theme.strong(Slot::Accent)));
            canvas.target(button, Target::Action(action));
        }
        for (row, week) in weeks.rows().zip(habit::month(chosen)) {
            for (column, day) in (0..).zip(week).filter_map(|(column, day)| Some((column, day?))) {
                let (place, state) =
                    (Rect { x: row.x + column * DAY_WIDTH, width: DAY_WIDTH, ..row }, past.day(day, None));
                let style = match state {
                    _ if day == chosen => theme.chosen(),
                    _ if day > today => theme.ink(Slot::Line),
                    Some(_) => theme.strong(Slot::Success),
                    None => theme.ink(Slot::Text),
                };
                canvas.line(place, Line::styled(format!(" {:>2}{}", day.day(), history::sign(state)), style));
                if day <= today {
                    canvas.target(place, Target::Row(day.day().unsigned_abs().into()));
                }
            }
        }
    }

    fn draw_levels(&self, cx: &Context, canvas: &mut Canvas, area: Rect, past: &History) {
        let (theme, day) = (canvas.theme, self.day(cx));
        let name = day.strftime(if day == today(cx) { "  Today, %-d %B" } else { "  %A %-d %B" }).to_string();
        let heading = Line::styled(format!("  {}", history::times_heading()), theme.ink(Slot::Muted));
        let rows = canvas.lines(area, [Line::styled(name, theme.strong(Slot::Accent)), Line::default(), heading]);
        for (row, &level) in rows.rows().zip(Level::ALL) {
            let text = format!("{} {} ", history::sign(past.day(day, Some(level))), history::times_row(past, level));
            canvas.line(
                row,
                Line::styled(text, if level == self.level { theme.chosen() } else { theme.ink(Slot::Text) }),
            );
            canvas.target(row, Target::Row(FIRST_LEVEL_ROW + level as usize));
        }
    }
}
