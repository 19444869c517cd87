//! Why a candidate that was picked by looking ahead is worth trying.

use super::opening::{Finish, finishes};
use crate::engine::explain::words::{capital, count, the};
use crate::engine::grid::{Board, Candidate, Constraint};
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
            let reasons: Vec<_> = scarcity(board, step, target).into_iter().chain(gain(board, step)).collect();
            let reasons = if reasons.is_empty() { reach(board, target) } else { reasons.join("; ") };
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
        _ => step.eliminations.iter().min_by_key(|&gone| tightest(board, step, gone).1),
    }
}

/// The candidate's cell or house that the step leaves the fewest candidates, and how many.
fn tightest(board: &Board, step: &Step, candidate: Candidate) -> (Constraint, usize) {
    let left = |truth| (truth, (board.options(truth) - step.eliminations).len());
    let own = left(Constraint::Cell(candidate.cell));
    candidate.constraints().into_iter().map(left).fold(own, |best, next| if next.1 < best.1 { next } else { best })
}

/// What a player can see for themselves: that the result leaves one choice, or two.
fn scarcity(board: &Board, step: &Step, target: Candidate) -> Option<String> {
    let (truth, left) = tightest(board, step, target);
    let (home, choices) = match truth {
        Constraint::Cell(cell) => (cell.to_string(), count(left, "candidate").to_string()),
        Constraint::House(house, digit) => (house.to_string(), format!("{} for {digit}", count(left, "place"))),
    };
    match left {
        1 => Some(format!("if it fails, {home} is left with {choices}")),
        2 => Some(format!("if it fails, {home} is left with {choices}, which later steps can build on")),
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
    format!("supposing it rules out {} at once, and the later steps need it gone", count(rivals, "other candidate"))
}
