//! Routes through positions that need nets: working backwards from the candidates that break the puzzle open.
//!
//! The solution says which candidates are false, and looking one supposition ahead says which of those are cheap to
//! refute and leave the least to do. Each of the best is played out to the end, and the cheapest is then searched widely.

use std::cell::LazyCell;
use std::collections::HashMap;

use super::lemmas::Proved;
use super::moves::Offer;
use super::search::Aim;
use super::shortest::LeastReading;
use super::{Effort, Move, Tier, basics};
use crate::engine::grid::{Board, Candidate, CandidateSet};
use crate::engine::technique::forcing::{Cost, Follower, Foresight, NetRules, Options, Refuter};
use crate::engine::technique::lemma::Lemma;
use crate::engine::technique::{Family, Solver, Step, Technique, TechniqueSet};

/// The refuter's work for a whole route: this many times that of a first plain run to the end, within these bounds.
const RUNS: usize = 25;
const LEAST_WORK: usize = 900_000;
const MOST_WORK: usize = 3_000_000;
/// What one position may take even when all that is spent. Past twice as much, the siege is given up.
const RESERVE: usize = 500_000;
/// Trying one more guess at every split takes about this many times the work of one plain run to the end.
const RUNS_A_GUESS: usize = 4;
const MOST_WIDTH: usize = 16;
/// The steps other than nets that are played out in each position.
const OFFERS_TRIED: usize = 3;
/// A net's opening and closing, and the price of having one more step.
const STEP: Cost = 90;
/// Any other step costs its effort, which counts its opening and closing already, and this.
const OTHER_STEP: Cost = 30;

/// Where a net this small is to be had, nobody looks for a large pattern.
const EASY_NET: usize = 8;

/// Experts open with these wherever they are found, and a reader should meet them. An SK loop is the plainest locked set.
const OPENINGS: [&[Technique]; 3] =
    [&[Technique::Tridagon], &[Technique::SkLoop, Technique::Msls], &[Technique::JuniorExocet]];

pub struct Siege<'a> {
    solver: &'a Solver,
    solution: CandidateSet,
    basics: Follower,
    work: usize,
    /// Set once the first position has shown how hard the puzzle is.
    budget: Option<usize>,
}

/// The search in one position of the route.
struct Sortie<'a> {
    solution: &'a CandidateSet,
    basics: &'a mut Follower,
    refuter: Refuter,
    played_out: HashMap<u64, Cost>,
}

enum Plan {
    Refute(Candidate),
    /// The offer of this index.
    Take(usize),
}

impl<'a> Siege<'a> {
    pub fn new(solver: &'a Solver, solution: &Board) -> Self {
        Self {
            solver,
            solution: solution.filled(),
            basics: Follower::new(NetRules::of(solver.techniques & basics())),
            work: 0,
            budget: None,
        }
    }

    /// The same, trying one guess everywhere.
    #[cfg(test)]
    pub fn hasty(self) -> Self {
        Self { budget: Some(1), ..self }
    }

    /// Moves that solve the board. `None` if the search is cancelled, or runs out of work.
    pub fn moves(&mut self, start: &Board, progress: &mut dyn FnMut(u8)) -> Option<Vec<Move>> {
        let (mut board, mut moves) = (*start, Vec::<Move>::new());
        loop {
            board = self.basics.closed(&board)?.applied_to(&board);
            self.solver.scene(&board).proceed().continue_value()?;
            if board.is_solved() {
                return Some(moves);
            }
            let opening = self.opening(&board, &moves);
            let step = opening.or_else(|| self.best_step(&board, &Proved::by(&moves), progress))?;
            moves.push_mut(Move { board, step }).step.apply(&mut board);
        }
    }

    /// A large pattern, while no net has been needed. One of each kind is enough.
    fn opening(&self, board: &Board, moves: &[Move]) -> Option<Step> {
        let used: TechniqueSet = moves.iter().map(|taken| taken.step.technique).collect();
        if used.iter().any(|technique| technique.family() == Family::Forcing) {
            return None;
        }
        let scene = self.solver.scene(board);
        let is_hard = LazyCell::new(|| scene.best(Technique::ForcingNet).is_none_or(|net| net.size > EASY_NET));
        let is_wanted = |&&technique: &&Technique| {
            self.solver.techniques.contains(technique) && (technique == Technique::Tridagon || *is_hard)
        };
        let furthest = |&technique| scene.all(technique).into_iter().max_by_key(|step| step.progress(board));
        let unused = OPENINGS.iter().filter(|kind| !kind.iter().any(|&technique| used.contains(technique)));
        unused
            .filter_map(|kind| kind.iter().filter(is_wanted).find_map(furthest))
            .max_by_key(|step| step.progress(board))
    }

    fn best_step(&mut self, board: &Board, proved: &Proved, progress: &mut dyn FnMut(u8)) -> Option<Step> {
        let (root, allowed) = (Options::new(board.live()), RESERVE.max(MOST_WORK.saturating_sub(self.work)));
        let mut lemmas = Lemma::all(&self.solver.scene(board));
        lemmas.retain(|lemma| self.solver.techniques.contains(lemma.technique()));
        let mut refuter = Refuter::new(root, NetRules::of_nets().citing(board, &proved.citable(lemmas)));
        if self.solver.techniques.contains(Technique::NestedForcingNet) {
            refuter = refuter.splitting(Foresight::Study, allowed, &self.solver.cancel);
        }
        let mut sortie =
            Sortie { solution: &self.solution, basics: &mut self.basics, refuter, played_out: HashMap::new() };
        sortie.play_out(&root)?;
        let run = sortie.refuter.work.max(1);
        let budget = *self.budget.get_or_insert((RUNS * run).clamp(LEAST_WORK, MOST_WORK));
        let width = (budget.saturating_sub(self.work) / (RUNS_A_GUESS * run)).clamp(1, MOST_WIDTH);
        let mut report = |sortie: &Sortie| progress((100 * (self.work + sortie.refuter.work) / budget).min(99) as u8);
        let mut best: Option<(Cost, Plan)> = None;
        let mut consider = |cost: Option<Cost>, plan| {
            if let Some(cost) = cost.filter(|&cost| best.as_ref().is_none_or(|(least, _)| cost < *least)) {
                best = Some((cost, plan));
            }
        };
        for (_, key) in sortie.refuter.keys(&root, sortie.solution).into_iter().take(width) {
            consider(sortie.play_out_from(&root, key), Plan::Refute(key));
            report(&sortie);
        }
        let mut others = proved.sparing(self.solver);
        others.techniques -= TechniqueSet::of(Technique::ForcingNet);
        let offers = LeastReading(&others).offers(board, Tier::Net, Effort::MOST);
        for (cost, after, index) in sortie.promising(&offers, &root).into_iter().take(OFFERS_TRIED) {
            consider(sortie.play_out(&after).map(|rest| cost + rest), Plan::Take(index));
        }
        let step = match best?.1 {
            Plan::Take(index) => offers[index].step.clone(),
            Plan::Refute(key) => {
                let refutation = sortie.refuter.refute(&root, key, width)?;
                let mut net = sortie.refuter.widest_step(board, &refutation);
                proved.inform(&mut net);
                // A small net is often a chain or a wing, which has a name and is lighter.
                let (removed, effort) = (net.removed(board), Effort::of(&net));
                let outdoes = |offer: &Offer| offer.effort <= effort && removed.is_subset(&offer.removed);
                offers.into_iter().find(outdoes).map_or(net, |offer| offer.step)
            }
        };
        report(&sortie);
        self.work += sortie.refuter.work;
        Some(step)
    }
}

impl Sortie<'_> {
    /// The cost of solving a state by always taking the first guess.
    fn play_out(&mut self, state: &Options) -> Option<Cost> {
        if state.is_solved() {
            return Some(0);
        }
        if let Some(&cost) = self.played_out.get(&state.fingerprint()) {
            return Some(cost);
        }
        let &(_, key) = self.refuter.keys(state, self.solution).first()?;
        let cost = self.play_out_from(state, key)?;
        self.played_out.insert(state.fingerprint(), cost);
        Some(cost)
    }

    fn play_out_from(&mut self, state: &Options, key: Candidate) -> Option<Cost> {
        let refutation = self.refuter.refute(state, key, 1)?;
        let after = self.basics.without(state, &refutation.reach())?;
        Some(STEP + refutation.cost() + self.play_out(&after)?)
    }

    /// The cost of each offer, what it leaves and its index, the most promising first.
    fn promising(&mut self, offers: &[Offer], root: &Options) -> Vec<(Cost, Options, usize)> {
        let mut all = Vec::new();
        for (index, offer) in offers.iter().enumerate() {
            let cost = OTHER_STEP + offer.effort.0;
            all.extend(self.basics.without(root, &offer.removed).map(|after| (cost, after, index)));
        }
        all.sort_by_cached_key(|(cost, after, _)| cost + Refuter::cost_to_solve(after));
        all
    }
}
