use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use portable_pty::CommandBuilder;
use serde_json::Value;
use tempfile::TempDir;

use super::{PUZZLE, Terminal};

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-tutor");

/// A temporary folder for settings and saves, and the ways to run the program in it.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        // Cargo's folder is on a real disk, where the system's may be in memory.
        Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// Any program, set to use this home. There is no color, so that the screen's text tells everything.
    pub fn command_of(&self, program: &str, arguments: &[&str]) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.cwd(self.0.path());
        // A relative path keeps the messages that name it the same length on every machine.
        command.env("SUDOKU_TUTOR_HOME", ".");
        // So that a test which copies leaves the contributor's clipboard alone.
        command.env("SSH_CONNECTION", "test");
        for (name, value) in [("TERM", "xterm-256color"), ("NO_COLOR", "1"), ("LC_ALL", "C.UTF-8"), ("TUTOR", PROGRAM)]
        {
            command.env(name, value);
        }
        command
    }

    pub fn command(&self, arguments: &[&str]) -> CommandBuilder {
        self.command_of(PROGRAM, arguments)
    }

    /// Runs the program in a terminal of 80×24.
    pub fn open(&self, arguments: &[&str]) -> Terminal {
        Terminal::run(self.command(arguments))
    }

    /// Opens `PUZZLE`, as a new game or as the arguments resume it, and waits for its grid.
    pub fn open_board(&self, arguments: &[&str]) -> Terminal {
        let mut terminal = self.open(arguments);
        terminal.wait_for_board();
        terminal
    }

    /// Plays a new game of `PUZZLE` with these keys, quits, and returns its id.
    pub fn saved_game(&self, keys: &str) -> String {
        let mut terminal = self.open(&["play", PUZZLE]);
        terminal.wait_until("the board or an offer", |it| it.shows("why?") || it.shows("Start afresh"));
        if terminal.shows("Start afresh") {
            terminal.press("j\r");
        }
        terminal.wait_for_board();
        terminal.press(keys);
        terminal.quit();
        self.games()[0]["id"].as_str().unwrap().to_owned()
    }

    /// Runs a command that prints.
    pub fn print(&self, arguments: &[&str]) -> Output {
        Command::new(PROGRAM).args(arguments).env("SUDOKU_TUTOR_HOME", self.0.path()).output().unwrap()
    }

    /// The lines of `games --json`, which must have nothing to complain of.
    pub fn games(&self) -> Vec<Value> {
        let output = self.print(&["games", "--json"]);
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        json_lines(&output.stdout)
    }

    /// The file of an unfinished game.
    pub fn save_path(&self, id: &str) -> PathBuf {
        self.path(format!("games/{id}.jsonl"))
    }

    /// The digits entered in an unfinished game, in order, as its file has them now.
    pub fn saved_entries(&self, id: &str) -> String {
        let events = json_lines(&fs::read(self.save_path(id)).unwrap());
        let entries = events.iter().filter(|event| event["kind"] == "enter");
        entries.map(|event| event["cells"][0][1]["digit"].to_string()).collect()
    }
}

fn json_lines(bytes: &[u8]) -> Vec<Value> {
    serde_json::Deserializer::from_slice(bytes).into_iter().map(Result::unwrap).collect()
}
