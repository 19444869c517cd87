//! What follows from one assumption, breadth first, with the cause of each claim.

use super::graph::{Claim, ClaimGraph, Id, Remainder};
use super::proof::{RatedProof, Step, Steps};
use crate::engine::grid::{CandidateSet, Constraint, DigitSet};

/// The inferences that a net may draw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// Within one digit.
    Digit,
    /// To the same digit in a peer, and from there to the last candidate of that cell.
    Bivalue,
    All,
}

pub struct LinkRules<'a> {
    pub graph: &'a ClaimGraph,
    links: Links,
    /// Removed candidates stay removed, so a claim may rest on several others.
    dynamic: bool,
    remainders: [Remainder; Constraint::COUNT],
}

impl<'a> LinkRules<'a> {
    pub fn new(graph: &'a ClaimGraph, links: Links, dynamic: bool) -> Self {
        let mut remainders = graph.remainders;
        match links {
            Links::Digit => remainders[..81].fill(Remainder::IGNORED),
            Links::Bivalue => remainders[81..].fill(Remainder::IGNORED),
            Links::All => {}
        }
        Self { graph, links, dynamic, remainders }
    }

    /// Whether anything follows at once from the candidate being false.
    pub fn has_strong_link(&self, id: Id) -> bool {
        let is_pair = |&constraint: &u16| self.remainders[usize::from(constraint)].without(id).last().is_some();
        self.graph.vertex(id).constraints.iter().any(is_pair)
    }

    #[inline]
    fn rivals(&self, id: Id) -> &'a [Id] {
        let vertex = self.graph.vertex(id);
        &vertex.rivals[if self.links == Links::All { 0 } else { vertex.rivals_in_cell }..]
    }
}

/// How a claim was reached, if it was.
#[derive(Clone, Copy, Default)]
struct Mark {
    /// The claims on the path to it, itself included. 0 until it is reached.
    depth: u16,
    /// On: the constraint that it is the last of. Off: the rival that is on, or `LEMMA` plus a lemma's index.
    cause: u16,
}

const LEMMA: u16 = 1024;

/// A pattern or a whole proof that holds once some candidates are off.
struct Lemma {
    proof: RatedProof,
    /// The candidates that it does not need to be off.
    left: CandidateSet,
}

#[derive(Default)]
pub struct ClaimNet {
    marks: Vec<Mark>,
    ons: Vec<Id>,
    /// Filled up to `off_count`. It has room to spare so that it can be written with no branch.
    offs: Vec<Id>,
    off_count: usize,
    lemmas: Vec<Lemma>,
    /// A candidate that is both on and off. Only dynamic rules look for one.
    pub clash: Option<Id>,
}

impl ClaimNet {
    /// Follows an assumption to a clash, or as far as paths of `depth_limit` claims reach.
    ///
    /// Whenever links give out, `lemmas` is asked what else goes from the candidates that are left.
    #[inline]
    pub fn grow(
        &mut self,
        rules: &LinkRules,
        assumption: Claim,
        depth_limit: usize,
        mut lemmas: Option<&mut dyn FnMut(&CandidateSet) -> Steps>,
    ) {
        self.start(rules, assumption);
        let (mut remainders, mut done) = (rules.remainders, 0);
        loop {
            while done < self.off_count {
                let id = self.offs[done];
                if self.depth(Claim::off(id)) >= depth_limit {
                    return;
                }
                done += 1;
                self.follow_off(rules, &mut remainders, id);
                if self.clash.is_some() {
                    return;
                }
            }
            let Some(lemmas) = &mut lemmas else { return };
            let left = self.left(rules.graph);
            for Step { proof, removed, indifferent } in lemmas(&left) {
                let left = left | CandidateSet::product(DigitSet::ALL, indifferent);
                self.adopt(rules.graph, Lemma { proof, left }, &removed);
            }
            if done == self.off_count {
                return;
            }
        }
    }

    fn start(&mut self, rules: &LinkRules, assumption: Claim) {
        let count = rules.graph.vertices.len();
        self.marks.clear();
        self.marks.resize(2 * count, Mark::default());
        self.offs.resize(count + 1, 0);
        self.ons.clear();
        self.lemmas.clear();
        (self.off_count, self.clash) = (0, None);
        self.marks[assumption.index()].depth = 1;
        if assumption.is_on() {
            self.ons.push(assumption.id());
            self.follow_on(rules, assumption.id());
        } else {
            (self.offs[0], self.off_count) = (assumption.id(), 1);
        }
    }

    #[inline]
    fn follow_on(&mut self, rules: &LinkRules, id: Id) {
        let reached = Mark { depth: self.marks[Claim::on(id).index()].depth + 1, cause: id };
        let (marks, offs, mut count) = (&mut self.marks[..], &mut self.offs[..], self.off_count);
        for &rival in rules.rivals(id) {
            let mark = &mut marks[Claim::off(rival).index()];
            let is_new = mark.depth == 0;
            *mark = std::hint::select_unpredictable(is_new, reached, *mark);
            offs[count] = rival;
            count += usize::from(is_new);
        }
        self.off_count = count;
    }

    #[inline]
    fn follow_off(&mut self, rules: &LinkRules, remainders: &mut [Remainder; Constraint::COUNT], id: Id) {
        let constraints = rules.graph.vertex(id).constraints;
        // A bit for each of the four constraints that has one candidate left. Gathering them first spares branches.
        let mut forcing = 0u8;
        let after: [Remainder; 4] = std::array::from_fn(|slot| {
            let remainder = &mut remainders[usize::from(constraints[slot])];
            let after = remainder.without(id);
            *remainder = if rules.dynamic { after } else { *remainder };
            let is_new = self.marks[Claim::on(after.last().unwrap_or(id)).index()].depth == 0;
            forcing |= u8::from(after.last().is_some() & is_new) << slot;
            after
        });
        while forcing != 0 {
            // Takes the lowest bit and clears it. The modulus only spares a bounds check.
            let slot = forcing.trailing_zeros() as usize % 4;
            forcing &= forcing - 1;
            let Some(last) = after[slot].last().filter(|&last| !self.has(Claim::on(last))) else { continue };
            let depth = self.marks[Claim::off(id).index()].depth + 1;
            self.marks[Claim::on(last).index()] = Mark { depth, cause: constraints[slot] };
            self.ons.push(last);
            if rules.dynamic && self.has(Claim::off(last)) {
                self.clash = Some(last);
                return;
            }
            self.follow_on(rules, last);
        }
    }

    /// The candidates that are neither on nor off.
    fn left(&self, graph: &ClaimGraph) -> CandidateSet {
        let mut left = graph.live;
        self.claims().for_each(|claim| left.remove(graph.vertex(claim.id()).candidate));
        left
    }

    fn adopt(&mut self, graph: &ClaimGraph, lemma: Lemma, removed: &CandidateSet) {
        let (mark, before) = (Mark { depth: 2, cause: LEMMA + self.lemmas.len() as u16 }, self.off_count);
        for id in removed.iter().map(|candidate| graph.id(candidate)) {
            if !self.has(Claim::off(id)) {
                self.marks[Claim::off(id).index()] = mark;
                self.offs[self.off_count] = id;
                self.off_count += 1;
            }
        }
        if self.off_count > before {
            self.lemmas.push(lemma);
        }
    }

    #[inline]
    pub fn has(&self, claim: Claim) -> bool {
        self.depth(claim) > 0
    }

    /// The claims on the path to a claim: the size of a plain chain, and no more than that of a dynamic one.
    #[inline]
    pub fn depth(&self, claim: Claim) -> usize {
        usize::from(self.marks[claim.index()].depth)
    }

    /// The claims of a plain chain, from this one back to the assumption.
    pub fn chain_to(&self, graph: &ClaimGraph, claim: Claim) -> impl Iterator<Item = Claim> {
        std::iter::successors(Some(claim), |claim| match self.marks[claim.index()] {
            Mark { depth: ..=1, .. } => None,
            Mark { cause, .. } if claim.is_on() => {
                graph.members(cause).iter().find(|&&other| other != claim.id()).map(|&other| Claim::off(other))
            }
            Mark { cause, .. } => Some(Claim::on(cause)),
        })
    }

    pub fn len(&self) -> usize {
        self.ons.len() + self.off_count
    }

    pub fn claims(&self) -> impl Iterator<Item = Claim> {
        self.ons.iter().map(|&id| Claim::on(id)).chain(self.offs[..self.off_count].iter().map(|&id| Claim::off(id)))
    }
}

/// Measures the part of a net that a claim rests on.
#[derive(Default)]
pub struct ProofTracer {
    /// By claim and by lemma: the last trace that counted it.
    claims: Vec<u64>,
    lemmas: Vec<u64>,
    trace: u64,
    pending: Vec<Claim>,
    /// The fingerprints of the nested proofs that the proof in hand has counted.
    counted: Vec<u64>,
}

impl ProofTracer {
    pub fn begin_proof(&mut self) {
        self.counted.clear();
    }

    /// Adds the claim and all behind it to `proof`. False once that is larger than `limit`.
    pub fn extend(
        &mut self,
        proof: &mut RatedProof,
        graph: &ClaimGraph,
        net: &ClaimNet,
        claim: Claim,
        limit: usize,
    ) -> bool {
        self.trace += 1;
        self.claims.resize(self.claims.len().max(net.marks.len()), 0);
        self.lemmas.resize(self.lemmas.len().max(net.lemmas.len()), 0);
        self.pending.clear();
        self.visit(proof, claim);
        while let Some(claim) = self.pending.pop().filter(|_| proof.size <= limit) {
            let Mark { depth, cause } = net.marks[claim.index()];
            proof.fingerprint = proof.fingerprint.wrapping_add(graph.vertex(claim.id()).key);
            if depth == 1 {
                continue;
            }
            if claim.is_on() {
                proof.rest_on(cause);
                let others = graph.members(cause).iter().filter(|&&other| other != claim.id());
                others.for_each(|&other| self.visit(proof, Claim::off(other)));
            } else if let Some(index) = cause.checked_sub(LEMMA).map(usize::from) {
                if std::mem::replace(&mut self.lemmas[index], self.trace) != self.trace {
                    self.visit_lemma(proof, graph, &net.lemmas[index]);
                }
            } else {
                self.visit(proof, Claim::on(cause));
            }
        }
        proof.size <= limit
    }

    #[inline]
    fn visit(&mut self, proof: &mut RatedProof, claim: Claim) {
        if std::mem::replace(&mut self.claims[claim.index()], self.trace) != self.trace {
            proof.size += 1;
            self.pending.push(claim);
        }
    }

    fn visit_lemma(&mut self, proof: &mut RatedProof, graph: &ClaimGraph, lemma: &Lemma) {
        // Claims count once in each branch, but a nested proof only once in all.
        if lemma.proof.size > 0 && !self.counted.contains(&lemma.proof.fingerprint) {
            self.counted.push(lemma.proof.fingerprint);
            proof.size += lemma.proof.size;
        }
        for &id in lemma.proof.truths().flat_map(|constraint| graph.members(constraint)) {
            if !lemma.left.contains(graph.vertex(id).candidate) {
                self.visit(proof, Claim::off(id));
            }
        }
    }
}
