//! Building a chain on the board.

use crate::harness::{ENTER, Home, PUZZLE};

#[test]
fn a_grouped_chain_is_built_across_a_quit_and_applied() {
    let home = Home::new();
    let mut terminal = home.open_board(&["play", PUZZLE]);
    terminal.press("ae");
    terminal.wait_for("Pick a candidate");
    terminal.press("g584g984g91vg93v4");
    terminal.wait_for("Weak:");
    terminal.quit();

    let mut terminal = home.open_board(&[]);
    assert!(terminal.cell(5, 3).contains('4'));
    terminal.press("e");
    terminal.wait_for("(4)r9c13");
    terminal.press("g834");
    terminal.wait_for("play it");
    terminal.press(ENTER);
    terminal.wait_for("Played your");
    terminal.wait_for_cell(5, 3, "256");
}
