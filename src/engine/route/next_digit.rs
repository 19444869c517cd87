//! The easiest way to one more digit, with only the removals that it needs.
//!
//! All the steps of the easiest techniques are taken, round after round, until a digit comes. Each candidate that goes
//! is charged with the lightest set of steps that removes it, and the digit with the lightest set wins.

use std::collections::BTreeSet;

use super::chains::{MOST_SET_CELLS, Span};
use super::ladder::plain_steps;
use super::moves::{self, Scope, each_step};
use super::trim::{found_again, holds};
use super::{Effort, Move, Preference, Tier, basics, up_to_level};
use crate::engine::grid::{Board, Candidate, CandidateSet};
use crate::engine::proof::{Certificate, certify};
use crate::engine::technique::{Family, Level, Solver, Step, Technique, TechniqueSet};

/// What is tried in turn: the techniques up to a level, and their steps up to a tier.
const RUNGS: [(Level, Tier); 7] = [
    (Level::Medium, Tier::Plain),
    (Level::Hard, Tier::Plain),
    (Level::Expert, Tier::Plain),
    (Level::Master, Tier::Plain),
    (Level::Extreme, Tier::Sprawling),
    (Level::Extreme, Tier::Forcing),
    (Level::Extreme, Tier::Net),
];
const SPAN: Span = Span { links: 12, set_cells: MOST_SET_CELLS };
/// A larger forcing step is taken only if it is the smallest there is.
const MOST_FORCED: usize = 24;

/// Steps by their places in the order of finding, which is also an order in which they can be taken.
type Support = BTreeSet<usize>;

/// The removals and then the placement, each on the board that the one before leaves. `None` if no digit is found.
pub fn steps(solver: &Solver, board: &Board, preference: Preference) -> Option<Vec<Move>> {
    if let Some(step) = easiest_basic(&solver.within(singles()), board, preference) {
        return Some(vec![Move { board: *board, step }]);
    }
    let mut rungs: Vec<_> = RUNGS.iter().map(|&(level, tier)| (solver.techniques & up_to_level(level), tier)).collect();
    let familiar = solver.techniques & (preference.familiar() | basics());
    rungs.insert(1, (familiar, Tier::Plain));
    let mut tried: Vec<(TechniqueSet, Tier)> = Vec::new();
    for (techniques, tier) in rungs {
        let techniques = techniques & tier.techniques();
        if !tried.iter().any(|&(earlier, low)| low == tier && (techniques - earlier).is_empty()) {
            tried.push((techniques, tier));
            let found = Harvest::new(&solver.within(techniques), board, preference).reap(tier);
            if found.is_some() {
                return found;
            }
        }
    }
    by_the_easiest_steps(solver, board)
}

fn singles() -> TechniqueSet {
    TechniqueSet::up_to(Technique::NakedSingle)
}

/// A single if there is one, and else another basic step: of the technique being learnt if that gives a digit, or else
/// the easiest that the player knows, or else the easiest.
pub fn easiest_basic(solver: &Solver, board: &Board, preference: Preference) -> Option<Step> {
    [singles(), basics() - singles()].into_iter().find_map(|kind| {
        let among = |techniques| solver.within(kind & techniques).next(board);
        let helps = |step: &Step| step.progress(board) > step.eliminations.len();
        let practice = preference.learning.and_then(|learning| among(TechniqueSet::of(learning))).filter(helps);
        // A Full House is a single of both other kinds, and is always the one to show.
        let last_cell = among(TechniqueSet::of(Technique::FullHouse));
        last_cell.or(practice).or_else(|| among(preference.familiar())).or_else(|| among(TechniqueSet::ALL))
    })
}

/// The easiest-first path up to its first digit.
fn by_the_easiest_steps(solver: &Solver, board: &Board) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    for (board, step) in solver.path(*board) {
        if !moves.push_mut(Move { board, step }).step.placements.is_empty() {
            return Some(moves);
        }
    }
    None
}

struct Harvest<'a> {
    solver: &'a Solver,
    start: Board,
    preference: Preference,
    found: Vec<(Move, Effort)>,
    /// For each candidate that has gone, the lightest steps that remove it.
    against: Vec<Option<Support>>,
}

impl<'a> Harvest<'a> {
    fn new(solver: &'a Solver, start: &Board, preference: Preference) -> Self {
        Self { solver, start: *start, preference, found: Vec::new(), against: vec![None; Candidate::COUNT] }
    }

    fn reap(&mut self, tier: Tier) -> Option<Vec<Move>> {
        let (mut board, mut endings) = (self.start, Vec::new());
        loop {
            let (before, steps) = (board, self.round(&board, tier));
            let has_single = steps.iter().any(|step| step.technique.family() == Family::Single);
            for step in steps {
                let (places, removed) = (!step.placements.is_empty(), step.eliminations);
                let Some(support) = self.note(Move { board: before, step }) else { continue };
                if places {
                    endings.push(support);
                } else {
                    removed.iter().for_each(|gone| self.charge(gone, &support));
                    board.eliminate(&removed);
                }
            }
            if has_single || board == before {
                break;
            }
        }
        endings.sort_by_cached_key(|support| self.weight(support));
        endings.iter().find_map(|support| self.told(support))
    }

    /// The singles if there are any, and else every step.
    fn round(&self, board: &Board, tier: Tier) -> Vec<Step> {
        let (scene, mut steps) = (self.solver.scene(board), Vec::new());
        let techniques = self.solver.techniques - moves::eclipsed(&scene, self.solver.techniques);
        for kind in [singles(), basics() - singles()] {
            (techniques & kind).iter().for_each(|it| each_step(&scene, it, usize::MAX, &mut |step| steps.push(step)));
            if kind == singles() && !steps.is_empty() {
                return steps;
            }
        }
        match tier {
            Tier::Plain => steps.extend(plain_steps(&scene, techniques)),
            _ => Scope { techniques, tier, span: SPAN, forcing: MOST_FORCED }.search(&scene, &mut |it| steps.push(it)),
        }
        if steps.is_empty() && tier == Tier::Net {
            steps.extend(self.solver.next(board));
        }
        let (placing, removing): (Vec<_>, _) = steps.into_iter().partition(|step| !step.placements.is_empty());
        let lightest = moves::offers(board, removing, Effort::MOST, |step| self.effort(step));
        lightest.into_iter().map(|offer| offer.step).chain(placing).collect()
    }

    fn effort(&self, step: &Step) -> Effort {
        self.preference.effort(step, Technique::NestedForcingNet)
    }

    fn weight(&self, support: &Support) -> Effort {
        support.iter().map(|&index| self.found[index].1).sum()
    }

    /// Records a step, and gives it together with the earlier ones that it rests on.
    fn note(&mut self, taken: Move) -> Option<Support> {
        let mut support = Support::from([self.found.len()]);
        if taken.board != self.start {
            let certificate = certify(&taken.board, &taken.step)?;
            for gone in premises(&self.start, &taken, &certificate, *self.start.live() - *taken.board.live()).iter() {
                support.extend(self.against[gone.index()].iter().flatten());
            }
        }
        let effort = self.effort(&taken.step);
        self.found.push((taken, effort));
        Some(support)
    }

    fn charge(&mut self, gone: Candidate, support: &Support) {
        if self.against[gone.index()].as_ref().is_none_or(|known| self.weight(support) < self.weight(known)) {
            self.against[gone.index()] = Some(support.clone());
        }
    }

    /// The steps as they are found with nothing else removed, less each that the others can do without.
    fn told(&self, support: &Support) -> Option<Vec<Move>> {
        let mut kept: Vec<&Move> = support.iter().map(|&index| &self.found[index].0).collect();
        let mut told = self.replayed(&kept)?;
        for index in (0..kept.len() - 1).rev() {
            let dropped = kept.remove(index);
            match self.replayed(&kept).filter(|fewer| fewer.len() < told.len()) {
                Some(fewer) => told = fewer,
                None => kept.insert(index, dropped),
            }
        }
        Some(told)
    }

    /// The steps in turn up to the first digit, which may come early.
    fn replayed(&self, kept: &[&Move]) -> Option<Vec<Move>> {
        let (mut board, mut told) = (self.start, Vec::new());
        for old in kept {
            if !old.step.removed(&old.board).intersects(board.live()) {
                continue;
            }
            let step = found_again(self.solver, &board, old)
                .filter(|it| Tier::of(&board, it) <= Tier::of(&old.board, &old.step))?;
            let step = &told.push_mut(Move { board, step }).step;
            if !step.placements.is_empty() {
                return Some(told);
            }
            step.apply(&mut board);
            if let Some(step) = easiest_basic(&self.solver.within(singles()), &board, self.preference) {
                told.push(Move { board, step });
                return Some(told);
            }
        }
        None
    }
}

/// Those of the candidates `gone` from `start` whose absence the step's proof rests on.
pub fn premises(start: &Board, taken: &Move, certificate: &Certificate, gone: CandidateSet) -> CandidateSet {
    let holds_with = |back: CandidateSet| {
        let mut board = *start;
        board.eliminate(&(*start.live() - *taken.board.live() - back));
        holds(&board, &taken.step, certificate)
    };
    // Most are beside the point, so they are put back a digit at a time first.
    let suspects = gone.digits().iter().map(|digit| CandidateSet::product(digit, gone[digit]));
    let suspects: CandidateSet = suspects.filter(|&all| !holds_with(all)).collect();
    let mut back = gone - suspects;
    for candidate in suspects.iter() {
        if holds_with(back | candidate.into()) {
            back.insert(candidate);
        }
    }
    gone - back
}
