//! The screens that teach: lessons, drills, "why?", claims, reviews and progress.

mod agenda;
mod course;
mod desk;
pub mod hunt;
mod mastery;
pub mod practice;
mod reader;
mod sitting;
mod standing;

pub use agenda::Agenda;
pub use course::Course;
pub use mastery::MasteryMap;
pub use reader::Reader;
pub use sitting::Sitting;

use ratatui::layout::Rect;

use crate::engine::explain::Marks;
use crate::engine::grid::{Board, CandidateSet};
use crate::engine::technique::Technique;
use crate::program::settings::Action;
use crate::program::tui::input::Input;
use crate::program::tui::screen::{Context, Table};
use crate::program::tui::view::{Canvas, Grid, Prose, layout};
use crate::teaching::course::lesson::Lesson;
use crate::teaching::course::progress::Next;
use crate::teaching::course::round::Exercise;
use crate::teaching::course::way::Task;

/// The ways in from every screen.
pub fn entrances(cx: &Context, table: &mut Table<()>) {
    let today = |_: &mut (), cx: &mut Context| {
        cx.close_all();
        Agenda::begin_today(cx);
    };
    table.on(Action::WhatNext, today).unless(!cx.learner.is_loaded(), "Your progress is still being read.");
    table.on(Action::Goal, |_, cx| cx.visit(Agenda::goals(cx).opened_by(Action::Goal)));
    table.on(Action::Lessons, |_, cx| cx.visit(Course::default()));
    table.on(Action::Practice, |_, cx| cx.visit(practice::Practice::default()));
    table.on(Action::Progress, |_, cx| cx.visit(MasteryMap::new(cx)));
}

/// Begins the next thing on the way to a technique.
pub fn toward(cx: &mut Context, technique: Technique) {
    follow(cx, cx.learner.progress.toward(technique));
}

/// The one thing that is best done now.
pub fn next(cx: &Context) -> Next {
    cx.learner.progress.next(cx.wall_time)
}

/// What `follow` will do, in words.
pub fn describe(cx: &Context, next: Next) -> String {
    next.describe(&cx.learner.progress)
}

pub fn follow(cx: &mut Context, next: Next) {
    begin(cx, Task::of(next, &cx.learner.progress));
}

pub fn begin(cx: &mut Context, task: Task) {
    match task {
        Task::Placement => Sitting::open(cx, Exercise::Placement),
        Task::Read(lesson) => Reader::open_as_task(cx, lesson),
        Task::Knack(knack) => Sitting::open(cx, Exercise::Knack(knack)),
        Task::Hunt(technique) => Sitting::open(cx, Exercise::Hunt(technique)),
        Task::Drill(technique) | Task::Review(technique) => Sitting::open(cx, Exercise::Drill(technique)),
        Task::Puzzle(technique) => practice::begin_puzzle(cx, technique),
    }
}

pub fn open_lesson(cx: &mut Context, technique: Technique) {
    Lesson::of(technique).into_iter().for_each(|lesson| Reader::open(cx, lesson));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Forward,
    Back,
}

impl Turn {
    /// Which way an input turns the pages of something that is only read.
    fn of(input: &Input) -> Option<Self> {
        use Action::*;
        match input {
            Input::Action(Hint | HintForward | Right | Down | PageDown | Toggle) => Some(Self::Forward),
            Input::Action(HintBack | Left | Up | PageUp) => Some(Self::Back),
            _ => None,
        }
    }
}

/// Without notes, only the marked candidates are drawn.
fn grid(board: &Board, marks: &Marks, shows_notes: bool) -> Grid {
    Grid { notes: if shows_notes { *board.live() } else { CandidateSet::EMPTY }, ..Grid::of(board, marks) }
}

fn draw_working(cx: &Context, canvas: &mut Canvas, area: Rect, doing: &str) {
    let middle = layout::centered(area, doing.len() as u16 + 2, 1);
    Prose::new(cx, middle).working(doing).draw(canvas, middle);
}
