//! Judging whole solutions.
