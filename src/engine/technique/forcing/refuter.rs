//! The search for a small net against a candidate, with as many cases as it takes.
//!
//! Where a supposition forces too little, the net splits: one candidate is refuted by an inner net, and the argument goes
//! on without it. Which to take is guessed by looking one supposition ahead, and a wider search tries several guesses.

use std::collections::HashMap;
use std::rc::Rc;

use super::follow::Follower;
use super::probe::{self, Agenda, Choice, Options, TRUTHS, Truth};
use super::proof::{CASE, Cost, NetProof};
use super::rules::NetRules;
use super::trace::{TraceEnd, Tracer};
use super::{Argument, Net, Pattern};
use crate::engine::grid::{Board, Candidate, CandidateSet};
use crate::engine::technique::{self, Cancel, Step, Technique};

/// The guesses kept for each state.
const MOST_GUESSES: usize = 24;
/// The checker follows forty levels, and a lemma's own certificate takes some of them.
const MOST_NESTING: usize = 12;
/// The work of following a supposition: through singles, through all the rules, and with a record of why.
const GLANCE_WORK: usize = 1;
const FOLLOW_WORK: usize = 4;
const TRACE_WORK: usize = 16;
/// A dead end that rests on more events than this is not worth weighing exactly, and is taken to cost `UNWEIGHED`.
const LONGEST_WEIGHED: usize = 14;
const UNWEIGHED: Cost = 260;
/// A guess at the cost of a dead end that has not been traced: so much, and so much for each single placed before it.
const GLANCED: Cost = 30;
const GLANCED_SINGLE: Cost = 6;
/// Fitted to the costs of the nets found: the least cost of refuting an open state, and the looseness at which the cost
/// beyond that is `UNIT`, and by which it doubles.
const FLOOR: u32 = 200;
const UNIT: u32 = 64;
const LOOSE: u32 = 700;
const DOUBLING: u32 = 130;

/// A guess at the cost of refuting a closed state.
fn estimate(state: &Options) -> Cost {
    let excess = state.looseness().saturating_sub(LOOSE);
    // Between two doublings the curve is taken as straight. Integers keep the result the same on every machine.
    FLOOR + ((UNIT + UNIT * (excess % DOUBLING) / DOUBLING) << (excess / DOUBLING).min(16))
}

/// A proof that a candidate is false in some state.
#[derive(Clone)]
pub struct Refutation {
    target: Choice,
    proof: Rc<NetProof>,
    /// What it takes from the supposition: some of the target's rivals, and perhaps the target itself.
    taken: CandidateSet,
}

impl Refutation {
    pub fn cost(&self) -> Cost {
        self.proof.cost
    }

    /// All that it shows to be false: whatever rules out as much as it takes from the target. Some may be gone already.
    pub fn reach(&self) -> CandidateSet {
        let target = probe::candidate(self.target);
        if self.taken.is_empty() || self.taken.contains(target) {
            return target.into();
        }
        self.taken.iter().fold(CandidateSet::ALL, |common, one| common & one.rivals())
    }
}

/// How closely the search looks at each candidate before it picks one to split on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Foresight {
    /// Through singles alone. It is many times quicker, and its nets are longer.
    Glance,
    /// Through all the rules, with each dead end traced and weighed.
    Study,
}

pub struct Refuter {
    follower: Follower,
    foresight: Foresight,
    agenda: Agenda,
    tracer: Tracer,
    /// The truths that have one candidate before anything is supposed.
    singles: Vec<Truth>,
    guesses: HashMap<u64, Rc<[(Cost, Choice)]>>,
    /// For each state, the cheapest proof so far and the width that it has been searched with.
    proofs: HashMap<u64, (usize, Rc<NetProof>)>,
    cancel: Cancel,
    /// Spent on following suppositions so far.
    pub work: usize,
    /// Past this much work, no more than one guess is tried anywhere. Past twice as much, nothing is found.
    budget: usize,
}

impl Refuter {
    /// One that never splits. `root` must be the state of the board, and every later state must have followed from it.
    pub fn new(root: Options, rules: NetRules) -> Self {
        let (guesses, proofs, singles) = (HashMap::new(), HashMap::new(), root.singles().collect());
        Self {
            follower: Follower::new(rules),
            foresight: Foresight::Study,
            agenda: Agenda::new(),
            tracer: Tracer::new(root),
            singles,
            guesses,
            proofs,
            cancel: Cancel::default(),
            work: 0,
            budget: 0,
        }
    }

    /// The same, but splitting into cases for as long as the budget lasts.
    pub fn splitting(self, foresight: Foresight, budget: usize, cancel: &Cancel) -> Self {
        Self { foresight, budget, cancel: cancel.clone(), ..self }
    }

    /// The refutation with no inner net, if one rests on no more than `limit` events.
    pub fn flat(&mut self, state: &Options, target: Candidate, limit: usize) -> Option<Refutation> {
        let (target, rules) = (probe::choice(target), &self.follower.rules);
        self.work += TRACE_WORK;
        let TraceEnd::DeadEnd(record, end) =
            self.tracer.start(rules, state, target, true).noticing(&self.singles).settle(limit)
        else {
            return None;
        };
        let (proof, taken) = self.tracer.trim(rules, record, end);
        Some(Refutation { target, proof: Rc::new(proof), taken })
    }

    /// The refutation of a live candidate, for which `width` guesses are tried at each split.
    pub fn refute(&mut self, state: &Options, target: Candidate, width: usize) -> Option<Refutation> {
        let target = probe::choice(target);
        self.after(state, target, true, width, 0).map(|(proof, taken)| Refutation { target, proof, taken })
    }

    /// The state once a live candidate is true, unless that ends in a contradiction.
    fn assuming(&mut self, state: &Options, candidate: Candidate) -> Option<Options> {
        self.work += FOLLOW_WORK;
        self.follower.assuming(state, probe::choice(candidate))
    }

    /// Those of the targets that have a refutation with no inner net.
    pub fn refuted(&mut self, state: &Options, targets: &CandidateSet) -> Vec<Candidate> {
        // What an assumption forces without a contradiction cannot lead to one itself.
        let (mut suspects, mut refuted) = (*targets, Vec::new());
        for target in state.live().map(probe::candidate) {
            match suspects.contains(target).then(|| self.assuming(state, target)) {
                Some(Some(after)) => after.placed().for_each(|forced| suspects.remove(probe::candidate(forced))),
                Some(None) => refuted.push(target),
                None => {}
            }
        }
        refuted
    }

    fn net(&self, refutation: &Refutation) -> Net {
        refutation.proof.net(&self.follower.rules, refutation.target)
    }

    /// The step that removes the target alone.
    pub fn step(&self, refutation: &Refutation) -> Step {
        let net = self.net(refutation);
        let technique = if net.cases() == 0 { Technique::ForcingNet } else { Technique::NestedForcingNet };
        let (size, eliminations) = (net.size(), net.assumed.into());
        Step {
            technique,
            pattern: technique::Pattern::Forcing(Pattern::Net(Box::new(net.into()))),
            size,
            placements: CandidateSet::EMPTY,
            eliminations,
        }
    }

    /// The step that concludes all that the refutation shows on this board.
    pub fn widest_step(&self, board: &Board, refutation: &Refutation) -> Step {
        let (step, reach, ends) = (self.step(refutation), refutation.reach() & *board.live(), refutation.taken);
        if reach == step.eliminations {
            return step;
        }
        let argument = Box::new(Argument { ends: Some(ends), ..self.net(refutation).into() });
        let (placements, eliminations) =
            if ends.len() == 1 { (ends, CandidateSet::EMPTY) } else { (CandidateSet::EMPTY, reach) };
        Step { pattern: technique::Pattern::Forcing(Pattern::Net(argument)), placements, eliminations, ..step }
    }

    /// The proof of a contradiction once a candidate `is` true, or false, and what it takes from that.
    fn after(
        &mut self,
        state: &Options,
        choice: Choice,
        is: bool,
        width: usize,
        depth: usize,
    ) -> Option<(Rc<NetProof>, CandidateSet)> {
        self.work += TRACE_WORK;
        let mut trace = self.tracer.start(&self.follower.rules, state, choice, is);
        if depth == 0 && is {
            trace = trace.noticing(&self.singles);
        }
        let (proof, taken) = match trace.settle(usize::MAX) {
            TraceEnd::DeadEnd(record, end) => self.tracer.trim(&self.follower.rules, record, end),
            TraceEnd::Open(record) => {
                let rest = self.cheapest_split(&record.options, width, depth + usize::from(is))?;
                self.tracer.join(&self.follower.rules, record, rest)
            }
            TraceEnd::TooLong => return None,
        };
        Some((Rc::new(proof), taken))
    }

    /// Tries each guess with the narrowest search, and the best of them with the full width.
    fn cheapest_split(&mut self, state: &Options, width: usize, depth: usize) -> Option<Rc<NetProof>> {
        let (key, width) = (state.fingerprint(), if self.work > self.budget { 1 } else { width });
        let known = self.proofs.get(&key).cloned();
        if let Some((_, proof)) = known.as_ref().filter(|(searched, _)| *searched >= width) {
            return Some(proof.clone());
        }
        if depth > MOST_NESTING || self.work > self.budget.saturating_mul(2) || self.cancel.is_cancelled() {
            return None;
        }
        let mut best: Option<(Choice, Rc<NetProof>)> = None;
        for &(_, choice) in self.guesses(state, &CandidateSet::EMPTY).iter().take(width) {
            let limit = best.as_ref().map_or(Cost::MAX, |(_, proof)| proof.cost);
            best = self.split(state, choice, limit, 1, depth).map(|proof| (choice, proof)).or(best);
        }
        let (choice, narrow) = best?;
        let wide = if width > 1 { self.split(state, choice, narrow.cost, width, depth) } else { None };
        let proof =
            known.map(|(_, proof)| proof).into_iter().chain(wide).chain([narrow]).min_by_key(|proof| proof.cost)?;
        self.proofs.insert(key, (width, proof.clone()));
        Some(proof)
    }

    /// The proof that splits on this candidate, if it costs less than `limit`.
    fn split(
        &mut self,
        state: &Options,
        choice: Choice,
        limit: Cost,
        width: usize,
        depth: usize,
    ) -> Option<Rc<NetProof>> {
        let (with, taken) = self.after(state, choice, true, width, depth).filter(|(with, _)| with.cost < limit)?;
        // A side that takes nothing from its case refutes the state by itself.
        if taken.is_empty() {
            return Some(with);
        }
        let (without, taken) = self.after(state, choice, false, width, depth)?;
        Some(if taken.is_empty() { without } else { Rc::new(NetProof::split(choice, with, without)) })
            .filter(|proof| proof.cost < limit)
    }

    /// The false candidates that seem the cheapest to begin with in solving a state, each with a guess at the whole cost.
    pub fn keys(&mut self, state: &Options, solution: &CandidateSet) -> Vec<(Cost, Candidate)> {
        self.guesses(state, solution).iter().map(|&(cost, choice)| (cost, probe::candidate(choice))).collect()
    }

    /// A guess at the cost of solving a state.
    pub fn cost_to_solve(state: &Options) -> Cost {
        if state.is_solved() { 0 } else { estimate(state) }
    }

    /// What a state comes to if a candidate is true, or else the cost of telling the dead end that it meets.
    fn foresee(&mut self, state: &Options, choice: Choice) -> Result<Options, Cost> {
        if self.foresight == Foresight::Glance {
            self.work += GLANCE_WORK;
            let mut cost = GLANCED;
            return state.assuming(choice, &mut self.agenda, |_| cost += GLANCED_SINGLE).ok_or(cost.min(UNWEIGHED));
        }
        let candidate = probe::candidate(choice);
        self.assuming(state, candidate).ok_or_else(|| {
            self.flat(state, candidate, LONGEST_WEIGHED).map_or(UNWEIGHED, |refutation| refutation.cost())
        })
    }

    fn without(&mut self, state: &Options, choice: Choice) -> Option<Options> {
        match self.foresight {
            Foresight::Glance => state.denying(choice, &mut self.agenda),
            Foresight::Study => self.follower.without(state, &probe::candidate(choice).into()),
        }
    }

    /// The candidates to refute first, best first. `solution` is empty if the state has none.
    fn guesses(&mut self, state: &Options, solution: &CandidateSet) -> Rc<[(Cost, Choice)]> {
        if let Some(known) = self.guesses.get(&state.fingerprint()) {
            return known.clone();
        }
        let is_true = |choice: Choice| solution.contains(probe::candidate(choice));
        let (mut costs, mut totals) = ([0; Candidate::COUNT], Vec::new());
        for choice in state.live() {
            costs[usize::from(choice)] = match self.foresee(state, choice) {
                Ok(after) if is_true(choice) => Self::cost_to_solve(&after),
                Ok(after) => estimate(&after),
                Err(cost) => {
                    let rest = self.without(state, choice).map_or(UNWEIGHED, |after| Self::cost_to_solve(&after));
                    totals.push((cost + CASE + rest, choice));
                    cost
                }
            };
        }
        // Going through a truth's candidates begins with the cheapest, so that the dearest is not nested.
        for truth in (0..TRUTHS as Truth).filter(|_| self.budget > 0) {
            let (cases, cost) =
                (|| probe::members(truth, state.of(truth)), |choice: Choice| costs[usize::from(choice)]);
            if let Some(first) = cases().filter(|&choice| !is_true(choice)).min_by_key(|&choice| cost(choice)) {
                totals.push((cases().map(|choice| cost(choice) + CASE).sum::<Cost>() - CASE, first));
            }
        }
        totals.sort_unstable();
        let mut listed = [false; Candidate::COUNT];
        totals.retain(|&(_, choice)| !std::mem::replace(&mut listed[usize::from(choice)], true));
        let guesses: Rc<[_]> = totals.into_iter().take(MOST_GUESSES).collect();
        self.guesses.insert(state.fingerprint(), guesses.clone());
        guesses
    }
}
