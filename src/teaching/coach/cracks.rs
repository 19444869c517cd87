//! The removals that would crack a puzzle: where to aim a chain. How to prove them is left to the player.

use super::frame;
use crate::engine::explain::words::{agree, count, grouped};
use crate::engine::explain::{Frame, Role, paint};
use crate::engine::grid::{Board, Candidate, CandidateSet};
use crate::engine::route;
use crate::engine::search::solutions;
use crate::engine::technique::forcing::{Follower, NetRules};
use crate::engine::technique::single::fill_all;

/// More removals than this are counted, and left to the board to show.
const MOST_NAMED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cracks {
    /// The position does not have exactly one solution.
    Undecided,
    /// Basics solve it as it stands.
    NotNeeded,
    /// Each of these leaves only singles, or else only basics.
    Finishing { singles: CandidateSet, basics: CandidateSet },
    /// No one removal is enough. After each of these, basics get furthest. Empty if none leads to any more.
    Opening(CandidateSet),
}

impl Cracks {
    pub fn of(board: &Board) -> Self {
        let mut follower = Follower::new(NetRules::of(route::basics()));
        let (&[solution], Some(closed)) = (&solutions(board, 2)[..], follower.closed(board)) else {
            return Self::Undecided;
        };
        let stuck = closed.applied_to(board);
        if stuck.is_solved() {
            return Self::NotNeeded;
        }
        let left_without =
            |one: Candidate| Some((one, follower.without(&closed, &one.into())?.applied_to(board).live().len()));
        let left: Vec<_> = (*stuck.live() - solution.filled()).iter().filter_map(left_without).collect();
        let fewest = left.iter().map(|&(_, left)| left).min().filter(|&fewest| fewest + 1 < stuck.live().len());
        let best: CandidateSet = left.iter().filter(|&&(_, left)| Some(left) == fewest).map(|&(one, _)| one).collect();
        if fewest != Some(0) {
            return Self::Opening(best);
        }
        let leaves_singles = |one: &Candidate| {
            let mut after = *board;
            after.eliminate(&(*one).into());
            fill_all(&mut after);
            after.is_solved()
        };
        let singles = best.iter().filter(leaves_singles).collect();
        Self::Finishing { singles, basics: best - singles }
    }

    /// The candidates that it gives away as false.
    pub fn removals(&self) -> CandidateSet {
        match *self {
            Self::Undecided | Self::NotNeeded => CandidateSet::EMPTY,
            Self::Finishing { singles, basics } => singles | basics,
            Self::Opening(best) => best,
        }
    }

    pub fn frame(&self) -> Frame {
        let none = CandidateSet::EMPTY;
        let (text, first, second) = match *self {
            Self::Undecided => ("This position does not have exactly one solution to aim for.".to_owned(), none, none),
            Self::NotNeeded => ("There is nothing to crack: basics solve it from here.".to_owned(), none, none),
            Self::Finishing { singles, basics } => {
                let of_kind = [(singles, Role::Eliminate, "singles"), (basics, Role::Off, "basics")].into_iter();
                let sentence = |(all, role, rest): (CandidateSet, Role, &str)| {
                    (!all.is_empty()).then(|| format!("Remove {}, and only {rest} remain.", any_of(&all, role)))
                };
                (of_kind.filter_map(sentence).collect::<Vec<_>>().join(" "), singles, basics)
            }
            Self::Opening(best) if best.is_empty() => {
                ("No one removal opens anything here. It takes several together.".to_owned(), none, none)
            }
            Self::Opening(best) => {
                let named = any_of(&best, Role::Eliminate);
                (format!("No one removal cracks it. Basics get furthest once you remove {named}."), best, none)
            }
        };
        frame(text, |marks| marks.candidates(Role::Eliminate, first).candidates(Role::Off, second))
    }
}

fn any_of(removals: &CandidateSet, role: Role) -> String {
    let named = match removals.len() {
        ..=MOST_NAMED => grouped(removals, "in").to_string(),
        many => count(many, "marked candidate").to_string(),
    };
    format!("{}{}", agree(removals.len(), "", "any one of "), paint(role, named))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::technique::{Level, Solver, TechniqueSet};
    use crate::teaching::coach::testing::{assert_fits, positions};

    fn solves(techniques: TechniqueSet, mut board: Board, gone: Candidate) -> bool {
        board.eliminate(&gone.into());
        Solver::with(techniques).path(board).for_each(|(_, step)| step.apply(&mut board));
        board.is_solved()
    }

    #[test]
    fn the_cracks_are_just_the_false_candidates_without_which_basics_solve() {
        let mut cracked = 0;
        for (board, _) in positions(0..40).filter(|(_, next)| next.level() > Level::Medium).step_by(5).take(8) {
            let cracks = Cracks::of(&board);
            assert_fits(&cracks.frame());
            let untrue = *board.live() - solutions(&board, 1)[0].filled();
            let expected: CandidateSet = untrue.iter().filter(|&one| solves(route::basics(), board, one)).collect();
            let is_finishing = matches!(cracks, Cracks::Finishing { .. });
            assert_eq!(if is_finishing { cracks.removals() } else { CandidateSet::EMPTY }, expected, "{board:?}");
            assert!(cracks.removals().is_subset(&untrue));
            cracked += usize::from(is_finishing);
        }
        assert!(cracked > 2, "{cracked}");
    }

    #[test]
    fn there_may_be_nothing_to_crack() {
        let (nearly_solved, _) = positions(0..1).last().unwrap();
        assert_eq!(
            [nearly_solved, Board::EMPTY].map(|board| Cracks::of(&board)),
            [Cracks::NotNeeded, Cracks::Undecided]
        );
    }
}
