//! Files that released versions wrote. They are never edited: a new format gets a new fixture.

use std::time::Duration;

use super::super::solves::Solve;
use super::*;
use crate::engine::technique::{Difficulty, Level, Technique};
use crate::teaching::game::{Action, Help, HintDepth, Label, MoveKind};
use crate::testing::board;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// A store that holds a copy of these files from one fixture.
fn store_with(name: &str, files: &[&str]) -> (TempDir, Store) {
    let (home, store) = empty_store();
    for file in files {
        disk::create_parent(&home.path().join(file)).unwrap();
        fs::copy(fixture(name).join(file), home.path().join(file)).unwrap();
    }
    (home, store)
}

#[test]
fn saves_of_version_1_open_whole() {
    let (_home, store) = store_with("saves-1", &["games/5vqdd5.jsonl", "games/finished/x65tva.jsonl"]);
    let Listing { games, problems, .. } = store.list();
    assert_eq!((games.len(), problems), (2, Vec::new()));
    assert!(games[0].finished && reloaded(&store, &games[0].id).is_finished());

    let mut game = store.resume_latest().0.unwrap().0;
    let position = board(
        ":0000:x:..+5+2+7+3+486.3+24..9+1+7.47...+2+3+5.8.....2....83......17...6...9.4.+6.+22...67.9....9..3.1:871 891::",
    );
    assert_eq!((game.position().board(), games[1].position), (position, position));
    // Its header says six hints, as version 1 did not count the singles that were filled in.
    assert_eq!((game.events().len(), game.hints_taken(), game.mistakes_made(), games[1].hints_taken), (62, 7, 4, 7));
    let names: Vec<_> = game.savepoints().iter().map(|savepoint| savepoint.name.as_str()).collect();
    assert_eq!((game.elapsed(), names), (Duration::from_millis(102_175), vec!["second \"try\"", "first"]));
    let (rating, origin) = (Some(Difficulty::from_tenths(26)), Some("seed 2".into()));
    let (level, hardest) = (Some(Level::Medium), Some(Technique::Pointing));
    assert_eq!(game.label, Label { level, rating, hardest, origin, ..Label::default() });
    assert!(game.can_redo());
    while game.undo() {}
    assert_eq!(&game.position().board(), game.start());
}

#[test]
fn progress_of_each_version_opens_whole() {
    assert_progress_is_kept("progress-1", 6);
    assert_progress_is_kept("progress-2", 8);
}

/// Every line is read, and written back as it was, with the oldest version that has it.
fn assert_progress_is_kept(fixture: &str, lines: usize) {
    let (home, store) = store_with(fixture, &["progress.jsonl"]);
    let StoredProgress { records, problems } = store.progress().load();
    assert_eq!((records.len(), problems), (lines, Vec::new()));

    let (other_home, other_store) = empty_store();
    let log = other_store.progress();
    records.into_iter().for_each(|record| log.append(record));
    log.flush().unwrap();
    let [original, copy] =
        [home, other_home].map(|home| fs::read_to_string(home.path().join("progress.jsonl")).unwrap());
    assert_eq!(copy, original);
}

#[test]
fn a_claim_and_an_undone_savepoint_of_version_1_open_whole() {
    let (_home, store) = store_with("saves-1", &["games/5ie7by.jsonl"]);
    let mut game = store.resume_latest().0.unwrap().0;
    let filled = |game: &Game| [game.position(), &game.savepoints()[0].position].map(|it| it.filled().len());
    assert_eq!(filled(&game), [25, 24]);
    assert!(game.redo());
    assert_eq!(filled(&game), [25, 25]);
}

#[test]
fn a_game_of_version_1_plays_on_under_its_id_with_all_that_it_held() {
    for (seed, file) in [(0, "games/5vqdd5.jsonl"), (1, "games/5ie7by.jsonl")] {
        let (home, store) = store_with("saves-1", &[file]);
        let read = || fs::read_to_string(home.path().join(file)).unwrap();
        let (old, (mut game, mut saver)) = (read(), store.resume_latest().0.unwrap());
        saver.flush(&game).unwrap();
        assert_eq!(read(), old, "opening a game changes nothing");

        game.set_chain("(1)r1c1");
        RandomPlayer::new(seed).play(&mut game, 100);
        saver.flush(&game).unwrap();
        let (new, id) = (read(), saver.id());
        let [old_events, new_events] = [&old, &new].map(|text| text.split_once('\n').unwrap().1);
        assert!(new.starts_with(r#"{"version":3,"#) && new_events.starts_with(old_events));
        assert_eq!(reloaded(&store, &id), game);

        game.restart();
        finish(&mut game);
        saver.flush(&game).unwrap();
        let listed: Vec<_> = store.list().games.into_iter().map(|it| (it.id, it.finished, it.hints_taken)).collect();
        assert_eq!(listed, [(id, true, game.hints_taken())]);
    }
}

#[test]
fn a_daily_puzzle_of_version_1_is_known_by_its_origin() {
    let (home, store) = store_with("saves-1", &["games/5vqdd5.jsonl"]);
    let path = home.path().join("games/5vqdd5.jsonl");
    fs::write(&path, fs::read_to_string(&path).unwrap().replacen("seed 2", "daily 2026-03-01", 1)).unwrap();
    let day = Some(jiff::civil::date(2026, 3, 1));
    assert_eq!([store.list().games[0].label.daily, store.resume_latest().0.unwrap().0.label.daily], [day; 2]);
}

#[test]
fn a_save_of_version_2_opens_whole_and_is_written_back_as_it_was() {
    let (home, store) = store_with("saves-2", &["games/r7tq2k.jsonl"]);
    let mut game = store.resume_latest().0.unwrap().0;
    let has = |wanted: Action| game.events().iter().any(|event| event.action == wanted);
    let has_move =
        |wanted| game.events().iter().any(|it| matches!(it.action, Action::Move { kind, .. } if kind == wanted));
    let kinds = [MoveKind::Import, MoveKind::Chain, MoveKind::WhatIf, MoveKind::Hint(Technique::LWing)];
    let helps = {
        use Help::*;
        [StepList, Path, PlayOn, Hunt, ChainTip, WhatIf, Contradiction, Review]
    };
    assert!(kinds.into_iter().all(has_move) && helps.into_iter().all(|help| has(Action::Help { help })));
    assert!(has(Action::Hint { technique: Some(Technique::LWing), depth: HintDepth::Goal }));
    assert_eq!((game.chain(), game.hints_taken(), game.mistakes_made()), ("(8)r1c7 = (8)r3c7", 9, 0));
    assert_eq!((game.label.daily, game.label.retry), (Some(jiff::civil::date(2026, 12, 1)), true));
    assert_eq!(store.list().games[0].position, game.position().board());

    let events = |path| fs::read_to_string(path).unwrap().split_once('\n').unwrap().1.to_owned();
    assert_eq!(events(path(&store, &saved(&store, &game))), events(home.path().join("games/r7tq2k.jsonl")));
    while game.undo() {}
    assert_eq!((&game.position().board(), game.chain()), (game.start(), ""));
    assert_eq!(game.position().notes("r1c2".parse().unwrap()).to_string(), "15");
}

const SOLVED_IN_2: [&str; 2] = ["games/finished/wcxt5w.jsonl", "games/de8sth.jsonl"];

/// The second of the games of version 2 was solved and then undone.
#[test]
fn games_solved_in_earlier_versions_keep_their_records_however_they_are_then_treated() {
    let treatments: [fn(&Store, &GameId); 3] = [
        |_, _| (),
        |store, id| store.delete(id).unwrap(),
        |store, id| {
            let (mut game, mut saver) = store.resume(id).unwrap();
            game.restart();
            saver.flush(&game).unwrap();
        },
    ];
    for treat in treatments {
        let (home, store) = store_with("saves-2", &SOLVED_IN_2);
        fs::copy(fixture("saves-1/games/finished/x65tva.jsonl"), home.path().join("games/finished/x65tva.jsonl"))
            .unwrap();
        ["wcxt5w", "de8sth", "x65tva"].iter().for_each(|id| treat(&store, &id.parse().unwrap()));
        let listing = store.list();
        let mut solves: Vec<_> = listing.solves.iter().collect();
        solves.sort_by_key(|solve| solve.began);
        let facts =
            |solve: &&Solve| (format!("{:.0}", solve.solved.at), solve.solved.clock.as_secs(), solve.can_set_record);
        let expected =
            [("2026-12-25T05:32:00Z", 0, false), ("2026-12-31T10:29:46Z", 7, true), ("2026-12-31T10:29:55Z", 7, true)];
        assert_eq!(
            solves.iter().map(facts).collect::<Vec<_>>(),
            expected.map(|(at, time, sets)| (at.into(), time, sets))
        );
        assert_eq!([Level::Easy, Level::Medium].map(|level| listing.history().times(level).unaided), [1, 1]);
    }
}

#[test]
fn a_solve_of_version_2_that_was_touched_days_later_gets_its_day_back() {
    let (home, store) = store_with("saves-2", &SOLVED_IN_2[1..]);
    let path = home.path().join(SOLVED_IN_2[1]);
    fs::write(&path, fs::read_to_string(&path).unwrap().replacen("\"played\":\"2026", "\"played\":\"2027", 1)).unwrap();
    assert_eq!(format!("{:.0}", store.list().solves.iter().next().unwrap().solved.at), "2026-12-31T10:29:55Z");
}

#[test]
fn a_save_of_version_3_opens_whole_with_its_solve_and_its_collection() {
    let files = ["games/finished/third.jsonl", "collections/7.jsonl", "collections/7.levels", "collections/7.view"];
    let (home, store) = store_with("saves-3", &files);
    let game = reloaded(&store, &"third".parse().unwrap());
    let has = |help| game.events().iter().any(|event| event.action == Action::Help { help });
    assert!(has(Help::Cracks) && has(Help::Check) && game.is_finished() && game.hints_taken() == 3);
    let moves: Vec<_> = game.reasoned_moves().into_iter().map(|it| (it.kind, it.technique, it.text)).collect();
    let claim = (MoveKind::Claim, Some(Technique::HiddenSingle), Some("a reason\nin two lines".into()));
    assert_eq!(moves, [claim, (MoveKind::Basics(Level::Medium), None, None)]);
    let events = |path| fs::read_to_string(path).unwrap().split_once('\n').unwrap().1.to_owned();
    let (_other_home, other) = empty_store();
    assert_eq!(events(path(&other, &saved(&other, &game))), events(home.path().join(files[0])));

    let collection = store.collections().load(game.label.collection.unwrap()).unwrap();
    let [whole, jotted, unread] = &collection.puzzles[..] else { panic!("{collection:?}") };
    assert_eq!((whole.board().as_ref(), whole.title.as_deref()), (Some(game.start()), Some("First")));
    let notes = jotted.game(Label::default()).unwrap().position().notes("r1c1".parse().unwrap());
    assert_eq!((notes.to_string().as_str(), unread.board()), ("15", None));
    let grades = [Some(Grade::Level(Level::Medium)), None, Some(Grade::Unplayable)];
    assert_eq!(store.collections().grades(&collection), grades);
    let arrangement = Arrangement { sorting: Sorting::HardestFirst, level: Some(Level::Medium) };
    assert_eq!(store.collections().arrangement(collection.id), arrangement);

    let (_home, only_the_log) = store_with("saves-3", &["solves.jsonl"]);
    assert_eq!(only_the_log.history().0, store.history().0);
    assert_eq!(store.history().0[0].solved_on, Some(jiff::civil::date(2026, 12, 31)));
}
