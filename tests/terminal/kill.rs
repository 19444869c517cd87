//! `kill -9` at any moment leaves a save that opens. How old that save can be is measured in benches/play.rs.

use std::thread;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustix::process::Signal;

use crate::harness::{Home, Terminal};

const KILLS: u64 = 200;
/// Games played side by side, since most of the time is spent waiting.
const GAMES: u64 = 4;

/// Types digits into r1c1 at an uneven pace, and adds each to `typed`.
fn type_for_a_while(terminal: &mut Terminal, rng: &mut ChaCha8Rng, typed: &mut String) {
    for _ in 0..rng.random_range(1..8) {
        let mut digit = char::from(rng.random_range(b'1'..=b'8'));
        if typed.ends_with(digit) {
            digit = '9';
        }
        typed.push(digit);
        // A digit waits a moment, in case it starts a paste.
        terminal.enter(digit);
        // The random moment. Short pauses end within the write that the key set off.
        let longest = if rng.random_bool(0.7) { 3_000 } else { 40_000 };
        thread::sleep(Duration::from_micros(rng.random_range(0..longest)));
    }
}

fn kill_repeatedly(seed: u64) {
    let (home, mut rng) = (Home::new(), ChaCha8Rng::seed_from_u64(seed));
    let id = home.saved_game("1");
    let mut saved = home.saved_entries(&id);
    for _ in 0..KILLS / GAMES {
        let (mut terminal, mut typed) = (home.open(&[]), saved.clone());
        if rng.random_bool(0.1) {
            thread::sleep(Duration::from_micros(rng.random_range(0..10_000)));
        } else {
            terminal.wait_for_cell(1, 1, &format!("({})", &saved[saved.len() - 1..]));
            type_for_a_while(&mut terminal, &mut rng, &mut typed);
        }
        let seen_on_disk = home.saved_entries(&id);
        terminal.signal(Signal::KILL);
        terminal.wait_for_exit();
        let left = home.saved_entries(&id);
        assert!(typed.starts_with(&left) && left.starts_with(&seen_on_disk) && left.starts_with(&saved));
        saved = left;
    }
    assert!(saved.len() > 1, "no move was ever saved");
    assert_eq!(home.games().len(), 1);
    let files = std::fs::read_dir(home.path("games")).unwrap().count();
    assert!(files <= 4, "more is left than the save, one draft, .lock and .last");
}

#[test]
fn the_save_opens_after_each_of_200_kills_and_holds_the_moves_up_to_some_point() {
    thread::scope(|scope| (0..GAMES).for_each(|seed| _ = scope.spawn(move || kill_repeatedly(seed))));
}
