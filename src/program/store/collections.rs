//! The collections that the player has opened. Each is a copy, so it stays when its file moves or was a paste.
//!
//! What has been solved is not kept here: games and solves are matched to puzzles by their starting position.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::ops::Not;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::save_file::{Versioned, cause, push_line};
use super::{StoreError, disk};
use crate::engine::explain::words::capital;
use crate::engine::format::{ReadError, Record, excerpt, library, post, safe};
use crate::engine::grid::{Board, CandidateSet, Cell, CellSet, DigitSet};
use crate::engine::technique::Level;
use crate::teaching::game::{CollectionId, Game, Label};

const VERSION: u64 = 1;
const PUZZLES: &str = "jsonl";
/// One byte for each puzzle. It only spares work, so it may be missing or short.
const GRADES: &str = "levels";
const ARRANGEMENT: &str = "view";
const LONGEST_NAME: usize = 60;

#[derive(Debug)]
pub struct Collection {
    pub id: CollectionId,
    pub name: String,
    pub opened: Timestamp,
    pub puzzles: Vec<Collected>,
}

#[derive(Serialize, Deserialize)]
struct Header {
    version: u64,
    name: String,
    opened: Timestamp,
}

/// One record of a collection.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Collected {
    /// A library line. It is empty if the record could not be read.
    pub start: String,
    /// The record's title, or why it could not be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    jotted: Vec<(Cell, DigitSet)>,
    /// It came with complete marks, which `start` does not show if they strike nothing out.
    #[serde(skip_serializing_if = "Not::not")]
    is_filled_in: bool,
    /// Sentences on how it was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remarks: Option<String>,
}

impl Collected {
    pub fn of(record: &Record) -> Self {
        let jottings = record.jottings().map_or(CandidateSet::EMPTY, |notes| notes.written);
        let on_notes = record.notes.iter().flat_map(|notes| {
            [notes.assumption().to_owned()].into_iter().chain(post::stale_notes(&notes.stale(&record.board)))
        });
        let clauses = record.remarks.iter().map(ToString::to_string).chain(on_notes);
        Self {
            start: library::write(&record.board),
            title: record.title.clone(),
            jotted: jottings.cells().iter().map(|cell| (cell, jottings.digits_in(cell))).collect(),
            is_filled_in: record.notes.is_some() && record.jottings().is_none(),
            remarks: clauses.map(|clause| capital(clause) + ".").reduce(|all, next| all + " " + &next),
        }
    }

    fn unreadable(error: &ReadError) -> Self {
        Self { title: Some(error.to_string()), ..Self::default() }
    }

    pub fn board(&self) -> Option<Board> {
        library::read(&self.start)
    }

    /// A game of it, with the notes that it came with.
    pub fn game(&self, label: Label) -> Option<Game> {
        let jottings: CandidateSet =
            self.jotted.iter().map(|&(cell, digits)| CandidateSet::product(digits, cell)).collect();
        if !jottings.is_empty() {
            return Some(Game::jotted(self.board()?, label, &jottings));
        }
        let mut game = Game::new(self.board()?, label);
        if self.is_filled_in {
            game.fill_notes(CellSet::ALL);
        }
        Some(game)
    }
}

/// What a look at a puzzle found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Level(Level),
    SeveralSolutions,
    /// It has no solution, or could not be read.
    Unplayable,
}

impl Grade {
    fn to_byte(self) -> u8 {
        match self {
            Self::Level(level) => b'1' + level as u8,
            Self::SeveralSolutions => b's',
            Self::Unplayable => b'x',
        }
    }

    fn from_byte(byte: u8) -> Option<Self> {
        let levels = Level::ALL.iter().copied().map(Self::Level);
        levels.chain([Self::SeveralSolutions, Self::Unplayable]).find(|grade| grade.to_byte() == byte)
    }
}

/// How the player goes through a collection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrangement {
    pub sorting: Sorting,
    /// Only the puzzles of this level.
    pub level: Option<Level>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sorting {
    #[default]
    AsListed,
    EasiestFirst,
    HardestFirst,
    QuickestFirst,
}

#[derive(Clone, Debug)]
pub struct Collections(PathBuf);

impl Collection {
    /// A file is known again by its path, and a paste by its puzzles.
    pub fn of(file: Option<&Path>, entries: &[Result<Record, ReadError>], opened: Timestamp) -> Self {
        let puzzles: Vec<_> =
            entries.iter().map(|entry| entry.as_ref().map_or_else(Collected::unreadable, Collected::of)).collect();
        let (file, mut crc) = (file.filter(|file| file.is_file()), flate2::Crc::new());
        match file.and_then(|file| file.canonicalize().ok()) {
            Some(path) => crc.update(path.as_os_str().as_encoded_bytes()),
            None => puzzles.iter().for_each(|puzzle| crc.update(puzzle.start.as_bytes())),
        }
        let name = match file.and_then(Path::file_name) {
            Some(name) => excerpt(&name.to_string_lossy(), LONGEST_NAME),
            None => format!("Pasted {}", TimeZone::system().to_datetime(opened).strftime("%-d %b %H:%M")),
        };
        Self { id: CollectionId(crc.sum()), name, opened, puzzles }
    }
}

impl Collections {
    pub(super) fn at(folder: PathBuf) -> Self {
        Self(folder)
    }

    /// Puts it in the list, in place of an earlier reading of the same file.
    pub fn keep(&self, collection: &Collection) -> Result<(), StoreError> {
        let Collection { id, name, opened, puzzles } = collection;
        let _lock = disk::open_locked(&self.0.join(".lock"))?;
        if !self.load(*id).is_ok_and(|earlier| earlier.puzzles == *puzzles) {
            let grades = self.path(*id, GRADES);
            disk::if_present(fs::remove_file(&grades)).map_err(StoreError::cannot("delete", &grades))?;
        }
        let mut lines = Vec::new();
        push_line(&mut lines, &Header { version: VERSION, name: name.clone(), opened: *opened });
        puzzles.iter().for_each(|puzzle| push_line(&mut lines, puzzle));
        disk::replace(&self.path(*id, PUZZLES), &self.0.join(".draft"), &[&lines])
    }

    pub fn load(&self, id: CollectionId) -> Result<Collection, StoreError> {
        let path = self.path(id, PUZZLES);
        let bytes = disk::read(&path)?.ok_or(StoreError::NoCollection)?;
        let damaged = |error| StoreError::DamagedCollection { path: path.clone(), cause: cause(&error) };
        let text = disk::text(&bytes);
        let (head, rest) = text.split_once('\n').unwrap_or((&text, ""));
        if serde_json::from_str::<Versioned>(head).map_err(damaged)?.version > VERSION {
            return Err(StoreError::NewerProgress { path });
        }
        let Header { name, opened, .. } = serde_json::from_str(head).map_err(damaged)?;
        let puzzles = serde_json::Deserializer::from_str(rest).into_iter().collect::<Result<Vec<Collected>, _>>();
        let mut puzzles = puzzles.map_err(damaged)?;
        let texts = puzzles.iter_mut().flat_map(|puzzle| puzzle.title.iter_mut().chain(&mut puzzle.remarks));
        texts.for_each(|text| *text = safe(text));
        Ok(Collection { id, name: safe(&name), opened, puzzles })
    }

    /// The one opened last comes first. This reads them all.
    pub fn list(&self, problems: &mut Vec<StoreError>) -> Vec<Collection> {
        let entries = disk::if_present(fs::read_dir(&self.0)).map_err(StoreError::cannot("read", &self.0));
        let entries = entries.map_err(|problem| problems.push(problem)).unwrap_or_default();
        let ids = entries.into_iter().flatten().flatten().filter_map(|entry| {
            entry.file_name().to_str()?.strip_suffix(PUZZLES)?.strip_suffix('.')?.parse().ok().map(CollectionId)
        });
        let mut all: Vec<_> =
            ids.filter_map(|id| self.load(id).map_err(|problem| problems.push(problem)).ok()).collect();
        all.sort_by_key(|collection| (Reverse(collection.opened), collection.id.0));
        all
    }

    /// Takes it off the list. Its games and solves stay.
    pub fn remove(&self, id: CollectionId) -> Result<(), StoreError> {
        [GRADES, ARRANGEMENT, PUZZLES].map(|kind| self.path(id, kind)).iter().try_for_each(|path| {
            disk::if_present(fs::remove_file(path)).map(drop).map_err(StoreError::cannot("delete", path))
        })
    }

    /// One for each puzzle, as far as they are known.
    pub fn grades(&self, collection: &Collection) -> Vec<Option<Grade>> {
        let bytes = fs::read(self.path(collection.id, GRADES)).unwrap_or_default();
        (0..collection.puzzles.len()).map(|index| Grade::from_byte(*bytes.get(index)?)).collect()
    }

    /// Each goes with its puzzle's place. What cannot be written is worked out again next time.
    pub fn keep_grades(&self, id: CollectionId, grades: &[(usize, Grade)]) {
        let opened = File::options().write(true).create(true).truncate(false).open(self.path(id, GRADES));
        let _ = opened.and_then(|mut file| {
            grades.iter().try_for_each(|&(index, grade)| {
                file.seek(SeekFrom::Start(index as u64))?;
                file.write_all(&[grade.to_byte()])
            })
        });
    }

    pub fn arrangement(&self, id: CollectionId) -> Arrangement {
        serde_json::from_slice(&fs::read(self.path(id, ARRANGEMENT)).unwrap_or_default()).unwrap_or_default()
    }

    pub fn keep_arrangement(&self, id: CollectionId, arrangement: Arrangement) -> Result<(), StoreError> {
        let (path, mut line) = (self.path(id, ARRANGEMENT), Vec::new());
        push_line(&mut line, &arrangement);
        fs::write(&path, line).map_err(StoreError::cannot("write", &path))
    }

    fn path(&self, CollectionId(id): CollectionId, extension: &str) -> PathBuf {
        self.0.join(format!("{id}.{extension}"))
    }
}
