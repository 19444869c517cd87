//! `verify`: checking the proofs in the JSON of `hint` and `solve`.

mod record;

use std::ffi::OsString;
use std::process::ExitCode;

use self::record::{VerifyFailure, verify};
use super::Reply;
use super::batch::{Batch, Feed, Grain, Jobs};
use super::progress::BatchProgress;
use crate::engine::explain::words;
use crate::engine::format::{Lines, Problem, ReadError, Wait};
use crate::program::source::Source;

/// The whole path through the hardest known puzzle takes a small part of this.
const LARGEST_RECORD: usize = 64 << 20;

/// A larger record is checked before the next is read, so that many threads cannot hold one each.
const LARGEST_SHARED: usize = 256 << 10;

const EXAMPLES: &str = "Examples:
  sudoku-tutor solve --json puzzle.sdk > path.json && sudoku-tutor verify path.json
  sudoku-tutor hint --all --json game.sdx | sudoku-tutor verify -";

/// Check the proofs in the JSON of `hint`, `solve`, `why` or `claim`
///
/// It proves each step's conclusions and the grid that they reach, and nothing else: not the technique's name, the prose or the highlights.
///
/// Each proof is followed inference by inference and never compared with the solution. The givens' solutions are
/// counted afresh, to see whether a proof may assume uniqueness.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Verify {
    /// A file, or `-` for standard input
    file: OsString,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(serde::Serialize)]
struct Proved {
    line: usize,
    proved: usize,
}

/// A record a line, or one that `jq` has spread over many.
struct Records {
    lines: Lines<'static>,
    any: bool,
}

/// A record on its way to a thread.
enum Work {
    Unread(String),
    Done(Result<usize, VerifyFailure>),
}

impl Work {
    fn of(json: &str) -> Self {
        if json.len() <= LARGEST_SHARED { Self::Unread(json.into()) } else { Self::Done(verify(json)) }
    }
}

impl Feed for Records {
    type Item = (usize, Work);

    fn next(&mut self, wait: Wait) -> Option<Self::Item> {
        let (mut open, mut is_too_large): (Option<(usize, String)>, _) = (None, false);
        while let Some(line) = self.lines.next(if open.is_some() { Wait::Yes } else { wait }) {
            let (number, text) = match line {
                Ok((number, text)) => (number, text.trim_ascii_end()),
                Err(ReadError { line, problem }) => return self.seen(line, Work::Done(Err(problem.into()))),
            };
            match (&mut open, text) {
                (None, "") => {}
                (None, "{") => open = Some((number, "{".into())),
                (None, json) => {
                    let work = Work::of(json);
                    return self.seen(number, work);
                }
                (Some((_, json)), part) => {
                    is_too_large |= json.len() + part.len() > LARGEST_RECORD;
                    json.push_str(if is_too_large { "" } else { part.trim_ascii_start() });
                    if part == "}" {
                        break;
                    }
                }
            }
        }
        let nothing = (!self.any && self.lines.has_ended()).then(|| (1, String::new()));
        let (number, json) = open.or(nothing)?;
        let refusal = Problem::TooLarge { what: "the record", bytes: LARGEST_RECORD };
        self.seen(number, if is_too_large { Work::Done(Err(refusal.into())) } else { Work::of(&json) })
    }

    fn passed(&self) -> u64 {
        self.lines.passed()
    }
}

impl Records {
    fn seen(&mut self, line: usize, work: Work) -> Option<(usize, Work)> {
        self.any = true;
        Some((line, work))
    }
}

impl Verify {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let source = Source::file(&self.file)?;
        let progress = &BatchProgress::new(source.size);
        let batch = Batch { jobs: self.jobs, grain: Grain::Single, blank: Reply::new(self.json, true), progress };
        let records = Records { lines: Lines::new(source.bytes, LARGEST_RECORD), any: false };
        Ok(batch.run(records, |(line, work), reply| {
            reply.line = line;
            let verdict = match work {
                Work::Unread(json) => verify(&json),
                Work::Done(verdict) => verdict,
            };
            match verdict {
                Ok(proved) if self.json => reply.json(&Proved { line, proved }),
                Ok(0) => reply.line(format_args!("line {line}: no steps to prove")),
                Ok(proved) => {
                    let steps = words::agree(proved, "step", "steps");
                    reply.line(format_args!(
                        "line {line}: {proved} {steps} proved (conclusions only, not names or prose)"
                    ));
                }
                Err(failure) => reply.refuse(failure),
            }
        }))
    }
}
