//! The files, links and codes of other programs, one module for each.

pub mod coach;
pub mod gnome;
pub mod ksudoku;
pub mod libre_sudoku;
pub mod open_sudoku;
pub mod query;
pub mod solo;
pub mod sudoku_exchange;
pub mod sudoku_pad;
pub mod sudokuwiki;
