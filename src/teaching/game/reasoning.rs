//! The arguments behind a player's moves, so that a game can be written out as a solution.
//!
//! They are kept as text, which no later change to the engine can spoil.

use super::{Action, Game, MoveKind};
use crate::engine::format::safe;
use crate::engine::grid::{Board, Conclusions};
use crate::engine::technique::Technique;

/// A move that placed digits or removed candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReasonedMove {
    pub kind: MoveKind,
    /// What the tutor could assume just before it.
    pub before: Board,
    pub result: Conclusions,
    /// As given to `Game::give_reason`, or else the technique of the tutor's step.
    pub technique: Option<Technique>,
    /// As given to `Game::give_reason`, or else the chain as it was built.
    pub text: Option<String>,
}

impl Game {
    /// Keeps the argument for the move that has just been made. It goes and returns with that move's undo and redo.
    pub fn give_reason(&mut self, technique: Option<Technique>, text: &str) {
        if self.events.last().is_some_and(|last| matches!(last.action, Action::Move { .. })) {
            self.act(Action::Reason { technique, text: text.lines().map(safe).collect::<Vec<_>>().join("\n") });
        }
    }

    /// The moves that led to this position, oldest first. Those that were taken back in any way are left out.
    pub fn reasoned_moves(&self) -> Vec<ReasonedMove> {
        let (mut moves, mut chain) = (Vec::<ReasonedMove>::new(), None);
        for (index, turn) in self.replay().enumerate().filter(|(_, turn)| !turn.undone) {
            match *turn.action {
                Action::Chain { ref text } if self.stands(index) => chain = Some(text.clone()),
                Action::Move { kind: MoveKind::Restart | MoveKind::Return | MoveKind::Rewind, .. } => {}
                Action::Move { kind, .. } => {
                    let result = Conclusions { placements: turn.entered(), eliminations: turn.struck() };
                    let (technique, text) = match (self.events.get(index + 1).map(|next| &next.action), kind) {
                        (Some(Action::Reason { technique, text }), _) => (*technique, Some(text.clone())),
                        (_, MoveKind::Hint(technique) | MoveKind::Jump(technique)) => (Some(technique), None),
                        (_, MoveKind::Chain) => (None, chain.clone()),
                        _ => (None, None),
                    };
                    if self.holds(result) {
                        // What is concluded a second time was taken back in between.
                        moves.retain(|earlier| !overlap(earlier.result, result));
                        moves.push(ReasonedMove { kind, before: turn.before.board(), result, technique, text });
                    }
                }
                _ => {}
            }
        }
        moves
    }

    /// Whether the result says something, and all of it is on the grid.
    fn holds(&self, Conclusions { placements, eliminations }: Conclusions) -> bool {
        let (filled, live) = (self.position.filled(), *self.position.board().live());
        !(placements | eliminations).is_empty()
            && placements.is_subset(&filled)
            && !eliminations.intersects(&(live | filled))
    }
}

fn overlap(one: Conclusions, other: Conclusions) -> bool {
    one.placements.intersects(&other.placements) || one.eliminations.intersects(&other.eliminations)
}
