use ratatui::style::Color;

use super::driver::Driver;
use super::{EASY, POINTING, SUE_DE_COQ};
use crate::engine::explain::Role;
use crate::engine::grid::{Candidate, CandidateSet, Cell};
use crate::engine::technique::Level;
use crate::program::settings::{Settings, Slot, Switch};
use crate::program::tui::app::Event;
use crate::program::tui::input::Gesture;
use crate::program::tui::screens::review;
use crate::program::tui::view::note_digit;
use crate::teaching::game::Paint;

#[test]
fn every_candidate_has_its_own_slot_at_every_size() {
    let mut driver = Driver::playing(SUE_DE_COQ, "");
    let board = driver.game().position().board();
    for (width, height) in [(80, 24), (110, 34), (140, 45), (300, 90)] {
        let (frame, layout) = (driver.resize(width, height).frame(), driver.layout());
        for candidate in CandidateSet::ALL.iter().filter(|candidate| board.open().contains(candidate.cell)) {
            let shown = note_digit(frame[layout.slot(candidate.cell, candidate.digit)].symbol());
            assert_eq!(shown, board.live().contains(candidate).then_some(candidate.digit));
        }
        assert!(layout.pane.x > layout.frame.right() && layout.pane.width >= 23 && layout.pane.right() <= width);
    }
    driver.resize(79, 24).sees("Needs 80×24").resize(0, 0).keys("H ?").frame();
}

#[test]
fn wrong_digits_show_as_the_player_chooses() {
    let board = crate::testing::board(EASY);
    let is_legal = |digit: &crate::engine::grid::Digit| board.marks(Cell::at(0)).contains(*digit);
    let mut wrong = crate::engine::grid::Digit::all().filter(|digit| digit.get() != 4);
    let (quiet, clashing) = (wrong.clone().find(is_legal).unwrap(), wrong.find(|digit| !is_legal(digit)).unwrap());
    for (choice, expected) in [("never", [false, false]), ("conflict", [false, true]), ("at-once", [true, true])] {
        let mut driver = Driver::playing(EASY, &format!("play.mistakes = '{choice}'"));
        let shown = [quiet, clashing].map(|digit| driver.keys(&digit.to_string()).corner("r1c1").symbol() == "!");
        assert_eq!(shown, expected, "{choice}");
    }
}

#[test]
fn a_selection_is_noted_and_colored_together_and_undone_as_one() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("shift+right 4 x 2 esc");
    assert_eq!((driver.notes("r1c1"), driver.notes("r1c2")), ("4".into(), "4".into()));
    assert_eq!(driver.corner("r1c2").symbol(), "╲");
    assert_eq!(driver.corner("r1c2").fg, driver.cx().theme.color(Paint::B.into()));
    driver.keys("X 4 3");
    assert_eq!(driver.game().position().candidate_color("4r1c2".parse().unwrap()), Some(Paint::C));
    driver.keys("u u u");
    assert!(!driver.game().can_undo() && driver.notes("r1c2").is_empty());
}

#[test]
fn the_mouse_moves_notes_selects_and_enters() {
    for (width, height) in [(80, 24), (140, 45)] {
        let mut driver = Driver::playing(EASY, "");
        driver.resize(width, height).mouse(Gesture::RightClick, "8r1c2");
        assert_eq!(driver.notes("r1c2"), "8");
        driver.mouse(Gesture::Click, "1r1c1").mouse(Gesture::Drag, "1r1c2").sees("Two cells selected");
        driver.mouse(Gesture::Click, "1r1c1").click_on(" left");
        assert_eq!(driver.value("r1c1"), Some(9));
        assert_eq!(driver.click_on("undo").value("r1c1"), None);
    }
}

#[test]
fn a_filter_marks_its_cells_and_its_keys_use_its_digit() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("f 4 space");
    assert_eq!(driver.notes("r1c1"), "4");
    let (frame, layout, theme) = (driver.frame(), driver.layout(), &driver.cx().theme);
    let is_marked = |cell: &Cell| frame[layout.corner(*cell)].bg == theme.tint(Slot::Match, layout.is_shaded(*cell));
    let places = driver.game().start().places(crate::engine::grid::Digit::at(3));
    assert!(Cell::all().filter(is_marked).eq(places.without(Cell::at(0))));
    assert_eq!(driver.keys("i").value("r1c1"), Some(4));
}

#[test]
fn strong_links_mark_both_ends() {
    let mut driver = Driver::playing(SUE_DE_COQ, "");
    let ends = ["5r7c9", "5r9c9"].map(|name| name.parse::<Candidate>().unwrap());
    driver.keys("s 5").sees("b9");
    assert_eq!(ends.map(|end| driver.slot(end).bg), [driver.cx().theme.color(Slot::Ink(Role::Pivot)); 2]);
}

#[test]
fn a_savepoint_brings_its_position_back() {
    let mut driver = Driver::playing(EASY, "");
    driver
        .keys("4 <savepoint>")
        .typing("quiet line")
        .keys("enter right 8 <savepoints>")
        .sees("quiet line")
        .keys("enter");
    assert_eq!((driver.value("r1c1"), driver.value("r1c2")), (Some(4), None));
    assert_eq!(driver.keys("u").value("r1c2"), Some(8));
    driver
        .keys("<savepoints> delete <savepoints>")
        .sees("no savepoint")
        .keys("u")
        .sees("“quiet line” is back")
        .keys("U")
        .sees("Deleted");
    assert_eq!(driver.value("r1c2"), Some(8));
}

#[test]
fn the_clock_stops_for_a_pause_and_at_the_finish() {
    let mut driver = Driver::playing(EASY, "");
    driver.wait(5).keys("<pause>").sees("Paused").wait(100);
    assert!(driver.session.app.next_change().is_none() && !driver.screen().contains("c1"));
    driver.keys("enter").wait(60).sees("1:05").keys("A").wait(9).sees("Solved").sees("Time 1:05");
    assert!(driver.session.app.next_change().is_none());
}

#[test]
fn ascii_and_no_color_hold_on_every_screen() {
    let mut driver = Driver::playing(SUE_DE_COQ, "display = { theme = 'no-color', ascii = true }");
    driver.holds_jobs = true;
    for (width, height) in [(80, 24), (140, 45)] {
        for key in
            "H H H H H esc ? esc : esc m esc <home> <new-game> esc <games> esc esc <techniques> esc <settings> esc \
             <type-in> esc <import> esc <savepoint> enter <savepoints> esc <copy-position> esc <pause> enter"
                .split(' ')
        {
            let frame = driver.resize(width, height).keys(key).run_jobs().frame();
            let is_plain =
                |cell: &ratatui::buffer::Cell| [cell.fg, cell.bg] == [Color::Reset; 2] && cell.symbol().is_ascii();
            assert!(frame.content.iter().all(is_plain), "after {key}:\n{}", driver.screen());
        }
    }
}

#[test]
fn a_cell_is_reached_by_its_row_and_column_and_noted_without_changing_mode() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("<go-to> 3 2 alt+5 alt+9");
    assert_eq!((driver.notes("r3c2").as_str(), driver.game().events().len()), ("59", 2));
    assert_eq!(driver.keys("<go-to> 1 1 4").value("r1c1"), Some(4));
}

#[test]
fn the_hardest_step_is_named_only_on_request() {
    let mut driver = Driver::playing(EASY, "");
    assert!(!driver.screen().contains("Hardest"));
    driver.keys(":").typing("hardest").keys("enter").sees("Hardest step needed");
}

#[test]
fn filling_singles_from_a_wrong_digit_stops_and_names_the_contradiction() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("8 <fill-singles>").sees("Stopped after").sees("left");
    assert!(driver.game().position().conflicts().is_empty() && driver.game().position().open().len() > 10);
}

#[test]
fn a_position_opened_twice_is_offered_for_resuming() {
    let mut driver = Driver::playing(EASY, "");
    let games = |driver: &mut Driver| {
        assert!(driver.session.flush().is_empty());
        driver.cx().store.list().games.len()
    };
    driver.keys("4").send(Event::Paste(SUE_DE_COQ.into())).send(Event::Paste(EASY.into())).sees("Resume it");
    assert_eq!((driver.keys("enter").value("r1c1"), games(&mut driver)), (Some(4), 2));
    driver.send(Event::Paste(EASY.into())).keys("down enter");
    assert_eq!((driver.value("r1c1"), games(&mut driver)), (None, 3));
}

#[test]
fn a_restart_is_a_fresh_attempt_or_a_cleared_board() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("4").wait(70).keys("<restart> down enter").sees("Restarted");
    assert_eq!((driver.value("r1c1"), driver.game().elapsed().as_secs()), (None, 70));
    let game = driver.keys("u <restart> enter").game();
    assert!(game.events().is_empty() && game.elapsed().is_zero() && game.label.retry);
}

#[test]
fn help_of_every_kind_is_one_number_at_the_finish_in_the_review_and_in_the_list() {
    for (keys, hints, words) in [
        ("A", 1, "one hint"),
        ("<play-on> enter", 1, "one hint"),
        ("<all-steps> esc 4 <solution-path> esc A", 3, "three hints"),
    ] {
        let mut driver = Driver::playing(EASY, "");
        driver.keys(keys).sees(&format!("Hints {hints}")).keys("<review>").sees(words);
        assert!(driver.session.flush().is_empty());
        let saved = driver.cx().store.list().games.remove(0);
        assert!(saved.hints_taken == hints && !saved.is_unaided() && !saved.can_set_record(), "{keys}");
    }
}

#[test]
fn a_game_that_is_not_saved_is_still_told_of_when_another_takes_its_place() {
    let mut driver = Driver::playing(EASY, "");
    assert!(driver.session.flush().is_empty());
    // A folder in the draft's place fails this game's writes, and no other's.
    let draft = driver.home.path().join(format!("games/.{}.draft", driver.cx().playing.as_ref().unwrap()));
    std::fs::create_dir(&draft).unwrap();
    driver.keys("4").send(Event::Paste(SUE_DE_COQ.into()));
    assert_eq!(driver.session.flush().len(), 1);
    driver.session.check_saving();
    driver.sees("Not saved (an earlier game)");
    std::fs::remove_dir(&draft).unwrap();
    assert!(driver.session.flush().is_empty() && driver.session.check_saving());
    driver.sees("Saving works again");
}

#[test]
fn a_mistake_shows_in_the_reviews_strip_though_a_hint_shares_its_column() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("H esc 8 u");
    (0..50).for_each(|_| _ = driver.keys("H A"));
    driver.keys("<review>");
    let (frame, pane) = (driver.frame(), driver.layout().pane);
    assert!((pane.left()..pane.right()).any(|x| frame[(x, pane.bottom() - 2)].symbol() == "×"), "{}", driver.screen());
}

#[test]
fn the_footer_follows_what_the_player_needs_next() {
    let mut driver = Driver::playing(EASY, "");
    assert_eq!(driver.footer(), "1-9 write H hint n notes a all notes w why? ? help q quit m menu");
    assert_eq!(driver.click_on("1-9").value("r1c1"), None);
    assert!(driver.keys("7").footer().starts_with("Del erase") && driver.footer().contains("u undo"));
    assert!(!driver.keys("u a").footer().contains("all notes"));
}

#[test]
fn the_pad_takes_a_cell_and_then_its_digit_or_a_digit_and_then_its_cells() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("a").mouse(Gesture::Click, "4r1c1");
    assert_eq!((driver.value("r1c1"), driver.game().events().len()), (None, 1), "a first click only selects");
    assert_eq!(driver.click_on(" left").value("r1c1"), Some(9));
    driver.click_on(" left").sees("A click writes 9").mouse(Gesture::Click, "1r1c2").mouse(Gesture::Click, "1r1c3");
    assert_eq!(["r1c1", "r1c2", "r1c3"].map(|cell| driver.value(cell)), [Some(9); 3]);
    assert_eq!(driver.click_on(" left").mouse(Gesture::Click, "1r1c4").value("r1c4"), None);
}

#[test]
fn a_larger_window_is_suggested_once() {
    let mut driver = Driver::playing(EASY, "display.size-tip = true");
    driver.keys("a").sees("A larger window");
    assert!(!driver.keys("u a").screen().contains("larger window"));
    assert!(!Settings::load(&driver.cx().store.settings_path()).unwrap().is_on(Switch::SizeTip));
    assert!(!Driver::playing(EASY, "display.size-tip = true").resize(100, 30).keys("a").screen().contains("larger"));
}

#[test]
fn the_finish_screen_offers_a_collections_next_puzzle() {
    let mut driver = Driver::playing(&format!("{EASY}\n{POINTING}"), "");
    driver.keys("enter A").sees("Solved").sees("next in the collection").session.flush();
    assert_eq!(*driver.keys("enter").game().start(), crate::engine::format::library::read(POINTING).unwrap());
}

#[test]
fn a_double_click_places_a_last_note() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("n 4 right 8 9").mouse(Gesture::Click, "1r1c2").mouse(Gesture::Click, "1r1c2");
    driver.mouse(Gesture::Click, "1r1c1").wait(1).mouse(Gesture::Click, "1r1c1");
    assert_eq!((driver.value("r1c1"), driver.value("r1c2")), (None, None));
    assert_eq!(driver.mouse(Gesture::Click, "1r1c1").value("r1c1"), Some(4));
}

#[test]
fn basics_are_one_key_and_one_undo_at_a_remembered_level() {
    let mut driver = Driver::playing(POINTING, "");
    let start = driver.keys("a").game().position().board();
    assert_ne!(driver.keys("A").sees("Did your basics").game().position().board(), start);
    assert_eq!(driver.keys("A").sees("No basics are left").keys("u").game().position().board(), start);
    driver.keys("<basics-level> up enter A").sees("No basics are left");
    assert_eq!(Settings::load(&driver.cx().store.settings_path()).unwrap().basics, Level::Easy);
}

#[test]
fn the_review_of_an_unfinished_game_is_help_even_from_the_list_of_games() {
    let mut driver = Driver::playing(EASY, "");
    let first = driver.keys("4").cx().playing.clone().unwrap();
    driver.send(Event::Paste(SUE_DE_COQ.into())).session.flush();
    review::of_saved(&mut driver.session.app.cx, first.clone());
    driver.send(Event::Wake).sees("Your game");
    assert_eq!(driver.cx().store.resume(&first).unwrap().0.hints_taken(), 1);
}
