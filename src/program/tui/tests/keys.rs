//! What is typed or pasted on the board.

use super::driver::Driver;
use super::{EASY, THREE_SOLUTIONS};
use crate::program::tui::app::Event;

#[test]
fn a_file_or_a_position_that_names_cells_is_no_chain() {
    let mut driver = Driver::playing(THREE_SOLUTIONS, "");
    let file = driver.home.path().join("5r1c1=5r1c9-b7p3.txt");
    std::fs::write(&file, EASY).unwrap();
    assert_eq!(driver.send(Event::Paste(file.display().to_string())).game().start().to_string(), EASY);
    let spaced: Vec<_> = THREE_SOLUTIONS.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap()).collect();
    let mut driver = Driver::playing(EASY, "");
    driver.send(Event::Paste(format!("{}\nIs (5)r1c1 = (5)r1c9 right?", spaced.join(" "))));
    driver.sees("A posted solution").keys("tab tab enter");
    assert_eq!(driver.game().start().to_string(), THREE_SOLUTIONS);
}

#[test]
fn a_typed_name_cannot_steer_the_terminal() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("<savepoint> ctrl+u").typing("a\u{202e}b").keys("enter").sees("a\u{fffd}b");
}
