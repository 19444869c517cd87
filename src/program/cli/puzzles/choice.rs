//! `--technique`, `--without`, `--up-to` and `--prefer`.

use super::Reply;
use crate::engine::explain::words::{agree, and};
use crate::engine::grid::Board;
use crate::engine::route::{self, Ceiling, Place, Preference, Purpose, Route};
use crate::engine::search::{Diagnosis, Solutions};
use crate::engine::technique::uniqueness::bug::{self, NotBug};
use crate::engine::technique::{Solver, Technique, TechniqueSet};
use crate::engine::tutor::{Hint, Unproved};
use crate::teaching::game::Guidance;

#[derive(clap::Args)]
pub struct Choice {
    /// Use only these techniques, separated by commas; `techniques` lists them
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    technique: Vec<Technique>,
    /// Leave these techniques out
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    without: Vec<Technique>,
    /// Use nothing above this level or technique; a route may then use all up to it
    #[arg(long, value_name = "LEVEL|ID")]
    up_to: Option<Ceiling>,
}

#[derive(clap::Args)]
pub struct Prefer {
    /// Techniques that the reader knows, which come first; the first named is shown wherever it helps
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    prefer: Vec<Technique>,
}

impl Prefer {
    pub fn is_given(&self) -> bool {
        !self.prefer.is_empty()
    }

    pub fn preference(&self) -> Preference {
        Preference::listed(&self.prefer)
    }

    /// Names the techniques beyond basics that the hints use although they were not preferred.
    pub fn novelty(&self, hints: &[Hint]) -> Option<String> {
        let used: TechniqueSet = hints.iter().map(|hint| hint.step().technique).collect();
        let new = used - route::basics() - self.preference().familiar();
        let (first, are) = (new.iter().next().filter(|_| self.is_given())?, agree(new.iter().count(), "is", "are"));
        Some(format!("{} {are} new: see `sudoku-tutor learn {}`.", and(new.iter()), first.id()))
    }
}

impl Choice {
    pub fn solver(&self) -> Solver {
        self.solver_for(Preference::default())
    }

    /// A technique that is off by default is switched on by being preferred.
    pub fn solver_for(&self, preference: Preference) -> Solver {
        let only: TechniqueSet = self.technique.iter().copied().collect();
        let wanted = if only.is_empty() { TechniqueSet::standard() | preference.familiar() } else { only };
        let allowed = self.up_to.and_then(Ceiling::fixed).unwrap_or(TechniqueSet::ALL);
        Solver::with((wanted & allowed) - self.without.iter().copied().collect())
    }

    pub fn ceiling(&self) -> Ceiling {
        self.up_to.unwrap_or(Ceiling::OwnLevel)
    }

    /// The first step of the tutor's route.
    pub fn first_of_route(
        &self,
        board: &Board,
        preference: Preference,
        reply: &Reply,
    ) -> Result<Option<Guidance>, Unproved> {
        let solver = self.solver_for(preference);
        // Every route takes the singles first, and a basic step that is being learnt is worth showing.
        let basic = route::easiest_basic(&solver, board, preference)
            .filter(|step| !step.placements.is_empty() || preference.learning == Some(step.technique));
        if let Some(step) = basic {
            return Ok(Some(Guidance { hint: Hint::checked(board, step)?, place: None }));
        }
        let progress = &mut |percent| reply.search.reach(percent);
        let route = Route::find(&solver, board, Purpose::Finding(preference), self.ceiling(), progress);
        let Some(route) = route else { return Ok(None) };
        Ok(route.hints()?.into_iter().next().map(|hint| {
            let is_key = !route::basics().contains(hint.step().technique);
            Guidance { hint, place: is_key.then(|| Place { index: 0, count: route.moves().len() }) }
        }))
    }

    /// Why no step follows an unsolved position.
    pub fn impasse(&self, diagnosis: &Diagnosis) -> &'static str {
        if !self.technique.is_empty() || !self.without.is_empty() || self.up_to.is_some() {
            "The chosen techniques find no step here."
        } else if diagnosis.solutions == Solutions::Many {
            "No further step holds in every solution."
        } else {
            "No step was found."
        }
    }

    /// Whether any technique was named.
    pub fn is_made(&self) -> bool {
        !(self.technique.is_empty() && self.without.is_empty())
    }

    /// Says why a uniqueness technique that was asked for, or that the candidates suggest, gives no step.
    pub fn note_uniqueness(&self, board: &Board, reply: &mut Reply) {
        let is_asked = self.technique.contains(&Technique::BugPlusOne);
        let is_on = self.solver().techniques.contains(Technique::BugPlusOne);
        match bug::plus_one(board) {
            Err(reason @ NotBug::NotUnique(_)) if is_on => reply.note(format_args!("there is no BUG+1: {reason}")),
            _ if !board.is_unique() && self.technique.iter().any(|technique| technique.assumes_uniqueness()) => reply
                .note(
                    "the uniqueness techniques are off: they assume that the givens alone have exactly one solution, \
                 and these have more",
                ),
            Err(reason) if is_asked && self.technique.len() == 1 => {
                reply.note(format_args!("there is no BUG+1: {reason}"))
            }
            _ => {}
        }
    }
}
