//! `claim`.

mod answer;
mod walkthrough;

use std::process::ExitCode;

use self::answer::ClaimAnswer;
use crate::engine::grid::{Board, CandidateSet, CellSet, DigitSet};
use crate::engine::notation::post::{MOST_POST_BYTES, PostedStep, read_post};
use crate::engine::search::{Diagnosis, Solutions};
use crate::engine::technique::Technique;
use crate::program::cli::puzzles::{Input, Reply};
use crate::program::output;
use crate::teaching::coach::chain::judge_text;
use crate::teaching::coach::claim::{Assessment, Fault, Footing, Guide, Identified, Marking, Unjudged};
use crate::teaching::coach::post::{Pasted, Walkthrough, follow};

const EXAMPLES: &str = "Examples:
  sudoku-tutor claim game.sdx --set r45c68
  sudoku-tutor claim game.sdx als-xz --set r1c3,r9c3 --set r29c5 --removes 8r1c5
  sudoku-tutor claim game.sdx --color 5r1c2,5r4c7 --color 5r1c7,5r6c8
  sudoku-tutor claim game.sdx --chain '(7=4)r5c5 - r6c4 = r6c8 - (4=7)r4c8 => -7 r4c4'
  sudoku-tutor claim game.sdx --steps 'X-Wing on 3; XY-Wing r1c15,r5c1 => r5c5<>3; stte'
  sudoku-tutor claim post.txt";

/// Judge a pattern, a chain or a whole solution
///
/// Goes down the technique's conditions, and either shows what the pattern removes or stops at the
/// first that fails. Which set is which, the digit and a chain's order are worked out for you.
/// Without ID, says what the marked cells are, or nearly are. With ID and without --set, says what
/// to mark. With INPUT alone, takes a grid and a solution's steps from that one text.
/// The exit status is 1 if the claim does not hold, or cannot be followed.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ClaimCommand {
    #[command(flatten)]
    input: Input,
    /// The technique, as `techniques` lists it
    #[arg(value_name = "ID", value_parser = claimable)]
    technique: Option<Technique>,
    #[command(flatten)]
    sets: Sets,
    /// The candidates of one color, such as 5r1c2,7r3c34; repeat the flag for each color
    #[arg(long, value_name = "CANDIDATES", value_parser = candidate_list, conflicts_with = "set")]
    color: Vec<CandidateSet>,
    /// Digits that the pattern is about, such as 7 or 149
    #[arg(long, value_name = "DIGITS")]
    digits: Option<DigitSet>,
    /// Candidates that you expect it to remove, such as 7r4c5, r4c5=7 or 14r2c13
    #[arg(long, value_name = "CANDIDATES", num_args = 1.., value_delimiter = ',', value_parser = candidates)]
    removes: Vec<CandidateSet>,
    /// A chain as forums write it, in Eureka or Nice Loop notation, to be judged link by link
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["technique", "set", "color", "digits", "removes"])]
    chain: Option<String>,
    /// A solution as someone posted it, in any notation, to be judged step by step
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["technique", "set", "color", "digits", "removes", "chain"])]
    steps: Option<String>,
}

/// One set for each `--set`. Clap's derive would run their values together.
struct Sets(Vec<CellSet>);

impl clap::Args for Sets {
    fn augment_args(command: clap::Command) -> clap::Command {
        let set = clap::Arg::new("set").long("set").value_name("CELLS").num_args(1..).action(clap::ArgAction::Append);
        let help = "The cells of one set, such as r1c2,r1c3 or r1c23; repeat the flag for each set";
        command.arg(set.value_parser(str::parse::<CellSet>).help(help))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Sets {
    fn from_arg_matches(matches: &clap::ArgMatches) -> Result<Self, clap::Error> {
        let flags = matches.get_occurrences::<CellSet>("set").into_iter().flatten();
        Ok(Self(flags.map(|values| values.copied().collect()).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &clap::ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|sets| *self = sets)
    }
}

fn claimable(id: &str) -> Result<Technique, String> {
    let technique: Technique = id.parse().map_err(|error| format!("{error}"))?;
    Guide::of(technique).map(|_| technique).ok_or_else(|| {
        let ids: Vec<_> = Guide::techniques().map(Technique::id).collect();
        format!("{technique} cannot be stated by marking cells. These can: {}", ids.join(", "))
    })
}

fn candidate_list(text: &str) -> Result<CandidateSet, &'static str> {
    text.split([',', ' ']).filter(|name| !name.is_empty()).map(candidates).collect()
}

/// Digits before cells, or after them and `=` or `<>`.
fn candidates(text: &str) -> Result<CandidateSet, &'static str> {
    let after = text.split_once('=').or_else(|| text.split_once("<>"));
    let before = || text.find(['r', 'R']).map(|start| (&text[start..], &text[..start]));
    let read = |(cells, digits): (&str, &str)| {
        Some(CandidateSet::product(digits.parse::<DigitSet>().ok()?, cells.parse::<CellSet>().ok()?))
    };
    let named = after.or_else(before).and_then(read).filter(|set| !set.is_empty());
    named.ok_or("expected candidates such as 7r4c5, r4c5=7 or 14r2c13")
}

impl ClaimCommand {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let marking = Marking {
            sets: self.sets.0,
            colors: self.color,
            digits: self.digits.unwrap_or_default(),
            removals: self.removes.iter().copied().collect(),
        };
        let claim = match (self.steps, self.chain) {
            (Some(text), _) => Claimed::Steps(read_post(&text)?),
            (_, Some(text)) => Claimed::Chain(read_post(&text).unwrap_or_default(), text),
            _ if self.technique.is_none() && marking == Marking::default() => return judge_post(&self.input),
            _ => Claimed::Marks(self.technique, Box::new(marking)),
        };
        self.input.answer_each(|record, reply| claim.answer(&record.board, reply))
    }
}

fn judge_post(input: &Input) -> anyhow::Result<ExitCode> {
    let mut has_steps = true;
    let status = input.answer_text(MOST_POST_BYTES, |text, reply| match Pasted::read(text) {
        Err(oversized) => reply.refuse(oversized),
        Ok(Pasted { steps, .. }) if steps.is_empty() => has_steps = false,
        Ok(Pasted { grid: None, .. }) => {
            reply.refuse("the post has no grid; give the puzzle as INPUT, and this with --steps")
        }
        Ok(Pasted { grid: Some(mut grid), steps }) => {
            input.take_notes(&mut grid);
            Claimed::Steps(steps).answer(&grid.board, reply);
        }
    })?;
    let complaint = "INPUT has no steps, so one of ID, --set, --color, --chain and --steps is required";
    Ok(if has_steps { status } else { output::wrong_usage(complaint) })
}

enum Claimed {
    Marks(Option<Technique>, Box<Marking>),
    /// With the steps that it makes as a post.
    Chain(Vec<PostedStep>, String),
    Steps(Vec<PostedStep>),
}

impl Claimed {
    fn answer(&self, board: &Board, reply: &mut Reply) {
        let diagnosis = Diagnosis::of(board);
        if diagnosis.solutions == Solutions::None {
            return reply.refuse("the puzzle has no solution, so no pattern in it proves anything");
        }
        match self.judge(board, diagnosis.solutions, reply) {
            Ok(true) => _ = reply.accepts(board, &diagnosis),
            Ok(false) => {}
            Err(fault) => reply.refuse(fault),
        }
    }

    /// Gives the verdict, and returns whether the claim holds.
    fn judge(&self, board: &Board, solutions: Solutions, reply: &mut Reply) -> Result<bool, Unjudged> {
        let footing = Footing::of_import(board);
        let mut tell = |walkthrough: Walkthrough| {
            walkthrough::give(reply, &walkthrough, solutions);
            Ok(walkthrough.trouble().is_none())
        };
        let (answer, complaint): (ClaimAnswer, _) = match (self, footing.refusal()) {
            (Self::Marks(technique, marking), _) => {
                let complaint = technique.map(|technique| format!("the claim of {technique} does not hold"));
                (
                    marking.judge(*technique, &footing)?.into(),
                    complaint.unwrap_or("the marks make no pattern that holds".into()),
                )
            }
            (Self::Steps(steps), None) => return tell(follow(&footing.sound, steps)?),
            (Self::Steps(_), Some(failure)) => {
                let refused = Identified { technique: None, assessment: Assessment::refused(failure) };
                (refused.into(), "the position has a wrong digit".into())
            }
            (Self::Chain(steps, text), refusal) => {
                let (report, walkthrough) = (judge_text(&footing, text)?, follow(&footing.sound, steps)?);
                if refusal.is_none() && walkthrough.outdoes(report.assessment.is_valid()) {
                    return tell(walkthrough);
                }
                let is_blamed =
                    report.assessment.failure().is_some_and(|it| it.fault.blames() || it.fault == Fault::Unreadable);
                (
                    report.into(),
                    if is_blamed { "the chain does not hold" } else { "the chain could not be followed" }.into(),
                )
            }
        };
        answer.give(reply, board, solutions);
        if !answer.assessment.is_valid() {
            reply.fail(complaint);
        }
        Ok(answer.assessment.is_valid())
    }
}
