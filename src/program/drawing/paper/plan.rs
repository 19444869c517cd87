//! What is to be printed, and the parts that all its pages share.

use tiny_skia::Point;

use crate::engine::explain::words::capital;
use crate::engine::grid::Board;
use crate::engine::technique::Level;
use crate::engine::tutor::Hint;
use crate::program::drawing::board::{self, Geometry};
use crate::program::drawing::figure::{Figure, Type, point};
use crate::program::drawing::paragraph::Paragraph;
use crate::program::drawing::{Colors, Rgb};
use crate::teaching::picture::Grid;

/// Wider than what any printer leaves blank.
const MARGIN: f32 = 42.0;
/// Between the margin and the body, for the title above and the page's number below.
const BAND: f32 = 26.0;
/// Two dots at 600 to the inch.
const GRAIN: f32 = 0.24;
pub(super) const GRAY: Rgb = Rgb([90; 3]);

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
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
    /// A page with its title, and at the right the name of the part that it belongs to.
    pub(super) fn page(&self, part: &str) -> Figure {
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

    pub(super) fn numbered(mut page: Figure, number: u32) -> Figure {
        let (number, style) = (number.to_string(), Type::regular(GRAY, 8.5));
        page.words(&number, point((page.width - style.width(&number)) / 2.0, page.height - MARGIN + 6.0), style);
        page
    }

    /// The top left corner and the size of the room on a page.
    pub(super) fn body(&self) -> (Point, Point) {
        (point(MARGIN, MARGIN + BAND), self.paper.size() - point(2.0 * MARGIN, 2.0 * MARGIN + 1.5 * BAND))
    }
}

/// A puzzle's number and title at the left, and at the right its level or what to find. Returns the height.
pub(super) fn headline(page: &mut Figure, number: usize, puzzle: &Puzzle, corner: Point, width: f32, size: f32) -> f32 {
    let name = puzzle.title.as_ref().map_or_else(|| format!("Puzzle {number}"), |title| format!("{number}. {title}"));
    let task = puzzle.sought.as_ref().map(|hint| format!("Find the {}", hint.name()));
    let (level, style) = (task.unwrap_or_else(|| capital(puzzle.level)), Type::regular(GRAY, size));
    let room = width - style.width(&level);
    let height = Paragraph::plain(&name, Type::bold(Rgb::BLACK, size)).set_cut(page, corner, room - size);
    Paragraph::plain(&level, style).set_cut(page, corner + point(room, 0.0), width);
    height
}

pub(super) fn diagram(page: &mut Figure, grid: &Grid, corner: Point, side: f32, has_labels: bool) {
    board::draw(page, grid, &Colors::default(), Geometry::within(corner, side, side, GRAIN, has_labels));
}
