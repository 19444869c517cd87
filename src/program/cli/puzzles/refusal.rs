//! Saying what is wrong with a position: the cell, and the cause.

use super::Reply;
use crate::engine::explain::{no_solution, words};
use crate::engine::format::post;
use crate::engine::grid::{Board, Candidate};
use crate::engine::search::{self, Diagnosis, Solutions};

/// Solutions are counted for a message no further than this.
const MOST_COUNTED: usize = 100;

impl Reply {
    /// Whether the position can be reasoned from. If it has a mistake or no solution, fails and says why.
    pub fn accepts(&mut self, board: &Board, diagnosis: &Diagnosis) -> bool {
        if diagnosis.solutions == Solutions::None {
            self.fail(no_solution(board));
        } else if !diagnosis.mistakes.is_empty() {
            let count = diagnosis.mistakes.len();
            self.fail(format_args!(
                "the position has {}: {}",
                words::count(count, "mistake"),
                mistakes(board, diagnosis)
            ));
            if diagnosis.mistakes.intersects(&board.struck()) {
                self.note("the marks are read as complete; with `--notes jotted` they rule nothing out");
            }
        }
        diagnosis.solutions != Solutions::None && diagnosis.mistakes.is_empty()
    }

    /// Whether the position also has only one solution. Fails and says why if not.
    pub fn accepts_as_proper(&mut self, board: &Board, diagnosis: &Diagnosis) -> bool {
        let is_sound = self.accepts(board, diagnosis);
        if diagnosis.solutions == Solutions::Many {
            self.fail(many_solutions(board, diagnosis));
        }
        is_sound && diagnosis.solutions == Solutions::One
    }
}

pub fn many_solutions(board: &Board, diagnosis: &Diagnosis) -> String {
    let puzzle = diagnosis.puzzle(board);
    let count = match search::count(&puzzle, MOST_COUNTED + 1) {
        count @ ..=MOST_COUNTED => count.to_string(),
        _ => format!("more than {MOST_COUNTED}"),
    };
    format!("the puzzle has {count} solutions; two of them differ in {}", words::and(search::ambiguous_cells(&puzzle)))
}

fn mistakes(board: &Board, diagnosis: &Diagnosis) -> String {
    let mut mistakes: Vec<_> = diagnosis.mistakes.iter().collect();
    mistakes.sort();
    let told = |mistake @ Candidate { cell, digit }| match post::conflict(board, mistake) {
        Some(conflict) => conflict,
        None if board.value(cell) == Some(digit) => format!("the {digit} in {cell} is wrong"),
        None => format!("{digit} was struck out of {cell}, where it belongs"),
    };
    mistakes.into_iter().map(told).collect::<Vec<_>>().join("; ")
}
