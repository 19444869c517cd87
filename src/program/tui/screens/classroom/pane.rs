//! What lessons and questions are both drawn from.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::engine::explain::{Marks, Text};
use crate::engine::grid::{Board, CandidateSet};
use crate::program::settings::{Action, Slot};
use crate::program::tui::input::Target;
use crate::program::tui::screen::Context;
use crate::program::tui::view::{Canvas, Grid, Prose, WrappedPage, layout};
use crate::teaching::course::lesson::Lesson;
use crate::teaching::glossary::Term;

const BUTTON_WIDTH: u16 = 11;

/// What stands above a page or a question.
#[derive(Clone, Default)]
pub struct Head {
    pub title: String,
    pub count: Option<[usize; 2]>,
    pub note: String,
    /// What was read just before.
    pub earlier: Option<Text>,
    /// The lesson that it is in, which explains its own words.
    pub lesson: Option<&'static Lesson>,
}

impl Head {
    pub fn sheet<'a>(&self, cx: &Context, area: Rect) -> WrappedPage<'a> {
        let mut text = Prose::new(cx, area);
        let mut sheet = self
            .count
            .map_or_else(WrappedPage::default, |count| WrappedPage::counted(cx, area, &self.title, "", count));
        if self.count.is_none() {
            sheet.head = std::mem::take(&mut text.heading(&self.title).gap().lines);
        }
        if !self.note.is_empty() {
            sheet.head.pop();
            sheet.head.append(&mut text.muted(&self.note).gap().lines);
        }
        sheet
    }

    /// The words that the player first meets in a text.
    pub fn new_words(&self, cx: &Context, text: &Text) -> Vec<Term> {
        let is_taught_here = |term: &Term| self.lesson.is_some_and(|lesson| term.is_taught_by(lesson.id));
        cx.meanings(text).into_iter().filter(|term| !is_taught_here(term)).collect()
    }

    pub fn introduce(&self, cx: &mut Context, text: &Text) {
        cx.introduce_terms(text, self.new_words(cx, text));
    }
}

pub fn explain(sheet: &mut WrappedPage, text: &mut Prose, terms: impl IntoIterator<Item = Term>) {
    terms.into_iter().for_each(|term| sheet.push(text.muted(&term.to_string())));
}

/// Without notes, only the marked candidates are drawn.
pub fn grid(board: &Board, marks: &Marks, shows_notes: bool) -> Grid {
    Grid { notes: if shows_notes { *board.live() } else { CandidateSet::EMPTY }, ..Grid::of(board, marks) }
}

/// One or two buttons in the last line of the area.
pub fn draw_buttons(canvas: &mut Canvas, area: Rect, buttons: &[(&str, Action)]) {
    let (_, row) = layout::split_bottom(area, 1);
    for (index, &(name, action)) in (0..).zip(buttons) {
        let button = Rect { x: row.x + index * (BUTTON_WIDTH + 1), width: BUTTON_WIDTH, ..row };
        canvas.fill(button, canvas.theme.surface(Slot::Panel));
        canvas.line(button, Line::raw(name).centered());
        canvas.target(button, Target::Action(action));
    }
}

pub fn draw_working(cx: &Context, canvas: &mut Canvas, area: Rect, doing: &str) {
    let middle = layout::centered(area, doing.len() as u16 + 2, 1);
    Prose::new(cx, middle).working(doing).draw(canvas, middle);
}
