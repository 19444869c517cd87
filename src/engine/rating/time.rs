//! How long a puzzle takes a typical player, from how many moves are open along the way.
//!
//! The constants were fitted to people's times: docs/puzzles.md has the method.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::engine::grid::{Board, Candidate, CellSet, Digit, DigitSet, House, HouseKind};
use crate::engine::technique::{Family, Technique};

/// Seconds to write a digit and move on.
const WRITING: f64 = 3.3;
/// Seconds for each open cell, to find a move when only one plain one is open. With two it takes half as long.
const SCANNING: f64 = 0.43;
/// How readily a single is seen: hidden in a box, hidden in a line, naked.
const VISIBILITY: [f64; 3] = [1.0, 0.39, 0.11];
/// Seconds for a step beyond singles, times the square of its difficulty.
const REASONING: f64 = 3.6;
/// Players take the singles in different orders. The mean is taken over so many.
const PLAYERS: u32 = 8;

/// Adds up a solve, step by step.
pub struct Stopwatch {
    seconds: f64,
    /// The singles since the last other step have been counted.
    is_in_singles: bool,
    players: u32,
    rng: ChaCha8Rng,
}

impl Stopwatch {
    pub fn new() -> Self {
        Self { seconds: 0.0, is_in_singles: false, players: PLAYERS, rng: ChaCha8Rng::seed_from_u64(0) }
    }

    /// Counts a step of the tutor's path. Singles end in the same position in any order, so a run is counted at its first.
    pub fn step(&mut self, before: &Board, technique: Technique) {
        let is_single = technique.family() == Family::Single;
        if !is_single {
            // Beside a step that takes thought, the order of the singles hardly matters.
            (self.seconds, self.players) = (self.seconds + reasoning(technique), 1);
        } else if !self.is_in_singles {
            self.seconds +=
                (0..self.players).map(|_| singles(*before, &mut self.rng)).sum::<f64>() / f64::from(self.players);
        }
        self.is_in_singles = is_single;
    }

    /// Counts the rest of a path that is too slow to walk. Such paths have about one hard step for two open cells.
    pub fn skip_to_end(&mut self, board: &Board, hardest: Technique) {
        self.seconds += board.open().len() as f64 * (WRITING + reasoning(hardest) / 2.0);
    }

    pub fn total(&self) -> Duration {
        Duration::from_secs(self.seconds.round() as u64)
    }
}

fn reasoning(technique: Technique) -> f64 {
    let difficulty = technique.difficulty().to_f64();
    REASONING * difficulty * difficulty
}

/// The seconds that one player takes over the singles from here, each time taking the one that catches the eye.
fn singles(mut board: Board, rng: &mut impl RngExt) -> f64 {
    let mut seconds = 0.0;
    loop {
        let (moves, digits) = open_moves(&board);
        let weights: [f64; 3] = std::array::from_fn(|kind| VISIBILITY[kind] * moves[kind].len() as f64);
        let total: f64 = weights.iter().sum();
        let draw = rng.random::<f64>() * total;
        let kind = usize::from(draw >= weights[0]) + usize::from(draw >= weights[0] + weights[1]);
        let Some(cell) = moves[kind].iter().nth(rng.random_range(0..moves[kind].len().max(1))) else { return seconds };
        let Some(digit) = digits[cell] else { return seconds };
        seconds += WRITING + SCANNING * board.open().len() as f64 / total;
        board.place(Candidate::new(cell, digit));
    }
}

/// The cells that have a single, each under the most visible of its kinds, and their digits.
fn open_moves(board: &Board) -> ([CellSet; 3], [Option<Digit>; 81]) {
    let ([mut in_box, mut in_line, mut naked], mut digits) = ([CellSet::EMPTY; 3], [None; 81]);
    for house in House::all() {
        let (open, [mut once, mut twice]) = (board.open() & house.cells(), [DigitSet::EMPTY; 2]);
        for marks in house.members().map(|cell| board.marks(cell)) {
            (once, twice) = (once | marks, twice | (once & marks));
        }
        for digit in once - twice {
            let place = board.places(digit) & open;
            *(if house.kind() == HouseKind::Box { &mut in_box } else { &mut in_line }) |= place;
            place.iter().for_each(|cell| digits[cell] = Some(digit));
        }
    }
    for cell in board.open() {
        if let Some(digit) = board.marks(cell).single() {
            naked.insert(cell);
            digits[cell] = Some(digit);
        }
    }
    ([in_box, in_line - in_box, naked - in_box - in_line], digits)
}
