//! The words and signs for records and dailies, which `stats` and the calendar share.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::engine::explain::words::{capital, count};
use crate::engine::technique::Level;
use crate::teaching::game::clock_face;
use crate::teaching::habit::{DayState, History, Streak};

pub const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
pub const LEGEND: &str = "* solved on its day   + solved later   ~ begun";

/// The player's own date at that moment.
pub fn local_date(at: Timestamp) -> Date {
    TimeZone::system().to_datetime(at).date()
}

pub fn sign(state: Option<DayState>) -> char {
    match state {
        None => ' ',
        Some(DayState::Begun) => '~',
        Some(DayState::SolvedLater) => '+',
        Some(DayState::SolvedOnTheDay) => '*',
    }
}

pub fn streak(Streak { current, longest }: Streak) -> String {
    match (current, longest) {
        (_, 0) => "Solve today's puzzle to start a streak.".into(),
        _ => format!("Streak: {}. Longest: {}.", count(current, "day"), count(longest, "day")),
    }
}

/// The heading of `times_row`.
pub fn times_heading() -> String {
    columns(["Level", "Solved", "Unaided", "Best", "Median"].map(str::to_owned))
}

pub fn times_row(history: &History, level: Level) -> String {
    let times = history.times(level);
    let [best, median] =
        [times.best, times.median].map(|time| time.map_or("-".into(), |it| clock_face(it).to_string()));
    columns([capital(level), times.solved.to_string(), times.unaided.to_string(), best, median])
}

fn columns([level, solved, unaided, best, median]: [String; 5]) -> String {
    format!("{level:7} {solved:>6} {unaided:>7} {best:>7} {median:>7}")
}
