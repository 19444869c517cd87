//! All of the text grid that lies between and around its cells.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::layout::Ruling;
use super::{BoardLayout, Canvas, Grid};
use crate::engine::grid::Cell;
use crate::program::settings::Slot;
use crate::teaching::picture::Tint;

/// Crossings, by row (top, between boxes, between cells, bottom) and by column likewise.
const CROSSINGS: [[char; 4]; 4] =
    [['┏', '┳', '━', '┓'], ['┣', '╋', '━', '┫'], ['┃', '┃', '┼', '┃'], ['┗', '┻', '━', '┛']];
const BETWEEN_CELLS: usize = 2;

/// The kind of the line before the row or column of this index, as an index into the table above.
fn kind(index: usize) -> usize {
    match index {
        0 => 0,
        3 | 6 => 1,
        9 => 3,
        _ => BETWEEN_CELLS,
    }
}

pub fn lines(canvas: &mut Canvas, layout: &BoardLayout) {
    let (frame, theme) = (layout.frame, canvas.theme);
    let diagonal = |index: usize| (index < 9).then(|| layout.cell(Cell::at(index * 10)));
    let x_of = |index| diagonal(index).map_or(frame.right(), Rect::left) - 1;
    let y_of = |index| diagonal(index).map_or(frame.bottom(), Rect::top) - 1;
    let ink = |is_minor| if is_minor { theme.minor_line() } else { theme.ink(Slot::BoxLine) };
    let columns = (0..=9).filter(|&column| layout.has_line_left_of(column));
    for column in columns.clone() {
        let is_minor = kind(column) == BETWEEN_CELLS;
        let minor = if theme.ascii { '┊' } else { '│' };
        frame.rows().for_each(|row| canvas.put(x_of(column), row.y, if is_minor { minor } else { '┃' }, ink(is_minor)));
    }
    for row in (0..=9).filter(|&row| layout.ruling().has_line_before(row)) {
        let (y, is_minor) = (y_of(row), kind(row) == BETWEEN_CELLS);
        frame.columns().for_each(|column| canvas.put(column.x, y, if is_minor { '─' } else { '━' }, ink(is_minor)));
        for column in columns.clone() {
            let style = ink(is_minor && kind(column) == BETWEEN_CELLS);
            canvas.put(x_of(column), y, CROSSINGS[kind(row)][kind(column)], style);
        }
    }
}

/// Stands in for the lines that there is no row to spare for. It comes last, to run through whatever is there.
pub fn underlines(canvas: &mut Canvas, layout: &BoardLayout) {
    for row in (1..=9).filter(|&row| !layout.ruling().has_line_before(row)) {
        let is_minor = kind(row) == BETWEEN_CELLS;
        if is_minor && layout.is_chequered() {
            continue;
        }
        let y = layout.cell(Cell::at((row - 1) * 9)).bottom() - 1;
        let ink = if is_minor { canvas.theme.ink(Slot::Line) } else { canvas.theme.ink(Slot::Text) };
        for x in layout.frame.left() + 1..layout.frame.right() - 1 {
            // On a candidate with a role, an underline would say which role.
            let style = match canvas.symbol(x, y) {
                " " => ink,
                _ if is_minor || !canvas.theme.is_tinted() => continue,
                _ => Style::new(),
            };
            canvas.restyle(Rect::new(x, y, 1, 1), style.underlined());
        }
    }
}

pub fn labels(canvas: &mut Canvas, layout: &BoardLayout, cursor: Option<Cell>) {
    let (theme, frame) = (canvas.theme, layout.frame);
    let style = |is_cursors| if is_cursors { theme.strong(Slot::Accent) } else { theme.ink(Slot::Muted) };
    for cell in (0..9).map(|index| Cell::at(index * 10)) {
        let (middle, number) = (layout.middle(cell), cell.row().number());
        let (across, down, top) = match layout.ruling() {
            Ruling::Cells => (format!("r{number} "), format!(" c{number}"), frame.y - 1),
            Ruling::Top | Ruling::Boxes => (number.to_string(), format!(" c{number} "), frame.y),
        };
        let (width, in_row) = (across.len() as u16, cursor.is_some_and(|cursor| cursor.row() == cell.row()));
        canvas.line(Rect::new(frame.x - width, middle.y, width, 1), Line::styled(across, style(in_row)));
        let in_column = cursor.is_some_and(|cursor| cursor.column() == cell.column());
        canvas.line(Rect::new(middle.x - 2, top, down.len() as u16, 1), Line::styled(down, style(in_column)));
    }
}

/// Gives a set's color to the lines that bound it. A chequered grid lacks them, and has signs in the cells instead.
pub fn outlines(grid: &Grid, canvas: &mut Canvas, layout: &BoardLayout) {
    if layout.is_chequered() {
        return;
    }
    for &(role, cells) in grid.marks.outlines() {
        let ink = canvas.theme.strong(Slot::Ink(role)).not_dim();
        // With no color, any kind of line would pass for a box's.
        let shade = if canvas.theme.ascii { '#' } else { '░' };
        let [upright, level] = if canvas.theme.has(Slot::Ink(role)) { ['┃', '━'] } else { [shade; 2] };
        for cell in cells {
            let (area, row, column) = (layout.cell(cell), cell.index() / 9, cell.index() % 9);
            let faces_out =
                |is_edge: bool, step| is_edge || !cells.contains(Cell::at(cell.index().wrapping_add_signed(step)));
            let sides = [(faces_out(column == 0, -1), area.x - 1), (faces_out(column == 8, 1), area.right())];
            for (_, x) in sides.into_iter().filter(|side| side.0) {
                area.rows().for_each(|line| canvas.put(x, line.y, upright, ink));
            }
            let ends = [(faces_out(row == 0, -9), row, area.y - 1), (faces_out(row == 8, 9), row + 1, area.bottom())];
            for (.., y) in ends.into_iter().filter(|&(is_out, row, _)| is_out && layout.ruling().has_line_before(row)) {
                area.columns().for_each(|line| canvas.put(line.x, y, level, ink));
            }
        }
    }
}

/// Brackets the cell, which shows over any tint and without color.
pub fn cursor(grid: &Grid, canvas: &mut Canvas, layout: &BoardLayout, cell: Cell) {
    let (area, theme, is_ruled) = (layout.cell(cell), canvas.theme, layout.ruling() == Ruling::Cells);
    let style = Style::new().fg(theme.color(if grid.has_quiet_cursor { Slot::Muted } else { Slot::Accent })).bold();
    if layout.is_chequered() {
        // The brackets lie within the cell. Where notes may take their place, they show only if its tint cannot.
        if !layout.is_compact() || grid.tint(cell) != Tint::Cursor || grid.paint(cell).is_some() {
            let style = grid.filling_role(cell).map_or(style, |role| style.fg(theme.readable_on(Slot::Fill(role))));
            for y in area.top()..area.bottom() {
                canvas.put(area.x, y, '▌', style);
                canvas.put(area.right() - 1, y, '▐', style);
            }
        }
        return;
    }
    let (left, right) = (area.x - 1, area.right());
    let sides = match is_ruled {
        _ if theme.ascii => ['[', ']'],
        true if theme.has(Slot::Accent) => ['┃', '┃'],
        true => ['█', '█'],
        false => ['▐', '▌'],
    };
    for y in area.top()..area.bottom() {
        canvas.put(left, y, sides[0], style);
        canvas.put(right, y, sides[1], style);
    }
    if is_ruled {
        for (y, [first, last]) in [(area.y - 1, ['┏', '┓']), (area.bottom(), ['┗', '┛'])] {
            area.columns().for_each(|column| canvas.put(column.x, y, '━', style));
            canvas.put(left, y, first, style);
            canvas.put(right, y, last, style);
        }
    }
}
