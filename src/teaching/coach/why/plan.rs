//! The ways to a proof, and the choice among them.

use super::ending::{by_contradiction, lightest_step, plain_contradiction};
use super::lead_up::LeadUp;
use super::{WhyQuestion, trim};
use crate::engine::grid::Board;
use crate::engine::route::{self, Ceiling, Effort, Route, Tier};
use crate::engine::technique::{Family, Solver, Technique, TechniqueSet, forcing, single};
use crate::engine::tutor::{Hint, Unproved};
use crate::teaching::coach::family;

/// The work that one answer may spend on nets with inner nets, which cost a hundred times as much as any other step.
const NESTED_WORK: usize = 1_000_000;
/// The hardest puzzles have about this many candidates. With more, each unit of that work takes longer, by the square.
const USUAL_CANDIDATES: usize = 270;
/// A lead-up through more nested nets than this is past reading.
const MOST_NESTED_ON_THE_WAY: usize = 6;
/// So many stops are each searched for an ending. The later ones that are lie ever further apart.
const STOPS_IN_FULL: usize = 6;

/// Steps that settle the question, each on the board that the one before leaves.
pub type WhyProof = Vec<Hint>;
pub type FoundProof = Result<Option<WhyProof>, Unproved>;

/// The proof of least effort found. It keeps to the position's level, but for short contradictions by singles.
pub fn shortest(solver: &Solver, board: &Board, question: WhyQuestion) -> FoundProof {
    let solver = &within_level(solver, board);
    let scaled = |work| work * USUAL_CANDIDATES / board.live().len().max(USUAL_CANDIDATES);
    let nested_work = scaled(scaled(NESTED_WORK));
    let mut search = WhySearch { solver, question, walk: LeadUp::new(board), best: None, route: None, nested_work };
    search.run()?;
    Ok(search.best.filter(|_| !solver.cancel.is_cancelled()))
}

fn within_level(solver: &Solver, board: &Board) -> Solver {
    let mut filled = *board;
    single::fill_all(&mut filled);
    let level = if filled.is_solved() { family(Family::Single) } else { Ceiling::OwnLevel.techniques(solver, board) };
    Solver::cancellable(solver.techniques & level, &solver.cancel)
}

fn effort(proof: &[Hint]) -> Effort {
    proof.iter().map(|hint| Effort::of(hint.step())).sum()
}

/// Solves onward along a short route, and at each place where an ending may be had, weighs it with its lead-up.
struct WhySearch<'a> {
    solver: &'a Solver,
    question: WhyQuestion,
    walk: LeadUp,
    best: Option<WhyProof>,
    route: Option<Route>,
    nested_work: usize,
}

impl WhySearch<'_> {
    fn run(&mut self) -> Result<(), Unproved> {
        let (solver, question) = (self.solver, self.question);
        let basics = Solver::cancellable(solver.techniques & route::basics(), &solver.cancel);
        let (mut has_contradiction, mut spent) = (false, Effort::default());
        let (mut stops, mut next_searched, mut nested) = (0usize, 0, 0);
        loop {
            let board = *self.walk.board();
            if question.is_settled_on(&board) {
                return self.weigh(Some(Vec::new()));
            }
            // A later one would only need more before it.
            if !has_contradiction {
                let ending = by_contradiction(solver, &board, question, plain_contradiction)?;
                has_contradiction = ending.is_some();
                self.weigh(ending)?;
            }
            let settling = question.settling_step(&solver.scene(&board), basics.techniques);
            let is_settling = settling.is_some();
            let basic = settling.or_else(|| self.walk.cheapest_single(solver)).or_else(|| basics.next(&board));
            if basic.is_none() || self.walk.steps().is_empty() && !is_settling {
                if stops == next_searched {
                    self.try_endings(&board)?;
                    next_searched += 1 + stops.saturating_sub(STOPS_IN_FULL) / 2;
                }
                stops += 1;
            }
            let is_beaten = |spent, best: &Option<WhyProof>| best.as_ref().is_some_and(|best| effort(best) <= spent);
            let step = match basic {
                Some(step) => step,
                None => {
                    // A route through nested nets takes long to find, and leads up to nothing but the end.
                    if self.route.is_none() && forcing::nets_solve(&board) {
                        self.route = Route::shortest(solver, &board);
                    }
                    let key = self.route.as_ref().and_then(|route| route.next(solver, &board));
                    let Some(step) = key.map(|(step, _)| step).or_else(|| solver.next(&board)) else { return Ok(()) };
                    spent = spent + Effort::of(&step);
                    nested += usize::from(step.technique == Technique::NestedForcingNet);
                    if is_beaten(spent, &self.best) || nested > MOST_NESTED_ON_THE_WAY {
                        return Ok(());
                    }
                    step
                }
            };
            self.walk.take(Hint::checked(&board, step)?);
        }
    }

    fn try_endings(&mut self, board: &Board) -> Result<(), Unproved> {
        let (solver, question) = (self.solver, self.question);
        self.weigh(lightest_step(solver, board, question)?)?;
        if !solver.techniques.contains(Technique::ForcingNet) {
            return Ok(());
        }
        // Inner nets wait for the light steps, which make them smaller. Some work is kept for another try.
        let may_nest = solver.within(Tier::Forcing.techniques()).next(board).is_none() || self.route.is_some();
        let mut work = if may_nest { self.nested_work * 2 / 3 } else { 0 };
        self.nested_work -= work;
        let net = |board: &Board, suspect| {
            forcing::refute(&solver.scene(board), suspect, &mut work)
                .filter(|step| solver.techniques.contains(step.technique))
        };
        let ending = by_contradiction(solver, board, question, net)?;
        // Once inner nets have given a proof, more of them would cost as much again for a slightly shorter one.
        let has_nested = ending.iter().flatten().any(|hint| hint.step().technique == Technique::NestedForcingNet);
        self.nested_work = if has_nested { 0 } else { self.nested_work + work };
        self.weigh(ending)
    }

    /// Keeps the walk so far with this ending, less the steps not needed, if that is the lightest proof yet.
    fn weigh(&mut self, ending: Option<WhyProof>) -> Result<(), Unproved> {
        let Some(ending) = ending else { return Ok(()) };
        let proof = trim::needed(self.solver, [self.walk.steps(), &ending].concat(), self.question)?;
        if self.best.as_ref().is_none_or(|best| effort(&proof) < effort(best)) {
            self.best = Some(proof);
        }
        Ok(())
    }
}

/// A proof of a few steps at most whose hardest technique is the easiest found. Never a net.
pub fn simplest(solver: &Solver, board: &Board, question: WhyQuestion, most_steps: usize) -> FoundProof {
    let solver = Solver::cancellable(solver.techniques - family(Family::Forcing), &solver.cancel);
    let in_one = |techniques| -> FoundProof {
        let step = question.settling_step(&solver.scene(board), techniques & solver.techniques);
        step.map(|step| Ok(vec![Hint::checked(board, step)?])).transpose()
    };
    if let Some(single) = in_one(family(Family::Single))? {
        return Ok(Some(single));
    }
    let led = easiest_lead_up(&solver, board, question)?.filter(|proof| proof.len() <= most_steps);
    let hardest = led.iter().flatten().map(|hint| hint.step().technique).max();
    Ok(in_one(hardest.map_or(TechniqueSet::ALL, TechniqueSet::up_to))?.or(led))
}

/// Takes the easiest steps until the question is settled, then leaves out those that were not needed.
fn easiest_lead_up(solver: &Solver, board: &Board, question: WhyQuestion) -> FoundProof {
    let (basics, mut walk) = (solver.techniques & route::basics(), LeadUp::new(board));
    while !question.is_settled_on(walk.board()) {
        let board = *walk.board();
        let finish = question.settling_step(&solver.scene(&board), basics);
        let Some(step) = finish.or_else(|| walk.cheapest_single(solver)).or_else(|| solver.next(&board)) else {
            return Ok(None);
        };
        walk.take(Hint::checked(&board, step)?);
    }
    trim::needed(solver, walk.steps().to_vec(), question).map(Some)
}
