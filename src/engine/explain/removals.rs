//! Removing what clashes with every candidate of a truth.

use super::statement::{Line, Set, is, ruled_out_in_short, say, which_clash};
use super::{Role, Story};
use crate::engine::grid::{CandidateSet, DigitSet};

/// A pattern that removes for more reasons than this tells the first two, and folds the others away.
const MOST_REASONS_SHOWN: usize = 3;

fn common_rivals(truth: CandidateSet) -> CandidateSet {
    truth.iter().fold(CandidateSet::ALL, |common, one| common & one.rivals())
}

/// Tells that one of `truth` is true, for the reason that `lead` gives, and removes what clashes with all of it.
pub fn remove_seers(story: &mut Story, lead: impl Into<Line>, truth: CandidateSet) {
    let targets = story.unremoved(common_rivals(truth));
    if !targets.is_empty() {
        story.remove_for(lead.into().then("."), targets, which_clash(targets, truth));
    }
}

/// The truths of a pattern that has many, less those that remove nothing new.
pub struct Removals {
    /// The eliminations that no reason covers yet.
    left: CandidateSet,
    reasons: Vec<Reason>,
}

struct Reason {
    lead: Line,
    truth: CandidateSet,
    targets: CandidateSet,
    /// The lead names the cell or house that the targets lie in, so it goes without saying that they clash.
    names_home: bool,
}

impl Removals {
    pub fn of(story: &Story) -> Self {
        Self { left: story.unremoved(CandidateSet::ALL), reasons: Vec::new() }
    }

    /// Whether the truth would remove anything new.
    pub fn wants(&self, truth: CandidateSet) -> bool {
        self.left.intersects(&common_rivals(truth))
    }

    /// `lead` says that one of `truth` is true.
    pub fn add(&mut self, lead: Line, truth: CandidateSet) {
        self.push(lead, truth, false);
    }

    /// As [`add`](Self::add), for a lead that names the cell or house that holds the truth.
    pub fn add_at_home(&mut self, lead: Line, truth: CandidateSet) {
        self.push(lead, truth, true);
    }

    /// Adds that each digit is somewhere in the sets. `lead` opens the first that removes anything.
    pub fn add_held(&mut self, story: &mut Story, lead: Line, sets: &[Set], digits: DigitSet) {
        let mut lead = Some(lead);
        for digit in digits {
            let held: CandidateSet = sets.iter().map(|set| set.of(digit)).collect();
            if self.wants(held) {
                story.keep().candidates(Role::On, held);
                // A step that removes does not also place, so it says what becomes of a digit with one cell.
                let next = (held.len() == 1).then_some(", which is left as a single to fill in next");
                self.add(lead.take().unwrap_or_else(|| "Likewise ".into()).then(is(held)).then(next), held);
            }
        }
    }

    fn push(&mut self, lead: Line, truth: CandidateSet, names_home: bool) {
        let targets = self.left & common_rivals(truth);
        self.left -= targets;
        self.reasons.push(Reason { lead, truth, targets, names_home });
    }

    pub fn tell(mut self, story: &mut Story) {
        let shown = if self.reasons.len() > MOST_REASONS_SHOWN { 2 } else { self.reasons.len() };
        let folded = self.reasons.split_off(shown);
        self.reasons.into_iter().for_each(|reason| reason.tell(story));
        if !folded.is_empty() {
            let rest = ruled_out_in_short(folded.iter().map(|reason| reason.targets).collect());
            let tell_rest = |story: &mut Story| folded.into_iter().for_each(|reason| reason.tell(story));
            story.prove(say!("The same reasoning {}.", rest), tell_rest);
        }
    }
}

impl Reason {
    fn tell(self, story: &mut Story) {
        match self.names_home {
            true => _ = story.remove(self.lead.then("."), self.targets),
            false => remove_seers(story, self.lead, self.truth),
        }
    }
}
