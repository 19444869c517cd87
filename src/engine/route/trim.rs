//! Leaving out what a route can do without.

use super::chains::{self, MOST_SET_CELLS, Span};
use super::search::Aim;
use super::{Effort, Move, Tier, basics, frames};
use crate::engine::grid::{Board, CandidateSet, DigitSet};
use crate::engine::proof::{Certificate, certify, check};
use crate::engine::technique::forcing::{self, Citation, Follower, NetRules};
use crate::engine::technique::lemma::Lemma;
use crate::engine::technique::links::{Link, Strong};
use crate::engine::technique::{CONTINUE, Family, Goal, Pattern, Solver, Step, Technique, TechniqueSet, single};

pub type Likeness = fn(&Move, &Board, &Step) -> bool;

/// Whether the step on this board is the move itself, and no longer to tell.
pub fn is_the_same(old: &Move, board: &Board, step: &Step) -> bool {
    let tier = Tier::of(board, step);
    (step.technique, step.conclusions()) == (old.step.technique, old.step.conclusions())
        && tier <= Tier::of(&old.board, &old.step)
        && (tier < Tier::Forcing || frames(board, step) <= frames(&old.board, &old.step))
}

/// Whether the certificate shows, on this board, all of the step's conclusions that are still open there.
pub fn holds(board: &Board, step: &Step, certificate: &Certificate) -> bool {
    check(board, certificate, &(step.placements & *board.live()), &(step.eliminations & *board.live())).is_ok()
}

/// The lightest step of a move's technique that does the move's work on another board.
pub fn found_again(solver: &Solver, board: &Board, old: &Move) -> Option<Step> {
    if *board == old.board {
        return Some(old.step.clone());
    }
    let wanted = old.step.removed(&old.board) & *board.live();
    if let Pattern::Forcing(forcing::Pattern::Net(argument)) = &old.step.pattern {
        let is_there = |cited: &Citation| {
            cited.lemma.clauses(board).contains(&cited.clause)
                && Lemma::all(&solver.scene(board)).contains(&cited.lemma)
        };
        let stands = old.board.live().is_subset(board.live())
            && holds(board, &old.step, &certify(&old.board, &old.step)?)
            && argument.net.citations().into_iter().all(is_there);
        return stands.then(|| old.step.clone());
    }
    if let Some(same) = chain_again(board, old) {
        return Some(same);
    }
    let mut lightest: Option<(Effort, Step)> = None;
    let mut consider = |step: Step| {
        let effort = Effort::of(&step);
        if wanted.is_subset(&step.removed(board)) && lightest.as_ref().is_none_or(|(least, _)| effort < *least) {
            lightest = Some((effort, step));
        }
    };
    let (scene, technique) = (solver.scene(board), old.step.technique);
    match &old.step.pattern {
        Pattern::Chain(chain) if chains::covered(solver.techniques).contains(technique) => {
            let span = Span { links: chain.links.len() + 2, set_cells: MOST_SET_CELLS };
            chains::find(&scene, solver.techniques, &wanted, span, &mut consider);
        }
        _ => {
            _ = scene.search(technique, Goal::Hitting(wanted), |step| {
                consider(step);
                CONTINUE
            })
        }
    }
    lightest.map(|(_, step)| step)
}

/// The move's very chain, if each of its links still has the same two ends and no others.
fn chain_again(board: &Board, old: &Move) -> Option<Step> {
    let Pattern::Chain(chain) = &old.step.pattern else { return None };
    let is_kept = |link: &Link| {
        let around = match link.reason {
            Strong::Truth(truth) => truth.candidates(),
            Strong::Set(cells) => CandidateSet::product(DigitSet::ALL, cells),
        };
        around & *board.live() == around & *old.board.live()
    };
    let stands = old.step.technique != Technique::RemotePair && chain.links.iter().all(is_kept);
    let step = stands.then(|| Step { eliminations: chain.eliminations(board), ..old.step.clone() })?;
    (!step.removed(board).is_empty()).then_some(step)
}

/// Drops each move without which the later ones, found again, still solve the puzzle.
pub fn without_idle_moves(aim: &impl Aim, mut moves: Vec<Move>) -> Vec<Move> {
    let solver = aim.solver();
    let mut follower = Follower::new(NetRules::of(solver.techniques & basics()));
    // From the end, so that a move is tried only once all that rested on it has gone.
    let mut index = moves.len();
    while index > 0 && !solver.cancel.is_cancelled() {
        index -= 1;
        let rest = replayed(aim, &mut follower, moves[index].board, &moves[index + 1..]);
        let is_better = |rest: &Vec<Move>| {
            aim.total(rest) < aim.total(&moves[index..]) && rest.iter().all(|it| aim.admits(&it.board, &it.step))
        };
        if let Some(rest) = rest.filter(is_better) {
            moves.truncate(index);
            moves.extend(rest);
        }
    }
    moves
}

/// The moves as they are found from `board` on, if they solve it.
fn replayed(aim: &impl Aim, follower: &mut Follower, mut board: Board, moves: &[Move]) -> Option<Vec<Move>> {
    let mut again = Vec::new();
    for old in moves {
        let is_due = old.step.removed(&old.board).intersects(board.live());
        let step = is_due.then(|| found_again(aim.solver(), &board, old)).flatten();
        if let Some(step) = step.filter(|step| aim.tier_of(&board, step) <= aim.tier_of(&old.board, &old.step)) {
            again.push_mut(Move { board, step }).step.apply(&mut board);
            board = follower.closed(&board)?.applied_to(&board);
        }
    }
    board.is_solved().then_some(again)
}

/// Drops each locked candidate and subset that no later step rests on. Singles all stay: each fills a cell.
///
/// `may_become` says whether a step that is found again may stand for a move beyond basics.
pub fn without_idle_basics(solver: &Solver, steps: Vec<(Board, Step)>, may_become: Likeness) -> Vec<(Board, Step)> {
    let singles = solver.techniques & TechniqueSet::up_to(Technique::NakedSingle);
    let Some(&(start, _)) = steps.first() else { return steps };
    let others = steps.iter().filter(|(_, step)| step.technique.family() != Family::Single);
    let proved =
        |(board, step): &(Board, Step)| Some((Move { board: *board, step: step.clone() }, certify(board, step)?));
    // A step with no certificate is left for the caller to report.
    let Some(mut kept) = others.map(proved).collect::<Option<Vec<_>>>() else { return steps };
    let mut shortest = steps;
    for index in (0..kept.len()).rev() {
        if basics().contains(kept[index].0.step.technique) {
            let dropped = kept.remove(index);
            match still_solve(start, &kept).then(|| retold(solver, singles, start, &kept, may_become)).flatten() {
                Some(steps) => shortest = steps,
                None => kept.insert(index, dropped),
            }
        }
    }
    shortest
}

/// Whether singles and these certificates solve the board. This is quicker than finding the steps again.
fn still_solve(mut board: Board, kept: &[(Move, Certificate)]) -> bool {
    single::fill_all(&mut board);
    for (Move { step, .. }, certificate) in kept {
        if (step.placements | step.eliminations) & *board.live() != CandidateSet::EMPTY {
            if !holds(&board, step, certificate) {
                return false;
            }
            step.apply(&mut board);
            single::fill_all(&mut board);
        }
    }
    board.is_solved()
}

/// The whole path with these steps between its singles, if each is found again with no more effort.
fn retold(
    solver: &Solver,
    singles: TechniqueSet,
    mut board: Board,
    kept: &[(Move, Certificate)],
    may_become: Likeness,
) -> Option<Vec<(Board, Step)>> {
    let (singles, mut steps) = (Solver::with(singles), Vec::new());
    let mut kept = kept.iter().map(|(old, _)| old);
    loop {
        steps.extend(singles.path(board).inspect(|(_, step)| step.apply(&mut board)));
        let Some(old) = kept.find(|old| old.step.removed(&old.board).intersects(board.live())) else { break };
        let step = found_again(solver, &board, old).filter(|step| Effort::of(step) <= Effort::of(&old.step))?;
        (basics().contains(step.technique) || may_become(old, &board, &step)).then_some(())?;
        steps.push_mut((board, step)).1.apply(&mut board);
    }
    board.is_solved().then_some(steps)
}
