//! KSudoku's XML: a puzzle in letters, column by column, and then the player's moves.

use crate::engine::format::Problem;
use crate::engine::format::record::FoundRecord;
use crate::engine::format::safe::excerpt;
use crate::engine::format::sheet::{Sheet, Slot};
use crate::engine::format::xml::{Dialect, Tag};
use crate::engine::grid::{Cell, Digit};

const DAMAGED: Problem = Problem::Damaged("KSudoku game");

#[derive(Default)]
pub struct KSudoku {
    sheet: Option<Sheet>,
    fault: Option<Problem>,
}

impl Dialect for KSudoku {
    fn open(&mut self, tag: &Tag) {
        let fault = match tag.name() {
            "graph" => variant(tag).map(Problem::Variant),
            "simple-event" => self.play(tag).is_none().then_some(DAMAGED),
            _ => None,
        };
        self.fault = self.fault.take().or(fault);
    }

    fn close(&mut self, name: &str, text: &str) -> Option<FoundRecord> {
        match name {
            "values" => self.sheet = givens(text.trim()),
            "game" => return Some(self.fault.take().map_or(self.sheet.take().ok_or(DAMAGED), Err).into()),
            _ => {}
        }
        None
    }
}

impl KSudoku {
    /// A move says all that its cell holds afterwards.
    fn play(&mut self, event: &Tag) -> Option<()> {
        let slot = match (event.attribute("markers"), event.attribute("value")) {
            (Some(flags), _) => {
                Slot::notes(Digit::all().zip(flags.chars()).filter(|pair| pair.1 != '0').map(|pair| pair.0).collect())
            }
            (None, value) => {
                let is_given = event.attribute("given").is_some_and(|given| given == "true");
                Slot::numbered(value?.parse().ok()?, is_given)?
            }
        };
        self.sheet.as_mut()?.0[cell(event.attribute("index")?.parse().ok()?)?] = slot;
        Some(())
    }
}

fn variant(graph: &Tag) -> Option<String> {
    let differs = |name, classic| graph.attribute(name).filter(|value| value != classic);
    let kind = differs("specific-type", "Plain").or_else(|| differs("type", "sudoku"));
    kind.or_else(|| differs("order", "9").map(|order| format!("size {order}"))).map(|name| excerpt(&name, 40))
}

fn cell(index: u8) -> Option<Cell> {
    Cell::new(index % 9 + 1, index / 9 + 1)
}

/// `b` is 1, and `_` is blank.
fn givens(letters: &str) -> Option<Sheet> {
    let mut sheet = (letters.len() == 81).then_some(Sheet::BLANK)?;
    for (index, letter) in (0..).zip(letters.bytes()).filter(|&(_, letter)| letter != b'_') {
        sheet.0[cell(index)?] = Slot::numbered(letter.checked_sub(b'a')?, true)?;
    }
    Some(sheet)
}
