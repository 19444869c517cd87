//! The events that make up a game. Their serde forms are part of the save format.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::square::Square;
use super::{Help, HintDepth};
use crate::engine::grid::Cell;
use crate::engine::technique::{Level, Technique};

/// Cells, each with all that it holds afterwards.
pub type Changes = Vec<(Cell, Square)>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields")]
pub struct Event {
    /// The game's clock.
    #[serde(serialize_with = "super::milliseconds::serialize")]
    pub at: Duration,
    #[serde(flatten)]
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Action {
    Move {
        kind: MoveKind,
        cells: Changes,
    },
    Undo,
    Redo,
    /// A hint was shown this far. One that points out a mistake has no technique.
    Hint {
        technique: Option<Technique>,
        depth: HintDepth,
    },
    Help {
        help: Help,
    },
    /// The argument for the move before it, as a forum would write it.
    Reason {
        technique: Option<Technique>,
        text: String,
    },
    /// The chain in progress is now this one.
    Chain {
        text: String,
    },
    SetSavepoint {
        name: String,
    },
    DropSavepoint {
        name: String,
    },
}

/// An event as it is read. Serde would buffer a tagged enum twice, which slows the start of a long game.
#[derive(Deserialize)]
struct Fields {
    #[serde(with = "super::milliseconds")]
    at: Duration,
    r#do: Verb,
    kind: Option<MoveKind>,
    cells: Option<Changes>,
    technique: Option<Technique>,
    depth: Option<HintDepth>,
    help: Option<Help>,
    #[serde(alias = "text")]
    name: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Verb {
    Move,
    Undo,
    Redo,
    Hint,
    Help,
    Reason,
    Chain,
    SetSavepoint,
    DropSavepoint,
}

impl TryFrom<Fields> for Event {
    type Error = &'static str;

    fn try_from(Fields { at, r#do, kind, cells, technique, depth, help, name }: Fields) -> Result<Self, Self::Error> {
        let name = name.ok_or("a savepoint needs `name`, and a chain or a reason `text`");
        let action = match r#do {
            Verb::Move => {
                Action::Move { kind: kind.ok_or("a move needs `kind`")?, cells: cells.ok_or("a move needs `cells`")? }
            }
            Verb::Undo => Action::Undo,
            Verb::Redo => Action::Redo,
            Verb::Hint => Action::Hint { technique, depth: depth.ok_or("a hint needs `depth`")? },
            Verb::Help => Action::Help { help: help.ok_or("help needs `help`")? },
            Verb::Reason => Action::Reason { technique, text: name? },
            Verb::Chain => Action::Chain { text: name? },
            Verb::SetSavepoint => Action::SetSavepoint { name: name? },
            Verb::DropSavepoint => Action::DropSavepoint { name: name? },
        };
        Ok(Self { at, action })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MoveKind {
    Enter,
    Clear,
    Note,
    Corner,
    Color,
    FillNotes,
    FillSingles,
    /// Every step up to this level was played for the player.
    Basics(Level),
    /// One hint was applied.
    Hint(Technique),
    /// Several hints were applied at once, of which this was the hardest.
    Jump(Technique),
    /// A pattern that the player found and the tutor confirmed.
    Claim,
    /// The chain in progress was played, and so is in progress no more.
    Chain,
    /// What a supposition of the player's own led to.
    WhatIf,
    /// The jotted notes that the game came with. They are no step of undo.
    Import,
    Restart,
    /// Back to a savepoint.
    Return,
    /// Back to before a mistake.
    Rewind,
}

impl MoveKind {
    /// Whether the move states the player's own conclusion, and so can be a mistake.
    pub fn is_deduction(self) -> bool {
        matches!(self, Self::Enter | Self::Note | Self::Claim | Self::Chain | Self::WhatIf)
    }
}

/// An event that no game could have recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BrokenRecord {
    #[error("it undoes a move that was never made")]
    NothingToUndo,
    #[error("it redoes a move that was never undone")]
    NothingToRedo,
    #[error("it changes the given in {0}")]
    ChangesGiven(Cell),
}
