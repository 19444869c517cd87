//! The small values that JSON grids are made of, however programs spell them.

use serde_json::Value;

use crate::engine::format::sheet;
use crate::engine::grid::{Digit, DigitSet};

/// A tree of values can take a hundred times the memory of its text. A position with all its marks takes 20 KiB.
pub const LARGEST_TREE: usize = 1 << 20;

/// A small number, in quotes or not.
pub fn number(value: &Value) -> Option<u8> {
    value.as_u64().map_or_else(|| value.as_str()?.parse().ok(), |number| number.try_into().ok())
}

/// The items, with those of any lists among them in their place.
pub fn flat(items: &[Value]) -> impl Iterator<Item = &Value> + Clone {
    items.iter().flat_map(|item| item.as_array().map_or(std::slice::from_ref(item), Vec::as_slice))
}

pub fn is_blank(value: &Value) -> bool {
    let is_sign = |text: &str| text.trim().len() <= 1 && text.trim().chars().all(sheet::is_blank);
    value.is_null() || *value == 0 || *value == -1 || value.as_str().is_some_and(is_sign)
}

/// A list of digits, a flag for each digit, or digits in a string.
pub fn marks(notes: &Value) -> Option<DigitSet> {
    let flag = |value: &Value| value.as_bool().or_else(|| value.as_u64().filter(|&bit| bit < 2).map(|bit| bit == 1));
    match notes {
        _ if is_blank(notes) => Some(DigitSet::EMPTY),
        Value::String(text) => text.replace([',', ' '], "").parse().ok(),
        // A tenth flag stands first, for the digit 0.
        Value::Array(flags) if matches!(flags.len(), 9 | 10) && flags.iter().all(|it| flag(it).is_some()) => {
            let flags = Digit::all().zip(&flags[flags.len() - 9..]);
            Some(flags.filter(|(_, it)| flag(it) == Some(true)).map(|(digit, _)| digit).collect())
        }
        Value::Array(items) => items.iter().filter(|it| !is_blank(it)).map(|it| Digit::new(number(it)?)).collect(),
        Value::Object(flags) => flags
            .iter()
            .filter(|(_, it)| flag(it) != Some(false))
            .map(|(name, _)| Digit::new(name.parse().ok()?))
            .collect(),
        _ => None,
    }
}
