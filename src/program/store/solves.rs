//! The log of solves. It is only ever added to, so a record outlasts whatever becomes of its game.

use std::collections::HashMap;
use std::io::Read;
use std::path::PathBuf;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::save_file::{Versioned, cause, push_line};
use super::{StoreError, disk};
use crate::engine::technique::Level;
use crate::teaching::game::{FirstFinish, milliseconds};

const VERSION: u64 = 1;

/// The moment at which a game was first solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solved {
    pub at: Timestamp,
    /// The date where the player was.
    pub date: Date,
    #[serde(with = "milliseconds")]
    pub clock: Duration,
    pub hints: usize,
}

impl Solved {
    pub(super) fn new(finish: FirstFinish, at: Timestamp) -> Self {
        Self { at, date: TimeZone::system().to_datetime(at).date(), clock: finish.elapsed, hints: finish.hints_taken }
    }
}

/// A solve, with what records need to know of its game. `start` and `began` tell one game from another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    /// A library line.
    pub start: String,
    pub began: Timestamp,
    pub solved: Solved,
    /// It was unaided, from the givens, at the first attempt.
    pub can_set_record: bool,
    pub level: Option<Level>,
    pub daily: Option<Date>,
}

#[derive(Serialize)]
struct Line<'a> {
    version: u64,
    #[serde(flatten)]
    solve: &'a Solve,
}

/// One solve for each game.
#[derive(Debug, Default)]
pub struct Solves(HashMap<(String, Timestamp), Solve>);

impl Solves {
    /// Returns whether it was news. The first word on a game stands, but its level may become known later.
    pub(super) fn learn(&mut self, solve: &Solve) -> bool {
        let count = self.0.len();
        let known = self.0.entry((solve.start.clone(), solve.began)).or_insert_with(|| solve.clone());
        let gains_level = known.level.is_none() && solve.level.is_some();
        known.level = known.level.or(solve.level);
        gains_level || self.0.len() > count
    }

    pub(super) fn first_word_on(&self, solve: &Solve) -> Solved {
        self.0.get(&(solve.start.clone(), solve.began)).unwrap_or(solve).solved
    }

    /// In no order.
    pub fn iter(&self) -> impl Iterator<Item = &Solve> {
        self.0.values()
    }
}

#[derive(Clone, Debug)]
pub struct SolveLog(PathBuf);

impl SolveLog {
    pub fn at(path: PathBuf) -> Self {
        Self(path)
    }

    /// Lines that cannot be read are told in `problems`, and stay in the file.
    pub fn read(&self, problems: &mut Vec<StoreError>) -> Solves {
        let bytes = disk::read_locked(&self.0).map_err(|problem| problems.push(problem));
        self.parse(&bytes.unwrap_or_default(), problems)
    }

    /// Adds those that the log lacks.
    pub fn add<'a>(&self, solves: impl IntoIterator<Item = &'a Solve>) -> Result<(), StoreError> {
        let (mut file, mut bytes, mut news) = (disk::open_locked(&self.0)?, Vec::new(), Vec::new());
        file.read_to_end(&mut bytes).map_err(StoreError::cannot("read", &self.0))?;
        let mut known = self.parse(&bytes, &mut Vec::new());
        for solve in solves.into_iter().filter(|solve| known.learn(solve)) {
            push_line(&mut news, &Line { version: VERSION, solve });
        }
        disk::append_lines(&mut file, &news).map_err(StoreError::cannot("write", &self.0))
    }

    fn parse(&self, bytes: &[u8], problems: &mut Vec<StoreError>) -> Solves {
        let (mut solves, path) = (Solves::default(), || self.0.clone());
        for (text, line) in disk::text(bytes).lines().zip(1..).filter(|(text, _)| !text.trim().is_empty()) {
            let read = serde_json::from_str(text)
                .and_then(|Versioned { version }| (version <= VERSION).then(|| serde_json::from_str(text)).transpose());
            match read {
                Ok(Some(solve)) => _ = solves.learn(&solve),
                Ok(None) => problems.push(StoreError::NewerProgress { path: path() }),
                Err(error) => problems.push(StoreError::DamagedProgress { path: path(), line, cause: cause(&error) }),
            }
        }
        problems.dedup();
        solves
    }
}
