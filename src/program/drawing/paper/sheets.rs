//! Pages of puzzles, and of their answers.

use super::booklet::cued_roles;
use super::plan::{PerPage, Plan, Puzzle, diagram, headline};
use crate::engine::explain::words::{capital, effect};
use crate::engine::explain::{Marks, Text};
use crate::engine::grid::Board;
use crate::engine::tutor::Hint;
use crate::program::drawing::figure::{Figure, Type, point};
use crate::program::drawing::paragraph::{LEADING, Paragraph};
use crate::program::drawing::{Colors, Rgb};
use crate::teaching::picture::Grid;

const GAP: f32 = 20.0;

/// How boards are arranged on a page.
#[derive(Clone, Copy)]
struct Table {
    columns: usize,
    rows: usize,
    /// The size of the line above each board.
    lettering: f32,
}

const ANSWERS: Table = Table { columns: 3, rows: 4, lettering: 8.0 };
/// A pattern needs its candidates large enough to read, and room below for its idea.
const PATTERNS: Table = Table { columns: 2, rows: 2, lettering: 11.0 };
const CAPTION: f32 = 8.5;

impl PerPage {
    const fn table(self) -> Table {
        match self {
            Self::One => Table { columns: 1, rows: 1, lettering: 14.0 },
            Self::Two => Table { columns: 1, rows: 2, lettering: 12.0 },
            Self::Four => Table { columns: 2, rows: 2, lettering: 11.0 },
            Self::Six => Table { columns: 2, rows: 3, lettering: 10.0 },
        }
    }
}

pub fn puzzles(plan: &Plan, puzzles: &[Puzzle]) -> impl Iterator<Item = Figure> {
    let grid = |puzzle: &Puzzle| match plan.has_candidates {
        true => Grid::of(&puzzle.board, &Marks::default()),
        false => digits(&puzzle.board),
    };
    plan.per_page.table().pages(plan, "", puzzles, move |puzzle| (grid(puzzle), Vec::new()))
}

pub fn answers(plan: &Plan, puzzles: &[Puzzle]) -> impl Iterator<Item = Figure> {
    let table = if puzzles.iter().any(|puzzle| puzzle.sought.is_some()) { PATTERNS } else { ANSWERS };
    table.pages(plan, "Answers", puzzles, |puzzle| match &puzzle.sought {
        Some(hint) => pattern(hint),
        None => (Grid { givens: puzzle.board.givens(), ..digits(&puzzle.solution) }, Vec::new()),
    })
}

/// The step drawn on its board, with its result and its idea.
fn pattern(hint: &Hint) -> (Grid, Vec<Paragraph>) {
    let told = hint.explain();
    let result = Text::from(capital(effect(hint.step())) + ".").plain();
    let idea = told
        .frames
        .iter()
        .take(1)
        .map(|frame| Paragraph::painted(&frame.text, CAPTION, &Colors::default(), &cued_roles(&told)));
    let caption = std::iter::once(Paragraph::plain(&result, Type::bold(Rgb::BLACK, CAPTION))).chain(idea).collect();
    (Grid::of(hint.board(), told.summary()), caption)
}

fn digits(board: &Board) -> Grid {
    Grid::of_values(*board.values(), board.givens())
}

impl Table {
    fn pages(
        self,
        plan: &Plan,
        part: &str,
        puzzles: &[Puzzle],
        figure: impl Fn(&Puzzle) -> (Grid, Vec<Paragraph>),
    ) -> impl Iterator<Item = Figure> {
        let (start, body) = plan.body();
        let pitch = point((body.x + GAP) / self.columns as f32, (body.y + GAP) / self.rows as f32);
        let above = 1.15 * LEADING * self.lettering;
        let side = (pitch.x - GAP).min(pitch.y - GAP - above);
        // Spare height goes mostly below a board, where it leaves room to jot.
        let inset = point((pitch.x - GAP - side) / 2.0, (pitch.y - GAP - above - side) / 4.0);
        let count = self.columns * self.rows;
        puzzles.chunks(count).enumerate().map(move |(sheet, puzzles)| {
            let mut page = plan.page(part);
            for (index, puzzle) in puzzles.iter().enumerate() {
                let place = point(pitch.x * (index % self.columns) as f32, pitch.y * (index / self.columns) as f32);
                let corner = start + place + inset;
                headline(
                    &mut page,
                    sheet * count + index + 1,
                    puzzle,
                    corner + point(1.0, 0.0),
                    side - 2.0,
                    self.lettering,
                );
                let (grid, caption) = figure(puzzle);
                diagram(&mut page, &grid, corner + point(0.0, above), side, puzzle.sought.is_some());
                let (mut top, bottom) = (above + side + CAPTION / 2.0, pitch.y - inset.y - LEADING * CAPTION);
                // What does not fit would run into the next board. The board shows it all.
                for mut paragraph in caption {
                    while !paragraph.is_empty() && top <= bottom {
                        top += paragraph.set_line(&mut page, corner + point(0.0, top), side);
                    }
                }
            }
            page
        })
    }
}
