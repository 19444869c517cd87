//! The ways in which a chain can end, so that a lesson can show an example of each.

use super::markup::Parsed;
use crate::engine::grid::Board;
use crate::engine::technique::links::Group;
use crate::engine::technique::{Goal, Pattern, Solver, Step, Technique};
use crate::engine::tutor::Hint;
use crate::teaching::course::bank::{self, EntryKind};
use crate::teaching::course::instances;

fn ends(step: &Step) -> Option<[Group; 2]> {
    let Pattern::Chain(chain) = &step.pattern else { return None };
    (!chain.is_ring() || chain.first().cells == chain.last().cells).then(|| [chain.first(), chain.last()])
}

fn has_shape(step: &Step, name: &str) -> Parsed<bool> {
    let fits: fn(Group, Group) -> bool = match name {
        "same-digit" => |first, last| first.digit == last.digit && first != last,
        "two-digits" => |first, last| first.digit != last.digit && first.cells != last.cells,
        "same-candidate" => |first, last| first == last,
        _ => return Err("there is no such shape".into()),
    };
    Ok(ends(step).is_some_and(|[first, last]| fits(first, last)))
}

/// Whether no single step of an easier technique does all that this one does.
pub fn is_needed(board: &Board, step: &Step) -> bool {
    let (solver, result) = (Solver::standard(), step.removed(board));
    let easier = solver.techniques.iter().take_while(|&other| other < step.technique);
    !easier.flat_map(|other| instances(other, board, Goal::All)).any(|other| result.is_subset(&other.removed(board)))
}

/// The first step in the bank that has the shape, and needs its technique.
pub fn find(technique: Technique, name: &str) -> Parsed<Hint> {
    for entry in bank::entries(technique, EntryKind::Drill) {
        let mut steps = instances(technique, &entry.board, Goal::All);
        steps.sort_by_key(|step| step.size);
        for step in steps {
            if has_shape(&step, name)? && is_needed(&entry.board, &step) {
                return Hint::checked(&entry.board, step).map_err(|fault| fault.to_string());
            }
        }
    }
    Err("the bank has no step of that shape".into())
}
