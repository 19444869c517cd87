//! Starting a game on a generated puzzle.

use jiff::civil::Date;

use super::picker::{Choice, Picker};
use super::wait::wait;
use crate::engine::explain::words::capital;
use crate::engine::generate::{self, GenerateError, Request, Seed};
use crate::engine::grid::{Board, CellSet};
use crate::engine::technique::{Level, Technique};
use crate::program::settings::{Change, Switch};
use crate::program::tui::screen::{Context, Effect};
use crate::teaching::game::{Game, Label};
use crate::teaching::habit;

const fn needs(level: Level) -> &'static str {
    match level {
        Level::Easy => "singles",
        Level::Medium => "locked candidates, pairs, triples",
        Level::Hard => "fish, wings, unique rectangles",
        Level::Expert => "fins, coloring, BUG+1, simple chains",
        Level::Master => "Sue de Coq, ALS-XZ, inference chains",
        Level::Extreme => "forcing chains and nets",
    }
}

pub fn levels(cx: &Context) -> Picker {
    let choice = |&level: &Level| {
        Choice::new(capital(level), needs(level), move |cx| {
            if cx.settings.level != level {
                cx.change(Change::Level(level));
            }
            next_of(cx, level);
        })
    };
    let by_technique = Choice::new("By technique…", "one that needs your choice", |cx| {
        cx.open(technique_picker("A puzzle that needs…", |cx, technique| {
            make(cx, Request { technique: Some(technique), ..Request::default() }, cx.fresh_seed());
        }));
    });
    Picker::new("New game", Level::ALL.iter().map(choice).chain([by_technique])).starting_at(cx.settings.level as usize)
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
            Ok(id) => super::games::resume(cx, id),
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
    let mut game = Game::new(board, label);
    if cx.settings.is_on(Switch::FillNotes) {
        game.fill_notes(CellSet::ALL);
    }
    cx.request(Effect::Begin(Box::new(game)));
}
