//! The player's own questions: why, is my pattern right, is my puzzle right, and how did I do.

use super::driver::Driver;
use super::{EASY, POINTING, SUE_DE_COQ};
use crate::engine::format::library;
use crate::engine::grid::Candidate;
use crate::engine::technique::Technique;
use crate::program::tui::app::Event;
use crate::program::tui::input::Gesture;
use crate::teaching::coach::claim::Claim;
use crate::teaching::course::progress::Event as Done;

fn on_record(driver: &mut Driver) -> Vec<Done> {
    assert_eq!(driver.session.flush(), [""; 0]);
    let events = driver.cx().store.progress().load().records.into_iter().map(|record| record.event);
    events.filter(|event| matches!(event, Done::Hint { .. } | Done::Answer { .. } | Done::Claim { .. })).collect()
}

#[test]
fn one_key_goes_from_a_hint_to_its_lesson_and_esc_comes_back() {
    for (settings, key) in [("", "t"), ("keys.lessons = 'f5'", "f5")] {
        let mut driver = Driver::playing(POINTING, settings);
        let hint = driver.keys("a H H").screen();
        driver.keys(key).sees("Locked Candidates: Pointing").sees("Lesson");
        assert_eq!(driver.keys("esc").screen(), hint);
    }
}

#[test]
fn a_finished_game_points_to_a_lesson() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("H A A").sees("Solved").sees("teaches Hidden Single").keys("t").sees("Lesson");
}

#[test]
fn why_proves_a_candidate_and_refutes_a_wrong_entry() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("w 4").sees("Why r1c1 is 4").keys("enter");
    assert_eq!(driver.value("r1c1"), None, "Enter plays nothing that has not been shown");
    assert_eq!((driver.keys("A").value("r1c1"), driver.game().hints_taken()), (Some(4), 1));
    driver.keys("u 1 w").sees("Your entry is wrong").keys("esc <review> tab tab tab").sees("pointed out a mistake");
    driver.keys("esc u").holds_jobs = true;
    assert!(!driver.keys("w 1").screen().contains("Working"), "quick work shows no dialog");
    driver.wait(1).sees("shortest proof").keys("esc").run_jobs().sees("H hint");
}

#[test]
fn a_claim_fails_until_it_is_whole_and_then_applies() {
    let board = library::read(SUE_DE_COQ).unwrap();
    let hint = crate::testing::hints(Technique::SueDeCoq, &board).remove(0);
    let mut driver = Driver::playing(SUE_DE_COQ, "");
    driver.keys("<claim> H").typing("sue de").keys("enter");
    for (index, set) in Claim::of(&board, hint.step()).unwrap().sets.into_iter().enumerate() {
        if index == 2 {
            driver.keys("enter").sees("No, it fails").keys("esc");
        }
        set.iter().for_each(|cell| _ = driver.send(Event::Mouse(Gesture::Click, driver.layout().corner(cell))));
        driver.keys("tab");
    }
    driver.keys("enter").sees("Yes, it holds").sees("It removes").keys(",").sees("✓").keys("A");
    let is_noted = |gone: Candidate| driver.game().position().notes(gone.cell).contains(gone.digit);
    assert!(!hint.step().eliminations.iter().any(is_noted));
    assert_eq!(
        on_record(&mut driver),
        [false, true].map(|valid| Done::Claim { technique: Technique::SueDeCoq, valid })
    );
    driver.keys("<review>").sees("no hints").keys("right").sees("You struck");
}

#[test]
fn a_review_stops_at_a_mistake_and_ends_one_key_from_a_lesson() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("1 u H A A").sees("Solved").keys("H").sees("Your game").read_on_to("A mistake");
    driver.keys("w").sees("r1c1 cannot be 1").keys("esc").read_on_to("Enter go there").sees("Learn next");
    assert!(driver.keys("enter").session.app.top().title().starts_with("Lesson"), "{}", driver.screen());
}

#[test]
fn hints_are_logged_as_they_are_taken() {
    let (mut driver, technique) = (Driver::playing(EASY, ""), Technique::HiddenSingle);
    assert_eq!(on_record(driver.keys("H H")), [Done::Hint { technique }]);
    assert_eq!(on_record(driver.keys("A")), [Done::Hint { technique }, Done::Answer { technique }]);
    assert_eq!(on_record(driver.keys("u w 4")).len(), 4, "a why? counts while it is still being read");
}

#[test]
fn checking_the_puzzle_says_whether_it_is_right_and_gives_no_step() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("4 :").typing("mistake").keys("enter").sees("No mistakes so far");
    driver.keys("right 1 <check>").sees("A mistake").keys("enter").sees("r1c2 holds a wrong digit");
    assert_eq!(driver.value("r1c2"), Some(1));
}
