//! `convert`: the same position in another format.

use std::process::ExitCode;

use super::batch::Grain;
use super::{Input, Reply};
use crate::engine::format::{self, Format, Loss, library};
use crate::engine::grid::Board;

const EXAMPLES: &str = "Examples:
  sudoku-tutor convert --to pencilmarks game.ss
  sudoku-tutor convert --to line collection.opensudoku > collection.txt
  sudoku-tutor convert --to sudokuwiki SCv7_32_…";

/// Write the same position in another format
///
/// The input's format is told from its content. Where the new format cannot hold a part of the position, such as the
/// player's entries or notes, it says so.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, value_name = "FORMAT")]
    to: Format,
}

#[derive(serde::Serialize)]
struct Converted<'a> {
    position: String,
    text: String,
    title: Option<&'a str>,
    lost: Vec<Loss>,
}

impl Convert {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        self.input.answer_entries(Grain::Bulk, |entry, place, reply| {
            let Some(record) = reply.read(entry) else { return };
            let (text, lost) = format::convert(&record, self.to);
            lost.iter().for_each(|loss| reply.note(loss));
            if reply.wants_json() {
                let (position, title) = (library::write(&record.board), record.title.as_deref());
                reply.json(&Converted { position, text, title, lost });
            } else {
                reply.one_of_series(text, place.is_first);
            }
        })
    }
}

impl Reply {
    pub(super) fn position(&mut self, board: &Board, format: Format, is_first: bool) {
        self.one_of_series(format::write(board, format), is_first);
    }

    /// An empty line parts the positions that take several lines.
    fn one_of_series(&mut self, text: String, is_first: bool) {
        if !is_first && text.contains('\n') {
            self.gap();
        }
        self.line(text);
    }
}
