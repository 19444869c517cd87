//! What may stand beside a row: a label before it, and a remark after it.

use crate::engine::format::sheet::{is_blank, is_cell};

const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];
/// A remark may start with one of these and no space before it.
const OPENERS: [char; 5] = ['[', '(', '#', '<', '←'];
/// Signs on a row's pencil marks look like the start of a remark, but there are no more than this.
const MOST_STARTS: usize = 12;

/// Without a row's name in front: `A`, `r1`, `Row 1:` or `1)`, or the `grid = [` that opens a matrix.
pub fn without_label(line: &str) -> &str {
    let line = line.split_once("= [").map_or(line, |(_, row)| row);
    let after_word = |text| str::trim_start(text).split_once([' ', '\t']);
    let is_label = |word: &str| {
        matches!(word.as_bytes(), [b'A'..=b'K' | b'a'..=b'k'] | [b'r' | b'R', b'1'..=b'9'] | [b'0'..=b'9', b':' | b')'])
            || matches!(word.as_bytes(), [b'A'..=b'K', b':' | b')'] | [b'r' | b'R', b'1'..=b'9', b':' | b')'])
    };
    match after_word(line) {
        Some((word, rest)) if word.eq_ignore_ascii_case("row") => after_word(rest).map_or(line, |(_, rest)| rest),
        Some((word, rest)) if is_label(word) => rest,
        _ => line,
    }
}

/// The parts of a line that could be the whole row, if the rest is beside it.
pub fn without_remarks(line: &str) -> impl Iterator<Item = &str> {
    let before = |start: usize| {
        let row = line[..start].trim_end_matches(' ');
        row.strip_suffix(SEPARATORS).unwrap_or(row)
    };
    let starts = line.char_indices().filter(|&(start, first)| starts_remark(&line[..start], first, &line[start..]));
    framed(line).into_iter().chain(starts.take(MOST_STARTS).map(move |(start, _)| before(start)))
}

/// From the first bar to the last, where these are the sides of a frame.
fn framed(line: &str) -> Option<&str> {
    (line.matches('|').count() >= 4).then(|| line.get(line.find('|')?..=line.rfind('|')?))?
}

/// A remark starts with a word or a sign that this row has not used for a blank, once there is room for nine cells.
fn starts_remark(before: &str, first: char, rest: &str) -> bool {
    let is_apart = before.ends_with(SEPARATORS) || (OPENERS.contains(&first) && !before.ends_with(OPENERS));
    let is_cell_alone = |symbol: char| symbol.is_ascii_digit() || matches!(symbol, '.' | '_');
    is_apart
        && !(SEPARATORS.contains(&first) || first == '|' || is_cell_alone(first))
        && !(is_blank(first) && before.contains(first))
        && (first.is_alphabetic()
            || rest.split(SEPARATORS).next().is_some_and(|it| it.matches(is_cell_alone).count() < 3))
        && before.chars().filter(|&symbol| is_cell(symbol) || ",;\t|&".contains(symbol)).count() >= 8
}
