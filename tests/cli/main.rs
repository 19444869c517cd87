//! The commands that print, run as a script would run them.

mod batch;
mod claims;
mod coach;
mod files;
mod generate;
mod hints;
mod pictures;
mod posts;
mod records;
mod scan;
mod solutions;
mod steps;
mod verify;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// Made by `generate --level hard`.
const PUZZLE: &str = "..49......8.....49.1...78.3...2......3.4...28.9...1.6...7.....28...5....95...2..4";
const SOLUTION: &str = "564938271783125649219647853178263495635479128492581367347896512821754936956312784";

struct Outcome {
    status: i32,
    out: String,
    errors: String,
}

impl Outcome {
    fn records(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn record(&self) -> Value {
        let [record] = self.records().try_into().unwrap();
        record
    }

    #[track_caller]
    fn succeeds(self) -> Self {
        assert_eq!((self.status, &*self.errors), (0, ""));
        self
    }

    #[track_caller]
    fn says(self, status: i32, message: &str) -> Self {
        assert!(self.status == status && self.errors.contains(message), "status {}: {}", self.status, self.errors);
        self
    }
}

fn program(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-tutor"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    for variable in ["COLUMNS", "NO_COLOR", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command
}

fn finish(command: &mut Command, input: &str) -> Outcome {
    let mut child = command.spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may end without reading it all.
        scope.spawn(move || drop(pipe.write_all(input.as_bytes())));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

fn piped(arguments: &[&str], input: &str) -> Outcome {
    finish(&mut program(arguments), input)
}

fn run(arguments: &[&str]) -> Outcome {
    piped(arguments, "")
}

fn library(grid: &str, struck: &str) -> String {
    format!(":0000:x:{grid}:{struck}::")
}

#[test]
fn wrong_usage_has_status_2() {
    run(&["hint"]).says(2, "<INPUT>");
    run(&["hint", "--al"]).says(2, "no such option");
    run(&["hint", "--technique", "xy-wnig", PUZZLE]).says(2, "did you mean \"xy-wing\"");
    run(&["convert", "--to", "pdf", PUZZLE]).says(2, "pencilmarks");
    run(&["check", "--jobs", "0", PUZZLE]).says(2, "--jobs");
    run(&["generate", "--level", "easy", "--technique", "x-wing"]).says(2, "no easy puzzle uses X-Wing");
    run(&["play", "--level", "easy", "--technique", "x-wing"]).says(2, "no easy puzzle uses X-Wing");
}

#[test]
fn each_help_has_examples() {
    for command in ["hint", "solve", "check", "rate", "generate", "convert", "verify", "techniques"] {
        let help = run(&[command, "--help"]).succeeds().out;
        assert!(help.split_once("Examples:").unwrap().1.contains(&format!("sudoku-tutor {command}")), "{help}");
    }
}

#[test]
fn the_catalog_names_only_its_own_techniques() {
    let all = run(&["techniques", "--json"]).succeeds().records();
    let find = |id: &Value| all.iter().find(|entry| entry["id"] == *id).unwrap();
    for entry in &all {
        let is_easier = |id| find(id)["difficulty"].as_f64() <= entry["difficulty"].as_f64();
        assert!(entry["prerequisites"].as_array().unwrap().iter().all(is_easier));
    }
    let showcase = find(&"sue-de-coq".into());
    assert_eq!([&showcase["name"], &showcase["family"]], ["Sue de Coq", "als"]);
    assert!(run(&["techniques"]).succeeds().out.lines().all(|line| line.len() <= 80));
}
