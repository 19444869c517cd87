//! Grids in JSON, whichever program wrote them.

pub mod cells;
pub mod grid;
pub mod part;
mod value;

pub use value::{LARGEST_TREE, number};
