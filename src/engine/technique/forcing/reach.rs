//! How far nets with no inner net can get, without tracing any.

use super::probe::{self, Agenda, Choice, Options};
use super::{Follower, NetRules};
use crate::engine::grid::Board;
use crate::engine::search;

/// Whether such nets solve a position with one solution. What they refute stays refuted whatever else is removed,
/// so they then find a step in every later position of any path.
pub fn nets_solve(board: &Board) -> bool {
    // The solution only spares the tries that could not fail.
    let Some(solution) = search::solutions(board, 1).pop().map(|solved| solved.filled()) else { return false };
    let is_false = |&choice: &Choice| !solution.contains(probe::candidate(choice));
    let (mut follower, mut board) = (Follower::new(NetRules::of_nets()), *board);
    while let Some(closed) = follower.closed(&board) {
        if closed.is_solved() {
            return true;
        }
        let suspects: Vec<Choice> = closed.live().filter(is_false).collect();
        let mut state = closed;
        if !strike_by_singles(&mut state, &suspects) {
            let Some(&refuted) = suspects.iter().find(|&&choice| follower.assuming(&closed, choice).is_none()) else {
                return false;
            };
            state.remove(refuted, &mut Agenda::new());
        }
        board = state.applied_to(&board);
    }
    false
}

/// Removes each suspect that singles alone refute, and says whether there was any.
fn strike_by_singles(state: &mut Options, suspects: &[Choice]) -> bool {
    let (mut agenda, mut has_struck) = (Agenda::new(), false);
    for &choice in suspects {
        if state.is_live(choice) && state.assuming(choice, &mut agenda, |_| {}).is_none() {
            agenda.clear();
            state.remove(choice, &mut agenda);
            state.settle(&mut agenda, |_| {});
            has_struck = true;
        }
    }
    has_struck
}
