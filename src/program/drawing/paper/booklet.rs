//! A worked solution: each step's diagram with its proof beside it. Singles that follow one another share a diagram.

use tiny_skia::Point;

use super::plan::{GRAY, Plan, Puzzle, diagram, headline};
use crate::engine::explain::{Explanation, Marks, Role, Text};
use crate::engine::grid::CandidateSet;
use crate::engine::route;
use crate::engine::technique::Family;
use crate::engine::tutor::Hint;
use crate::program::drawing::figure::{Figure, Type, point};
use crate::program::drawing::paragraph::{LEADING, Paragraph};
use crate::program::drawing::{Colors, Rgb};
use crate::teaching::picture::Grid;

const PROSE: f32 = 9.0;
const HEADING: f32 = 10.5;
/// A diagram with notes, which must be large enough to read them, and one without.
const LARGE: f32 = 290.0;
const SMALL: f32 = 180.0;
const GUTTER: f32 = 14.0;
/// How far a lemma is set in from its claim.
const INDENT: f32 = 9.0;
/// The singles that one diagram shows. With more, a reader could not picture the board for the last of them.
const MOST_SINGLES: usize = 9;
const KEY: &str = "Solid arrows are strong links, dashed ones weak. Along them, a candidate on black is true and a ringed \
                   one false. A crossed candidate goes, and a large ringed digit is newly placed. A sign after a phrase \
                   is the one in the corners of its cells.";
/// A paragraph is not begun at the foot of a page unless so many lines of it fit.
const KEPT_TOGETHER: f32 = 4.0;

pub fn pages(plan: &Plan, number: usize, puzzle: &Puzzle) -> Vec<Figure> {
    if puzzle.route.is_empty() {
        return Vec::new();
    }
    let part = format!("Puzzle {number}, worked");
    let (start, size) = plan.body();
    let mut flow = Flow { plan, page: plan.page(&part), part, full: Vec::new(), y: start.y, beside: point(0.0, 0.0) };
    flow.y += headline(&mut flow.page, number, puzzle, start, size.x, 14.0);
    flow.write(Paragraph::plain(KEY, Type::regular(GRAY, PROSE)), 0.0);

    let is_single = |hint: &Hint| hint.step().technique.family() == Family::Single;
    let runs = puzzle.route.chunk_by(|a, b| is_single(a) && is_single(b));
    let mut first = 1;
    // A long run is cut into equal parts, so that none is left with a single or two.
    for hints in runs.flat_map(|run| run.chunks(run.len().div_ceil(run.len().div_ceil(MOST_SINGLES)))) {
        if is_single(&hints[0]) {
            flow.singles(first, hints)
        } else {
            flow.step(first, &hints[0])
        }
        first += hints.len();
    }
    flow.full.push(flow.page);
    flow.full
}

/// Pages being filled from the top down.
struct Flow<'a> {
    plan: &'a Plan<'a>,
    part: String,
    full: Vec<Figure>,
    page: Figure,
    y: f32,
    /// The bottom right corner of the last diagram, which the prose runs round.
    beside: Point,
}

impl Flow<'_> {
    fn step(&mut self, number: usize, hint: &Hint) {
        let told = hint.explain();
        let grid = Grid::of(hint.board(), told.summary());
        self.open(&format!("{number}. {}", hint.step().technique), &grid, LARGE);
        if let Some(text) = route::look_ahead(hint) {
            self.write(Paragraph::plain(&text, Type::regular(GRAY, PROSE)), 0.0);
        }
        let cued = cued_roles(&told);
        for (depth, frame) in told.unfolded() {
            self.write(Paragraph::painted(&frame.text, PROSE, &Colors::default(), &cued), depth as f32 * INDENT);
        }
        if let Some(notation) = &told.notation {
            self.write(Paragraph::plain(notation, Type::regular(GRAY, PROSE)), 0.0);
        }
    }

    fn singles(&mut self, first: usize, hints: &[Hint]) {
        let (last, end) = (first + hints.len() - 1, hints[hints.len() - 1].after());
        let mut marks = Marks::default();
        marks.candidates(Role::Place, hints.iter().map(|hint| hint.step().placements).collect::<CandidateSet>());
        let heading = match hints {
            [only] => format!("{first}. {}", only.step().technique),
            _ => format!("{first}–{last}. Singles"),
        };
        self.open(&heading, &Grid { marks, ..Grid::of_values(*end.values(), end.givens()) }, SMALL);
        for (number, hint) in (first..).zip(hints) {
            let sentences: Vec<_> = hint.explain().frames.iter().map(|frame| frame.text.to_string()).collect();
            let label = if hints.len() > 1 { format!("{number}. ") } else { String::new() };
            self.write(
                Paragraph::painted(&Text::from(label + &sentences.join(" ")), PROSE, &Colors::default(), &[]),
                0.0,
            );
        }
    }

    /// Starts a section with a line, its diagram and its heading.
    fn open(&mut self, heading: &str, grid: &Grid, side: f32) {
        let (start, size) = self.plan.body();
        self.y = self.y.max(self.beside.y) + GUTTER / 2.0;
        self.make_room(side + GUTTER / 2.0);
        self.page.block(point(start.x, self.y), size.x, 0.4, GRAY);
        self.y += GUTTER / 2.0;
        diagram(&mut self.page, grid, point(start.x, self.y), side, true);
        self.beside = point(start.x + side + GUTTER, self.y + side + GUTTER / 4.0);
        self.write(Paragraph::plain(heading, Type::bold(Rgb::BLACK, HEADING)), 0.0);
    }

    fn write(&mut self, mut paragraph: Paragraph, indent: f32) {
        let (start, size) = self.plan.body();
        let lines = (paragraph.width() / (size.x - indent)).ceil().min(KEPT_TOGETHER);
        self.make_room(lines * LEADING * paragraph.size);
        while !paragraph.is_empty() {
            self.make_room(LEADING * paragraph.size);
            let left = indent + if self.y < self.beside.y { self.beside.x } else { start.x };
            self.y += paragraph.set_line(&mut self.page, point(left, self.y), start.x + size.x - left);
        }
        self.y += paragraph.size / 3.0;
    }

    /// Turns the page unless this much is left of it.
    fn make_room(&mut self, height: f32) {
        let (start, size) = self.plan.body();
        if self.y + height > start.y + size.y {
            self.full.push(std::mem::replace(&mut self.page, self.plan.page(&self.part)));
            (self.y, self.beside) = (start.y, point(0.0, 0.0));
        }
    }
}

/// The roles of the sets in the one diagram. The sign of any other would point at nothing.
pub fn cued_roles(told: &Explanation) -> Vec<Role> {
    let filling = told.summary().visible().into_iter().filter_map(|(_, digit, role)| digit.is_none().then_some(role));
    filling.filter(|role| [Role::Pivot, Role::SetA, Role::SetB, Role::SetC, Role::Fin].contains(role)).collect()
}
