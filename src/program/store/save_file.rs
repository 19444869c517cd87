//! The save format: a header line, then one line for each event of the game.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::solves::{Solve, Solved};
use super::{GameId, disk};
use crate::engine::format::library;
use crate::engine::grid::Board;
use crate::teaching::game::{Event, FirstFinish, Game, Label, milliseconds};

const VERSION: u64 = 3;
/// About the bytes of an event that enters a digit.
const USUAL_LINE: usize = 64;

/// What every stored format starts with, whatever else a later version changes.
#[derive(Deserialize)]
pub struct Versioned {
    pub version: u64,
}

#[derive(Serialize, Deserialize)]
struct Header {
    version: u64,
    /// A library line.
    start: String,
    began: Timestamp,
    played: Timestamp,
    #[serde(flatten)]
    standing: GameStanding,
    solved: Option<Solved>,
    /// The CRC-32 of `start` and the event lines.
    checksum: u32,
}

impl Header {
    fn migrate(&mut self, game: &Game) {
        // Version 1 counted only hints as help.
        self.standing.hints = game.hints_taken();
        // Versions 1 and 2 kept only the time of the last save. If more happened after the solve, that time says
        // nothing about it, and one sitting is the likeliest.
        self.solved = game.first_finish().map(|finish| {
            let in_one_sitting = self.began.checked_add(finish.elapsed).map_or(self.played, |at| at.min(self.played));
            Solved::new(finish, if finish.event + 1 == game.events().len() { self.played } else { in_one_sitting })
        });
    }
}

/// Where a game stands: all that a list of games shows, without replaying it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameStanding {
    /// A library line.
    position: String,
    pub finished: bool,
    #[serde(with = "milliseconds")]
    pub clock: Duration,
    hints: usize,
    mistakes: usize,
    pub label: Label,
    /// Stored as the header's `solved`.
    #[serde(skip)]
    first_finish: Option<FirstFinish>,
}

impl GameStanding {
    pub fn of(game: &Game) -> Self {
        Self {
            position: library::write(&game.position().board()),
            finished: game.is_finished(),
            clock: game.elapsed(),
            hints: game.hints_taken(),
            mistakes: game.mistakes_made(),
            label: game.label.clone(),
            first_finish: game.first_finish(),
        }
    }
}

/// One line of the list of games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    /// As `Position::board`.
    pub position: Board,
    /// The position that it began from, as a library line.
    pub start: String,
    pub solve: Option<Solve>,
    pub finished: bool,
    pub began: Timestamp,
    pub played: Timestamp,
    pub elapsed: Duration,
    /// As `Game::hints_taken`: help of every kind.
    pub hints_taken: usize,
    pub mistakes_made: usize,
    pub label: Label,
}

impl Summary {
    /// The player had no hint, nor any other help.
    pub fn is_unaided(&self) -> bool {
        self.hints_taken == 0
    }

    /// Solved unaided, from the givens, at the first attempt.
    pub fn can_set_record(&self) -> bool {
        self.solve.as_ref().is_some_and(|solve| solve.can_set_record)
    }

    pub fn percent_done(&self) -> usize {
        let (done, to_fill) = self.cells_done();
        100 * done / to_fill.max(1)
    }

    /// How many of the cells that the puzzle left open are filled, and how many those are.
    pub fn cells_done(&self) -> (usize, usize) {
        let to_fill = (!self.position.givens()).len();
        (to_fill - self.position.open().len(), to_fill)
    }
}

/// Why a file cannot be used.
#[derive(Debug)]
pub enum Unopenable {
    Newer(u64),
    Damaged(String),
}

/// How another file of the same name compares with the one to be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    /// It holds nothing that this one lacks.
    Earlier,
    /// It holds all that this one does, and more.
    Later,
    /// Each holds something that the other lacks.
    Diverged,
}

pub struct SaveFile {
    header: Header,
    /// Kept as text, so that each event is serialized once however often the game is saved.
    lines: Vec<u8>,
}

impl SaveFile {
    /// A file for the game, as yet without its events.
    pub fn new(game: &Game) -> Self {
        let (start, now) = (library::write(game.start()), Timestamp::now());
        let standing = GameStanding::of(game);
        let header = Header { version: VERSION, start, began: now, played: now, standing, solved: None, checksum: 0 };
        Self { header, lines: Vec::new() }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Unopenable> {
        let text = disk::text(bytes);
        // The first JSON value rather than the first line, in case a later version spreads it over several.
        let first = serde_json::Deserializer::from_str(&text).into_iter::<Versioned>().next();
        let first = first.ok_or(Unopenable::Damaged("it is empty".into()))?;
        let version = first.map_err(|error| at_line(1, &error))?.version;
        if version > VERSION {
            return Err(Unopenable::Newer(version));
        }
        // Editors, mail and version control change line ends, which are no part of the game.
        let mut lines = text.lines().map(str::trim_ascii).filter(|line| !line.is_empty());
        let header = serde_json::from_str(lines.next().unwrap_or_default()).map_err(|error| at_line(1, &error))?;
        let mut file = Self { header, lines: Vec::with_capacity(text.len()) };
        for line in lines {
            file.lines.extend_from_slice(line.as_bytes());
            file.lines.push(b'\n');
        }
        if file.checksum() != file.header.checksum {
            return Err(Unopenable::Damaged("its moves are cut short or altered".into()));
        }
        if version == 1 {
            // It told a daily puzzle by its origin alone.
            let label = &mut file.header.standing.label;
            label.daily = label.origin.as_deref().and_then(|origin| origin.strip_prefix("daily ")?.parse().ok());
        }
        Ok(file)
    }

    /// The game, which also gives an older version's header what that lacks.
    pub fn game(&mut self) -> Result<Game, Unopenable> {
        // As text, it is checked for UTF-8 once and not string by string.
        let lines = str::from_utf8(&self.lines).map_err(|_| Unopenable::Damaged("its moves are not text".into()))?;
        let mut events = Vec::with_capacity(lines.len() / USUAL_LINE);
        for event in serde_json::Deserializer::from_str(lines).into_iter() {
            // Serde counts from the first event, which is on the file's second line.
            events.push(event.map_err(|error| at_line(error.line() + 1, &error))?);
        }
        let GameStanding { label, clock, .. } = &self.header.standing;
        let game = Game::restore(board(&self.header.start)?, label.clone(), events, *clock)
            .map_err(|broken| Unopenable::Damaged(broken.to_string()))?;
        if self.header.version < VERSION {
            self.header.migrate(&game);
        }
        Ok(game)
    }

    pub fn summary(mut self, id: GameId) -> Result<Summary, Unopenable> {
        let position = match board(&self.header.standing.position) {
            Ok(position) if self.header.version == VERSION => position,
            // The header's position only spares a replay, so a flaw in it loses nothing.
            _ => self.game()?.position().board(),
        };
        let solve = self.solve();
        let Header { start, began, played, standing, .. } = self.header;
        board(&start)?;
        Ok(Summary {
            id,
            position,
            start,
            solve,
            finished: standing.finished,
            began,
            played,
            elapsed: standing.clock,
            hints_taken: standing.hints,
            mistakes_made: standing.mistakes,
            label: standing.label,
        })
    }

    pub fn solve(&self) -> Option<Solve> {
        let Header { start, began, standing: GameStanding { label, .. }, solved, .. } = &self.header;
        let solved = (*solved)?;
        let is_whole = board(start).is_ok_and(|start| start == start.givens_only());
        let can_set_record = solved.hints == 0 && is_whole && !label.retry;
        Some(Solve {
            start: start.clone(),
            began: *began,
            solved,
            can_set_record,
            level: label.level,
            daily: label.daily,
        })
    }

    pub fn is_finished(&self) -> bool {
        self.header.standing.finished
    }

    pub fn extend(&mut self, events: &[Event], standing: GameStanding) {
        events.iter().for_each(|event| push_line(&mut self.lines, event));
        let (header, now) = (&mut self.header, Timestamp::now());
        header.solved = header.solved.or_else(|| Some(Solved::new(standing.first_finish?, now)));
        (header.version, header.standing, header.played) = (VERSION, standing, now);
    }

    pub fn kinship(&self, other: &Self) -> Kinship {
        let extent = |file: &Self| (file.lines.len(), file.header.standing.clock);
        let shared = self.lines.len().min(other.lines.len());
        if self.header.start != other.header.start || self.lines[..shared] != other.lines[..shared] {
            Kinship::Diverged
        } else if extent(other) > extent(self) {
            Kinship::Later
        } else {
            Kinship::Earlier
        }
    }

    /// The header line and the event lines.
    pub fn contents(&mut self) -> (Vec<u8>, &[u8]) {
        self.header.checksum = self.checksum();
        let mut header = Vec::new();
        push_line(&mut header, &self.header);
        (header, &self.lines)
    }

    fn checksum(&self) -> u32 {
        let mut crc = flate2::Crc::new();
        crc.update(self.header.start.as_bytes());
        crc.update(&self.lines);
        crc.sum()
    }
}

pub fn push_line(lines: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(&mut *lines, value).expect("stored types have string keys, and memory takes any write");
    lines.push(b'\n');
}

/// What is wrong with one line of JSON, without serde's place in it, which would always be "line 1".
pub fn cause(error: &serde_json::Error) -> String {
    error.to_string().split(" at line ").next().unwrap_or_default().chars().take(120).collect()
}

fn at_line(number: usize, error: &serde_json::Error) -> Unopenable {
    Unopenable::Damaged(format!("line {number} cannot be read ({})", cause(error)))
}

fn board(line: &str) -> Result<Board, Unopenable> {
    library::read(line).ok_or_else(|| Unopenable::Damaged("line 1 does not hold a position".into()))
}
