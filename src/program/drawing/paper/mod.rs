//! Pages to print, in black and white. Lengths are in points.

mod booklet;
mod sheets;

use tiny_skia::Point;

use super::board::{self, Geometry};
use super::figure::{Figure, Type, point};
use super::paragraph::Paragraph;
use super::{Colors, Rgb};
use crate::engine::explain::words::capital;
use crate::engine::grid::Board;
use crate::engine::technique::Level;
use crate::engine::tutor::Hint;
use crate::teaching::picture::Grid;
pub use sheets::PerPage;

/// Wider than what any printer leaves blank.
const MARGIN: f32 = 42.0;
/// Between the margin and the body, for the title above and the page's number below.
const BAND: f32 = 26.0;
/// Two dots at 600 to the inch.
const GRAIN: f32 = 0.24;
const GRAY: Rgb = Rgb([90; 3]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    const fn size(self) -> Point {
        match self {
            Self::A4 => point(595.28, 841.89),
            Self::Letter => point(612.0, 792.0),
        }
    }
}

pub struct Puzzle {
    pub title: Option<String>,
    pub board: Board,
    pub solution: Board,
    pub level: Level,
    /// The way to the solution, if it is to be printed.
    pub route: Vec<Hint>,
    /// On a worksheet, the step to be found on the board.
    pub sought: Option<Hint>,
}

/// What to print, and how.
pub struct Plan<'a> {
    pub title: Option<&'a str>,
    pub paper: Paper,
    pub per_page: PerPage,
    pub has_candidates: bool,
    pub has_answers: bool,
}

impl Plan<'_> {
    /// The puzzles, then their routes, then the answer key.
    pub fn pages(&self, puzzles: &[Puzzle]) -> impl Iterator<Item = Figure> {
        let numbered = || (1..).zip(puzzles);
        let routes = numbered().flat_map(|(number, puzzle)| booklet::pages(self, number, puzzle));
        let answers = sheets::answers(self, if self.has_answers { puzzles } else { &[] });
        (1..).zip(sheets::puzzles(self, puzzles).chain(routes).chain(answers)).map(|(number, mut page): (u32, _)| {
            let (number, style) = (number.to_string(), Type::regular(GRAY, 8.5));
            page.words(&number, point((page.width - style.width(&number)) / 2.0, page.height - MARGIN + 6.0), style);
            page
        })
    }

    /// A page with its title, and at the right the name of the part that it belongs to.
    fn page(&self, part: &str) -> Figure {
        let (size, aside) = (self.paper.size(), Type::regular(GRAY, 11.0));
        let mut page = Figure::new(size.x, size.y, Rgb::WHITE);
        if let Some(title) = self.title {
            let room = self.body().1.x - aside.width(part) - BAND;
            Paragraph::plain(title, Type::bold(Rgb::BLACK, 14.0)).set_cut(
                &mut page,
                point(MARGIN, MARGIN - 10.0),
                room,
            );
        }
        if !part.is_empty() {
            page.words(part, point(size.x - MARGIN - aside.width(part), MARGIN + 5.0), aside);
        }
        page
    }

    /// The top left corner and the size of the room on a page.
    fn body(&self) -> (Point, Point) {
        (point(MARGIN, MARGIN + BAND), self.paper.size() - point(2.0 * MARGIN, 2.0 * MARGIN + 1.5 * BAND))
    }
}

/// A puzzle's number and title at the left, and at the right its level or what to find. Returns the height.
fn headline(page: &mut Figure, number: usize, puzzle: &Puzzle, corner: Point, width: f32, size: f32) -> f32 {
    let name = puzzle.title.as_ref().map_or_else(|| format!("Puzzle {number}"), |title| format!("{number}. {title}"));
    let task = puzzle.sought.as_ref().map(|hint| format!("Find the {}", hint.name()));
    let (level, style) = (task.unwrap_or_else(|| capital(puzzle.level)), Type::regular(GRAY, size));
    let room = width - style.width(&level);
    let height = Paragraph::plain(&name, Type::bold(Rgb::BLACK, size)).set_cut(page, corner, room - size);
    Paragraph::plain(&level, style).set_cut(page, corner + point(room, 0.0), width);
    height
}

fn diagram(page: &mut Figure, grid: &Grid, corner: Point, side: f32, has_labels: bool) {
    board::draw(page, grid, &Colors::default(), Geometry::within(corner, side, side, GRAIN, has_labels));
}
