//! OpenSudoku's XML: collections, and games in progress.

use crate::engine::format::Problem;
use crate::engine::format::record::FoundRecord;
use crate::engine::format::safe::{excerpt, title};
use crate::engine::format::sheet::{Sheet, Slot};
use crate::engine::format::xml::{Dialect, Tag};
use crate::engine::grid::{Digit, DigitSet};

const DAMAGED: Problem = Problem::Damaged("saved game");

#[derive(Default)]
pub struct OpenSudoku {
    /// The title of a game with no note of its own.
    folder: Option<String>,
    game: Option<FoundRecord>,
}

impl Dialect for OpenSudoku {
    fn open(&mut self, tag: &Tag) {
        // Version 3 of the export renamed these.
        let either = |new, old| tag.attribute(new).or_else(|| tag.attribute(old));
        match tag.name() {
            "folder" => self.folder = tag.attribute("name").as_deref().and_then(title),
            "game" => {
                let title = either("user_note", "note").as_deref().and_then(title).or_else(|| self.folder.clone());
                self.game =
                    Some(FoundRecord { title, ..sheet(&either("cells_data", "data").unwrap_or_default()).into() });
            }
            _ => {}
        }
    }

    fn close(&mut self, name: &str, text: &str) -> Option<FoundRecord> {
        if name == "name" {
            self.folder = title(text);
        }
        self.game.take_if(|_| name == "game")
    }
}

fn sheet(data: &str) -> Result<Sheet, Problem> {
    let Some(saved) = data.trim().strip_prefix("version:") else {
        return Sheet::from_line(&data.split_whitespace().collect::<String>());
    };
    let saved = saved.replace("\\n", " ");
    let (version, cells) = saved.trim_start().split_once(char::is_whitespace).ok_or(DAMAGED)?;
    // Version 4 adds a second kind of notes, which count as the first do, and version 5 a color.
    let (width, note_fields) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => return Err(Problem::Unsupported(format!("version {} of OpenSudoku's games", excerpt(version, 8)))),
    };
    let fields: Vec<_> =
        cells.split('|').map(str::trim).filter(|field| !field.is_empty()).take(2 * 81 * width).collect();
    let slot = |cell: &[&str]| {
        let marks = cell.get(1..=note_fields)?.iter().map(|field| notes(field, version)).collect::<Option<_>>()?;
        match (cell[0].parse().ok()?, *cell.get(width - 1)?) {
            (0, "0" | "1") => Some(Slot::notes(marks)),
            (value, "0") => Digit::new(value).map(Slot::Given),
            (value, "1") => Digit::new(value).map(Slot::Placed),
            _ => None,
        }
    };
    Sheet::from_slots(fields.chunks(width).map(slot).collect::<Option<_>>().ok_or(DAMAGED)?)
}

/// Version 1 lists the digits, as in `1,5,`. Later ones have a mask.
fn notes(field: &str, version: &str) -> Option<DigitSet> {
    if version == "1" || field.contains([',', '-']) {
        return field.replace([',', '-'], "").parse().ok();
    }
    field.parse().ok().filter(|&mask| mask <= DigitSet::ALL.bits()).map(DigitSet::from_bits)
}
