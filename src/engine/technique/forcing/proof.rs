//! A contradiction as the search holds it: cheap to share and to weigh, and turned into a net once it is chosen.

use std::rc::Rc;

use super::lock::Lock;
use super::probe::{self, Choice, Options, Truth};
use super::rules::{Effect, NetRules, Rule};
use super::{Cited, DeadEnd, Inference, Net};
use crate::engine::grid::CandidateSet;

/// How much there is to read, roughly in words.
pub type Cost = u32;

/// A single or a dead end, before its reasons.
const LINE: u32 = 9;
/// Each candidate that a line needs to be gone.
const REASON: u32 = 2;
/// A lock or a citation, before its reasons.
const LONG_LINE: u32 = 20;
/// A small pattern is proved for the sake of a line or two. A large one serves a whole route.
const SMALL_LEMMA: u32 = 70;
/// Opening and closing an inner net.
pub const CASE: Cost = 25;

#[derive(Clone)]
pub enum Event {
    Single(Choice, Truth),
    Lock(Lock),
    /// The rule of this index.
    Cited(u16, Effect),
}

/// How a proof goes on after its events.
pub enum Sequel {
    Emptied(Truth),
    Violated(u16),
    Then(Rc<NetProof>),
    /// One proof with the candidate true, and one with it false.
    Split {
        choice: Choice,
        with: Rc<NetProof>,
        without: Rc<NetProof>,
    },
}

pub struct NetProof {
    pub events: Vec<Event>,
    pub sequel: Sequel,
    /// The candidates of the board that it needs to be decided already.
    pub needs: CandidateSet,
    pub cost: Cost,
}

/// Calls `need` with each reason, and gives their cost.
#[inline]
fn reasons(reasons: impl Iterator<Item = Choice>, mut need: impl FnMut(Choice)) -> Cost {
    let mut cost = 0;
    for reason in reasons {
        need(reason);
        cost += REASON;
    }
    cost
}

fn cite(rule: &Rule, except: &[Choice], need: impl FnMut(Choice)) -> Cost {
    let decided = rule.given.iter().chain(&rule.options).copied().filter(|choice| !except.contains(choice));
    LONG_LINE + reasons(decided, need) + if rule.citation.lemma.is_large() { 0 } else { SMALL_LEMMA }
}

impl Event {
    /// Calls `need` with each candidate that must be decided for the event to follow, and gives the event's cost.
    #[inline]
    pub fn rests_on(&self, root: &Options, rules: &NetRules, need: impl FnMut(Choice)) -> Cost {
        match self {
            &Self::Single(single, truth) => {
                LINE + reasons(probe::members(truth, root.of(truth)).filter(|&other| other != single), need)
            }
            Self::Lock(lock) => LONG_LINE + reasons(lock.excluded(root), need),
            Self::Cited(rule, effect) => {
                let undecided = match effect {
                    Effect::Violated => &[],
                    Effect::Places(choice) => std::slice::from_ref(choice),
                    Effect::Denies { left, victims } if left.is_empty() => victims,
                    Effect::Denies { left, .. } => &left[..],
                };
                cite(&rules.cited[usize::from(*rule)], undecided, need)
            }
        }
    }

    /// A citation is certified anew for each thing that it denies, so it keeps only those that are used.
    pub fn keep_only(&mut self, used: &[Choice]) {
        if let Self::Cited(_, Effect::Denies { victims, .. }) = self {
            victims.retain(|victim| used.contains(victim));
        }
    }

    fn inference(&self, rules: &NetRules) -> Inference {
        let set = |choices: &[Choice]| choices.iter().copied().map(probe::candidate).collect();
        match self {
            &Self::Single(single, truth) => Inference::Single(probe::candidate(single), probe::constraint(truth)),
            Self::Lock(lock) => Inference::Locked(lock.named()),
            Self::Cited(rule, effect) => {
                let (left, denied) = match effect {
                    Effect::Violated => Default::default(),
                    &Effect::Places(choice) => (set(&[choice]), CandidateSet::EMPTY),
                    Effect::Denies { left, victims } => (set(left), set(victims)),
                };
                Inference::Cited(Box::new(Cited {
                    citation: rules.cited[usize::from(*rule)].citation.clone(),
                    left,
                    denied,
                }))
            }
        }
    }
}

impl Sequel {
    /// As [`Event::rests_on`].
    pub fn rests_on(&self, root: &Options, rules: &NetRules, need: impl FnMut(Choice)) -> Cost {
        match self {
            &Self::Emptied(truth) => LINE + reasons(probe::members(truth, root.of(truth)), need),
            &Self::Violated(rule) => cite(&rules.cited[usize::from(rule)], &[], need),
            Self::Then(rest) => {
                rest.needs.iter().map(probe::choice).for_each(need);
                rest.cost
            }
            Self::Split { with, without, .. } => {
                (with.needs | without.needs).iter().map(probe::choice).for_each(need);
                CASE + with.cost + without.cost
            }
        }
    }
}

impl NetProof {
    pub fn split(choice: Choice, with: Rc<Self>, without: Rc<Self>) -> Self {
        let (needs, cost) = (with.needs | without.needs, CASE + with.cost + without.cost);
        Self { events: Vec::new(), sequel: Sequel::Split { choice, with, without }, needs, cost }
    }

    /// The net, if this is what follows from `assumed`.
    pub fn net(&self, rules: &NetRules, assumed: Choice) -> Net {
        let (mut inferences, mut proof) = (Vec::new(), self);
        let end = loop {
            inferences.extend(proof.events.iter().map(|event| event.inference(rules)));
            proof = match &proof.sequel {
                &Sequel::Emptied(truth) => break DeadEnd::Emptied(probe::constraint(truth)),
                &Sequel::Violated(rule) => break DeadEnd::Violated(rules.cited[usize::from(rule)].citation.clone()),
                Sequel::Then(rest) => rest,
                Sequel::Split { choice, with, without } => {
                    inferences.push(Inference::Refuted(with.net(rules, *choice)));
                    without
                }
            };
        };
        Net { assumed: probe::candidate(assumed), inferences, end }
    }
}
