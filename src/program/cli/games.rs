//! Listing and deleting saved games.

use std::io::{self, Write};
use std::process::ExitCode;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Serialize;

use crate::engine::format::library;
use crate::program::output;
use crate::program::store::{GameId, Store, Summary};
use crate::teaching::game::{Label, clock_face};

#[derive(clap::Subcommand)]
pub enum Command {
    Games(Games),
}

/// List saved games, newest first, or delete some
///
/// `sudoku-tutor play --resume ID` opens one.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  sudoku-tutor games\n  sudoku-tutor games --json\n  sudoku-tutor games --delete ID"
)]
pub struct Games {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Delete these games instead of listing; their solves stay on record
    #[arg(long, value_name = "ID", num_args = 1.., conflicts_with = "json")]
    delete: Vec<GameId>,
}

#[derive(Serialize)]
struct GameJson<'a> {
    id: &'a GameId,
    position: String,
    finished: bool,
    solved_on: Option<Date>,
    began: Timestamp,
    played: Timestamp,
    seconds: u64,
    hints_taken: usize,
    unaided: bool,
    mistakes_made: usize,
    #[serde(flatten)]
    label: &'a Label,
}

pub fn run(Command::Games(games): Command) -> anyhow::Result<ExitCode> {
    let store = Store::locate()?;
    if !games.delete.is_empty() {
        let problems: Vec<_> = games.delete.iter().filter_map(|id| store.delete(id).err()).collect();
        problems.iter().for_each(output::complain);
        return Ok(ExitCode::from(u8::from(!problems.is_empty())));
    }
    let listing = store.list();
    let print = if games.json { print_json } else { print_table };
    output::print(|out| print(out, &listing.games))?;
    Ok(output::report_skipped(&listing.problems))
}

fn print_json(out: &mut dyn Write, games: &[Summary]) -> io::Result<()> {
    for game in games {
        let json = GameJson {
            id: &game.id,
            position: library::write(&game.position),
            finished: game.finished,
            solved_on: game.solve.as_ref().map(|solve| solve.solved.date),
            began: game.began,
            played: game.played,
            seconds: game.elapsed.as_secs(),
            hints_taken: game.hints_taken,
            unaided: game.is_unaided(),
            mistakes_made: game.mistakes_made,
            label: &game.label,
        };
        serde_json::to_writer(&mut *out, &json)?;
        writeln!(out)?;
    }
    Ok(())
}

fn print_table(out: &mut dyn Write, games: &[Summary]) -> io::Result<()> {
    let Some(id_width) = games.iter().map(|game| game.id.to_string().chars().count()).max() else {
        return writeln!(out, "No saved games. `sudoku-tutor play` starts one.");
    };
    let zone = TimeZone::system();
    let heading = ["ID", "PLAYED", "LEVEL", "FILLED", "TIME", "HINTS", "FROM"].map(String::from);
    for [id, played, level, filled, time, hints, origin] in
        std::iter::once(heading).chain(games.iter().map(|game| columns(game, &zone)))
    {
        let line = format!("{id:id_width$}  {played:16}  {level:12}  {filled:>6}  {time:>7}  {hints:>5}  {origin}");
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

fn columns(game: &Summary, zone: &TimeZone) -> [String; 7] {
    let Label { level, rating, origin, .. } = &game.label;
    let known = [level.map(|level| level.to_string()), rating.map(|rating| rating.to_string())];
    let (done, to_fill) = game.cells_done();
    [
        game.id.to_string(),
        zone.to_datetime(game.played).strftime("%Y-%m-%d %H:%M").to_string(),
        known.into_iter().flatten().collect::<Vec<_>>().join(" "),
        if game.finished { "solved".to_owned() } else { format!("{done}/{to_fill}") },
        clock_face(game.elapsed),
        game.hints_taken.to_string(),
        origin.clone().unwrap_or_default(),
    ]
}
