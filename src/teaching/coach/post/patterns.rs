//! A step that names a pattern: as a claim of its cells, or as what the finders see where it points.

use super::named;
use crate::engine::grid::{Board, CandidateSet, CellSet};
use crate::engine::notation::post::PostedStep;
use crate::engine::route::basics;
use crate::engine::technique::{CONTINUE, Cancel, Family, Flow, Goal, Scene, Step, Technique, TechniqueSet};
use crate::engine::tutor::Hint;
use crate::teaching::coach::claim::{Assessment, Claim, Guide};

/// The instances of one technique that are looked at.
const MOST_INSTANCES: usize = 64;

/// A sentence may name the basics that lead up to its pattern.
fn meant(techniques: TechniqueSet) -> TechniqueSet {
    Some(techniques - basics()).filter(|harder| !harder.is_empty()).unwrap_or(techniques)
}

/// What the judges say of its cells, under each name that it may mean: in the sets as written, and as one.
pub fn claims(board: &Board, step: &PostedStep, removals: CandidateSet) -> impl Iterator<Item = Assessment> {
    let in_chains: CellSet = named::nodes(step).map(|node| node.cells).collect();
    let (sets, cells) = (&step.parts.sets, step.parts.cells() | in_chains);
    let arrangements = [(sets.len() > 1 && in_chains.is_empty()).then(|| sets.clone()), Some(vec![cells])];
    // A chain that has failed its own judge is not searched for another through the same cells.
    let is_fitting = move |technique: &Technique| {
        !cells.is_empty()
            && Guide::of(*technique).is_some()
            && (!step.has_reasoning() || *technique == Technique::RemotePair)
    };
    let all = meant(step.techniques()).iter().filter(is_fitting).flat_map(move |technique| {
        arrangements.clone().into_iter().flatten().map(move |sets| Claim { removals, ..Claim::new(technique, sets) })
    });
    all.filter_map(|claim| claim.judge(board).ok())
}

/// The instances of the named patterns that fit all else that the step says, and may remove some of the targets.
pub fn instances(board: &Board, step: &PostedStep, targets: CandidateSet) -> Vec<Hint> {
    let searchable = step.names.iter().filter(|name| name.is_searchable && !step.has_reasoning());
    let techniques = meant(searchable.fold(TechniqueSet::default(), |all, name| all | name.techniques));
    // The slow finders are spared where the step says enough for a net.
    let is_spelt_out = step.has_argument() || !step.parts.houses.is_empty();
    let (cancel, mut found) = (Cancel::default(), Vec::new());
    let scene = Scene::new(board, &cancel);
    for technique in techniques.iter().filter(|technique| technique.is_on_by_default() || !is_spelt_out) {
        let mut steps = Vec::new();
        let _ = scene.search(technique, Goal::Hitting(targets), |instance: Step| {
            if instance.removed(board).intersects(&targets) {
                steps.push(instance);
            }
            if steps.len() < MOST_INSTANCES { CONTINUE } else { Flow::Break(()) }
        });
        steps.sort_by_key(|instance| instance.size);
        found.extend(steps.into_iter().filter_map(|it| Hint::checked(board, it).ok()).filter(|hint| fits(hint, step)));
    }
    found
}

fn fits(hint: &Hint, step: &PostedStep) -> bool {
    let (board, parts, whole) = (hint.board(), &step.parts, hint.certificate().footprint());
    let (used, removed) = (whole & *board.live(), hint.step().removed(board));
    if !parts.truths.is_empty() {
        return used.is_subset(&named::counted(board, step));
    }
    // A fish's crossings and a deadly pattern's corners need not have the candidate.
    let is_whole = matches!(hint.step().technique.family(), Family::Fish | Family::Uniqueness);
    let cells = if is_whole { whole.cells() } else { used.cells() };
    let has_digits = parts.digit_lists.iter().any(|digits| digits.is_subset((used | removed).digits()));
    parts.cells().is_subset(cells | hint.step().eliminations.cells())
        && parts.houses.iter().all(|house| house.cells().intersects(used.cells()))
        && (has_digits || parts.digit_lists.is_empty() || !parts.sets.is_empty())
}
