//! Lists whose cells are objects, under the names that programs give to their parts.

use serde_json::Value;

use super::value::{self, is_blank, number};
use crate::engine::format::Problem;
use crate::engine::format::sheet::{FEWEST_GIVENS, MEANT_AS_GRID, Sheet, Slot, not_a_cell};
use crate::engine::grid::{Cell, DigitSet};

pub const DAMAGED: Problem = Problem::Damaged("list of cells");

/// In lower case and without `_`.
type Names = &'static [&'static str];

const VALUE: Names = &["value", "v", "digit", "number", "val", "num", "entry", "current"];
/// A cell's true digit, which is the puzzle's only if the cell is a given.
const SOLUTION: Names = &["answer", "solution"];
const GIVEN: Names =
    &["given", "fixed", "clue", "readonly", "locked", "initial", "original", "prefilled", "preset", "static"];
/// Fields that may hold one of the words for a given.
const KIND: Names = &["type", "kind", "state", "status"];
const EDITABLE: Names = &["editable", "mutable"];
/// The ends of names, as in `cornerPencilMarks`.
const NOTES: Names =
    &["candidates", "cands", "notes", "marks", "pencil", "possibilities", "possible", "possiblevalues"];
const ROW: Names = &["row", "rowindex", "r", "y"];
const COLUMN: Names = &["col", "column", "colindex", "columnindex", "c", "x"];
/// A pair, an object with a row and a column, a number from 0 to 80, or a name such as `r1c1`.
const PLACE: Names = &["position", "pos", "cell", "index", "idx"];

/// `isGiven` and `is_given` count as `given`.
fn plain(name: &str) -> String {
    name.to_ascii_lowercase().replace('_', "").trim_start_matches("is").to_owned()
}

pub fn names_notes(name: &str) -> bool {
    let name = plain(name);
    NOTES.iter().any(|end| name.ends_with(end)) && name != "remarks"
}

/// Programs differ on which bit is which digit.
pub fn masks() -> Problem {
    Problem::Unsupported("JSON with marks as bit masks, in place of lists of digits,".into())
}

/// The grid of a list of cells or of rows of them, if the list looks like one.
pub fn find(list: &Value) -> Option<Result<Sheet, Problem>> {
    let objects = objects(list)?;
    let is_cell = |object: &&Object| object.first(VALUE).or(object.first(GIVEN)).or(object.notes().next()).is_some();
    let is_whole = || MEANT_AS_GRID.contains(&objects.len()) || places(&objects).is_some();
    (objects.iter().filter(is_cell).count() >= FEWEST_GIVENS && is_whole()).then(|| sheet(&objects))
}

/// The same for a list that is known to be one.
pub fn read(list: &Value) -> Option<Sheet> {
    sheet(&objects(list)?).ok()
}

/// A cell's fields, by their plain names.
struct Object<'a>(Vec<(String, &'a Value)>);

fn objects(list: &Value) -> Option<Vec<Object<'_>>> {
    let cells = value::flat(list.as_array()?);
    // Names are only worth making plain for a list that may be a grid.
    let is_list = cells.clone().all(|cell| cell.is_object() || cell.is_null());
    (is_list && cells.clone().count() <= *MEANT_AS_GRID.end()).then(|| cells.map(Object::of).collect())
}

fn sheet(objects: &[Object]) -> Result<Sheet, Problem> {
    let cells = match places(objects) {
        Some(places) => places.into_iter().collect::<Option<Vec<_>>>().ok_or(DAMAGED)?,
        None if objects.len() == 81 => Cell::all().collect(),
        None => return Err(Problem::CellCount(objects.len())),
    };
    // Where nothing tells givens from entries, every digit is a given.
    let all_are_given = !objects.iter().any(Object::is_given);
    let mut sheet = Sheet::BLANK;
    for (index, (object, &cell)) in objects.iter().zip(&cells).enumerate() {
        if cells[..index].contains(&cell) {
            return Err(DAMAGED);
        }
        sheet.0[cell] = object.slot(cell, all_are_given)?;
    }
    Ok(sheet)
}

/// Where each cell says that it stands, if all do. They count from 0 or from 1.
fn places(objects: &[Object]) -> Option<Vec<Option<Cell>>> {
    if let Some(pairs) = objects.iter().map(Object::row_and_column).collect::<Option<Vec<_>>>() {
        let from_zero = u8::from(pairs.iter().flatten().any(|&number| number == 0));
        let cell = |pair: [u8; 2]| Cell::new(pair[0].saturating_add(from_zero), pair[1].saturating_add(from_zero));
        return Some(pairs.into_iter().map(cell).collect());
    }
    let places = objects.iter().map(|object| object.first(PLACE)).collect::<Option<Vec<_>>>()?;
    if let Some(indices) = places.iter().map(|place| number(place)).collect::<Option<Vec<_>>>() {
        let first = u8::from(indices.contains(&81));
        let cell = |index: u8| Cell::all().nth(index.checked_sub(first)?.into());
        return Some(indices.into_iter().map(cell).collect());
    }
    places.iter().map(|name| name.as_str()?.parse().ok().map(Some)).collect()
}

impl<'a> Object<'a> {
    fn of(cell: &'a Value) -> Self {
        Self(cell.as_object().into_iter().flatten().map(|(name, value)| (plain(name), value)).collect())
    }

    /// In the order of the names.
    fn fields(&self, names: Names) -> impl Iterator<Item = &'a Value> {
        names.iter().filter_map(|name| self.0.iter().find(|field| field.0 == *name)).map(|field| field.1)
    }

    fn first(&self, names: Names) -> Option<&'a Value> {
        self.fields(names).next()
    }

    fn notes(&self) -> impl Iterator<Item = &'a Value> {
        self.0.iter().filter(|(name, value)| names_notes(name) && !value.is_boolean()).map(|field| field.1)
    }

    fn is_given(&self) -> bool {
        let is_on = |flag: &Value| flag.as_bool().unwrap_or_else(|| number(flag).is_some_and(|number| number > 0));
        self.fields(GIVEN).any(is_on)
            || self.fields(EDITABLE).any(|flag| !is_on(flag))
            || self.fields(KIND).filter_map(Value::as_str).any(|kind| GIVEN.contains(&&*plain(kind)))
    }

    fn row_and_column(&self) -> Option<[u8; 2]> {
        let named = |object: &Self| object.first(ROW).zip(object.first(COLUMN));
        let within = |place: &'a Value| named(&Self::of(place)).or_else(|| place.get(0).zip(place.get(1)));
        let (row, column) = named(self).or_else(|| within(self.first(PLACE)?))?;
        Some([number(row)?, number(column)?])
    }

    fn slot(&self, cell: Cell, all_are_given: bool) -> Result<Slot, Problem> {
        let fault = |value: &Value| not_a_cell(cell, &value.to_string());
        let solution = self.first(SOLUTION).filter(|_| self.is_given());
        // Some programs keep a given's digit where others keep a flag.
        let given = self.fields(GIVEN).find(|value| value.is_number());
        let marks =
            |notes: &Value| value::marks(notes).ok_or_else(|| if notes.is_number() { masks() } else { fault(notes) });
        match self.first(VALUE).into_iter().chain(solution).chain(given).find(|value| !is_blank(value)) {
            Some(value) => {
                let slot = number(value).and_then(|digit| Slot::numbered(digit, all_are_given || self.is_given()));
                slot.ok_or_else(|| fault(value))
            }
            None => self.notes().map(marks).collect::<Result<DigitSet, _>>().map(Slot::notes),
        }
    }
}
