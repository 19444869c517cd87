//! Bivalue oddagons: odd cycles of cells in two digits.
//!
//! A candidate can clash with every guardian in two ways: they are all in its cell, or all of its digit.

use super::Pattern;
use super::cycle::{CycleSearch, Side};
use crate::engine::grid::{CellSet, DigitSet};
use crate::engine::technique::{CONTINUE, Flow, Report, Scene, Work};

/// Two digits are hardly ever left in a longer cycle.
const LONGEST: usize = 9;
/// The sides that may be tried for one pair of digits.
const WORK: usize = 60_000;

fn pairs() -> impl Iterator<Item = DigitSet> {
    DigitSet::ALL.subsets().filter(|digits| digits.len() == 2)
}

pub fn find(scene: &Scene, report: &mut Report) -> Flow {
    let board = scene.board;
    for digits in pairs() {
        scene.proceed()?;
        let work = &mut Work::new(WORK);
        let mut found = |cycle| Pattern::Oddagon { digits, cycle }.report(board, report);
        let ([pool, _], [with_another, with_two_others]) = (board.having(digits), board.having(!digits));
        let plain = pool - with_another;
        for guardian in !digits {
            let places = board.places(guardian);
            let step = |targets: CellSet, side: Side| {
                let targets = if places.contains(side.to) { targets & side.to.peers() } else { targets };
                (side.is_plainest() && !targets.is_empty()).then_some(targets)
            };
            let pool = plain | ((pool & places) - with_two_others);
            if (pool - plain).has_several() {
                CycleSearch { longest: LONGEST, work, step, path: Vec::new() }.odd_cycles(pool, places, &mut found)?;
            }
        }
        for roof in (pool - plain).iter().filter(|roof| (roof.peers() & plain).has_several()) {
            let step = |(), side: Side| side.is_plainest().then_some(());
            CycleSearch { longest: LONGEST, work, step, path: Vec::new() }.odd_cycles(
                plain.with(roof),
                (),
                &mut found,
            )?;
        }
    }
    CONTINUE
}

/// The oddagons whose cells all have both digits.
pub(super) fn with_guardians(scene: &Scene, most: usize, found: &mut impl FnMut(Pattern) -> Flow) -> Flow {
    let board = scene.board;
    for digits in pairs() {
        scene.proceed()?;
        let work = &mut Work::new(WORK);
        let pool = digits.iter().fold(CellSet::ALL, |cells, digit| cells & board.places(digit));
        let step = |left: usize, side: Side| {
            left.checked_sub((board.marks(side.to) - digits).len()).filter(|_| side.is_plainest())
        };
        let mut search = CycleSearch { longest: LONGEST, work, step, path: Vec::new() };
        search.odd_cycles(pool, most, &mut |cycle| found(Pattern::Oddagon { digits, cycle }))?;
    }
    CONTINUE
}
