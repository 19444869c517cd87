//! Why a candidate that was picked by looking ahead is worth trying.

use super::opening::{Finish, finishes};
use crate::engine::explain::words::{capital, count, the};
use crate::engine::grid::{Board, Candidate, CandidateSet, Constraint};
use crate::engine::technique::{Pattern, Step, forcing, single};
use crate::engine::tutor::Hint;

/// What to say in place of "Can you find it?", if the hint's target was chosen by looking ahead.
pub fn look_ahead(hint: &Hint) -> Option<String> {
    let (board, step) = (hint.is_aimed().then(|| hint.board())?, hint.step());
    let worth = match step.placements.first() {
        Some(placed) => {
            format!("{} is worth proving: {}", the(placed), gain(board, step).unwrap_or("it fills a cell".into()))
        }
        None => {
            let target = target(board, step)?;
            let reasons: Vec<_> = scarcity(board, target).into_iter().chain(gain(board, step)).collect();
            let reasons = if reasons.is_empty() { reach(board, target) } else { reasons.join(", and ") };
            format!("{} is worth trying: {reasons}", the(target))
        }
    };
    let worth = capital(worth);
    Some(format!("The tutor chose this target by looking ahead, so there is no pattern to find. {worth}."))
}

/// The candidate that a net supposes, or else the removal whose cell or house has the fewest others.
fn target(board: &Board, step: &Step) -> Option<Candidate> {
    match &step.pattern {
        Pattern::Forcing(forcing::Pattern::Net(argument)) if argument.ends.is_none() => Some(argument.net.assumed),
        _ => step.eliminations.iter().min_by_key(|&gone| others(board, gone).1.len()),
    }
}

/// The candidate's tightest cell or house, and its other candidates.
fn others(board: &Board, candidate: Candidate) -> (Constraint, CandidateSet) {
    let own = (Constraint::Cell(candidate.cell), board.options(Constraint::Cell(candidate.cell)) - candidate.into());
    let each = candidate.constraints().map(|truth| (truth, board.options(truth) - candidate.into()));
    each.into_iter().fold(own, |best, next| if next.1.len() < best.1.len() { next } else { best })
}

/// What a player can see for themselves: that losing the candidate leaves one choice, or two.
fn scarcity(board: &Board, target: Candidate) -> Option<String> {
    let (truth, rest) = others(board, target);
    match (truth, rest.len()) {
        (Constraint::Cell(_), 1) => Some("its cell has only one other candidate".into()),
        (Constraint::House(house, digit), 1) => Some(format!("{house} has only one other place for {digit}")),
        (Constraint::Cell(_), 2) => Some("losing it leaves its cell two candidates for later steps to build on".into()),
        (Constraint::House(house, digit), 2) => {
            Some(format!("losing it leaves {house} two places for {digit} for later steps to build on"))
        }
        _ => None,
    }
}

fn gain(board: &Board, step: &Step) -> Option<String> {
    let mut after = *board;
    step.apply(&mut after);
    let open = after.open().len();
    single::fill_all(&mut after);
    match (finishes(board, step), open - after.open().len()) {
        (Some(Finish::Singles), _) => Some("singles then finish the puzzle".into()),
        (Some(Finish::Basics), _) => Some("basics then finish the puzzle".into()),
        (None, 0) => None,
        (None, digits) => Some(format!("the result leads to {}", count(digits, "digit"))),
    }
}

fn reach(board: &Board, target: Candidate) -> String {
    let rivals = (target.rivals() & *board.live()).len();
    format!("it would rule out {} at once, and the steps to come need it gone", count(rivals, "other candidate"))
}
