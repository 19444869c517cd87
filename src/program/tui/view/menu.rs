//! A list with one chosen row.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Canvas;
use crate::program::settings::{Action, Slot};
use crate::program::tui::input::{Gesture, Input, Target};

const PAGE: usize = 10;

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub index: usize,
}

impl Menu {
    /// The actions that move the choice.
    pub const MOVES: [Action; 6] =
        [Action::Up, Action::Down, Action::PageUp, Action::PageDown, Action::BoxUp, Action::BoxDown];

    /// Moves the choice among `count` rows, by one of `MOVES`.
    pub fn step(&mut self, action: Action, count: usize) {
        let last = count.saturating_sub(1);
        self.index = match action {
            Action::Up => self.index.checked_sub(1).unwrap_or(last),
            Action::Down if self.index >= last => 0,
            Action::Down => self.index + 1,
            Action::PageUp => self.index.saturating_sub(PAGE),
            Action::PageDown => self.index + PAGE,
            Action::BoxUp => 0,
            Action::BoxDown => last,
            _ => self.index,
        }
        .min(last);
    }

    /// The same by the mouse. Returns whether the input was for that.
    pub fn point(&mut self, input: &Input, count: usize) -> bool {
        self.index = match *input {
            Input::Wheel { down: true } => self.index + 1,
            Input::Wheel { down: false } => self.index.saturating_sub(1),
            Input::Mouse(Gesture::Click, Target::Row(row)) => row,
            _ => return false,
        }
        .min(count.saturating_sub(1));
        true
    }

    /// Draws the page that holds the chosen row. `row` gives a label, and a detail for the right edge.
    pub fn draw<'t>(&self, canvas: &mut Canvas, area: Rect, count: usize, row: impl Fn(usize) -> (Line<'t>, String)) {
        Self::draw_rows(Some(*self), canvas, area, count, row);
    }

    /// The same for a list in which no row may be chosen yet.
    pub fn draw_rows<'t>(
        menu: Option<Self>,
        canvas: &mut Canvas,
        area: Rect,
        count: usize,
        row: impl Fn(usize) -> (Line<'t>, String),
    ) {
        let (theme, height, chosen) = (canvas.theme, usize::from(area.height).max(1), menu.unwrap_or_default().index);
        let inner = Rect { width: area.width.saturating_sub(u16::from(count > height)), ..area };
        for (index, line) in (chosen / height * height..count).zip(inner.rows()) {
            let (label, detail) = row(index);
            let detail = Span::styled(format!(" {detail} "), theme.ink(Slot::Muted));
            let room = line.width.saturating_sub(1 + detail.content.trim_end().chars().count() as u16 + 1);
            canvas.line(line, Line::from(detail).right_aligned());
            canvas.line(Rect { x: line.x + 1, width: room, ..line }, label);
            if index == chosen && menu.is_some() {
                canvas.restyle(line, theme.chosen().not_dim());
            }
            canvas.target(line, Target::Row(index));
        }
        if count > height {
            let thumb = chosen * (height - 1) / (count - 1);
            for (index, line) in area.rows().enumerate() {
                let (symbol, slot) = if index == thumb { ('█', Slot::Muted) } else { ('│', Slot::Line) };
                canvas.put(inner.right(), line.y, symbol, theme.ink(slot));
            }
        }
    }
}
