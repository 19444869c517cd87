//! What a cell of the text grid has beside its digits: letters, a cue that needs no color, and a number to cite it by.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::square::on_fill;
use super::{BoardLayout, Canvas, Grid, glyphs};
use crate::engine::explain::{Label, Role};
use crate::engine::grid::{Candidate, Cell, Digit};
use crate::program::settings::Slot;
use crate::program::tui::theme::{Theme, cue, paint_sign};

/// It comes after the digits, as it goes where they are not.
pub fn draw(grid: &Grid, canvas: &mut Canvas, layout: &BoardLayout, cell: Cell) {
    let theme = canvas.theme;
    // A color's letter stands by its candidate, as the cell may hold the other color too.
    let (colors, sets): (Vec<&Label>, Vec<&Label>) =
        grid.labels_at(cell).partition(|label| !label.candidates.is_empty() && layout.has_spaced_notes());
    for label in colors {
        for candidate in label.candidates.iter().filter(|candidate| candidate.cell == cell) {
            let Position { x, y } = layout.slot(cell, candidate.digit);
            canvas.put(x + 1, y, label.letter, theme.chip(Slot::Ink(label.role)));
        }
    }
    // A set's letter says what its role's cue would.
    let own = sign(grid, theme, cell).filter(|&(symbol, _)| sets.is_empty() || !Role::ALL.map(cue).contains(&symbol));
    if let Some((symbol, slot)) = own {
        let Position { x, y } = layout.corner(cell);
        canvas.put(x, y, symbol, in_corner(grid, theme, cell, slot));
    }
    if let Some(number) = grid.marks.number_at(cell) {
        badge(number, canvas, layout, cell);
    }
    let letters = sets.iter().map(|label| (label.letter, label.role));
    for (symbol, role) in letters.chain(hidden_sets(grid, layout, cell, &sets).map(|role| (cue(role), role))) {
        if let Some((Position { x, y }, is_clear)) = clearest_place(canvas, layout, cell) {
            // "9A" would be read as one word.
            let symbol = if is_clear { symbol } else { cue(role) };
            // Without color a chip would run into a marked note beside it.
            canvas.put(x, y, symbol, in_corner(grid, theme, cell, Slot::Ink(role)).not_reversed().bold());
        }
    }
}

/// The sets that the cell is in, and that neither its fill, a letter nor an outline shows.
fn hidden_sets(grid: &Grid, layout: &BoardLayout, cell: Cell, lettered: &[&Label]) -> impl Iterator<Item = Role> {
    let is_shown = move |role| grid.filling_role(cell) == Some(role) || lettered.iter().any(|set| set.role == role);
    let sets = grid.marks.outlines().iter().filter(move |(_, cells)| layout.is_chequered() && cells.contains(cell));
    sets.map(|&(role, _)| role).filter(move |&role| !is_shown(role))
}

/// Whether the character is blank, or only the rim of a chip or of the cursor.
fn is_free(canvas: &Canvas, at: Position) -> bool {
    " ▌▐".contains(canvas.symbol(at.x, at.y))
}

/// The free character with the least beside it that is nearest the corner, and whether nothing in its cell touches it.
fn clearest_place(canvas: &Canvas, layout: &BoardLayout, cell: Cell) -> Option<(Position, bool)> {
    let (area, corner) = (layout.cell(cell), layout.corner(cell));
    let is_word = |x, y| {
        let symbol = canvas.symbol(x, y);
        glyphs::note_digit(symbol).is_some() || symbol.starts_with(|first: char| first.is_ascii_alphabetic())
    };
    let touches = |at: Position, is_within: bool| {
        [at.x - 1, at.x + 1].into_iter().any(|x| is_word(x, at.y) && area.contains(Position { x, ..at }) == is_within)
    };
    // A neighbor in the next cell has another background, and so matters less.
    let rank =
        |&at: &Position| (touches(at, true), touches(at, false), corner.x - at.x + corner.y - at.y, corner.y - at.y);
    area.positions().filter(|&at| is_free(canvas, at)).min_by_key(rank).map(|at| (at, !touches(at, true)))
}

/// The number as the prose writes it, but raised and on a chip, as no note and no entry is.
fn badge(number: u8, canvas: &mut Canvas, layout: &BoardLayout, cell: Cell) {
    let raised = glyphs::raised(number);
    let forms =
        if canvas.theme.small_digits { vec![format!("⁽{raised}⁾"), raised] } else { vec![format!("#{number}")] };
    let (area, corner) = (layout.cell(cell), layout.corner(cell));
    let is_line = |at: Position| at.x == area.right() && layout.has_line_left_of(cell.index() % 9 + 1);
    let is_open = |place: &Rect| place.positions().all(|at| at == corner || is_line(at) || is_free(canvas, at));
    let placed = forms.iter().find_map(|form| {
        let width = form.chars().count() as u16;
        // At either end of a line of the cell, or within it, or failing that one column past its edge.
        let last = area.right() - width;
        let starts = [area.x, last].into_iter().chain(area.x + 1..last).chain([last + 1]);
        let mut places = starts.flat_map(|x| area.rows().map(move |row| Rect { x, width, ..row }));
        Some((form, places.find(is_open)?))
    });
    let Some((form, place)) = placed else { return };
    let style = canvas.theme.chip(Slot::Muted).bold();
    place.positions().zip(form.chars()).for_each(|(at, symbol)| canvas.put(at.x, at.y, symbol, style));
}

fn sign(grid: &Grid, theme: &Theme, cell: Cell) -> Option<(char, Slot)> {
    let plain = !theme.is_tinted();
    let of_candidates =
        || Digit::all().filter_map(|digit| grid.marks.candidate_role(Candidate::new(cell, digit))).max();
    Some(match grid.filling_role(cell).or_else(|| plain.then(of_candidates).flatten()) {
        role if grid.wrong.contains(cell) && role != Some(Role::Eliminate) => ('!', Slot::Warning),
        _ if grid.selection.contains(cell) => ('#', Slot::Accent),
        Some(role) if grid.doubtful.contains(cell) => ('?', Slot::Ink(role)),
        Some(role) => (cue(role), Slot::Ink(role)),
        None if let Some(paint) = grid.paint(cell) => (paint_sign(paint), paint.into()),
        None if !plain => return None,
        None if grid.matches.contains(cell) && grid.stressed.is_empty() => ('~', Slot::Accent),
        None if grid.marks.cell_role(cell).is_some() => (cue(Role::Area), Slot::Text),
        None if grid.houses.contains(cell) => (cue(Role::Area), Slot::Muted),
        None => return None,
    })
}

/// How a sign in the slot's color can be read on the cell.
fn in_corner(grid: &Grid, theme: &Theme, cell: Cell, slot: Slot) -> Style {
    match grid.filling_role(cell) {
        Some(role) if !theme.has(Slot::Fill(role)) => theme.chip(Slot::Fill(role)),
        // In its own color the sign keeps apart from the digits, where that can be seen on the fill.
        Some(role) if theme.readable_on(slot) != theme.readable_on(Slot::Fill(role)) => theme.ink(slot),
        _ => on_fill(grid, theme, cell, slot),
    }
}
