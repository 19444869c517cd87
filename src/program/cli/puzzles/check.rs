//! `check`: how many solutions a puzzle has.

use std::process::ExitCode;

use super::batch::Grain;
use super::step_json::Candidates;
use super::{Input, Reply};
use crate::engine::format::{Entry, NotesKind, Plain, Record, library};
use crate::engine::search::{self, Diagnosis, Solutions};

const EXAMPLES: &str = "Examples:
  sudoku-tutor check puzzle.sdk
  sudoku-tutor check collection.txt > /dev/null && echo 'all are proper'
  sudoku-tutor generate --count 1000 | sudoku-tutor check --json -";

/// Say whether a puzzle has no solution, one, or many
///
/// For a puzzle with none, it names the cell where the puzzle breaks down and the likeliest typos. For one with
/// many, it names the cells where two solutions differ.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    #[command(flatten)]
    input: Input,
}

#[derive(serde::Serialize)]
struct CheckAnswer {
    position: String,
    solutions: Solutions,
    solution: Option<String>,
    mistakes: Candidates,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<NotesKind>,
}

impl Check {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        self.input.answer_entries(Grain::Bulk, |entry, _, reply| {
            if let Entry::Plain(plain) = &entry
                && let (_, Some(solution)) = search::check_line(&plain.cells)
            {
                print_proper(plain, &solution, reply);
            } else if let Some(record) = reply.read(entry) {
                check(&record, reply);
            }
        })
    }
}

/// Prints what `check` would for a proper puzzle, in a small part of the time that solving it took.
fn print_proper(plain: &Plain, solution: &[u8; 81], reply: &mut Reply) {
    let pieces: &[&[u8]] = match reply.wants_json() {
        true => &[
            br#"{"position":":0000:x:"#,
            &plain.cells,
            br#":::","solutions":"one","solution":""#,
            solution,
            b"\",\"mistakes\":[]}\n",
        ],
        false => &[b"one solution: ", solution, b"\n"],
    };
    pieces.iter().for_each(|piece| reply.out.extend_from_slice(piece));
}

fn check(record: &Record, reply: &mut Reply) {
    let (board, notes) = (&record.board, record.notes_kind());
    let diagnosis = Diagnosis::of(board);
    let (solutions, solution) = (diagnosis.solutions, diagnosis.solution.map(|solution| solution.to_string()));
    match solution {
        _ if reply.wants_json() => {
            let mistakes = Candidates(diagnosis.mistakes);
            reply.json(&CheckAnswer { position: library::write(board), solutions, solution, mistakes, notes });
        }
        Some(solution) => reply.line(format_args!("one solution: {solution}")),
        None if solutions == Solutions::Many => reply.line("many solutions"),
        None => reply.line("no solution"),
    }
    reply.accepts_as_proper(board, &diagnosis);
}
