//! The text of each main screen. After a change that is meant, `INSTA_UPDATE=always cargo test snapshots` records it.

use super::driver::Driver;
use super::{EASY, POINTING, SUE_DE_COQ};

#[track_caller]
fn check(name: &str, driver: &Driver) {
    let lines: Vec<_> = driver.screen().lines().map(|line| line.trim_end().to_owned()).collect();
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, lines.join("\n"));
    });
}

#[test]
fn the_screens_without_a_game() {
    for (name, keys) in [("home", "up down"), ("settings", "<settings>")] {
        check(name, Driver::new("").keys(keys));
    }
}

#[test]
fn the_screens_of_a_game() {
    for (name, puzzle, keys) in [
        ("first_game", EASY, "4 right"),
        ("hint", POINTING, "a H H H H H"),
        ("menu", EASY, "m"),
        ("help", EASY, "?"),
        ("all_steps", POINTING, "<all-steps>"),
        ("chain", SUE_DE_COQ, "e 6 right right right right right right right 6"),
        ("review", EASY, "4 right 8 <review>"),
    ] {
        check(name, Driver::playing(puzzle, "hints.easiest-first = true").keys(keys));
    }
}

#[test]
fn a_game_in_a_larger_terminal() {
    check("game_120x30", Driver::playing(SUE_DE_COQ, "").resize(120, 30).keys("right"));
}
