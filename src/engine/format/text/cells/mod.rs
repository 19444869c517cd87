//! The first stage: what one line could be to a grid, whatever stands around it.

mod cut;
mod margins;
mod row;
mod tidy;
mod written;

pub use cut::{Cut, innermost};
use row::WIDEST;
pub use row::{Row, RowFit, is_double_row};
pub use tidy::tidy;
pub use written::Written;

/// A line with each thing that it could be. Its neighbors decide among them.
pub struct Line {
    pub number: usize,
    pub text: String,
    pub row: Option<Row>,
    /// The one cell that it would be in a list.
    pub item: Option<Written>,
    /// It may stand between a grid's rows: it is empty, a rule or a comment.
    is_border: bool,
}

impl Line {
    /// One line, or one for each row where a line holds several.
    pub fn read(number: usize, text: &str) -> Vec<Self> {
        let rows = row::several(text);
        if !rows.is_empty() {
            let line = |row| Self { number, text: String::new(), row: Some(row), item: None, is_border: false };
            return rows.into_iter().map(line).collect();
        }
        let row = if text.len() <= WIDEST { row::one(text) } else { None };
        let text = &text[..text.floor_char_boundary(WIDEST)];
        // The row of a solved grid would pass for a cell with all nine marks.
        let is_row = row.as_ref().is_some_and(|row| row.fit != RowFit::Far && !row.is_ruler());
        let item = item(text).filter(|_| !is_row);
        let is_border = row.is_none() && is_rule(text);
        vec![Self { number, text: text.into(), row, item, is_border }]
    }

    /// A line that parts rows as an empty one does, but may say something.
    pub fn gap(number: usize, text: &str) -> Self {
        let text = text[..text.floor_char_boundary(WIDEST)].into();
        Self { number, text, row: None, item: None, is_border: true }
    }

    pub fn fit(&self) -> Option<RowFit> {
        self.row.as_ref().map(|row| row.fit)
    }

    /// Whether it has about nine cells.
    pub fn is_row(&self) -> bool {
        self.fit().is_some_and(|fit| fit != RowFit::Far)
    }

    pub fn is_border(&self) -> bool {
        self.is_border
    }
}

/// Whether a line has no words or digits, unless they stand well to the side of a rule.
fn is_rule(text: &str) -> bool {
    let rule = text.trim_start().split("  ").next().filter(|rule| rule.len() >= 9).unwrap_or(text);
    !rule.contains(char::is_alphanumeric)
}

fn item(line: &str) -> Option<Written> {
    let text = line.trim().trim_end_matches(',');
    let is_bare = (1..=9).contains(&text.len()) && !text.contains(['[', ']', ',', ';', '\t']);
    is_bare.then(|| Written::field(text)).filter(|cell| cell.slot.is_some())
}
