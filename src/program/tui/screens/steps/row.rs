//! One step in a list: its result, its length, and whether it finishes the puzzle.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::engine::explain::words::capital;
use crate::engine::explain::{Role, paint};
use crate::engine::route;
use crate::program::settings::Slot;
use crate::program::tui::screen::Context;
use crate::program::tui::view::{Canvas, Prose};
use crate::teaching::game::Listed;

/// The lines that `describe` needs.
pub const FOOT: u16 = 7;
/// From this width a row has room for its technique.
const WIDE: u16 = 44;

/// A label and a detail for `Menu::draw`. `others` is how many more steps have this result.
pub fn cells(cx: &Context, row: &Listed, width: u16, others: usize) -> (Line<'static>, String) {
    let (step, is_wide) = (row.hint.step(), width >= WIDE);
    let length = route::length(step).to_string();
    // The menu takes three columns for its margins, and the sign and its scroll bar one each.
    let room = if is_wide { 16 } else { usize::from(width).saturating_sub(length.len() + 5) };
    let sign = Span::styled(if row.finish.is_some() { "✓" } else { " " }, cx.theme.strong(Slot::Success));
    let ink = cx.theme.ink(if row.is_basic() { Slot::Text } else { Slot::Accent });
    let mut label = Line::from(vec![sign, Span::styled(format!("{:room$}", cut(row.result(), room)), ink)]);
    if is_wide {
        let others = if others > 0 { format!(" +{others}") } else { String::new() };
        let room = usize::from(width).saturating_sub(room + length.len() + others.len() + 6);
        let name = format!(" {}{others}", cut(step.technique.to_string(), room));
        label.push_span(Span::styled(name, cx.theme.ink(Slot::Muted)));
    }
    (label, length)
}

/// The chosen row in full. `among` says where it stands in its list or group.
pub fn describe(cx: &Context, canvas: &mut Canvas, foot: Rect, row: &Listed, among: &str) {
    let (step, mut text) = (row.hint.step(), Prose::new(cx, foot));
    text.gap().heading(step.technique.name()).muted(among);
    if let Some(finish) = row.finish {
        text.colored(Slot::Success, &format!("✓ {}", capital(finish)));
    }
    let role = if step.placements.is_empty() { Role::Eliminate } else { Role::Place };
    text.painted(Slot::Text, &paint(role, row.result()).to_string().into()).draw(canvas, foot);
}

fn cut(text: String, room: usize) -> String {
    if text.chars().count() <= room { text } else { text.chars().take(room.saturating_sub(1)).chain(['…']).collect() }
}
