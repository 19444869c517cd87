//! Reasons to come back: best times, the calendar of dailies, and new games that grow with the player.

mod ramp;
#[cfg(test)]
mod tests;

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;

pub use ramp::ramped;

use crate::engine::technique::Level;

/// One game, as far as records care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameAttempt {
    pub level: Level,
    /// The day whose puzzle it is.
    pub daily: Option<Date>,
    pub solved_on: Option<Date>,
    /// The time, if the game was solved unaided, from its givens, at the first attempt.
    pub record_time: Option<Duration>,
}

/// What a player has done at one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Times {
    pub solved: usize,
    pub unaided: usize,
    pub best: Option<Duration>,
    pub median: Option<Duration>,
}

/// How far a day's puzzle has got, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum DayState {
    Begun,
    SolvedLater,
    SolvedOnTheDay,
}

/// Days in a row on which that day's puzzle of some level was solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Streak {
    /// It holds until today is over.
    pub current: usize,
    pub longest: usize,
}

#[derive(Clone, Debug, Default)]
pub struct History(pub Vec<GameAttempt>);

impl GameAttempt {
    /// The day and the state of a daily puzzle.
    pub fn day(&self) -> Option<(Date, DayState)> {
        let day = self.daily?;
        let state = self.solved_on.map_or(DayState::Begun, |solved| match solved <= day {
            true => DayState::SolvedOnTheDay,
            false => DayState::SolvedLater,
        });
        Some((day, state))
    }
}

impl History {
    pub fn times(&self, level: Level) -> Times {
        let solved = || self.0.iter().filter(|attempt| attempt.level == level && attempt.solved_on.is_some());
        let mut times: Vec<_> = solved().filter_map(|attempt| attempt.record_time).collect();
        times.sort();
        let middle = times.get(times.len().saturating_sub(1) / 2).zip(times.get(times.len() / 2));
        Times {
            solved: solved().count(),
            unaided: times.len(),
            best: times.first().copied(),
            median: middle.map(|(&lower, &upper)| lower + (upper - lower) / 2),
        }
    }

    /// The furthest that the day's puzzle has got, at this level or, with none, at any.
    pub fn day(&self, date: Date, level: Option<Level>) -> Option<DayState> {
        let at_level = self.0.iter().filter(|attempt| level.is_none_or(|level| attempt.level == level));
        at_level.filter_map(GameAttempt::day).filter(|&(day, _)| day == date).map(|(_, state)| state).max()
    }

    pub fn streak(&self, today: Date) -> Streak {
        let kept = |&(_, state): &(Date, DayState)| state == DayState::SolvedOnTheDay;
        let mut days: Vec<_> = self.0.iter().filter_map(GameAttempt::day).filter(kept).map(|(day, _)| day).collect();
        days.sort();
        days.dedup();
        let runs = || days.chunk_by(|earlier, later| earlier.tomorrow().is_ok_and(|next| next == *later));
        // A traveller may have solved a day that has yet to begin here: time zones span 26 hours.
        let alive = today.saturating_sub(1.day())..=today.saturating_add(2.days());
        let is_alive = |run: &&[Date]| run.iter().any(|day| alive.contains(day));
        Streak {
            current: runs().filter(is_alive).map(<[_]>::len).max().unwrap_or(0),
            longest: runs().map(<[_]>::len).max().unwrap_or(0),
        }
    }
}

/// The weeks of the month that `date` is in, each from Monday to Sunday.
pub fn month(date: Date) -> Vec<[Option<Date>; 7]> {
    let first = date.first_of_month();
    let days = std::iter::successors(Some(first), |day| day.tomorrow().ok().filter(|next| next.day() > 1));
    let before = std::iter::repeat_n(None, first.weekday().to_monday_zero_offset().unsigned_abs().into());
    let slots: Vec<_> = before.chain(days.map(Some)).collect();
    slots.chunks(7).map(|week| std::array::from_fn(|day| week.get(day).copied().flatten())).collect()
}
