//! A grid with no borders whose blanks are spaces, so that only its column on the page tells where a digit stands.

use std::collections::BTreeSet;

use super::reading::Reading;
use crate::engine::format::Problem;
use crate::engine::format::sheet::{Sheet, Slot};
use crate::engine::format::text::cells::Line;

/// Nine cells four columns apart, with gaps between boxes and an indent.
const WIDEST: usize = 48;

/// Nine lines of digits and spaces, perhaps below a ruler, and perhaps with a line between bands.
pub fn readings(lines: &[Line]) -> Vec<Reading> {
    // A row's width of spaces is an empty row. Anything less may be a row that was trimmed, but not the first.
    let opens = |first: &&str| !first.trim().is_empty() || first.len() >= 9;
    if digits_and_spaces(&lines[0].text).filter(opens).is_none() {
        return Vec::new();
    }
    let rows: Vec<_> = lines.iter().map_while(|line| digits_and_spaces(&line.text)).take(20).collect();
    let is_empty = |place: usize| rows.get(place).is_none_or(|row| row.trim().is_empty());
    let start = usize::from(rows[0].replace(' ', "") == "123456789" && rows.len() > 9);
    let is_banded = is_empty(start + 3) && is_empty(start + 7) && !is_empty(start + 10);
    let places = (start..).filter(|place| !is_banded || ![3, 7].contains(&(place - start)));
    let places: Vec<_> = places.take(9).take_while(|&place| place < rows.len()).collect();
    let (cells, end) = (places.iter().map(|&place| rows[place]).collect::<Vec<_>>(), places[places.len() - 1] + 1);

    let filled = |row: &str| row.bytes().zip(0..).filter(|pair| pair.0 != b' ').map(|pair| pair.1).collect::<Vec<_>>();
    let used: BTreeSet<usize> = cells.iter().flat_map(|row| filled(row)).collect();
    let has_holes = |row: &&&str| filled(row).len() < 9 && row.trim().contains(' ');
    if used.len() < 7 || cells.iter().filter(has_holes).count() < 5 {
        return Vec::new();
    }
    let further = (end..).take_while(|&place| !is_empty(place)).count();
    let sheet = match cells.len() + further % 9 {
        9 => columns(&used).ok_or(Problem::UnclearColumns).and_then(|columns| sheet(&cells, columns)),
        count => Err(Problem::RowCount(count)),
    };
    vec![Reading::new(sheet, lines[start].number, start..end + further % 9)]
}

/// The digits and spaces of a line that has nothing else, but for a remark. A rule between bands has none.
fn digits_and_spaces(line: &str) -> Option<&str> {
    let (cells, rest) = line.split_at(line.find(|symbol| !matches!(symbol, ' ' | '1'..='9')).unwrap_or(line.len()));
    let is_remark = rest.starts_with(|first: char| first.is_alphabetic() || "[(<#←".contains(first));
    match rest {
        "" => Some(cells),
        _ if line.chars().all(|symbol| "-+= ".contains(symbol)) => Some(""),
        _ => (is_remark && cells.ends_with(' ') && cells.trim().contains(' ')).then_some(cells),
    }
    .filter(|cells| cells.trim_end().len() <= WIDEST)
}

fn sheet(rows: &[&str], columns: [usize; 9]) -> Result<Sheet, Problem> {
    let slot = |row: &str, column| row.chars().nth(column).and_then(Slot::from_char).unwrap_or(Slot::Blank);
    Sheet::from_slots(rows.iter().flat_map(|row| columns.map(|column| slot(row, column))).collect())
}

/// The nine evenly spaced columns that hold all the digits: those with no indent, or else the only ones.
fn columns(used: &BTreeSet<usize>) -> Option<[usize; 9]> {
    let mut fits = Vec::new();
    for (pitch, gap) in (1..=4).flat_map(|pitch| (0..=3).map(move |gap| (pitch, gap))) {
        for indent in 0..=*used.first()? {
            let columns: [usize; 9] = std::array::from_fn(|index| indent + pitch * index + gap * (index / 3));
            if used.iter().all(|column| columns.contains(column)) {
                fits.push((indent < pitch, columns));
            }
        }
    }
    let flush: Vec<_> = fits.iter().filter(|fit| fit.0).collect();
    match (&flush[..], &fits[..]) {
        (&[only], _) | ([], [only]) => Some(only.1),
        _ => None,
    }
}
