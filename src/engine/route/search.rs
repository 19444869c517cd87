//! The search for the moves of least effort, by either measure.
//!
//! Positions wait in one queue for each number of moves made. The search takes the most promising of each queue in
//! turn, so it has a whole route after one round, and every later round tries to beat the best so far.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::moves::Offer;
use super::{Effort, Move, Tier, basics};
use crate::engine::grid::Board;
use crate::engine::technique::forcing::{Follower, NetRules, Options};
use crate::engine::technique::{Solver, Step};

/// With no route in hand, the search goes on for up to this many times its budget.
const OVERTIME: usize = 3;

/// What a route is chosen for.
pub trait Aim {
    /// Has the techniques that the route may use.
    fn solver(&self) -> &Solver;

    fn effort(&self, step: &Step) -> Effort;

    /// No move takes less.
    fn least_effort(&self) -> Effort;

    /// A guess at the effort of solving a state.
    fn effort_left(&self, state: &Options) -> Effort;

    /// The steps to try, least effort first.
    fn offers(&self, board: &Board, tier: Tier, limit: Effort) -> Vec<Offer>;

    /// The highest tier to take a step from, where it was `before` a move ago.
    fn tier_at(&self, _: &Board, before: Tier) -> Tier {
        before
    }

    /// The tier that the step counts as.
    fn tier_of(&self, _: &Board, _: &Step) -> Tier {
        Tier::Plain
    }

    /// The last word on a step, which is too slow to ask of every offer.
    fn admits(&self, _: &Board, _: &Step) -> bool {
        true
    }

    fn total(&self, moves: &[Move]) -> Effort {
        moves.iter().map(|taken| self.effort(&taken.step)).sum()
    }
}

/// Where a search starts, and how long it goes on.
pub struct Outset {
    /// No basic step is left on it.
    pub board: Board,
    pub tier: Tier,
    /// Moves from there to the end, which are to be beaten.
    pub known: Option<Vec<Move>>,
    /// The candidates, summed over the positions looked into, after which the search stops. Higher tiers count more.
    pub budget: usize,
}

/// A position that has been looked into, and the step from an earlier one that led to it.
struct Stop {
    board: Board,
    options: Options,
    tier: Tier,
    from: Option<(usize, Step)>,
}

/// A step from a stop, to a position that has not been looked into.
struct Lead {
    stop: usize,
    offer: Offer,
    spent: Effort,
    fingerprint: u64,
}

struct RouteSearch<'a, A> {
    aim: &'a A,
    follower: Follower,
    stops: Vec<Stop>,
    leads: Vec<Lead>,
    /// For each number of moves, the leads by their likely total effort.
    queues: Vec<BinaryHeap<Reverse<(Effort, usize)>>>,
    /// The least effort by which each position has been looked into.
    reached: HashMap<u64, Effort>,
    best: Option<Vec<Move>>,
    bound: Effort,
    work: usize,
}

/// The best moves found to the end, if any are.
pub fn best(aim: &impl Aim, outset: Outset, progress: &mut dyn FnMut(u8)) -> Option<Vec<Move>> {
    let Outset { board, tier, known, budget } = outset;
    let mut search = RouteSearch {
        aim,
        follower: Follower::new(NetRules::of(aim.solver().techniques & basics())),
        stops: vec![Stop { board, options: Options::new(board.live()), tier, from: None }],
        leads: Vec::new(),
        queues: Vec::new(),
        reached: HashMap::new(),
        bound: known.as_ref().map_or(Effort::MOST, |moves| aim.total(moves)),
        best: known,
        work: 0,
    };
    search.run(budget, progress);
    search.best
}

impl<A: Aim> RouteSearch<'_, A> {
    fn run(&mut self, budget: usize, progress: &mut dyn FnMut(u8)) {
        self.look_into(0, 0, Effort::default());
        while self.queues.iter().any(|queue| !queue.is_empty()) {
            let mut depth = 0;
            while depth < self.queues.len() {
                let allowance = if self.best.is_some() { budget } else { OVERTIME * budget };
                if self.work >= allowance || self.aim.solver().cancel.is_cancelled() {
                    return;
                }
                progress((100 * self.work / budget).min(99) as u8);
                if let Some(lead) = self.take(depth) {
                    self.follow(lead, depth + 1);
                }
                depth += 1;
            }
        }
    }

    /// The most promising lead of a queue that could still beat the best route.
    fn take(&mut self, depth: usize) -> Option<usize> {
        let is_open = |lead: &Lead| {
            lead.spent + self.aim.least_effort() < self.bound
                && self.reached.get(&lead.fingerprint).is_none_or(|&earlier| lead.spent < earlier)
                && self.aim.admits(&self.stops[lead.stop].board, &lead.offer.step)
        };
        std::iter::from_fn(|| self.queues[depth].pop())
            .map(|Reverse((_, lead))| lead)
            .find(|&lead| is_open(&self.leads[lead]))
    }

    fn follow(&mut self, lead: usize, depth: usize) {
        let Lead { stop, ref offer, spent, fingerprint } = self.leads[lead];
        self.reached.insert(fingerprint, spent);
        let Some(options) = self.follower.without(&self.stops[stop].options, &offer.removed) else { return };
        let board = options.applied_to(&self.stops[stop].board);
        let tier = self.aim.tier_at(&board, self.stops[stop].tier);
        self.stops.push(Stop { board, options, tier, from: Some((stop, offer.step.clone())) });
        self.look_into(self.stops.len() - 1, depth, spent);
    }

    fn look_into(&mut self, stop: usize, depth: usize, spent: Effort) {
        let Stop { board, options, tier, .. } = self.stops[stop];
        self.work += board.live().len() * (1 + tier as usize);
        if self.queues.len() <= depth {
            self.queues.push(BinaryHeap::new());
        }
        let limit = if self.best.is_some() { Effort(self.bound.0.saturating_sub(spent.0)) } else { Effort::MOST };
        for offer in self.aim.offers(&board, tier, limit) {
            let spent = spent + offer.effort;
            if spent >= self.bound {
                break;
            }
            let Some(after) = self.follower.without(&options, &offer.removed) else { continue };
            if !after.is_solved() {
                let left = self.aim.effort_left(&after);
                self.queues[depth].push(Reverse((spent + left, self.leads.len())));
                self.leads.push(Lead { stop, offer, spent, fingerprint: after.fingerprint() });
            } else if self.aim.admits(&board, &offer.step) {
                (self.best, self.bound) = (Some(self.moves_to(stop, offer.step)), spent);
            }
        }
    }

    fn moves_to(&self, stop: usize, last: Step) -> Vec<Move> {
        let back = std::iter::successors(Some((stop, last)), |&(stop, _)| self.stops[stop].from.clone());
        let mut moves: Vec<_> = back.map(|(stop, step)| Move { board: self.stops[stop].board, step }).collect();
        moves.reverse();
        moves
    }
}
