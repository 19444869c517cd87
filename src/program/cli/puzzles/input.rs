//! The INPUT argument, and the flags that go with it.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read};
use std::process::ExitCode;

use clap::builder::{OsStringValueParser, TypedValueParser};

use super::Reply;
use super::batch::{Batch, Feed, Grain, Jobs};
use super::progress::BatchProgress;
use crate::engine::format::post::Markup;
use crate::engine::format::{Entry, NotesKind, Reader, Record, Wait, post};
use crate::program::source::{Content, Source};
use crate::program::transcript::{Transcript, doubts};
use crate::scan::{Scan, ScanError};

#[derive(clap::Args)]
pub struct Input {
    /// A puzzle or link, a file, a picture, or `-` for standard input
    #[arg(value_name = "INPUT", allow_hyphen_values = true, value_parser = OsStringValueParser::new().try_map(not_a_flag))]
    input: OsString,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// How to read pencil marks [default: told from the marks themselves]
    #[arg(long, value_name = "KIND")]
    notes: Option<NotesKind>,
    #[command(flatten)]
    jobs: Jobs,
    /// A pipe is read ahead as a file is, and not answered line by line.
    #[arg(skip)]
    is_whole: bool,
    /// That of the post which the answers go into.
    #[arg(skip)]
    markup: Option<Markup>,
}

/// A puzzle may start with blanks written as `-`, but a mistyped flag is still wrong usage.
fn not_a_flag(argument: OsString) -> Result<OsString, &'static str> {
    let text = argument.to_string_lossy();
    let is_flag = text.starts_with('-') && text.trim_start_matches('-').starts_with(char::is_alphabetic);
    if is_flag { Err("there is no such option; for a file of this name, put ./ before it") } else { Ok(argument) }
}

/// A record's place among the others.
#[derive(Clone, Copy)]
pub struct Place {
    pub index: usize,
    pub is_first: bool,
    /// It is known to be the only one. A pipe is not waited on to find out.
    pub is_alone: bool,
}

struct Entries {
    reader: Reader<'static>,
    is_pipe: bool,
    count: usize,
    second: Option<Entry>,
}

impl Feed for Entries {
    type Item = (Entry, Place);

    fn next(&mut self, wait: Wait) -> Option<Self::Item> {
        let entry = self.second.take().or_else(|| self.reader.next_entry(wait))?;
        let (index, is_first) = (self.count, self.count == 0);
        self.count += 1;
        let looks_ahead = is_first && !self.is_pipe;
        if looks_ahead {
            self.second = self.reader.next_entry(Wait::Yes);
        }
        Some((entry, Place { index, is_first, is_alone: looks_ahead && self.second.is_none() }))
    }

    fn passed(&self) -> u64 {
        self.reader.passed()
    }
}

impl Input {
    /// For a command that answers one text with a post, in whatever pieces a pipe hands it over.
    pub fn answer_as_post(&mut self, markup: Markup) {
        (self.is_whole, self.markup) = (true, Some(markup));
    }

    /// Prints `answer`'s reply to each position, in order, and reports the records that cannot be read.
    ///
    /// As text, each of several replies has a heading.
    pub fn answer_each(&self, answer: impl Fn(&Record, &mut Reply) + Sync) -> anyhow::Result<ExitCode> {
        self.answer_entries(Grain::Single, |entry, place, reply| {
            let Some(record) = reply.read(entry) else { return };
            if !reply.wants_json() && !place.is_alone {
                if !place.is_first {
                    reply.gap();
                }
                let markup = self.markup.unwrap_or(Markup::Plain);
                let title = record.title.as_ref().map_or(String::new(), |title| format!(": {}", markup.inert(title)));
                reply.heading(format_args!("Line {}{title}", record.line));
            }
            answer(&record, reply);
        })
    }

    /// Prints `answer`'s reply to the whole text. Of a text that is longer than `most` bytes, one more is read.
    pub fn answer_text(&self, most: usize, answer: impl FnOnce(&str, &mut Reply)) -> anyhow::Result<ExitCode> {
        let (mut bytes, mut reply) = (Vec::new(), Reply::new(self.json, false));
        Source::input(&self.input)?.bytes.take(most as u64 + 1).read_to_end(&mut bytes)?;
        answer(&String::from_utf8_lossy(&bytes), &mut reply);
        reply.print()?;
        Ok(if reply.has_failed() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }

    /// Reads the record's marks as `--notes` says.
    pub fn take_notes(&self, record: &mut Record) {
        self.notes.into_iter().for_each(|kind| record.take_notes_as(kind));
    }

    /// Keeps what `take` makes of each position and its index, in order, for a command that answers with a file.
    pub fn gather<T: Send>(
        &self,
        take: impl Fn(usize, &Record, &mut Reply) -> Option<T> + Sync,
    ) -> anyhow::Result<(Vec<T>, ExitCode)> {
        let (keep, kept) = std::sync::mpsc::channel();
        let status = self.answer_entries(Grain::Single, |entry, Place { index, .. }, reply| {
            let taken = reply.read(entry).and_then(|record| take(index, &record, reply));
            keep.send((index, taken)).ok();
        })?;
        let in_order: std::collections::BTreeMap<_, _> = kept.try_iter().collect();
        Ok((in_order.into_values().flatten().collect(), status))
    }

    /// Answers with no headings, and with each record as it comes from the reader.
    pub(super) fn answer_entries(
        &self,
        grain: Grain,
        answer: impl Fn(Entry, Place, &mut Reply) + Sync,
    ) -> anyhow::Result<ExitCode> {
        let answer = |mut entry: Entry, place: Place, reply: &mut Reply| {
            if let Entry::Other(record) = &mut entry
                && let (Ok(record), Some(kind)) = (&mut **record, self.notes)
            {
                record.take_notes_as(kind);
            }
            answer(entry, place, reply);
        };
        let source = match Source::input(&self.input)?.content()? {
            Content::Text(source) => source,
            Content::Picture(scan) => {
                let progress = &BatchProgress::default();
                let batch = Batch { jobs: self.jobs, grain, blank: Reply::new(self.json, false), progress };
                return Ok(batch.run(0..1, |_, reply| {
                    if let Some(record) = reply.read_picture(&scan) {
                        answer(Ok(record).into(), Place { index: 0, is_first: true, is_alone: true }, reply);
                    }
                }));
            }
        };
        let is_typed = self.input == "-" && io::stdin().is_terminal();
        let progress = &if is_typed { BatchProgress::default() } else { BatchProgress::new(source.size) };
        let batch = Batch { jobs: self.jobs, grain, blank: Reply::new(self.json, !source.is_literal), progress };
        let is_pipe = source.size.is_none() && !self.is_whole;
        let reader = if is_pipe { Reader::live(source.bytes) } else { Reader::new(source.bytes) };
        let entries = Entries { reader, is_pipe, count: 0, second: None };
        Ok(batch.run(entries, |(entry, place), reply| answer(entry, place, reply)))
    }
}

impl Reply {
    /// The position in a picture, with a word on the cells that are in doubt. One that cannot be used is refused.
    fn read_picture(&mut self, scan: &Result<Box<Scan>, ScanError>) -> Option<Record> {
        let scan = scan.as_ref().map_err(|error| self.refuse(error)).ok()?;
        if let Some(doubts) = doubts(scan) {
            self.note(format_args!("{doubts}; `scan` prints what was read, and `play` lets you mend it"));
        }
        let transcript = Transcript::of_scan(scan);
        let record = transcript.record().map_err(|error| self.refuse(error.problem)).ok();
        if record.is_none() {
            transcript
                .wrong_entries()
                .iter()
                .for_each(|it| self.note(format_args!("the {} in {} is wrong", it.digit, it.cell)));
        }
        record
    }

    /// The record that this reply is about from now on. One that cannot be read is refused.
    pub(super) fn read(&mut self, entry: Entry) -> Option<Record> {
        let record = entry.into_record();
        self.line = record.as_ref().map_or_else(|error| error.line, |record| record.line);
        let record = record.map_err(|error| self.refuse(error.problem)).ok()?;
        record.remarks.iter().for_each(|remark| self.note(remark));
        if let Some(notes) = record.jottings() {
            self.note(format_args!("{}; `--notes complete` reads them as all the candidates", notes.assumption()));
        }
        if let Some(stale) = record.notes.as_ref().and_then(|notes| post::stale_notes(&notes.stale(&record.board))) {
            self.note(stale);
        }
        Some(record)
    }
}
