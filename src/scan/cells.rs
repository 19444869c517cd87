//! What the cell net makes of each cell, and which way up the grid is.

use std::array::from_fn;
use std::sync::LazyLock;

use super::ink::Patch;
use super::net::{Net, softmax};
use crate::engine::grid::Digit;

static NET: LazyLock<Net> = LazyLock::new(|| Net::load(include_bytes!("../../assets/scan/cells.net")));

/// The chances of each turn in training, which the net has learned along with the shapes.
const TURNS_IN_TRAINING: [f32; 4] = [0.85, 0.05, 0.05, 0.05];
/// Ink this faint is what shows through paper, so the net is spared it.
const BLANK: f32 = 0.1;
/// A cell that is less sure than this is looked at again, moved a little each way.
const SURE: f32 = 0.99;
const MOST_SECOND_LOOKS: usize = 8;
/// It takes several cells that agree to get a turn so far ahead.
const DECISIVE_LEAD: f32 = 18.0;

/// The chances of what a cell holds. The first four add up to one.
#[derive(Clone, Copy, Default)]
pub struct Glance {
    pub empty: f32,
    pub digits: [f32; 9],
    pub typeset_marks: f32,
    pub handwritten_notes: f32,
    pub is_handwritten: f32,
    pub in_cage: f32,
    /// It has a part of a thermometer, an arrow, a diagonal or a dot.
    pub drawn_on: f32,
}

impl Glance {
    fn from_scores(scores: &[f32]) -> Self {
        let [empty, digits @ .., typeset_marks, handwritten_notes] = softmax::<12>(scores);
        let ([_, in_cage, drawn_on], [_, is_handwritten]) = (softmax(&scores[16..]), softmax(&scores[19..]));
        Self { empty, digits, typeset_marks, handwritten_notes, is_handwritten, in_cage, drawn_on }
    }

    pub fn chance_of(&self, digit: Option<Digit>) -> f32 {
        digit.map_or(self.empty + self.typeset_marks + self.handwritten_notes, |digit| self.digits[digit])
    }

    /// Each digit, and none, from the likeliest down.
    pub fn ranking(&self) -> [Option<Digit>; 10] {
        let mut ranking = from_fn(|value| Digit::new(value as u8));
        ranking.sort_by(|&a, &b| self.chance_of(b).total_cmp(&self.chance_of(a)));
        ranking
    }

    pub fn digit(&self) -> Option<Digit> {
        self.ranking()[0]
    }

    pub fn sureness(&self) -> f32 {
        self.chance_of(self.digit())
    }
}

pub fn read(patches: &[Patch; 81]) -> [Glance; 81] {
    let scores = |patch: &Patch, shift| NET.run(patch.halved(shift)).values;
    let mut glances = patches.each_ref().map(|patch| match patch.strength < BLANK {
        true => Glance { empty: 1.0, ..Glance::default() },
        false => Glance::from_scores(&scores(patch, (0, 0))),
    });
    let mut unsure: Vec<usize> = (0..81).filter(|&cell| glances[cell].sureness() < SURE).collect();
    unsure.sort_by(|&a, &b| glances[a].sureness().total_cmp(&glances[b].sureness()));
    for &cell in unsure.iter().take(MOST_SECOND_LOOKS) {
        let looks = [(0, 0), (-2, -1), (2, 1), (1, -2), (-1, 2)].map(|shift| scores(&patches[cell], shift));
        let mean = |index: usize| looks.iter().map(|look| look[index]).sum::<f32>() / looks.len() as f32;
        glances[cell] = Glance::from_scores(&(0..looks[0].len()).map(mean).collect::<Vec<_>>());
    }
    glances
}

/// The quarter turns, clockwise, that would set the grid upright.
pub fn turns_to_upright(patches: &[Patch; 81]) -> usize {
    let mut inked: Vec<(f32, &Patch)> = patches.iter().map(|patch| (patch.ink_in_the_middle(), patch)).collect();
    inked.sort_by(|a, b| b.0.total_cmp(&a.0));
    // Upright has a start, and no one cell has more than a bounded say.
    let mut votes = [4.0, 0.0, 0.0, 0.0];
    for (_, patch) in &inked[..24] {
        let chances = softmax::<4>(&NET.run(patch.halved((0, 0))).values[12..]);
        let fair: [f32; 4] = from_fn(|turn| chances[turn] / TURNS_IN_TRAINING[turn]);
        let total: f32 = fair.iter().sum();
        votes = from_fn(|turn| votes[turn] + (fair[turn] / total + 0.02).ln());
        let most = votes.into_iter().fold(f32::MIN, f32::max);
        if votes.iter().filter(|&&vote| vote > most - DECISIVE_LEAD).count() == 1 {
            break;
        }
    }
    (0..4).max_by(|&a, &b| f32::total_cmp(&votes[a], &votes[b])).unwrap_or(0)
}
