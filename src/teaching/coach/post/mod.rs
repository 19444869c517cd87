//! Judging a whole posted solution.
