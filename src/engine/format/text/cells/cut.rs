//! The ways in which text is cut into cells. They serve a box, a row and a whole puzzle alike.

use super::Written;
use crate::engine::format::sheet::{Slot, is_cell};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    /// `5,3,,,7`: a spreadsheet's fields, where a blank may be empty.
    Fields,
    /// `5 3 . | . 7 . | . . .`: three boxes between bars.
    Boxes,
    /// `| 5 | 3 |   |`: a bar after every cell.
    Ruled,
    /// `5 3 . 24 7`: spaces between cells.
    Words,
    /// `53..7`: a character for each cell.
    Symbols,
    /// `53{24}.7` or `[5][3][ ]`: the same, with a cell's marks or each cell in brackets.
    Braced,
}

impl Cut {
    /// In the order in which they are trusted.
    pub const ALL: [Self; 6] = [Self::Fields, Self::Boxes, Self::Ruled, Self::Words, Self::Symbols, Self::Braced];

    /// None if the text is not written in this way. `wanted` is how many cells are hoped for.
    pub fn cells(self, text: &str, wanted: usize) -> Option<Vec<Written>> {
        match self {
            Self::Fields => Some(fields(text)?.iter().map(|field| Written::field(field)).collect()),
            Self::Boxes => boxes(text).filter(|_| wanted == 9),
            Self::Ruled => ruled(text),
            Self::Words => Some(without_signs(&words(text, wanted)?, wanted)),
            Self::Symbols => symbols(&words(text, wanted)?, wanted),
            Self::Braced => braced(&words_keeping(text, "[]").concat()),
        }
    }
}

/// What stands between brackets with no others in it.
pub fn innermost(line: &str) -> impl Iterator<Item = &str> {
    line.split(['[', '{', '(']).skip(1).filter_map(|rest| Some(rest.split_once([']', '}', ')'])?.0))
}

/// The fields of a line of CSV or of a LaTeX table, with whichever of the usual separators it has most of.
fn fields(line: &str) -> Option<Vec<String>> {
    let count = |separator: u8| line.bytes().filter(|&byte| byte == separator).count();
    let separator = [b'&', b'\t', b';', b',']
        .into_iter()
        .max_by_key(|&separator| count(separator))
        .filter(|&most| count(most) > 0)?;
    if !line.contains('"') {
        return Some(line.split(char::from(separator)).map(|field| field.trim().to_owned()).collect());
    }
    let mut csv = csv::ReaderBuilder::new();
    let mut csv = csv.has_headers(false).delimiter(separator).buffer_capacity(1 << 10).from_reader(line.as_bytes());
    Some(csv.records().next()?.ok()?.iter().map(|field| field.trim().trim_matches('"').to_owned()).collect())
}

/// The three parts between bars that hold the most cells, so that a label or a remark beyond them is left out.
fn boxes(line: &str) -> Option<Vec<Written>> {
    let parts: Vec<_> = line.split('|').collect();
    if !(3..=7).contains(&parts.len()) {
        return None;
    }
    spaced_boxes(&parts).or_else(|| {
        let parts: Vec<_> = parts.iter().map(|part| one_box(part)).collect();
        let good = |part: &Vec<Written>| part.iter().filter(|cell| cell.slot.is_some()).count();
        let best = parts.windows(3).rev().max_by_key(|three| three.iter().map(|part| good(part).min(3)).sum::<usize>());
        best.map(<[_]>::concat)
    })
}

/// The cells between two bars.
pub fn one_box(part: &str) -> Vec<Written> {
    let cuts = [Cut::Words, Cut::Symbols, Cut::Braced].into_iter().filter_map(|cut| cut.cells(part, 3));
    let faults = |cells: &Vec<Written>| cells.len().abs_diff(3) + cells.iter().filter(|it| it.slot.is_none()).count();
    cuts.min_by_key(faults).unwrap_or_default()
}

/// Boxes in which a blank is a space, so that only its column tells where a digit stands.
fn spaced_boxes(parts: &[&str]) -> Option<Vec<Written>> {
    let (&[_, left, middle, right, _] | &[left, middle, right]) = parts else { return None };
    let width = middle.len();
    let columns = match width {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    let mut cells = Vec::new();
    for part in [format!("{left:>width$}"), middle.to_owned(), format!("{:width$}", right.trim_end())] {
        let fits =
            |(column, byte): (usize, u8)| byte == b' ' || (matches!(byte, b'1'..=b'9') && columns.contains(&column));
        if part.len() != width || !part.bytes().enumerate().all(fits) {
            return None;
        }
        cells.extend(columns.map(|column| Written::word(&part[column..=column])));
    }
    Some(cells)
}

fn ruled(line: &str) -> Option<Vec<Written>> {
    let line = (line.matches('|').count() >= 6).then(|| line.trim().replace("||", "|"))?;
    let inner = line.strip_prefix('|').map_or(&line[..], |line| line.strip_suffix('|').unwrap_or(line));
    Some(inner.split('|').map(|cell| Written::field(cell.trim().trim_matches('*'))).collect())
}

/// None for a row with bars in it, whose boxes must each be counted.
fn words(text: &str, wanted: usize) -> Option<Vec<&str>> {
    let has_boxes = wanted == 9 && text.trim().trim_matches('|').matches('|').count() >= 2;
    (!has_boxes).then(|| words_keeping(text, ""))
}

/// What stands between spaces, without the signs of frames and lists but for those in `kept`.
fn words_keeping<'a>(text: &'a str, kept: &str) -> Vec<&'a str> {
    let words = text.split(|symbol| " \t|\"[]/".contains(symbol) && !kept.contains(symbol));
    words
        .map(|word| word.trim_matches([',', ';', '\'']))
        .filter(|word| !matches!(*word, "" | ":" | "!" | "+"))
        .collect()
}

/// The words as cells, less the signs that stand apart from their groups if that leaves the number wanted.
fn without_signs(words: &[&str], wanted: usize) -> Vec<Written> {
    // Among single digits `-1` is a program's blank. Among pencil marks it is a candidate about to go.
    let are_numbers = words.iter().all(|word| word.len() == 1 || *word == "-1") && wanted > 3;
    let mut cells: Vec<_> =
        words.iter().copied().map(if are_numbers { Written::field } else { Written::word }).collect();
    let is_sign = |cell: &Written| !cell.has_digit() && cell.text.len() <= 2 && !cell.text.contains(['.', '0', '_']);
    let has_marks = cells.iter().any(|cell| matches!(cell.slot, Some(Slot::Marks(_))));
    if has_marks && cells.iter().filter(|cell| !is_sign(cell)).count() == wanted {
        cells.retain(|cell| !is_sign(cell));
    }
    cells
}

/// Digits that run together are pencil marks, unless blanks among them or the few words show them to be cells.
fn symbols(words: &[&str], wanted: usize) -> Option<Vec<Written>> {
    let strangers = |word: &str| word.chars().filter(|&symbol| !is_cell(symbol)).count();
    let has_blanks = words.iter().any(|word| word.len() > 1 && word.contains(['.', '0']) && strangers(word) == 0);
    let are_boxes = words.len() <= wanted / 3 && words.iter().skip(1).all(|word| word.len() >= 2);
    let are_cells = words.iter().all(|word| strangers(word) <= 1 && word.contains(is_cell));
    let symbols = || words.concat().chars().filter(|symbol| !":!".contains(*symbol)).map(Written::symbol).collect();
    (words.len() == 1 || (are_cells && (has_blanks || are_boxes))).then(symbols)
}

fn braced(mut text: &str) -> Option<Vec<Written>> {
    let (mut cells, mut has_marks) = (Vec::new(), false);
    while let Some(first) = text.chars().next() {
        let end = if "{[(".contains(first) { text.find(['}', ']', ')'])? + 1 } else { first.len_utf8() };
        let (cell, rest) = text.split_at(end);
        has_marks |= end > first.len_utf8() + 2;
        cells.push(Written::word(cell));
        text = rest;
    }
    (has_marks || cells.iter().all(|cell| cell.text.len() > 1)).then_some(cells)
}
