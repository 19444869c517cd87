//! A grid laid out as nine rows, among lines that could as well be borders, rulers or titles.

use super::reading::{Grid, Reading};
use crate::engine::format::sheet::{Sheet, Slot, not_a_cell};
use crate::engine::format::text::cells::{Line, Row, RowFit, Written};
use crate::engine::format::{Problem, ReadError};
use crate::engine::grid::Cell;

/// A row with the number of its line.
type Numbered<'a> = (usize, &'a Row);

/// A title, a ruler and some spare rows.
const MOST_SKIPPED: usize = 12;

/// What the lines without digits are taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EmptyLines {
    Borders,
    Rows,
    /// One below each band is a border, and the others are rows.
    Both,
}

/// One reading for each line that may be the first row, and for each view of the empty lines.
pub fn readings(lines: &[Line]) -> Vec<Reading> {
    if !lines[0].is_row() {
        return Vec::new();
    }
    let is_doubtful = |line: &&Line| match &line.row {
        Some(row) => row.fit != RowFit::Sure || row.is_ruler(),
        None => line.is_border(),
    };
    let doubtful = lines.iter().take(MOST_SKIPPED).take_while(is_doubtful).count();
    let starts = (0..=doubtful).rev().filter(|&start| lines.get(start).is_some_and(Line::is_row));
    let views = [EmptyLines::Borders, EmptyLines::Rows, EmptyLines::Both];
    let found = starts.flat_map(|start| views.into_iter().filter_map(move |view| nine_rows(lines, start, view)));
    let mut found: Vec<_> = found.collect();
    found.dedup();
    let reading = |places: [usize; 9]| {
        let rows: Vec<_> = places.iter().filter_map(|&at| Some((lines[at].number, lines[at].row.as_ref()?))).collect();
        Reading { grid: grid(&rows), lines: places[0]..places[8] + 1 }
    };
    found.into_iter().map(reading).collect()
}

/// The places of the grid's rows, if the lines from `start` on make one.
fn nine_rows(lines: &[Line], start: usize, view: EmptyLines) -> Option<[usize; 9]> {
    let (mut places, mut after_border) = (Vec::with_capacity(9), false);
    for (place, line) in lines.iter().enumerate().skip(start) {
        let is_border = match (line.fit(), view) {
            (None, _) => line.is_border().then_some(true)?,
            (Some(RowFit::Empty), EmptyLines::Borders) => true,
            (Some(RowFit::Empty), EmptyLines::Both) => matches!(places.len(), 3 | 6) && !after_border,
            // A short rule of dots or stars.
            (Some(RowFit::Far), _) => !line.text.contains(|symbol: char| symbol.is_ascii_digit()),
            (Some(_), _) => false,
        };
        after_border = is_border;
        places.extend((!is_border).then_some(place));
        if let Ok(places) = <[usize; 9]>::try_from(&places[..]) {
            return (is_one_grid(lines, &places) && ends_there(&lines[place + 1..])).then_some(places);
        }
    }
    None
}

fn is_one_grid(lines: &[Line], places: &[usize; 9]) -> bool {
    let rows = || places.iter().filter_map(|&place| lines[place].row.as_ref());
    let is_anchor = |row: &Row| row.fit == RowFit::Sure || (row.fit == RowFit::Odd && row.cells.len() > 9);
    let is_in_style = |empty: &Row| rows().any(|row| row.fit != RowFit::Empty && row.blank() == empty.blank());
    let count = |fit| rows().filter(|row| row.fit == fit).count();
    rows().any(is_anchor)
        && count(RowFit::Far) < 4
        && (count(RowFit::Empty) < 5 || places[0] == 0)
        && rows().filter(|row| row.fit == RowFit::Empty).all(is_in_style)
}

/// Whether the rows that follow at once are no part of this grid: a ruler, or a whole number of other grids.
fn ends_there(rest: &[Line]) -> bool {
    let count = rest.iter().take_while(|line| line.is_row()).count();
    let filled = rest[..count].iter().filter(|line| line.fit() != Some(RowFit::Empty)).count();
    let is_suspect = rest.first().and_then(|line| line.row.as_ref()).is_some_and(|row| row.fit == RowFit::Sure);
    let is_ruler = count == 1 && rest[0].row.as_ref().is_some_and(Row::is_ruler);
    // So long a series is cut short only by how far ahead one may look.
    let is_endless = count == rest.len() && count > 100;
    !is_suspect || is_ruler || is_endless || count.is_multiple_of(9) || filled.is_multiple_of(9)
}

/// The rows among some lines, but for the empty ones whose blanks no row with digits uses: those are borders.
pub fn plausible(lines: &[Line]) -> Vec<Numbered<'_>> {
    let rows = || lines.iter().filter(|line| line.is_row()).filter_map(|line| Some((line.number, line.row.as_ref()?)));
    let mut blanks: Vec<_> = rows().filter(|(_, row)| row.fit != RowFit::Empty).map(|(_, row)| row.blank()).collect();
    blanks.sort_unstable();
    blanks.dedup();
    rows().filter(|(_, row)| row.fit != RowFit::Empty || blanks.contains(&row.blank())).collect()
}

/// Where the nine columns start: after a column of labels or a margin, and before any spare columns.
fn first_column(rows: &[Numbered]) -> Option<usize> {
    let width = rows[0].1.cells.len();
    if width <= 9 || rows.iter().any(|(_, row)| row.cells.len() != width) {
        return None;
    }
    let column = |index: usize| {
        rows.iter().map(|(_, row)| row.cells[index].text.trim_start_matches(['r', 'R'])).collect::<String>()
    };
    let is_spare = |index| {
        matches!(&*column(index).to_ascii_uppercase(), "" | "123456789" | "012345678" | "ABCDEFGHI" | "ABCDEFGHJ")
    };
    let starts = (0..=width - 9).filter(|&start| (0..start).chain(start + 9..width).all(is_spare));
    // A first column that counts from 1 to 9 is a label if it can be.
    starts.min_by_key(|&start| is_spare(start) && !column(start).is_empty())
}

fn grid(rows: &[Numbered]) -> Result<Grid, ReadError> {
    let start = first_column(rows);
    let blanks = || rows.iter().filter_map(|(_, row)| Some((row.fit, row.blank()?)));
    // Among rows that write their blanks, a space is a cell left out.
    let writes_blanks = blanks().any(|(fit, blank)| fit == RowFit::Sure && blank != ' ');
    let has_blanks = blanks().next().is_some();
    let mut slots = Vec::with_capacity(81);
    for (index, &(line, row)) in rows.iter().enumerate() {
        let mut cells: Vec<&Written> =
            start.map_or(&row.cells[..], |start| &row.cells[start..start + 9]).iter().collect();
        cells.retain(|cell| !writes_blanks || cell.text != " ");
        if cells.len() != 9 {
            return Err(Problem::RowLength { row: index + 1, cells: cells.len() }.at(line));
        }
        for cell in cells {
            // Outside a grid of pencil marks, a letter beside a digit is a typo rather than a sign.
            let is_typo =
                |slot: &Slot| has_blanks && matches!(slot, Slot::Given(_)) && cell.text.contains(char::is_alphabetic);
            let slot = cell.slot.filter(|slot| !is_typo(slot));
            slots.push(slot.ok_or_else(|| not_a_cell(Cell::at(slots.len()), &cell.text).at(line))?);
        }
    }
    let line = rows[0].0;
    Sheet::from_slots(slots).map(|sheet| Grid { sheet: sheet.into(), line }).map_err(|problem| problem.at(line))
}
