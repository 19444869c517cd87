//! A game from its first digit to its last.

use rustix::process::Signal;

use crate::harness::{Home, PUZZLE, SOLUTION, Terminal};

fn entries(terminal: &Terminal) -> usize {
    terminal.grid().iter().filter(|cell| cell.starts_with('(')).count()
}

#[test]
fn a_game_with_digits_notes_and_a_hint_outlasts_a_kill_and_is_finished() {
    let home = Home::new();
    let mut terminal = home.open_board(&["play", PUZZLE]);
    terminal.press("9ln125");
    terminal.wait_for_cell(1, 2, "125");
    terminal.press("H");
    terminal.wait_for("Hidden Single");
    terminal.press("A");
    terminal.wait_until("the hint's digit", |terminal| entries(terminal) == 2);
    terminal.wait_until("the save", |_| {
        home.games().iter().any(|game| game["position"].to_string().matches('+').count() == 2)
    });
    let before = terminal.grid();
    terminal.signal(Signal::KILL);
    terminal.wait_for_exit();

    let mut terminal = home.open_board(&[]);
    terminal.wait_until("the same grid", |terminal| terminal.grid() == before);
    terminal.press("uuuuu");
    terminal.wait_until("the bare puzzle", |terminal| entries(terminal) == 0 && terminal.cell(1, 2).is_empty());
    terminal.press("UUUUU");
    terminal.wait_until("the same grid again", |terminal| terminal.grid() == before);
    terminal.quit();

    let mut terminal = home.open_board(&[]);
    terminal.solve();
    terminal.wait_for("Solved");
    terminal.quit();
    let [game] = &home.games()[..] else { panic!("not one game") };
    assert!(game["position"].as_str().unwrap().replace('+', "").contains(SOLUTION));
    assert_eq!((&game["finished"], &game["hints_taken"], &game["mistakes_made"]), (&true.into(), &1.into(), &0.into()));
}

#[test]
fn the_clock_goes_on_from_where_it_stood() {
    let home = Home::new();
    let id = home.saved_game("9");
    let save = std::fs::read_to_string(home.save_path(&id)).unwrap();
    let (header, events) = save.split_once('\n').unwrap();
    let mut header: serde_json::Value = serde_json::from_str(header).unwrap();
    header["clock"] = (47 * 60_000).into();
    std::fs::write(home.save_path(&id), format!("{header}\n{events}")).unwrap();
    let mut terminal = home.open_board(&[]);
    terminal.wait_until("the clock to move", |terminal| terminal.shows(" 47:") && !terminal.shows("47:00"));
    terminal.quit();
    assert!(home.games()[0]["seconds"].as_u64() > Some(47 * 60));
}

#[test]
fn games_are_listed_resumed_and_deleted_by_id() {
    let home = Home::new();
    let printed = |arguments: &[&str]| String::from_utf8(home.print(arguments).stdout).unwrap();
    assert!(printed(&["games"]).starts_with("No saved games"));
    let ids = ["9", "1l2"].map(|keys| home.saved_game(keys));
    let table = printed(&["games"]);
    let rows: Vec<&str> = table.lines().skip(1).collect();
    assert!(rows[0].starts_with(&ids[1]) && rows[0].contains(" 2/58 ") && rows[1].starts_with(&ids[0]), "{table}");

    let mut terminal = home.open_board(&["play", "--resume", &ids[0]]);
    terminal.wait_for_cell(1, 1, "(9)");
    terminal.quit();

    let deletion = home.print(&["games", "--delete", "absent", &ids[0]]);
    assert_eq!(deletion.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&deletion.stderr).contains("no saved game absent"));
    assert_eq!(home.games().iter().map(|game| &game["id"]).collect::<Vec<_>>(), [&ids[1]]);
    assert_eq!(home.print(&["games", "--delete", "../config"]).status.code(), Some(2));
}

#[test]
fn a_burst_of_keys_arrives_whole() {
    let home = Home::new();
    let id = home.saved_game(&"12".repeat(1500));
    assert_eq!(home.saved_entries(&id).len(), 3000);
}
