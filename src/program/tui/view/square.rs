//! One cell of the text grid.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::{BoardLayout, Canvas, Grid, glyphs};
use crate::engine::explain::Role;
use crate::engine::grid::{Candidate, CandidateSet, Cell, Digit};
use crate::program::settings::Slot;
use crate::program::tui::input::Target;
use crate::program::tui::theme::{Theme, paint_sign};

pub fn background(grid: &Grid, canvas: &mut Canvas, layout: &BoardLayout, cell: Cell) {
    let (area, theme, tint) = (layout.cell(cell), canvas.theme, grid.tint(cell).into());
    let color = match grid.paint(cell) {
        Some(paint) => theme.painted(tint, paint),
        None if tint == Slot::Cursor && layout.is_chequered() => theme.bare_cursor(),
        None => theme.tint(tint, layout.is_shaded(cell)),
    };
    canvas.fill(area, Style::new().bg(color));
    let line = u16::from(layout.has_line_left_of(cell.index() % 9 + 1));
    canvas.target(Rect { width: area.width + line, ..area }, Target::Cell(cell, None));
    if let Some(paint) = grid.paint(cell).filter(|_| !layout.is_compact()) {
        for (x, row) in [area.left(), area.right() - 1].into_iter().flat_map(|x| area.rows().map(move |row| (x, row))) {
            canvas.put(x, row.y, paint_sign(paint), theme.ink(paint.into()));
        }
    }
}

/// `notes` are the grid's `shown_notes`.
pub fn content(grid: &Grid, notes: &CandidateSet, canvas: &mut Canvas, layout: &BoardLayout, cell: Cell) {
    if let Some(digit) = grid.values[cell] {
        value(grid, canvas, layout, Candidate::new(cell, digit));
    } else {
        for candidate in Digit::all().map(|digit| Candidate::new(cell, digit)) {
            let Position { x, y } = layout.slot(cell, candidate.digit);
            canvas.target(Rect::new(x, y, layout.note_pitch(), 1), Target::Cell(cell, Some(candidate.digit)));
            if notes.contains(candidate) {
                note(grid, canvas, layout, candidate);
            }
        }
    }
}

/// The slot's color, or on a role's fill whichever of black and white can be read.
pub fn on_fill(grid: &Grid, theme: &Theme, cell: Cell, slot: Slot) -> Style {
    grid.filling_role(cell).map_or(theme.ink(slot), |role| Style::new().fg(theme.readable_on(Slot::Fill(role))))
}

fn value(grid: &Grid, canvas: &mut Canvas, layout: &BoardLayout, candidate: Candidate) {
    let (Candidate { cell, digit }, theme) = (candidate, canvas.theme);
    let (Position { x, y }, is_given) = (layout.middle(cell), grid.givens.contains(cell));
    let slot = match () {
        () if grid.wrong.contains(cell) => Slot::Warning,
        () if is_given => Slot::Given,
        () => Slot::Entry,
    };
    let role = grid.marks.candidate_role(candidate);
    if layout.has_big_digits(theme) {
        let style = on_fill(grid, theme, cell, role.map_or(slot, Slot::Ink));
        return glyphs::digit(digit, is_given)
            .for_each(|(dx, dy, part)| canvas.put(x - 1 + dx, y - 1 + dy, part, style));
    }
    let plain = on_fill(grid, theme, cell, slot);
    let style = match role {
        Some(role) => theme.candidate_on(role, grid.filling_role(cell)),
        None if !theme.is_tinted() && grid.matches.contains(cell) => plain.reversed(),
        None => plain,
    };
    canvas.put(x, y, digit.to_char(), if is_given { style.bold() } else { style });
    // A note may be as large as the digit, but it never has brackets, and its chip is narrower.
    let sides = match is_given {
        true if !theme.small_digits => ['[', ']'],
        false if !theme.small_digits => ['(', ')'],
        _ if is_chip(style) => [' ', ' '],
        _ => return,
    };
    let style = if is_chip(style) { style.not_underlined().not_crossed_out() } else { plain };
    canvas.put(x - 1, y, sides[0], style);
    canvas.put(x + 1, y, sides[1], style);
}

fn is_chip(style: Style) -> bool {
    style.bg.is_some() || style.add_modifier.contains(Modifier::REVERSED)
}

fn note(grid: &Grid, canvas: &mut Canvas, layout: &BoardLayout, candidate: Candidate) {
    let (Candidate { cell, digit }, theme) = (candidate, canvas.theme);
    let Position { x, y } = layout.slot(cell, digit);
    let role = grid.marks.candidate_role(candidate);
    let style = match (role, grid.note_paints[candidate]) {
        (Some(Role::Off), _) => theme.candidate(Role::Off).patch(on_fill(grid, theme, cell, Slot::Ink(Role::Off))),
        (Some(role), _) => theme.candidate_on(role, grid.filling_role(cell)),
        (None, Some(paint)) => theme.strong(paint.into()).bg(theme.painted(Slot::Cell, paint)).underlined(),
        _ if grid.corner_marks.contains(candidate) => on_fill(grid, theme, cell, Slot::Corner).bold().italic(),
        _ if grid.stressed.contains(digit) && !theme.is_tinted() => on_fill(grid, theme, cell, Slot::Text).reversed(),
        _ if grid.stressed.contains(digit) => on_fill(grid, theme, cell, Slot::Given).bold(),
        _ if grid.cursor == Some(cell) || grid.selection.contains(cell) || grid.paint(cell).is_some() => {
            on_fill(grid, theme, cell, Slot::Text)
        }
        _ => on_fill(grid, theme, cell, Slot::Note),
    };
    match (style.bg, grid.note_paints[candidate]) {
        _ if !layout.has_spaced_notes() => {}
        (_, Some(paint)) if role.is_none() => canvas.put(x + 1, y, paint_sign(paint), theme.ink(paint.into())),
        (Some(chip), _) if !theme.ascii && chip != Color::Reset => {
            // Half a column on each side rounds the chip out. Its left neighbor may be one too.
            let behind = canvas.background(x.saturating_sub(2).max(layout.cell(cell).x), y);
            canvas.put(x - 1, y, '▐', Style::new().fg(chip).bg(behind));
            canvas.put(x + 1, y, '▌', Style::new().fg(chip));
        }
        _ => {}
    }
    // On a chip or struck through, a note cannot be taken for a filled digit, so it can have its full size.
    let is_small = layout.has_small_notes(theme) && !is_chip(style) && role != Some(Role::Off);
    canvas.put(x, y, if is_small { glyphs::small(digit, layout.is_compact()) } else { digit.to_char() }, style);
}
