//! `generate`: new puzzles, made to order.

use std::process::ExitCode;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Reply;
use super::batch::{Batch, Grain, Jobs};
use super::progress::BatchProgress;
use crate::engine::format::{Format, library};
use crate::engine::generate::{self, Band, GenerateError, Request, Seed, Symmetry};
use crate::engine::grid::Board;
use crate::engine::search;
use crate::engine::technique::{Cancel, Level, Technique};
use crate::program::arguments::one_of;
use crate::program::output::wrong_usage;

const EXAMPLES: &str = "Examples:
  sudoku-tutor generate --level hard --symmetry rotate180 --to grid
  sudoku-tutor generate --technique sue-de-coq --count 10 --seed 7
  sudoku-tutor generate --technique x-wing --only --count 30
  sudoku-tutor generate --technique bug-plus-one --at-step --count 12
  sudoku-tutor generate --rating 4.0..4.4
  sudoku-tutor generate --level expert --daily";

/// Make puzzles with exactly one solution, one a line
///
/// The same seed gives the same puzzles on every machine, whatever --jobs is. A rare request may take a while, and
/// says so if it gives up; Ctrl+C keeps the puzzles printed so far.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// The level of the hardest technique needed [default: any]
    #[arg(long, value_name = "L", value_parser = one_of(Level::ALL, Level::id))]
    level: Option<Level>,
    /// A technique that the tutor's path must use; `techniques` lists them
    #[arg(long, value_name = "ID")]
    technique: Option<Technique>,
    /// `solve` shows nothing beyond basics but that technique
    #[arg(long, requires = "technique", conflicts_with = "level")]
    only: bool,
    /// Give the position in which that technique is the easiest step, not the puzzle
    #[arg(long, requires = "technique")]
    at_step: bool,
    /// A rating in this range, ends included, such as 4.0..4.4 or 7.0..
    #[arg(long, value_name = "A..B")]
    rating: Option<Band>,
    /// Search near this puzzle, a line of 81 cells, by trading a few of its givens; 70% of them stay
    #[arg(long, value_name = "PUZZLE", value_parser = puzzle, conflicts_with = "symmetry")]
    near: Option<Board>,
    /// The pattern of the givens
    #[arg(long, value_name = "S", default_value_t, value_parser = one_of(Symmetry::ALL, Symmetry::id))]
    symmetry: Symmetry,
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Fixes every random choice [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The level's puzzle of the day, or of a date such as 2026-12-31
    #[arg(long, value_name = "DATE", requires = "level", conflicts_with_all = ["technique", "rating", "near", "symmetry", "count", "seed"])]
    daily: Option<Option<Date>>,
    /// The format to write [default: line, or library with --at-step]
    #[arg(long, value_name = "FORMAT", conflicts_with = "json")]
    to: Option<Format>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

fn puzzle(line: &str) -> Result<Board, &'static str> {
    library::read(line)
        .ok_or("a puzzle is a line of 81 cells, with . or 0 for an empty one, and no digit twice in a house")
}

#[derive(serde::Serialize)]
struct PuzzleJson {
    position: String,
    puzzle: String,
    solution: Option<String>,
}

impl Generate {
    pub fn run(self) -> ExitCode {
        let Self { level, technique, only, rating, near, symmetry, .. } = self;
        let request = Request { level, technique, only, rating, near, symmetry };
        if let Err(error) = request.validate() {
            return wrong_usage(error);
        }
        let format = self.to.unwrap_or(if self.at_step { Format::Library } else { Format::Line });
        if self.at_step && matches!(format, Format::Line | Format::Grid) {
            return wrong_usage("--at-step needs a format that holds candidates, such as library or pencilmarks");
        }
        let (seed, progress) =
            (Seed::new(self.seed.unwrap_or_else(rand::random)), &BatchProgress::new(Some(self.count)));
        let batch = Batch { jobs: self.jobs, grain: Grain::Single, blank: Reply::new(self.json, false), progress };
        batch.run(0..self.count, |index, reply| {
            reply.line = index as usize + 1;
            match self.make(&request, seed.nth(index), progress).map(|puzzle| self.position_in(puzzle)) {
                Ok(board) if self.json => reply.json(&PuzzleJson {
                    position: library::write(&board),
                    puzzle: board.givens_only().to_string(),
                    solution: search::solutions(&board, 1).first().map(Board::to_string),
                }),
                Ok(board) => reply.position(&board, format, index == 0),
                Err(error) => reply.refuse(error),
            }
        })
    }

    fn position_in(&self, puzzle: Board) -> Board {
        let moment = self.technique.filter(|_| self.at_step).and_then(|technique| generate::moment(&puzzle, technique));
        moment.map_or(puzzle, |(board, _)| board)
    }

    fn make(&self, request: &Request, seed: Seed, progress: &BatchProgress) -> Result<Board, GenerateError> {
        let cancel = &Cancel::default();
        match self.level.zip(self.daily) {
            Some((level, date)) => generate::daily(
                level,
                date.unwrap_or_else(|| TimeZone::system().to_datetime(Timestamp::now()).date()),
                cancel,
            ),
            None => generate::generate(request, seed, cancel, |_| progress.reject_one()),
        }
    }
}
