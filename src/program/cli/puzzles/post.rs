//! `reply`: what a stuck player has overlooked, ready to post.

use std::process::ExitCode;

use super::choice::{Choice, Prefer};
use super::step_json::{Candidates, Steps};
use super::{Input, Reply};
use crate::engine::explain::{no_solution, words};
use crate::engine::format::post::{self, Markup, Post, ReplyStage};
use crate::engine::format::{NotesKind, Record, library};
use crate::engine::grid::{Board, CandidateSet};
use crate::engine::route::{Purpose, Route};
use crate::engine::search::{Diagnosis, Solutions};
use crate::engine::tutor::{Hint, Unproved};
use crate::teaching::game::{Game, Label, Pupil};

const EXAMPLES: &str = "Examples:
  sudoku-tutor reply post.txt
  sudoku-tutor reply --as markdown --stage place SCv7_32_…
  sudoku-tutor reply --as bbcode --route post.txt";

/// Say what a stuck player has overlooked, ready to post
///
/// A wrong digit or a missing candidate comes first. Otherwise the reply gives the first step of the tutor's
/// route that the player's notes do not show yet. Notes that a digit rules out are listed either way.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ReplyCommand {
    #[command(flatten)]
    input: Input,
    /// The markup to write
    #[arg(long = "as", value_name = "MARKUP", default_value = "plain")]
    markup: Markup,
    /// How much to give away
    #[arg(long, value_name = "STAGE", default_value = "proof")]
    stage: ReplyStage,
    /// Give the tutor's whole route to the end, in place of the next step
    #[arg(long, conflicts_with = "stage")]
    route: bool,
    /// With --route, give the one with the least to read
    #[arg(long, requires = "route", conflicts_with = "prefer")]
    short: bool,
    #[command(flatten)]
    prefer: Prefer,
    #[command(flatten)]
    choice: Choice,
}

#[derive(serde::Serialize)]
struct ReplyJson<'a> {
    /// Where the steps start: after those that the notes already show.
    position: String,
    solutions: Solutions,
    notes: Option<NotesKind>,
    mistakes: Candidates,
    stale: Candidates,
    steps: Steps<'a>,
    /// The grid, if the steps fill it. As in `solve`, the field tells `verify` that they follow one another.
    solution: Option<String>,
    text: String,
}

impl ReplyCommand {
    pub fn run(mut self) -> anyhow::Result<ExitCode> {
        self.input.answer_as_post(self.markup);
        self.input.answer_each(|record, reply| {
            let diagnosis = Diagnosis::of(&record.board);
            let board = &diagnosis.inform(&record.board);
            let hints = self.hints(record, board, &diagnosis, reply);
            let stale = record.notes.as_ref().map_or(CandidateSet::EMPTY, |notes| notes.stale(board));
            let text = self.compose(record, &diagnosis, &stale, &hints).write(self.markup);
            if !reply.wants_json() {
                return reply.line(text.trim_end());
            }
            reply.json(&ReplyJson {
                position: library::write(hints.first().map_or(board, Hint::board)),
                solutions: diagnosis.solutions,
                notes: record.notes_kind(),
                mistakes: Candidates(diagnosis.mistakes),
                stale: Candidates(stale),
                steps: Steps(&hints),
                solution: hints.last().map(Hint::after).filter(Board::is_solved).map(|end| end.to_string()),
                text,
            });
        })
    }

    fn hints(&self, record: &Record, board: &Board, diagnosis: &Diagnosis, reply: &mut Reply) -> Vec<Hint> {
        if diagnosis.solutions == Solutions::None || !diagnosis.mistakes.is_empty() {
            reply.fail("the position cannot be finished; the reply says why");
            return Vec::new();
        }
        let (preference, ceiling) = (self.prefer.preference(), self.choice.ceiling());
        let solver = self.choice.solver_for(preference);
        let find = || -> Result<Vec<Hint>, Unproved> {
            if self.route {
                let purpose = if self.short { Purpose::Reading } else { Purpose::Finding(preference) };
                return Route::find(&solver, board, purpose, ceiling, &mut |_| {})
                    .map_or(Ok(Vec::new()), |it| it.hints());
            }
            let jotted = record.jottings().map_or(CandidateSet::EMPTY, |notes| notes.written);
            let game = Game::jotted(*board, Label::default(), &jotted);
            let outlook = game.position().outlook_of(Pupil { preference, keeps_notes: true });
            Ok(outlook.counsel_at_length(&solver, ceiling)?.map_or_else(Vec::new, |counsel| counsel.steps().to_vec()))
        };
        find().unwrap_or_else(|fault| {
            reply.fail(fault);
            Vec::new()
        })
    }

    fn compose(&self, record: &Record, diagnosis: &Diagnosis, stale: &CandidateSet, hints: &[Hint]) -> Post {
        let board = &record.board;
        let assumed = record.notes.iter().map(|notes| words::capital(notes.assumption()) + ".");
        let several = (diagnosis.solutions == Solutions::Many).then(|| "The puzzle has several solutions.".to_owned());
        let opening = assumed.chain(several).fold(Post::default(), Post::say).then(post::stale(stale));
        match hints {
            _ if diagnosis.solutions == Solutions::None => {
                let opening = opening.say("The grid has no solution, so a digit is wrong.");
                if self.stage == ReplyStage::Name {
                    opening
                } else {
                    opening.confide(words::capital(no_solution(board)))
                }
            }
            _ if !diagnosis.mistakes.is_empty() => opening.then(post::faults(board, &diagnosis.mistakes, self.stage)),
            [] if board.is_solved() => opening.say("The puzzle is solved."),
            [] => opening.say(self.choice.impasse(diagnosis)),
            _ if self.route => opening.then(post::route(hints)),
            [hint, ..] => {
                let noted = record.jottings().map_or(CandidateSet::EMPTY, |notes| notes.written);
                opening.then(post::staged(hint, self.stage)).then(post::unnoted(hint, &noted, self.stage))
            }
        }
    }
}
