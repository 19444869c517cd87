//! What one cell of a grid's row may look like.

use crate::engine::format::sheet::{Slot, is_blank};
use crate::engine::grid::{Digit, DigitSet};

/// The signs with which forum posts point at a cell or a candidate.
const SIGNS: &str = "*#@-+^%&$!~'\"()[]{}<>=,:_?/\\";

/// How programs and spreadsheets print a missing value.
const NOTHING: [&str; 6] = ["", "null", "none", "nil", "nan", "na"];

/// One cell as it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub text: String,
    /// None if the text means nothing.
    pub slot: Option<Slot>,
}

impl Written {
    /// A word between spaces: a digit, a blank, or a group of pencil marks.
    pub fn word(text: &str) -> Self {
        Self {
            text: text.into(),
            slot: blank(text).or_else(|| placed(text)).or_else(|| Slot::positional(text)).or_else(|| group(text)),
        }
    }

    /// A field of a table or an item of a list, where a number may be written as `5.0` and a blank as `-1`.
    pub fn field(text: &str) -> Self {
        let text = text.trim_matches([' ', '\t', '"', '\'']);
        if NOTHING.iter().any(|nothing| nothing.eq_ignore_ascii_case(text)) {
            return Self::word("");
        }
        if text == "-1" {
            return Self::word("0");
        }
        let is_decimal =
            text.len() > 1 && text.contains(['.', 'e', 'E']) && text.starts_with(|c: char| c.is_ascii_digit());
        match text.parse::<f64>() {
            Ok(number) if is_decimal && number.fract() == 0.0 && number < 10.0 => Self::word(&number.to_string()),
            Ok(_) if is_decimal => Self { text: text.into(), slot: None },
            _ if text.contains(char::is_alphabetic) && text.len() > 2 => Self { text: text.into(), slot: None },
            _ => Self::word(text),
        }
    }

    pub fn symbol(symbol: char) -> Self {
        Self::word(symbol.encode_utf8(&mut [0; 4]))
    }

    /// The character that stands for a blank, if this is one: a space where there is no character.
    pub fn blank(&self) -> Option<char> {
        (self.slot == Some(Slot::Blank)).then(|| self.text.chars().next().unwrap_or(' '))
    }

    pub fn has_digit(&self) -> bool {
        self.slot.is_some_and(|slot| slot != Slot::Blank)
    }
}

fn blank(text: &str) -> Option<Slot> {
    let is_one = text.len() <= 1 && text.chars().all(|symbol| is_blank(symbol) || symbol == ' ');
    (is_one || matches!(text, "__" | "[]")).then_some(Slot::Blank)
}

/// `u5`, as in an .sdx file.
fn placed(text: &str) -> Option<Slot> {
    let digits = text.strip_prefix(['u', 'U']).filter(|digit| digit.len() == 1)?;
    digits.chars().next().and_then(Digit::from_char).map(Slot::Placed)
}

/// Distinct digits, with any signs and a few letters among them. A digit marked as about to go is still there.
///
/// After a sign, digits of the group may be named again, as the grids of our proofs do.
fn group(text: &str) -> Option<Slot> {
    let mut is_signed = false;
    let (mut digits, mut letters) = (DigitSet::EMPTY, 0);
    for symbol in text.chars() {
        match Digit::from_char(symbol) {
            Some(digit) if digits.contains(digit) && !is_signed => return None,
            Some(digit) => digits.insert(digit),
            None if symbol.is_ascii_alphabetic() => letters += 1,
            None if "-=#".contains(symbol) && !digits.is_empty() => is_signed = true,
            None if SIGNS.contains(symbol) || matches!(symbol, '°' | '§' | '£' | '€' | '¤' | '†') => {}
            None => return None,
        }
    }
    let names_cell = text.contains(['r', 'R']) && text.contains(['c', 'C']);
    (!digits.is_empty() && letters <= 3 && !names_cell).then(|| Slot::group(digits))
}
