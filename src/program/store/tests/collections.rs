use jiff::Timestamp;

use super::*;
use crate::engine::format;
use crate::engine::technique::Level;

fn read_from(file: &Path, seeds: &[u64]) -> Collection {
    let text: String = seeds.iter().map(|&seed| library::write(new_game(seed).start()) + "\n").collect();
    fs::write(file, &text).unwrap();
    Collection::of(Some(file), &format::read(&text), Timestamp::now())
}

#[test]
fn a_file_is_listed_once_and_keeps_its_levels_until_it_changes() {
    let (home, store) = empty_store();
    let (file, collections, hard) = (home.path().join("mine.txt"), store.collections(), Grade::Level(Level::Hard));
    let first = read_from(&file, &[0, 1, 2]);
    collections.keep(&first).unwrap();
    collections.keep_grades(first.id, &[(1, hard)]);
    collections.keep(&read_from(&file, &[0, 1, 2])).unwrap();
    assert_eq!(collections.grades(&first), [None, Some(hard), None]);

    let changed = read_from(&file, &[2, 3]);
    collections.keep(&changed).unwrap();
    fs::remove_file(file).unwrap();
    let [listed] = &collections.list(&mut Vec::new())[..] else { panic!("not one") };
    assert_eq!((listed.name.as_str(), &listed.puzzles), ("mine.txt", &changed.puzzles));
    assert_eq!(collections.grades(listed), [None; 2]);
    collections.remove(listed.id).unwrap();
    assert_eq!(collections.load(first.id).unwrap_err(), StoreError::NoCollection);
}

#[test]
fn a_damaged_collection_is_reported_and_the_others_open() {
    let (home, store) = empty_store();
    store.collections().keep(&read_from(&home.path().join("mine.txt"), &[0, 1])).unwrap();
    fs::write(home.path().join("collections/7.jsonl"), "{\"version\":1,\"name\":\u{1b}").unwrap();
    let mut problems = Vec::new();
    assert_eq!(store.collections().list(&mut problems).len(), 1);
    assert!(matches!(problems[..], [StoreError::DamagedCollection { .. }]), "{problems:?}");
}
