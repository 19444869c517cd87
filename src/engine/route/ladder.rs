//! Which tier a position needs: the lowest whose steps finish it.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use super::chains::{self, Span};
use super::moves::{Scope, each_step};
use super::tier::MOST_PLAIN_LINKS;
use super::{Tier, basics};
use crate::engine::grid::{Board, CandidateSet};
use crate::engine::technique::forcing::{Follower, NetRules, Options};
use crate::engine::technique::links::LINK_SIZE;
use crate::engine::technique::{Scene, Solver, Step, TechniqueSet};

/// A plain chain has three links at least, or it is a pair of sets, which leaves four cells for its largest set.
pub const PLAIN_SPAN: Span = Span { links: MOST_PLAIN_LINKS, set_cells: 4 };
/// Above every size of a chain of as many links as a plain step has cells.
const PLAIN_CHAIN_SIZE: usize = 7 * LINK_SIZE;

pub struct Ladder {
    pub solver: Solver,
    /// Whether the steps up to a tier finish a position, by its fingerprint.
    finishing: RefCell<HashMap<(Tier, u64), bool>>,
    /// Positions with no plain step at all. Many others lead to the same few.
    barren: RefCell<HashSet<u64>>,
}

impl Ladder {
    pub fn new(solver: Solver) -> Self {
        Self { solver, finishing: RefCell::default(), barren: RefCell::default() }
    }

    /// The tier that the board needs, if `enough` is known to do.
    pub fn needed(&self, board: &Board, enough: Tier) -> Tier {
        match enough.below() {
            Some(lower) if self.finishes(board, lower) => self.needed(board, lower),
            _ => enough,
        }
    }

    pub fn finishes(&self, board: &Board, tier: Tier) -> bool {
        let key = (tier, Options::new(board.live()).fingerprint());
        *self.finishing.borrow_mut().entry(key).or_insert_with(|| match tier {
            Tier::Plain => self.plain_steps_finish(board).unwrap_or(false),
            _ => {
                let mut end = *board;
                self.solver.within(tier.techniques()).path(*board).for_each(|(_, step)| step.apply(&mut end));
                end.is_solved()
            }
        })
    }

    /// Takes all the plain steps of a position at once, as one may spoil the pattern of another.
    fn plain_steps_finish(&self, start: &Board) -> Option<bool> {
        let mut follower = Follower::new(NetRules::of(self.solver.techniques & basics()));
        let mut options = follower.closed(start)?;
        while !options.is_solved() {
            if self.barren.borrow().contains(&options.fingerprint()) {
                return Some(false);
            }
            let board = options.applied_to(start);
            let steps = plain_steps(&self.solver.scene(&board), self.solver.techniques);
            let removed: CandidateSet = steps.iter().map(|step| step.removed(&board)).collect();
            if removed.is_empty() {
                self.barren.borrow_mut().insert(options.fingerprint());
            }
            options = follower.without(&options, &removed)?;
        }
        Some(true)
    }
}

/// Plain steps beyond basics: some, if the position has any.
pub fn plain_steps(scene: &Scene, techniques: TechniqueSet) -> Vec<Step> {
    let mut steps = Vec::new();
    let keep =
        |steps: &mut Vec<Step>, step| steps.extend(Some(step).filter(|it| Tier::of(scene.board, it) == Tier::Plain));
    Scope { techniques, tier: Tier::Plain, span: PLAIN_SPAN, forcing: 0 }
        .search(scene, &mut |step| keep(&mut steps, step));
    if steps.is_empty() {
        // The shortest chain against a candidate may sprawl where one of another kind does not.
        for technique in (techniques & chains::covered(techniques)).iter() {
            each_step(scene, technique, PLAIN_CHAIN_SIZE, &mut |step| keep(&mut steps, step));
        }
    }
    steps
}
