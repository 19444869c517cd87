//! The patterns that are proved by counting. All but the exocet are one cover of rank zero.

use crate::engine::grid::{Board, CellSet, Constraint, Digit, DigitSet, House, HouseSet};
use crate::engine::proof::{Certificate, Cover, Premises, Prover};
use crate::engine::technique::counting::exocet::{self, Exocet, Rule, RuleUse};
use crate::engine::technique::counting::{AlmostLocked, Firework, LockedSet, Pattern};

fn in_house(house: House, digits: DigitSet) -> impl Iterator<Item = Constraint> {
    digits.iter().map(move |digit| Constraint::House(house, digit))
}

fn each_of(cells: CellSet) -> impl Iterator<Item = Constraint> {
    cells.iter().map(Constraint::Cell)
}

pub fn certify(board: &Board, pattern: &Pattern) -> Option<Certificate> {
    Some(Certificate::Cover(match pattern {
        Pattern::AlmostLocked(pattern) => Cover::almost_locked(pattern),
        Pattern::Fireworks(pattern) => Cover::fireworks(pattern.parts(), pattern.cells()),
        Pattern::LockedSet(set) => Cover::locked_set(set),
        Pattern::Exocet(pattern) => return by_rules(board, pattern),
    }))
}

impl Cover {
    pub(crate) fn almost_locked(pattern: &AlmostLocked) -> Self {
        Self {
            truths: each_of(pattern.naked_cells).chain(in_house(pattern.hidden_house, pattern.digits)).collect(),
            links: each_of(pattern.hidden_cells).chain(in_house(pattern.naked_house, pattern.digits)).collect(),
        }
    }

    /// Each digit is needed in two lines, and has room in its box and in `cells`.
    pub(crate) fn fireworks(parts: &[Firework], cells: CellSet) -> Self {
        let lines = |part: &Firework| {
            in_house(part.center.row(), part.digits).chain(in_house(part.center.column(), part.digits))
        };
        let boxes = parts.iter().flat_map(|part| in_house(part.center.block(), part.digits));
        Self { truths: parts.iter().flat_map(lines).collect(), links: boxes.chain(each_of(cells)).collect() }
    }

    pub(crate) fn locked_set(set: &LockedSet) -> Self {
        Self::cells(set.cells, Digit::all().map(|digit| (digit.into(), set.covers[digit])))
    }
}

/// The base and the targets must be filled, and a digit of the base is counted along the cross-lines.
///
/// Each digit has its first cover, and those of `in_every_way` have all of theirs.
pub fn exocet_premises(board: &Board, exocets: &[Exocet], in_every_way: DigitSet) -> Premises {
    let mut premises = Premises::default();
    for exocet in exocets {
        premises.truths.extend(each_of(exocet.base_cells()).chain(each_of(exocet.target_cells())));
        for digit in exocet.digits {
            let ways = if in_every_way.contains(digit) { usize::MAX } else { 1 };
            let counts = exocet.covers(board, digit).into_iter().take(ways);
            premises.covers.extend(counts.flat_map(|cover| cross_line_counts(exocet, digit, cover)));
        }
    }
    premises
}

/// The count once the band has the digit in neither target, or in just one.
fn cross_line_counts(exocet: &Exocet, digit: Digit, cover: HouseSet) -> [Cover; 3] {
    [None, Some(exocet.targets[0]), Some(exocet.targets[1])].map(|target| {
        let mut count = Cover::fish(digit, exocet.cross_lines(), cover);
        count.links.extend(target.map(Constraint::Cell));
        count
    })
}

fn by_rules(board: &Board, pattern: &exocet::Pattern) -> Option<Certificate> {
    let mut prover = Prover::new(board);
    for &RuleUse { exocet, rule, removed } in &pattern.findings {
        let own = |in_every_way| exocet_premises(board, &[exocet], in_every_way);
        let mut premises = own(DigitSet::EMPTY);
        match rule {
            Rule::NotInBase | Rule::NotInTargets | Rule::OneCover(_) => {}
            Rule::CrossLine { digit, cover, .. } => premises.covers.extend(cross_line_counts(&exocet, digit, cover)),
            Rule::Mirror(target) => premises.truths.extend(in_house(exocet.other_box(target), removed.digits())),
            Rule::InBase { digit, truth } => {
                premises = own(digit.into());
                premises.truths.extend(truth);
            }
            Rule::InEitherBase(digit) => premises = exocet_premises(board, &pattern.exocets, digit.into()),
        }
        prover.prove(&premises, &removed, false)?;
    }
    Some(prover.finish())
}
