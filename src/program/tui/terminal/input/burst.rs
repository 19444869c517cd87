//! Pastes that come as keys: always on Windows, and wherever a terminal does not mark them.

use std::collections::BTreeSet;
use std::mem;
use std::time::{Duration, Instant};

use super::{Intent, Press};
use crate::engine::format::{self, Problem};

/// How long a key waits for another on its heels. A console hands a paste over in fits and starts.
const FIRST_WAIT: Duration = Duration::from_millis(if cfg!(windows) { 10 } else { 2 });
/// What each further key adds to the wait. A key held down repeats more slowly, so it is never held up for long.
const WAIT_PER_KEY: Duration = Duration::from_millis(10);
/// A slow paste has a key every 20 ms or so. Nobody types as fast for long, or notices so short a wait.
const SLOW_WAIT: Duration = Duration::from_millis(30);
const LONGEST_WAIT: Duration = Duration::from_millis(200);
const MOST_KEYS: usize = 1 << 20;
/// Fewer keys than this can pile up while someone types.
const SHORTEST_PASTE: usize = 12;

/// Gathers the keys of text that follow each other closely.
#[derive(Default)]
pub struct Gatherer {
    keys: Vec<Press>,
    is_flood: bool,
    deadline: Option<Instant>,
    /// What the deadline would be for a quick paste alone. It may have passed.
    quick_deadline: Option<Instant>,
    /// Its keys are waited for as those of a slow paste.
    is_patient: bool,
    /// The latest key of text, and when it came. It may have been passed on.
    latest: Option<(char, Instant)>,
}

impl Gatherer {
    pub fn feed(&mut self, intents: Vec<Intent>, now: Instant) -> Vec<Intent> {
        let mut passed = Vec::new();
        for intent in intents {
            match intent {
                Intent::Press(press) if let Some(symbol) = press.text() => {
                    self.is_flood |= self.keys.len() == MOST_KEYS;
                    self.keys.extend((!self.is_flood).then_some(press));
                    self.is_patient |= self.may_be_pasted(symbol, now);
                    self.latest = Some((symbol, now));
                    let mut due = self.quick_deadline.map_or(now + FIRST_WAIT, |due| due + WAIT_PER_KEY);
                    self.quick_deadline = Some(due.min(now + LONGEST_WAIT));
                    if self.is_patient && !self.starts_like_play() {
                        // The more has come, the surer the paste, and the longer it may falter.
                        due = due.max(now + SLOW_WAIT + WAIT_PER_KEY * (self.keys.len() as u32 - 1));
                    }
                    self.deadline = Some(due.min(now + LONGEST_WAIT));
                }
                Intent::Reply(_) => passed.push(intent),
                _ => passed.extend(self.release().into_iter().chain([intent])),
            }
        }
        passed
    }

    /// Whether a position could start with this key, or it comes close after another key. One held down does not.
    fn may_be_pasted(&self, symbol: char, now: Instant) -> bool {
        let is_close = |(latest, at): (char, Instant)| latest != symbol && now < at + SLOW_WAIT;
        symbol.is_ascii_digit() || ".:|+-*_".contains(symbol) || self.latest.is_some_and(is_close)
    }

    /// Whether the first keys are moves, or one key held down, and cannot start a position. They must not be kept from
    /// the screen and the disk for as long as they go on.
    fn starts_like_play(&self) -> bool {
        let text: Vec<_> = self.keys.iter().take(SHORTEST_PASTE).filter_map(|press| press.text()).collect();
        let is_held_down =
            matches!(text[..], [first, _, _, ..] if !".0-*_".contains(first) && text.iter().all(|&it| it == first));
        let steps = |symbol: &char| "hjkl".contains(*symbol);
        // As cells of a grid, the first nine would share a row, and the next three a box with the first three.
        let repeats = |index: usize| text[..if index < 9 { index } else { 3 }].contains(&text[index]);
        let is_no_grid = text.iter().any(steps) || (1..text.len()).any(repeats);
        is_held_down || (is_no_grid && text.iter().all(|symbol| steps(symbol) || matches!(symbol, '1'..='9')))
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn release(&mut self) -> Vec<Intent> {
        match mem::replace(self, Self { latest: self.latest, ..Self::default() }) {
            Self { is_flood: true, .. } => vec![Intent::Flood],
            Self { keys, .. } if keys.len() >= SHORTEST_PASTE => vec![Intent::Burst(keys)],
            Self { keys, .. } => keys.into_iter().map(Intent::Press).collect(),
        }
    }
}

/// Whether text is something to read and not keys to obey. Where pastes are usually marked, scripts send bursts too.
pub fn is_to_be_read(text: &str) -> bool {
    let digits: BTreeSet<_> = text.chars().filter(|symbol| matches!(symbol, '1'..='9')).collect();
    let is_grid_like = digits.len() > 4 && text.contains(['.', '0', '|', '_', ',']);
    let is_chain = text.contains('=') && text.as_bytes().windows(4).any(is_cell_name);
    let holds_position = |entry: Result<_, format::ReadError>| match entry {
        Ok(_) => true,
        Err(error) => error.problem != Problem::NoPuzzle && is_grid_like,
    };
    is_chain || text.contains("://") || format::read(text).into_iter().any(holds_position)
}

fn is_cell_name(text: &[u8]) -> bool {
    matches!(text, [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9'])
}
