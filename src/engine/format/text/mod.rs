//! Text of any layout, read in three stages. Each uses only those before it.
//!
//! 1. `cells` cuts one line into cells, in each way that people write them.
//! 2. `readings` lists the grids that fit a line or a run of lines, and takes the best or asks.
//! 3. `games` decides which grids are states of one game.
//!
//! A new way to write a row is a `Cut`, and a new way to lay out a grid is a layout in `readings`.

mod cells;
mod document;
mod games;
mod readings;

use super::apps::gnome;
use super::record::FoundRecord;
use super::{Entry, Plain, Problem, ReadError};
use cells::{Line, is_double_row, tidy};
pub use document::LARGEST as LARGEST_DOCUMENT;
use document::{Backlog, Document};
use games::{Games, Section};
use readings::{Piece, Run, one_line};

/// Outside a document. A sukaku takes 729 bytes, and a JSON list of 10,000 grids under 3 MiB.
const LONGEST_LINE: usize = 4 << 20;

/// What is to be done once the backlog is through.
enum Due {
    Error(ReadError),
    Flush,
    Finish,
}

/// Is fed lines, and hands out each record once no later line can change it. Take all records before each feeding.
#[derive(Default)]
pub struct Parser {
    games: Games,
    run: Run,
    /// With the line of its marker.
    section: Option<(Section, usize)>,
    document: Option<Document>,
    backlog: Backlog,
    due: Option<Due>,
    /// The last row was two grids' rows, and that has been reported.
    in_double: bool,
}

impl Parser {
    pub fn take(&mut self) -> Option<Entry> {
        loop {
            if let Some(entry) = self.games.take() {
                return Some(entry);
            }
            if let Some((number, line)) = self.backlog.next() {
                self.feed_line(number, &line);
                continue;
            }
            match self.due.take()? {
                Due::Error(error) => self.refuse(error),
                Due::Flush => {
                    self.end_grids();
                    self.games.close();
                    self.due = Some(Due::Finish);
                }
                Due::Finish => self.games.finish(),
            }
        }
    }

    pub fn feed(&mut self, number: usize, line: &str) {
        if self.document.is_none() {
            self.document = Document::opened_by(number, line);
        }
        match self.document.as_mut().map(|document| document.push(line)) {
            Some(true) => self.close_document(),
            Some(false) => {}
            None => self.feed_line(number, line),
        }
    }

    /// Puts an error in the place of a line.
    pub fn interrupt(&mut self, error: ReadError) {
        self.close_document();
        self.due = Some(Due::Error(error));
    }

    pub fn finish(&mut self) {
        self.close_document();
        self.due = Some(Due::Flush);
    }

    /// Whether a puzzle on one line is held back, in case a later state of it follows, and none has begun.
    pub fn holds_line(&self) -> bool {
        self.games.holds_line() && !self.run.has_rows()
    }

    pub fn release_line(&mut self) {
        self.games.release();
    }

    fn close_document(&mut self) {
        match self.document.take().map(Document::read) {
            Some(Ok(records)) => {
                self.end_grids();
                self.games.add_records(records);
            }
            Some(Err(backlog)) => self.backlog = backlog,
            None => {}
        }
    }

    fn feed_line(&mut self, number: usize, line: &str) {
        if line.len() > LONGEST_LINE {
            return self.refuse(Problem::TooLarge { what: "the line", bytes: LONGEST_LINE }.at(number));
        }
        if let Some((cells, rest)) = one_line::plain(line) {
            self.end_grids();
            return self.games.add_line(Plain { cells, line: number, title: one_line::remark(rest) });
        }
        // Tidying would take some of the code's characters for markup.
        if let Some(sheet) = gnome::find(line) {
            return self.found(number, vec![Ok(sheet).into()]);
        }
        let line = tidy(line);
        if self.is_for_section(number, line.trim()) {
            return;
        }
        if let Some(comment) = comment(line.trim()) {
            self.run.push(Line::gap(number, comment));
        } else {
            self.classify(number, &line);
        }
        if self.run.is_full() {
            self.read_run(Run::take_front);
        }
    }

    fn classify(&mut self, number: usize, text: &str) {
        let in_words = one_line::in_words(text);
        if !in_words.is_empty() {
            return self.found(number, in_words);
        }
        if is_double_row(text) {
            if !self.in_double {
                self.refuse(Problem::SideBySide.at(number));
            }
            self.in_double = true;
            return;
        }
        let lines = Line::read(number, text);
        let spread = if lines.iter().any(Line::is_row) { Vec::new() } else { one_line::spread(text) };
        if !spread.is_empty() {
            return self.found(number, spread);
        }
        self.in_double &= lines.iter().all(Line::is_border);
        lines.into_iter().for_each(|line| self.run.push(line));
    }

    /// Whether the line is a section's marker, or one of the lines that the section reads itself.
    fn is_for_section(&mut self, number: usize, line: &str) -> bool {
        if let Some(section) = Section::opened_by(line) {
            self.end_grids();
            self.section = Some((section, number));
            return true;
        }
        match self.section.as_mut().map(|(section, _)| (section.extend(number, line), section)) {
            Some((true, _)) => return true,
            Some((false, Section::Marks(_) | Section::Colors(_))) if !line.is_empty() => self.close_section(),
            _ => {}
        }
        false
    }

    fn close_section(&mut self) {
        if let Some((section, line)) = self.section.take()
            && let Some(marks) = section.into_marks(line)
        {
            self.games.mark(marks, line);
        }
    }

    fn found(&mut self, line: usize, found: Vec<FoundRecord>) {
        self.end_grids();
        found.into_iter().for_each(|found| self.games.add_found(found, line));
    }

    fn read_run(&mut self, take: fn(&mut Run) -> Vec<Piece>) {
        for piece in take(&mut self.run) {
            match piece {
                Piece::Text { line, text } => self.games.add_text(line, &text),
                Piece::Grid(Err(error)) => self.games.refuse(error),
                Piece::Grid(Ok(grid)) => {
                    let is_state = self.section.take_if(|(section, _)| matches!(section, Section::State)).is_some();
                    if !(is_state && self.games.play_to(&grid.sheet)) {
                        self.games.add_grid(&grid.sheet, grid.line);
                    }
                }
            }
        }
    }

    /// Makes grids of all the lines that wait.
    fn end_grids(&mut self) {
        self.in_double = false;
        if !self.run.is_empty() {
            self.read_run(Run::take_all);
        }
        if self.section.is_some() {
            self.close_section();
        }
    }

    fn refuse(&mut self, error: ReadError) {
        self.end_grids();
        self.games.refuse(error);
    }
}

/// What a comment says. Of the `#A…` headers of an .sdk file, only the description says anything.
///
/// `#12` before a puzzle is its number, and `#19` in a row of pencil marks is a marked cell.
fn comment(line: &str) -> Option<&str> {
    match line.as_bytes() {
        [b'#', b'0'..=b'9', ..] if line.len() > 20 => None,
        [b'#', b'D' | b'd', b'A'..=b'Z' | b'0'..=b'9' | b' ', ..] => Some(&line[2..]),
        [b'#', b'A'..=b'Z' | b'a'..=b'z', b'A'..=b'Z' | b'0'..=b'9' | b' ', ..] | [b'#', b'U' | b'u', b'h', ..] => {
            Some("")
        }
        [b'#', ..] | [b'/', b'/', ..] => Some(line.trim_start_matches('/')),
        _ => None,
    }
}
