//! What an argument rules out or places.

use std::fmt::Display;

use super::{BlankAnswer, Canvas, Checked, Clause, Known, Statement, Value, Voice, require};
use crate::engine::explain::words::{agree, and, copies, count, grouped, groups, the};
use crate::engine::explain::{Role, phrase};
use crate::engine::grid::{Candidate, CandidateSet};
use crate::engine::technique::Step;

/// More candidates than this are counted and not named, until they are removed.
const MOST_TARGETS_NAMED: usize = 8;
/// A summary also counts them if naming them would take more words than this.
const MOST_WORDS_IN_SHORT: usize = 12;
/// Where several digits clash, each target is told how, if there are no more than this.
const MOST_CLASHES_SPELT_OUT: usize = 2;

/// `r5c5 sees both`, just after saying that one of `truth` is true: the targets clash with each of it.
pub fn clashes(targets: CandidateSet, truth: CandidateSet) -> Clause {
    Clause::new(Clashes { targets, truth, is_relative: false })
}

/// `which sees both`: [`clashes`], just after the targets have been named.
pub fn which_clash(targets: CandidateSet, truth: CandidateSet) -> Clause {
    Clause::new(Clashes { targets, truth, is_relative: true })
}

struct Clashes {
    targets: CandidateSet,
    truth: CandidateSet,
    is_relative: bool,
}

impl Clashes {
    /// `sees the 7 in r8c4 and shares its cell with the 3`.
    fn reach(&self, Candidate { cell, digit }: Candidate) -> String {
        let (seen, own) = (self.truth[digit], self.truth.digits_in(cell));
        let seen = (!seen.is_empty()).then(|| phrase!("sees {}", copies(digit, seen)));
        let own = (!own.is_empty()).then(|| phrase!("shares its cell with the {}", and(own)));
        seen.into_iter().chain(own).collect::<Vec<_>>().join(" and ")
    }
}

impl Statement for Clashes {
    fn words(&self, voice: Voice) -> String {
        let Self { targets, truth, is_relative } = *self;
        let all = ["it", "both"].get(truth.len().saturating_sub(1)).unwrap_or(&"all of them");
        let subject = |named: &dyn Display| {
            if is_relative { "which".to_owned() } else { voice.paint(Role::Off, named).to_string() }
        };
        match targets.first() {
            _ if !(targets | truth).digits().has_several() => {
                phrase!("{} {} {all}", subject(&and(targets.cells())), agree(targets.len(), "sees", "see"))
            }
            Some(only) if targets.len() == 1 && is_relative => phrase!("as that {} {}", only.digit, self.reach(only)),
            Some(only) if targets.len() == 1 => phrase!("{} {}", subject(&the(only)), self.reach(only)),
            _ if targets.len() <= MOST_CLASHES_SPELT_OUT => {
                let each =
                    targets.iter().map(|one| phrase!("{} {}", voice.paint(Role::Off, the(one)), self.reach(one)));
                phrase!("{}{}", if is_relative { "as " } else { "" }, each.collect::<Vec<_>>().join(", and "))
            }
            _ => {
                phrase!("{} each clash with {all}", subject(&phrase!("the {}", groups(&targets, "in").join(", the "))))
            }
        }
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(known.has_shown(Value::True(self.truth)), "none of them is known to be true")?;
        require(self.targets.iter().all(|target| self.truth.is_subset(&target.rivals())), "one is out of reach")?;
        known.derive(Value::False(self.targets))
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.supposed.candidates(canvas.role(Role::Off), self.targets).candidates(Role::On, self.truth);
    }
}

/// `rules out 3 in r5c5`.
pub fn ruled_out(candidates: CandidateSet) -> Clause {
    Clause::new(Decided { manner: Manner::RulesOut, candidates })
}

/// [`ruled_out`], for a summary of removals that other frames spell out.
pub fn ruled_out_in_short(candidates: CandidateSet) -> Clause {
    Clause::new(Decided { manner: Manner::RulesOutInShort, candidates }).role(Role::Eliminate)
}

/// What a step is after, for its opening frame: `rules out 3 in r5c5`; `puts 6 in r7c6`.
pub fn target(step: &Step) -> Clause {
    match step.placements.is_empty() {
        true => ruled_out_in_short(step.eliminations),
        false => Clause::new(Decided { manner: Manner::Puts, candidates: step.placements }),
    }
}

/// `remove 3 from r5c5`.
pub fn remove(candidates: CandidateSet) -> Clause {
    Clause::new(Decided { manner: Manner::Remove, candidates })
}

/// `place 6 in r7c6`.
pub fn place(candidates: CandidateSet) -> Clause {
    Clause::new(Decided { manner: Manner::Place, candidates })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    RulesOut,
    RulesOutInShort,
    Puts,
    Remove,
    Place,
}

/// Candidates that are all false, or all true.
struct Decided {
    manner: Manner,
    candidates: CandidateSet,
}

impl Decided {
    fn role(&self) -> Role {
        match self.manner {
            Manner::RulesOut | Manner::RulesOutInShort => Role::Off,
            Manner::Remove => Role::Eliminate,
            Manner::Puts | Manner::Place => Role::Place,
        }
    }
}

impl Statement for Decided {
    fn words(&self, voice: Voice) -> String {
        let all = &self.candidates;
        let sentence =
            |verb: &str, what: &dyn Display| phrase!("{verb} {}", voice.paint(self.role(), voice.blank(what)));
        match self.manner {
            Manner::RulesOut | Manner::RulesOutInShort => {
                let parts = groups(all, "in");
                let named = parts.join(if parts.len() == 2 { ", and " } else { "; " });
                let counted = phrase!("{} in {}", count(all.len(), "candidate"), count(all.cells().len(), "cell"));
                let is_wordy = self.manner == Manner::RulesOutInShort && named.split(' ').count() > MOST_WORDS_IN_SHORT;
                sentence("rules out", if is_wordy || all.len() > MOST_TARGETS_NAMED { &counted } else { &named })
            }
            Manner::Puts => sentence("puts", &grouped(all, "in")),
            Manner::Remove => sentence("remove", &grouped(all, "from")),
            Manner::Place => sentence("place", &grouped(all, "in")),
        }
    }

    fn check(&self, known: &mut Known) -> Checked {
        match self.manner {
            Manner::RulesOut | Manner::RulesOutInShort | Manner::Remove => known.derive(Value::False(self.candidates)),
            Manner::Puts | Manner::Place => {
                self.candidates.iter().try_for_each(|one| known.derive(Value::True(one.into())))
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.supposed.candidates(canvas.role(self.role()), self.candidates);
    }

    fn answer(&self) -> Option<BlankAnswer> {
        matches!(self.manner, Manner::Remove | Manner::Place).then_some(BlankAnswer::Candidates(self.candidates))
    }
}
