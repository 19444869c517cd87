//! sudoku.coach's JSON, and its codes: base32hex of that JSON compressed with zlib.

use std::io::Read;

use data_encoding::BASE32HEX_NOPAD;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use serde::Deserialize;
use serde_json::Value;

use crate::engine::format::Problem;
use crate::engine::format::json::LARGEST_TREE;
use crate::engine::format::safe::excerpt;
use crate::engine::format::sheet::{Sheet, Slot};
use crate::engine::grid::{Board, CandidateSet, Cell, Digit, DigitSet};

const PREFIX: &str = "SCv7_32_";
/// That of a whole game's history.
const PROGRESS_PREFIX: &str = "32_";

pub const TELLTALE: &str = "givenDigits";

/// Some ten thousand moves.
const LARGEST_JSON: usize = 8 << 20;

pub const DAMAGED: Problem = Problem::Damaged("sudoku.coach code");

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct State {
    grid_size: Option<u32>,
    given_digits: Option<String>,
    user_digits: Option<String>,
    user_cell_candidates: Option<String>,
    /// Corner marks.
    user_box_candidates: Option<String>,
    given_constraints: Option<Value>,
    regions: Option<Value>,
}

/// Every state of a game, each as JSON in a string.
#[derive(Deserialize)]
struct CoachProgress {
    #[serde(rename = "a")]
    states: Vec<String>,
    /// The current one. Those after it have been undone.
    #[serde(rename = "i")]
    index: Option<usize>,
}

pub fn is_progress(json: &str) -> bool {
    serde_json::from_str::<CoachProgress>(json).is_ok()
}

/// The code or the JSON that stands anywhere in a line of text, if there is one.
pub fn find(line: &str) -> Option<Result<Sheet, Problem>> {
    if let Some(start) = line.find(TELLTALE).and_then(|field| line[..field].find('{')) {
        return Some(read_json(&line.as_bytes()[start..line.rfind('}').map_or(start, |end| start.max(end + 1))]));
    }
    if !line.contains('_') {
        return None;
    }
    // Markdown's editors escape the underscores.
    let line = line.replace("\\_", "_");
    line.split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_').find_map(|word| {
        let code = &word[word.find("SCv").unwrap_or(0)..];
        // Every zlib stream starts with the byte 0x78, which is `f` in base32hex.
        let progress =
            code.strip_prefix(PROGRESS_PREFIX).filter(|rest| rest.len() > 40 && rest.starts_with(['f', 'F']));
        if let Some(payload) = code.strip_prefix(PREFIX).or(progress) {
            return Some(unpack(payload).and_then(|json| read_json(&json)));
        }
        let version = code.split_once('_').filter(|(version, rest)| version.starts_with("SCv") && rest.len() > 8)?.0;
        Some(Err(Problem::Unsupported(format!("this kind of sudoku.coach code ({})", excerpt(version, 8)))))
    })
}

/// Reads one state, or the current one of a history.
pub fn read_json(json: &[u8]) -> Result<Sheet, Problem> {
    let progress = serde_json::from_slice::<CoachProgress>(json).ok();
    let json = match &progress {
        Some(CoachProgress { states, index }) => {
            index.map_or(states.last(), |index| states.get(index)).ok_or(DAMAGED)?.as_bytes()
        }
        None => json,
    };
    if json.len() > LARGEST_TREE {
        return Err(Problem::TooLarge { what: "the position in the code", bytes: LARGEST_TREE });
    }
    serde_json::from_slice::<State>(json).map_err(|_| DAMAGED)?.sheet()
}

fn unpack(payload: &str) -> Result<Vec<u8>, Problem> {
    // Whole blocks decode whatever bits the site filled the last character with; zlib ignores the excess.
    let padding = "0".repeat(payload.len().next_multiple_of(8) - payload.len());
    let packed = BASE32HEX_NOPAD.decode((payload.to_ascii_uppercase() + &padding).as_bytes()).map_err(|_| DAMAGED)?;
    let mut json = Vec::new();
    ZlibDecoder::new(&packed[..]).take(LARGEST_JSON as u64 + 1).read_to_end(&mut json).map_err(|_| DAMAGED)?;
    if json.len() > LARGEST_JSON {
        return Err(Problem::TooLarge { what: "the decompressed code", bytes: LARGEST_JSON });
    }
    Ok(json)
}

impl State {
    /// What makes the puzzle other than classic, by the name of its field.
    fn variant(&self) -> Option<String> {
        if let Some(size) = self.grid_size.filter(|&size| size != 9) {
            return Some(format!("gridSize {size}"));
        }
        let rules = self
            .given_constraints
            .iter()
            .flat_map(|rules| rules.as_array().map_or(std::slice::from_ref(rules), Vec::as_slice));
        let kinds: Vec<_> = rules
            .filter(|rule| !matches!(&*rule.to_string(), "{}" | "\"\""))
            .map(|rule| rule["type"].as_str().unwrap_or_default())
            .filter(|kind| !kind.to_lowercase().contains("cosmetic"))
            .collect();
        if !kinds.is_empty() {
            return Some(excerpt(format!("givenConstraints {}", kinds.join(", ")).trim_end(), 80));
        }
        let regions = self.regions.as_ref()?;
        // There is a name for each cell's region, or else a list of each region's cells.
        let lists = |cell: Cell, region: &Value| region.as_array().is_some_and(|it| it.contains(&cell.index().into()));
        let region = |cell: Cell| match regions.as_array()? {
            names if names.len() == 81 => names.get(cell.index()),
            all => all.iter().take(9).find(|region| lists(cell, region)),
        };
        let regions: Vec<_> = Cell::all().map(region).collect();
        let are_boxes = |a: Cell, b: Cell| (regions[a.index()] == regions[b.index()]) == (a.block() == b.block());
        (!Cell::all().all(|a| Cell::all().all(|b| are_boxes(a, b)))).then(|| "regions other than boxes".into())
    }

    fn sheet(&self) -> Result<Sheet, Problem> {
        if let Some(variant) = self.variant() {
            return Err(Problem::Variant(variant));
        }
        let givens = Sheet::from_line(self.given_digits.as_deref().ok_or(DAMAGED)?)?;
        let read = |field: &Option<String>, read: fn(&str) -> Result<Sheet, Problem>| {
            field.as_deref().filter(|text| !text.is_empty()).map_or(Ok(Sheet::BLANK), read)
        };
        let marks = read(&self.user_cell_candidates, notes)?.marks() | read(&self.user_box_candidates, notes)?.marks();
        Ok(givens.played(&read(&self.user_digits, Sheet::from_line)?, |cell| Slot::notes(marks.digits_in(cell))))
    }
}

fn notes(masks: &str) -> Result<Sheet, Problem> {
    let slot = |mask: &str| {
        let mask = if mask.is_empty() { Some(0) } else { mask.parse::<u16>().ok() };
        Ok(Slot::notes(DigitSet::from_bits(mask.filter(|&mask| mask < 1 << 10).ok_or(DAMAGED)? >> 1)))
    };
    Sheet::from_slots(masks.split('-').map(slot).collect::<Result<_, Problem>>()?)
}

pub fn write(board: &Board, marks: &CandidateSet) -> String {
    let digits = |given: bool| -> String {
        let digit = |cell| board.value(cell).filter(|_| board.givens().contains(cell) == given);
        Cell::all().map(|cell| digit(cell).map_or('0', Digit::to_char)).collect()
    };
    let mask = |cell: Cell| (marks.digits_in(cell).bits() << 1).to_string();
    let json = format!(
        r#"{{"gridSize":9,"givenDigits":"{}","userDigits":"{}","userCellCandidates":"{}"}}"#,
        digits(true),
        digits(false),
        Cell::all().map(mask).collect::<Vec<_>>().join("-")
    );
    let mut packed = Vec::new();
    // Reading from memory cannot fail.
    let _ = ZlibEncoder::new(json.as_bytes(), Compression::default()).read_to_end(&mut packed);
    format!("{PREFIX}{}", BASE32HEX_NOPAD.encode(&packed).to_ascii_lowercase())
}
