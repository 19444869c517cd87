//! Broken wings: odd cycles in one digit.

use super::Pattern;
use super::cycle::{CycleSearch, Side};
use crate::engine::grid::{CellSet, Digit, HouseSet};
use crate::engine::technique::overlay::doomed;
use crate::engine::technique::{CONTINUE, Flow, Report, Scene, Work};

/// Longer cycles, and more guardians, are better told as chains.
const LONGEST: usize = 7;
const MOST_GUARDIANS: usize = 4;
/// The sides that the search of one digit may try.
const WORK: usize = 200_000;

/// The digit's broken wings in which some of the `targets`, if there are any, sees every guardian.
fn search(
    scene: &Scene,
    digit: Digit,
    most_guardians: usize,
    targets: Option<CellSet>,
    found: &mut impl FnMut(Pattern) -> Flow,
) -> Flow {
    scene.proceed()?;
    let places = scene.board.places(digit);
    let step = |(guardians, targets): (CellSet, Option<CellSet>), side: Side| {
        let new = (places & side.others()) - guardians;
        let targets = targets.map(|targets| targets & new.common_peers());
        // Of two cells that share a line and a box, the box adds nothing if they are alone in the line.
        let lines = side.from.house_set() & side.to.house_set() & HouseSet::LINES;
        let repeats = || !side.is_plainest() && scene.strong_links(digit).intersects(lines);
        let is_open = targets != Some(CellSet::EMPTY) && (guardians | new).len() <= most_guardians && !repeats();
        is_open.then_some((guardians | new, targets))
    };
    let mut search = CycleSearch { longest: LONGEST, work: &mut Work::new(WORK), step, path: Vec::new() };
    search.odd_cycles(places, (CellSet::EMPTY, targets), &mut |cycle| found(Pattern::BrokenWing { digit, cycle }))
}

pub fn find(scene: &Scene, report: &mut Report) -> Flow {
    // A lone guardian clears the cycle's cells in its house, so a placement has doomed targets too.
    let doomed = doomed(scene);
    for digit in doomed.digits() & report.changed(scene.board).digits() {
        search(scene, digit, MOST_GUARDIANS, Some(doomed[digit]), &mut |wing| wing.report(scene.board, report))?;
    }
    CONTINUE
}

pub(super) fn with_guardians(scene: &Scene, most: usize, found: &mut impl FnMut(Pattern) -> Flow) -> Flow {
    Digit::all().try_for_each(|digit| search(scene, digit, most, None, found))
}
