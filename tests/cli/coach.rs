//! `why`, `claim` and `stats`, run as a user would.

use std::path::Path;

use serde_json::json;

use super::{Outcome, finish, program};

/// A BUG+1 that places 6 in r3c6.
const BUG: &str = ":0000:x:2.+1+95.+8+3+7.3+5.829+6+19.+8...4+25.+971+3.+2+8...+38+27+5+9..+8+2.6971+33+5+62+4+8+17+9+8.+9...6+4+2.+24.9.3+58:734 441 451 652 784 186::";
const EASY: &str = ".1....24..3...98....4851.......8...2..61.........6...32.8.......4.5.6.1.7.....9..";

/// The output without its line breaks.
fn prose(answer: &Outcome) -> String {
    answer.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn run_in(home: &Path, arguments: &[&str]) -> Outcome {
    finish(program(arguments).env("SUDOKU_TUTOR_HOME", home), "")
}

/// With no settings and no progress.
fn run(arguments: &[&str]) -> Outcome {
    run_in(tempfile::tempdir().unwrap().path(), arguments)
}

#[track_caller]
fn assert_verifies(answer: &Outcome) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &answer.out).unwrap();
    let verified = run(&["verify", "--json", file.path().to_str().unwrap()]);
    assert_eq!(verified.record()["proved"], answer.record()["steps"].as_array().unwrap().len(), "{}", verified.errors);
}

#[test]
fn why_gives_steps_that_verify_follows() {
    let answer = run(&["why", EASY, "r9c9=4", "--json"]);
    assert_eq!((answer.status, &answer.record()["answer"]), (0, &json!("false")));
    assert!(answer.record()["steps"].as_array().unwrap().len() > 1);
    assert_verifies(&answer);
    assert!(run(&["why", EASY, "r9c9=4"]).out.starts_with("r9c9 cannot be 4."));
}

#[test]
fn why_answers_for_a_wrong_entry_and_exits_with_1() {
    // The 4 has no contradiction short enough for a beginner, until a single is placed.
    for (digit, names) in [(8, &["Contradiction"][..]), (4, &["Hidden Single", "Contradiction"])] {
        let position = format!(":0000:x:{}+{digit}:::", &EASY[..80]);
        let answer = run(&["why", &position, &format!("{digit}r9c9"), "--json"]);
        let steps = answer.record()["steps"].as_array().unwrap().clone();
        assert_eq!(steps.iter().map(|step| step["name"].as_str().unwrap()).collect::<Vec<_>>(), names);
        assert_eq!(answer.status, 1);
        assert_verifies(&answer);
    }
}

#[test]
fn a_true_claim_is_ticked_and_proved() {
    let text = run(&["claim", BUG, "bug-plus-one", "--set", "r3c6"]);
    assert_eq!((text.status, text.out.matches('✓').count()), (0, 4));
    let answer = run(&["claim", BUG, "bug-plus-one", "--set", "r3c6", "--digits", "6", "--json"]);
    assert_eq!(answer.record()["steps"][0]["placements"], json!([{"cell": "r3c6", "digit": 6}]));
    assert_verifies(&answer);
}

#[test]
fn a_false_claim_names_its_fault_and_exits_with_1() {
    let arguments = ["claim", BUG, "xy-wing", "--set", "r3c4", "r3c6,r9c6"];
    assert!(
        prose(&run(&arguments)).contains("✗ Each cell of an XY-Wing needs exactly two candidates, but r3c6 has three")
    );
    let answer = run(&[&arguments[..], &["--json"]].concat());
    let failure = &answer.record()["failure"];
    assert_eq!((answer.status, &failure["kind"], &failure["cells"]), (1, &json!("extra-candidate"), &json!(["r3c6"])));
    assert_eq!(failure["instead"], "xyz-wing");
}

#[test]
fn each_set_flag_is_one_set_and_removals_take_every_notation() {
    for removal in ["6r1c6", "r1c6=6", "r1c6<>6"] {
        let answer =
            run(&["claim", BUG, "als-xz", "--set", "r3c4", "r3c6", "--set", "r9c6", "--removes", removal, "--json"]);
        assert_eq!(
            answer.record()["steps"][0]["eliminations"],
            json!([{"cell": "r1c6", "digit": 6}]),
            "{}",
            answer.out
        );
    }
}

#[test]
fn wrong_usage_says_what_was_expected() {
    for (arguments, words) in [
        (&["why", EASY, "r0c1=5"][..], "a candidate such as r4c5=7"),
        (&["claim", EASY, "x-wing", "--set", "a1"], "a list of cells such as"),
        (&["claim", EASY, "x-wing", "--set", "r1c1", "--removes", "r1c1"], "such as 7r4c5"),
        (&["claim", EASY, "xwing"], "did you mean \"x-wing\""),
        (&["claim", EASY, "forcing-net"], "cannot be stated by marking cells"),
    ] {
        let answer = run(arguments);
        assert!(answer.status == 2 && answer.errors.contains(words), "{}", answer.errors);
    }
}

#[test]
fn stats_reads_the_progress_log() {
    assert_eq!(run(&["stats", "--json"]).record()["next"], json!({"action": "learn", "technique": "full-house"}));
    assert!(run(&["stats"]).out.ends_with("Read “Your first puzzle”\n  sudoku-tutor learn rules\n"));
    let home = tempfile::tempdir().unwrap();
    let drill = json!({"version": 1, "at": "2020-03-01T09:30:00Z", "event": "drill", "technique": "x-wing",
        "kind": "named", "outcome": "right", "millis": 42000, "help": "none"});
    std::fs::write(home.path().join("progress.jsonl"), format!("{drill}\n").repeat(3)).unwrap();
    let text = run_in(home.path(), &["stats"]);
    assert!(prose(&text).contains("X-Wing known 3 100% 0:42 0 0 now Next: Refresh X-Wing"), "{}", text.out);
    assert!(text.out.lines().all(|line| line.chars().count() <= 80));
    let stats = run_in(home.path(), &["stats", "--json"]).record();
    let skill = stats["techniques"].as_array().unwrap().iter().find(|skill| skill["id"] == "x-wing").unwrap();
    assert_eq!((&skill["accuracy"], &skill["seconds"]), (&json!(1.0), &json!(42.0)));
}
