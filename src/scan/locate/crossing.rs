//! Finding where two lines cross, near a place where they are expected to.
//!
//! A line is where brightness changes across it and not along it. That holds for dark lines, light ones and the gaps
//! between tiles, however faint, and it does not hold for digits or for grain.

use crate::scan::plane::{Plane, Point};

/// Samples to a cell.
pub const DENSITY: f32 = 24.0;
/// How many samples to either side a line is looked for.
const SEARCH: usize = 5;
/// A line's evidence is gathered from so many samples to either side.
const SPREAD: usize = 3;
const WIDTH: usize = 2 * (SEARCH + SPREAD) + 1;
/// The samples along an arm, which leave out the crossings at its ends.
const FIRST: usize = 4;
const LENGTH: usize = 17;
/// A change of brightness as small as this counts half.
const FAINTEST: f32 = 1.5;
const LEAST_EVIDENCE: f32 = 0.2;

/// A crossing, with the steps to the next one in its row and in its column.
#[derive(Clone, Copy)]
pub struct Frame {
    pub origin: Point,
    pub across: Point,
    pub down: Point,
}

#[derive(Clone, Copy)]
pub struct Crossing {
    pub place: Point,
    /// Whether a line leaves it to the left and to the right.
    pub level_arms: [bool; 2],
    /// Whether one leaves it upwards and downwards.
    pub upright_arms: [bool; 2],
}

pub fn near(plane: &Plane, Frame { origin, across, down }: Frame) -> Option<Crossing> {
    let (aside, upright_arms) = line(plane, origin, down, across)?;
    let (lower, level_arms) = line(plane, origin + across * aside, across, down)?;
    Some(Crossing { place: origin + across * aside + down * lower, level_arms, upright_arms })
}

/// How far `aside` of `origin` a line runs `along`, in cells, and whether it shows before and after that point.
fn line(plane: &Plane, origin: Point, along: Point, aside: Point) -> Option<(f32, [bool; 2])> {
    let arms = [-1.0, 1.0].map(|way| straightness(plane, origin, along * (way / DENSITY), aside * (1.0 / DENSITY)));
    let evidence = |arm: &[f32; WIDTH], at: usize| {
        let weighted = (at - SPREAD..=at + SPREAD).map(|x| arm[x] * (SPREAD + 1 - x.abs_diff(at)) as f32);
        weighted.sum::<f32>() / ((SPREAD + 1) * (SPREAD + 1)) as f32
    };
    let score = |at: usize| {
        let nearness = 1.0 - 0.4 * (at.abs_diff(WIDTH / 2) as f32 / SEARCH as f32).powi(2);
        nearness * arms.iter().map(|arm| evidence(arm, at).max(0.0)).sum::<f32>()
    };
    let best = (SPREAD..WIDTH - SPREAD).max_by(|&a, &b| score(a).total_cmp(&score(b)))?;
    let shown = arms.each_ref().map(|arm| evidence(arm, best) > LEAST_EVIDENCE);
    let (mut moment, mut mass) = (0.0, 0.0);
    for (arm, _) in arms.iter().zip(shown).filter(|&(_, is_shown)| is_shown) {
        for (x, straightness) in arm.iter().enumerate().skip(best - SPREAD).take(2 * SPREAD + 1) {
            let weight = straightness.max(0.0).powi(2);
            moment += weight * (x as f32 - (WIDTH / 2) as f32);
            mass += weight;
        }
    }
    (mass > 0.0).then(|| (moment / mass / DENSITY, shown))
}

/// For each offset, from -1 to 1: how much more the brightness changes `aside` than `along`.
fn straightness(plane: &Plane, origin: Point, along: Point, aside: Point) -> [f32; WIDTH] {
    // Beyond the picture's edge, every line would seem to go on.
    if !plane.contains(origin + along * (0.4 * DENSITY)) {
        return [0.0; WIDTH];
    }
    let mut patch = [[0.0; WIDTH + 2]; LENGTH];
    for (y, row) in patch.iter_mut().enumerate() {
        let start = origin + along * (FIRST + y) as f32 - aside * (WIDTH / 2 + 1) as f32;
        for (x, tone) in row.iter_mut().enumerate() {
            *tone = plane.at(start + aside * x as f32);
        }
    }
    let mut sums = [0.0; WIDTH];
    for [before, row, after] in patch.array_windows() {
        for (x, sum) in sums.iter_mut().enumerate() {
            let (sideways, lengthways) = ((row[x + 2] - row[x]).abs(), (after[x + 1] - before[x + 1]).abs());
            *sum += (sideways - lengthways) / (sideways + lengthways + FAINTEST);
        }
    }
    sums.map(|sum| sum / (LENGTH - 2) as f32)
}
