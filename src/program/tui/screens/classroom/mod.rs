//! The screens that teach: the one place to learn, and the lessons and exercises that it leads to.

// Each module imports only from those above it.
mod pane;

mod desk;

pub mod hunt;
mod sitting;

mod reading;

mod tasks;

mod agenda;
mod syllabus;

mod learn;

pub use learn::Learn;
pub use sitting::Sitting;
pub use tasks::{begin, open_lesson, toward};

use crate::program::settings::Action;
use crate::program::tui::screen::{Context, Table};
use crate::teaching::course::lesson::Lesson;

/// The ways in from every screen.
pub fn entrances(_: &Context, table: &mut Table<()>) {
    table.on(Action::WhatNext, |_, cx| go_on(cx));
    table.on(Action::Goal, |_, cx| {
        go_on(cx);
        cx.open(agenda::goals());
    });
    table.on(Action::Lessons, |_, cx| cx.visit(Learn::at(None)));
    table.on(Action::Practice, |_, cx| cx.visit(Learn::at_practice()));
    table.on(Action::Progress, |_, cx| cx.visit(Learn::at(cx.learner.progress.learning().and_then(Lesson::of))));
}

/// Opens the list of what to do next.
pub fn go_on(cx: &mut Context) {
    cx.visit(Learn::default());
}
