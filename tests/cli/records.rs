//! Solves, best times and streaks.
