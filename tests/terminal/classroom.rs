//! The course from end to end, and the progress that it leaves on disk.

use std::fs;

use serde_json::Value;

use crate::harness::{Home, Terminal};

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
    terminal.press(&"\t".repeat(9));
    terminal.wait_for("Enter finish");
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
    terminal.wait_for("Use Full House");
    terminal.press(&(full_house(&terminal) + "\r"));
    terminal.wait_for("Right!");
    terminal.quit();
    assert_eq!(json(&home, &["stats", "--json"])["lessons"][0], "full-house");
    assert_eq!(stat(&home, "full-house", "accuracy"), 1.0);
}

/// Clicks the last place where the words stand, once they do.
fn click(terminal: &mut Terminal, words: &str) {
    terminal.wait_for(words);
    let rows: Vec<_> = terminal.screen().rows(0, 80).collect();
    let found = (0..).zip(&rows).filter_map(|(y, row)| Some((row[..row.rfind(words)?].chars().count() as u16, y)));
    click_at(terminal, found.last().unwrap());
}

fn click_at(terminal: &mut Terminal, (x, y): (u16, u16)) {
    terminal.press(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
}

/// The pad is the last line of the pane.
fn press_pad(terminal: &mut Terminal, digit: u8) {
    let is_button = |&(x, y): &(u16, u16)| terminal.screen().cell(y, x).unwrap().contents() == digit.to_string();
    let button = (56..80).flat_map(|x| (20..23).map(move |y| (x, y))).filter(is_button).max_by_key(|&(_, y)| y);
    click_at(terminal, button.unwrap());
}

#[test]
fn a_lesson_is_played_by_mouse_alone() {
    let home = Home::new();
    let mut terminal = home.open(&[]);
    click(&mut terminal, "Learn");
    click(&mut terminal, "· Lesson: Your first puzzle");
    let turn = |terminal: &mut Terminal, from: &str, button: &str| {
        terminal.wait_for(from);
        click(terminal, button);
    };
    for page in ["The idea", "Rows"] {
        turn(&mut terminal, page, "Go on");
    }
    terminal.wait_for("Check");
    [6, 8, 9].into_iter().for_each(|digit| press_pad(&mut terminal, digit));
    click(&mut terminal, "Check");
    for page in ["Right!", "Boxes", "One right answer"] {
        turn(&mut terminal, page, "Go on");
    }
    terminal.wait_for("1-9 place");
    let cell = terminal.place(6, 9);
    click_at(&mut terminal, cell);
    press_pad(&mut terminal, 7);
    click(&mut terminal, "Check");
    for (page, button) in
        [("Right!", "Go on"), ("Yes", "No"), ("Right!", "Go on"), ("Playing", "Go on"), ("always saved", "Go on")]
    {
        turn(&mut terminal, page, button);
    }
    terminal.wait_for("1-9 answer");
    press_pad(&mut terminal, 6);
    for page in ["Right!", "Enter finish"] {
        turn(&mut terminal, page, "Go on");
    }
    terminal.wait_for("Today's ten minutes: 1 of 2");
    terminal.quit();
    assert_eq!(json(&home, &["stats", "--json"])["lessons"][0], "rules");
}

#[test]
fn a_goal_may_be_given_by_its_name() {
    let home = Home::new();
    let mut terminal = home.open(&["learn", "--goal", "bug+1"]);
    terminal.wait_for("The way to BUG+1");
    terminal.quit();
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
    // A key that does nothing takes the warning away.
    terminal.press("z");
    terminal.wait_for("The idea");
    terminal.press(&"\t".repeat(9));
    terminal.wait_for("Progress not saved");
    fs::remove_dir(home.path("progress.jsonl")).unwrap();
    terminal.wait_for("Saving works again");
    terminal.quit();
    assert_eq!(json(&home, &["stats", "--json"])["lessons"][0], "pointing");
}
