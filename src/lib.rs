//! A sudoku tutor: it finds the next logical step, proves it and explains it.
//!
//! ```
//! use sudoku_tutor::{Level, Position};
//!
//! let mut position = Position::generate(Level::Master, 42)?;
//! while let Some(hint) = position.hint()? {
//!     println!("{}: {}", hint.technique(), hint.explanation().join(" "));
//!     position = hint.apply();
//! }
//! assert!(position.is_solved());
//! # Ok::<(), sudoku_tutor::Error>(())
//! ```
//!
//! The default feature, `program`, adds the terminal program. Without it the library touches no file, clock or terminal.

// The engine has parts that only the storeys above it use.
#![cfg_attr(not(feature = "program"), allow(dead_code, unused_imports))]

// Each storey imports only from those before it.
mod engine;

#[cfg(feature = "scan")]
mod scan;

#[cfg(feature = "program")]
mod teaching;

#[cfg(feature = "program")]
mod program;

mod api;

#[cfg(test)]
mod testing;

pub use api::{Certificate, Error, ErrorKind, Hint, Position, Rating};
pub use engine::explain::plain::{Frame, Highlight, Label, Link};
pub use engine::explain::{LinkKind, Role};
pub use engine::grid::{Candidate, Cell, Digit, NotationError};
pub use engine::search::Solutions;
pub use engine::technique::{Level, Technique, UnknownTechnique};
#[cfg(feature = "program")]
pub use program::run;
