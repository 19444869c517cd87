//! The tridagon: the order of three digits, followed round four boxes.

use super::require_gone;
use crate::engine::explain::counting::fact::fact;
use crate::engine::explain::statement::{Checked, require, say};
use crate::engine::explain::words::{agree, and, houses};
use crate::engine::explain::{LinkKind, Marks, Role, Story, paint};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, DigitSet, HouseSet};
use crate::engine::technique::impossible::Diagonal;

fn cells(diagonals: &[Diagonal]) -> CellSet {
    diagonals.iter().map(|diagonal| diagonal.cells()).collect()
}

/// Makes sure that the boxes lie in two bands and two stacks, and that each has a cell in each of its lines.
fn require_square(diagonals: &[Diagonal; 4]) -> Checked {
    let is_diagonal = |one: &Diagonal| one.cells().houses() == one.block.crossings().with(one.block);
    let mut lines = (cells(diagonals).houses() & HouseSet::LINES).iter();
    let has_two = lines.all(|line| (cells(diagonals) & line.cells()).len() == 2);
    require(diagonals.iter().all(is_diagonal) && has_two, "those are not four diagonals in a square")
}

/// Whether the columns, read from the top down, take an odd number of swaps to put in order.
fn is_odd(diagonal: &Diagonal) -> bool {
    let [a, b, c] = diagonal.spots.map(|cell| cell.column());
    (a > b) ^ (a > c) ^ (b > c)
}

/// A weak link between two cells of a house, in a digit that both have.
fn link(marks: &mut Marks, board: &Board, digits: DigitSet, [first, second]: [Cell; 2]) {
    if let Some(digit) = (board.marks(first) & board.marks(second) & digits).first() {
        marks.link(LinkKind::Weak, Candidate::new(first, digit), Candidate::new(second, digit));
    }
}

/// Lists the cells, and links those that touch, which shows the way that each diagonal runs.
pub fn show(story: &mut Story, board: &Board, digits: DigitSet, &diagonals: &[Diagonal; 4]) {
    for pair in diagonals.iter().flat_map(|diagonal| diagonal.spots.array_windows::<2>()) {
        if pair[0].column().number().abs_diff(pair[1].column().number()) == 1 {
            link(story.keep(), board, digits, *pair);
        }
    }
    let listed: Vec<_> =
        diagonals.iter().map(|one| format!("{} in {}", paint(Role::Pivot, and(one.spots)), one.block)).collect();
    let words = format!(
        "in each of four boxes, three cells lie on a diagonal, which may wrap round its edge: {}",
        listed.join("; ")
    );
    story.tell(say!("{}.", fact(words, move |_| require_square(&diagonals))));
}

pub fn refute(story: &mut Story, board: &Board, digits: DigitSet, diagonals: [Diagonal; 4]) {
    let (all, rising): (_, Vec<_>) = (cells(&diagonals), diagonals.into_iter().filter(|one| one.rises).collect());
    let [a, b, c] = digits.iter().collect::<Vec<_>>()[..] else { return };
    let boxes: HouseSet = rising.iter().map(|one| one.block).collect();
    let words = format!(
        "each box has the three digits, which read round as {a}{b}{c} or as {c}{b}{a}. On a trip round the boxes, that order must stay the same, except that it flips at each diagonal that runs like /: in {}. After {}, an odd number, the first box would have both orders",
        paint(Role::SetB, houses(boxes)),
        agree(rising.len(), "one flip", "three flips")
    );
    let clash = fact(words, move |known| {
        require_square(&diagonals)?;
        let odd: HouseSet = diagonals.iter().filter(|one| is_odd(one)).map(|one| one.block).collect();
        require(odd == boxes && odd.len() % 2 == 1 && digits.len() == 3, "the parity is even")?;
        require_gone(known, CandidateSet::product(!digits, all))?;
        known.contradict()
    });
    story.keep().cells(Role::SetB, cells(&rising));
    story.prove(say!("Then {}.", clash), |story| {
        let orders = format!(
            "each box holds {} in its three cells. Read as a circle, their order is {a}{b}{c}, {b}{c}{a} or {c}{a}{b}, called forward, or else the reverse, called backward",
            and(digits)
        );
        story.tell(say!("{}.", fact(orders, move |known| require_gone(known, CandidateSet::product(!digits, all)))));
        let steps = [
            (HouseSet::ROWS, "A forward and a backward order always agree in one place. Two boxes side by side must differ in every row, so read from the top down, both are forward or both backward."),
            (HouseSet::COLUMNS, "Two boxes, one above the other, must differ in every column. So they too have the same order, read from left to right."),
        ];
        for (lines, text) in steps {
            let marks = story.tell(say!("{}", text));
            for pair in lines.iter().filter_map(|line| (all & line.cells()).pair()) {
                link(marks, board, digits, pair);
            }
        }
        story.tell(say!(
            "The trip turns a corner in each box, from one way of reading to the other. Where the cells that touch run like \\, both ways give the same order. Where they run like /, it flips."
        ));
    });
}
