//! The row that a line is, by whichever cut fits it best.

use super::cut::one_box;
use super::margins::{without_label, without_remarks};
use super::{Cut, Written, innermost};
use crate::engine::format::sheet::is_cell;

/// The widest row, with nine marks in every cell, is a small part of this.
pub(super) const WIDEST: usize = 1000;

/// How surely a line is a row of a grid, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RowFit {
    /// Nine good cells.
    Sure,
    /// No digits, and blanks that could as well be a border or a spreadsheet's empty line.
    Empty,
    /// About nine cells: a typo, a row with a label, or not a row at all.
    Odd,
    /// Nothing but cells, and far from nine. Only in the middle of a grid was it meant as a row.
    Far,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub cells: Vec<Written>,
    pub fit: RowFit,
}

impl Row {
    /// The row of these cells, unless they are too unlike one.
    fn new(cells: Vec<Written>) -> Option<Self> {
        let row = Self { cells, fit: RowFit::Odd };
        Some(Self { fit: row.judge()?, ..row })
    }

    fn judge(&self) -> Option<RowFit> {
        let (count, blank) = (self.cells.len(), self.blank());
        let good = self.cells.iter().filter(|cell| cell.slot.is_some()).count();
        let has_digit = self.cells.iter().any(Written::has_digit);
        // A date such as 25.12.2026 mixes two kinds of blank, as a row seldom does.
        let is_mixed = self.cells.iter().filter_map(Written::blank).any(|other| Some(other) != blank);
        // A spreadsheet may have spare columns, and its title has the empty fields of a row after it.
        let is_sheet = blank == Some(' ');
        let is_title = self.cells.iter().skip(2).all(|cell| cell.text.is_empty());
        match good {
            _ if !has_digit && matches!(blank, Some(' ' | '-' | '_' | '*')) => {
                (good == count && !is_mixed && (count == 9 || (count > 9 && is_sheet))).then_some(RowFit::Empty)
            }
            9 if count == 9 && !is_mixed => Some(RowFit::Sure),
            _ if good < count && (!has_digit || is_title) => None,
            7.. if count <= (good + 2).min(if is_sheet { 40 } else { 11 })
                && (!is_mixed || (good == 9 && has_digit)) =>
            {
                Some(RowFit::Odd)
            }
            2..30 => (good == count && (has_digit || !is_mixed)).then_some(RowFit::Far),
            _ => None,
        }
    }

    /// The character that this row uses for blanks.
    pub fn blank(&self) -> Option<char> {
        self.cells.iter().find_map(Written::blank)
    }

    /// Whether it may be the numbers of the columns.
    pub fn is_ruler(&self) -> bool {
        let numbers: String = self.cells.iter().map(|cell| cell.text.trim_start_matches(['c', 'C'])).collect();
        numbers == "123456789" || numbers == "012345678"
    }
}

/// The row that the whole line is, or else the part of it before a remark.
pub fn one(line: &str) -> Option<Row> {
    let whole = best(&restored(line));
    if whole.as_ref().is_some_and(|row| row.fit <= RowFit::Empty) {
        return whole;
    }
    without_remarks(line).filter_map(best).find(|row| row.fit <= RowFit::Empty).or(whole)
}

fn best(text: &str) -> Option<Row> {
    let cut = |cut: Cut| cut.cells(if cut == Cut::Fields { text } else { without_label(text) }, 9);
    Cut::ALL.into_iter().filter_map(cut).filter_map(Row::new).min_by_key(|row| (row.fit, row.cells.len().abs_diff(9)))
}

/// With what editors and typists leave out: the tabs of a row's last blanks, and spaces for `020-060-435`.
fn restored(line: &str) -> String {
    let tabs = line.matches('\t').count();
    let is_trimmed = || line.split('\t').all(|field| matches!(field.trim().as_bytes(), [] | [b'1'..=b'9']));
    if (1..8).contains(&tabs) && is_trimmed() {
        return line.to_owned() + &"\t".repeat(8 - tabs);
    }
    let is_hyphenated = line.trim().len() == 11 && line.trim().match_indices('-').map(|(index, _)| index).eq([3, 7]);
    if is_hyphenated { line.replace('-', " ") } else { line.to_owned() }
}

/// The rows that a program printed as lists, `[[5, 3, 0, …], [6, 0, 0, …]]`, or the three of a band in one word.
pub fn several(line: &str) -> Vec<Row> {
    let band = line.trim();
    let is_band = band.len() == 27 && band.chars().all(is_cell) && band.contains(['.', '0']);
    if is_band && band.contains(|symbol| matches!(symbol, '1'..='9')) {
        let rows = [0, 9, 18].map(|start| best(&band[start..start + 9]).filter(|row| row.fit == RowFit::Sure));
        return rows.into_iter().collect::<Option<_>>().unwrap_or_default();
    }
    let lists = innermost(line).filter(|list| list.len() < 200 && !list.contains('|')).map(|list| {
        let list = list.trim().trim_end_matches(',');
        let items: Vec<_> =
            if list.contains(',') { list.split(',').collect() } else { list.split_whitespace().collect() };
        items.into_iter().map(Written::field).collect()
    });
    lists.filter_map(Row::new).filter(|row| row.fit != RowFit::Far).collect()
}

/// Whether the line holds a row of each of two grids.
pub fn is_double_row(line: &str) -> bool {
    let is_box = |part: &str| {
        let cells = one_box(part);
        cells.len() == 3 && cells.iter().all(|cell| cell.slot.is_some()) && !part.trim().starts_with("---")
    };
    line.len() <= WIDEST && line.matches('|').count() >= 5 && line.contains(|symbol: char| symbol.is_ascii_digit()) && {
        let parts: Vec<_> = line.split('|').filter(|part| !part.trim().is_empty()).collect();
        let are_marks = parts.len() >= 9 && parts.iter().all(|part| !part.trim().contains(' '));
        (6..=12).contains(&parts.iter().filter(|part| is_box(part)).count()) && !are_marks
    }
}
