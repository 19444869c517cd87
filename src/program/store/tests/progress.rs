use super::*;
use crate::engine::technique::Technique;
use crate::teaching::course::progress::{Event, Progress, Record};
use crate::teaching::glossary::terms_in;

fn record(number: u32) -> Record {
    let at = jiff::Timestamp::from_second(number.into()).unwrap();
    Record { at, event: Event::Used { technique: Technique::XWing, times: number } }
}

#[test]
fn copies_that_append_at_once_lose_nothing() {
    let (_home, store) = empty_store();
    let append_every_third = |first: u32| {
        let log = store.progress();
        for number in (first..60).step_by(3) {
            log.append(record(number));
            log.flush().unwrap();
        }
    };
    std::thread::scope(|scope| (0..3).for_each(|first| _ = scope.spawn(move || append_every_third(first))));
    let stored = store.progress().load();
    assert_eq!((stored.records, stored.problems), ((0..60).map(record).collect(), Vec::new()));
}

#[test]
fn lines_that_are_damaged_or_newer_are_reported_and_kept() {
    let (home, store) = empty_store();
    let path = home.path().join("progress.jsonl");
    let earlier = "{\"version\":4,\"a\":1}\n{\"version\":4}\n{\"version\":1,\"at\":\"2026-";
    fs::write(&path, earlier).unwrap();
    let log = store.progress();
    log.append(record(7));
    let stored = log.load();
    assert_eq!(stored.records, [record(7)]);
    assert!(matches!(
        stored.problems[..],
        [StoreError::NewerProgress { .. }, StoreError::DamagedProgress { line: 3, .. }]
    ));
    assert!(fs::read_to_string(path).unwrap().starts_with(earlier));
}

#[test]
fn records_wait_for_a_log_that_cannot_be_written() {
    let (home, store) = empty_store();
    let obstacle = home.path().join("progress.jsonl");
    fs::create_dir(&obstacle).unwrap();
    let log = store.progress();
    for number in [1, 2] {
        log.append(record(number));
        assert!(log.flush().is_err());
    }
    fs::remove_dir(obstacle).unwrap();
    wait_until(|| log.status() == SaveStatus::Saved);
    assert_eq!(log.load().records, [record(1), record(2)]);
}

/// Every line of a fixture is read, and written back as it was.
fn progress_in(fixture: &str) -> Progress {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(fixture).join("progress.jsonl");
    let [(home, store), (other_home, other_store)] = [empty_store(), empty_store()];
    fs::copy(&fixture, home.path().join("progress.jsonl")).unwrap();
    let (stored, copy) = (store.progress().load(), other_store.progress());
    stored.records.iter().for_each(|record| copy.append(record.clone()));
    copy.flush().unwrap();
    assert_eq!(fs::read(other_home.path().join("progress.jsonl")).unwrap(), fs::read(fixture).unwrap());
    Progress::of(&stored.records, stored.records.last().unwrap().at)
}

#[test]
fn older_logs_give_the_words_of_their_lessons_and_the_puzzles_of_their_games() {
    let terms = terms_in(&"It sees the house.".into());
    let met = |progress: &Progress| terms.iter().map(|&term| progress.has_met(term)).collect::<Vec<_>>();
    let [first, second, third] = ["progress-1", "progress-2", "progress-3"].map(progress_in);
    assert_eq!([met(&first), met(&second), met(&third)], [[true, false], [true, false], [true, true]]);
    assert_eq!((first.skill(Technique::NakedPair).games, second.goal()), (1, Some(Technique::SueDeCoq)));
    assert!(second.known().contains(Technique::NakedPair));
    let skill = third.skill(Technique::BugPlusOne);
    assert_eq!((skill.puzzles_dealt, skill.games), (1, 1));
}

#[test]
fn a_log_that_an_editor_has_saved_opens_whole() {
    let (home, store) = empty_store();
    let line = r#"{"version":1,"at":"1970-01-01T00:00:07Z","event":"used","technique":"x-wing","times":7}"#;
    fs::write(home.path().join("progress.jsonl"), format!("\u{feff}{line}\r\n")).unwrap();
    assert_eq!(store.progress().load().records, [record(7)]);
}
