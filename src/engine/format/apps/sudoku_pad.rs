//! The links of SudokuPad, Cracking the Cryptic and f-puzzles, which hold JSON packed with lz-string.

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::query::parameter;
use super::sudoku_exchange::expand;
use crate::engine::format::record::FoundRecord;
use crate::engine::format::safe::{excerpt, title};
use crate::engine::format::sheet::{Sheet, Slot};
use crate::engine::format::variant::NamedVariant;
use crate::engine::format::{Problem, json};
use crate::engine::grid::{Cell, CellSet};

const HOSTS: [&str; 5] = [
    "sudokupad.app/",
    "sudokupad.svencodes.com/",
    ".crackingthecryptic.com/",
    "cracking-the-cryptic.web.app/",
    "f-puzzles.com/",
];

/// What lz-string unpacks to can grow as the square of this. A classic puzzle takes under a quarter of it.
const LONGEST_PACKED: usize = 8 << 10;

const DAMAGED: Problem = Problem::Damaged("SudokuPad or f-puzzles link");

/// The fields of an f-puzzles document that add no rule.
const PLAIN_FIELDS: [&str; 11] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "metadata",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];

/// What SudokuPad draws on the grid, by its long and short names. Only the rules' text says what it means.
const DRAWINGS: [[&str; 2]; 5] =
    [["lines", "l"], ["arrows", "a"], ["overlays", "o"], ["underlays", "u"], ["foglight", "foglight"]];

/// The puzzle of a word that is a link to one of these sites, or the long id from one.
pub fn read(word: &str) -> Option<FoundRecord> {
    let path = HOSTS.iter().find_map(|host| Some(word.split_once(host)?.1));
    let is_bare_id = word.len() > 100 && ["fpuz", "sclN", "ctcN"].iter().any(|start| word.starts_with(start));
    let path = path.or(is_bare_id.then_some(word))?;
    let (page, query) = path.split_once('?').unwrap_or((path, ""));
    if let Some(packed) = parameter(query, "load=") {
        return Some(unpack(&packed).map_or_else(FoundRecord::from, |json| document(&json)));
    }
    let named = parameter(query, "puzzleid=").or_else(|| parameter(query, "id="));
    let page = page.trim_start_matches("sudoku/").trim_start_matches("puzzle/").trim_end_matches('.');
    let id = named.unwrap_or_else(|| percent_decode_str(page).decode_utf8_lossy().into());
    // A short name may begin like a format's prefix.
    let after = |prefixes: &[&str], least| {
        prefixes.iter().find_map(|prefix| id.strip_prefix(prefix).filter(|rest| rest.len() > least))
    };
    Some(match (after(&["fpuzzles", "fpuz", "scl", "ctc"], 60), after(&["scf", "classic"], 16)) {
        (Some(packed), _) => unpack(packed).map_or_else(FoundRecord::from, |json| document(&json)),
        (_, Some(short)) if id.starts_with("scf") => short_form(short),
        (_, Some(short)) => expand(short).or_else(|_| oldest_form(short)).into(),
        _ if id.is_empty() => return None,
        _ => Problem::ShortLink("SudokuPad, Cracking the Cryptic or f-puzzles").into(),
    })
}

/// Sudoku Exchange's short form, then a letter for each further rule, and `t` and `a` before a title and an author.
fn short_form(short: &str) -> FoundRecord {
    let mut ends = short.char_indices().map(|(index, _)| index).take(82).chain([short.len()]);
    let Some((sheet, rest)) = ends.find_map(|end| Some((expand(&short[..end]).ok()?, &short[end..]))) else {
        return DAMAGED.into();
    };
    let (rules, words) = rest.split_at(rest.find(['t', 'a']).unwrap_or(rest.len()));
    let sheet = match rules.trim_matches('*').chars().next() {
        None => Ok(sheet),
        Some('x') => Err(Problem::Variant("diagonals".into())),
        Some('w') => Err(Problem::Variant("windoku".into())),
        Some(_) => Err(DAMAGED),
    };
    let name = words.split('*').find_map(|field| field.strip_prefix('t'));
    FoundRecord { title: name.and_then(title), ..sheet.into() }
}

/// Digits, and between them letters that count blanks from `A` for none.
fn oldest_form(short: &str) -> Result<Sheet, Problem> {
    let mut slots = Vec::new();
    for symbol in short.chars().take(200) {
        match ('A'..='Z').chain('a'..='z').position(|letter| letter == symbol) {
            Some(blanks) => slots.extend(std::iter::repeat_n(Slot::Blank, blanks)),
            None => slots.push(Slot::from_char(symbol).ok_or(DAMAGED)?),
        }
    }
    Sheet::from_slots(slots)
}

fn unpack(packed: &str) -> Result<Value, Problem> {
    if packed.len() > LONGEST_PACKED {
        return Err(Problem::Unsupported("a link of over 8 KiB, which no classic puzzle needs,".into()));
    }
    let text = lz_str::decompress_from_base64(&packed.replace(' ', "+")).ok_or(DAMAGED)?;
    if text.len() > json::LARGEST_TREE {
        return Err(Problem::TooLarge { what: "the decompressed code", bytes: json::LARGEST_TREE });
    }
    let text = String::from_utf16_lossy(&text);
    serde_json::from_str(&text).or_else(|_| serde_json::from_str(&spelled_out(&text))).map_err(|_| DAMAGED)
}

/// SudokuPad's shorthand as JSON. It has single quotes or none, and nothing at all for an empty cell.
fn spelled_out(short: &str) -> String {
    let (mut json, mut symbols) = (String::new(), short.chars().peekable());
    while let Some(symbol) = symbols.next() {
        if ",]".contains(symbol) && json.ends_with(['[', ',']) {
            json += "{}";
        }
        if "{}[],:".contains(symbol) {
            json.push(symbol);
            continue;
        }
        let mut text = String::new();
        if "'\"".contains(symbol) {
            while let Some(next) = symbols.next().filter(|&next| next != symbol) {
                text.extend(if next == '\\' { symbols.next() } else { Some(next) });
            }
        } else {
            text.push(symbol);
            text.extend(std::iter::from_fn(|| symbols.next_if(|next| !"}],:".contains(*next))));
            if json.ends_with(':') && matches!(&*text, "t" | "f") {
                json += if text == "t" { "true" } else { "false" };
                continue;
            }
        }
        json += &Value::from(text).to_string();
    }
    json
}

/// Whether this is the JSON of f-puzzles or of SudokuPad, and not just some program's list of cells.
pub fn is_document(json: &Value) -> bool {
    (json["size"].is_number() && json["grid"][0][0].is_object())
        || (json["regions"].is_array() && json["cells"].is_array())
}

pub fn document(json: &Value) -> FoundRecord {
    let cells = [&json["grid"], &json["cells"], &json["ce"]].into_iter().find(|cells| cells.is_array());
    let sheet = match (cells, variant(json)) {
        (None, _) => Err(DAMAGED),
        (_, Some(name)) => Err(Problem::Variant(excerpt(&name, 40))),
        (Some(cells), None) => json::cells::read(cells).ok_or(DAMAGED),
    };
    let name = said(json, ["title", "t"]);
    let words = [said(json, ["rules", "r"]), json["ruleset"].as_str(), name];
    FoundRecord {
        title: name.and_then(title),
        variant: words.into_iter().flatten().find_map(NamedVariant::find),
        ..sheet.into()
    }
}

/// A text about the puzzle, in any of the three places where these sites keep one.
fn said<'a>(json: &'a Value, names: [&str; 2]) -> Option<&'a str> {
    let in_cage = |cage| field(cage, ["value", "v"]).as_str()?.strip_prefix(names[0])?.strip_prefix(':');
    field(json, names).as_str().or(field(&json["metadata"], names).as_str()).or_else(|| cages(json).find_map(in_cage))
}

fn field<'a>(object: &'a Value, [long, short]: [&str; 2]) -> &'a Value {
    object.get(long).unwrap_or(&object[short])
}

/// A cage with no cells holds a title or the like.
fn cages(json: &Value) -> impl Iterator<Item = &Value> {
    field(json, ["cages", "ca"]).as_array().into_iter().flatten()
}

fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(on) => *on,
        Value::Array(items) => items.iter().any(is_set),
        Value::Object(fields) => !fields.is_empty(),
        Value::String(text) => !matches!(text.as_str(), "" | "false"),
        Value::Number(_) => true,
    }
}

/// What makes the puzzle other than classic.
fn variant(json: &Value) -> Option<String> {
    let rows = json.get("grid").unwrap_or(field(json, ["cells", "ce"])).as_array()?;
    if rows.len() != 9 {
        return Some(format!("size {}", rows.len()));
    }
    let (rule, has_boxes) = if json["grid"].is_array() {
        let mut fields = json.as_object()?.iter();
        let is_note = |cage: &Value| !is_set(&cage["cells"]);
        let are_notes = |name: &str| name == "cage" && json[name].as_array().is_some_and(|it| it.iter().all(is_note));
        let rule = fields.find(|(name, it)| !PLAIN_FIELDS.contains(&name.as_str()) && !are_notes(name) && is_set(it));
        let is_in_box = |cell: Cell| {
            let region = rows[cell.index() / 9][cell.index() % 9].get("region");
            region.is_none_or(|region| json::number(region) == Some(cell.block().number() - 1))
        };
        (rule.map(|(name, _)| name.as_str()), Cell::all().all(is_in_box))
    } else {
        let drawn = DRAWINGS.into_iter().find(|&names| is_set(field(json, names))).map(|[name, _]| name);
        let caged = cages(json).any(|cage| is_set(field(cage, ["cells", "ce"]))).then_some("cages");
        let stated =
            ["antiknight", "antiking", "nonconsecutive"].into_iter().find(|&rule| is_set(&json["metadata"][rule]));
        let regions = field(json, ["regions", "re"]).as_array().into_iter().flatten();
        (drawn.or(caged).or(stated), regions.into_iter().all(is_box))
    };
    rule.or((!has_boxes).then_some("regions other than boxes")).map(String::from)
}

fn is_box(region: &Value) -> bool {
    let cell =
        |pair: &Value| Cell::new(json::number(&pair[0])?.checked_add(1)?, json::number(&pair[1])?.checked_add(1)?);
    let cells: CellSet = region.as_array().into_iter().flatten().filter_map(cell).collect();
    cells.first().is_some_and(|first| first.block().cells() == cells)
}
