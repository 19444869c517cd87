//! The parts that screens are drawn from.

pub mod ascii;
mod canvas;
mod field;
mod glyphs;
mod grid;
pub mod layout;
mod look;
mod menu;
mod pager;
mod photo;
mod proof;
pub mod prose;
mod rules;
mod signs;
mod square;
mod stage;
mod wires;

pub use canvas::Canvas;
pub use field::Field;
pub use glyphs::banner;
#[cfg(test)]
pub use glyphs::note_digit;
pub use grid::Grid;
pub use layout::BoardLayout;
pub use look::{Look, SPINNER_STEP};
pub use menu::Menu;
pub use pager::{Pager, WrappedPage};
pub use photo::Photo;
pub use proof::ProofWalk;
pub use prose::Prose;
pub use stage::BoardStage;
