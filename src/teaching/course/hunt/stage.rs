//! What a family's way of searching is written in.

use std::sync::Arc;

use crate::engine::explain::Role;
use crate::engine::grid::{Board, CandidateSet, CellSet, Digit, DigitSet, HouseSet};
use crate::engine::technique::{Step, Technique};
use crate::teaching::coach::claim::Claim;
use crate::teaching::course::question::{Form, Reply};

#[derive(Clone, Copy)]
pub struct Method {
    /// Each order of answers that leads to the step.
    pub trails: fn(&Board, &Step) -> Vec<Vec<Reply>>,
    /// The next question. `None` if the picks are not of the kinds that were asked for.
    pub stage: fn(&Site) -> Option<HuntStage>,
    /// The finder reports every instance. That of chains keeps only the shortest, so their stages search for themselves.
    pub is_listed: bool,
}

impl Method {
    pub const fn listed(trails: fn(&Board, &Step) -> Vec<Vec<Reply>>, stage: fn(&Site) -> Option<HuntStage>) -> Self {
        Self { trails, stage, is_listed: true }
    }

    pub fn trails_to(self, board: &Board, step: Step) -> Vec<Trail> {
        let step = Arc::new(step);
        (self.trails)(board, &step).into_iter().map(|picks| Trail { picks, step: Arc::clone(&step) }).collect()
    }
}

#[derive(Clone)]
pub struct Trail {
    pub picks: Vec<Reply>,
    pub step: Arc<Step>,
}

/// Where a hunt stands.
pub struct Site<'a> {
    pub board: Board,
    pub picks: &'a [Reply],
    /// A step that the picks lead to.
    pub step: &'a Step,
    /// Only that step's result is left to ask for.
    pub is_complete: bool,
}

impl Site<'_> {
    pub fn technique(&self) -> Technique {
        self.step.technique
    }
}

/// Who to ask about an answer that is on no trail.
pub enum Beyond {
    Nothing,
    Claim(Claim),
    Search(Box<dyn FnOnce() -> Option<Step>>),
}

/// An answer that meets its stage's own conditions.
pub struct StageFit {
    /// What it shows.
    pub said: String,
    /// Why it leads nowhere, if it turns out so.
    pub barren: String,
    pub beyond: Beyond,
}

impl StageFit {
    pub fn claiming(self, technique: Technique, sets: impl IntoIterator<Item = CellSet>, digits: DigitSet) -> Self {
        Self { beyond: Beyond::Claim(Claim { digits, ..Claim::new(technique, sets) }), ..self }
    }
}

/// `Err` names the condition that the answer breaks.
pub type Checked<T = StageFit> = Result<T, String>;

pub fn fit(said: impl ToString, barren: impl ToString) -> StageFit {
    StageFit { said: said.to_string(), barren: barren.to_string(), beyond: Beyond::Nothing }
}

/// For what only a hunt asks. The conditions of the patterns themselves are the coach's.
pub fn require(holds: bool, flaw: impl FnOnce() -> String) -> Checked<()> {
    if holds { Ok(()) } else { Err(flaw()) }
}

/// The places of the digit, house by house.
pub fn places_by_house(board: &Board, digit: Digit, houses: HouseSet) -> impl Iterator<Item = CellSet> + use<> {
    let places = board.places(digit);
    houses.iter().map(move |house| places & house.cells()).filter(|cells| cells.has_several())
}

type Check = dyn Fn(&Reply) -> Checked + Send + Sync;

pub struct HuntStage {
    pub ask: String,
    /// How to go about it.
    pub tip: String,
    pub form: Form,
    pub check: Box<Check>,
    /// Where the answer must lie, if the question says so.
    pub area: CellSet,
    pub lit: Vec<(Role, CandidateSet)>,
    pub focus: DigitSet,
    /// What a solver would go through.
    pub tries: Vec<Reply>,
    /// Cells that belong to the answer whether or not they are marked again.
    pub given: CellSet,
    /// A part of the answer is on the way to it, and no mistake.
    pub grows: bool,
    pub takes_filled: bool,
}

const OTHER_KIND: &str = "That is another kind of answer than the one asked for.";

impl HuntStage {
    fn new(form: Form, check: impl Fn(&Reply) -> Checked + Send + Sync + 'static) -> Self {
        Self {
            ask: String::new(),
            tip: String::new(),
            form,
            check: Box::new(check),
            area: CellSet::EMPTY,
            lit: Vec::new(),
            focus: DigitSet::EMPTY,
            tries: Vec::new(),
            given: CellSet::EMPTY,
            grows: false,
            takes_filled: false,
        }
    }

    pub fn cells(role: Role, check: impl Fn(CellSet) -> Checked + Send + Sync + 'static) -> Self {
        Self::new(Form::Cells(role), move |reply| match reply {
            Reply::Cells(cells) => check(*cells),
            _ => Err(OTHER_KIND.into()),
        })
    }

    pub fn candidates(role: Role, check: impl Fn(CandidateSet) -> Checked + Send + Sync + 'static) -> Self {
        Self::new(Form::Candidates(role), move |reply| match reply {
            Reply::Candidates(candidates) => check(*candidates),
            _ => Err(OTHER_KIND.into()),
        })
    }

    pub fn digit(check: impl Fn(Digit) -> Checked + Send + Sync + 'static) -> Self {
        Self::new(Form::Digit, move |reply| match reply {
            Reply::Digit(digit) => check(*digit),
            _ => Err(OTHER_KIND.into()),
        })
    }

    pub fn count(check: impl Fn(usize) -> Checked + Send + Sync + 'static) -> Self {
        Self::new(Form::Count, move |reply| match reply {
            Reply::Count(count) => check(*count),
            _ => Err(OTHER_KIND.into()),
        })
    }

    /// The first question of a search that goes digit by digit. `barren` says what an idle digit lacks.
    pub fn each_digit(board: Board, barren: impl Fn(Digit) -> String + Send + Sync + 'static) -> Self {
        let check = move |digit: Digit| match board.places(digit).is_empty() {
            true => Ok(fit("", format!("All nine {digit}s are placed."))),
            false => Ok(fit("", barren(digit))),
        };
        Self::digit(check).trying(board.live().digits().iter().map(Reply::Digit))
    }

    /// The last question: what the pattern removes or places. The step judges it.
    pub fn result() -> Self {
        Self::new(Form::Result { places: false }, |_| Err(OTHER_KIND.into()))
    }

    pub fn asking(self, ask: impl ToString, tip: impl ToString) -> Self {
        Self { ask: ask.to_string(), tip: tip.to_string(), ..self }
    }

    pub fn within(self, area: CellSet) -> Self {
        Self { area, ..self }
    }

    pub fn about(self, focus: impl Into<DigitSet>) -> Self {
        Self { focus: focus.into(), ..self }
    }

    pub fn lighting(mut self, role: Role, digits: impl Into<DigitSet>, cells: CellSet) -> Self {
        self.lit.push((role, CandidateSet::product(digits, cells)));
        self
    }

    pub fn trying(self, tries: impl IntoIterator<Item = Reply>) -> Self {
        Self { tries: tries.into_iter().collect(), ..self }
    }

    pub fn trying_each(self, cells: CellSet) -> Self {
        self.trying(cells.iter().map(|cell| Reply::Cells(cell.into())))
    }

    pub fn growing_from(self, given: CellSet) -> Self {
        Self { given, grows: true, ..self }
    }

    pub fn growing(self) -> Self {
        self.growing_from(CellSet::EMPTY)
    }
}
