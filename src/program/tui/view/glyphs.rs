//! Digits that are smaller or larger than text, and words three lines high.

use crate::engine::grid::Digit;

const LOWERED: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

const HEAVY: [&str; 3] = [
    "╺┓ ┏━┓┏━┓╻ ╻┏━╸┏━┓┏━┓┏━┓┏━┓", //
    " ┃ ┏━┛╺━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫",
    "╺┻╸┗━╸┗━┛  ╹┗━┛┗━┛  ╹┗━┛┗━┛",
];
const LIGHT: [&str; 3] = [
    "╶╮ ╭─╮╭─╮╷ ╷╭─╴╭─╮╭─╮╭─╮╭─╮", //
    " │ ╭─╯╶─┤╰─┤╰─╮├─╮  │├─┤╰─┤",
    "╶┴╴╰─╴╰─╯  ╵╰─╯╰─╯  ╵╰─╯╰─╯",
];

/// The characters of a 3×3 digit, each with its column and row.
pub fn digit(digit: Digit, heavy: bool) -> impl Iterator<Item = (u16, u16, char)> {
    (0..).zip(if heavy { HEAVY } else { LIGHT }).flat_map(move |(y, row)| {
        (0..3).zip(row.chars().skip(3 * digit.index())).map(move |(x, symbol)| (x, y, symbol))
    })
}

/// A note in small type. In a cell of two lines the lower one is raised, so that both keep to the middle.
pub fn small(digit: Digit, is_compact: bool) -> char {
    (if is_compact && digit.get() > 5 { RAISED } else { LOWERED })[usize::from(digit.get())]
}

pub fn raised(number: u8) -> String {
    number.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect()
}

/// The digit that a character of the grid shows, in whichever size.
pub fn note_digit(symbol: &str) -> Option<Digit> {
    let forms = |digit: Digit| [digit.to_char(), small(digit, true), small(digit, false)];
    Digit::all().find(|&digit| symbol.starts_with(forms(digit)))
}

pub mod banner {
    pub const SUDOKU: [&str; 3] = [
        "┏━┓╻ ╻╺┳┓┏━┓╻┏ ╻ ╻", //
        "┗━┓┃ ┃ ┃┃┃ ┃┣┻┓┃ ┃",
        "┗━┛┗━┛╺┻┛┗━┛╹ ╹┗━┛",
    ];
    pub const TUTOR: [&str; 3] = [
        "╶┬╴╷ ╷╶┬╴╭─╮╭─╮", //
        " │ │ │ │ │ │├┬╯",
        " ╵ ╰─╯ ╵ ╰─╯╵╰╴",
    ];
    pub const SOLVED: [&str; 3] = [
        "┏━┓┏━┓╻  ╻ ╻┏━╸╺┳┓", //
        "┗━┓┃ ┃┃  ┃┏┛┣╸  ┃┃",
        "┗━┛┗━┛┗━╸┗┛ ┗━╸╺┻┛",
    ];
}
