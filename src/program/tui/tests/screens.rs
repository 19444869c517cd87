use super::driver::Driver;
use super::{EASY, POINTING, SUE_DE_COQ};
use crate::engine::format;
use crate::engine::technique::Technique;
use crate::program::settings::{Key, Settings};
use crate::program::tui::app::Event;

#[test]
fn help_has_the_keys_of_the_screen_beneath_as_they_are_now() {
    let mut driver = Driver::playing(EASY, "keys.hint = 'f9'");
    let first = driver.sees("F9 hint").keys("?").sees("each row, column and box").sees("F9 A hint").screen();
    let pages = first + &driver.read_on_to("Double click").screen();
    for words in ["1-9 Write", "Arrows Move", "h j k l", "Double click"] {
        assert!(pages.contains(words), "no {words:?} in\n{pages}");
    }
    assert!(!pages.contains("lemma"));
    driver.keys("esc e ?").sees("Space Take this cell");
    Driver::playing(EASY, "keys.up = 'f5'").keys("?").sees("F5 Move up");
}

#[test]
fn the_menu_shows_keys_and_reaches_an_item_by_letters_arrows_or_mouse() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("esc").sees("Check my puzzle").sees("m h c").keys("h c").sees("No mistakes");
    driver.keys("m enter down enter").sees("No mistakes");
    driver.click_on("menu").click_on("Notes and colors").click_on("Fill in all candidates");
    assert!(driver.notes("r1c1").contains('4'));
}

#[test]
fn the_command_list_knows_everyday_words() {
    let mut driver = Driver::playing(POINTING, "");
    for (typed, name) in [
        ("mistake", "Check my puzzle"),
        ("is my puzzle correct", "Check my puzzle"),
        ("pencil", "Notes mode"),
        ("stuck", "A hint"),
        ("give up", "Show the way to the solution"),
        ("guess", "What if?"),
        ("erase", "Clear the cell"),
        ("clear notes", "Clear the cell"),
        ("exit", "Save and quit"),
        ("dark", "Next theme"),
        ("start over", "Start again"),
    ] {
        let row = driver.keys(":").typing(typed).find(name).y;
        assert_eq!(row, driver.find(typed).y.min(driver.find("Find a command ─").y + 1) + 2, "{}", driver.screen());
        driver.keys("esc");
    }
}

#[test]
fn a_text_field_has_a_cursor() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("<savepoint>").typing("qiet lin").keys("home right").typing("u").keys("end").typing("e");
    driver.keys("enter").sees("Set “quiet line”");
}

#[test]
fn a_game_binds_about_twenty_letters_and_a_question_only_its_answers() {
    let mut driver = Driver::playing(EASY, "");
    let (commands, keymap) = (driver.commands(), &driver.cx().settings.keymap);
    let keys = commands.iter().flat_map(|command| command.keys(&commands, keymap));
    let mut letters: Vec<_> = keys.filter_map(Key::typed).filter(char::is_ascii_alphabetic).collect();
    letters.sort();
    assert_eq!(String::from_iter(letters), "AHUXaefghjklmnqsuvwxy");
    assert_eq!(driver.keys("f").footer(), "1-9 the digit to filter Del no filter Esc cancel");
}

#[test]
fn the_command_list_offers_a_proofs_keys_only_in_a_proof() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys(":").typing("teach").sees("Nothing matches");
    driver.keys("esc H H :").typing("teach").sees("Teach me this technique");
}

#[test]
fn the_command_list_finds_and_runs_a_command() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys(":").typing("all singles").keys("enter").sees("Solved");
}

#[test]
fn what_is_copied_is_shown_and_reads_back() {
    let mut driver = Driver::playing(SUE_DE_COQ, "hints.easiest-first = true");
    let post = driver.keys("<copy-position>").sees("[code]").copied.take().unwrap();
    assert_eq!(format::read(&post)[0].as_ref().unwrap().board.live(), driver.game().start().live());
    assert!(driver.keys("esc H c").copied.take().unwrap().contains("Hidden Rectangle"));
}

#[test]
fn settings_changed_on_screen_reach_the_file() {
    let mut driver = Driver::new("");
    driver.keys("<settings> enter down enter esc <techniques> down enter esc");
    let kept = Settings::load(&driver.cx().store.settings_path()).unwrap();
    assert!(
        kept.techniques == driver.cx().settings.techniques
            && kept.theme == "dark"
            && !kept.techniques.contains(Technique::HiddenSingle)
    );
}

#[test]
fn a_failing_disk_is_shown_and_the_game_is_not_dropped_for_a_new_one() {
    let mut driver = Driver::new("");
    let obstacle = driver.home.path().join("games");
    std::fs::write(&obstacle, "").unwrap();
    driver.send(Event::Paste(EASY.into())).keys("4");
    assert!(driver.session.flush()[0].contains(":0000:x:+4") && driver.session.check_saving());
    driver.sees("Not saved").send(Event::Paste(SUE_DE_COQ.into()));
    std::fs::remove_file(obstacle).unwrap();
    assert!(driver.session.flush().is_empty() && driver.session.check_saving());
    assert_eq!(driver.sees("Saving works again").cx().store.list().games.len(), 2);
}
