//! Saying what some marked cells or colored candidates are, or nearly are, when the player gives them no name.

use super::judge::{ClaimJudge, Ruling};
use super::nearly::{self, Repair};
use super::{Assessment, Claim, ClaimOutcome, Failure, Fault, Footing, Guide, Unjudged};
use crate::engine::explain::{Frame, Role};
use crate::engine::grid::{Board, CandidateSet, CellSet, DigitSet};
use crate::engine::technique::{Family, Pattern, Step, Technique};
use crate::teaching::coach::{a_or_an, frame};

/// With fewer ticks than this, cells are not like a pattern at all.
const FEWEST_TICKS: usize = 2;

/// What a player has marked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marking {
    pub sets: Vec<CellSet>,
    /// The candidates of each color, for a coloring.
    pub colors: Vec<CandidateSet>,
    pub digits: DigitSet,
    pub removals: CandidateSet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identified {
    /// What the marks are or nearly are, if anything.
    pub technique: Option<Technique>,
    pub assessment: Assessment,
}

impl Marking {
    pub fn named(&self, technique: Technique) -> Claim {
        let sets = self.sets.iter().copied().chain(self.colors.iter().map(CandidateSet::cells));
        let colors = self.colors.iter().copied().filter(|color| !color.is_empty()).collect();
        Claim { colors, digits: self.digits, removals: self.removals, ..Claim::new(technique, sets) }
    }

    /// The claims that it could be, easiest first.
    fn claims(&self) -> impl Iterator<Item = Claim> {
        let is_colored = self.colors.iter().any(|color| !color.is_empty());
        let has_digits = self.colors.iter().copied().collect::<CandidateSet>().digits().has_several();
        let is_fitting = move |technique: &Technique| {
            technique.family() == Family::Coloring && has_digits == (*technique == Technique::Medusa)
        };
        let fitting = Guide::techniques().filter(move |technique| !is_colored || is_fitting(technique));
        fitting.map(|technique| self.named(technique))
    }

    /// Judges it as the technique, or says what it is if there is none.
    pub fn judge(&self, technique: Option<Technique>, footing: &Footing) -> Result<Identified, Unjudged> {
        match technique {
            Some(named) => Ok(Identified { technique, assessment: self.named(named).judge_on(footing)? }),
            None => self.identify(footing),
        }
    }

    fn identify(&self, footing: &Footing) -> Result<Identified, Unjudged> {
        if let Some(failure) = footing.refusal() {
            return Ok(Identified { technique: None, assessment: Assessment::refused(failure) });
        }
        let Some((claim, repair)) = self.likeliest(&footing.sound) else {
            let cells = self.named(Technique::FullHouse).cells();
            let text = match cells.is_empty() {
                true => "Nothing is marked. Mark the cells of a pattern, or color its candidates.",
                false => {
                    "These cells make no pattern, and are not close to one. Name the technique, to see its conditions."
                }
            };
            let failure = Failure::new(
                Fault::NoPattern,
                frame(text, |marks| marks.cells(Role::Pivot, cells)),
                cells,
                DigitSet::EMPTY,
            );
            return Ok(Identified { technique: None, assessment: Assessment::refused(failure) });
        };
        let mut assessment = claim.judge_on(footing)?;
        let technique = assessment.hint().map_or(claim.technique, |hint| hint.step().technique);
        let name = a_or_an(technique);
        match &mut assessment.outcome {
            ClaimOutcome::Failed(failure) if failure.fault == Fault::UniquenessNotEstablished => {
                failure.frame.text = failure.frame.text.after(format_args!("That has the shape of {name}. "));
            }
            ClaimOutcome::Failed(failure) => {
                failure.frame.text = failure.frame.text.after(format_args!("That is nearly {name}. "));
                failure.remark = repair.and_then(|repair| repair.advice(&failure.frame)).or(failure.remark.take());
            }
            ClaimOutcome::Idle(frame) => {
                frame.text = format!("That is {name}, but there is nothing here for it to remove.").into()
            }
            ClaimOutcome::Proved(hint) => {
                assessment.passed.push(Frame::new(format!("That is {name}."), hint.explain().pattern))
            }
        }
        Ok(Identified { technique: Some(technique), assessment })
    }

    /// The easiest pattern that removes something; else one that holds; else the one that needs the least change.
    fn likeliest(&self, board: &Board) -> Option<(Claim, Option<Repair>)> {
        let (mut idle, mut failed) = (Vec::new(), Vec::new());
        let mut best: Option<(Claim, Step)> = None;
        for claim in self.claims() {
            if best.as_ref().is_some_and(|(best, _)| best.technique.level() < claim.technique.level()) {
                break;
            }
            match claim.ruling(board) {
                (Ok(Some(step)), _) => {
                    let found = (self.closest(claim, &step, board), step);
                    best = Some(best.filter(|best| !says_more(&found, best, board)).unwrap_or(found));
                }
                (Ok(None), _) => idle.push(claim),
                (Err(failure), ticks) => failed.push((claim, failure, ticks)),
            }
        }
        let lacks_only_uniqueness = || {
            let shapes = failed.iter().filter(|(_, unmet, _)| unmet.fault == Fault::UniquenessNotEstablished);
            shapes.map(|(claim, ..)| claim).find(|claim| claim.concludes(&board.assuming_unique())).cloned()
        };
        let exact = best.map(|(claim, _)| claim).or_else(lacks_only_uniqueness);
        let exact = exact.or_else(|| idle.iter().find(|claim| claim.is_telling()).cloned());
        if let Some(claim) = exact {
            return Some((claim, None));
        }
        if let Some((claim, repair)) = nearly::nearest(failed.iter().map(|(claim, failure, _)| (claim, failure)), board)
        {
            return Some((claim.clone(), Some(repair)));
        }
        // Colors are meant as a coloring, and two of them as one cluster, however little of it holds.
        let is_meant = |claim: &Claim| {
            !claim.colors.is_empty()
                && (claim.technique == Technique::Medusa
                    || (claim.colors.len() > 2) == (claim.technique == Technique::MultiColoring))
        };
        let is_begun = |(claim, _, ticks): &(Claim, _, usize)| {
            // Almost any cell earns a wing its tick for the pivot.
            let free = usize::from(matches!(claim.technique, Technique::XyWing | Technique::XyzWing));
            is_meant(claim) || claim.colors.is_empty() && *ticks >= FEWEST_TICKS + free
        };
        let furthest = failed.into_iter().filter(is_begun).min_by_key(|(_, _, ticks)| std::cmp::Reverse(*ticks));
        let is_whole_chain = |claim: &Claim| claim.technique.family() == Family::Chain;
        let idle = idle.into_iter().find(|claim| is_whole_chain(claim) || is_meant(claim));
        idle.or(furthest.map(|(claim, ..)| claim)).map(|claim| (claim, None))
    }

    /// The claim under the pattern's closest name, so that the player is not corrected for one that they never made.
    fn closest(&self, claim: Claim, step: &Step, board: &Board) -> Claim {
        let of_sets = match &step.pattern {
            Pattern::Chain(chain) if step.technique == Technique::AlsAic => {
                Claim::likenesses(step, chain, chain.is_ring())
            }
            _ => Vec::new(),
        };
        let of_sets = of_sets.into_iter().map(|claim| Claim { removals: self.removals, ..claim });
        let renamed = |claim: Claim| {
            let technique = claim.ruling(board).0.ok()??.technique;
            Some(Claim { technique, ..claim }).filter(|claim| claim.concludes(board))
        };
        of_sets.chain([self.named(step.technique)]).find_map(renamed).unwrap_or(claim)
    }
}

/// Whether it removes more. Of two that remove the same, the one with a shape of its own says more.
fn says_more((claim, step): &(Claim, Step), (other, its_step): &(Claim, Step), board: &Board) -> bool {
    // Most numbered rectangles have strong links too, and are better known by their numbers.
    if claim.technique == Technique::HiddenRectangle && other.technique.family() == Family::Uniqueness {
        return false;
    }
    let (removed, reach) = (step.removed(board), its_step.removed(board));
    reach.is_subset(&removed) && (reach != removed || other.is_searched() && !claim.is_searched())
}

impl Claim {
    /// The ruling, and how many conditions were met.
    fn ruling(&self, board: &Board) -> (Ruling, usize) {
        let mut judge = ClaimJudge::new(board, self);
        let ruling = Guide::of(self.technique).map_or(Ok(None), |guide| self.rule(&mut judge, &guide));
        (ruling, judge.passed.len())
    }

    pub(super) fn concludes(&self, board: &Board) -> bool {
        matches!(self.ruling(board).0, Ok(Some(_)))
    }

    /// Whether the pattern has no fixed shape, so that judging it is a search through the cells.
    pub(super) fn is_searched(&self) -> bool {
        use Technique::{AlsXz, DoublyLinkedAlsXz, HWing, LWing, MWing, RemotePair, SWing};
        let technique = self.technique;
        matches!(technique.family(), Family::Chain | Family::Forcing | Family::Coloring) && technique != RemotePair
            || [AlsXz, DoublyLinkedAlsXz].contains(&technique) && self.sets.len() == 1
            || [MWing, SWing, LWing, HWing].contains(&technique)
    }

    /// Whether it is worth naming where it removes nothing. Almost any cells are some idle chain, or part of a finned fish.
    fn is_telling(&self) -> bool {
        use Technique::{AlmostLockedPair, AlmostLockedTriple, EmptyRectangle, Jellyfish, Swordfish, XWing};
        let plain_fish = [XWing, Swordfish, Jellyfish];
        match (self.technique.family(), plain_fish.iter().zip(2..).find(|(fish, _)| **fish == self.technique)) {
            (Family::Fish, Some((_, lines))) => self.cells().len() >= 2 * lines,
            (Family::Fish | Family::Impossible | Family::Counting, _) => false,
            _ => {
                !self.is_searched() && ![EmptyRectangle, AlmostLockedPair, AlmostLockedTriple].contains(&self.technique)
            }
        }
    }
}
