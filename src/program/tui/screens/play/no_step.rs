//! What the tutor says when it has no step to show, or must leave some out.

use crate::engine::explain::words::{agree, and, capital, count};
use crate::engine::explain::{Role, Text, paint};
use crate::engine::format::post;
use crate::engine::grid::{CandidateSet, CellSet};
use crate::engine::search::Solutions;
use crate::engine::technique::TechniqueSet;
use crate::engine::technique::uniqueness::bug::{self, NotBug};
use crate::program::settings::{Action, Slot};
use crate::program::tui::view::Prose;
use crate::teaching::game::{Game, Position};

/// Why no hint will be a uniqueness technique, if so.
pub fn uniqueness_caveat(position: &Position) -> Option<String> {
    if position.is_unique() {
        return None;
    }
    let cause = match position.solutions() {
        Solutions::Many => "this puzzle has several",
        _ => "these givens alone have several",
    };
    Some(match bug::plus_one(&position.board()) {
        Err(NotBug::NotUnique(_)) => format!("It looks like a BUG+1, but that assumes one solution, and {cause}."),
        _ => format!("BUG+1 and unique rectangles are off: they assume one solution, and {cause}."),
    })
}

pub fn tell_mistake(text: &mut Prose, game: &Game, mistakes: &CandidateSet, is_located: bool) {
    let (board, open) = (game.position().board(), game.position().open());
    // With several solutions, a move may be wrong only together with another.
    let doubtful = mistakes.iter().filter(|_| is_located && game.position().solutions() == Solutions::Many);
    let conflicts: Vec<_> = doubtful.filter_map(|one| Some((one, post::conflict(&board, one)?))).collect();
    let cells = (*mistakes - conflicts.iter().map(|&(one, _)| one).collect()).cells();
    let named = |role, cells: CellSet| match cells.len() {
        ..=6 => paint(role, and(cells)).to_string(),
        many => paint(role, format!("The {many} marked cells")).to_string(),
    };
    text.heading("A mistake").gap();
    if !is_located || mistakes.is_empty() {
        text.plain(
            "The puzzle cannot be finished from here. A digit is wrong, or a note that is needed is struck out.",
        )
        .gap();
    }
    if !is_located {
        text.key(Action::Confirm, "shows where");
    }
    let wrong = (Role::Eliminate, cells - open, "holds a wrong digit", "hold wrong digits");
    let lacking =
        (Role::Fin, cells & open, "has lost the candidate that it needs", "have lost candidates that they need");
    for (role, cells, one, many) in [wrong, lacking].into_iter().filter(|kind| is_located && !kind.1.is_empty()) {
        text.painted(Slot::Text, &Text::from(format!("{} {}.", named(role, cells), agree(cells.len(), one, many))))
            .gap();
    }
    for (_, clause) in &conflicts {
        text.plain(&format!("{}.", capital(clause))).gap();
    }
    if is_located && !(cells - open).is_empty() {
        text.key(Action::Why, "on a wrong digit shows why");
    }
    let rewind = if is_located { Action::Confirm } else { Action::PlayIt };
    match game.moves_since_mistake() {
        0 => text.key(rewind, "takes out what is wrong"),
        moves => text.key(rewind, &format!("rewinds {}, to just before it", count(moves, "move"))),
    };
}

pub fn tell_stuck(text: &mut Prose, position: &Position, undecided: CellSet, untried: TechniqueSet) {
    text.heading("No step found").gap();
    if undecided.is_empty() {
        text.plain("The techniques that are on find nothing here.");
    } else {
        let cells = paint(Role::SetA, "the marked cells");
        text.painted(Slot::Text, &format!("Two solutions differ in {cells}. Logic cannot choose: you may.").into());
    }
    if let Some(caveat) = uniqueness_caveat(position) {
        text.gap().colored(Slot::Warning, &caveat);
    }
    if !untried.is_empty() {
        text.gap().key(Action::Confirm, &format!("tries the {} switched off", untried.iter().count()));
    }
}
