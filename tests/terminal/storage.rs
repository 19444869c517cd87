//! Disks that fail, saves that do not open, and two copies at once.

use std::fs;

use crate::harness::{Home, PUZZLE, Terminal};

pub const NOT_SAVED: &str = "Not saved";

/// A folder of games that can be made unwritable, even for root, in one step that no save can come between.
pub struct FickleFolder<'a>(&'a Home);

impl<'a> FickleFolder<'a> {
    /// Puts a link in the folder's place. Call it while the program is not running.
    pub fn of(home: &'a Home) -> Self {
        fs::rename(home.path("games"), home.path("folder")).unwrap();
        fs::write(home.path("file"), "").unwrap();
        let folder = Self(home);
        folder.set_writable(true);
        folder
    }

    pub fn set_writable(&self, writable: bool) {
        std::os::unix::fs::symlink(if writable { "folder" } else { "file" }, self.0.path("link")).unwrap();
        fs::rename(self.0.path("link"), self.0.path("games")).unwrap();
    }
}

fn play_on_unsaved(terminal: &mut Terminal) {
    terminal.enter('5');
    terminal.wait_for(NOT_SAVED);
    terminal.enter('9');
}

fn wait_for_recovery(home: &Home, id: &str, terminal: &mut Terminal) {
    terminal.wait_until("the save", |_| home.saved_entries(id) == "159");
    terminal.wait_until("the warning to go", |terminal| !terminal.shows(NOT_SAVED));
}

#[test]
fn an_unwritable_folder_is_shown_and_saving_resumes() {
    let home = Home::new();
    let id = home.saved_game("1");
    let folder = FickleFolder::of(&home);
    let mut terminal = home.open_board(&[]);
    folder.set_writable(false);
    play_on_unsaved(&mut terminal);
    folder.set_writable(true);
    wait_for_recovery(&home, &id, &mut terminal);
}

/// A limit on the size of files stands in for a full disk: both let a write start and then cut it short.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_shown_the_old_save_stays_whole_and_saving_resumes() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let home = Home::new();
    let id = home.saved_game("1");
    let mut terminal = home.open_board(&[]);
    let usual = getrlimit(Resource::Fsize);
    prlimit(Some(terminal.pid()), Resource::Fsize, Rlimit { current: Some(100), ..usual }).unwrap();
    play_on_unsaved(&mut terminal);
    assert_eq!((home.saved_entries(&id).as_str(), home.games().len()), ("1", 1));
    prlimit(Some(terminal.pid()), Resource::Fsize, usual).unwrap();
    wait_for_recovery(&home, &id, &mut terminal);
}

/// Plays with a file where the folder of games should be, quits, and returns the rest of the line after `words`.
fn quit_unsaved(home: &Home, position: &str, keys: &str, words: &str) -> String {
    fs::write(home.path("games"), "").unwrap();
    let mut command = home.command(&["play", position]);
    command.env("TMPDIR", home.path(""));
    let mut terminal = Terminal::run(command);
    terminal.wait_for(NOT_SAVED);
    terminal.press(&format!("{keys}q"));
    assert!(!terminal.wait_for_exit().success() && terminal.is_restored());
    fs::remove_file(home.path("games")).unwrap();
    String::from_utf8_lossy(terminal.bytes()).split_once(words).unwrap().1.lines().next().unwrap().to_owned()
}

#[test]
fn quitting_with_nowhere_to_save_leaves_the_whole_game_elsewhere() {
    let home = Home::new();
    let advice = quit_unsaved(&home, PUZZLE, "19", "The whole game is in ");
    let (copy, folder) = advice.split_once(", to be moved into ").unwrap();
    fs::create_dir(home.path(folder)).unwrap();
    fs::rename(copy, home.path(folder).join("back.jsonl")).unwrap();
    assert_eq!(home.saved_entries("back"), "19");
    assert_eq!(home.games()[0]["mistakes_made"], 1);
}

#[test]
fn the_command_that_rescues_a_game_runs_in_a_shell() {
    let home = Home::new();
    let struck = format!(":0000:x:{PUZZLE}:111 511::");
    let command = quit_unsaved(&home, &struck, "", "To go on with it: ");
    let mut rescued = Terminal::run(home.command_of("sh", &["-c", &command]));
    rescued.wait_for_board();
    rescued.quit();
    assert_eq!(home.games()[0]["position"], struck);
}

/// Two games, the newer with its file altered. Returns that one's id and its new contents.
fn alter_newer_of_two(home: &Home, alter: impl FnOnce(String) -> String) -> (String, String) {
    home.saved_game("9");
    let id = home.saved_game("1");
    let altered = alter(fs::read_to_string(home.save_path(&id)).unwrap());
    fs::write(home.save_path(&id), &altered).unwrap();
    (id, altered)
}

/// Starts with no arguments, and expects the report and then the older game.
fn expect_the_older_game(home: &Home, report: &str) {
    let mut terminal = home.open(&[]);
    terminal.wait_for(report);
    terminal.press("l");
    terminal.wait_for_cell(1, 1, "(9)");
    terminal.quit();
}

#[test]
fn a_damaged_save_is_reported_and_kept_aside_and_another_opens() {
    let home = Home::new();
    let (id, damaged) = alter_newer_of_two(&home, |save| save[..save.len() - 20].to_owned());
    expect_the_older_game(&home, &format!("{id} is damaged"));
    assert_eq!(fs::read_to_string(home.path(format!("games/damaged/{id}.jsonl"))).unwrap(), damaged);
    assert_eq!(home.games().len(), 1);
}

#[test]
fn a_save_from_a_newer_version_is_refused_and_left_as_it_is() {
    let home = Home::new();
    let (id, newer) = alter_newer_of_two(&home, |save| save.replacen("\"version\":3", "\"version\":99", 1));
    expect_the_older_game(&home, "saved by a newer version");
    let mut terminal = home.open(&["play", "--resume", &id]);
    assert_eq!(terminal.wait_for_exit().exit_code(), 1);
    assert!(terminal.shows("newer version") && terminal.is_restored());
    let listing = home.print(&["games"]);
    assert!(listing.status.success() && String::from_utf8_lossy(&listing.stderr).contains("newer version"));
    assert_eq!(fs::read_to_string(home.save_path(&id)).unwrap(), newer);
}

#[test]
fn two_copies_that_resume_one_game_both_keep_their_moves() {
    let home = Home::new();
    let id = home.saved_game("1");
    let [mut first, mut second] = [(); 2].map(|()| home.open_board(&["play", "--resume", &id]));
    first.enter('5');
    first.wait_until("the save", |_| home.saved_entries(&id) == "15");
    second.enter('9');
    second.wait_for("Another window changed this game");
    first.press("4");
    second.press("3");
    first.quit();
    second.quit();
    let mut entries: Vec<_> =
        home.games().iter().map(|game| home.saved_entries(game["id"].as_str().unwrap())).collect();
    entries.sort();
    assert_eq!(entries, ["154", "193"]);
    assert_eq!(home.saved_entries(&id), "154");
}
