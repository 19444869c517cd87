//! The records of an input, one at a time and in flat memory.

use std::io::Read;

use super::text::{LARGEST_DOCUMENT, Parser};
use super::{Entry, Lines, Problem, ReadError, Record, Wait};

/// Text that is read all at once. About 50,000 puzzles.
const LARGEST_PASTE: usize = 4 << 20;

/// More records than that many bytes of real puzzles make.
const MOST_PASTED: usize = 60_000;

/// The records of an input, in order. An input with none gives one error.
pub struct Reader<'a> {
    lines: Lines<'a>,
    parser: Parser,
    finished: bool,
    is_live: bool,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: impl Read + Send + 'a) -> Self {
        Self { lines: Lines::new(bytes, LARGEST_DOCUMENT), parser: Parser::default(), finished: false, is_live: false }
    }

    /// For a pipe, whose writer may want the answer to one line before it writes the next.
    pub fn live(bytes: impl Read + Send + 'a) -> Self {
        Self { is_live: true, ..Self::new(bytes) }
    }

    /// About how many bytes of the input have been read.
    pub fn passed(&self) -> u64 {
        self.lines.passed()
    }

    /// The next record. None at the end, or when it has not arrived and may not be waited for.
    pub fn next_entry(&mut self, wait: Wait) -> Option<Entry> {
        loop {
            if let Some(entry) = self.parser.take() {
                return Some(entry);
            }
            let is_owed = self.is_live && self.parser.holds_line() && !self.lines.has_more();
            match self.lines.next(if is_owed { Wait::No } else { wait }) {
                Some(Ok((number, line))) => self.parser.feed(number, line),
                Some(Err(error)) => self.parser.interrupt(error),
                None if is_owed => self.parser.release_line(),
                None => {
                    if !self.lines.has_ended() || std::mem::replace(&mut self.finished, true) {
                        return None;
                    }
                    self.parser.finish();
                }
            }
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_entry(Wait::Yes).map(Entry::into_record)
    }
}

/// The records of typed or pasted text: at least one, which may be an error.
pub fn read(text: &str) -> Vec<Result<Record, ReadError>> {
    read_bytes(text.as_bytes())
}

/// The same for a file's bytes.
pub fn read_bytes(bytes: &[u8]) -> Vec<Result<Record, ReadError>> {
    if bytes.len() > LARGEST_PASTE {
        return vec![Err(Problem::TooLarge { what: "the pasted text", bytes: LARGEST_PASTE }.at(1))];
    }
    let mut reader = Reader::new(bytes);
    let mut records: Vec<_> = reader.by_ref().take(MOST_PASTED).collect();
    let line = |record: Result<Record, ReadError>| record.map_or_else(|error| error.line, |record| record.line);
    records
        .extend(reader.next().map(|next| Err(Problem::Stopped("the text has too many records".into()).at(line(next)))));
    records
}
