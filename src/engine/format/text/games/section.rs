//! The sections of SadMan's .sdk files.

use crate::engine::format::sheet::{Sheet, Slot, not_a_cell};
use crate::engine::format::{Problem, ReadError};
use crate::engine::grid::Cell;

/// What the lines below a marker are.
pub enum Section {
    Grid,
    /// The digits so far, which may be just the givens again.
    State,
    /// Rows of marks between commas. A filled cell has none, and a lone digit is a mark.
    Marks(Vec<Result<Slot, ReadError>>),
    /// So many rows of colors, which are passed over.
    Colors(usize),
}

impl Section {
    pub fn opened_by(line: &str) -> Option<Self> {
        match &*line.strip_prefix('[').filter(|rest| rest.len() < 16)?.to_ascii_lowercase() {
            "puzzle]" | "solution]" => Some(Self::Grid),
            "state]" => Some(Self::State),
            "pencilmarks]" => Some(Self::Marks(Vec::new())),
            "colours]" | "colors]" => Some(Self::Colors(0)),
            _ => None,
        }
    }

    /// Takes in the line if it is one of this section's own, and says whether it was.
    pub fn extend(&mut self, number: usize, line: &str) -> bool {
        match self {
            Self::Colors(rows @ ..9) if !line.is_empty() => *rows += 1,
            Self::Marks(slots) if slots.len() < 81 && line.contains(',') => {
                let fields: Vec<_> = line.splitn(12, ',').collect();
                let fields = if let [nine @ .., ""] = &fields[..]
                    && nine.len() == 9
                {
                    nine
                } else {
                    &fields
                };
                for column in 0..9 {
                    let cell = Cell::at(slots.len());
                    let slot = match fields.get(column).filter(|_| fields.len() == 9) {
                        Some(field) => marks(field).ok_or_else(|| not_a_cell(cell, field)),
                        None => Err(Problem::RowLength { row: slots.len() / 9 + 1, cells: fields.len() }),
                    };
                    slots.push(slot.map_err(|problem| problem.at(number)));
                }
            }
            _ => return false,
        }
        true
    }

    /// The marks that were gathered, if any. `line` is that of the marker.
    pub fn into_marks(self, line: usize) -> Option<Result<Sheet, ReadError>> {
        let Self::Marks(slots) = self else { return None };
        let rows = slots.len() / 9;
        let whole = |slots| Sheet::from_slots(slots).map_err(|_| Problem::RowCount(rows).at(line + 1));
        (rows > 0).then(|| slots.into_iter().collect::<Result<_, _>>().and_then(whole))
    }
}

fn marks(field: &str) -> Option<Slot> {
    field.replace([' ', '.', '0'], "").parse().ok().map(Slot::notes)
}
