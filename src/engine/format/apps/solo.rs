//! The game ids of Solo, from Simon Tatham's puzzles: `3x3:a5_3b…`, where a letter counts blanks.

use percent_encoding::percent_decode_str;

use crate::engine::format::Problem;
use crate::engine::format::safe::excerpt;
use crate::engine::format::sheet::{Sheet, Slot};

const DAMAGED: Problem = Problem::Damaged("Solo game id");

/// Even a 4×4 puzzle's id is longer, and a time or a ratio is not.
const SHORTEST_GRID: usize = 8;

/// The puzzle of a word that is an id, or a link to one.
pub fn read(word: &str) -> Option<Result<Sheet, Problem>> {
    let linked = word.split_once("solo.html#").or_else(|| word.split_once("solo?id="));
    let linked = linked.map(|(_, id)| percent_decode_str(id).decode_utf8_lossy());
    let id = linked.as_deref().unwrap_or(word).trim_end_matches('.');
    let (parameters, rest) = id.split_at(id.find([':', '#'])?);
    let is_code = |text: &str| text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','));
    let is_sized = matches!(parameters.as_bytes(), [b'1'..=b'9', b'x', b'1'..=b'9', ..] | [b'4'..=b'9', b'j', ..]);
    let grid = &rest[1..];
    if !(is_sized || linked.is_some()) || !is_code(parameters) || !is_code(grid) || grid.len() < SHORTEST_GRID {
        return None;
    }
    if rest.starts_with('#') {
        return Some(Err(Problem::Seed));
    }
    // A plain line of 81 digits may have its size in front.
    grid.contains(|symbol: char| symbol.is_ascii_lowercase()).then(|| classic(parameters).and_then(|()| cells(grid)))
}

/// The size is a box's, `3x3` or `3`, or a jigsaw's, `9j`. After it `x` and `k` add rules, and the rest is of no matter.
fn classic(parameters: &str) -> Result<(), Problem> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let width = digits(parameters);
    let height = parameters[width..].strip_prefix('x').map_or(0, digits);
    let (size, options) = parameters.split_at(if height == 0 { width } else { width + 1 + height });
    let rules = [('j', "jigsaw"), ('k', "killer"), ('x', "diagonals")];
    match rules.into_iter().find(|&(letter, _)| options.contains(letter)) {
        Some((_, name)) => Err(Problem::Variant(name.into())),
        None if matches!(size, "3" | "3x3") => Ok(()),
        None => Err(Problem::Variant(format!("size {}", excerpt(size, 12)))),
    }
}

fn cells(grid: &str) -> Result<Sheet, Problem> {
    let mut slots = Vec::new();
    for byte in grid.bytes().filter(|&byte| byte != b'_') {
        match byte {
            _ if slots.len() > 81 => return Err(DAMAGED),
            b'a'..=b'z' => slots.extend((b'a'..=byte).map(|_| Slot::Blank)),
            _ => slots.push(Slot::from_char(byte.into()).ok_or(DAMAGED)?),
        }
    }
    Sheet::from_slots(slots)
}
