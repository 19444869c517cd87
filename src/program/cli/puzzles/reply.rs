//! What a command has to say about a record: output, messages, and whether it failed.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use super::look::Look;
use super::progress::PercentDone;

#[derive(Clone)]
pub struct Reply {
    json: bool,
    pub(super) look: Look,
    /// The line of the input that messages name, where there is more than one.
    pub(super) line: usize,
    pub(super) names_lines: bool,
    pub(super) out: Vec<u8>,
    /// How far the search for a route has got. Every copy of a reply shares it.
    pub(super) search: PercentDone,
    messages: String,
    failed: bool,
}

impl Reply {
    pub fn wants_json(&self) -> bool {
        self.json
    }

    /// Prints a JSON object on one line.
    pub fn json(&mut self, value: &impl serde::Serialize) {
        match serde_json::to_writer(&mut self.out, value) {
            Ok(()) => self.out.push(b'\n'),
            Err(error) => self.fail(error),
        }
    }

    /// Prints one line as it is.
    pub fn line(&mut self, text: impl Display) {
        // Writing to memory cannot fail.
        let _ = writeln!(self.out, "{text}");
    }

    /// Says something on standard error.
    pub fn note(&mut self, message: impl Display) {
        let _ = match self.names_lines {
            true => writeln!(self.messages, "sudoku-tutor: line {}: {message}", self.line),
            false => writeln!(self.messages, "sudoku-tutor: {message}"),
        };
    }

    /// Says on standard error what is wrong, and makes the exit status 1.
    pub fn fail(&mut self, message: impl Display) {
        self.note(message);
        self.failed = true;
    }

    /// Fails, and in JSON gives `{"line", "error"}` in place of an answer.
    pub fn refuse(&mut self, message: impl Display) {
        #[derive(serde::Serialize)]
        struct Refusal {
            line: usize,
            error: String,
        }
        if self.json {
            self.json(&Refusal { line: self.line, error: message.to_string() });
        }
        self.fail(message);
    }
}

/// What a batch needs.
impl Reply {
    pub(super) fn new(json: bool, names_lines: bool) -> Self {
        let look = Look::detect();
        Self {
            json,
            look,
            line: 1,
            names_lines,
            out: Vec::new(),
            search: PercentDone::default(),
            messages: String::new(),
            failed: false,
        }
    }

    /// Runs `answer`, which says whether it got to its end. A fault in one record must not cost the others.
    pub(super) fn answer_with(&mut self, answer: impl FnOnce(&mut Self) -> bool) {
        let start = self.out.len();
        if !answer(self) {
            self.out.truncate(start);
            self.refuse("the program failed on this record; please report it");
        }
    }

    pub(super) fn memory(&self) -> usize {
        self.out.capacity() + self.messages.capacity()
    }

    pub(super) fn has_failed(&self) -> bool {
        self.failed
    }

    pub(super) fn has_messages(&self) -> bool {
        !self.messages.is_empty()
    }

    pub(super) fn print(&self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(&self.out)?;
        out.flush()?;
        // With standard error gone, the output and the exit status are still of use.
        let _ = io::stderr().write_all(self.messages.as_bytes());
        Ok(())
    }
}
