//! The route with the least to read.

use super::chains::{MOST_SET_CELLS, Span};
use super::lemmas::{Proved, proving_each_once};
use super::moves::{self, Offer, Scope};
use super::search::{self, Aim, Outset};
use super::siege::Siege;
use super::{Effort, Move, Tier, can_search, easiest_first, effort_of, trim, up_to_level};
use crate::engine::grid::Board;
use crate::engine::search::solutions;
use crate::engine::technique::forcing::Options;
use crate::engine::technique::{Level, Solver, Step, Technique};

/// The search's budget: so much, and so much for each unit of effort in the first route known. Most puzzles are soon
/// done, and the few long ones have the most to gain.
const LEAST_WORK: usize = 1000;
const WORK_AN_EFFORT: usize = 18;
const MOST_WORK: usize = 26_000;
/// The same after a siege. Each position costs more, as it has nets to offer.
const WORK_AFTER_A_SIEGE: usize = 6000;
/// The search gets nowhere against nets of more effort than this, so it takes up only the end of a siege.
const MOST_SEARCHED: Effort = Effort(1800);
/// The percentage of a progress bar that goes to the siege, where there is one.
const SIEGE_SHARE: u32 = 85;
/// A guess at the effort still to come: this many hundredths of the position's looseness.
const SLOPE: u32 = 180;
/// A longer chain is no help to anyone.
const MOST_LINKS: usize = 12;

pub struct LeastReading<'a>(pub &'a Solver);

impl Aim for LeastReading<'_> {
    fn solver(&self) -> &Solver {
        self.0
    }

    fn effort(&self, step: &Step) -> Effort {
        Effort::of_reading(step)
    }

    fn least_effort(&self) -> Effort {
        Effort::of_links(Technique::Aic, 2)
    }

    fn effort_left(&self, state: &Options) -> Effort {
        Effort(state.looseness() * SLOPE / 100)
    }

    /// Tiers make no difference to the reading, so every one is open.
    fn offers(&self, board: &Board, _: Tier, limit: Effort) -> Vec<Offer> {
        let (scene, mut steps) = (self.0.scene(board), Vec::new());
        let light = self.0.techniques.iter().filter(|&technique| Effort::of_links(technique, 2) < limit).collect();
        let span = Span { links: limit.most_links(Technique::XChain).min(MOST_LINKS), set_cells: MOST_SET_CELLS };
        let techniques = light - moves::eclipsed(&scene, light);
        Scope { techniques, tier: Tier::Net, span, forcing: usize::MAX }.search(&scene, &mut |step| steps.push(step));
        moves::offers(board, steps, limit, Effort::of_reading)
    }
}

pub fn moves(solver: &Solver, board: &Board, progress: &mut dyn FnMut(u8)) -> Vec<Move> {
    if !can_search(solver) {
        return easiest_first(solver, board).0;
    }
    let ordinary = solver.within(up_to_level(Level::Master));
    let (mut moves, mut is_whole) = easiest_first(&ordinary, board);
    if !is_whole && ordinary.techniques != solver.techniques {
        if let Some(moves) = besieged(solver, board, progress) {
            return moves;
        }
        (moves, is_whole) = easiest_first(solver, board);
    }
    if !is_whole {
        return moves;
    }
    let aim = &LeastReading(solver);
    let known = trim::without_idle_moves(aim, moves);
    let budget = (LEAST_WORK + WORK_AN_EFFORT * effort_of(&known).0 as usize).min(MOST_WORK);
    trim::without_idle_moves(aim, improved(solver, known, budget, progress))
}

/// A route with nets, if those are allowed and the board has one solution.
fn besieged(solver: &Solver, board: &Board, progress: &mut dyn FnMut(u8)) -> Option<Vec<Move>> {
    let [solution] = solutions(board, 2)[..] else { return None };
    let mut siege = solver.techniques.contains(Technique::ForcingNet).then(|| Siege::new(solver, &solution))?;
    let mut advance = |from: u32, to: u32, share: u8| progress((from + u32::from(share) * (to - from) / 100) as u8);
    let moves = siege.moves(board, &mut |share| advance(0, SIEGE_SHARE, share))?;
    let mut moves = proving_each_once(trim::without_idle_moves(&LeastReading(solver), moves));
    let first = (0..moves.len()).find(|&index| effort_of(&moves[index..]) <= MOST_SEARCHED);
    let (ending, sparing) = (moves.split_off(first.unwrap_or(moves.len())), Proved::by(&moves).sparing(solver));
    moves.extend(improved(&sparing, ending, WORK_AFTER_A_SIEGE, &mut |share| advance(SIEGE_SHARE, 100, share)));
    Some(proving_each_once(trim::without_idle_moves(&LeastReading(solver), moves)))
}

/// The best moves found from where `known` begins to the end, which it reaches.
fn improved(solver: &Solver, known: Vec<Move>, budget: usize, progress: &mut dyn FnMut(u8)) -> Vec<Move> {
    let Some(&Move { board, .. }) = known.first() else { return known };
    let outset = Outset { board, tier: Tier::Plain, known: Some(known), budget };
    search::best(&LeastReading(solver), outset, progress).unwrap_or_default()
}
