//! Whatever is pressed, on whichever screen, nothing panics and the game reloads as it stands.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use ratatui::layout::{Position, Size};

use super::driver::Driver;
use super::{EASY, POINTING, SUE_DE_COQ, THREE_SOLUTIONS};
use crate::program::settings::{Action, Code, Key};
use crate::program::tui::app::Event;
use crate::program::tui::input::Gesture;

/// How often a screen is entered, and how many random events follow each time.
const VISITS: usize = 6;
const EVENTS: usize = 30;

/// The keys that lead from the board to a screen.
const ON_THE_BOARD: [&str; 17] = [
    "n",
    "a f 5 s",
    "H H H H",
    "9 H",
    "<all-steps>",
    "<all-steps> f",
    "<all-steps> H",
    "<solution-path>",
    "<play-on>",
    "w 9",
    "H A <review>",
    "<hunt>",
    "a <claim>",
    "a <claim> H",
    "a e 6",
    "a e e",
    "a <what-if> 6 A",
];

const AROUND_THE_GAME: [&str; 17] = [
    "<home>",
    "?",
    ":",
    "m",
    "<settings>",
    "<techniques>",
    "<new-game>",
    "<daily>",
    "<games>",
    "<import>",
    "<type-in>",
    "<restart>",
    "<savepoint>",
    "<savepoint> enter <savepoints>",
    "<pause>",
    "<copy-position>",
    "H c",
];

const IN_THE_CLASSROOM: [&str; 10] = [
    "<lessons>",
    "H t",
    "<what-next>",
    "<what-next> enter",
    "<progress>",
    "<goal>",
    "<goal> enter",
    "<practice>",
    "<practice> enter enter",
    "<practice> down enter enter",
];

fn event(rng: &mut ChaCha8Rng, driver: &Driver) -> Event {
    let cx = driver.cx();
    let bound = |action| cx.settings.keymap.keys(action).next().map_or(Event::Wake, Event::Key);
    match rng.random_range(0..100) {
        0 => {
            let (collection, unsolvable) = (format!("{EASY}\n123\n{SUE_DE_COQ}"), EASY.replacen('.', "8", 1));
            let chain = "(5)r7c9 = r9c9 - (5=6)r9c1";
            let pastes = [EASY, THREE_SOLUTIONS, &collection, &unsolvable, chain, "", "\x1b[2J数\r\u{301}"];
            Event::Paste(pastes.choose(rng).unwrap().to_string())
        }
        1 => Event::Resize(Size::new(rng.random_range(0..90), rng.random_range(0..30))),
        2 => Event::Resize(Size::new(rng.random_range(80..150), rng.random_range(24..50))),
        3..6 => Event::Resize(Size::new(80, 24)),
        6..18 => {
            let gestures = [Gesture::Click, Gesture::Click, Gesture::AddClick, Gesture::RightClick, Gesture::Drag];
            let position = Position::new(rng.random_range(0..=cx.area.width), rng.random_range(0..cx.area.height + 3));
            Event::Mouse(*gestures.choose(rng).unwrap(), position)
        }
        18..21 => Event::Wheel { down: rng.random() },
        21..35 => {
            let code = Code::Char(*['é', '数', '\u{301}', '0', '1', '3', '5', '6', '9'].choose(rng).unwrap());
            Event::Key(Key { alt: rng.random_ratio(1, 6), ..Key::plain(code) })
        }
        35..55 => bound(*[Action::Down, Action::Right, Action::Up, Action::Toggle].choose(rng).unwrap()),
        // The keys that a screen offers lead deeper into it.
        55..85 => {
            let listed = driver.commands();
            let offered: Vec<_> = listed.iter().filter(|it| it.footer.is_some()).filter_map(|it| it.action()).collect();
            offered.choose(rng).map_or(Event::Wake, |&action| bound(action))
        }
        _ => Event::Key(Key::plain(Code::Char(rng.random_range(' '..='~')))),
    }
}

fn press_at_random(rng: &mut ChaCha8Rng, driver: &mut Driver) {
    driver.keep_it_easy();
    let next = event(rng, driver);
    driver.send(next).drop_slow_jobs().frame();
    // Keys also come while a task is still running.
    if rng.random_ratio(2, 3) {
        driver.run_jobs();
    }
    if rng.random_ratio(1, 20) {
        driver.wait(1);
    }
}

fn try_each(ways: &[&str], seed: u64) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    for keys in ways {
        let mut driver = Driver::new("");
        driver.keep_it_easy();
        driver.send(Event::Paste(POINTING.into())).session.flush();
        driver.keys(keys).holds_jobs = true;
        for _ in 0..VISITS {
            (0..EVENTS).for_each(|_| press_at_random(&mut rng, &mut driver));
            driver.session.app.cx.close_all();
            driver.keep_it_easy();
            driver.resize(80, 24);
            keys.split(' ').for_each(|key| _ = driver.keys(key).drop_slow_jobs().run_jobs());
        }
        assert_eq!(driver.session.flush(), [""; 0]);
        let (reloaded, _) = driver.cx().store.resume(driver.cx().playing.as_ref().unwrap()).unwrap();
        assert_eq!(reloaded, *driver.game(), "after {keys}");
    }
}

#[test]
fn random_events_on_the_board_and_its_tools() {
    try_each(&ON_THE_BOARD, 1);
}

#[test]
fn random_events_in_menus_and_dialogs() {
    try_each(&AROUND_THE_GAME, 2);
}

#[test]
fn random_events_in_the_classroom() {
    try_each(&IN_THE_CLASSROOM, 3);
}
