//! Key moves, routes and the list of steps, as they are printed.

use serde_json::json;

use super::run;

/// Made by qqwing. Once its basics are done, the easiest step is a 2-String Kite, and no one pattern finishes it.
const PUZZLE: &str = ".7.21.5...6......724....6..7...6...3.2.4...161..92.......39......31...9.....5....";

/// A puzzle after its basic steps, as a library line.
fn after_basics(puzzle: &str) -> String {
    let route = run(&["solve", "--json", "--up-to", "medium", puzzle]).succeeds().record();
    let cell = |it: &serde_json::Value| it["cell"].as_str().unwrap().replace(['r', 'c'], "");
    let (mut grid, mut struck): (Vec<String>, Vec<String>) = (puzzle.chars().map(String::from).collect(), Vec::new());
    for step in route["steps"].as_array().unwrap() {
        for placed in step["placements"].as_array().unwrap() {
            let number: usize = cell(placed).parse().unwrap();
            grid[9 * (number / 10 - 1) + number % 10 - 1] = format!("+{}", placed["digit"]);
        }
        struck.extend(step["eliminations"].as_array().unwrap().iter().map(|it| format!("{}{}", it["digit"], cell(it))));
    }
    super::library(&grid.concat(), &struck.join(" "))
}

/// The output with its lines run together.
fn words(arguments: &[&str]) -> String {
    run(arguments).succeeds().out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn basics_come_before_the_key_move() {
    let [key, plain] = [&["hint", "--key", PUZZLE][..], &["hint", PUZZLE]].map(words);
    assert!(key == plain && key.starts_with("Hidden Single") && key.contains("This gives r"), "{key}");
}

#[test]
fn the_key_move_has_its_place_on_the_route_and_names_an_easier_step() {
    let stuck = after_basics(PUZZLE);
    let answer = run(&["hint", "--key", "--json", &stuck]).succeeds().record();
    assert!(answer["key_move"]["number"] == json!(1) && answer["key_move"]["of"].as_u64() > Some(1), "{answer}");
    let told = words(&["hint", "--prefer", "als-xz", &stuck]);
    assert!(told.contains("It is the first of") && told.ends_with("An easier step exists: 2-String Kite."), "{told}");
}

#[test]
fn a_short_route_opens_with_its_key_moves_under_their_numbers() {
    let out = run(&["solve", "--short", "--brief", PUZZLE]).succeeds().out;
    let (outline, steps) = out.split_once("\n\nStep by step:\n").unwrap();
    let (heading, moves) = outline.split_once('\n').unwrap();
    assert!(heading.ends_with("beyond basics:") && moves.replace('\n', " ").ends_with("remain)"), "{outline}");
    let first = moves.split(" (").next().unwrap();
    assert!(steps.lines().any(|line| line == first), "{first}");
}

#[test]
fn the_list_groups_steps_by_result_and_narrows_to_a_cell_and_a_digit() {
    let stuck = after_basics(PUZZLE);
    let list = |flags: &[&str]| words(&[&["hint", "--all", "--brief", "--up-to", "expert", &stuck], flags].concat());
    let there = list(&["--cell", "r4c8", "--digit", "8"]);
    assert!(there.starts_with("1. 2-String Kite: r4c8<>8 (2 links) 2. or by "), "{there}");
    assert!(list(&[]).contains("S-Wing: r2c3<>9") && !there.contains("r2c3"), "{there}");
    assert_eq!(list(&["--cell", "r1c2"]), "No step has such a result.");
    assert_eq!(list(&["--finishing"]), "No one step leaves only basics here.");
}

#[test]
fn each_finishing_step_says_what_remains() {
    let stuck = after_basics(PUZZLE);
    let arguments = ["hint", "--all", "--finishing", "--technique", "forcing-net", &stuck];
    let steps = run(&[&arguments[..], &["--json"]].concat()).succeeds().record()["steps"].as_array().unwrap().clone();
    assert!(!steps.is_empty() && steps.iter().all(|step| step["finishes"].is_string()));
    let listed = words(&[&arguments[..], &["--brief"]].concat());
    assert_eq!(listed.matches(" remain)").count() + listed.matches("or by").count(), steps.len(), "{listed}");
}

fn key_moves(answer: &serde_json::Value) -> Vec<serde_json::Value> {
    let steps = answer["steps"].as_array().unwrap().iter();
    let keys = steps.filter(|step| step["difficulty"].as_f64() > Some(3.5));
    keys.map(|step| json!([step["technique"], step["placements"], step["eliminations"]])).collect()
}

#[test]
fn every_command_takes_the_same_route() {
    let stuck = after_basics(PUZZLE);
    let moves = |arguments: &[&str]| key_moves(&run(&[arguments, &["--json"]].concat()).succeeds().record());
    let route = moves(&["solve", "--key", PUZZLE]);
    assert_eq!(moves(&["reply", "--route", PUZZLE]), route);
    assert_eq!(moves(&["hint", "--key", &stuck]), route[..1]);
    assert_eq!(moves(&["reply", &stuck]), route[..1]);
}

#[test]
fn a_preferred_technique_is_shown_and_any_other_is_called_new() {
    let route = key_moves(&run(&["solve", "--prefer", "als-xz", "--json", PUZZLE]).succeeds().record());
    assert!(route.iter().any(|step| step[0] == "als-xz"), "{route:?}");
    let told = words(&["solve", "--prefer", "x-wing", "--brief", PUZZLE]);
    assert!(told.contains(" new: see `sudoku-tutor learn "), "{told}");
    assert!(!words(&["solve", "--key", "--brief", PUZZLE]).contains(" new"));
}

#[test]
fn a_route_only_lists_its_singles() {
    let told = words(&["solve", "--key", PUZZLE]);
    assert!(told.contains(". Singles: r") && !told.contains("That leaves one place"), "{told}");
}

#[test]
fn the_next_digit_is_one_argument_that_removes_nothing() {
    const STUCK: &str = "..2.........5........9.2783.3..8.192..7..6.3.....93678.6.3..8....3....171...2.369";
    let told = words(&["hint", "--next-digit", STUCK]);
    assert!(told.contains("The next digit: r") && told.contains("- Now, the ") && !told.contains("Remove"), "{told}");
    let answer = run(&["hint", "--next-digit", "--json", STUCK]).succeeds();
    assert_eq!(answer.record()["suggests_notes"], false);
    super::piped(&["verify", "-"], &answer.out).succeeds();
}

#[test]
fn with_many_solutions_a_hint_says_what_it_rests_on() {
    let chosen = ":0000:x:.+97+2+5.+4..5..+7.4.+29.4+2..+1+57.+25.+4.......4+5..+29.+7+6+91+238+4+5+1+26.4.+7+53+98+5+37+21+6+4+4+7+36+1+5+982:::";
    run(&["hint", "--key", chosen]).says(0, "a hint rests on your choices for 30 cells");
    let torn = ":0000:x:..9...3.1.57.9..8.3.1...45.....89..5.2...5..3....3....1.4.5.......+748........2...:195::";
    let clash = "7 in r8c4 and the struck 1 in r9c5 cannot both stand";
    run(&["hint", torn]).says(1, clash);
    assert!(run(&["reply", torn]).out.contains(clash));
}
