//! What a net may use besides singles: locks, and the clauses of lemmas.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::Citation;
use super::probe::{self, Choice, Options};
use crate::engine::grid::{Board, Candidate, CandidateSet};
use crate::engine::technique::lemma::Lemma;
use crate::engine::technique::links::Lists;
use crate::engine::technique::{Technique, TechniqueSet};

/// More options than this hardly ever have a rival in common.
const MOST_LEFT: usize = 3;

/// A citation, in the probe's terms.
pub struct Rule {
    pub citation: Arc<Citation>,
    pub given: Vec<Choice>,
    pub options: Vec<Choice>,
}

/// What a rule says in some state.
#[derive(Clone)]
pub enum Effect {
    Violated,
    Places(Choice),
    /// One of `left` is true, or with none left the last thing given is false. So `victims` are false.
    Denies {
        left: ArrayVec<Choice, MOST_LEFT>,
        victims: Vec<Choice>,
    },
}

impl Rule {
    #[inline]
    pub fn effect(&self, state: &Options) -> Option<Effect> {
        let mut undecided = None;
        for &given in self.given.iter().filter(|&&given| !state.is_true(given)) {
            if !state.is_live(given) || undecided.replace(given).is_some() {
                return None;
            }
        }
        let mut left = ArrayVec::new();
        for &option in &self.options {
            if state.is_live(option) {
                (undecided.is_none() && left.try_push(option).is_ok()).then_some(())?;
            } else if state.is_true(option) {
                return None;
            }
        }
        match (undecided, &left[..]) {
            (Some(given), _) => Some(Effect::Denies { left, victims: vec![given] }),
            (None, []) => Some(Effect::Violated),
            (None, &[last]) => Some(Effect::Places(last)),
            (None, _) => {
                let common =
                    left.iter().fold(CandidateSet::ALL, |common, &one| common & probe::candidate(one).rivals());
                let victims: Vec<_> = common.iter().map(probe::choice).filter(|&rival| state.is_live(rival)).collect();
                (!victims.is_empty()).then_some(Effect::Denies { left, victims })
            }
        }
    }
}

#[derive(Default)]
pub struct NetRules {
    pub locks: TechniqueSet,
    pub cited: Vec<Rule>,
    /// For each candidate, the rules that may act once it is true, and those that may once it is false.
    watchers: Option<[Lists<u16>; 2]>,
}

impl NetRules {
    /// Singles, and those of the techniques that are locks.
    pub fn of(locks: TechniqueSet) -> Self {
        Self { locks, ..Self::default() }
    }

    /// Singles, locked candidates, pairs, triples and X-Wings.
    pub fn of_nets() -> Self {
        Self::of(TechniqueSet::up_to(Technique::XWing))
    }

    /// The same with the clauses of these lemmas.
    pub fn citing(self, board: &Board, lemmas: &[Lemma]) -> Self {
        let choices = |set: CandidateSet| set.iter().map(probe::choice).collect();
        let mut cited = Vec::new();
        for (lemma, clause) in
            lemmas.iter().flat_map(|lemma| lemma.clauses(board).into_iter().map(move |clause| (lemma, clause)))
        {
            let citation = Arc::new(Citation { lemma: lemma.clone(), clause });
            cited.push(Rule { citation, given: choices(clause.given), options: choices(clause.options) });
        }
        let watching = |part: fn(&Rule) -> &[Choice]| {
            Lists::new(
                Candidate::COUNT,
                cited.iter().zip(0..).flat_map(|(rule, index)| part(rule).iter().map(move |&choice| (choice, index))),
            )
        };
        let watchers = [watching(|rule| &rule.given), watching(|rule| &rule.options)];
        Self { watchers: (!cited.is_empty()).then_some(watchers), cited, ..self }
    }

    /// Adds the indices of the rules that may act once the candidate `is` true, or false.
    #[inline]
    pub fn wake(&self, choice: Choice, is: bool, woken: &mut Vec<u16>) {
        if let Some(watchers) = &self.watchers {
            woken.extend(watchers[usize::from(!is)].of(choice));
        }
    }
}
