//! A question that is answered on the board. Hunts, small skills, drills, look-alikes and lessons all ask these.

mod attempt;
mod marked;
pub mod result;

use std::fmt;
use std::sync::Arc;

pub use attempt::Attempt;
pub use marked::MarkedResult;

use super::Fault;
use crate::engine::explain::words::{and, grouped, listed, number};
use crate::engine::explain::{Frame, Marks, Role, Text};
use crate::engine::grid::{Board, CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::engine::tutor::Hint;

/// What kind of answer is wanted, and in which color it is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Cells(Role),
    Candidates(Role),
    Digit,
    Digits,
    Count,
    YesOrNo,
    /// What a pattern removes or places. `places` says which the digit keys do at first.
    Result {
        places: bool,
    },
}

impl Form {
    /// The answer before anything is marked. The forms that one key answers have none.
    pub fn blank(self) -> Option<Reply> {
        match self {
            Self::Cells(_) => Some(Reply::Cells(CellSet::EMPTY)),
            Self::Candidates(_) => Some(Reply::Candidates(CandidateSet::EMPTY)),
            Self::Digits => Some(Reply::Digits(DigitSet::EMPTY)),
            Self::Result { .. } => Some(Reply::Result(MarkedResult::default())),
            Self::Digit | Self::Count | Self::YesOrNo => None,
        }
    }

    /// Adds a reply's highlights.
    pub fn show(self, reply: &Reply, marks: &mut Marks) {
        match (self, reply) {
            (Self::Cells(role), Reply::Cells(cells)) => _ = marks.cells(role, *cells),
            (Self::Candidates(role), Reply::Candidates(candidates)) => _ = marks.candidates(role, *candidates),
            (_, Reply::Result(answer)) => answer.show(marks),
            _ => {}
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Cells(CellSet),
    Candidates(CandidateSet),
    Digit(Digit),
    Digits(DigitSet),
    Count(usize),
    Yes(bool),
    Result(MarkedResult),
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cells(cells) => write!(f, "{}", listed(*cells)),
            Self::Candidates(candidates) => write!(f, "{}", grouped(candidates, "in")),
            Self::Digit(digit) => write!(f, "the {digit}"),
            Self::Digits(digits) => write!(f, "{}", and(*digits)),
            Self::Count(count) => write!(f, "{}", number(*count)),
            Self::Yes(is_so) => f.write_str(if *is_so { "yes" } else { "no" }),
            Self::Result(_) => f.write_str("the answer"),
        }
    }
}

impl Reply {
    /// The reply with nothing marked in one cell.
    pub fn without(self, cell: Cell) -> Self {
        let here = CandidateSet::product(DigitSet::ALL, cell);
        match self {
            Self::Cells(cells) => Self::Cells(cells.without(cell)),
            Self::Candidates(candidates) => Self::Candidates(candidates - here),
            Self::Result(it) => Self::Result(MarkedResult::new(it.placements - here, it.eliminations - here)),
            Self::Digits(_) => Self::Digits(DigitSet::EMPTY),
            Self::Digit(_) | Self::Count(_) | Self::Yes(_) => self,
        }
    }

    pub fn cells(&self) -> CellSet {
        match self {
            Self::Cells(cells) => *cells,
            Self::Candidates(candidates) => candidates.cells(),
            Self::Result(answer) => answer.all().cells(),
            Self::Digit(_) | Self::Digits(_) | Self::Count(_) | Self::Yes(_) => CellSet::EMPTY,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// Nothing is wrong yet, and the answer may be added to.
    Partial,
    /// It meets the conditions so far, but leads to nothing. A search is made of these, so it costs nothing.
    DeadEnd,
    /// True, but not by the technique that was asked for.
    OtherReason,
    Wrong,
}

#[derive(Clone)]
pub struct Feedback {
    pub grade: Grade,
    /// Without highlights of its own, it goes with those of the question and the reply.
    pub frame: Frame,
    /// The step that was found, or the other reason.
    pub hint: Option<Hint>,
    /// What is asked next. After a wrong answer it is an aside, and the first question comes back.
    pub then: Option<Question>,
}

impl Feedback {
    pub fn new(grade: Grade, text: impl Into<Text>) -> Self {
        Self::showing(grade, Frame::new(text, Marks::default()))
    }

    pub fn showing(grade: Grade, frame: Frame) -> Self {
        Self { grade, frame, hint: None, then: None }
    }
}

type ReplyJudge = dyn Fn(&Reply) -> Result<Feedback, Fault> + Send + Sync;

#[derive(Clone)]
pub struct Question {
    pub board: Board,
    /// Whether to draw every candidate. Those that are highlighted are drawn in any case.
    pub shows_notes: bool,
    pub prompt: Frame,
    pub form: Form,
    /// The digits whose notes stand out.
    pub focus: DigitSet,
    /// Help short of the answer, the least first.
    pub tips: Vec<Frame>,
    /// One right answer.
    pub model: Reply,
    /// What a solver might try before that, in vain.
    pub detours: Vec<Reply>,
    /// Judging it may take a search, so it belongs off the drawing thread.
    pub is_slow: bool,
    judge: Arc<ReplyJudge>,
}

impl Question {
    pub fn new(
        board: &Board,
        prompt: Frame,
        form: Form,
        model: Reply,
        judge: impl Fn(&Reply) -> Result<Feedback, Fault> + Send + Sync + 'static,
    ) -> Self {
        Self {
            board: *board,
            shows_notes: true,
            prompt,
            form,
            focus: DigitSet::EMPTY,
            tips: Vec::new(),
            model,
            detours: Vec::new(),
            is_slow: false,
            judge: Arc::new(judge),
        }
    }

    /// A question with one right answer. `flaw` says what is the matter with any other.
    pub fn exact(
        board: &Board,
        prompt: Frame,
        form: Form,
        (model, reason): (Reply, Frame),
        flaw: impl Fn(&Reply) -> Frame + Send + Sync + 'static,
    ) -> Self {
        let judge = move |reply: &Reply| {
            Ok(match shortfall(reply, &model) {
                _ if *reply == model => Feedback::showing(Grade::Right, reason.clone()),
                Some(more) => Feedback::new(Grade::Partial, more),
                None => Feedback::showing(Grade::Wrong, flaw(reply)),
            })
        };
        Self::new(board, prompt, form, model, judge)
    }

    /// Either answer gets the same reason.
    pub fn yes_or_no(board: &Board, prompt: Frame, is_so: bool, reason: Frame) -> Self {
        Self::exact(board, prompt, Form::YesOrNo, (Reply::Yes(is_so), reason.clone()), move |_| reason.clone())
    }

    pub fn with_notes(self, shows_notes: bool) -> Self {
        Self { shows_notes, ..self }
    }

    /// The same question with each verdict passed through `amend`.
    pub fn amended(self, amend: impl Fn(Feedback) -> Feedback + Send + Sync + 'static) -> Self {
        let judge = Arc::clone(&self.judge);
        Self { judge: Arc::new(move |reply| judge(reply).map(&amend)), ..self }
    }

    /// Asks `next` once this and all that it leads to are answered rightly.
    pub fn followed_by(self, next: Self) -> Self {
        self.amended(move |verdict| match verdict.grade {
            Grade::Right => {
                let then = verdict.then.map_or_else(|| next.clone(), |then| then.followed_by(next.clone()));
                Feedback { then: Some(then), ..verdict }
            }
            _ => verdict,
        })
    }

    pub fn judge(&self, reply: &Reply) -> Result<Feedback, Fault> {
        (self.judge)(reply)
    }
}

/// What to say if the reply is a part of the whole answer.
pub(super) fn shortfall(reply: &Reply, whole: &Reply) -> Option<String> {
    let missing = match (reply, whole) {
        (Reply::Cells(part), Reply::Cells(whole)) if part.is_subset(*whole) => whole.len() - part.len(),
        (Reply::Digits(part), Reply::Digits(whole)) if part.is_subset(*whole) => whole.len() - part.len(),
        (Reply::Candidates(part), Reply::Candidates(whole)) if part.is_subset(whole) => whole.len() - part.len(),
        (Reply::Result(part), Reply::Result(whole))
            if part.eliminations.is_subset(&whole.eliminations) && part.placements.is_subset(&whole.placements) =>
        {
            whole.all().len() - part.all().len()
        }
        _ => 0,
    };
    (missing > 0).then(|| format!("Right so far. Find {} more.", number(missing)))
}
