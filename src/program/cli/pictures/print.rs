//! `print`: sheets of puzzles, their answers, and worked solutions.

use std::process::ExitCode;

use super::out::{Out, note_lacking};
use crate::engine::format::{Record, safe};
use crate::engine::grid::Board;
use crate::engine::route::{Preference, Route};
use crate::engine::search::Diagnosis;
use crate::engine::technique::{Cancel, Solver, Technique, TechniqueSet};
use crate::engine::tutor::{Hint, Unproved};
use crate::engine::{generate, rating};
use crate::program::cli::puzzles::{Input, Reply};
use crate::program::drawing::paper::{Paper, PerPage, Plan, Puzzle};
use crate::program::drawing::pdf;
use crate::program::output::wrong_usage;

const EXAMPLES: &str = "Examples:
  sudoku-tutor print puzzle.sdk --out puzzle.pdf
  sudoku-tutor generate --level hard --count 12 | sudoku-tutor print - --per-page 6 --answers --out class.pdf
  sudoku-tutor print puzzle.sdk --worked --paper letter --out booklet.pdf
  sudoku-tutor generate --technique x-wing --count 8 | sudoku-tutor print - --technique x-wing --answers --out fish.pdf";

/// Write puzzles to a PDF, with their answers or worked solutions if you wish
///
/// Each puzzle has its number and level. One that cannot be read, or has no single solution, is reported and left out.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("json", |json| json.hide(true)))]
pub struct Print {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    out: Out,
    /// How many puzzles go on a page [default: 1 for one puzzle, else 2 with candidates and 4 without]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,
    /// Fill in the candidates
    #[arg(long)]
    candidates: bool,
    /// End with an answer key
    #[arg(long)]
    answers: bool,
    /// Add the tutor's route through each puzzle, with diagrams and proofs
    #[arg(long)]
    worked: bool,
    /// Techniques that the readers know, which come first in the route; the first named is shown wherever it helps
    #[arg(long, value_name = "IDS", value_delimiter = ',', requires = "worked", conflicts_with = "technique")]
    prefer: Vec<Technique>,
    /// Make a worksheet: each puzzle at the moment when this technique is due. The key draws the pattern, and --worked
    /// adds its proof
    #[arg(long, value_name = "ID")]
    technique: Option<Technique>,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// A line for the top of every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

impl Print {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        if !self.out.ends_in("pdf") {
            return Ok(wrong_usage(format_args!("{} must end in .pdf; `draw` writes pictures", self.out.name())));
        }
        self.out.check()?;
        let (puzzles, status) = self.input.gather(|_, record, reply| self.puzzle(record, reply))?;
        anyhow::ensure!(!puzzles.is_empty(), "there is no puzzle to print, so {} was not written", self.out.name());
        let has_candidates =
            self.candidates || puzzles.iter().filter_map(|puzzle| puzzle.sought.as_ref()).any(rests_on_notes);
        let per_page = self.per_page.unwrap_or(match puzzles.len() {
            1 => PerPage::One,
            _ if has_candidates => PerPage::Two,
            _ => PerPage::Four,
        });
        let title = self.title.as_deref().map(safe);
        let title = title.as_deref();
        let plan = Plan { title, paper: self.paper, per_page, has_candidates, has_answers: self.answers };
        self.out.write(&pdf::document(title.unwrap_or("Sudoku"), plan.pages(&puzzles))?)?;
        note_lacking(title.into_iter().chain(puzzles.iter().filter_map(|puzzle| puzzle.title.as_deref())));
        Ok(status)
    }

    fn puzzle(&self, record: &Record, reply: &mut Reply) -> Option<Puzzle> {
        let diagnosis = Diagnosis::of(&record.board);
        let board = diagnosis.inform(&record.board);
        if !reply.accepts_as_proper(&board, &diagnosis) {
            return None;
        }
        let level = rating::hardest(diagnosis.puzzle(&board), &Cancel::default()).level();
        let (title, solution) = (record.title.clone(), diagnosis.solution?);
        let Some(technique) = self.technique else {
            let route = self.route(&board).map_err(|fault| reply.fail(fault)).ok()?;
            return Some(Puzzle { title, board, solution, level, route, sought: None });
        };
        let Some((board, step)) = generate::showing(&board, technique) else {
            reply.fail(format_args!("there is no {technique} on the way to its solution, so it is left out"));
            return None;
        };
        let sought = Hint::checked(&board, step).map_err(|fault| reply.fail(fault)).ok()?;
        let route = self.worked.then(|| sought.clone()).into_iter().collect();
        Some(Puzzle { title, board, solution, level, route, sought: Some(sought) })
    }

    fn route(&self, board: &Board) -> Result<Vec<Hint>, Unproved> {
        let preference = Preference::listed(&self.prefer);
        let solver = Solver::with(TechniqueSet::standard() | preference.familiar());
        let route = self.worked.then(|| Route::of_tutor(&solver, board, preference)).flatten();
        route.map_or(Ok(Vec::new()), |route| route.hints())
    }
}

fn rests_on_notes(hint: &Hint) -> bool {
    hint.step().technique > Technique::NakedSingle || !hint.board().struck().is_empty()
}
