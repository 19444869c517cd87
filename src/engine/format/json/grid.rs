//! A JSON value that is one grid: a string, a list of 81 cells or a list of nine rows.

use std::borrow::Cow;

use serde_json::Value;

use super::cells;
use super::value::{flat, is_blank, marks, number};
use crate::engine::format::Problem;
use crate::engine::format::sheet::{MEANT_AS_GRID, Sheet, Slot, is_cell, not_a_cell};
use crate::engine::grid::Cell;

pub fn read(value: &Value) -> Option<Result<Sheet, Problem>> {
    match value {
        Value::String(text) => written(text),
        Value::Array(items) => cells::find(value).or_else(|| listed(items)).or_else(|| in_rows(items)),
        _ => None,
    }
}

/// The same for a field, whose name may say that it holds marks.
pub fn layer(name: &str, value: &Value) -> Option<Result<Sheet, Problem>> {
    let is_mask = |item: &&Value| item.as_u64().is_some_and(|mask| mask > 9);
    let has_masks = || value.as_array().is_some_and(|items| flat(items).filter(is_mask).count() > 1);
    if cells::names_notes(name) && has_masks() {
        return Some(Err(cells::masks()));
    }
    let sheet = read(value)?;
    let as_mark = |slot: Slot| slot.value().map_or(slot, |digit| Slot::Marks(digit.into()));
    Some(sheet.map(|sheet| if cells::names_notes(name) { Sheet(sheet.0.map(as_mark)) } else { sheet }))
}

/// A grid with no other to give it digits. If it has nothing but marks, it is read as pencil marks are.
pub fn alone(sheet: Sheet) -> Sheet {
    let group = |slot| if let Slot::Marks(marks) = slot { Slot::group(marks) } else { slot };
    if sheet.filled().is_empty() { Sheet(sheet.0.map(group)).with_lone_marks() } else { sheet }
}

fn written(text: &str) -> Option<Result<Sheet, Problem>> {
    let cells = text.replace([' ', '\t', '\r', '\n', ',', '|'], "");
    let length = cells.chars().filter(|&symbol| symbol != '+').count();
    let is_meant = 10 * cells.matches(is_cell).count() >= 9 * length && !cells.contains(':');
    match length {
        _ if !is_meant || !cells.contains(|symbol| matches!(symbol, '.' | '0'..='9')) => None,
        729 => Some(Sheet::from_sukaku(&cells)),
        // A space may have been a blank.
        _ => MEANT_AS_GRID
            .contains(&length)
            .then(|| Sheet::from_line(&cells))
            .filter(|it| it.is_ok() || text.len() != 81),
    }
}

fn listed(items: &[Value]) -> Option<Result<Sheet, Problem>> {
    // Nine rows of one grid after another are no 81 lists of marks.
    let is_row = |item: &Value| item.as_array().is_some_and(|row| row.len() == 9);
    let cells: Vec<_> = MEANT_AS_GRID.contains(&items.len()).then(|| items.iter().collect())?;
    if cells.iter().copied().all(is_row) && !flat(items).all(Value::is_boolean) { None } else { sheet(&cells) }
}

fn in_rows(rows: &[Value]) -> Option<Result<Sheet, Problem>> {
    let rows = (8..=10).contains(&rows.len()).then(|| rows.iter().map(row).collect::<Option<Vec<_>>>())??;
    let sheet = sheet(&rows.iter().flat_map(|row| row.iter()).collect::<Vec<_>>())?;
    Some(match (1..).zip(&rows).find(|(_, cells)| cells.len() != 9) {
        Some((row, cells)) => Err(Problem::RowLength { row, cells: cells.len() }),
        None if rows.len() != 9 => Err(Problem::RowCount(rows.len())),
        None => sheet,
    })
}

/// A list of cells, or a string with a character for each.
fn row(value: &Value) -> Option<Cow<'_, [Value]>> {
    const LONGEST: usize = 11;
    match value {
        Value::String(text) if text.len() <= LONGEST => {
            Some(text.chars().map(|it| Value::from(it.to_string())).collect())
        }
        Value::Array(cells) if cells.len() <= LONGEST => Some(Cow::Borrowed(cells)),
        _ => None,
    }
}

/// None unless nearly all of the values are cells.
fn sheet(values: &[&Value]) -> Option<Result<Sheet, Problem>> {
    let slots: Vec<_> = values.iter().map(|value| slot(value)).collect();
    if !MEANT_AS_GRID.contains(&slots.len()) || 10 * slots.iter().flatten().count() < 9 * slots.len() {
        return None;
    }
    if slots.len() != 81 {
        return Some(Err(Problem::CellCount(slots.len())));
    }
    let read = |cell: Cell| slots[cell.index()].ok_or_else(|| not_a_cell(cell, &values[cell.index()].to_string()));
    let sheet = Cell::all().map(read).collect::<Result<_, _>>().and_then(Sheet::from_slots);
    // Where marks are strings too, only its peers tell a last candidate from a digit.
    Some(sheet.map(|sheet| if values.iter().all(|it| it.is_string()) { sheet.with_lone_marks() } else { sheet }))
}

fn slot(value: &Value) -> Option<Slot> {
    match value {
        _ if is_blank(value) => Some(Slot::Blank),
        Value::Array(_) => marks(value).map(Slot::notes),
        Value::String(text) => text.parse().ok().map(Slot::group),
        _ => Slot::numbered(number(value)?, true),
    }
}
