//! Pictures as input. They are the program's own drawings.

use std::fs::File;
use std::path::Path;

use serde_json::{Value, json};

use super::{Outcome, PUZZLE, finish, program};

/// `PUZZLE` with a 5 entered in r1c1, and the 2 struck out of r1c2.
fn game() -> String {
    format!(":0000:x:+5{}:212::", &PUZZLE[1..])
}

fn run_in(folder: &Path, arguments: &[&str]) -> Outcome {
    finish(program(arguments).current_dir(folder).env("SUDOKU_TUTOR_HOME", folder), "")
}

fn folder_with_picture(flags: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), &[&["draw", &game(), "--out", "game.png"], flags].concat()).status, 0);
    folder
}

#[test]
fn our_own_drawings_read_back_exactly() {
    for flags in [
        &["--theme", "light"][..],
        &["--theme", "dark", "--hint", "--caption"],
        &["--theme", "no-color", "--width", "500"],
    ] {
        let folder = folder_with_picture(flags);
        let library = |input: &str| run_in(folder.path(), &["convert", input, "--to", "library"]).succeeds().out;
        assert_eq!(library("game.png"), library(&game()), "{flags:?}");
    }
}

#[test]
fn scan_prints_what_it_saw_from_a_file_or_a_pipe() {
    let folder = folder_with_picture(&[]);
    let text = run_in(folder.path(), &["scan", "game.png", "--straightened", "grid.png"]).succeeds().out;
    assert!(
        text.contains("| +5 ") && text.contains(" (67) ") && text.ends_with("+5 is an entry; (25) are pencil marks\n"),
        "{text}"
    );

    let piped =
        program(&["scan", "--json", "-"]).stdin(File::open(folder.path().join("grid.png")).unwrap()).output().unwrap();
    let scan: Value = serde_json::from_slice(&piped.stdout).unwrap();
    assert_eq!((&scan["givens"], &scan["digits"]), (&json!(PUZZLE), &json!(format!("5{}", &PUZZLE[1..]))));
    assert_eq!((&scan["marks"][1], &scan["doubtful"]), (&json!([6, 7]), &json!([])));
}

#[test]
fn a_picture_that_cannot_be_read_is_refused_by_every_command() {
    let folder = folder_with_picture(&["--width", "300"]);
    let path = |name: &str| folder.path().join(name);
    let whole = std::fs::read(path("game.png")).unwrap();
    std::fs::write(path("cut.png"), &whole[..whole.len() / 2]).unwrap();
    std::fs::write(path("phone.heic"), b"\0\0\0\x18ftypheic\0\0\0\0").unwrap();
    File::options().write(true).open(path("game.png")).unwrap().set_len(65 << 20).unwrap();
    for (name, message) in [("cut.png", "damaged or cut short"), ("phone.heic", "convert it"), ("game.png", "64 MiB")] {
        for command in ["scan", "hint"] {
            let refusal = run_in(folder.path(), &[command, "--json", name]).says(1, message).record();
            assert!(refusal["error"].as_str().unwrap().contains(message));
        }
    }
    finish(&mut program(&["scan", "-"]), PUZZLE).says(1, "not a picture");
}
