//! The grid on a screen, and moving about on it.

use super::{BoardLayout, Canvas, rules, signs, square, wires};
use crate::engine::grid::Cell;
use crate::program::settings::Action;
pub use crate::teaching::picture::Grid;

impl Grid {
    /// Draws the grid, or leaves it to be shown as an image.
    pub fn draw(&self, canvas: &mut Canvas, layout: &BoardLayout) {
        if !layout.is_image {
            self.draw_text(canvas, layout);
        }
        canvas.set_stage(self, layout);
    }

    /// Also makes the cells mouse targets.
    fn draw_text(&self, canvas: &mut Canvas, layout: &BoardLayout) {
        rules::lines(canvas, layout);
        Cell::all().for_each(|cell| square::background(self, canvas, layout, cell));
        rules::outlines(self, canvas, layout);
        rules::labels(canvas, layout, self.cursor);
        if let Some(cursor) = self.cursor {
            rules::cursor(self, canvas, layout, cursor);
        }
        let notes = self.shown_notes();
        Cell::all().for_each(|cell| square::content(self, &notes, canvas, layout, cell));
        Cell::all().for_each(|cell| signs::draw(self, canvas, layout, cell));
        wires::draw(self, canvas, layout);
        rules::underlines(canvas, layout);
    }

    /// Where a key that moves the cursor by cells or boxes takes it. The grid wraps around.
    pub fn step(cell: Cell, action: Action) -> Option<Cell> {
        let (down, right) = match action {
            Action::Up | Action::SelectUp => (8, 0),
            Action::Down | Action::SelectDown => (1, 0),
            Action::Left | Action::SelectLeft => (0, 8),
            Action::Right | Action::SelectRight => (0, 1),
            Action::BoxUp => (6, 0),
            Action::BoxDown => (3, 0),
            Action::BoxLeft => (0, 6),
            Action::BoxRight => (0, 3),
            Action::NextBox => (if cell.index() % 9 >= 6 { 3 } else { 0 }, 3),
            Action::PreviousBox => (if cell.index() % 9 < 3 { 6 } else { 0 }, 6),
            _ => return None,
        };
        Some(Cell::at((cell.index() / 9 + down) % 9 * 9 + (cell.index() + right) % 9))
    }
}
