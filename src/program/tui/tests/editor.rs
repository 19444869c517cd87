//! The editor, and what is typed, pasted or dropped into the screens that bring a puzzle in.

use super::driver::Driver;
use super::{EASY, THREE_SOLUTIONS};
use crate::engine::grid::{Cell, CellSet, Digit, DigitSet};
use crate::program::settings::Action;
use crate::program::tui::app::Event;
use crate::program::tui::input::Gesture;
use crate::program::tui::screens::import::Imported;
use crate::scan::Scan;

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// With the editor open on a picture of `EASY`, as `change` leaves it.
fn checking(change: impl FnOnce(&mut Scan)) -> Driver {
    let digits = std::array::from_fn(|at| Digit::from_char(EASY.as_bytes()[at].into()));
    let givens = Cell::all().filter(|cell| EASY.as_bytes()[cell.index()] != b'.').collect();
    let (marks, straightened) = ([DigitSet::EMPTY; 81], image::RgbImage::new(2, 2));
    let mut scan = Scan { digits, givens, marks, doubtful: CellSet::EMPTY, straightened };
    change(&mut scan);
    let mut driver = Driver::new("");
    Imported::Picture { scan: Box::new(scan), notes: None }.offer(&mut driver.session.app.cx);
    driver.send(Event::Wake);
    driver
}

#[test]
fn a_picture_with_nothing_in_doubt_starts_at_one_enter() {
    let mut driver = checking(|scan| {
        scan.digits[cell("r1c1")] = Digit::new(4);
        scan.marks[cell("r1c2")] = [7, 8].into_iter().filter_map(Digit::new).collect();
    });
    driver.sees("No cell is in doubt").sees("One solution").sees("Easy, rated").keys("enter").sees("7 in r1c2");
    assert_eq!(driver.value("r1c1"), Some(4));
    assert_eq!(driver.game().position().puzzle().to_string(), EASY);
}

#[test]
fn doubtful_cells_are_visited_and_keep_their_kind_when_mended() {
    let mut driver = checking(|scan| {
        (scan.digits[cell("r1c1")], scan.digits[cell("r1c9")]) = (Digit::new(9), Digit::new(1));
        scan.doubtful = ["r1c1", "r1c9", "r2c4"].map(cell).into_iter().collect();
    });
    driver
        .sees("Three cells in doubt")
        .keys("tab 7 tab enter")
        .sees("One cell in doubt")
        .keys("4 u")
        .sees("One cell in doubt");
    driver.keys("4").sees("No cell is in doubt").keys("enter");
    assert_eq!((driver.game().position().puzzle().to_string(), driver.value("r1c1")), (EASY.into(), Some(4)));
}

#[test]
fn an_entry_that_clashes_is_played_as_it_stands_and_pointed_out() {
    let mut driver = checking(|scan| scan.digits[cell("r1c1")] = Digit::new(7));
    assert_eq!(driver.keys("enter").value("r1c1"), Some(7));
    assert_eq!(driver.game().position().mistakes().cells(), cell("r1c1").into());
}

#[test]
fn the_game_on_the_board_opens_with_its_entries_and_notes() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("4 right n 1 8 n").act(Action::Edit).sees("Edit the puzzle").keys("space right 3 enter");
    assert!(driver.game().position().is_given(cell("r1c1")));
    assert_eq!(driver.notes("r1c2"), "138");
}

#[test]
fn typing_a_puzzle_in_counts_solutions_and_points_at_typos() {
    let mut driver = Driver::new("");
    driver.act(Action::TypeIn).sees("1000+ solutions").typing(THREE_SOLUTIONS).sees("3 solutions").sees("differ");
    driver.keys("esc").act(Action::TypeIn).typing(&EASY.replace('.', "0")).sees("One solution");
    driver.mouse(Gesture::Click, "1r1c1").keys("8").sees("No solution");
    assert!(driver.keys("enter").session.app.game().is_none());
    assert_eq!(driver.keys("backspace enter").game().start().to_string(), EASY);
}

#[test]
fn every_sign_for_a_blank_skips_a_cell() {
    let typed = EASY.replacen('.', "-", 3).replacen('.', "_", 3).replacen('.', "0", 3).replacen('.', "*", 3);
    let mut driver = Driver::new("");
    driver.act(Action::TypeIn).typing(&typed).sees("One solution").keys("enter");
    assert_eq!((driver.value("r1c1"), driver.value("r1c9")), (None, Some(7)));
    driver.act(Action::TypeIn).send(Event::Paste(typed)).sees("One solution");
}

#[test]
fn a_bad_paste_changes_nothing() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("4").send(Event::Paste("hello \x1b[2J".into())).sees("Nothing imported");
    driver.send(Event::Paste("1".repeat(5 << 20))).sees("limit of 4 MiB");
    driver.keys("ctrl+v").sees("clipboard cannot be reached");
    let picture = driver.home.path().join("cut.png");
    std::fs::write(&picture, b"\x89PNG\r\n\x1a\n\0\0").unwrap();
    driver.send(Event::Paste(picture.display().to_string())).sees("damaged or cut short");
    assert_eq!(driver.value("r1c1"), Some(4));
}

#[test]
fn the_import_field_takes_a_file_or_rows_that_arrive_as_keys() {
    let mut driver = Driver::new("");
    let file = driver.home.path().join("puzzle.txt");
    driver.act(Action::Import).typing(&file.to_string_lossy()).keys("enter").wait(1).sees("puzzle.txt");
    std::fs::write(&file, THREE_SOLUTIONS).unwrap();
    assert_eq!(driver.keys("enter").wait(1).game().start().to_string(), THREE_SOLUTIONS);
    driver.act(Action::Import);
    (0..9).for_each(|row| _ = driver.typing(&EASY[9 * row..][..9]).keys("enter"));
    assert_eq!(driver.wait(1).game().start().to_string(), EASY);
}

#[test]
fn a_slow_paste_into_the_field_is_imported_only_at_its_end() {
    let rows =
        |cells: &str| cells.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap().to_owned()).collect::<Vec<_>>();
    let mut driver = Driver::new("");
    driver.act(Action::Import);
    for row in [rows(EASY), vec![String::new(); 2], rows(&EASY.replacen('.', "4", 1))].concat() {
        driver.typing(&row).keys("enter");
    }
    assert!(driver.session.app.game().is_none());
    assert_eq!(driver.wait(1).value("r1c1"), Some(4));
}

#[cfg(unix)]
#[test]
fn a_dropped_file_opens_however_the_terminal_writes_its_path() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("it's a puzzle.txt"), EASY).unwrap();
    let folder = folder.path().display();
    for path in [
        format!(r"{folder}/it\'s\ a\ puzzle.txt "),
        format!(r"'{folder}/it'\''s a puzzle.txt' "),
        format!(r#""{folder}/it's a puzzle.txt""#),
        format!("file://{folder}/it's%20a%20puzzle.txt"),
    ] {
        assert_eq!(Driver::playing(&path, "").value("r1c9"), Some(7), "{path}");
        let mut driver = Driver::new("");
        assert_eq!(driver.act(Action::Import).typing(&path).keys("enter").wait(1).value("r1c9"), Some(7), "{path}");
    }
}
