//! Facts that a pattern proves once, for chains and nets to cite.

use super::counting::Firework;
use super::counting::exocet::{Exocet, MOST_COVERS};
use super::uniqueness::{Trap, TrapShape};
use super::{Scene, Technique, impossible};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, DigitSet, HouseSet};

/// If every candidate of `given` is true, one of `options` is.
///
/// With nothing given it is a strong set, and with no options a weak link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clause {
    pub given: CandidateSet,
    pub options: CandidateSet,
    pub ground: Ground,
}

/// Why a clause holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// It is the lemma itself: the guardians, or a firework's three cells.
    StrongSet,
    TargetInBase,
    BaseInTarget,
    TargetsDiffer,
    /// The digit of this target is in its mirror.
    Mirror(Cell),
    /// A digit of the base is in the S cells of each of these houses.
    Covers(HouseSet),
}

/// One that is found in a position holds in all later ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lemma {
    Impossible(impossible::Pattern),
    Exocet(Exocet),
    /// In one digit.
    Firework(Firework),
    /// It assumes uniqueness. No finder cites one, but a posted step may.
    Deadly(Trap),
}

impl Lemma {
    /// The lemmas of a position that say more than its cells and houses do.
    pub fn all(scene: &Scene) -> Vec<Self> {
        let board = scene.board;
        let impossible = impossible::Pattern::guarded(scene).into_iter().map(Self::Impossible);
        let by_digit =
            |firework: Firework| firework.digits.iter().map(move |digit| Firework { digits: digit.into(), ..firework });
        // A line that has the digit nowhere else in the box is a stronger fact by itself.
        let needs_both_lines = |firework: &Firework| {
            let rest_of_box = firework.center.block().cells().without(firework.center);
            let has_digit = |cells| board.marks_in(cells).intersects(firework.digits);
            firework.is_telling(board)
                && firework.center.houses()[..2].iter().all(|line| has_digit(line.cells() & rest_of_box))
        };
        let fireworks =
            Firework::all(board, 1).into_iter().flat_map(by_digit).filter(needs_both_lines).map(Self::Firework);
        impossible.chain(Exocet::all(scene).iter().copied().map(Self::Exocet)).chain(fireworks).collect()
    }

    pub fn technique(&self) -> Technique {
        match self {
            Self::Impossible(pattern) => pattern.technique(),
            Self::Exocet(_) => Technique::JuniorExocet,
            Self::Firework(_) => Technique::Fireworks,
            Self::Deadly(trap) if trap.shape == TrapShape::Grave => Technique::BugPlusN,
            Self::Deadly(_) => Technique::UniqueLoop,
        }
    }

    /// Whether it is worth its long proof only because it serves a whole route.
    pub fn is_large(&self) -> bool {
        matches!(self, Self::Exocet(_) | Self::Impossible(impossible::Pattern::Tridagon { .. }))
    }

    /// Whether it is the other one, as found in a later position. An exocet's base may have lost digits.
    pub fn follows_from(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Exocet(later), Self::Exocet(earlier)) => *earlier == Exocet { digits: earlier.digits, ..*later },
            _ => self == earlier,
        }
    }

    /// What a sentence calls it: "by the tridagon".
    pub fn name(&self) -> &'static str {
        match self {
            Self::Impossible(impossible::Pattern::BrokenWing { .. }) => "broken wing",
            Self::Impossible(impossible::Pattern::Oddagon { .. }) => "oddagon",
            Self::Impossible(impossible::Pattern::Tridagon { .. }) => "tridagon",
            Self::Exocet(_) => "exocet",
            Self::Firework(_) => "firework",
            Self::Deadly(_) => "deadly pattern",
        }
    }

    /// What it says of the board's live candidates, less what the board already satisfies.
    pub fn clauses(&self, board: &Board) -> Vec<Clause> {
        let always = |options| vec![Clause { given: CandidateSet::EMPTY, options, ground: Ground::StrongSet }];
        let clauses = match self {
            Self::Impossible(pattern) => always(pattern.ways_out()),
            Self::Exocet(exocet) => exocet_clauses(board, exocet),
            Self::Firework(firework) => always(CandidateSet::product(firework.digits, firework.cells())),
            Self::Deadly(trap) => always(CandidateSet::product(DigitSet::ALL, trap.cells) - trap.body),
        };
        let (live, filled) = (*board.live(), board.filled());
        let is_open = |clause: &Clause| clause.given.is_subset(&(live | filled)) && !clause.options.intersects(&filled);
        let narrowed = |clause: Clause| Clause { given: clause.given & live, options: clause.options & live, ..clause };
        clauses.into_iter().filter(is_open).map(narrowed).collect()
    }
}

fn exocet_clauses(board: &Board, exocet: &Exocet) -> Vec<Clause> {
    let (base, targets, mut clauses) = (exocet.base_cells(), exocet.target_cells(), Vec::new());
    let never = |given, ground| Clause { given, options: CandidateSet::EMPTY, ground };
    for digit in DigitSet::ALL {
        let implies = |cell, cells, ground| Clause {
            given: Candidate::new(cell, digit).into(),
            options: CandidateSet::product(digit, cells),
            ground,
        };
        clauses.extend(targets.iter().map(|target| implies(target, base, Ground::TargetInBase)));
        if !exocet.digits.contains(digit) {
            continue;
        }
        clauses.extend(base.iter().map(|cell| implies(cell, targets, Ground::BaseInTarget)));
        clauses.extend(targets.iter().map(|target| implies(target, exocet.mirror(target), Ground::Mirror(target))));
        if targets.common_houses().is_empty() {
            clauses.push(never(CandidateSet::product(digit, targets), Ground::TargetsDiffer));
        }
        let mut unclaimed = board.places(digit) - exocet.s_cells();
        for covers in exocet.covers(board, digit).into_iter().filter(|covers| covers.len() == MOST_COVERS) {
            let victims = CandidateSet::product(digit, unclaimed & covers.cells());
            unclaimed -= covers.cells();
            for holder in CandidateSet::product(digit, exocet.cells()).iter() {
                let with_holder = |victim| never([holder, victim].into_iter().collect(), Ground::Covers(covers));
                clauses.extend((victims - holder.rivals()).iter().map(with_holder));
            }
        }
    }
    clauses
}
