//! The learner's progress: a log that is only ever added to, so that several copies can share it.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::save_file::{Versioned, cause, push_line};
use super::writer::{Destination, SaveStatus, Writer};
use super::{StoreError, disk};
use crate::engine::technique::{Release, Technique};
use crate::teaching::course::progress::{Event, Record};

const VERSION: u64 = 3;

/// The oldest version that has the event. Each version only adds, so an older line is read as it stands.
fn version_of(event: &Event) -> u64 {
    match event {
        Event::Puzzle { .. } | Event::Word { .. } => 3,
        Event::Hunt { .. } | Event::Skill { .. } | Event::Placed { .. } | Event::Goal { .. } | Event::Part { .. } => 2,
        Event::Drill { .. }
        | Event::Lesson { .. }
        | Event::Hint { .. }
        | Event::Answer { .. }
        | Event::Used { .. }
        | Event::Claim { .. } => match event.technique().map(Technique::since) {
            Some(Release::First) | None => 1,
            Some(Release::Second) => 2,
        },
    }
}

/// Each line has its own version, since an older and a newer program may both add to the log.
#[derive(Serialize)]
struct Line {
    version: u64,
    #[serde(flatten)]
    record: Record,
}

#[derive(Debug, Default)]
pub struct StoredProgress {
    /// Oldest first.
    pub records: Vec<Record>,
    /// What was skipped, to be told to the player. It stays in the file.
    pub problems: Vec<StoreError>,
}

pub struct ProgressLog {
    path: PathBuf,
    writer: Writer<LogFile>,
}

impl ProgressLog {
    pub(super) fn at(path: PathBuf) -> Self {
        Self { writer: Writer::start(LogFile { path: path.clone(), unwritten: Vec::new() }), path }
    }

    /// Everything that any copy of the program has recorded.
    pub fn load(&self) -> StoredProgress {
        let problems = self.flush().err().into_iter().collect();
        let mut stored = StoredProgress { records: Vec::new(), problems };
        match disk::read_locked(&self.path) {
            Ok(bytes) => stored.take_in(&disk::text(&bytes), &self.path),
            Err(error) => stored.problems.push(error),
        }
        stored
    }

    /// Adds a record in the background.
    pub fn append(&self, record: Record) {
        self.writer.send(record);
    }

    pub fn status(&self) -> SaveStatus {
        self.writer.status()
    }

    /// Waits for the disk. Dropping the log does too, but cannot report a failure.
    pub fn flush(&self) -> Result<(), StoreError> {
        self.writer.flush()
    }
}

impl StoredProgress {
    fn take_in(&mut self, log: &str, path: &Path) {
        let lines = log.lines().zip(1..).filter(|(text, _)| !text.trim_ascii().is_empty());
        for (text, line) in lines {
            let problem = match parse(text.as_bytes()) {
                Ok(Some(record)) => {
                    self.records.push(record);
                    continue;
                }
                Ok(None) => StoreError::NewerProgress { path: path.to_owned() },
                Err(error) => StoreError::DamagedProgress { path: path.to_owned(), line, cause: cause(&error) },
            };
            if self.problems.last() != Some(&problem) {
                self.problems.push(problem);
            }
        }
        // A copy whose disk was full adds its records late.
        self.records.sort_by_key(|record| record.at);
    }
}

/// `None` for a line from a newer version.
fn parse(line: &[u8]) -> serde_json::Result<Option<Record>> {
    let Versioned { version } = serde_json::from_slice(line)?;
    (version <= VERSION).then(|| serde_json::from_slice(line)).transpose()
}

struct LogFile {
    path: PathBuf,
    unwritten: Vec<u8>,
}

impl Destination for LogFile {
    type Change = Record;

    fn accept(&mut self, record: Record) {
        push_line(&mut self.unwritten, &Line { version: version_of(&record.event), record });
    }

    fn write(&mut self) -> Result<(), StoreError> {
        let mut file = disk::open_locked(&self.path)?;
        disk::append_lines(&mut file, &self.unwritten).map_err(StoreError::cannot("write", &self.path))?;
        self.unwritten.clear();
        Ok(())
    }
}
