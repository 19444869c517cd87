//! Typed statements. A proof's words, highlights and links all come from them, and each is checked.
//!
//! A frame is a [`Line`]: connective prose, which may name no cell, house or digit, around [`Clause`]s.
//!
//! ```text
//! story.tell(say!("If {}, then {}.", is(case).supposed(), is(outcome)));
//! ```
//!
//! A family that needs another kind implements [`Statement`], and wraps it with [`Clause::new`].

mod counting;
mod facts;
mod known;
mod line;
mod links;
mod outcomes;
mod placed;
mod question;
mod references;
mod sets;
#[cfg(test)]
mod tests;
mod values;

use std::fmt::Display;

pub use counting::{covered, needs};
pub use facts::{all_in, candidates_of, cell_with, has, mention, places, sees, share};
pub use known::{Checked, Known, Value, require};
pub(crate) use line::say;
pub use line::{Line, Piece, term};
pub use links::{across, entry, first_hop, hop, joint, onward, require_link, ring, strong, weak};
pub use outcomes::{clashes, place, remove, ruled_out, ruled_out_in_short, target, which_clash};
pub use placed::{blocks, kept_in_mind, last_cell, struck, surrounds};
pub use question::{BlankAnswer, ProofQuestion};
pub use references::{numbered, refer, those};
pub use sets::{Set, fill, holds, lacks, locked, overlaps, restricted, set_is, spare};
pub use values::{either, empty, forced, is, is_not, one_is_true};

use super::{Marks, Role, paint};
use crate::engine::grid::Board;

/// Something that a proof says about the board. Its words must say no more than its check makes sure of.
pub trait Statement {
    /// A clause or a phrase, with no capital and no full stop.
    fn words(&self, voice: Voice) -> String;

    /// Makes sure that it holds, given what has been shown and supposed, and adds what it shows.
    fn check(&self, known: &mut Known) -> Checked;

    fn draw(&self, _canvas: &mut Canvas) {}

    /// What it says is true or false, if it is of a kind that can be supposed.
    fn value(&self) -> Option<Value> {
        None
    }

    /// What belongs in the part of its words that it passes through [`Voice::blank`].
    fn answer(&self) -> Option<BlankAnswer> {
        None
    }
}

/// How a statement is to be worded.
#[derive(Clone, Copy)]
pub struct Voice {
    role: Option<Role>,
    asking: bool,
}

impl Voice {
    /// The phrase in the clause's own role, or else in the usual one.
    pub fn paint(self, usual: Role, phrase: impl Display) -> impl Display {
        paint(self.role.unwrap_or(usual), phrase)
    }

    /// The phrase, or a blank if the statement is put as a question.
    pub fn blank(self, phrase: impl Display) -> impl Display {
        std::fmt::from_fn(move |f| if self.asking { f.write_str(question::BLANK) } else { phrase.fmt(f) })
    }
}

/// Where a statement draws, by how long the marks stay.
pub struct Canvas<'a> {
    pub board: &'a Board,
    /// To the end of the proof.
    pub pattern: &'a mut Marks,
    /// While the innermost supposition is in force. With none, for this frame.
    pub supposed: &'a mut Marks,
    /// For this frame.
    pub frame: &'a mut Marks,
    role: Option<Role>,
}

impl Canvas<'_> {
    /// The clause's own role, or else the usual one.
    pub fn role(&self, usual: Role) -> Role {
        self.role.unwrap_or(usual)
    }
}

/// A statement, and the part that it plays in the argument. As made, it must follow from what came before.
pub struct Clause {
    statement: Box<dyn Statement>,
    /// The name of the statement's type, for reports of faults.
    pub(super) kind: &'static str,
    role: Option<Role>,
    /// It ends the innermost supposition.
    pub(super) closes: bool,
    pub(super) is_supposed: bool,
}

impl Clause {
    pub fn new<S: Statement + 'static>(statement: S) -> Self {
        Self {
            statement: Box::new(statement),
            kind: std::any::type_name::<S>(),
            role: None,
            closes: false,
            is_supposed: false,
        }
    }

    /// Takes it for granted until the supposition is ended. Suppositions nest.
    pub fn supposed(self) -> Self {
        Self { is_supposed: true, ..self }
    }

    /// Ends the innermost supposition, and supposes this in its place: the next case.
    pub fn instead(self) -> Self {
        self.supposed().after_all()
    }

    /// Ends the innermost supposition first. It may follow from what that, and the cases before it, led to.
    pub fn after_all(self) -> Self {
        Self { closes: true, ..self }
    }

    /// Gives its cells this role, in the words and on the board.
    pub fn role(self, role: Role) -> Self {
        Self { role: Some(role), ..self }
    }

    pub(super) fn words(&self, asking: bool) -> String {
        self.statement.words(Voice { role: self.role, asking })
    }

    pub(super) fn answer(&self) -> Option<BlankAnswer> {
        self.statement.answer().filter(|_| !self.is_supposed)
    }

    pub(super) fn draw(&self, board: &Board, [pattern, supposed, frame]: [&mut Marks; 3]) {
        self.statement.draw(&mut Canvas { board, pattern, supposed, frame, role: self.role });
    }

    pub(super) fn check(&self, known: &mut Known) -> Checked {
        if self.is_supposed {
            known.suppose(self.statement.value().ok_or("it cannot be supposed")?);
        }
        self.statement.check(known)
    }
}
