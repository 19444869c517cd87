//! The buttons by which a mouse writes on a grid.

use ratatui::layout::{Rect, Size};
use ratatui::style::Modifier;
use ratatui::text::Line;

use super::{Lens, LensQuestion};
use crate::engine::grid::Digit;
use crate::program::settings::{Action, Slot};
use crate::program::tui::input::Target;
use crate::program::tui::theme::paint_sign;
use crate::program::tui::view::{Canvas, layout};
use crate::teaching::game::{Paint, Position};

/// A button above the digits: its name, the action that it runs, and whether it is the mode in use.
pub type PadTab = (&'static str, Action, bool);

pub struct Pad<'a> {
    pub lens: &'a Lens,
    /// At most three.
    pub tabs: Vec<PadTab>,
    /// The game whose digits are counted on the buttons.
    pub counts: Option<&'a Position>,
}

impl Pad<'_> {
    pub const SMALL_BUTTON: Size = Size::new(7, 2);
    /// The height of `draw_strip`, with a free line above it.
    pub const STRIP_HEIGHT: u16 = 3;

    /// The tabs over a square of digits. Returns the area left below.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, button: Size) -> Rect {
        self.draw_tabs(canvas, area, button.width);
        let rest = layout::below(area, 2);
        for digit in Digit::all() {
            let (column, row) = (digit.index() as u16 % 3, digit.index() as u16 / 3);
            let (x, y) = (rest.x + column * (button.width + 1), rest.y + row * (button.height + 1));
            self.draw_digit(canvas, Rect::new(x, y, button.width, button.height), digit);
        }
        layout::below(rest, 3 * (button.height + 1))
    }

    /// The tabs over one line of digits, at the foot of an area whose other lines are needed for words.
    pub fn draw_strip(&self, canvas: &mut Canvas, area: Rect) {
        let (upper, row) = layout::split_bottom(area, 1);
        if row.is_empty() {
            return;
        }
        self.draw_tabs(canvas, layout::split_bottom(upper, 1).1, Self::SMALL_BUTTON.width);
        for digit in Digit::all() {
            let (offset, width) = [(0, 3), (3, 2), (5, 2)][digit.index() % 3];
            let x = row.x + digit.index() as u16 / 3 * (Self::SMALL_BUTTON.width + 1) + offset;
            self.draw_digit(canvas, Rect { x, width, ..row }, digit);
        }
    }

    fn draw_tabs(&self, canvas: &mut Canvas, area: Rect, width: u16) {
        for (index, &(name, action, is_current)) in (0..).zip(&self.tabs) {
            let tab = Rect::new(area.x + index * (width + 1), area.y, width, area.height.min(1));
            let theme = canvas.theme;
            canvas.fill(tab, if is_current { theme.chip(Slot::Accent).bold() } else { theme.surface(Slot::Panel) });
            canvas.line(tab, Line::raw(name).centered());
            if !is_current {
                canvas.target(tab, Target::Action(action));
            }
        }
    }

    /// A digit with how many of it are left; or, while a color is asked for, that color.
    fn draw_digit(&self, canvas: &mut Canvas, area: Rect, digit: Digit) {
        let (theme, left) = (canvas.theme, self.counts.map(|position| position.remaining(digit)));
        let count = left.map(|left| format!("{left} left")).unwrap_or_default();
        let (surface, caption) = match (self.lens.question, Paint::ALL.get(digit.index())) {
            (Some(LensQuestion::Color(_)), None) => return,
            (Some(LensQuestion::Color(_)), Some(&paint)) => {
                (theme.chip(paint.into()), Line::raw(paint_sign(paint).to_string()))
            }
            _ if self.lens.held == Some(digit) => (theme.chosen(), Line::raw(count)),
            _ if self.lens.filter.digits.contains(digit) => (theme.chip(Slot::Match), Line::raw(count)),
            _ if left == Some(0) => {
                (theme.ink(Slot::Muted).bg(theme.color(Slot::Background)), Line::styled("✓", theme.ink(Slot::Success)))
            }
            _ => (theme.surface(Slot::Panel), Line::styled(count, theme.ink(Slot::Muted))),
        };
        canvas.fill(area, surface);
        let face = Line::styled(digit.to_string(), Modifier::BOLD);
        canvas.lines(layout::centered(area, area.width, 2), [face.centered(), caption.centered()]);
        canvas.target(area, Target::Digit(digit));
    }
}
