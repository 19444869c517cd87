//! Solves, best times and streaks.

use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::TempDir;

use super::{Outcome, finish, program};

/// It holds the easy daily of 2026-12-31, which an earlier release saw solved unaided at 10:29 UTC on that day.
fn home_with_a_daily() -> TempDir {
    let (home, save) = (TempDir::new().unwrap(), "games/finished/wcxt5w.jsonl");
    fs::create_dir_all(home.path().join("games/finished")).unwrap();
    fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saves-2").join(save), home.path().join(save))
        .unwrap();
    home
}

fn run_in(home: &TempDir, zone: &str, arguments: &[&str]) -> Outcome {
    finish(program(arguments).env("SUDOKU_TUTOR_HOME", home.path()).env("TZ", zone), "").succeeds()
}

#[test]
fn a_record_is_the_same_in_every_time_zone_and_outlasts_its_game() {
    let home = home_with_a_daily();
    let records = |zone| {
        let stats = run_in(&home, zone, &["stats", "--json"]).record();
        json!([stats["dailies"], stats["streak"]["longest"], stats["levels"][0]])
    };
    let first = records("UTC0");
    assert_eq!(first[0], json!([{"date": "2026-12-31", "level": "easy", "state": "solved-on-the-day"}]));
    assert_eq!([&first[1], &first[2]["solved"], &first[2]["unaided"]], [1; 3]);
    // At that moment it was the next day in the one, and the day before in the other.
    assert_eq!([records("EAST-14"), records("WEST11")], [first.clone(), first.clone()]);
    assert_eq!(run_in(&home, "EAST-14", &["games", "--json"]).record()["solved_on"], "2026-12-31");
    run_in(&home, "EAST-14", &["games", "--delete", "wcxt5w"]);
    assert_eq!(records("EAST-14"), first);
}
