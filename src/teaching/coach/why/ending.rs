//! Ways to settle a question from one position, with nothing to lead up to them.

use super::WhyQuestion;
use super::plan::FoundProof;
use crate::engine::explain::explain;
use crate::engine::grid::{Board, Candidate};
use crate::engine::route::{self, Effort};
use crate::engine::technique::{CONTINUE, Family, Goal, Solver, Step, Technique, forcing};
use crate::engine::tutor::Hint;
use crate::teaching::coach::family;

/// A contradiction by singles that takes no more frames than this may be told at any level.
const MOST_PLAIN_FRAMES: usize = 6;

pub fn is_plain(board: &Board, step: &Step) -> bool {
    // Each inference has a frame, so a larger net need not be written out to be counted.
    step.technique == Technique::ForcingNet
        && step.size <= MOST_PLAIN_FRAMES
        && explain(board, step).unfolded().len() <= MOST_PLAIN_FRAMES
}

pub fn plain_contradiction(board: &Board, suspect: Candidate) -> Option<Step> {
    forcing::by_singles(board, suspect).filter(|step| is_plain(board, step))
}

/// Refutes the candidate if it is false, and else each rival in its tightest cell or house.
pub fn by_contradiction(
    solver: &Solver,
    board: &Board,
    question: WhyQuestion,
    mut refute: impl FnMut(&Board, Candidate) -> Option<Step>,
) -> FoundProof {
    let WhyQuestion { candidate, is } = question;
    let tightest = candidate.constraints().map(|truth| board.options(truth)).into_iter().min_by_key(|set| set.len());
    let suspects = tightest.filter(|_| is).map_or(candidate.into(), |options| options - candidate.into());
    let (mut board, mut proof) = (*board, Vec::new());
    while !question.is_settled_on(&board) {
        let step = match (suspects & *board.live()).first() {
            Some(suspect) => refute(&board, suspect),
            None => question.settling_step(&solver.scene(&board), family(Family::Single)),
        };
        let Some(step) = step else { return Ok(None) };
        proof.push_mut(Hint::checked(&board, step)?).step().apply(&mut board);
    }
    Ok(Some(proof))
}

/// The step of least effort, whatever its technique, that settles the question or leaves the single that does.
pub fn lightest_step(solver: &Solver, board: &Board, question: WhyQuestion) -> FoundProof {
    let WhyQuestion { candidate, is } = question;
    let goal = if is { Goal::Hitting(candidate.rivals() & *board.live()) } else { Goal::Removing(candidate) };
    let settles = |step: &Step| {
        let removed = step.removed(board);
        let leaves_it = |truth| board.options(truth) - removed == candidate.into();
        if is { candidate.constraints().into_iter().any(leaves_it) } else { removed.contains(candidate) }
    };
    let (scene, mut lightest) = (solver.scene(board), None::<(Effort, Step)>);
    // Nets are aimed at the candidate by `by_contradiction`, which is far quicker than listing them.
    let techniques = solver.techniques - route::eclipsed(&scene, solver.techniques);
    for technique in techniques.iter().filter(|&technique| technique < Technique::ForcingNet) {
        let _ = scene.search(technique, goal, |step| {
            let effort = Effort::of(&step);
            if lightest.as_ref().is_none_or(|(least, _)| effort < *least) && settles(&step) {
                lightest = Some((effort, step));
            }
            CONTINUE
        });
    }
    let Some((_, step)) = lightest else { return Ok(None) };
    let first = Hint::checked(board, step)?;
    let rest = by_contradiction(solver, &first.after(), question, |_, _| None)?;
    Ok(rest.map(|rest| [vec![first], rest].concat()))
}
