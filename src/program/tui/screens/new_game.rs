//! Moved to `games`.

pub use super::games::{begin, daily, make, next_of, technique_picker};
