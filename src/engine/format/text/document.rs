//! XML and JSON, whose lines are gathered before they are read.

use std::sync::Arc;

use crate::engine::format::apps::ksudoku::KSudoku;
use crate::engine::format::apps::open_sudoku::OpenSudoku;
use crate::engine::format::record::Records;
use crate::engine::format::xml::{self, Dialect};
use crate::engine::format::{Problem, json_games};

/// About 150,000 puzzles.
pub const LARGEST: usize = 16 << 20;

/// A document whose lines are still arriving.
pub struct Document {
    first_line: usize,
    text: String,
    /// For JSON, how many brackets are open.
    depth: Option<usize>,
}

/// Lines that were gathered, and turned out to be for the readers of text.
#[derive(Default)]
pub struct Backlog {
    text: Arc<str>,
    passed: usize,
    number: usize,
}

impl Document {
    /// The document that this line may open. The line is still to be pushed.
    pub fn opened_by(number: usize, line: &str) -> Option<Self> {
        let line = Some(line.trim()).filter(|line| line.starts_with(['<', '{', '[']))?;
        let starts = ["<?xml", "<opensudoku", "<!DOCTYPE opensudoku", "<ksudoku", "<!DOCTYPE ksudoku"];
        // Rows of numbers alone are left to the readers of text, which find them in any language.
        let is_beyond_rows =
            line.contains('"') || line.starts_with("[[[") || line.trim_matches(['{', '[', ' ']).is_empty();
        let is_json = line.starts_with(['{', '[']) && is_beyond_rows;
        let document = Self { first_line: number, text: String::new(), depth: is_json.then_some(0) };
        (is_json || starts.iter().any(|start| line.starts_with(start))).then_some(document)
    }

    /// Adds a line, and says whether it ends the document.
    pub fn push(&mut self, line: &str) -> bool {
        if self.text.len() <= LARGEST {
            self.text.extend([line, "\n"]);
        }
        match &mut self.depth {
            Some(depth) => {
                *depth = depth_after(line, *depth).unwrap_or(0);
                *depth == 0 || self.text.len() > LARGEST
            }
            None => line.contains("</opensudoku") || line.contains("</ksudoku"),
        }
    }

    pub fn read(self) -> Result<Records, Backlog> {
        let Self { first_line: line, text, depth } = self;
        let dialect: Box<dyn Dialect> = match depth {
            None if text.len() > LARGEST => {
                let refusal = Problem::TooLarge { what: "the XML", bytes: LARGEST };
                return Ok(Box::new(std::iter::once(Err(refusal.at(line)))));
            }
            None if text.contains("<ksudoku") => Box::<KSudoku>::default(),
            None if text.contains("<opensudoku") => Box::<OpenSudoku>::default(),
            _ => {
                let text = text.into();
                return depth.and_then(|_| json_games::read(&text, line)).ok_or(Backlog {
                    text,
                    passed: 0,
                    number: line,
                });
            }
        };
        Ok(Box::new(xml::Games::new(text, line, dialect)))
    }
}

/// None if the line cannot be a part of any JSON.
fn depth_after(line: &str, mut depth: usize) -> Option<usize> {
    let (mut bytes, mut is_quoted) = (line.bytes(), false);
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' if is_quoted => drop(bytes.next()),
            _ if is_quoted => {}
            b'{' | b'[' => depth += 1,
            b'}' | b']' => depth = depth.checked_sub(1)?,
            _ if byte.is_ascii_digit() || b" \t,:.+-Etruefalsn".contains(&byte) => {}
            _ => return None,
        }
    }
    (!is_quoted).then_some(depth)
}

impl Iterator for Backlog {
    type Item = (usize, String);

    fn next(&mut self) -> Option<Self::Item> {
        let (line, _) = self.text[self.passed..].split_once('\n')?;
        (self.passed, self.number) = (self.passed + line.len() + 1, self.number + 1);
        Some((self.number - 1, line.into()))
    }
}
