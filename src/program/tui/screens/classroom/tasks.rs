//! Beginning the things that there are to do.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::reading::LessonReader;
use super::sitting::Sitting;
use crate::engine::explain::words::capital;
use crate::engine::technique::Technique;
use crate::program::tui::screen::Context;
use crate::program::tui::screens::games;
use crate::program::tui::screens::wait::wait;
use crate::teaching::course::goal::GoalPuzzle;
use crate::teaching::course::lesson::Lesson;
use crate::teaching::course::progress::{Next, Progress};
use crate::teaching::course::round::Exercise;
use crate::teaching::course::way::Task;
use crate::teaching::game::Label;

pub fn begin(cx: &mut Context, task: Task) {
    match task {
        Task::Placement => Sitting::open(cx, Exercise::Placement),
        Task::Read(lesson) => LessonReader::open(cx, lesson),
        Task::Knack(knack) => Sitting::open(cx, Exercise::Knack(knack)),
        Task::Hunt(technique) => Sitting::open(cx, Exercise::Hunt(technique)),
        Task::Drill(technique) | Task::Review(technique) => Sitting::open(cx, Exercise::Drill(technique)),
        Task::WarmUp(technique) => Sitting::open(cx, Exercise::WarmUp(technique)),
        Task::Puzzle(technique, _) => begin_puzzle(cx, GoalPuzzle { technique }),
    }
}

pub fn open_lesson(cx: &mut Context, technique: Technique) {
    Lesson::of(technique).into_iter().for_each(|lesson| LessonReader::open(cx, lesson));
}

/// Begins the next thing on the way to a technique. Whoever has read its lesson is not sent back.
pub fn toward(cx: &mut Context, technique: Technique) {
    let progress = &cx.learner.progress;
    let next =
        if progress.skill(technique).lesson_read { Next::Practice(technique) } else { progress.toward(technique) };
    begin(cx, Task::of(next, &cx.learner.progress));
}

fn begin_puzzle(cx: &mut Context, puzzle: GoalPuzzle) {
    let (mut rng, store, now) = (ChaCha8Rng::seed_from_u64(cx.fresh_seed()), cx.store.clone(), cx.wall_time);
    let known = cx.learner.is_loaded().then(|| cx.learner.progress.clone());
    let serve = move |_: &_, _| {
        // A command may ask for a puzzle before the log has been read.
        let progress = known.unwrap_or_else(|| Progress::of(&store.progress().load().records, now));
        puzzle.serve(&progress, &mut rng)
    };
    wait(cx, format!("Making a puzzle for {}", puzzle.technique), serve, move |cx, served| match served {
        Ok(givens) => {
            cx.record(puzzle.dealt(givens));
            games::begin(cx, *givens, Label { origin: Some(format!("for {}", puzzle.technique)), ..Label::default() });
        }
        Err(fault) => cx.warn(capital(fault)),
    });
}
