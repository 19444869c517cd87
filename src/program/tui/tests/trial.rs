use super::driver::Driver;
use super::{EASY, SUE_DE_COQ};
use crate::engine::grid::{Candidate, Digit, House};

fn suppose(driver: &mut Driver, Candidate { cell, digit }: Candidate) -> &mut Driver {
    driver.keys(&format!("<go-to> {} {} {digit}", cell.index() / 9 + 1, cell.index() % 9 + 1))
}

#[test]
fn suppositions_are_no_mistakes_and_esc_puts_everything_back() {
    let mut driver = Driver::playing(EASY, "play.mistakes = 'at-once'");
    driver.keys("<what-if>").sees("What if").keys("8").sees("Suppose r1c1=8.").keys("u").sees("Enter a digit");
    driver.keys("U").sees("Suppose r1c1=8.").keys("esc");
    assert!(driver.game().events().is_empty() && driver.value("r1c1").is_none());
}

#[test]
fn a_contradiction_is_named_proved_and_applied_as_the_players_own_move() {
    let mut driver = Driver::playing(EASY, "");
    driver
        .keys("<what-if> 8 A")
        .sees("A contradiction")
        .sees("So remove 8 from r1c1.")
        .keys("H")
        .sees("Your proof")
        .keys("A");
    let game = driver.sees("You have proved r1c1<>8").game();
    assert!(!game.position().board().live().contains("8r1c1".parse().unwrap()));
    assert_eq!((game.position().open(), game.mistakes_made(), game.hints_taken()), (game.start().open(), 0, 1));
    driver.keys("<review> right right").sees("You proved that by supposing");
}

#[test]
fn trying_every_candidate_of_a_cell_offers_what_is_left() {
    let mut driver = Driver::playing(SUE_DE_COQ, "");
    let (board, truth) = (*driver.game().start(), driver.game().position().solution().unwrap().filled());
    let pairs = board.open().iter().filter(|&cell| board.marks(cell).len() == 2);
    let agree = pairs.into_iter().any(|cell| {
        driver.keys("esc <what-if>");
        board.marks(cell).iter().for_each(|digit| _ = suppose(&mut driver, Candidate::new(cell, digit)).keys("A tab"));
        driver.sees(&format!("You have tried every candidate of {cell}")).pane().contains("So ")
    });
    let position = driver.keys("enter").game().position();
    assert!(agree && position.board() != board && position.is_sound() && position.filled().is_subset(&truth));
}

#[test]
fn the_places_of_a_digit_that_are_left_to_try_are_named() {
    let mut driver = Driver::playing(SUE_DE_COQ, "");
    let board = *driver.game().start();
    let truths = House::all().flat_map(|house| Digit::all().map(move |digit| (house, digit)));
    let places = |&(house, digit): &(House, Digit)| board.places(digit) & house.cells();
    let is_of_one_house = |truth: &_| places(truth).len() == 3 && !places(truth).common_houses().has_several();
    let (house, digit) = truths.into_iter().find(is_of_one_house).unwrap();
    let options: Vec<_> = places(&(house, digit)).iter().map(|cell| Candidate::new(cell, digit)).collect();
    driver.keys("<what-if>");
    options[..2].iter().for_each(|&option| _ = suppose(&mut driver, option).keys("tab"));
    driver.sees(&format!("Try {}={digit} too", options[2].cell));
    suppose(&mut driver, options[2]).sees(&format!("You have tried every place for {digit} in {house}"));
}
