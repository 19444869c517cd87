//! `rate`: how hard a puzzle is.

use std::process::ExitCode;

use super::batch::Grain;

use super::{Input, Reply};
use crate::engine::format::library;
use crate::engine::grid::Board;
use crate::engine::rating::{self, Rating};
use crate::engine::search::{Diagnosis, Solutions};
use crate::engine::technique::{Cancel, Difficulty, Level, Technique};

const EXAMPLES: &str = "Examples:
  sudoku-tutor rate puzzle.sdk
  sudoku-tutor rate collection.txt | sort -n
  sudoku-tutor rate --remaining game.sdx";

/// Give a puzzle's rating, level and hardest technique, and the minutes that a typical player takes
///
/// The rating is on Sudoku Explainer's scale. The level and the technique come from the tutor's own path.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Rate {
    #[command(flatten)]
    input: Input,
    /// Rate what is left of a game in progress, not the puzzle as it was set
    #[arg(long)]
    remaining: bool,
}

#[derive(serde::Serialize)]
struct RateAnswer {
    position: String,
    solutions: Solutions,
    rating: Option<Difficulty>,
    level: Option<Level>,
    hardest: Option<Technique>,
    minutes: Option<f64>,
}

impl Rate {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        self.input.answer_entries(Grain::Single, |entry, place, reply| {
            let Some(record) = reply.read(entry) else { return };
            let (board, diagnosis) = (&record.board, Diagnosis::of(&record.board));
            match self.rate(board, &diagnosis, reply) {
                rated if reply.wants_json() => reply.json(&RateAnswer {
                    position: library::write(board),
                    solutions: diagnosis.solutions,
                    rating: rated.map(|rated| rated.rating),
                    level: rated.map(|rated| rated.level),
                    hardest: rated.map(|rated| rated.hardest),
                    minutes: rated.map(|rated| rated.minutes()),
                }),
                Some(rated @ Rating { rating, level, hardest, .. }) if place.is_alone => {
                    reply.line(format_args!("{rating}  {level}  {hardest}  about {:.0} min", rated.minutes().max(1.0)));
                }
                Some(Rating { rating, level, hardest, .. }) => {
                    reply.line(format_args!("{rating:>4}  {level:<7}  {hardest:<27}  {board}"));
                }
                None => {}
            }
        })
    }

    fn rate(&self, board: &Board, diagnosis: &Diagnosis, reply: &mut Reply) -> Option<Rating> {
        if !reply.accepts_as_proper(board, diagnosis) {
            return None;
        }
        let start = if self.remaining { diagnosis.inform(board) } else { diagnosis.puzzle(board) };
        rating::rate(&start, &Cancel::default()).map_err(|error| reply.fail(error)).ok()
    }
}
