//! The interface driven by events, with its frames read back.

mod asking;
mod board;
mod chains;
mod classroom;
mod commands;
mod driver;
mod editor;
mod games;
mod hints;
mod keys;
mod pictures;
mod posts;
mod random;
mod screens;
mod snapshots;
mod trial;

/// Singles solve it. r1c1 is open and its digit is 4; r1c2 is open and its digit is 8.
const EASY: &str = "........7...8.....7...6384......19.......6..2..6758.......2..162.5...4....41..5..";
/// Holds a Sue de Coq. From a puzzle made by qqwing.
const SUE_DE_COQ: &str = ":0000:x:.48...5.+279.+32..1+8.2+1.+8.+9.+7..4.5..+8+383..........8437..+4.+3+91782.1...+6839+4.+8.4+3..7.:614 616 626 631 638 241 253 559 563 663 569 583::";
/// The same with no candidate struck out. Its easiest step is a Pointing.
const POINTING: &str =
    ":0000:x:.48...5.+279.+32..1+8.2+1.+8.+9.+7..4.5..+8+383..........8437..+4.+3+91782.1...+6839+4.+8.4+3..7.:::";
/// Three solutions and the shape of a BUG+1, from the article "BUG+1: Why Must You Assume a Unique Solution?".
const THREE_SOLUTIONS: &str = "876951342915243..62437689514286395175694172..137825469382576194791384625654192...";
