//! Putting a game on the board.

use jiff::civil::Date;

use crate::engine::explain::words::capital;
use crate::engine::format::Record;
use crate::engine::generate::{self, GenerateError, Request, Seed};
use crate::engine::grid::{Board, CellSet};
use crate::engine::technique::{Level, Technique};
use crate::program::settings::{Change, Switch};
use crate::program::store::{Collected, GameId, Summary};
use crate::program::tui::screen::{Context, Effect};
use crate::program::tui::screens::picker::{Choice, Picker};
use crate::program::tui::screens::wait::wait;
use crate::teaching::game::{Game, Label, clock_face};
use crate::teaching::habit;

pub fn remember_level(cx: &mut Context, level: Level) {
    if cx.settings.level != level {
        cx.change(Change::Level(level));
    }
}

/// A searchable list of the whole catalog.
pub fn technique_picker(title: &str, act: fn(&mut Context, Technique)) -> Picker {
    let choice = |&technique: &Technique| {
        Choice::new(technique, technique.level(), move |cx| act(cx, technique)).keywords(technique.id())
    };
    Picker::new(title, Technique::ALL.iter().map(choice)).searchable()
}

pub fn make(cx: &mut Context, request: Request, seed: u64) {
    let doing = match (request.technique, request.level) {
        (Some(technique), _) => format!("Making a puzzle that needs {technique}"),
        (None, level) => format!("Making a new {} puzzle", level.map_or("", Level::id)),
    };
    wait(
        cx,
        doing,
        move |cancel, gauge| generate::generate(&request, Seed::new(seed), cancel, |at| gauge.set(at.tried, at.limit)),
        move |cx, made| begin_made(cx, made, seeded(request.level, seed)),
    );
}

/// A puzzle of the level, and one of its quicker ones while the player is new to it.
pub fn next_of(cx: &mut Context, level: Level) {
    let (store, seed) = (cx.store.clone(), cx.fresh_seed());
    wait(
        cx,
        format!("Making a new {level} puzzle"),
        move |cancel, _| habit::ramped(level, store.history().times(level).solved, seed, cancel),
        move |cx, made| match made {
            Ok((seed, board)) => begin(cx, *board, seeded(Some(level), *seed)),
            Err(error) => cx.warn(capital(error)),
        },
    );
}

fn seeded(level: Option<Level>, seed: u64) -> Label {
    Label { level, origin: Some(format!("seed {seed}")), ..Label::default() }
}

/// Goes back to that day's game of this level if it has been begun, rather than start it twice.
pub fn daily(cx: &mut Context, level: Level, date: Date) {
    let store = cx.store.clone();
    wait(
        cx,
        format!("Making the {level} puzzle of {date}"),
        move |cancel, _| {
            let label = Label {
                level: Some(level),
                origin: Some(format!("daily {date}")),
                daily: Some(date),
                ..Label::default()
            };
            let is_the_same = |other: &Label| other.level == label.level && other.daily == label.daily;
            let begun = store.list().games.into_iter().find(|game| is_the_same(&game.label));
            begun.map(|game| game.id).ok_or_else(|| Box::new((generate::daily(level, date, cancel), label)))
        },
        |cx, found| match found {
            Ok(id) => resume(cx, id),
            Err(made) => begin_made(cx, &made.0, made.1.clone()),
        },
    );
}

fn begin_made(cx: &mut Context, made: &Result<Board, GenerateError>, label: Label) {
    match made {
        Ok(board) => begin(cx, *board, label),
        Err(error) => cx.warn(capital(error)),
    }
}

/// Puts a new game on the board. The one that was there stays among the saved games.
pub fn begin(cx: &mut Context, board: Board, label: Label) {
    begin_game(cx, Game::new(board, label));
}

/// The same for an imported position that has a solution.
pub fn begin_record(cx: &mut Context, record: &Record) {
    begin_collected(cx, &Collected::of(record), Label { origin: record.title.clone(), ..Label::default() });
}

/// It says how the puzzle was read.
pub fn begin_collected(cx: &mut Context, puzzle: &Collected, label: Label) {
    puzzle.game(label).into_iter().for_each(|game| begin_game(cx, game));
    puzzle.remarks.iter().for_each(|remarks| cx.say(remarks));
}

fn begin_game(cx: &mut Context, mut game: Game) {
    if cx.settings.is_on(Switch::FillNotes) && !game.position().outlook().has_jottings() {
        game.fill_notes(CellSet::ALL);
    }
    cx.request(Effect::Begin(Box::new(game)));
}

pub fn resume(cx: &mut Context, id: &GameId) {
    if cx.playing.as_ref() == Some(id) { cx.close_all() } else { cx.request(Effect::Resume(id.clone())) }
}

/// `new` was about to begin from a position that `saved` has too.
pub fn offer_resuming(cx: &mut Context, saved: Summary, mut new: Game) {
    let (done, total) = saved.cells_done();
    let state = format!("{done} of {total} filled, at {}", clock_face(saved.elapsed));
    new.label.retry = true;
    let choices = [
        Choice::new("Resume it", state, move |cx| resume(cx, &saved.id)),
        Choice::new("Start afresh", "both are kept", move |cx| cx.request(Effect::Begin(Box::new(new.clone())))),
    ];
    cx.open(Picker::new("You have begun this puzzle before", choices));
}
