//! Choosing a game.

use std::fs;

use serde_json::Value;

use crate::harness::{ENTER, Home, PUZZLE, SOLUTION, Terminal};

#[test]
fn a_collection_is_there_the_next_time_with_its_solve() {
    let home = Home::new();
    fs::write(home.path("two.txt"), format!("{PUZZLE} Ash\n.{} Birch\n", &SOLUTION[1..])).unwrap();
    let mut terminal = home.open(&["play", "two.txt"]);
    terminal.wait_for("#2 Birch");
    terminal.press(ENTER);
    terminal.wait_for_board();
    terminal.solve();
    terminal.wait_for("Solved");
    terminal.quit();
    fs::remove_file(home.path("two.txt")).unwrap();

    let mut terminal = home.open(&[]);
    terminal.wait_for("Play");
    terminal.press("\r\t\t\t");
    terminal.wait_for("two.txt 1 of 2 solved");
    terminal.press(ENTER);
    terminal.wait_for("✓ #1 Ash");
    terminal.press(ENTER);
    terminal.wait_for("#2 of two.txt");
    terminal.quit();
}

#[test]
fn a_solve_has_the_date_of_where_it_was_made() {
    // The two are 26 hours apart, so their dates always differ.
    let dates = ["WEST12", "EAST-14"].map(|zone| {
        let home = Home::new();
        let mut command = home.command(&["play", PUZZLE]);
        command.env("TZ", zone);
        let mut terminal = Terminal::run(command);
        terminal.wait_for_board();
        terminal.solve();
        terminal.wait_for("Solved");
        terminal.quit();
        let Value::String(date) = home.games()[0]["solved_on"].clone() else { panic!("no date") };
        date
    });
    assert!(dates[0] < dates[1], "{dates:?}");
}

#[test]
fn the_finish_screen_offers_the_next_puzzle_of_a_collection() {
    let home = Home::new();
    fs::write(home.path("two.txt"), format!(".{} Ash\n{PUZZLE} Birch\n", &SOLUTION[1..])).unwrap();
    let mut terminal = home.open(&["play", "two.txt"]);
    terminal.wait_for("#2 Birch");
    terminal.press(ENTER);
    terminal.wait_for("#1 of two.txt");
    terminal.press(&SOLUTION[..1]);
    terminal.wait_for("Solved");
    terminal.press(ENTER);
    terminal.wait_for("#2 of two.txt: Birch");
    terminal.quit();
}
