//! Where things go.

use ratatui::layout::{Constraint, Position, Rect, Size};

use crate::engine::grid::{Cell, Digit};
use crate::program::tui::theme::Theme;

pub const SMALLEST: Size = Size::new(80, 24);
/// The least size in which notes are square and well apart.
pub const ROOMY: Size = Size::new(100, 30);
/// Longer lines of prose are hard to read.
const WIDEST_PANE: u16 = 56;
const AMPLE_PANE: u16 = 43;
/// Around an image: the gap before the pane, and a margin on either side.
const IMAGE_GAP: u16 = 2;
const IMAGE_MARGINS: u16 = 2;

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

/// All but the title bar and the line of keys. A terminal that is too small is laid out as the smallest.
pub fn body(size: Size) -> Rect {
    Rect::new(0, 1, size.width.max(SMALLEST.width), size.height.max(SMALLEST.height) - 2)
}

/// The area without its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// The area cut in two, with `rows` in the lower part.
pub fn split_bottom(area: Rect, rows: u16) -> (Rect, Rect) {
    let height = area.height.saturating_sub(rows);
    (Rect { height, ..area }, below(area, height))
}

pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}

/// Which of the grid's level lines get a row of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// Only the top one. Those between boxes are underlines.
    Top,
    Boxes,
    Cells,
}

impl Ruling {
    /// For the rows of cells from 0, and for 9 as the row after the last.
    pub const fn has_line_before(self, row: usize) -> bool {
        match self {
            Self::Top => row == 0,
            Self::Boxes => row.is_multiple_of(3),
            Self::Cells => true,
        }
    }

    /// How many lines there are above the row's cells.
    fn lines_before(self, row: usize) -> u16 {
        (0..=row).filter(|&row| self.has_line_before(row)).count() as u16
    }

    /// The room for labels, left of the frame and above it.
    const fn labels(self) -> Size {
        if matches!(self, Self::Cells) { Size::new(3, 1) } else { Size::new(1, 0) }
    }
}

/// A cell with candidates 1 to 5 above 6 to 9. In every larger one they form a square.
const COMPACT: Size = Size::new(5, 2);

/// One of the sizes that the text grid comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Scale {
    cell: Size,
    ruling: Ruling,
    is_chequered: bool,
}

impl Scale {
    const SMALLEST: (Size, Ruling) = (COMPACT, Ruling::Boxes);
    /// The largest first.
    const LARGER: [(Size, Ruling); 7] = [
        (Size::new(11, 5), Ruling::Cells),
        (Size::new(9, 4), Ruling::Cells),
        (Size::new(7, 3), Ruling::Cells),
        (Size::new(7, 3), Ruling::Boxes),
        (Size::new(7, 3), Ruling::Top),
        (Size::new(5, 3), Ruling::Boxes),
        (Size::new(5, 3), Ruling::Top),
    ];

    /// From the frame's left edge to a column of cells, or for 9 to just past the frame.
    const fn left_of(self, column: u16) -> u16 {
        1 + column * self.cell.width + if self.is_chequered { column / 3 } else { column }
    }

    fn frame(self) -> Size {
        Size::new(self.left_of(9), 9 * self.cell.height + self.ruling.lines_before(9))
    }

    /// The frame with its labels.
    fn whole(self) -> Size {
        let (frame, labels) = (self.frame(), self.ruling.labels());
        Size::new(frame.width + labels.width, frame.height + labels.height)
    }
}

/// The grid, as large as fits, with a pane beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardLayout {
    scale: Scale,
    /// The grid's outer lines and all within them.
    pub frame: Rect,
    /// The frame with its labels and the spare rows above and below: what an image of the board may fill.
    pub room: Rect,
    pub pane: Rect,
    /// An image fills the room, so no cell has a place among the characters.
    pub is_image: bool,
}

impl BoardLayout {
    /// For a board in text, chequered unless there is room for every line. Screens ask `Look::board`.
    pub fn of(area: Rect) -> Self {
        Self::of_text(area, true)
    }

    /// The same for a theme that cannot chequer, where a line parts all columns.
    pub fn lined(area: Rect) -> Self {
        Self::of_text(area, false)
    }

    fn of_text(area: Rect, can_chequer: bool) -> Self {
        let scale = |(cell, ruling)| Scale { cell, ruling, is_chequered: can_chequer && ruling != Ruling::Cells };
        let smallest = scale(Scale::SMALLEST);
        // A larger grid is no gain if it squeezes the proof.
        let narrowest_pane = SMALLEST.width - smallest.whole().width - 1;
        let has_room = |scale: &Scale| {
            let least_pane = if scale.cell.height > 3 { AMPLE_PANE } else { narrowest_pane };
            scale.whole().width + least_pane < area.width && scale.whole().height <= area.height
        };
        let scale = Scale::LARGER.into_iter().map(scale).find(has_room).unwrap_or(smallest);
        let (whole, labels) = (scale.whole(), scale.ruling.labels());
        let spare = area.width.saturating_sub(whole.width + narrowest_pane);
        let (gap, margins) = ((1 + spare / 6).min(3), (spare / 4).min(2));
        let pane_width = area.width.saturating_sub(whole.width + gap + margins).min(WIDEST_PANE);
        let both = centered(area, whole.width + gap + pane_width, whole.height);
        let frame = Rect::from((Position::new(both.x + labels.width, both.y + labels.height), scale.frame()));
        // Characters are about twice as high as wide, so a square needs no more rows than this.
        let rows = (whole.width * 5 / 9).max(whole.height);
        let room = Rect { x: both.x, width: whole.width, ..centered(area, whole.width, rows) };
        let pane = Rect::new(frame.right() + gap, frame.y, pane_width, frame.height);
        Self { scale, frame, room, pane, is_image: false }
    }

    /// For a square image on characters of so many pixels. The pane gets at least a third of the width.
    pub fn of_image(area: Rect, character: Size) -> Self {
        let [across, down] = [character.width, character.height].map(u32::from);
        let shared = area.width.saturating_sub(IMAGE_GAP + IMAGE_MARGINS);
        let widest = shared - (shared / 3).min(WIDEST_PANE);
        let columns = (u32::from(area.height) * down).div_ceil(across).min(widest.into());
        let rows = (columns * across).div_ceil(down).min(area.height.into());
        let (columns, rows) = (columns as u16, rows as u16);
        let pane_width = (shared - columns).min(WIDEST_PANE);
        let both = centered(area, columns + IMAGE_GAP + pane_width, rows.max(body(SMALLEST).height));
        let room = centered(Rect { width: columns, ..both }, columns, rows);
        // Where it can be spared, a line is left for the pane to start level with the grid and not with its labels.
        let pane = Rect { x: room.right() + IMAGE_GAP, width: pane_width, ..both };
        let pane = below(pane, u16::from(both.height > body(SMALLEST).height));
        Self { frame: room, room, pane, is_image: true, ..Self::of(area) }
    }

    pub const fn ruling(&self) -> Ruling {
        self.scale.ruling
    }

    /// The cells of a box touch, and only their backgrounds part them.
    pub const fn is_chequered(&self) -> bool {
        self.scale.is_chequered
    }

    pub fn is_compact(&self) -> bool {
        self.scale.cell == COMPACT
    }

    pub fn has_big_digits(&self, theme: &Theme) -> bool {
        theme.big_digits && !self.is_compact()
    }

    /// Whether notes are told from filled digits by being the smaller characters.
    pub fn has_small_notes(&self, theme: &Theme) -> bool {
        theme.small_digits && !self.has_big_digits(theme)
    }

    pub fn is_shaded(&self, cell: Cell) -> bool {
        self.is_chequered() && cell.index().is_multiple_of(2)
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let (row, column, size) = (cell.index() / 9, cell.index() as u16 % 9, self.scale.cell);
        let y = self.frame.y + self.ruling().lines_before(row) + row as u16 * size.height;
        Rect::new(self.frame.x + self.scale.left_of(column), y, size.width, size.height)
    }

    /// For the columns of cells from 0, and for 9 as the column after the last.
    pub const fn has_line_left_of(&self, column: usize) -> bool {
        !self.is_chequered() || column.is_multiple_of(3)
    }

    /// The columns from one candidate to the next.
    pub const fn note_pitch(&self) -> u16 {
        match self.scale.cell.width {
            ..7 => 1,
            7..11 => 2,
            11.. => 3,
        }
    }

    /// Whether a candidate has a free column on either side.
    pub const fn has_spaced_notes(&self) -> bool {
        self.note_pitch() > 1
    }

    /// The fixed place of a candidate.
    pub fn slot(&self, cell: Cell, digit: Digit) -> Position {
        let (area, index) = (self.cell(cell), digit.index() as u16);
        if self.is_compact() {
            return Position::new(area.x + index % 5, area.y + index / 5);
        }
        let (middle, across, down) = (self.middle(cell), self.note_pitch(), (area.height - 1) / 2);
        Position::new(middle.x - across + index % 3 * across, middle.y - down + index / 3 * down)
    }

    /// Where a given or an entry stands.
    pub fn middle(&self, cell: Cell) -> Position {
        let area = self.cell(cell);
        Position::new(area.x + area.width / 2, area.y + (area.height - 1) / 2)
    }

    /// Where the sign of a cell's role stands. No candidate has this place.
    pub fn corner(&self, cell: Cell) -> Position {
        let area = self.cell(cell);
        Position::new(area.right() - 1, area.bottom() - 1)
    }
}
