//! Choosing among the steps that the finders report.

use std::cmp::Reverse;

use super::{CONTINUE, Cancel, Family, Flow, Goal, Report, Scene, Step, Technique, TechniqueSet};
use crate::engine::grid::{Board, CandidateSet};

/// Finds steps by logic. Their proofs are not yet checked: what a player sees goes through `tutor`.
#[derive(Clone, Debug)]
pub struct Solver {
    pub techniques: TechniqueSet,
    /// Once set, every search ends soon and finds nothing.
    pub cancel: Cancel,
}

impl Solver {
    /// A solver with the techniques of ordinary hints.
    pub fn standard() -> Self {
        Self::with(TechniqueSet::standard())
    }

    pub fn with(techniques: TechniqueSet) -> Self {
        Self { techniques, cancel: Cancel::default() }
    }

    /// A solver that another thread can stop.
    pub fn cancellable(techniques: TechniqueSet, cancel: &Cancel) -> Self {
        Self { techniques, cancel: cancel.clone() }
    }

    /// The same solver, with only those of its techniques that are among these.
    pub fn within(&self, techniques: TechniqueSet) -> Self {
        Self::cancellable(self.techniques & techniques, &self.cancel)
    }

    pub fn scene<'a>(&'a self, board: &'a Board) -> Scene<'a> {
        Scene::new(board, &self.cancel)
    }

    /// The best step of the easiest technique that has one.
    pub fn next(&self, board: &Board) -> Option<Step> {
        self.next_after(board, &mut [])
    }

    /// The same, where `searched` has for each technique the latest earlier candidates in which it found nothing.
    fn next_after(&self, board: &Board, searched: &mut [Option<CandidateSet>]) -> Option<Step> {
        if board.is_solved() {
            return None;
        }
        let scene = self.scene(board);
        self.techniques.iter().find_map(|technique| {
            let Some(searched) = searched.get_mut(technique as usize) else { return scene.best(technique) };
            let step = scene.best_since(technique, searched.as_ref());
            if step.is_none() {
                *searched = Some(*board.live());
            }
            step
        })
    }

    /// Every step available, easiest technique first, without variants that add nothing.
    pub fn all(&self, board: &Board) -> Vec<Step> {
        let scene = self.scene(board);
        self.techniques.iter().flat_map(|technique| scene.all(technique)).collect()
    }

    /// The steps from here until the puzzle is solved or nothing is found, each with the board before it.
    pub fn path(&self, mut board: Board) -> impl Iterator<Item = (Board, Step)> {
        let mut searched = vec![None; Technique::ALL.len()];
        std::iter::from_fn(move || {
            let (before, step) = (board, self.next_after(&board, &mut searched)?);
            step.apply(&mut board);
            Some((before, step))
        })
    }
}

impl Scene<'_> {
    /// Hands each step of one technique to `sink`, until it breaks.
    pub fn search(&self, technique: Technique, goal: Goal, sink: impl FnMut(Step) -> Flow) -> Flow {
        self.search_within(technique, goal, usize::MAX, sink)
    }

    /// The same, for the steps of this size at most.
    pub fn search_within(
        &self,
        technique: Technique,
        goal: Goal,
        size_limit: usize,
        mut sink: impl FnMut(Step) -> Flow,
    ) -> Flow {
        self.proceed()?;
        technique.find(self, &mut Report::new(technique, goal, &mut sink).within(size_limit))?;
        self.proceed()
    }

    /// Every step of one technique, where it is known to have had none among the earlier candidates `searched`.
    pub fn search_since(
        &self,
        technique: Technique,
        searched: Option<&CandidateSet>,
        mut sink: impl FnMut(Step) -> Flow,
    ) -> Flow {
        technique.find(self, &mut Report::new(technique, Goal::All, &mut sink).since(searched))
    }

    /// The step that is shortest to read, and among those the one that gets furthest.
    pub fn best(&self, technique: Technique) -> Option<Step> {
        self.best_since(technique, None)
    }

    fn best_since(&self, technique: Technique, searched: Option<&CandidateSet>) -> Option<Step> {
        self.proceed().continue_value()?;
        let mut shortest: Vec<Step> = Vec::new();
        let mut keep = |step: Step| {
            shortest.retain(|kept| kept.size <= step.size);
            let repeats = |kept: &Step| kept.eliminations == step.eliminations && kept.placements == step.placements;
            if !shortest.iter().any(repeats) {
                shortest.push(step);
            }
            // Singles come shortest first, and all lead to the same place.
            if technique.family() == Family::Single { Flow::Break(()) } else { CONTINUE }
        };
        let _ = technique.find(self, &mut Report::new(technique, Goal::Shortest, &mut keep).since(searched));
        self.proceed().continue_value()?;
        if shortest.len() < 2 {
            return shortest.pop();
        }
        shortest.into_iter().min_by_key(|step| Reverse(step.progress(self.board)))
    }

    /// The steps of one technique, shortest first, less any whose result an earlier one includes.
    pub fn all(&self, technique: Technique) -> Vec<Step> {
        let mut kept: Vec<(CandidateSet, Step)> = Vec::new();
        let flow = self.search(technique, Goal::All, |step| {
            let reach = step.removed(self.board) | step.placements;
            if !kept.iter().any(|(other, by)| by.size <= step.size && reach.is_subset(other)) {
                kept.retain(|(other, by)| by.size < step.size || !other.is_subset(&reach));
                kept.push((reach, step));
            }
            CONTINUE
        });
        if flow.is_break() {
            return Vec::new();
        }
        kept.sort_by_key(|(reach, step)| (step.size, Reverse(reach.len())));
        kept.into_iter().map(|(_, step)| step).collect()
    }
}
