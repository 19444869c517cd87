use std::time::Duration;

use super::*;
use crate::engine::technique::Level;
use crate::teaching::habit::Times;

fn solved_game(seconds: u64) -> Game {
    let mut game = new_game(0);
    game.label.level = Some(Level::Hard);
    run_clock(&mut game, seconds);
    finish(&mut game);
    game
}

fn one_solve_in(seconds: u64) -> Times {
    let time = Some(Duration::from_secs(seconds));
    Times { solved: 1, unaided: 1, best: time, median: time }
}

#[test]
fn a_solve_is_recorded_once_whatever_becomes_of_its_game() {
    let (home, store) = empty_store();
    let id = saved(&store, &solved_game(90));
    let log = || fs::read_to_string(home.path().join("solves.jsonl")).unwrap();
    let first = log();
    let touches: [fn(&mut Game); 5] = [
        |game| game.set_savepoint("later"),
        |game| _ = game.undo() && game.undo(),
        |game| run_clock(game, 500),
        |game| _ = game.fill_singles(),
        |game| _ = game.restart(),
    ];
    for touch in touches {
        let (mut game, mut saver) = store.resume(&id).unwrap();
        touch(&mut game);
        saver.flush(&game).unwrap();
        assert_eq!((store.history().0.len(), store.history().times(Level::Hard)), (1, one_solve_in(90)));
    }
    store.delete(&id).unwrap();
    assert_eq!((store.history().times(Level::Hard), log()), (one_solve_in(90), first));
    assert!(store.has_solved(new_game(0).start()) && !store.has_solved(new_game(1).start()));
}

#[test]
fn a_level_that_is_found_after_the_solve_joins_its_record() {
    let (_home, store) = empty_store();
    let mut game = solved_game(60);
    let level = game.label.level.take();
    let mut saver = store.create(&game);
    saver.flush(&game).unwrap();
    game.label.level = level;
    saver.flush(&game).unwrap();
    fs::remove_file(path(&store, &saver.id())).unwrap();
    assert_eq!(store.history().times(Level::Hard), one_solve_in(60));
}

#[test]
fn a_copied_save_counts_once_and_a_damaged_log_is_mended_from_the_saves() {
    let (home, store) = empty_store();
    let save = path(&store, &saved(&store, &solved_game(60)));
    fs::copy(&save, save.with_file_name("copy.jsonl")).unwrap();
    fs::write(home.path().join("solves.jsonl"), "\u{feff}{\"version\":9}\r\n{\"version\":1,\"sta").unwrap();
    let problems = store.list().problems;
    assert!(matches!(problems[..], [StoreError::NewerProgress { .. }, StoreError::DamagedProgress { line: 2, .. }]));
    fs::remove_dir_all(home.path().join("games")).unwrap();
    assert_eq!(store.history().times(Level::Hard), one_solve_in(60));
}
