//! Moved to `games`.
