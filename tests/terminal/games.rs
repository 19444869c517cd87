//! Choosing a game.
