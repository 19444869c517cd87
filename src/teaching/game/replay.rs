//! Going through a game again, for its review.

use std::time::Duration;

use super::{Action, Game, MoveKind, Position};
use crate::engine::grid::CandidateSet;

/// One event of a game, with the positions around it.
#[derive(Clone, Debug)]
pub struct Turn<'a> {
    pub action: &'a Action,
    /// The game's clock.
    pub at: Duration,
    pub before: Position,
    pub after: Position,
    /// A move that was undone and never redone.
    pub undone: bool,
}

impl Turn<'_> {
    /// The digits that it wrote.
    pub fn entered(&self) -> CandidateSet {
        self.after.filled() - self.before.filled()
    }

    /// The candidates that it struck out of filled-in notes, or that its hints removed.
    pub fn struck(&self) -> CandidateSet {
        (self.after.struck() - self.before.struck()) & *self.before.board().live()
    }

    /// The mistakes that the player made with it.
    pub fn mistakes(&self) -> CandidateSet {
        match self.action {
            Action::Move { kind, cells } if kind.is_deduction() => self.before.mistakes_in(cells),
            _ => CandidateSet::EMPTY,
        }
    }
}

impl Game {
    /// Every event in order: moves (undone ones too), undos, redos, hints shown and savepoints.
    pub fn replay(&self) -> impl Iterator<Item = Turn<'_>> {
        let mut game = Self::new(self.start, self.label.clone());
        self.events.iter().enumerate().map(move |(index, event)| {
            let before = game.position.clone();
            game.record(event.clone());
            Turn {
                action: &event.action,
                at: event.at,
                before,
                after: game.position.clone(),
                undone: matches!(event.action, Action::Move { kind, .. } if kind != MoveKind::Import)
                    && !self.stands(index),
            }
        })
    }

    /// Whether the event at this place in the record is a step of undo that has not been undone.
    pub(super) fn stands(&self, index: usize) -> bool {
        self.undoable.binary_search_by_key(&index, |reversal| reversal.event).is_ok()
    }
}
