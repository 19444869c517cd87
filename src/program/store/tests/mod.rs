mod collections;
mod fixtures;
mod games;
mod progress;
mod solves;

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::teaching::game::testing::{RandomPlayer, finish, new_game};

fn empty_store() -> (TempDir, Store) {
    let home = TempDir::new().unwrap();
    let store = Store::at(home.path());
    (home, store)
}

fn played_game(seed: u64, turns: usize) -> Game {
    let mut game = new_game(seed);
    RandomPlayer::new(seed).play(&mut game, turns);
    game
}

fn run_clock(game: &mut Game, seconds: u64) {
    let now = std::time::Instant::now();
    game.tick(now);
    game.tick(now + std::time::Duration::from_secs(seconds));
}

fn saved(store: &Store, game: &Game) -> GameId {
    let mut saver = store.create(game);
    saver.flush(game).unwrap();
    saver.id()
}

fn reloaded(store: &Store, id: &GameId) -> Game {
    store.resume(id).unwrap().0
}

fn path(store: &Store, id: &GameId) -> PathBuf {
    store.folder().find(id).unwrap()
}

fn wait_until(condition: impl Fn() -> bool) {
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(60);
    while !condition() {
        assert!(std::time::Instant::now() < deadline, "gave up waiting");
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
}
