//! The course from end to end, and the progress that it leaves on disk.

use std::fs;

use serde_json::Value;

use crate::harness::{Home, PUZZLE, Terminal};

fn json(home: &Home, arguments: &[&str]) -> Value {
    serde_json::from_slice(&home.print(arguments).stdout).unwrap()
}

/// A count of one technique's, from `stats`.
fn stat(home: &Home, id: &str, name: &str) -> Value {
    let stats = json(home, &["stats", "--json"]);
    stats["techniques"].as_array().unwrap().iter().find(|skill| skill["id"] == id).unwrap()[name].clone()
}

/// The keys from r1c1 to a cell. Both count from 0.
fn walk(row: usize, column: usize) -> String {
    "j".repeat(row) + &"l".repeat(column)
}

fn read_lesson(home: &Home, id: &str) -> Terminal {
    let mut terminal = home.open(&["learn", id]);
    terminal.wait_for("The idea");
    terminal.press(&"\t".repeat(60));
    terminal.wait_for("next lesson");
    terminal
}

/// The keys that fill the last cell of some house on the screen.
fn full_house(terminal: &Terminal) -> String {
    let digits: Vec<_> = terminal.grid().iter().map(|cell| cell.chars().find(char::is_ascii_digit)).collect();
    let kinds: [fn(usize) -> usize; 3] = [|cell| cell / 9, |cell| cell % 9, |cell| cell / 27 * 3 + cell % 9 / 3];
    let last = |(cell, house): (usize, fn(usize) -> usize)| {
        let held: Vec<_> = (0..81).filter(|&other| house(other) == house(cell)).filter_map(|at| digits[at]).collect();
        let missing = ('1'..='9').find(|digit| !held.contains(digit)).filter(|_| held.len() == 8)?;
        Some(format!("{}{missing}", walk(cell / 9, cell % 9)))
    };
    let open = (0..81).filter(|&cell| digits[cell].is_none());
    open.flat_map(|cell| kinds.map(|house| (cell, house))).find_map(last).unwrap()
}

#[test]
fn a_lesson_and_its_drill_are_both_recorded() {
    let home = Home::new();
    let mut terminal = read_lesson(&home, "full-house");
    terminal.quit();
    let mut terminal = home.open(&["practice", "full-house"]);
    terminal.wait_for("Tab skip");
    terminal.press(&(full_house(&terminal) + "\r"));
    terminal.wait_for("Right!");
    terminal.quit();
    assert_eq!(json(&home, &["stats", "--json"])["lessons"][0], "full-house");
    assert_eq!(stat(&home, "full-house", "accuracy"), 1.0);
}

#[test]
fn a_claim_is_applied_and_the_finished_game_reviewed() {
    let home = Home::new();
    let single = &json(&home, &["hint", PUZZLE, "--technique", "hidden-single", "--json"])["steps"][0]["placements"][0];
    let [row, column] = [1, 3].map(|at| usize::from(single["cell"].as_str().unwrap().as_bytes()[at] - b'1'));
    let mut terminal = home.open_board(&["play", PUZZLE]);
    terminal.press(&format!("mrpHhidden single\r{} \r", walk(row, column)));
    terminal.wait_for("Yes, it holds");
    terminal.press("\r");
    terminal.wait_for_cell(row as u16 + 1, column as u16 + 1, &format!("({})", single["digit"]));
    terminal.wait_for("why?");
    terminal.solve();
    terminal.wait_for("Solved");
    terminal.press("r");
    terminal.wait_for("Your game");
    terminal.press(&"\t".repeat(90));
    terminal.wait_for("What next");
    terminal.press("\r");
    terminal.wait_for("Lesson:");
    terminal.quit();
    assert_eq!(stat(&home, "hidden-single", "claims_valid"), 1);
    assert!(stat(&home, "hidden-single", "uses").as_u64() > Some(0));
}

#[test]
fn two_copies_both_keep_their_progress() {
    let home = Home::new();
    let terminals = ["x-wing", "pointing"].map(|id| read_lesson(&home, id));
    terminals.into_iter().for_each(|mut terminal| terminal.quit());
    assert_eq!(json(&home, &["stats", "--json"])["lessons"], serde_json::json!(["pointing", "x-wing"]));
}

#[test]
fn progress_that_cannot_be_written_is_told_and_kept_until_it_can() {
    let home = Home::new();
    fs::create_dir(home.path("progress.jsonl")).unwrap();
    let mut terminal = home.open(&["learn", "pointing"]);
    terminal.wait_for("progress.jsonl");
    terminal.press("n");
    terminal.wait_for("The idea");
    terminal.press(&"\t".repeat(60));
    terminal.wait_for("Progress not saved");
    fs::remove_dir(home.path("progress.jsonl")).unwrap();
    terminal.wait_for("Saving works again");
    terminal.quit();
    assert_eq!(json(&home, &["stats", "--json"])["lessons"][0], "pointing");
}
