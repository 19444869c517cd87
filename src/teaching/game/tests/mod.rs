mod help;
mod hints;
mod history;
mod notes;
mod reasoning;

use super::testing::{Advice, RandomPlayer, advice, finish, new_game, simple_solver};
use super::*;
use crate::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::engine::technique::{Level, Technique};
use crate::testing::{board, candidates};

/// Row 1 of its solution is 915273486. The candidates of r1c1, r1c2 and r1c3 are 159, 1259 and 25.
const PUZZLE: &str = ".......86.3.4..9...47.......8.....2....83......17...6...9.4....2...67.9....9..3.1";

fn game() -> Game {
    Game::new(board(PUZZLE), Label::default())
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn cells(names: &str) -> CellSet {
    names.parse().unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn notes(game: &Game, name: &str) -> String {
    game.position().notes(cell(name)).to_string()
}
