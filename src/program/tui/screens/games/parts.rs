//! What the lists of games are drawn from.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::engine::explain::words::capital;
use crate::engine::grid::{Board, Cell};
use crate::program::settings::Slot;
use crate::program::store::StoreError;
use crate::program::tui::input::Target;
use crate::program::tui::screen::Context;
use crate::program::tui::theme::Theme;
use crate::program::tui::view::{Canvas, Menu, layout};
use crate::teaching::game::clock_face;

/// That of a small grid.
const PANE_WIDTH: u16 = 21;

pub fn page(area: Rect) -> Rect {
    layout::centered(area, (area.width - 2).min(100), area.height.min(36))
}

/// The next and the previous, going round.
pub fn neighbors<T: Copy + PartialEq>(all: &[T], current: T) -> [T; 2] {
    let at = all.iter().position(|&other| other == current).unwrap_or(0);
    [1, all.len() - 1].map(|by| all[(at + by) % all.len()])
}

/// Returns the area below them.
pub fn tabs(canvas: &mut Canvas, area: Rect, names: [String; 4], chosen: usize) -> Rect {
    let (theme, mut row) = (canvas.theme, Rect { height: 1, ..layout::below(area, 1) });
    let rule = Rect { y: row.y + 1, ..row };
    canvas.line(rule, Line::styled("─".repeat(rule.width.into()), theme.ink(Slot::Line)));
    for (index, name) in names.into_iter().enumerate() {
        let style = if index == chosen { theme.strong(Slot::Accent) } else { theme.ink(Slot::Text) };
        let name = Line::styled(format!(" {name} "), style);
        row.width = name.width() as u16;
        canvas.line(row, name);
        canvas.target(Rect { height: 2, ..row }, Target::Tab(index));
        if index == chosen {
            canvas.line(Rect { y: rule.y, ..row }, Line::styled("━".repeat(row.width.into()), style));
        }
        row.x += row.width + 2;
    }
    layout::below(area, 3)
}

/// A list's area, and a pane beside it.
pub fn with_pane(area: Rect) -> (Rect, Rect) {
    let list = Rect { width: area.width - PANE_WIDTH - 3, ..area };
    (list, Rect { x: list.right() + 2, width: PANE_WIDTH, ..area })
}

/// A list in which a click on the scroll bar jumps that far.
pub fn long_list<'t>(
    canvas: &mut Canvas,
    area: Rect,
    menu: Menu,
    count: usize,
    row: impl Fn(usize) -> (Line<'t>, String),
) {
    menu.draw(canvas, area, count, row);
    let height = usize::from(area.height).max(2);
    for (step, bar) in (Rect { x: area.right() - 1, width: 1, ..area }).rows().enumerate().filter(|_| count > height) {
        let index = step * (count - 1) / (height - 1);
        // A click on the chosen row would open it.
        canvas.target(bar, if index == menu.index { Target::Inert } else { Target::Row(index) });
    }
}

/// A position's digits, one character to a cell. Returns the area below them.
pub fn small_grid(canvas: &mut Canvas, area: Rect, board: &Board) -> Rect {
    let (theme, mut lines) = (canvas.theme, Vec::new());
    for row in 0..9 {
        if row == 3 || row == 6 {
            lines.push(Line::styled("──────┼───────┼──────", theme.ink(Slot::Line)));
        }
        let spans = (0..9).flat_map(|column| {
            let cell = Cell::at(9 * row + column);
            let digit = match board.value(cell) {
                Some(digit) if board.givens().contains(cell) => {
                    Span::styled(digit.to_string(), theme.strong(Slot::Text))
                }
                Some(digit) => Span::styled(digit.to_string(), theme.ink(Slot::Accent)),
                None => Span::styled("·", theme.ink(Slot::Line)),
            };
            [Span::styled(["", " ", " ", " │ ", " ", " ", " │ ", " ", " "][column], theme.ink(Slot::Line)), digit]
        });
        lines.push(spans.collect());
    }
    canvas.lines(area, lines)
}

/// Five columns: a tick, or how much is filled.
pub fn progress(theme: &Theme, is_solved: bool, percent: usize) -> Span<'static> {
    match is_solved {
        true => Span::styled("   ✓ ", theme.strong(Slot::Success)),
        false => Span::styled(format!("{percent:>3}% "), theme.ink(Slot::Accent)),
    }
}

/// The columns at the right of a row.
pub fn level_and_time(level: &str, time: Option<Duration>) -> String {
    // A list trims its rows' ends, so a time that is missing still takes its place.
    format!("{:<8} {:>7}", capital(level), time.map_or("-".into(), clock_face))
}

pub fn tell_problems(cx: &mut Context, problems: &[StoreError]) {
    let mut told: Vec<_> = problems.iter().take(2).map(capital).collect();
    told.extend(problems.get(2).map(|_| format!("There are {} more such problems.", problems.len() - 2)));
    if !told.is_empty() {
        cx.warn(told.join("\n"));
    }
}
