//! Every screen keeps to its table. The screens are found by trying each command of those found so far.

use std::collections::{HashSet, VecDeque};

use ratatui::buffer::Buffer;

use super::driver::Driver;
use super::{EASY, POINTING};
use crate::program::settings::{Action, Code, Key, MenuGroup, Settings};
use crate::program::tui::app::Event;
use crate::program::tui::input::Trigger;
use crate::program::tui::screen::CommandInfo;

/// The most commands that lead from a start to a screen.
const DEEPEST: usize = 4;
/// Some commands need something to act on: a row above, or a digit to clear.
const WARM_UPS: [&str; 5] = ["down", "6", "space", "down 6", "6 left"];

#[derive(Clone)]
struct Way {
    puzzle: Option<&'static str>,
    keys: Vec<Key>,
    depth: usize,
}

impl Way {
    fn new(puzzle: Option<&'static str>, keys: &str) -> Self {
        Self { puzzle, keys: keys.split_whitespace().map(|key| key.parse().unwrap()).collect(), depth: 0 }
    }

    fn follow(&self) -> Driver {
        let mut driver = Driver::new("");
        driver.keep_it_easy().send(Event::Wake);
        self.puzzle.into_iter().for_each(|puzzle| _ = driver.send(Event::Paste(puzzle.into())).session.flush());
        press(&mut driver, &self.keys);
        driver
    }
}

fn press(driver: &mut Driver, keys: &[Key]) {
    driver.holds_jobs = true;
    for &key in keys {
        driver.keep_it_easy().send(Event::Key(key));
        while !driver.drop_slow_jobs().jobs.is_empty() {
            driver.run_jobs();
        }
    }
}

/// All that a command might change.
fn state(driver: &mut Driver) -> (Buffer, usize, usize, Settings) {
    let events = driver.session.app.game().map_or(0, |game| game.events().len());
    (driver.frame(), events, driver.errands, driver.cx().settings.clone())
}

fn without_notice(driver: &mut Driver) -> &mut Driver {
    driver.session.app.cx.notice = None;
    driver
}

/// What the player is told to press for it.
fn keys_of(driver: &Driver, command: &CommandInfo) -> Vec<Key> {
    let (top, keymap) = (driver.session.app.top(), &driver.cx().settings.keymap);
    let is_heard = |key: &Key| !top.takes_text() || matches!(key.code, Code::Enter | Code::Esc | Code::Function(_));
    let letter = |letter| Key::plain(Code::Char(letter));
    match (command.keys(&driver.commands(), keymap).into_iter().find(is_heard), command.menu_place(), command.trigger) {
        (Some(key), ..) => vec![key],
        (_, _, Trigger::Note(digit)) => vec![Key { alt: true, ..letter(digit.to_char()) }],
        _ if top.takes_text() => Vec::new(),
        (_, Some((group, Some(item))), _) => vec![letter('m'), letter(group.heading().0), letter(item)],
        _ => format!(":{}", command.name()).chars().map(letter).chain([Key::plain(Code::Enter)]).collect(),
    }
}

/// Returns the driver after it has acted.
fn assert_it_acts(way: &Way, keys: &[Key], command: &CommandInfo) -> Option<Driver> {
    for warm_up in [""].into_iter().chain(WARM_UPS) {
        let mut driver = way.follow();
        press(&mut driver, &Way::new(None, warm_up).keys);
        let before = state(without_notice(&mut driver));
        press(&mut driver, keys);
        if state(&mut driver) != before || driver.session.app.top().is_working() {
            return warm_up.is_empty().then_some(driver);
        }
    }
    panic!("{command:?} does nothing in\n{}", way.follow().screen());
}

fn assert_no_other_key_acts(driver: &mut Driver) {
    let (commands, keymap) = (driver.commands(), driver.cx().settings.keymap.clone());
    let listed: Vec<_> = commands.iter().flat_map(|command| command.keys(&commands, &keymap)).collect();
    let (top, letters) = (driver.session.app.top(), (' '..='~').map(|symbol| Key::plain(Code::Char(symbol))));
    let (takes_text, takes_letters) = (top.takes_text(), top.takes_letters());
    let is_typing = |key: &Key| takes_text || takes_letters && key.typed().is_some();
    let others: Vec<_> =
        letters.chain(keymap.all_keys()).filter(|key| !listed.contains(key) && !is_typing(key)).collect();
    let before = state(without_notice(driver));
    for key in others {
        press(driver, &[key]);
        assert!(state(driver) == before, "{key} is not listed, but led to\n{}", driver.screen());
    }
}

fn assert_esc_leads_out(driver: &mut Driver, depth: usize) {
    let is_out = (0..depth + 4).any(|_| {
        press(driver, &[Key::plain(Code::Esc)]);
        driver.session.app.top().title() == "Menu"
    });
    assert!(is_out, "Esc does not lead out of\n{}", driver.screen());
}

fn assert_the_menu_is_sound(driver: &Driver) {
    let places: Vec<_> = driver.commands().iter().filter_map(CommandInfo::menu_place).collect();
    let is_twice =
        |place: &&(MenuGroup, Option<char>)| place.1.is_some() && places.iter().filter(|it| it == place).count() > 1;
    assert_eq!(places.iter().find(is_twice), None, "in\n{}", driver.screen());
    assert!(driver.commands().iter().all(|command| !command.name().is_empty()), "in\n{}", driver.screen());
}

/// Tries every command that `is_wanted` from the starts, and every command of the screens that those lead to.
/// Returns the titles of the screens.
fn crawl(starts: &[Way], is_wanted: fn(Option<MenuGroup>) -> bool) -> Vec<String> {
    let (mut waiting, mut titles) = (VecDeque::from(starts.to_vec()), Vec::new());
    let (mut seen, mut tried) = (HashSet::new(), HashSet::new());
    let kind = |driver: &Driver| {
        let footer: Vec<_> =
            driver.commands().into_iter().filter(|it| it.footer.is_some()).map(|it| it.trigger).collect();
        let top = driver.session.app.top();
        format!("{:?} {:?} {footer:?}", top.id(), top.title().split(' ').next())
    };
    while let Some(way) = waiting.pop_front() {
        let mut driver = way.follow();
        let top = driver.session.app.top();
        let (id, own) = (top.id(), top.table(driver.cx()).listed());
        let is_board = top.game().is_some();
        titles.push(top.title());
        for command in driver.commands() {
            let is_own = own.iter().any(|it| it.trigger == command.trigger);
            let group = command.action().and_then(Action::menu_place).map(|place| place.0);
            let is_due = if way.depth == 0 || is_board { is_wanted(group) } else { is_own };
            let keys = keys_of(&driver, &command);
            if !is_due || keys.is_empty() || !tried.insert(format!("{id:?} {:?} {}", command.trigger, command.name())) {
                continue;
            }
            if assert_it_acts(&way, &keys, &command)
                .is_some_and(|after| way.depth < DEEPEST && seen.insert(kind(&after)))
            {
                waiting.push_back(Way { keys: [&way.keys[..], &keys].concat(), depth: way.depth + 1, ..way });
            }
        }
        assert_the_menu_is_sound(&driver);
        assert_no_other_key_acts(&mut driver);
        assert_esc_leads_out(&mut driver, way.keys.len());
    }
    titles
}

#[track_caller]
fn assert_found(titles: &[String], wanted: &[&str]) {
    for words in wanted {
        assert!(titles.iter().any(|title| title.contains(words)), "no {words:?} among {titles:?}");
    }
}

#[test]
fn the_board_keeps_to_its_table() {
    let starts = [Way::new(Some(POINTING), "a"), Way::new(Some(EASY), "A")];
    let titles = crawl(&starts, |group| matches!(group, None | Some(MenuGroup::Notes | MenuGroup::Filters)));
    assert_found(&titles, &["Menu"]);
}

#[test]
fn the_screens_that_help_keep_to_their_tables() {
    let starts = ["a 9 u", "a 9 H", "a H H H H", "a w"].map(|keys| Way::new(Some(POINTING), keys));
    let titles = crawl(&starts, |group| matches!(group, None | Some(MenuGroup::Stuck)));
    assert_found(&titles, &["Why?", "All steps", "Solution path", "Proof", "Review", "Help me find it", "Lesson"]);
}

#[test]
fn the_screens_for_reasoning_keep_to_their_tables() {
    let starts = ["a", "a m r s enter"].map(|keys| Way::new(Some(POINTING), keys));
    let titles = crawl(&starts, |group| group == Some(MenuGroup::Reasoning));
    assert_found(
        &titles,
        &["Is my pattern right?", "Build a chain", "Type a chain", "supposed", "Name this savepoint"],
    );
}

#[test]
fn the_screens_for_games_keep_to_their_tables() {
    let titles = crawl(&[Way::new(Some(EASY), "4")], |group| group == Some(MenuGroup::Games));
    assert_found(&titles, &["Import", "Paused", "Restart", "Copied"]);
}

#[test]
fn the_screens_for_learning_keep_to_their_tables() {
    assert_found(&crawl(&[Way::new(None, "")], |group| group == Some(MenuGroup::Learning)), &["Lesson"]);
}

#[test]
fn the_screens_of_the_program_keep_to_their_tables() {
    let titles = crawl(&[Way::new(Some(EASY), "")], |group| group == Some(MenuGroup::Program));
    assert_found(&titles, &["Home", "Settings", "Techniques", "Help", "Find a command"]);
}
