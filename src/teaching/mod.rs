//! The middle storey: the game, the coach and the course, as plain data. It uses only the engine.

// Each module imports only from those above it.
pub mod game;

pub mod picture;

pub mod coach;

pub mod habit;

pub mod glossary;

pub mod course;
