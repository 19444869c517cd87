//! The steps worth trying in one position of a search.

use super::chains::{self, Span};
use super::tier::MOST_PLAIN_CELLS;
use super::{Effort, Tier, basics};
use crate::engine::grid::{Board, CandidateSet};
use crate::engine::technique::{CONTINUE, Family, Goal, Scene, Step, Technique, TechniqueSet};

/// Two sets may share cells, which their size counts twice.
const MOST_SHARED_CELLS: usize = 2;

pub struct Offer {
    pub step: Step,
    pub effort: Effort,
    pub removed: CandidateSet,
}

/// How far to look for steps. Some larger ones may be found too.
#[derive(Clone, Copy)]
pub struct Scope {
    pub techniques: TechniqueSet,
    pub tier: Tier,
    pub span: Span,
    /// The most links or inferences of a forcing step.
    pub forcing: usize,
}

impl Scope {
    /// Hands over the steps beyond basics.
    pub fn search(self, scene: &Scene, found: &mut impl FnMut(Step)) {
        let allowed = self.techniques & self.tier.techniques();
        let too_slow = [Technique::NestedForcingNet, Technique::Msls].into_iter().collect();
        for technique in (allowed - basics() - chains::covered(allowed) - too_slow).iter() {
            let size_limit = match technique {
                Technique::AlsXz | Technique::DoublyLinkedAlsXz if self.tier == Tier::Plain => {
                    MOST_PLAIN_CELLS + MOST_SHARED_CELLS
                }
                _ if technique.family() == Family::Forcing => self.forcing,
                _ => usize::MAX,
            };
            each_step(scene, technique, size_limit, found);
        }
        chains::find(scene, allowed, scene.board.live(), self.span, found);
    }
}

pub fn each_step(scene: &Scene, technique: Technique, size_limit: usize, found: &mut impl FnMut(Step)) {
    let _ = scene.search_within(technique, Goal::All, size_limit, |step| {
        found(step);
        CONTINUE
    });
}

/// The steps of less effort than `limit`, least first, but for those that a lighter one outdoes.
pub fn offers(board: &Board, steps: Vec<Step>, limit: Effort, effort: impl Fn(&Step) -> Effort) -> Vec<Offer> {
    let offer = |step: Step| Offer { removed: step.removed(board), effort: effort(&step), step };
    let mut offers: Vec<Offer> = steps.into_iter().map(offer).filter(|offer| offer.effort < limit).collect();
    offers.sort_by_key(|offer| offer.effort);
    let mut kept: Vec<Offer> = Vec::new();
    for offer in offers {
        if !kept.iter().any(|lighter| offer.removed.is_subset(&lighter.removed)) {
            kept.push(offer);
        }
    }
    kept
}

/// The techniques to pass over in this position: a strict Sue de Coq is not told as an almost locked pair or triple.
pub fn eclipsed(scene: &Scene, techniques: TechniqueSet) -> TechniqueSet {
    let disguises = techniques & [Technique::AlmostLockedPair, Technique::AlmostLockedTriple].into_iter().collect();
    let is_there = || techniques.contains(Technique::SueDeCoq) && scene.best(Technique::SueDeCoq).is_some();
    if !disguises.is_empty() && is_there() { disguises } else { TechniqueSet::default() }
}
