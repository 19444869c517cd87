//! Typeset pencil marks. They are read by their shapes, and by their places once the picture agrees on a layout.

use std::sync::LazyLock;

use super::ink::Patch;
use super::net::{Net, softmax};
use super::straighten::{MARGIN, PITCH};
use crate::engine::grid::{Cell, CellSet, Digit, DigitSet};

static NET: LazyLock<Net> = LazyLock::new(|| Net::load(include_bytes!("../../assets/scan/marks.net")));

/// The digit in each of nine slots, row by row: as on a phone, as on a keyboard's number pad, and down the columns.
const LAYOUTS: [[u8; 9]; 3] = [[1, 2, 3, 4, 5, 6, 7, 8, 9], [7, 8, 9, 4, 5, 6, 1, 2, 3], [1, 4, 7, 2, 5, 8, 3, 6, 9]];
/// The share of the clear marks that must sit in their slots, and how many there must be.
const AGREEMENT: f32 = 0.85;
const FEWEST_CLEAR: usize = 6;
const CLEAR: f32 = 0.8;
/// A mark whose chance lies between these is in doubt.
const UNSURE: std::ops::Range<f32> = 0.25..0.7;

/// A place where the net sees something like a mark.
struct Spot {
    slot: usize,
    /// Near the edge of its slot, it may be the fringe of the mark in the next.
    is_well_inside: bool,
    chances: [f32; 9],
}

fn spots(patch: &Patch) -> Vec<Spot> {
    let map = NET.run(patch.whole());
    let stride = (PITCH + 2 * MARGIN) / map.side;
    let from_middle = |index: usize| ((index as f32 + 0.5) * stride as f32 - MARGIN as f32) / PITCH as f32 - 0.5;
    let third = |offset: f32| usize::from(offset > -0.15) + usize::from(offset > 0.15);
    let places = map.values.chunks_exact(map.channels).enumerate();
    places
        .filter_map(|(place, scores)| {
            let [nothing, chances @ ..] = softmax::<10>(scores);
            let (x, y) = (from_middle(place % map.side), from_middle(place / map.side));
            let is_well_inside = [x, y].iter().all(|offset| !(0.08..0.22).contains(&offset.abs()));
            (nothing < 0.9).then(|| Spot { slot: 3 * third(y) + third(x), is_well_inside, chances })
        })
        .collect()
}

fn best_spot(spots: &[Spot], digit: Digit) -> Option<&Spot> {
    spots.iter().max_by(|a, b| a.chances[digit].total_cmp(&b.chances[digit]))
}

fn agreed_layout(spots: &[Vec<Spot>]) -> Option<[u8; 9]> {
    let clear: Vec<(Digit, usize)> = spots
        .iter()
        .flat_map(|spots| {
            Digit::all()
                .filter_map(|digit| Some((digit, best_spot(spots, digit).filter(|it| it.chances[digit] > CLEAR)?.slot)))
        })
        .collect();
    let agreeing = |layout: &[u8; 9]| clear.iter().filter(|&&(digit, slot)| layout[slot] == digit.get()).count();
    let best = LAYOUTS.into_iter().rev().max_by_key(agreeing)?;
    (clear.len() >= FEWEST_CLEAR && agreeing(&best) as f32 >= AGREEMENT * clear.len() as f32).then_some(best)
}

fn chance_of(digit: Digit, spots: &[Spot], layout: Option<[u8; 9]>) -> f32 {
    let chance_at = |spot: &Spot| match layout {
        None => spot.chances[digit],
        Some(layout) if layout[spot.slot] == digit.get() && spot.is_well_inside => spot.chances.iter().sum(),
        Some(layout) if layout[spot.slot] == digit.get() => spot.chances[digit],
        // A mark out of its slot is most likely misread, but one that is clear is worth a look.
        Some(_) => spot.chances[digit].powi(8) * 0.4,
    };
    spots.iter().map(chance_at).fold(0.0, f32::max)
}

/// The marks in these cells, and the cells in which one is in doubt.
pub fn read(patches: &[Patch; 81], cells: CellSet) -> ([DigitSet; 81], CellSet) {
    let spots: [Vec<Spot>; 81] =
        std::array::from_fn(|at| if cells.contains(Cell::at(at)) { spots(&patches[at]) } else { Vec::new() });
    let layout = agreed_layout(&spots);
    let (mut marks, mut doubtful) = ([DigitSet::EMPTY; 81], CellSet::EMPTY);
    for cell in cells {
        for digit in Digit::all() {
            let chance = chance_of(digit, &spots[cell], layout);
            if chance > 0.5 {
                marks[cell].insert(digit);
            }
            if UNSURE.contains(&chance) {
                doubtful.insert(cell);
            }
        }
    }
    (marks, doubtful)
}
