//! The second stage: the readings that fit a run of lines, and then the best of them or a question.

mod columns;
mod list;
pub mod one_line;
mod reading;
mod rows;

use super::cells::{Line, RowFit};
use crate::engine::format::{Problem, ReadError};
use reading::{Grid, Reading, Soundness, choose};

/// A run is read once this many lines wait.
const MOST_LINES: usize = 1200;
/// The most lines that one grid takes: a cell a line, with empty lines and brackets between them.
const LONGEST_GRID: usize = 200;

/// A way to lay out a grid. It gives its readings of the lines that a run starts with.
type Layout = fn(&[Line]) -> Vec<Reading>;

const LAYOUTS: [Layout; 3] = [columns::readings, rows::readings, list::readings];

/// What a run turns out to hold.
pub enum Piece {
    Grid(Result<Grid, ReadError>),
    Text { line: usize, text: String },
}

/// Lines that have not been read as grids or text yet.
#[derive(Default)]
pub struct Run(Vec<Line>);

impl Run {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_rows(&self) -> bool {
        self.0.iter().any(Line::is_row)
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= MOST_LINES
    }

    pub fn push(&mut self, line: Line) {
        self.0.push(line);
    }

    pub fn take_all(&mut self) -> Vec<Piece> {
        self.take(0)
    }

    /// All that later lines cannot change.
    pub fn take_front(&mut self) -> Vec<Piece> {
        self.take(LONGEST_GRID)
    }

    fn take(&mut self, spared: usize) -> Vec<Piece> {
        let (lines, mut pieces) = (&self.0[..], Vec::new());
        // The lines from `unread` to `start` are those at which no grid starts.
        let (mut unread, mut start) = (0, 0);
        while start + spared < lines.len() {
            let ahead = &lines[start..lines.len().min(start + LONGEST_GRID)];
            let readings = LAYOUTS.iter().flat_map(|layout| layout(ahead)).collect();
            let strays = lines[unread..start].rsplit(is_text).next().unwrap_or_default();
            // After rows that made no grid, it is likelier one of their bands than the start of another.
            let is_credible = |best: &Reading| best.soundness() > Soundness::Clashing || sure_rows(strays) < 2;
            match choose(readings).filter(is_credible) {
                Some(best) => {
                    leftovers(&lines[unread..start + best.lines.start], unread > 0, &mut pieces);
                    pieces.push(Piece::Grid(best.grid));
                    start += best.lines.end;
                    unread = start;
                }
                // A grid does not start in the middle of some rows.
                None => {
                    start += lines[start..].iter().take_while(|line| line.fit() == Some(RowFit::Sure)).count().max(1)
                }
            }
        }
        leftovers(&lines[unread..start], unread > 0, &mut pieces);
        self.0.drain(..start);
        pieces
    }
}

fn is_text(line: &Line) -> bool {
    line.row.is_none() && !line.is_border()
}

fn sure_rows(lines: &[Line]) -> usize {
    lines.iter().filter(|line| line.fit() == Some(RowFit::Sure)).count()
}

/// Lines that made no grid are text, unless enough of them are rows for one to have been meant.
fn leftovers(lines: &[Line], mut follows_grid: bool, pieces: &mut Vec<Piece>) {
    for lines in lines.split_inclusive(is_text) {
        let error = broken_grid(lines, std::mem::take(&mut follows_grid));
        let said = lines.iter().filter(|line| if error.is_some() { is_text(line) } else { !line.is_row() });
        let said = said.filter(|line| line.text.contains(char::is_alphanumeric));
        let said: Vec<_> = said.map(|line| Piece::Text { line: line.number, text: line.text.clone() }).collect();
        pieces.extend(error.map(|error| Piece::Grid(Err(error))).into_iter().chain(said));
    }
}

/// What is wrong with rows that make no grid. One or two may be a title, or a quotation in a post.
fn broken_grid(lines: &[Line], follows_grid: bool) -> Option<ReadError> {
    let rows = rows::plausible(lines);
    let rows = &rows[usize::from(rows.first()?.1.is_ruler())..];
    let count = |fit: RowFit| rows.iter().filter(|(_, row)| row.fit == fit).count();
    let (sure, odd) = (count(RowFit::Sure), count(RowFit::Odd));
    if sure < 3 && sure + odd < 6 && !(follows_grid && sure > 0) {
        return None;
    }
    let (line, first) = rows[0];
    let problem = match rows.len() {
        _ if sure == 0 && first.cells.len() != 9 => Problem::RowLength { row: 1, cells: first.cells.len() },
        10.. if sure + odd < 9 => Problem::UnclearRows,
        count => Problem::RowCount(count),
    };
    Some(problem.at(line))
}
