//! Locked candidates, pairs, triples and small fish, made of named truths alone.

use arrayvec::ArrayVec;

use crate::engine::grid::{Candidate, CandidateSet, Constraint, Digit, House, HouseKind, HouseSet};
use crate::engine::technique::Technique;
use crate::engine::technique::forcing::Locked;

const LARGEST: usize = 3;

/// Truths that share no candidate, and the kind of constraint that covers them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kin {
    /// The cells of a house.
    Naked(House),
    /// The digits of a house.
    Hidden(House),
    Rows(Digit),
    Columns(Digit),
}

impl Kin {
    fn of(truth: Constraint) -> ArrayVec<Self, 3> {
        match truth {
            Constraint::Cell(cell) => cell.houses().map(Self::Naked).into(),
            Constraint::House(house, digit) => {
                let lines = match house.kind() {
                    HouseKind::Row => Some(Self::Rows(digit)),
                    HouseKind::Column => Some(Self::Columns(digit)),
                    HouseKind::Box => None,
                };
                lines.into_iter().chain([Self::Hidden(house)]).collect()
            }
        }
    }

    fn cover(self, Candidate { cell, digit }: Candidate) -> Constraint {
        match self {
            Self::Naked(house) => Constraint::House(house, digit),
            Self::Hidden(_) => Constraint::Cell(cell),
            Self::Rows(_) => Constraint::House(cell.column(), digit),
            Self::Columns(_) => Constraint::House(cell.row(), digit),
        }
    }

    fn technique(self, size: usize) -> Technique {
        let [pair, triple] = match self {
            Self::Naked(_) => [Technique::NakedPair, Technique::NakedTriple],
            Self::Hidden(_) => [Technique::HiddenPair, Technique::HiddenTriple],
            Self::Rows(_) | Self::Columns(_) => [Technique::XWing, Technique::Swordfish],
        };
        if size == LARGEST { triple } else { pair }
    }
}

/// The smallest lock that removes something. Each truth has two live candidates or more.
pub fn among(truths: &[Constraint], live: &CandidateSet) -> Option<Locked> {
    let removes = |locked: &Locked| {
        let [bases, covers] = locked.sides();
        (covers - bases).intersects(live)
    };
    let small: Vec<_> = truths.iter().copied().filter(|truth| (truth.candidates() & *live).len() <= LARGEST).collect();
    if let Some(locked) = small.iter().filter_map(|&truth| crossing(truth, live)).find(removes) {
        return Some(locked);
    }
    let mut by_kin: Vec<_> =
        small.iter().flat_map(|&truth| Kin::of(truth).into_iter().map(move |kin| (kin, truth))).collect();
    by_kin.sort_unstable();
    let of_size = |size: usize| {
        by_kin.chunk_by(|a, b| a.0 == b.0).find_map(|family| {
            let choices = (0..1u16 << family.len()).filter(|chosen| chosen.count_ones() as usize == size);
            let bases =
                |chosen: u16| (0..family.len()).filter(|at| chosen >> at & 1 == 1).map(|at| family[at].1).collect();
            choices.filter_map(|chosen| subset(family[0].0, bases(chosen), live)).find(removes)
        })
    };
    (2..=LARGEST).find_map(of_size)
}

fn crossing(truth: Constraint, live: &CandidateSet) -> Option<Locked> {
    let Constraint::House(base, digit) = truth else { return None };
    let cover = (live[digit] & base.cells()).common_houses().without(base).first()?;
    Some(Locked {
        technique: if HouseSet::BOXES.contains(base) { Technique::Pointing } else { Technique::Claiming },
        bases: [truth].into_iter().collect(),
        covers: [Constraint::House(cover, digit)].into_iter().collect(),
    })
}

fn subset(kin: Kin, bases: ArrayVec<Constraint, LARGEST>, live: &CandidateSet) -> Option<Locked> {
    let mut covers = ArrayVec::<Constraint, LARGEST>::new();
    for cover in bases.iter().flat_map(|base| (base.candidates() & *live).iter()).map(|one| kin.cover(one)) {
        if !covers.contains(&cover) {
            covers.try_push(cover).ok()?;
        }
    }
    covers.sort_unstable();
    (covers.len() == bases.len()).then(|| Locked { technique: kin.technique(bases.len()), bases, covers })
}
