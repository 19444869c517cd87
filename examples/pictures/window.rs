//! The program in a terminal that shows images in the way of kitty.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use portable_pty::CommandBuilder;
use tempfile::TempDir;

use crate::svg::Still;
use crate::terminal::Terminal;

/// A character's size in the pictures.
pub const CELL_WIDTH: u16 = 10;
pub const CELL_HEIGHT: u16 = 20;
/// The program is told of larger characters, so that its images stay sharp when a picture is enlarged.
const ANSWERS: &str = "\x1bP>|kitty\x1b\\\x1b[6;30;15t\x1b[?62c";
/// A screen that has not changed for so long is taken to be finished.
const QUIET: Duration = Duration::from_millis(600);
const SPINNER: [char; 4] = ['▖', '▘', '▝', '▗'];
const SETTINGS: &str = "display = { theme = 'dark', clock = false, size-tip = false }\nhints.easiest-first = true";
/// These would say that the terminal is another than it is.
const MISLEADING: [&str; 6] = ["NO_COLOR", "TMUX", "STY", "ZELLIJ", "KONSOLE_VERSION", "TERM_PROGRAM"];

/// A PNG in Base64, and the characters that it covers.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Image {
    pub row: u16,
    pub column: u16,
    pub columns: u16,
    pub rows: u16,
    pub png: String,
}

pub struct Window {
    terminal: Terminal,
    /// Last, so that the program has ended before its folder goes.
    _home: TempDir,
}

impl Window {
    /// A new player's first run, in a terminal that has no images.
    fn plain(arguments: &[&str], columns: u16, rows: u16) -> anyhow::Result<Self> {
        let (home, mut command) = (TempDir::new()?, CommandBuilder::new(std::env::current_exe()?));
        std::fs::write(home.path().join("config.toml"), SETTINGS)?;
        command.args(arguments);
        command.env(crate::AS_PROGRAM, "1");
        command.env("SUDOKU_TUTOR_HOME", home.path());
        MISLEADING.into_iter().for_each(|name| command.env_remove(name));
        for (name, value) in [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LC_ALL", "C.UTF-8")] {
            command.env(name, value);
        }
        let mut window = Self { terminal: Terminal::run_sized(command, columns, rows), _home: home };
        window.terminal.wait_for("menu");
        window.settle();
        Ok(window)
    }

    pub fn with_images(arguments: &[&str]) -> anyhow::Result<Self> {
        let mut window = Self::plain(arguments, 88, 25)?;
        window.terminal.press(ANSWERS);
        window.settle();
        Ok(window)
    }

    fn settle(&mut self) {
        let (mut length, mut since) = (0, Instant::now());
        self.terminal.wait_until("a finished screen", |terminal| {
            if std::mem::replace(&mut length, terminal.bytes().len()) != length {
                since = Instant::now();
            }
            since.elapsed() > QUIET && !terminal.screen().contents().contains(SPINNER)
        });
    }

    /// Types the keys, and waits for what they bring. Each must change the screen.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let length = self.terminal.bytes().len();
            self.terminal.press(&key.to_string());
            self.terminal.wait_until(&format!("an answer to {key:?}"), |terminal| terminal.bytes().len() > length);
            self.settle();
        }
        self
    }

    pub fn shows(&self, words: &str) -> bool {
        self.terminal.shows(words)
    }

    /// Fails unless the words show, so that a picture cannot drift from what the manual says of it.
    pub fn still(&mut self, words: &str, seconds: f32) -> Still {
        self.terminal.wait_for(words);
        let images = images(&String::from_utf8_lossy(self.terminal.bytes()));
        Still { screen: self.terminal.screen().clone(), images, seconds }
    }
}

/// The images that this output leaves on the screen, in reading order.
fn images(output: &str) -> Vec<Image> {
    let (mut shown, mut cursor, mut latest) = (BTreeMap::new(), (0, 0), 0);
    for sequence in output.split('\x1b') {
        if let Some(place) = cursor_move(sequence) {
            cursor = place;
        }
        let Some(order) = sequence.strip_prefix("_G") else { continue };
        let (keys, data) = order.split_once(';').unwrap_or((order, ""));
        let value = |name| keys.split(',').find_map(|pair| pair.strip_prefix(name));
        let number = |name| value(name).and_then(|value| value.parse::<u32>().ok()).unwrap_or(0);
        match value("a=") {
            Some("T") => {
                let ((row, column), [columns, rows]) = (cursor, ["c=", "r="].map(|name| number(name) as u16));
                latest = number("i=");
                shown.insert(latest, Image { row, column, columns, rows, png: data.into() });
            }
            Some("d") => _ = shown.remove(&number("i=")),
            Some(_) => {}
            None => _ = shown.entry(latest).and_modify(|image| image.png += data),
        }
    }
    let mut images: Vec<_> = shown.into_values().collect();
    images.sort();
    images
}

/// The row and column, from 0.
fn cursor_move(sequence: &str) -> Option<(u16, u16)> {
    let (row, column) = sequence.strip_prefix('[')?.strip_suffix('H')?.split_once(';')?;
    Some((row.parse::<u16>().ok()? - 1, column.parse::<u16>().ok()? - 1))
}
