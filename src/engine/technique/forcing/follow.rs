//! Following a change through all that it forces, with no record of why.

use super::lock::locks_on;
use super::probe::{self, Agenda, Choice, Options, Truth};
use super::rules::{Effect, NetRules};
use crate::engine::grid::{Board, CandidateSet};

/// Draws all that follows by singles and by its rules.
///
/// A state is *closed* when nothing more follows. Every method gives `None` for a contradiction.
pub struct Follower {
    pub rules: NetRules,
    agenda: Agenda,
    narrowed: [Truth; 512],
    victims: Vec<Choice>,
}

impl Follower {
    pub fn new(rules: NetRules) -> Self {
        Self { rules, agenda: Agenda::new(), narrowed: [0; 512], victims: Vec::new() }
    }

    pub fn closed(&mut self, board: &Board) -> Option<Options> {
        let options = Options::new(board.live());
        self.agenda.clear();
        options.singles().for_each(|truth| self.agenda.add_if(true, truth));
        self.close(options, &Options::UNSEEN)
    }

    /// What a closed state comes to without these candidates.
    pub fn without(&mut self, closed: &Options, removed: &CandidateSet) -> Option<Options> {
        let mut options = *closed;
        self.agenda.clear();
        for choice in removed.iter().map(probe::choice).filter(|&choice| closed.is_live(choice)) {
            options.remove(choice, &mut self.agenda);
        }
        self.close(options, closed)
    }

    /// What a closed state comes to if a live candidate is true.
    pub(super) fn assuming(&mut self, closed: &Options, choice: Choice) -> Option<Options> {
        let mut options = *closed;
        self.agenda.clear();
        options.place(choice, &mut self.agenda, |_| {});
        self.close(options, closed)
    }

    /// A new lock has a base that has changed, so only the truths that differ from a closed state are looked at.
    fn close(&mut self, mut options: Options, closed: &Options) -> Option<Options> {
        let mut seen = *closed;
        loop {
            options.settle(&mut self.agenda, |_| {}).then_some(())?;
            let count = options.narrowed_since(&seen, &mut self.narrowed);
            for &truth in &self.narrowed[..count] {
                locks_on(&options, truth, self.rules.locks, &mut |lock| self.victims.extend(lock.victims));
            }
            seen = options;
            if self.victims.is_empty() && !self.cite(&mut options)? {
                return Some(options);
            }
            for victim in self.victims.drain(..) {
                if options.is_live(victim) {
                    options.remove(victim, &mut self.agenda);
                }
            }
        }
    }

    /// Applies the lemmas' clauses, and says whether any had an effect.
    fn cite(&mut self, options: &mut Options) -> Option<bool> {
        let mut has_acted = false;
        for rule in &self.rules.cited {
            match rule.effect(options) {
                None => continue,
                Some(Effect::Violated) => return None,
                Some(Effect::Places(choice)) => options.place(choice, &mut self.agenda, |_| {}),
                Some(Effect::Denies { victims, .. }) => {
                    victims.into_iter().for_each(|victim| options.remove(victim, &mut self.agenda))
                }
            }
            has_acted = true;
        }
        Some(has_acted)
    }
}
