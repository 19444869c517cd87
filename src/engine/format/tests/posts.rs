//! What stuck players post.

use super::*;
use crate::engine::format::sheet::{Sheet, Slot};
use crate::engine::format::{Loss, NotesKind, Record, Remark, convert};
use crate::engine::generate::{Seed, minimal};
use crate::engine::grid::{CandidateSet, DigitSet};

fn digits() -> Board {
    game().keeping(!game().open())
}

/// The game's digits, with `notes` in the open cells.
fn noted(notes: impl Fn(Cell) -> String) -> String {
    let cell = |cell| Some(if digits().value(cell).is_some() { listed(&digits(), cell) } else { notes(cell) });
    let cells: Vec<_> = Cell::all().map(|at| cell(at).filter(|text| !text.is_empty()).unwrap_or(".".into())).collect();
    cells.chunks(9).map(|row| row.join("  ") + "\n").collect()
}

/// Two false candidates in every third cell that has them.
fn jottings(cell: Cell) -> String {
    let wrong = (digits().marks(cell) - solution().digits(cell)).to_string();
    wrong.get(..2).filter(|_| cell.index().is_multiple_of(3)).unwrap_or_default().into()
}

pub fn posts() -> Vec<(String, Board)> {
    let (puzzle, digits) = (puzzle(), digits());
    let (first, later) = (write(&puzzle, Format::Grid), write(&digits, Format::Grid));
    let marks = write(&game(), Format::Pencilmarks);
    let halfway = digits.keeping((!digits.open()).without((!digits.open() - digits.givens()).first().unwrap()));
    let mut posts = vec![
        (format!("The paper had this:\n\n{first}\n\nHere is how far I got:\n\n{later}\n\nWhat next?"), digits),
        (format!("{first}\nAfter 20 minutes I have:\n{later}"), digits),
        (format!("{PUZZLE}\nand I got as far as\n{digits}"), digits),
        (format!("{PUZZLE}\n\nAfter basics:\n{}", write(&game(), Format::Pencilmarks)), game()),
        (format!("{first}\nMy notes so far:\n{}", noted(jottings)), digits),
        (noted(jottings), flattened(&digits)),
        (format!("{PUZZLE}\n\n{first}"), puzzle),
        (format!("[code]{first}\n{PUZZLE}[/code]\nAfter basics:\n{marks}"), game()),
        (format!("I am here:\n{later}\nThe original was:\n{first}"), digits),
        (format!("{marks}\n{PUZZLE}"), game()),
        (format!("{first}\nThen I found this:\n{}\nAnd one more:\n{later}", write(&halfway, Format::Grid)), digits),
        (format!("Puzzle: {PUZZLE}\nCurrent: {digits}"), digits),
        (format!("I went from {PUZZLE} and got to {digits}"), digits),
        (format!("{}\n\nStuck here:\n{marks}", write(&puzzle, Format::Sudokuwiki)), game()),
        (format!("{}\n\nwhich looks like this:\n{marks}", write(&game(), Format::Coach)), game()),
        (format!("{PUZZLE}\nand this is how it comes out\n{}", solution()), puzzle),
    ];
    for between in ["Now:", "After 2 hours:", "3 hours later:", "Partial solution:", "Progress (2 digits):"] {
        posts.push((format!("Puzzle:\n{first}\n{between}\n{later}"), digits));
        posts.push((format!("{PUZZLE}\n{between}\n{digits}"), digits));
    }
    let rule = |row| if row == 3 || row == 6 { "\n-----+-----+-----" } else { "" };
    posts.push((rows(&puzzle, " ", |row, cells| cells.join(" ") + rule(row)), puzzle));
    posts.push((rows(&puzzle, " ", |row, cells| cells.join(" ") + if row == 4 { "  <- here" } else { "" }), puzzle));
    for remark in [
        " (3)",
        " // 5",
        " ?",
        " *",
        " [tricky]",
        "  <-- here",
        " (is it 5?)",
        " - stuck here",
        "\t# row",
        " // hm",
        "[x-wing]",
        " ←",
    ] {
        for (remarked, separator) in [(1, " "), (5, ""), (9, " "), (9, ",")] {
            let row = |row, cells: Vec<&str>| cells.join(separator) + if row == remarked { remark } else { "" };
            posts.push((rows(&puzzle, ".", row), puzzle));
        }
        let last = |row| if row == 9 { remark } else { "" };
        posts.push((rows(&puzzle, ".", |row, cells| format!(" {}{}", boxed(&cells, " ", " | "), last(row))), puzzle));
    }
    posts.push((rows(&puzzle, "", |row, cells| cells.join(",") + if row == 2 { ",tricky" } else { "" }), puzzle));
    for (indent, inside, between) in
        [("", " ", " "), ("    ", " ", " "), (" ", " ", "   "), ("", "  ", "  "), ("", "", "")]
    {
        let row = |cells: Vec<&str>| format!("{indent}{}", boxed(&cells, inside, between));
        posts.push((rows(&puzzle, " ", |_, cells| row(cells)), puzzle));
        let gap = |number| if number == 3 || number == 6 { "\n" } else { "" };
        let trimmed = rows(&puzzle, " ", |number, cells| row(cells).trim_end().to_owned() + gap(number));
        posts.push((format!("Help!\n\n{trimmed}\nThanks"), puzzle));
    }
    posts
}

fn record(text: &str) -> Record {
    read(text).remove(0).unwrap()
}

#[test]
fn a_post_is_one_game() {
    assert_all_read(posts().into_iter().map(|(text, board)| (text, vec![board])));
}

#[test]
fn a_collection_may_give_a_puzzle_again_with_more_digits() {
    let [first, later] = [puzzle(), digits()].map(|board| write(&board, Format::Grid));
    let texts = [
        format!("Puzzle no. 1 (hard)\n{first}\nPuzzle no. 2 (easy)\n{later}"),
        format!("{PUZZLE} ED=7.2 by a setter\n{} ED=6.6 by a setter", digits()),
        format!("Grid 1\n{first}\nGrid 2\n{later}"),
        format!("# hard\n{PUZZLE}\n# easy\n{}", digits()),
    ];
    assert_all_read(texts.map(|text| (text, vec![puzzle(), flattened(&digits())])));
}

#[test]
fn grids_that_are_joined_on_a_guess_are_said_to_be() {
    let [first, later] = [puzzle(), digits()].map(|board| write(&board, Format::Grid));
    let remarks = |between: &str| record(&format!("Hard version\n{first}\n{between}\n{later}")).remarks;
    assert_eq!(remarks("Easy version"), [Remark::Joined { first: 3, later: 17 }]);
    assert_eq!(remarks("Now I am stuck here:"), []);
}

#[test]
fn lone_notes_below_the_digits_stay_notes() {
    let digits = digits();
    let is_paired = |it: &Candidate| (digits.places(it.digit) & it.cell.block().cells()).len() == 2;
    let pairs: CandidateSet = digits.live().iter().filter(is_paired).collect();
    assert!(pairs.cells().iter().filter(|&cell| pairs.digits_in(cell).len() == 1).count() > 2);
    let record = record(&format!("{digits}\n\n{}", noted(|cell| pairs.digits_in(cell).to_string())));
    assert_eq!((record.board, record.jottings().map(|notes| notes.written)), (flattened(&digits), Some(pairs)));
}

#[test]
fn a_digit_left_out_by_a_rule_is_no_slip() {
    for puzzle in (0..40).map(|seed| minimal(Seed::new(seed))) {
        let truth = crate::engine::search::solutions(&puzzle, 1)[0].filled();
        let places = |it: Candidate, house: usize| (puzzle.places(it.digit) & it.cell.houses()[house].cells()).len();
        let commonest = DigitSet::ALL.iter().max_by_key(|&digit| puzzle.places(digit).len()).unwrap();
        let slip = (truth & *puzzle.live()).iter().find(|&it| places(it, 2) > 1 && puzzle.marks(it.cell).len() > 2);
        let mistakes = |is_noted: &dyn Fn(Candidate) -> bool| {
            let notes = puzzle.live().iter().filter(|&it| is_noted(it)).collect();
            Record::written(*puzzle.values(), puzzle.givens(), &notes).unwrap().board.struck() & truth
        };
        for house in 0..3 {
            assert!((2..=4).all(|most| mistakes(&|it| places(it, house) <= most).len() <= usize::from(house < 2)));
        }
        assert!(mistakes(&|it| it.digit != commonest).is_empty(), "{puzzle}");
        assert_eq!(mistakes(&|it| Some(it) != slip), slip.into_iter().collect(), "{puzzle}");
    }
}

#[test]
fn a_conversion_writes_notes_where_it_can_and_says_what_is_lost() {
    let jotted = record(&format!("{PUZZLE}\n{}", noted(jottings)));
    for (format, lost) in [
        (Format::Coach, &[][..]),
        (Format::Sudokuwiki, &[]),
        (Format::Pencilmarks, &[Loss::Entries]),
        (Format::Library, &[Loss::Notes]),
        (Format::Line, &[Loss::Entries, Loss::Notes]),
    ] {
        let (text, losses) = convert(&jotted, format);
        assert_eq!(losses, lost, "{format:?}");
        assert_eq!(record(&text).notes == jotted.notes, !lost.contains(&Loss::Notes), "{format:?}");
    }
    assert_eq!(convert(&record(&library::write(&game())), Format::Grid).1, [Loss::Entries, Loss::Marks]);
}

#[test]
fn a_spaced_grid_that_lacks_a_row_is_not_passed_over() {
    let grid = rows(&puzzle(), " ", |_, cells| cells.join(" "));
    let found = outcome(&format!("{PUZZLE}\n{}", grid.split_once('\n').unwrap().1));
    assert_eq!(found, [Ok(puzzle()), Err("line 2: the grid that starts here has 8 rows instead of 9".into())]);
}

#[test]
fn jottings_are_told_from_complete_marks() {
    let kind = |text: &str| record(text).notes.map(|notes| notes.kind);
    let givens = write(&puzzle(), Format::Grid);
    let open = |cell: Cell| digits().marks(cell).to_string();
    let without_truth = |every: usize| {
        noted(|cell| match digits().marks(cell) - solution().digits(cell) {
            wrong if wrong.has_several() && cell.index().is_multiple_of(every) => wrong.to_string(),
            _ => open(cell),
        })
    };
    let first = digits().open().first();
    assert_eq!(kind(PUZZLE), None);
    assert_eq!(kind(&noted(jottings)), Some(NotesKind::Jotted));
    assert_eq!(kind(&format!("{givens}\n{}", without_truth(1))), Some(NotesKind::Jotted));
    assert_eq!(kind(&format!("{givens}\n{}", without_truth(20))), Some(NotesKind::Complete));
    assert_eq!(
        kind(&noted(|cell| if Some(cell) == first { String::new() } else { open(cell) })),
        Some(NotesKind::Complete)
    );
    let mut all_truth_struck = puzzle();
    all_truth_struck.eliminate(&solution().filled());
    assert_eq!(record(&library::write(&all_truth_struck)).board, all_truth_struck);
}

#[test]
fn jottings_may_stand_in_every_cell_beside_complete_marks() {
    let wrong = |cell: Cell| digits().marks(cell) - solution().digits(cell);
    let scant: Vec<_> = digits().open().iter().filter(|&cell| wrong(cell).has_several()).collect();
    let kind = |count: usize| {
        let mut sheet = Sheet::from(&digits());
        scant[..count].iter().for_each(|&cell| sheet.0[cell] = Slot::Marks(wrong(cell).first().unwrap().into()));
        record(&write(&sheet.board().unwrap(), Format::Coach)).notes_kind().unwrap()
    };
    assert_eq!([1, 3, 6].map(kind), [NotesKind::Complete, NotesKind::Jotted, NotesKind::Jotted]);
}

/// Notes of the digits with two places in a box, and every candidate in the other cells, as some programs export them.
#[test]
fn box_pairs_are_jottings_and_two_slips_are_not() {
    let kind = |board: &Board| record(&write(board, Format::Coach)).notes_kind();
    let mut judged = 0;
    for puzzle in (0..40).map(|seed| minimal(Seed::new(seed))) {
        let truth = crate::engine::search::solutions(&puzzle, 1)[0].filled() & *puzzle.live();
        let is_paired = |it: &Candidate| (puzzle.places(it.digit) & it.cell.block().cells()).len() <= 2;
        let pairs: CandidateSet = puzzle.live().iter().filter(is_paired).collect();
        let (mut jotted, mut slipped) = (puzzle, puzzle);
        jotted.eliminate(&(CandidateSet::product(DigitSet::ALL, pairs.cells()) - pairs));
        if (jotted.struck() & truth).len() >= 4 {
            assert_eq!(kind(&jotted), Some(NotesKind::Jotted), "{puzzle}");
            judged += 1;
        }
        slipped.eliminate(&truth.iter().filter(|it| puzzle.marks(it.cell).has_several()).take(2).collect());
        assert_eq!(kind(&slipped), Some(NotesKind::Complete), "{puzzle}");
    }
    assert!(judged >= 10, "{judged}");
}

#[test]
fn the_other_reading_can_be_chosen_and_stale_notes_are_kept() {
    let stale = Candidate::new(Cell::at(0), puzzle().value(Cell::at(8)).unwrap());
    let mut record =
        record(&noted(|cell| if cell == stale.cell { format!("2{}", stale.digit) } else { jottings(cell) }));
    assert_eq!(record.jottings().unwrap().stale(&record.board), CandidateSet::from(stale));
    record.take_notes_as(NotesKind::Complete);
    assert_eq!(
        (record.board.marks(stale.cell).to_string(), record.board.marks(Cell::at(1))),
        ("2".into(), digits().marks(Cell::at(1)))
    );
    record.take_notes_as(NotesKind::Jotted);
    assert_eq!(record.board, flattened(&digits()));
}
