//! A game: a starting position and everything that the player has done since.
//!
//! The record only grows, undo and redo included, and each move in it holds the cells that it changed.
//! So a saver needs only what is new, and a saved game does not depend on the rules of this version.

mod advice;
mod basics;
mod chain;
mod clock;
mod colors;
mod counsel;
mod help;
mod label;
mod listing;
mod moves;
mod outlook;
mod position;
mod reasoning;
mod record;
mod replay;
mod savepoints;
mod singles;
mod square;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::mem;
use std::time::{Duration, Instant};

use clock::Clock;
pub use clock::{clock_face, milliseconds};
pub use colors::{Colors, Paint};
pub use counsel::{Counsel, Pupil};
use help::HelpCount;
pub use help::{Help, HintDepth};
pub use label::{CollectionId, Label};
pub use listing::{Listed, Query, by_result};
pub use outlook::{Guidance, Next, Outlook};
pub use position::Position;
pub use reasoning::ReasonedMove;
pub use record::{Action, BrokenRecord, Event, MoveKind};
pub use replay::Turn;
pub use savepoints::Savepoint;
pub use singles::{Contradiction, place_singles};

use crate::engine::format::safe;
use crate::engine::grid::Board;
use record::Changes;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub label: Label,
    start: Board,
    position: Position,
    events: Vec<Event>,
    /// The moves that stand, oldest first.
    undoable: Vec<Reversal>,
    redoable: Vec<Reversal>,
    savepoints: Vec<Savepoint>,
    clock: Clock,
    chain: String,
    help: HelpCount,
    mistakes_made: usize,
    first_finish: Option<FirstFinish>,
}

/// How a game stood when a move first solved it. Nothing that the player does afterwards changes this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstFinish {
    pub elapsed: Duration,
    pub hints_taken: usize,
    /// The move's place in the record.
    pub event: usize,
}

/// What takes a move back, or makes it again.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Reversal {
    /// The move's place in the record.
    event: usize,
    change: Change,
}

/// What a reversal puts in place. Doing so turns it into its own opposite.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Change {
    Cells(Changes),
    /// The chain in progress, with the cells that playing it changed.
    Chain(String, Changes),
    Savepoint(String, Option<Box<Savepoint>>),
}

impl Game {
    /// Placed digits become the player's entries. If any candidate is struck out, the notes start filled in.
    pub fn new(start: Board, label: Label) -> Self {
        Self {
            label,
            start,
            position: Position::new(&start),
            events: Vec::new(),
            undoable: Vec::new(),
            redoable: Vec::new(),
            savepoints: Vec::new(),
            clock: Clock::default(),
            chain: String::new(),
            help: HelpCount::default(),
            mistakes_made: 0,
            first_finish: None,
        }
    }

    /// The game that a record describes.
    pub fn restore(start: Board, label: Label, events: Vec<Event>, elapsed: Duration) -> Result<Self, BrokenRecord> {
        let mut game = Self::new(start, label);
        game.undoable.reserve(events.len());
        for (index, event) in events.iter().enumerate() {
            game.check(&event.action)?;
            game.take_in(index, event);
        }
        (game.events, game.clock) = (events, Clock::at(elapsed));
        Ok(game)
    }

    /// The position that the game began from.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// What is on the grid now. It is cheap to clone for another thread.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Everything that has happened, oldest first. It only ever grows.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn is_finished(&self) -> bool {
        self.position.is_solved()
    }

    pub fn first_finish(&self) -> Option<FirstFinish> {
        self.first_finish
    }

    /// Moves the clock on. Call it before each move and each frame; the first call starts the clock.
    pub fn tick(&mut self, now: Instant) {
        self.clock.tick(now, !self.position.is_solved());
    }

    /// Stops or restarts the clock. Time counts again from the next tick.
    pub fn set_paused(&mut self, paused: bool) {
        self.clock.set_paused(paused);
    }

    pub fn is_paused(&self) -> bool {
        self.clock.is_paused()
    }

    /// The time played, as of the last tick.
    pub fn elapsed(&self) -> Duration {
        self.clock.elapsed()
    }

    pub fn can_undo(&self) -> bool {
        !self.undoable.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redoable.is_empty()
    }

    /// Takes back the last move. Like every move, returns whether anything changed.
    pub fn undo(&mut self) -> bool {
        self.act(Action::Undo)
    }

    pub fn redo(&mut self) -> bool {
        self.act(Action::Redo)
    }

    /// Wrong digits entered and true candidates struck out, those since undone or corrected included.
    pub fn mistakes_made(&self) -> usize {
        self.mistakes_made
    }

    fn act(&mut self, action: Action) -> bool {
        let possible = self.check(&action).is_ok();
        if possible {
            self.record(Event { at: self.elapsed(), action });
        }
        possible
    }

    fn check(&self, action: &Action) -> Result<(), BrokenRecord> {
        match action {
            Action::Undo if !self.can_undo() => Err(BrokenRecord::NothingToUndo),
            Action::Redo if !self.can_redo() => Err(BrokenRecord::NothingToRedo),
            Action::Move { cells, .. } => cells.iter().try_for_each(|&(cell, square)| {
                let keeps_given = !self.position.is_given(cell) || square.digit == self.position.value(cell);
                if keeps_given { Ok(()) } else { Err(BrokenRecord::ChangesGiven(cell)) }
            }),
            _ => Ok(()),
        }
    }

    fn record(&mut self, event: Event) {
        self.take_in(self.events.len(), &event);
        self.events.push(event);
    }

    /// Carries out the event that has this place in the record.
    fn take_in(&mut self, index: usize, event: &Event) {
        self.help.note(&event.action);
        let change = match &event.action {
            Action::Move { kind, cells } => {
                let change = self.make(*kind, cells.clone());
                if self.first_finish.is_none() && self.is_finished() {
                    self.first_finish =
                        Some(FirstFinish { elapsed: event.at, hints_taken: self.hints_taken(), event: index });
                }
                change
            }
            Action::Undo => {
                let reversed = self.undoable.pop().map(|reversal| self.reverse(reversal));
                return self.redoable.extend(reversed);
            }
            Action::Redo => {
                let reversed = self.redoable.pop().map(|reversal| self.reverse(reversal));
                return self.undoable.extend(reversed);
            }
            Action::Hint { .. } | Action::Help { .. } | Action::Reason { .. } => None,
            Action::Chain { text } => Some(Change::Chain(mem::replace(&mut self.chain, safe(text)), Changes::new())),
            Action::SetSavepoint { name } => self.assign_savepoint(name, Some(event.at)),
            Action::DropSavepoint { name } => self.assign_savepoint(name, None),
        };
        if let Some(change) = change {
            self.undoable.push(Reversal { event: index, change });
            self.redoable.clear();
        }
    }

    /// Returns what takes the move back, if it is a step of undo.
    fn make(&mut self, kind: MoveKind, mut changes: Changes) -> Option<Change> {
        if kind.is_deduction() {
            self.mistakes_made += self.position.count_mistakes_in(&changes);
        }
        self.position.exchange(&mut changes);
        match kind {
            MoveKind::Import => None,
            MoveKind::Chain => Some(Change::Chain(mem::take(&mut self.chain), changes)),
            _ => Some(Change::Cells(changes)),
        }
    }

    fn reverse(&mut self, mut reversal: Reversal) -> Reversal {
        match &mut reversal.change {
            Change::Cells(changes) => self.position.exchange(changes),
            Change::Chain(other, changes) => {
                mem::swap(&mut self.chain, other);
                self.position.exchange(changes);
            }
            Change::Savepoint(name, other) => *other = self.exchange_savepoint(name, other.take()),
        }
        reversal
    }
}
