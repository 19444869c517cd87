//! Building chains, and claims that have no name.

use super::driver::Driver;
use crate::program::tui::app::Event;
use crate::program::tui::input::Gesture;

/// A puzzle of our generator's, in which `GROUPED` holds.
const PUZZLE: &str = ".......86.3.4..9...47.......8.....2....83......17...6...9.4....2...67.9....9..3.1";
const GROUPED: &str = "(4)r5c8 = r9c8 - r9c13 = (4)r8c3";
/// Its pivot is r2c1, and its pincers r3c2 and r9c1 take the 8 from r7c2.
const XY_WING: &str = ":0000:x:+1458+2+39+6+7.+2+3+7.51+4+8+7..+4.+1+2+5346+7+53+2+8+9+1.+3.+617+42+5+2+5+1+9+847+363.+4+1+5.+6+725+1.+2+7.38+4.7+2+3+4.+5+19:::";

fn playing() -> Driver {
    let mut driver = Driver::playing(PUZZLE, "");
    driver.keys("a");
    driver
}

#[test]
fn a_chain_is_built_by_mouse_and_each_link_is_judged() {
    let mut driver = playing();
    driver.keys("e").mouse(Gesture::Click, "4r5c8").mouse(Gesture::Click, "4r5c1");
    assert!(driver.pane().contains("is not strong"), "{}", driver.screen());
    driver.mouse(Gesture::Click, "4r9c8").sees("Strong:");
    driver.mouse(Gesture::RightClick, "4r9c1").mouse(Gesture::RightClick, "4r9c3").mouse(Gesture::Click, "4r9c3");
    driver.sees("Weak:").mouse(Gesture::Click, "4r8c3");
    assert_eq!(driver.game().chain(), GROUPED);
    assert!(driver.pane().contains("removes 4 from r5c3"), "{}", driver.screen());
    driver.keys("enter").sees("Played your");
    assert_eq!((driver.notes("r5c3").contains('4'), driver.game().chain()), (false, ""));
    driver.keys("u");
    assert_eq!((driver.notes("r5c3").contains('4'), driver.game().chain()), (true, GROUPED));
}

#[test]
fn a_chain_in_progress_is_undone_redone_and_taken_up_again() {
    let mut driver = playing();
    driver.keys("e <go-to> 5 8 4 <go-to> 9 8 4 u");
    assert_eq!(driver.game().chain(), "(4)r5c8");
    driver.keys("U esc").sees("Your chain is kept").keys("e").sees("(4)r5c8 = (4)r9c8").keys("H").sees("It can go on");
    driver.keys("H").sees("nearest result").keys("H").sees("Go on to").keys("<restart>");
    assert_eq!(driver.game().chain(), "");
}

#[test]
fn a_pasted_chain_with_a_slip_is_mended_by_one_key() {
    let mut driver = playing();
    driver.send(Event::Paste("Grouped: (4)r5c8 = r9c8 – r9c13 = (4)r8c2 => -4 r5c3; stte".into()));
    assert!(driver.pane().contains("Did you mean (4)r8c3?"), "{}", driver.screen());
    driver.keys("enter enter");
    assert!(!driver.notes("r5c3").contains('4'));
}

#[test]
fn an_xy_wing_is_built_a_cell_at_a_time() {
    let mut driver = Driver::playing(XY_WING, "");
    driver
        .keys("a <go-to> 3 2")
        .keys("e space up left space up up space")
        .sees("XY-Wing")
        .sees("only singles remain")
        .keys("enter")
        .sees("Played your");
    assert!(!driver.notes("r7c2").contains('8'));
}

#[test]
fn tab_goes_only_to_cells_that_carry_the_chain_on() {
    let mut driver = Driver::playing(XY_WING, "");
    driver.keys("a <go-to> 3 2 e space tab space");
    assert_eq!(driver.game().chain(), "(8=9)r3c2 - (9=6)r3c5");
}

#[test]
fn a_chain_can_be_typed() {
    let mut driver = playing();
    driver.keys("e e").typing("r5c8 =4= r9c8 -4- r9c13 =4= r8c3").keys("enter");
    assert_eq!(driver.game().chain(), GROUPED);
}

#[test]
fn marked_cells_and_colored_candidates_need_no_name() {
    let mut driver = playing();
    driver.keys("<claim> <go-to> 9 5 space right space enter").sees("Verdict: Locked Candidates").sees("Yes, it holds");
    driver
        .keys("esc esc <go-to> 5 8 X 4 1 <go-to> 9 8 X 4 1 <go-to> 8 3 X 4 2 <claim>")
        .sees("colored candidates")
        .keys("enter")
        .sees("No, it fails");
    assert!(driver.pane().contains("nearly Simple Coloring"), "{}", driver.screen());
}

#[test]
fn marks_are_dropped_once_the_chain_has_left_their_cells() {
    let mut driver = playing();
    driver.keys("e <go-to> 9 1 v <go-to> 9 3 v 4").sees("(4)r9c13").keys("<restart> 4");
    assert_eq!(driver.game().chain(), "(4)r9c3");
}

#[test]
fn a_pasted_forcing_chain_is_judged_and_played() {
    let mut driver = playing();
    driver.send(Event::Paste("(4)r5c8\r(4)r9c8 - r9c13 = r8c3\r=> -4 r5c3".into()));
    driver.sees("Your forcing chain").sees("Yes, it holds").keys("enter").sees("Played your");
    assert!(!driver.notes("r5c3").contains('4'));
}
