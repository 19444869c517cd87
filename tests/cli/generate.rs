use super::*;

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let made =
        |jobs| run(&["generate", "--level", "medium", "--count", "12", "--seed", "5", "--jobs", jobs]).succeeds().out;
    let puzzles = made("1");
    assert_eq!(puzzles, made("5"));
    assert_eq!(puzzles.lines().collect::<std::collections::HashSet<_>>().len(), 12);
    let rated = piped(&["rate", "--json", "-"], &puzzles).succeeds().records();
    assert!(
        rated
            .iter()
            .all(|rated| rated["level"] == "medium" && rated["rating"].is_f64() && rated["hardest"].is_string())
    );
    assert_ne!(run(&["generate"]).out, run(&["generate"]).out);
}

#[test]
fn a_puzzle_has_the_symmetry_and_the_technique_asked_for() {
    let made = run(&["generate", "--json", "--symmetry", "rotate180", "--technique", "xy-wing", "--seed", "2"])
        .succeeds()
        .record();
    let puzzle = made["puzzle"].as_str().unwrap();
    assert!(puzzle.chars().map(|cell| cell == '.').eq(puzzle.chars().rev().map(|cell| cell == '.')));
    let path = run(&["solve", "--json", puzzle]).succeeds().record();
    assert!(path["steps"].as_array().unwrap().iter().any(|step| step["technique"] == "xy-wing"));
    assert_eq!(path["solution"], made["solution"]);
}

#[test]
fn the_daily_puzzle_depends_on_the_date_alone() {
    let daily = |date| run(&["generate", "--level", "easy", "--daily", date]).succeeds().out;
    assert_eq!(daily("2026-12-31"), daily("2026-12-31"));
    assert_ne!(daily("2026-12-31"), daily("2027-01-01"));
    assert_eq!(run(&["generate", "--level", "easy", "--daily"]).succeeds().out.len(), 82);
}

#[test]
fn a_game_is_rated_as_it_was_set_unless_asked() {
    let placed = |(given, digit): (char, char)| if given == '.' { format!("+{digit}") } else { given.to_string() };
    let late =
        library(&(".".to_owned() + &PUZZLE.chars().zip(SOLUTION.chars()).skip(1).map(placed).collect::<String>()), "");
    assert_eq!(run(&["rate", &late]).succeeds().out, run(&["rate", PUZZLE]).out);
    assert_eq!(run(&["rate", "--remaining", &late]).succeeds().out, "1.0  easy  Full House  about 1 min\n");
}

#[test]
fn a_set_for_a_class_is_even() {
    let puzzles = run(&["generate", "--rating", "4.0..4.4", "--count", "3", "--seed", "1"]).succeeds().out;
    let rated = piped(&["rate", "--json", "-"], &puzzles).succeeds().records();
    assert!(rated.len() == 3 && rated.iter().all(|rated| (4.0..=4.4).contains(&rated["rating"].as_f64().unwrap())));
    let puzzle = run(&["generate", "--technique", "x-wing", "--only", "--seed", "1"]).succeeds().out;
    let rated = piped(&["rate", "--json", "-"], &puzzle).succeeds().record();
    assert_eq!(rated["hardest"], "x-wing");
    let near = run(&["generate", "--technique", "x-wing", "--near", puzzle.trim(), "--seed", "1"]).succeeds().out;
    assert!(near.len() == puzzle.len() && near != puzzle);
}

#[test]
fn positions_at_a_step_make_a_worksheet() {
    let made = run(&["generate", "--technique", "xy-wing", "--at-step", "--count", "2", "--seed", "1"]).succeeds().out;
    let hints = piped(&["hint", "--json", "-"], &made).succeeds().records();
    assert!(hints.len() == 2 && hints.iter().all(|hint| hint["steps"][0]["technique"] == "xy-wing"));
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sheet.pdf");
    let print = |id| piped(&["print", "-", "--technique", id, "--answers", "--out", file.to_str().unwrap()], &made);
    print("tridagon").says(1, "there is no Tridagon on the way to its solution");
    assert!(!file.exists());
    print("xy-wing").succeeds();
    assert!(file.exists());
    run(&["generate", "--technique", "xy-wing", "--at-step", "--to", "line"]).says(2, "a format that holds candidates");
}
