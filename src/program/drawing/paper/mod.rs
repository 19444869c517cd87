//! Pages to print, in black and white. Lengths are in points.

mod booklet;
mod plan;
mod sheets;

use super::figure::Figure;
pub use plan::{Paper, PerPage, Plan, Puzzle};

impl Plan<'_> {
    /// The puzzles, then their routes, then the answer key.
    pub fn pages(&self, puzzles: &[Puzzle]) -> impl Iterator<Item = Figure> {
        let routes = (1..).zip(puzzles).flat_map(|(number, puzzle)| booklet::pages(self, number, puzzle));
        let answers = sheets::answers(self, if self.has_answers { puzzles } else { &[] });
        let pages = sheets::puzzles(self, puzzles).chain(routes).chain(answers);
        pages.zip(1..).map(|(page, number)| Self::numbered(page, number))
    }
}
