use jiff::civil::date;

use super::*;
use crate::engine::generate::{Request, Seed, generate};
use crate::engine::rating::typical_time;
use crate::engine::technique::Cancel;

fn daily(day: i8, solved_on: Option<i8>) -> GameAttempt {
    let in_march = |day| date(2026, 3, day);
    GameAttempt {
        level: Level::Easy,
        daily: Some(in_march(day)),
        solved_on: solved_on.map(in_march),
        record_time: None,
    }
}

#[test]
fn only_unaided_solves_set_times() {
    let timed = |seconds| GameAttempt { record_time: Some(Duration::from_secs(seconds)), ..daily(1, Some(1)) };
    let history = History(vec![timed(300), daily(2, Some(2)), timed(100), timed(900), timed(200), daily(3, None)]);
    let [best, median] = [100, 250].map(|seconds| Some(Duration::from_secs(seconds)));
    assert_eq!(history.times(Level::Easy), Times { solved: 5, unaided: 4, best, median });
    assert_eq!(history.times(Level::Hard), Times::default());
}

#[test]
fn a_streak_needs_each_puzzle_on_its_day_and_outlasts_the_morning() {
    let on_time = [1, 2, 2, 3, 5, 6, 30].map(|day| daily(day, Some(day)));
    let history = History(on_time.into_iter().chain([daily(4, Some(5)), daily(7, None)]).collect());
    let streak = |today| history.streak(date(2026, 3, today));
    assert_eq!([6, 7, 8].map(|today| streak(today).current), [2, 2, 0]);
    assert_eq!(streak(8).longest, 3);
    let states = [3, 4, 7, 8].map(|day| history.day(date(2026, 3, day), None));
    assert_eq!(states, [Some(DayState::SolvedOnTheDay), Some(DayState::SolvedLater), Some(DayState::Begun), None]);
    assert_eq!(history.day(date(2026, 3, 3), Some(Level::Hard)), None);
}

#[test]
fn a_streak_holds_for_a_traveller_whose_date_goes_back() {
    let history = History(vec![daily(5, Some(5))]);
    assert_eq!([3, 4].map(|today| history.streak(date(2026, 3, today))), [Streak { current: 1, longest: 1 }; 2]);
}

#[test]
fn a_month_starts_on_its_weekday() {
    let weeks = month(date(2026, 3, 17));
    assert_eq!((weeks.len(), weeks[0][6], weeks[5][1]), (6, Some(date(2026, 3, 1)), Some(date(2026, 3, 31))));
    assert_eq!(weeks.iter().flatten().flatten().count(), 31);
}

#[test]
fn new_games_take_longer_as_a_player_goes_on_and_keep_a_true_seed() {
    let cancel = Cancel::default();
    let games = [0, 3, 7].map(|solved| ramped(Level::Easy, solved, 5, &cancel).unwrap());
    let times = games.map(|(_, board)| typical_time(&board, &cancel));
    assert!(times[0] < times[1] && times[1] < times[2], "{times:?}");
    let request = Request { level: Some(Level::Easy), ..Request::default() };
    assert!(games.iter().all(|&(seed, board)| generate(&request, Seed::new(seed), &cancel, |_| {}) == Ok(board)));
}
