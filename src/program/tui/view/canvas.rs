//! A frame being drawn. It also finds what lies under the mouse.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::{BoardLayout, BoardStage, Grid, Photo};
use crate::program::settings::Slot;
use crate::program::tui::input::Target;
use crate::program::tui::theme::Theme;

/// Whatever falls outside the terminal is left out.
pub struct Canvas<'a> {
    pub theme: &'a Theme,
    buffer: &'a mut Buffer,
    mouse: Option<Position>,
    hit: Option<Target>,
    stage: Option<BoardStage>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme, mouse: Option<Position>) -> Self {
        Self { theme, buffer, mouse, hit: None, stage: None }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Says what a click in the area means. A later target hides an earlier one.
    pub fn target(&mut self, area: Rect, target: Target) {
        if self.mouse.is_some_and(|mouse| area.contains(mouse)) {
            self.hit = Some(target);
        }
    }

    pub fn hit(&self) -> Option<Target> {
        self.hit
    }

    /// Notes the board that has just been drawn.
    pub(super) fn set_stage(&mut self, grid: &Grid, layout: &BoardLayout) {
        let (grid, layout) = (grid.clone(), *layout);
        self.stage = Some(BoardStage { grid, layout, photo: None, covers: Vec::new(), is_faded: false });
    }

    /// Fits a picture in an area beside the board that has just been drawn. It shows only if that board is an image.
    pub fn photo(&mut self, area: Rect, photo: &Photo) {
        let area = area.intersection(self.area());
        if let Some(stage) = self.stage.as_mut().filter(|stage| stage.layout.is_image && !area.is_empty()) {
            stage.photo = Some((photo.clone(), area));
        }
    }

    /// The board in the frame, if there is one.
    pub fn into_stage(self) -> Option<BoardStage> {
        self.stage
    }

    /// Notes what is drawn over the board, where an image must leave the text to show.
    fn cover(&mut self, area: Rect) {
        let Some(stage) = &mut self.stage else { return };
        for room in [Some(stage.layout.room), stage.photo.as_ref().map(|(_, room)| *room)].into_iter().flatten() {
            let area = area.intersection(room);
            if !area.is_empty() && !stage.covers.iter().any(|cover| cover.union(area) == *cover) {
                stage.covers.push(area);
            }
        }
    }

    pub fn clear(&mut self) {
        self.fill(self.area(), self.theme.surface(Slot::Background));
    }

    /// Blanks the area.
    pub fn fill(&mut self, area: Rect, style: Style) {
        self.cover(area);
        for position in area.intersection(self.area()).positions() {
            self.buffer[position].reset();
            self.buffer[position].set_style(style);
        }
    }

    /// Lays a style over what is there.
    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// One character, with no attributes but those of `style`. The background stays unless `style` has one.
    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        self.cover(Rect::new(x, y, 1, 1));
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.modifier = ratatui::style::Modifier::empty();
            cell.set_char(symbol).set_style(style);
        }
    }

    pub fn symbol(&self, x: u16, y: u16) -> &str {
        self.buffer.cell((x, y)).map_or(" ", |cell| cell.symbol())
    }

    pub fn background(&self, x: u16, y: u16) -> Color {
        self.buffer.cell((x, y)).map_or(Color::Reset, |cell| cell.bg)
    }

    /// One line in the area's first row, aligned as the line says. If it is too long, it ends in an ellipsis.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line = line.into();
        self.cover(Rect { height: area.height.min(1), ..area });
        let is_cut = line.width() > usize::from(area.width) && !area.is_empty();
        if is_cut { line.left_aligned() } else { line }.render(area, self.buffer);
        if is_cut {
            self.put(area.right() - 1, area.y, '…', self.theme.ink(Slot::Muted));
        }
    }

    /// As many lines as fit. Returns the area left below them.
    pub fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'t>>) -> Rect {
        let drawn = area.rows().zip(lines).map(|(row, line)| self.line(row, line)).count();
        super::layout::below(area, drawn as u16)
    }

    /// Pushes what has been drawn into the background, where it takes no clicks.
    pub fn fade(&mut self, area: Rect) {
        self.hit = None;
        self.stage.iter_mut().for_each(|stage| stage.is_faded = true);
        let faded = if self.theme.is_tinted() { self.theme.ink(Slot::Line) } else { self.theme.ink(Slot::Muted) };
        let faded = Style::reset().patch(faded).bg(self.theme.color(Slot::Background));
        for position in area.intersection(self.area()).positions() {
            let cell = &mut self.buffer[position];
            if matches!(cell.symbol(), "▌" | "▐") {
                cell.set_char(' ');
            }
            cell.set_style(faded);
        }
    }

    /// A titled box in the middle of `area`. Returns its inside, which has this size if there is room.
    pub fn dialog(&mut self, area: Rect, title: &str, width: u16, height: u16) -> Rect {
        let frame = area.centered(Constraint::Length(width + 4), Constraint::Length(height.saturating_add(2)));
        self.fill(frame, self.theme.surface(Slot::Panel));
        self.target(frame, Target::Inert);
        let title = if title.is_empty() { String::new() } else { format!(" {title} ") };
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.ink(Slot::BoxLine))
            .title(Line::styled(title, self.theme.strong(Slot::Accent)).centered())
            .render(frame, self.buffer);
        frame.inner(Margin::new(2, 1))
    }
}
