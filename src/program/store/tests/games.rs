use std::time::{Duration, SystemTime};

use rand::{RngExt, SeedableRng};

use super::*;
use crate::engine::grid::CellSet;
use crate::engine::technique::{Difficulty, Level};

fn age(store: &Store, id: &GameId, seconds: u64) {
    let file = fs::File::options().write(true).open(path(store, id)).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(seconds)).unwrap();
}

#[test]
fn a_game_reloads_equal_however_its_saving_was_spread() {
    let (_home, store) = empty_store();
    for seed in 0..5 {
        let (mut game, mut player) = (new_game(seed), RandomPlayer::new(seed));
        let id = saved(&store, &game);
        for sitting in 1..4 {
            let (resumed, mut saver) = store.resume(&id).unwrap();
            assert_eq!(resumed, game);
            for _ in 0..60 {
                player.play(&mut game, sitting);
                saver.save(&game);
            }
            game.label.level = Some(Level::Hard);
            game.label.rating = Some(Difficulty::from_tenths(41 + sitting as u8));
            saver.flush(&game).unwrap();
        }
        assert_eq!(reloaded(&store, &id), game);
    }
}

#[test]
fn a_game_imported_at_any_stage_reads_back() {
    let mut played = new_game(0);
    for truth in played.position().solution().unwrap().filled().iter() {
        played.enter(truth.cell, truth.digit);
        let imported = Game::new(played.position().board(), Default::default());
        let mut file = SaveFile::new(&imported);
        let (header, lines) = file.contents();
        assert_eq!(SaveFile::parse(&[&header, lines].concat()).unwrap().game().unwrap(), imported);
    }
}

#[test]
fn a_change_reaches_the_disk_unasked_and_when_the_saver_is_dropped() {
    let (_home, store) = empty_store();
    let mut game = new_game(0);
    let mut saver = store.create(&game);
    game.fill_notes(CellSet::ALL);
    saver.save(&game);
    wait_until(|| saver.status() == SaveStatus::Saved);
    let id = saver.id();
    assert_eq!(reloaded(&store, &id), game);
    game.undo();
    saver.save(&game);
    drop(saver);
    assert_eq!(reloaded(&store, &id), game);
}

#[test]
fn the_list_is_newest_first_and_the_latest_is_the_newest_unfinished() {
    let (_home, store) = empty_store();
    assert!(matches!(store.resume_latest(), (None, problems) if problems.is_empty()));
    let mut games = [new_game(0), new_game(1), new_game(2)];
    finish(&mut games[2]);
    let ids = games.each_ref().map(|game| saved(&store, game));
    age(&store, &ids[0], 60);
    let listed: Vec<_> = store.list().games.into_iter().map(|game| (game.id, game.finished, game.position)).collect();
    assert_eq!(listed, [2, 1, 0].map(|index| (ids[index].clone(), index == 2, games[index].position().board())));
    assert_eq!(store.resume_latest().0.unwrap().0, games[1]);
    store.delete(&ids[1]).unwrap();
    assert_eq!(store.resume_latest().0.unwrap().0, games[0]);
    assert_eq!(store.delete(&ids[1]), Err(StoreError::NotFound(ids[1].clone())));
}

#[test]
fn the_latest_is_found_by_its_name_or_failing_that_by_its_age() {
    let (home, store) = empty_store();
    let [first, second] = [0, 1].map(|seed| saved(&store, &new_game(seed)));
    age(&store, &second, 60);
    let latest = || store.resume_latest().0.unwrap().1.id();
    assert_eq!(latest(), second);
    for wrong in ["", "gone", "../games"] {
        fs::write(home.path().join("games/.last"), wrong).unwrap();
        assert_eq!(latest(), first);
    }
}

#[test]
fn a_game_is_listed_once_as_it_is_finished_and_reopened() {
    let (_home, store) = empty_store();
    let mut game = new_game(0);
    let mut saver = store.create(&game);
    let changes: [fn(&mut Game); 3] = [|_| (), finish, |game| _ = game.undo()];
    for change in changes {
        change(&mut game);
        saver.flush(&game).unwrap();
        assert_eq!(store.list().games.iter().map(|game| game.finished).collect::<Vec<_>>(), [game.is_finished()]);
        assert_eq!(store.resume_latest().0.is_none(), game.is_finished());
    }
}

#[test]
fn a_damaged_save_is_kept_aside_and_the_next_one_opens() {
    let (_home, store) = empty_store();
    let (older, id) = (saved(&store, &new_game(0)), saved(&store, &played_game(1, 30)));
    age(&store, &older, 60);
    let (place, whole) = (path(&store, &id), fs::read(path(&store, &id)).unwrap());
    let last_line = whole[..whole.len() - 1].iter().rposition(|&byte| byte == b'\n').unwrap() + 1;
    let damages = [&whole[..0], &whole[..40], &whole[..last_line], &whole[..whole.len() - 9], b"\xff\0\x1b[2J", b"[]"];
    let kept = damages.map(|damaged| {
        fs::write(&place, damaged).unwrap();
        let (resumed, problems) = store.resume_latest();
        assert_eq!(resumed.unwrap().1.id(), older);
        let [problem @ StoreError::Damaged { kept, .. }] = &problems[..] else { panic!("{problems:?}") };
        assert!(!problem.to_string().contains(char::is_control));
        kept.clone()
    });
    assert_eq!(kept.map(|kept| fs::read(kept).unwrap()), damages);
    assert!(store.list().problems.is_empty());
}

#[test]
fn a_save_opens_and_plays_on_whatever_an_editor_did_to_its_line_ends() {
    let edits: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| text.trim_end().into(),
        |text| format!("{text}\n \n").into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n").trim_end()).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for edit in edits {
        let ((_home, store), mut game) = (empty_store(), played_game(1, 30));
        let id = saved(&store, &game);
        fs::write(path(&store, &id), edit(&fs::read_to_string(path(&store, &id)).unwrap())).unwrap();
        assert_eq!(store.unfinished_at(game.start()).map(|found| found.id).as_ref(), Some(&id));
        let (resumed, mut saver) = store.resume(&id).unwrap();
        assert_eq!(resumed, game);
        game.set_savepoint("later");
        saver.flush(&game).unwrap();
        assert_eq!((reloaded(&store, &id), store.list().games.len()), (game, 1));
    }
}

#[test]
fn no_altered_byte_gives_other_moves() {
    let (_home, store) = empty_store();
    let game = played_game(3, 12);
    let whole = fs::read(path(&store, &saved(&store, &game))).unwrap();
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(0);
    for _ in 0..2000 {
        let mut bytes = whole.clone();
        bytes[rng.random_range(0..whole.len())] = rng.random_range(0..128);
        if let Ok(opened) = SaveFile::parse(&bytes).and_then(|mut file| file.game()) {
            assert_eq!((opened.start(), opened.events()), (game.start(), game.events()));
        }
    }
}

#[test]
fn a_save_from_a_newer_version_is_refused_and_left() {
    let (_home, store) = empty_store();
    let id = saved(&store, &new_game(0));
    let future = "{\n  \"board\": [1, 2],\n  \"version\": 99\n}";
    fs::write(path(&store, &id), future).unwrap();
    let refusal = [StoreError::Newer { id: id.clone(), version: 99 }];
    assert_eq!(store.list().problems, refusal);
    assert_eq!(store.resume_latest().1, refusal);
    assert_eq!(fs::read_to_string(path(&store, &id)).unwrap(), future);
}

#[test]
fn two_copies_that_play_one_game_both_keep_theirs() {
    let (_home, store) = empty_store();
    let id = saved(&store, &played_game(0, 20));
    let play = |(mut game, mut saver): (Game, Saver), seed| {
        let mut player = RandomPlayer::new(seed);
        for _ in 0..10 {
            player.play(&mut game, 5);
            saver.flush(&game).unwrap();
        }
        (game, saver)
    };
    let copies = std::thread::scope(|scope| {
        let opened = [1, 2].map(|seed| (store.resume(&id).unwrap(), seed));
        opened.map(|(copy, seed)| scope.spawn(move || play(copy, seed))).map(|copy| copy.join().unwrap())
    });
    for (game, saver) in &copies {
        assert_eq!(&reloaded(&store, &saver.id()), game);
    }
    assert!(copies.iter().any(|(_, saver)| saver.id() == id));
    assert_eq!(store.list().games.len(), 2);
}

#[test]
fn a_copy_that_only_watches_neither_branches_nor_overwrites_nor_undeletes() {
    let (_home, store) = empty_store();
    let id = saved(&store, &new_game(0));
    let [(mut watched, mut watcher), (mut played, mut player)] = [(); 2].map(|()| store.resume(&id).unwrap());
    let mut watch = || {
        run_clock(&mut watched, 100);
        watcher.flush(&watched).unwrap();
    };
    watch();
    played.fill_notes(CellSet::ALL);
    player.flush(&played).unwrap();
    watch();
    assert_eq!((reloaded(&store, &id), store.list().games.len()), (played, 1));
    store.delete(&id).unwrap();
    watch();
    assert!(store.list().games.is_empty());
}

#[test]
fn a_save_that_is_damaged_during_play_is_not_overwritten() {
    let (_home, store) = empty_store();
    let id = saved(&store, &new_game(0));
    let (mut game, mut saver) = store.resume(&id).unwrap();
    fs::write(path(&store, &id), "damaged").unwrap();
    game.fill_notes(CellSet::ALL);
    saver.flush(&game).unwrap();
    assert_eq!(fs::read_to_string(path(&store, &id)).unwrap(), "damaged");
    assert_eq!(reloaded(&store, &saver.id()), game);
}

#[test]
fn saving_resumes_by_itself_once_the_folder_can_be_written() {
    let (home, store) = empty_store();
    let obstacle = home.path().join("games");
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    let game = played_game(0, 20);
    let mut saver = store.create(&game);
    let failure = saver.flush(&game).unwrap_err();
    assert!(failure.to_string().ends_with(&format!("cannot create {}", obstacle.display())), "{failure}");
    assert_eq!(saver.status(), SaveStatus::Failing(failure));
    fs::remove_file(obstacle).unwrap();
    wait_until(|| saver.status() == SaveStatus::Saved);
    assert_eq!(reloaded(&store, &saver.id()), game);
}

#[test]
fn an_id_is_never_a_path() {
    for text in ["", "..", "../x", "a/b", "a\\b", ".lock", "c:x", "a\u{1b}"] {
        assert!(text.parse::<GameId>().is_err(), "{text}");
    }
    let id = GameId::random();
    assert_eq!(id.to_string().parse(), Ok(id));
}
