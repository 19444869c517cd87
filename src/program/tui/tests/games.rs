//! Choosing a game.

use std::time::Instant;

use jiff::ToSpan;
use ratatui::layout::Position;

use super::driver::Driver;
use crate::engine::format::{self, Record, library};
use crate::engine::generate::{Request, Seed, generate};
use crate::engine::grid::Board;
use crate::engine::technique::{Cancel, Level};
use crate::program::history::local_date;
use crate::program::settings::Action;
use crate::program::tui::app::Event;
use crate::program::tui::input::Gesture;
use crate::program::tui::screens::games;
use crate::program::tui::session::Errand;

fn puzzle(level: Level, seed: u64) -> Board {
    let request = Request { level: Some(level), ..Request::default() };
    generate(&request, Seed::new(seed), &Cancel::default(), |_| {}).unwrap()
}

/// A medium puzzle, an easy one, a line that is none, a hard one and another easy one.
fn mixed() -> String {
    let line = |level, seed, title| format!("{} {title}\n", &library::write(&puzzle(level, seed))[8..89]);
    let lines = [line(Level::Medium, 1, "Ash"), line(Level::Easy, 2, "Birch"), "1".repeat(81) + "\n"];
    lines.concat() + &line(Level::Hard, 3, "Cedar") + &line(Level::Easy, 4, "Elm")
}

impl Driver {
    fn collecting(text: &str) -> Self {
        let mut driver = Self::new("");
        let file = driver.home.path().join("trees.txt");
        std::fs::write(&file, text).unwrap();
        games::collect(&mut driver.session.app.cx, Some(&file), format::read(text).into());
        driver.send(Event::Wake);
        driver
    }

    fn type_the_solution(&mut self) -> &mut Self {
        let position = self.game().position().clone();
        let mut at = (0_usize, 0_usize);
        for cell in position.open() {
            let (row, column) = (cell.index() / 9, cell.index() % 9);
            let across = if column < at.1 { "h" } else { "l" }.repeat(column.abs_diff(at.1));
            let digit = position.solution().unwrap().value(cell).unwrap();
            self.typing(&format!("{}{across}{digit}", "j".repeat(row - at.0)));
            at = (row, column);
        }
        assert_eq!(self.session.flush(), [""; 0]);
        self
    }

    fn go_on_in_the_collection(&mut self) -> &mut Self {
        let (id, start) = (self.game().label.collection.unwrap(), *self.game().start());
        games::next_in_collection(&mut self.session.app.cx, id, &start);
        self.send(Event::Wake)
    }

    /// The first letters of the titles on screen, from the top.
    fn trees(&self) -> String {
        let screen = self.screen();
        let title = |row: &str| row.split_once('#')?.1.split(' ').nth(1)?.chars().next();
        screen.lines().skip(1).filter_map(title).collect()
    }

    fn origin(&self) -> &str {
        self.game().label.origin.as_deref().unwrap()
    }

    fn reopen_the_collection(&mut self) -> &mut Self {
        self.session.flush();
        self.act(Action::Games).click_on("Collections").sees("trees.txt").keys("enter")
    }
}

#[test]
fn a_collection_stays_shows_what_was_done_and_opens_at_the_first_unsolved() {
    let mut driver = Driver::collecting(&mixed());
    driver.sees("All 5").sees("Medium").sees("Hard").sees("Unreadable").keys("enter").wait(65).type_the_solution();
    assert_eq!(driver.origin(), "#1 of trees.txt: Ash");
    std::fs::remove_file(driver.home.path().join("trees.txt")).unwrap();
    driver.reopen_the_collection().sees("✓ #1 Ash").sees("1:05").sees("Solved 1").keys("enter");
    assert_eq!(driver.origin(), "#2 of trees.txt: Birch");

    let playing = driver.cx().playing.clone();
    driver.reopen_the_collection().sees("Begun 1").sees("0% #2 Birch").keys("enter");
    assert_eq!(driver.cx().playing, playing);
    driver.type_the_solution().go_on_in_the_collection();
    assert_eq!(driver.origin(), "#4 of trees.txt: Cedar");
    driver.type_the_solution().go_on_in_the_collection().type_the_solution().go_on_in_the_collection();
    driver.sees("That was the last puzzle").sees("Solved 4");
}

#[test]
fn a_collection_sorts_and_filters_and_its_next_puzzle_follows_the_order() {
    let mut driver = Driver::collecting(&mixed());
    assert_eq!(driver.trees(), "ABUCE");
    assert_eq!(driver.click_on("Level:").trees(), "BE");
    assert_eq!(driver.keys("left f").typing("ced").trees(), "C");
    assert_eq!(driver.keys("esc s").trees(), "BEACU");
    driver.keys("enter").type_the_solution().go_on_in_the_collection();
    assert_eq!(driver.origin(), "#5 of trees.txt: Elm");
    driver.reopen_the_collection().sees("easiest first");
    assert_eq!(["New 3", "Begun 1", "Solved 1"].map(|tab| driver.click_on(tab).trees()), ["ACU", "E", "B"]);
}

#[test]
fn a_collection_is_played_before_its_levels_are_known() {
    let mut driver = Driver::new("");
    driver.holds_jobs = true;
    let text = format!("{}\n", &library::write(&puzzle(Level::Hard, 3))[8..89]).repeat(20_000);
    games::collect(&mut driver.session.app.cx, None, format::read(&text).into());
    driver.send(Event::Wake).run_jobs().sees("All 20000").sees("Finding levels 0%");
    let foot_of_the_bar = Position { y: 22, ..driver.find("█") };
    driver.send(Event::Mouse(Gesture::Click, foot_of_the_bar)).sees("#20000");
    driver.keys("f").typing("1999").keys("enter");
    assert!(driver.origin().starts_with("#1999 of Pasted"), "{}", driver.origin());
}

#[test]
fn a_puzzle_that_was_solved_before_sets_no_best_time() {
    let mut driver = Driver::collecting(&mixed());
    driver.keys("enter").wait(100).type_the_solution();
    driver.reopen_the_collection().keys("up").sees("play again").keys("enter").wait(5).type_the_solution();
    let times = driver.cx().store.history().times(Level::Medium);
    assert_eq!((times.solved, times.unaided, times.best.unwrap().as_secs()), (2, 1, 100));
    driver.act(Action::NewGame).sees("best 1:40");
}

#[test]
fn the_mouse_alone_starts_reopens_and_deletes_games() {
    let mut driver = Driver::new("");
    driver.click_on("Play").click_on("Medium");
    assert_eq!(driver.game().label.level, Some(Level::Medium));
    driver
        .act(Action::NewGame)
        .click_on("Daily puzzles")
        .click_on(" <  ")
        .click_on(" 10 ")
        .click_on("Easy")
        .click_on("Easy");
    assert_eq!(driver.origin(), "daily 2026-12-10");
    driver.session.flush();
    driver.act(Action::NewGame).click_on("Saved games").click_on("seed").click_on("seed");
    assert!(driver.origin().starts_with("seed"));
    driver.act(Action::Games).click_on("delete").click_on("Delete it").sees("Deleted.");
    assert!(driver.cx().store.list().games.len() == 1 && !driver.screen().contains("daily 2026"));
}

#[test]
fn a_calendar_that_is_left_open_moves_on_at_midnight() {
    let mut driver = Driver::new("");
    driver.act(Action::Daily).session.check_saving();
    let later = driver.cx().wall_time + 24.hours();
    driver.session.app.tick(Instant::now(), later);
    assert!(driver.session.check_saving(), "the screen is drawn again");
    driver.sees(&local_date(later).strftime("Today, %-d %B").to_string());
    for errand in driver.session.handle(Event::Key("enter".parse().unwrap())) {
        if let Errand::Run(job) = errand {
            job();
        }
    }
    assert_eq!(driver.send(Event::Wake).game().label.daily, Some(local_date(later)));
}

#[test]
fn a_collected_puzzle_keeps_its_marks_though_they_strike_nothing_out() {
    let board = puzzle(Level::Easy, 2);
    let marks = Record::written(*board.values(), board.givens(), board.live());
    let mut driver = Driver::new("");
    games::collect(&mut driver.session.app.cx, None, [marks.clone(), marks].into());
    let position = driver.send(Event::Wake).keys("enter").sees("read as complete").game().position();
    assert!(board.open().iter().all(|cell| position.notes(cell) == board.marks(cell) && position.is_filled_in(cell)));
}

#[test]
fn a_days_puzzle_is_begun_once() {
    let mut driver = Driver::new("");
    let daily = driver.act(Action::Daily).keys("enter").cx().playing.clone();
    driver.session.flush();
    assert_ne!(driver.act(Action::NewGame).keys("enter").cx().playing, daily);
    assert_eq!(driver.act(Action::Daily).keys("enter").cx().playing, daily);
}

#[test]
fn making_a_puzzle_can_be_cancelled() {
    let mut driver = Driver::new("");
    driver.holds_jobs = true;
    driver.act(Action::NewGame).keys("enter").wait(1).sees("Making a new easy puzzle");
    assert!(driver.keys("esc").run_jobs().sees("Choose a game").session.app.game().is_none());
}
