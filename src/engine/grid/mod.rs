//! The vocabulary of sudoku: digits, cells, houses, candidates, their bit sets, and the board.

mod bit_set;
mod board;
mod candidate;
mod cell;
mod conclusions;
mod constraint;
mod digit;
mod house;
mod notation;
mod shuffle;

pub(crate) use bit_set::set_operators;
pub use board::{Board, Clash};
pub use candidate::{Candidate, CandidateSet};
pub use cell::{Cell, CellSet};
pub use conclusions::Conclusions;
pub use constraint::{Constraint, Left};
pub use digit::{Digit, DigitSet};
pub use house::{House, HouseKind, HouseSet};
pub use notation::NotationError;
pub use shuffle::Shuffle;
