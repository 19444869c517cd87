//! The title bar with its messages, and the line of keys.

use std::time::Duration;

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::input::{Target, Trigger};
use super::screen::{CommandInfo, Context, Screen};
use super::view::{Canvas, Prose, layout, prose};
use crate::program::settings::{Action, Slot, Switch};
use crate::teaching::game::clock_face;

const KEY_GAP: u16 = 2;

pub fn title(canvas: &mut Canvas, cx: &Context, screen: &dyn Screen, clock: Option<Duration>) {
    let (theme, bar) = (canvas.theme, Rect { height: 1, ..canvas.area() });
    canvas.fill(bar, theme.surface(Slot::Panel));
    let badge = screen.badge().map(|badge| Span::styled(format!(" {badge} "), theme.chip(Slot::Accent).bold()));
    let clock = clock.filter(|_| cx.settings.is_on(Switch::Clock)).map(|time| format!("  {}", clock_face(time)));
    let right: Line = badge.into_iter().chain(clock.map(Span::raw)).chain([Span::raw(" ")]).collect();
    let left = Rect { width: bar.width.saturating_sub(right.width() as u16 + 1), ..bar };
    let name = Span::styled(" sudoku-tutor  ", theme.strong(Slot::Accent));
    canvas.line(left, vec![name, Span::raw(screen.title())]);
    canvas.line(bar, right.right_aligned());
    canvas.target(Rect { width: 14, ..bar }, Target::Action(Action::Home));
    canvas.target(Rect { x: left.right(), width: bar.width - left.width, ..bar }, Target::Action(Action::Pause));
}

/// Messages cover the title bar, and grow downward if they are long.
pub fn messages(canvas: &mut Canvas, cx: &Context, save_trouble: Option<&str>) {
    let notice = cx.notice.as_ref().map(|notice| (notice.text.as_str(), notice.is_warning));
    let mut rest = Rect { height: 8, ..canvas.area() };
    for (text, is_warning) in save_trouble.map(|text| (text, true)).into_iter().chain(notice) {
        let lines = prose::wrap([Span::raw(text)], usize::from(rest.width - 2));
        let bar = Rect { height: rest.height.min(lines.len() as u16), ..rest };
        canvas.fill(bar, canvas.theme.chip(if is_warning { Slot::Warning } else { Slot::Accent }));
        canvas.lines(bar.inner(Margin::new(1, 0)), lines);
        rest = layout::below(rest, bar.height);
    }
}

/// The footer: as many of the commands as fit, each a button. The way out and the menu are always at the right.
pub fn keys(canvas: &mut Canvas, cx: &Context, commands: &[CommandInfo], takes_text: bool) {
    let (theme, (_, bar)) = (canvas.theme, layout::split_bottom(canvas.area(), 1));
    canvas.fill(bar, theme.surface(Slot::Panel));
    let button = |command: &CommandInfo| {
        let does = command.footer.as_ref().filter(|_| command.refusal.is_none())?;
        let key = command.key_to_name(commands, &cx.settings.keymap, takes_text)?;
        let (key, target) = match command.trigger {
            _ if command.stands_for_digits => (format!("{key}-{}", cx.key(Action::Digit9)), Target::Inert),
            Trigger::Action(action) => (key, Target::Action(action)),
            Trigger::Item(letter) => (key, Target::Item(letter)),
            Trigger::Note(_) => return None,
        };
        let key = Span::styled(key, theme.strong(Slot::Accent));
        Some((target, Line::from(vec![key, Span::styled(format!(" {does}"), theme.ink(Slot::Muted))])))
    };
    let mut place = |x: u16, target, line: Line| {
        let area = Rect { x, width: line.width() as u16, ..bar };
        canvas.line(area, line);
        canvas.target(area, target);
    };
    let (mut x, mut end) = (1, bar.width + 1);
    let (pinned, others): (Vec<_>, Vec<_>) = commands
        .iter()
        .filter_map(button)
        .partition(|(target, _)| matches!(target, Target::Action(Action::Back | Action::Menu)));
    for (target, line) in pinned.into_iter().rev() {
        end = end.saturating_sub(line.width() as u16 + KEY_GAP);
        place(end, target, line);
    }
    for (target, line) in others {
        let next = x + line.width() as u16 + KEY_GAP;
        if next <= end {
            place(std::mem::replace(&mut x, next), target, line);
        }
    }
}

pub fn too_small(canvas: &mut Canvas, cx: &Context, Size { width, height }: Size) {
    let mut text = Prose::new(cx, canvas.area());
    text.heading(&format!("Needs {}×{}", layout::SMALLEST.width, layout::SMALLEST.height));
    text.muted(&format!("This terminal is {width}×{height}.")).key(Action::Quit, "saves and quits");
    let area = layout::centered(canvas.area(), width, text.lines.len() as u16);
    canvas.lines(area, text.lines.into_iter().map(Line::centered));
}
