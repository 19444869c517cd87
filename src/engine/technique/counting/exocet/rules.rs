//! What follows from an exocet: its rules, applied until none removes anything more.

use super::{Exocet, MOST_COVERS};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, HouseSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The targets lose the digits that the base lacks.
    NotInBase,
    /// The base loses the digits that both targets lack.
    NotInTargets,
    /// A digit that the S cells cannot hold twice leaves the base and the targets.
    OneCover(Digit),
    /// A digit that has the target's cross-line as one of its covers leaves the target.
    CrossLine { digit: Digit, target: Cell, cover: HouseSet },
    /// The target loses the digits that its mirror lacks.
    Mirror(Cell),
    /// The digit is in the base, since `truth` has no other candidate or, with none, the base has just two digits.
    InBase { digit: Digit, truth: Option<Constraint> },
    /// The digit is in one of the bases of a double exocet.
    InEitherBase(Digit),
}

/// One use of a rule. It may rest on what earlier findings removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleUse {
    pub exocet: Exocet,
    pub rule: Rule,
    pub removed: CandidateSet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// One, or two twins.
    pub exocets: Vec<Exocet>,
    pub findings: Vec<RuleUse>,
}

impl Pattern {
    pub fn new(board: &Board, exocets: Vec<Exocet>) -> Self {
        let (mut after, mut findings) = (*board, Vec::new());
        // Each finding removes a candidate, so this ends.
        loop {
            let own = exocets.iter().flat_map(|exocet| exocet.findings(board, &after));
            let mut all = own.chain(twin_findings(board, &exocets));
            let Some(mut finding) = all.find(|finding| finding.removed.intersects(after.live())) else { break };
            drop(all);
            finding.removed &= *after.live();
            after.eliminate(&finding.removed);
            findings.push(finding);
        }
        Self { exocets, findings }
    }

    pub fn eliminations(&self) -> CandidateSet {
        self.findings.iter().map(|finding| finding.removed).collect()
    }
}

fn twin_findings(board: &Board, exocets: &[Exocet]) -> Vec<RuleUse> {
    let &[exocet, twin] = exocets else { return Vec::new() };
    let finding = |digit| {
        let removed = exocet.ruled_out_by(board, digit) & twin.ruled_out_by(board, digit);
        RuleUse { exocet, rule: Rule::InEitherBase(digit), removed }
    };
    exocet.digits.iter().map(finding).collect()
}

impl Exocet {
    /// What is false if the digit is in the base: it is then in a target, and in the S cells of each of its covers.
    pub fn ruled_out_by(&self, board: &Board, digit: Digit) -> CandidateSet {
        let covers: HouseSet = self.covers(board, digit).into_iter().collect();
        CandidateSet::product(digit, self.sees_a_pair() | (covers.cells() - self.s_cells()))
    }

    /// The cells that see both base cells, or both targets.
    pub fn sees_a_pair(&self) -> CellSet {
        self.base_cells().common_peers() | self.target_cells().common_peers()
    }

    /// Every rule's result, live or not, plainest first. The covers are those of `board`, and the rest is from `now`.
    fn findings(&self, board: &Board, now: &Board) -> Vec<RuleUse> {
        let (base, targets) = (self.base_cells(), self.target_cells());
        let in_base = now.marks_in(base);
        let mut results = vec![
            (Rule::NotInBase, CandidateSet::product(!in_base, targets)),
            (Rule::NotInTargets, CandidateSet::product(!now.marks_in(targets), base)),
        ];
        for digit in in_base {
            for cover in self.covers(board, digit) {
                if cover.len() < MOST_COVERS {
                    results.push((Rule::OneCover(digit), CandidateSet::product(digit, self.cells())));
                    break;
                }
                for &target in self.targets.iter().filter(|&&target| cover.contains(self.across(target))) {
                    results.push((Rule::CrossLine { digit, target, cover }, Candidate::new(target, digit).into()));
                }
            }
        }
        for target in self.targets {
            let mirrored = self.mirror(target).iter().map(|cell| now.digits(cell)).collect();
            results.push((Rule::Mirror(target), CandidateSet::product(in_base - mirrored, target)));
        }
        for digit in in_base {
            let own = CandidateSet::product(digit, self.cells());
            let mut truths = (own & *now.live()).iter().flat_map(Candidate::constraints);
            let truth = truths.find(|&truth| now.options(truth).is_subset(&own)).filter(|_| in_base.len() > base.len());
            if truth.is_some() || in_base.len() == base.len() {
                results.push((Rule::InBase { digit, truth }, self.ruled_out_by(board, digit)));
            }
        }
        results.into_iter().map(|(rule, removed)| RuleUse { exocet: *self, rule, removed }).collect()
    }
}
