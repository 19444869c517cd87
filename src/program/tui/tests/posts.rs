//! Walking through a post, and posting one's own solution.

use super::driver::Driver;
use crate::engine::technique::{Level, Solver};
use crate::engine::tutor::Hint;
use crate::program::settings::Action;
use crate::program::tui::app::Event;
use crate::program::tui::input::Order;
use crate::testing::board;

/// After basics it has an XYZ-Wing, and then a Skyscraper that leaves singles.
const PUZZLE: &str = "..49......8.....49.1...78.3...2......3.4...28.9...1.6...7.....28...5....95...2..4";
const WING: &str = "XYZ-Wing: r2c7,r8c9,r9c7 => r8c7<>6";

#[test]
fn steps_with_no_grid_are_about_the_game_and_count_as_help() {
    let mut driver = Driver::playing(PUZZLE, "");
    driver.send(Event::Paste(format!("{WING}\r(6)r1c2 = r1c8 - r8c9 = (6)r8c3 => -6 r2c3"))).sees("Of 2 steps");
    driver.keys("enter").sees("Line 1: XYZ-Wing").keys("tab").sees("Line 2: it fails");
    driver.keys("enter enter").sees("Did you mean");
    assert!(driver.game().hints_taken() > 0);
}

#[test]
fn a_finished_game_is_set_beside_the_short_route() {
    let mut driver = Driver::playing(PUZZLE, "");
    driver.act(Action::CopySolution).sees("Nothing to post yet");
    for hint in Hint::path(&Solver::standard(), board(PUZZLE)).map(Result::unwrap) {
        let is_basic = hint.step().technique.level() <= Level::Medium;
        driver.session.app.cx.send(if is_basic { Order::Apply(vec![hint]) } else { Order::ApplyClaim(Box::new(hint)) });
        driver.wait(0);
    }
    driver.act(Action::CopySolution).sees("Yours: two steps").sees("2. Skyscraper").sees("The short route");
    driver.keys("enter").sees("Sent to the clipboard").sees(PUZZLE.split_at(40).0);
}
