//! Reading and writing positions. docs/formats.md lists the formats and the limits.

mod apps;
pub mod diagram;
mod json;
mod json_games;
pub mod library;
mod lines;
mod link;
mod not_text;
mod notes;
pub mod post;
mod problem;
mod reader;
mod record;
mod safe;
mod sheet;
mod text;
mod variant;
mod write;
mod xml;

#[cfg(test)]
mod tests;

pub use lines::{Lines, Wait};
pub use notes::{Notes, NotesKind};
pub use problem::Problem;
pub use reader::{Reader, read, read_bytes};
pub use record::{Entry, Plain, ReadError, Record, Remark};
pub use safe::{excerpt, safe};
pub use write::{Format, Loss, convert, write};
