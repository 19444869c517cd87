//! Trying every assumption in a position by one method.

use super::graph::{Claim, ClaimGraph, Id};
use super::net::{ClaimNet, LinkRules, Links, ProofTracer};
use super::proof::{Aim, Findings, Precedence, ProofShape, RatedProof, Steps};
use super::{Method, pattern};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Constraint, DigitSet};
use crate::engine::technique::{Cancel, Difficulty};

/// In tenths, the shortest chain or cycle with both kinds of link.
pub const MIXED_CHAIN: u8 = 70;

/// For each kind of link, in tenths: the shortest cycle, and the shortest open chain if there is such a thing.
const CHAINS: [(Links, u8, Option<u8>); 3] =
    [(Links::Digit, 65, Some(66)), (Links::Bivalue, 65, None), (Links::All, MIXED_CHAIN, Some(MIXED_CHAIN))];

/// Holds the memory that one scan hands to the next.
#[derive(Default)]
pub struct Scanner {
    cancel: Cancel,
    /// By candidate: what follows if it is true.
    nets: Vec<ClaimNet>,
    denial: ClaimNet,
    tracer: ProofTracer,
    inner: Option<Box<Scanner>>,
}

/// A scan under way.
struct Scan<'a> {
    graph: &'a ClaimGraph,
    tracer: &'a mut ProofTracer,
    findings: Findings,
}

impl Scan<'_> {
    /// Offers a proof of `claim` made of these branches. `frame` holds what it has apart from them.
    #[inline]
    fn offer<'n>(
        &mut self,
        (claim, base): (Claim, u8),
        precedence: Precedence,
        frame: RatedProof,
        branches: impl Iterator<Item = (&'n ClaimNet, Claim)> + Clone,
    ) {
        let limit = self.findings.size_limit_for(claim, base, precedence);
        let mut ahead: usize = branches.clone().map(|(net, end)| net.depth(end)).sum();
        if frame.size + ahead > limit {
            return;
        }
        let mut proof = frame;
        self.tracer.begin_proof();
        for (net, end) in branches {
            ahead -= net.depth(end);
            if !self.tracer.extend(&mut proof, self.graph, net, end, limit - ahead) {
                return;
            }
        }
        self.findings.add(claim, base, precedence, proof);
    }

    /// The chains that start with `id` false: they end in it or in a rival, or close into a cycle.
    fn chains_from(&mut self, id: Id, net: &ClaimNet, cycle: u8, chain: Option<u8>) {
        let vertex = self.graph.vertex(id);
        for end in vertex.rivals[vertex.rivals_in_cell..].iter().map(|&end| Claim::on(end)) {
            if (4..=self.findings.size_limit(cycle)).contains(&net.depth(end)) {
                for victim in cycle_victims(self.graph, net, end).iter().map(|victim| self.graph.id(victim)) {
                    self.offer(
                        (Claim::off(victim), cycle),
                        (ProofShape::Chain, id),
                        RatedProof::default(),
                        [(net, end)].into_iter(),
                    );
                }
            }
        }
        let Some(chain) = chain else { return };
        if net.has(Claim::on(id)) {
            self.offer(
                (Claim::on(id), chain),
                (ProofShape::Chain, id),
                RatedProof::default(),
                [(net, Claim::on(id))].into_iter(),
            );
        }
        for victim in vertex.rivals.iter().map(|&rival| Claim::off(rival)).filter(|&victim| net.has(victim)) {
            // The chain starts one claim earlier, with the victim on.
            let mut start = RatedProof::default();
            (start.size, start.fingerprint) = (1, self.graph.vertex(victim.id()).key);
            self.offer((victim, chain), (ProofShape::Chain, victim.id()), start, [(net, victim)].into_iter());
        }
    }

    fn contradiction(&mut self, assumption: Claim, net: &ClaimNet, base: u8) {
        if let Some(id) = net.clash {
            let branches = [(net, Claim::on(id)), (net, Claim::off(id))];
            self.offer(
                (assumption.negated(), base),
                (ProofShape::Contradiction, assumption.id()),
                RatedProof::default(),
                branches.into_iter(),
            );
        }
    }

    /// Whatever all the nets agree on, where one of their assumptions must hold.
    fn agreement<'n>(
        &mut self,
        nets: impl Iterator<Item = &'n ClaimNet> + Clone,
        frame: RatedProof,
        base: u8,
        precedence: Precedence,
    ) {
        let Some(smallest) = nets.clone().min_by_key(|net| net.len()) else { return };
        smallest.claims().for_each(|claim| {
            if nets.clone().fold(true, |all, net| all & net.has(claim)) {
                self.offer((claim, base), precedence, frame, nets.clone().map(|net| (net, claim)));
            }
        });
    }
}

/// What a cycle removes: outside its cells, each candidate that sees its digit at both an odd and an even place.
fn cycle_victims(graph: &ClaimGraph, net: &ClaimNet, end: Claim) -> CandidateSet {
    let (mut seen, mut cells) = ([CandidateSet::EMPTY; 2], CellSet::EMPTY);
    for claim in net.chain_to(graph, end) {
        let Candidate { cell, digit } = graph.vertex(claim.id()).candidate;
        seen[usize::from(claim.is_on())][digit] |= cell.peers();
        cells.insert(cell);
    }
    (seen[0] & seen[1] & graph.live) - CandidateSet::product(DigitSet::ALL, cells)
}

impl Scanner {
    pub fn new(cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..Self::default() }
    }

    /// What the method's easiest steps remove, with those no harder than `so_far`, and the hardest of them.
    pub fn easiest(
        &mut self,
        graph: &ClaimGraph,
        method: Method,
        so_far: Difficulty,
    ) -> Option<(Difficulty, CandidateSet)> {
        self.scan(graph, method, Aim::Easiest { so_far }).outcome(graph)
    }

    fn scan(&mut self, graph: &ClaimGraph, method: Method, aim: Aim) -> Findings {
        let mut tracer = std::mem::take(&mut self.tracer);
        let mut scan = Scan { graph, tracer: &mut tracer, findings: Findings::new(graph, aim) };
        match method {
            Method::Chain => self.chains(&mut scan),
            Method::Nishio => self.nishio(&mut scan),
            _ => self.forcing(&mut scan, method),
        }
        let findings = scan.findings;
        self.tracer = tracer;
        findings
    }

    fn chains(&mut self, scan: &mut Scan) {
        // Past the range of chains it no longer matters that those of one kind of link rate lower.
        let kinds = if scan.findings.is_free(Method::Nishio.base() + 1) { &CHAINS[2..] } else { &CHAINS };
        for &(links, cycle, chain) in kinds {
            let rules = LinkRules::new(scan.graph, links, false);
            for id in scan.graph.ids().filter(|&id| rules.has_strong_link(id)) {
                self.denial.grow(&rules, Claim::off(id), scan.findings.size_limit(cycle), None);
                scan.chains_from(id, &self.denial, cycle, chain);
            }
        }
    }

    fn nishio(&mut self, scan: &mut Scan) {
        let (rules, base) = (LinkRules::new(scan.graph, Links::Digit, true), Method::Nishio.base());
        for id in scan.graph.ids() {
            for assumption in [Claim::on(id), Claim::off(id)] {
                if assumption.is_on() || rules.has_strong_link(id) {
                    self.denial.grow(&rules, assumption, scan.findings.size_limit(base), None);
                    scan.contradiction(assumption, &self.denial, base);
                }
            }
        }
    }

    fn forcing(&mut self, scan: &mut Scan, method: Method) {
        let (graph, base, dynamic) = (scan.graph, method.base(), method != Method::Forcing);
        let rules = LinkRules::new(graph, Links::All, dynamic);
        let Self { cancel, nets, denial, inner, .. } = self;
        nets.resize_with(nets.len().max(graph.vertices.len()), ClaimNet::default);
        let mut grow = |net: &mut ClaimNet, assumption, limit| match method {
            Method::Nested(methods) => {
                let inner = inner.get_or_insert_with(|| Box::new(Self::new(cancel)));
                net.grow(&rules, assumption, limit, Some(&mut |left| inner.lemmas(&graph.live, left, methods)));
            }
            _ => net.grow(&rules, assumption, limit, None),
        };
        for (id, net) in graph.ids().zip(nets.iter_mut()) {
            grow(net, Claim::on(id), scan.findings.size_limit(base));
            scan.contradiction(Claim::on(id), net, base);
            if dynamic && (method != Method::Dynamic || rules.has_strong_link(id)) {
                grow(denial, Claim::off(id), scan.findings.size_limit(base));
                scan.contradiction(Claim::off(id), denial, base);
                if graph.vertex(id).rivals_in_cell > 1 {
                    scan.agreement(
                        [&*net, &*denial].into_iter(),
                        RatedProof::default(),
                        base,
                        (ProofShape::Dilemma, id),
                    );
                }
            }
        }
        for constraint in 0..Constraint::COUNT as u16 {
            let members @ &[first, _, ..] = graph.members(constraint) else { continue };
            // Without dynamic links, the scale passes over a house whose first place is in a cell of two candidates.
            if !dynamic && graph.vertex(first).rivals_in_cell < 2 {
                continue;
            }
            let mut frame = RatedProof::default();
            frame.rest_on(constraint);
            let shape =
                if constraint == graph.vertex(first).constraints[0] { ProofShape::Cell } else { ProofShape::House };
            scan.agreement(members.iter().map(|&id| &nets[usize::from(id)]), frame, base, (shape, first));
        }
    }

    /// The steps of the first pattern or method that gets anywhere with the candidates `left` of `before`.
    fn lemmas(&mut self, before: &CandidateSet, left: &CandidateSet, methods: &[Method]) -> Steps {
        if self.cancel.is_cancelled() {
            return Vec::new();
        }
        let patterns = pattern::find(before, left);
        if !patterns.is_empty() || methods.is_empty() {
            return patterns;
        }
        let graph = ClaimGraph::new(*left);
        let mut results = methods.iter().map(|&method| self.scan(&graph, method, Aim::Everything).into_steps(&graph));
        results.find(|steps| !steps.is_empty()).unwrap_or_default()
    }
}
