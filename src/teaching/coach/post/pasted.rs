//! A grid and its steps in one text.

use crate::engine::format::{self, Record};
use crate::engine::notation::post::{Oversized, PostedStep, read_post};
use crate::engine::search;

pub struct Pasted {
    /// The position that the steps start from, if the text has one.
    pub grid: Option<Record>,
    pub steps: Vec<PostedStep>,
}

fn is_argued(step: &PostedStep) -> bool {
    step.has_reasoning() || !step.results.is_empty() && (step.has_argument() || !step.names.is_empty())
}

impl Pasted {
    /// `None` unless the text argues something. A puzzle's title may name a technique, and is no step.
    pub fn of_post(text: &str) -> Option<Self> {
        read_post(text).ok()?.iter().any(is_argued).then(|| Self::read(text).ok())?
    }

    /// A post often has the puzzle, and then its candidates after basics. The last grid before the steps is theirs.
    pub fn read(text: &str) -> Result<Self, Oversized> {
        let mut steps = read_post(text)?;
        let first = steps.iter().find(|step| !step.is_name_alone()).map_or(usize::MAX, |step| step.line);
        let mut grids: Vec<_> = format::read(text).into_iter().flatten().collect();
        let is_start = |grid: &Record| grid.line <= first && search::count(&grid.board, 1) == 1;
        let chosen = grids.iter().rposition(is_start).unwrap_or(0);
        let grid = (!grids.is_empty()).then(|| grids.swap_remove(chosen));
        steps.retain(|step| !step.is_name_alone() || grid.as_ref().is_none_or(|grid| step.line > grid.line));
        Ok(Self { grid, steps })
    }
}
