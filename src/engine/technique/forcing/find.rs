//! The finders of nets.

use std::ops::ControlFlow;

use super::probe::{self, Agenda, Options};
use super::{Foresight, NetRules, Refuter};
use crate::engine::grid::{Board, Candidate, CandidateSet};
use crate::engine::search;
use crate::engine::technique::overlay::doomed;
use crate::engine::technique::{CONTINUE, Flow, Goal, Report, Scene, Step};

/// A net with no inner net is the smallest among this many targets: those whose contradiction came soonest.
const FLAT_NETS_COMPARED: usize = 24;
/// A nested net is the smallest among this many targets: those that force the most.
const NESTED_NETS_COMPARED: usize = 2;
/// The work of looking for nested nets in one position. The hardest known need a tenth of this for one.
const NESTED_WORK: usize = 200_000;
/// The guesses tried at each split, where one candidate is asked about.
const WIDTH_FOR_ONE: usize = 4;

fn state(report: &mut Report, step: Step) -> Flow {
    report.conclude(step.pattern, step.size, step.placements, step.eliminations)
}

fn is_false(board: &Board, candidate: Candidate) -> bool {
    let mut with = *board;
    with.place(candidate);
    search::count(&with, 1) == 0
}

/// The step against a target, if it has one within the report's limit.
fn flat_net(scene: &Scene, refuter: &mut Refuter, root: &Options, target: Candidate, report: &Report) -> Option<Step> {
    let refutation = refuter.flat(root, target, report.size_limit())?;
    // Without a step between, the target just sees a single or a locked candidate.
    Some(refuter.widest_step(scene.board, &refutation)).filter(|step| step.size > 1)
}

/// Reports the targets' nets, and gives the target of the last that the report wanted.
fn flat_nets(
    scene: &Scene,
    root: &Options,
    rules: NetRules,
    report: &mut Report,
) -> ControlFlow<(), Option<Candidate>> {
    let (has_singles, has_locks) = (root.singles().next().is_some(), !rules.locks.is_empty());
    let (mut refuter, wanted) = (Refuter::new(*root, rules), report.goal().targets());
    let is_hint = report.goal() == Goal::Shortest && !has_singles;
    let targets: Vec<_> = if has_singles {
        root.live().map(probe::candidate).filter(|&target| wanted.contains(target)).collect()
    } else if has_locks {
        refuter.refuted(root, &wanted)
    } else {
        root.refuted(&mut Agenda::new()).into_iter().map(probe::candidate).collect()
    };
    let (mut compared, mut last) = (0, None);
    for target in targets {
        scene.proceed()?;
        let step = flat_net(scene, &mut refuter, root, target, report);
        compared += usize::from(compared > 0 || step.is_some());
        if let Some(step) = step.filter(|step| report.wants(step.size)) {
            last = Some(target);
            state(report, step)?;
        }
        if compared == FLAT_NETS_COMPARED && is_hint {
            break;
        }
    }
    ControlFlow::Continue(last)
}

pub fn nishio(scene: &Scene, report: &mut Report) -> Flow {
    for digit in doomed(scene).digits() & report.changed(scene.board).digits() {
        let places = CandidateSet::product(digit, scene.board.places(digit));
        flat_nets(scene, &Options::new(&places).ignoring_cells(), NetRules::default(), report)?;
    }
    CONTINUE
}

pub fn nets(scene: &Scene, report: &mut Report) -> Flow {
    let root = Options::new(scene.board.live());
    // Looking for locks takes several times as long as following singles, so a hint tries them on its best target alone.
    if report.goal() == Goal::Shortest
        && let Some(best) = flat_nets(scene, &root, NetRules::default(), report)?
    {
        let mut refuter = Refuter::new(root, NetRules::of_nets());
        return flat_net(scene, &mut refuter, &root, best, report).map_or(CONTINUE, |step| state(report, step));
    }
    flat_nets(scene, &root, NetRules::of_nets(), report).map_continue(drop)
}

/// Trial and error only says which candidates are worth the search: the nets hold without it.
pub fn nested_nets(scene: &Scene, report: &mut Report) -> Flow {
    let (board, root) = (scene.board, Options::new(scene.board.live()));
    let mut refuter = Refuter::new(root, NetRules::of_nets()).splitting(Foresight::Glance, NESTED_WORK, scene.cancel());
    let mut agenda = Agenda::new();
    let left_by = |target| Some((root.assuming(probe::choice(target), &mut agenda, |_| {})?.looseness(), target));
    let mut ranked: Vec<_> = (*board.live() & report.goal().targets()).iter().filter_map(left_by).collect();
    ranked.sort_unstable();
    let mut found = 0;
    for (_, target) in ranked.into_iter().filter(|&(_, target)| is_false(board, target)) {
        scene.proceed()?;
        if refuter.work > NESTED_WORK || found == NESTED_NETS_COMPARED && report.goal() == Goal::Shortest {
            break;
        }
        let step = refuter.refute(&root, target, 1).map(|refutation| refuter.widest_step(board, &refutation));
        if let Some(step) = step.filter(|step| step.technique == report.technique()) {
            found += 1;
            state(report, step)?;
        }
    }
    CONTINUE
}

/// The smallest contradiction found that follows from a candidate by singles alone.
pub fn by_singles(board: &Board, supposed: Candidate) -> Option<Step> {
    let root = board.live().contains(supposed).then(|| Options::new(board.live()))?;
    let mut refuter = Refuter::new(root, NetRules::default());
    refuter.flat(&root, supposed, usize::MAX).map(|refutation| refuter.step(&refutation))
}

/// The smallest net found against one candidate, with inner nets only if it needs them.
/// Those are paid for from the work that is `left`.
pub fn refute(scene: &Scene, target: Candidate, left: &mut usize) -> Option<Step> {
    let board = scene.board;
    let root = (board.live().contains(target) && is_false(board, target)).then(|| Options::new(board.live()))?;
    // A refuter gives up at twice its budget.
    let budget = NESTED_WORK.min(*left / 2);
    let mut refuter = Refuter::new(root, NetRules::of_nets()).splitting(Foresight::Study, budget, scene.cancel());
    let refutation = refuter.refute(&root, target, WIDTH_FOR_ONE);
    *left = left.saturating_sub(refuter.work);
    refutation.map(|refutation| refuter.step(&refutation))
}
