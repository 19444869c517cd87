//! Every `sudoku-tutor` command in a shell block of the README or the manual is run as it stands.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::harness::{CTRL_C, Home, PUZZLE, Terminal};

const PROGRAM: &str = "sudoku-tutor";
/// The endings of the files that the commands read. Each such file is made with one puzzle in it.
const INPUTS: [&str; 5] = [".txt", ".sdm", ".sdk", ".sdx", ".ss"];
/// What the commands call a picture of that puzzle, and a posted solution of it.
const PICTURE: &str = "screenshot.png";
const POST: &str = "post.txt";
const POSTED_STEPS: &str = "(4)r5c8 = r9c8 - r9c13 = (4)r8c3 => -4 r5c3; btte";
const SCREENS: [&str; 3] = ["play", "learn", "practice"];

/// A page's shell blocks that run the program, each as its commands. `NAME=value` lines count too.
fn blocks(page: &str) -> Vec<Vec<String>> {
    let commands = |block: &str| -> Vec<String> {
        let joined = block.split("```").next().unwrap_or_default().replace("\\\n", " ");
        joined
            .lines()
            .filter(|line| line.contains(PROGRAM) || is_assignment(line))
            .filter(|line| !line.starts_with("cargo "))
            .map(str::to_owned)
            .collect()
    };
    page.split("```sh\n").skip(1).map(commands).collect()
}

fn is_assignment(line: &str) -> bool {
    line.split_once('=').is_some_and(|(name, _)| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase()))
        && !line.contains(PROGRAM)
}

fn opens_a_screen(command: &str) -> bool {
    let mut words = command.split_whitespace().skip_while(|&word| word != PROGRAM).skip(1);
    words.next().is_none_or(|word| word == "#" || SCREENS.contains(&word))
}

fn run_page(page: &Path) -> usize {
    let (home, mut preamble, mut count) =
        (Home::new(), format!("set -o pipefail\n{PROGRAM}() {{ \"$TUTOR\" \"$@\"; }}\n"), 0);
    fs::write(home.path(POST), format!("{PUZZLE}\n\n{POSTED_STEPS}\n")).unwrap();
    let picture = home.path(PICTURE);
    assert!(home.print(&["draw", PUZZLE, "--no-candidates", "--out", picture.to_str().unwrap()]).status.success());
    for command in blocks(&fs::read_to_string(page).unwrap()).concat() {
        if is_assignment(&command) {
            preamble = format!("{preamble}{command}\n");
            continue;
        }
        let inputs = command.split_whitespace().filter(|word| INPUTS.iter().any(|ending| word.ends_with(ending)));
        inputs
            .map(|name| home.path(name))
            .filter(|path| !path.exists())
            .for_each(|path| fs::write(path, PUZZLE).unwrap());
        let script = format!("{preamble}{command}");
        if opens_a_screen(&command) {
            let mut terminal = Terminal::run(home.command_of("bash", &["-c", &script]));
            terminal.wait_until(&command, |it| it.screen().alternate_screen() && !it.screen().contents().is_empty());
            terminal.press(CTRL_C);
            assert!(terminal.wait_for_exit().success(), "{}: {command}", page.display());
        } else {
            let mut shell = Command::new("bash");
            shell.args(["-c", &script]).current_dir(home.path("")).env("SUDOKU_TUTOR_HOME", ".");
            let output = shell.env("TUTOR", env!("CARGO_BIN_EXE_sudoku-tutor")).output().unwrap();
            assert!(
                output.status.success(),
                "{}: {command}\n{}",
                page.display(),
                String::from_utf8_lossy(&output.stderr)
            );
        }
        count += 1;
    }
    count
}

fn pages() -> Vec<std::path::PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    manual
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .chain([root.join("README.md")])
        .collect()
}

#[test]
fn every_command_shown_works() {
    let count: usize = pages().iter().map(|page| run_page(page)).sum();
    assert!(count >= 20, "only {count} commands were found");
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains("://")) {
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}
