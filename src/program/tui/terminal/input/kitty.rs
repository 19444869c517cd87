//! The kitty keyboard protocol: `CSI key:shifted:base ; modifiers:event ; text u`.
//!
//! `base` is what the key would be on a US keyboard, which tells the digit row and the letters on every layout.

use super::sequence::Parameters;
use super::{Intent, Press};
use crate::program::settings::{Code, Key};

/// The protocol numbers the keys that type nothing within Unicode's area for private use.
const PRIVATE: std::ops::RangeInclusive<u32> = 0xe000..=0xf8ff;
const F13: u32 = 57376;
const F24: u32 = 57387;
const PAD_0: u32 = 57399;

/// The number pad, from `PAD_0` on.
const PAD: [Code; 28] = {
    use Code::*;
    #[rustfmt::skip]
    let keys = [
        Char('0'), Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7'), Char('8'), Char('9'),
        Char('.'), Char('/'), Char('*'), Char('-'), Char('+'), Enter, Char('='), Char(','),
        Left, Right, Up, Down, PageUp, PageDown, Home, End, Insert, Delete,
    ];
    keys
};

pub fn code(number: u32) -> Option<Code> {
    match number {
        9 => Some(Code::Tab),
        13 => Some(Code::Enter),
        27 => Some(Code::Esc),
        8 | 127 => Some(Code::Backspace),
        F13..=F24 => Some(Code::Function((13 + number - F13) as u8)),
        _ if PRIVATE.contains(&number) => PAD.get(number.checked_sub(PAD_0)? as usize).copied(),
        _ => symbol(number).map(Code::Char),
    }
}

fn symbol(number: u32) -> Option<char> {
    char::from_u32(number).filter(|symbol| !symbol.is_control() && !PRIVATE.contains(&number))
}

/// What a key of a US keyboard types with Shift.
fn us_shifted(symbol: char) -> char {
    let mut signs = r"`-=[]\;',./".chars().zip("~_+{}|:\"<>?".chars());
    signs.find(|&(plain, _)| plain == symbol).map_or(symbol.to_ascii_uppercase(), |(_, shifted)| shifted)
}

/// A key of which only the number and the modifiers are known.
pub fn legacy(key: Key) -> Press {
    match key.code {
        Code::Char(symbol) if key.shift && symbol.is_ascii_digit() => Press::Exact(key),
        Code::Char(symbol) if key.shift => Press::Exact(key.typing(symbol.to_ascii_uppercase())),
        _ => Press::Exact(key),
    }
}

pub fn presses(parameters: &Parameters) -> Vec<Intent> {
    let text: Vec<_> = parameters.field(2).iter().filter_map(|&number| symbol(number?)).collect();
    let presses = match parameters.part(0, 0).and_then(code) {
        Some(code) if text.len() <= 1 => Vec::from_iter(press(parameters, code, text.first().copied())),
        // An input method has composed it.
        _ => text.into_iter().map(Press::of).collect(),
    };
    presses.into_iter().map(Intent::Press).collect()
}

fn press(parameters: &Parameters, code: Code, text: Option<char>) -> Option<Press> {
    let key = parameters.modify(1, code)?;
    let Code::Char(unshifted) = code else { return Some(Press::Exact(key)) };
    let [shifted, base] = [1, 2].map(|part| parameters.part(0, part).and_then(symbol));
    let typed = match (text, shifted.filter(|_| key.shift)) {
        // Alt that yields another character is AltGr, or Option on a Mac.
        (Some(text), _) if text != unshifted && Some(text) != shifted => Key::plain(Code::Char(text)),
        (Some(symbol), _) | (None, Some(symbol)) => key.typing(symbol),
        (None, None) => legacy(key).key(),
    };
    let place = base.unwrap_or(unshifted);
    let by_place = match place {
        _ if matches!(typed.code, Code::Char('0'..='9')) => None,
        // Caps Lock shifts a letter too.
        _ if let Code::Char(letter) = typed.code
            && place.is_ascii_lowercase()
            && !unshifted.is_ascii()
            && letter.to_lowercase().eq([unshifted]) =>
        {
            Some(key.typing(if letter.is_uppercase() || key.shift { place.to_ascii_uppercase() } else { place }))
        }
        // AltGr, which the protocol does not report.
        _ if typed.code != code && !key.shift && !key.alt => None,
        '0'..='9' => Some(Key { code: Code::Char(place), ..key }),
        // A Cyrillic layout has letters where a US one has `,`, `:` and `]`.
        _ if !unshifted.is_ascii() && place.is_ascii() => {
            Some(key.typing(if key.shift { us_shifted(place) } else { place }))
        }
        _ => None,
    };
    Some(by_place.map_or(Press::Exact(typed), |by_place| Press::Placed { typed, by_place }))
}
