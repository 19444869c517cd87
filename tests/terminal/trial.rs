//! A what-if, from its supposition to its removal.

use crate::harness::{Home, PUZZLE};

#[test]
fn a_what_if_ends_in_a_removal_and_in_no_mistake() {
    let home = Home::new();
    let mut terminal = home.open_board(&["play", PUZZLE]);
    let before = terminal.grid();
    terminal.press("mrw9");
    terminal.wait_for("Suppose r1c1=9");
    terminal.press("\x1b");
    terminal.wait_until("the board as it was", |terminal| !terminal.shows("What if") && terminal.grid() == before);

    terminal.press("mrw5A");
    terminal.wait_for("A contradiction");
    terminal.press("H");
    terminal.wait_for("Your proof");
    terminal.press("A");
    terminal.wait_for_cell(1, 1, "19");
    terminal.quit();
    let game = &home.games()[0];
    assert!(game["position"].as_str().unwrap().contains(":511:") && game["mistakes_made"] == 0, "{game}");
}
