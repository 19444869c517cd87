//! The text board at each size, its links, and the key that saves its picture.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::style::Modifier;

use super::SUE_DE_COQ;
use super::driver::Driver;
use crate::engine::explain::{Label, LinkKind, Marks, Role};
use crate::engine::grid::{Candidate, CandidateSet, Cell, CellSet};
use crate::program::tui::view::{BoardLayout, Canvas, Grid, layout, note_digit};

/// One for each scale.
const SIZES: [(u16, u16); 8] = [(80, 24), (80, 30), (90, 36), (100, 30), (110, 34), (140, 45), (150, 50), (200, 60)];
const NO_COLOR: &str = "display.theme = 'no-color'";

fn drawn(driver: &Driver, size: (u16, u16), marks: &Marks) -> (Buffer, BoardLayout) {
    let (mut buffer, layout) = (Buffer::empty(Size::from(size).into()), driver.cx().board(layout::body(size.into())));
    let grid = Grid::of(&driver.game().position().board(), marks);
    grid.draw(&mut Canvas::new(&mut buffer, &driver.cx().theme, None), &layout);
    (buffer, layout)
}

fn shows(buffer: &Buffer, layout: &BoardLayout, note: Candidate) -> bool {
    note_digit(buffer[layout.slot(note.cell, note.digit)].symbol()) == Some(note.digit)
}

#[test]
fn each_size_uses_its_room_and_parts_every_cell_from_its_neighbors() {
    for settings in ["", "display.theme = 'light'", "display.theme = '16-color'", NO_COLOR] {
        let driver = Driver::playing(SUE_DE_COQ, settings);
        for size @ (width, height) in SIZES {
            let (buffer, layout) = drawn(&driver, size, &Marks::default());
            assert!(layout.is_compact() == (height < 30) && layout.frame.height + 8 >= height, "{size:?}");
            assert_eq!(driver.cx().better_size(layout::body(size.into())).is_some(), height < 30);
            assert!(layout.has_spaced_notes() == (width >= 100) && layout.pane.width >= 23, "{size:?}");
            assert!(layout.room.union(layout.frame) == layout.room && layout.room.bottom() < height, "{size:?}");
            for cell in Cell::all() {
                let (corner, place) = (layout.corner(cell), format!("{cell} at {size:?} with {settings:?}"));
                let [own, right, below] = [(0, 0), (1, 0), (0, 1)].map(|(x, y)| &buffer[(corner.x + x, corner.y + y)]);
                assert!("│┃".contains(right.symbol()) || own.bg != right.bg, "right of {place}");
                let is_underlined = own.modifier.contains(Modifier::UNDERLINED);
                assert!("─━".contains(below.symbol()) || own.bg != below.bg || is_underlined, "below {place}");
            }
        }
    }
}

#[test]
fn on_the_small_board_a_filled_digit_is_larger_than_a_note_or_has_brackets() {
    for (settings, given, entry, notes) in [
        ("", "  4  ", "  2  ", "  ₃  ⁶    "),
        (NO_COLOR, "  4  ", "  2  ", "  ₃  ⁶    "),
        ("display.ascii = true", " [4] ", " (2) ", "  3  6    "),
    ] {
        let (buffer, layout) = drawn(&Driver::playing(SUE_DE_COQ, settings), SIZES[0], &Marks::default());
        let cells = ["r1c2", "r1c9", "r1c1"].map(|name| name.parse().unwrap());
        let text = cells.map(|cell| layout.cell(cell).positions().map(|at| buffer[at].symbol()).collect::<String>());
        assert_eq!([&text[0][..5], &text[1][..5], &text[2]], [given, entry, notes]);
        assert_eq!(
            cells.map(|cell| buffer[layout.middle(cell)].modifier.contains(Modifier::BOLD)),
            [true, false, false]
        );
    }
}

#[test]
fn givens_entries_and_notes_have_colors_of_their_own() {
    let (buffer, layout) = drawn(&Driver::playing(SUE_DE_COQ, ""), SIZES[0], &Marks::default());
    let [given, entry, note] = ["r1c2", "r1c9", "r1c1"].map(|name| buffer[layout.middle(name.parse().unwrap())].fg);
    assert!(given != entry && entry != note && note != given);
}

#[test]
fn a_doubtful_cell_has_a_question_mark_with_or_without_color() {
    for settings in ["", NO_COLOR] {
        let (driver, cell) = (Driver::playing(SUE_DE_COQ, settings), Cell::at(1));
        let grid = Grid { doubtful: cell.into(), ..Grid::of_position(driver.game().position()) };
        let (mut buffer, layout) = (Buffer::empty(layout::SMALLEST.into()), driver.layout());
        grid.draw(&mut Canvas::new(&mut buffer, &driver.cx().theme, None), &layout);
        assert_eq!([layout.middle(cell), layout.corner(cell)].map(|at| buffer[at].symbol()), ["4", "?"]);
    }
}

#[test]
fn a_marked_digit_has_a_wider_chip_than_a_marked_note() {
    let driver = Driver::playing(SUE_DE_COQ, "");
    let [given, note] = ["4r1c2", "3r1c1"].map(|name| name.parse::<Candidate>().unwrap());
    let (buffer, layout) =
        drawn(&driver, SIZES[0], Marks::default().candidates(Role::On, given).candidates(Role::On, note));
    let chip = |candidate: Candidate| {
        let middle = &buffer[layout.middle(candidate.cell)];
        (middle.symbol(), layout.cell(candidate.cell).positions().filter(|&at| buffer[at].bg == middle.bg).count())
    };
    assert_eq!([given, note].map(chip), [("4", 3), ("3", 1)]);
}

#[test]
fn the_cursor_shows_on_every_fill() {
    let driver = Driver::playing(SUE_DE_COQ, "");
    for (size, role) in SIZES.into_iter().cycle().zip(Role::ALL) {
        let layout = driver.cx().board(layout::body(size.into()));
        let grid = Grid::of(&driver.game().position().board(), Marks::default().cells(role, Cell::at(41)));
        let [with, without] = [Some(Cell::at(41)), None].map(|cursor| {
            let mut buffer = Buffer::empty(Size::from(size).into());
            Grid { cursor, ..grid.clone() }.draw(&mut Canvas::new(&mut buffer, &driver.cx().theme, None), &layout);
            let area = layout.cell(Cell::at(41)).outer(ratatui::layout::Margin::new(1, 0));
            area.positions().map(|at| buffer[at].clone()).collect::<Vec<_>>()
        });
        assert!(with.iter().zip(without).any(|(a, b)| a.symbol() != b.symbol()), "{role:?} at {size:?}");
    }
}

#[test]
fn the_letters_of_overlapping_sets_all_show_and_touch_no_note() {
    for settings in ["", NO_COLOR] {
        let driver = Driver::playing(SUE_DE_COQ, settings);
        let live = *driver.game().position().board().live();
        for cell in live.cells() {
            let (cells, mut marks) = (CellSet::from(cell), Marks::default());
            for (letter, role) in [('A', Role::SetA), ('B', Role::SetB)] {
                let label = Label { letter, role, cells, candidates: CandidateSet::EMPTY };
                marks.cells(role, cells).outline(role, cells).label(label);
            }
            for size in SIZES {
                let (buffer, layout) = drawn(&driver, size, &marks);
                let area = layout.cell(cell);
                for (letter, cue) in [("A", "•"), ("B", "▪")] {
                    let place = |symbol| area.positions().find(|&at| buffer[at].symbol() == symbol);
                    let touches = |at: Position| {
                        let beside = [at.x - 1, at.x + 1].into_iter().filter(|x| (area.x..area.right()).contains(x));
                        beside.map(|x| buffer[(x, at.y)].symbol()).any(|symbol| note_digit(symbol).is_some())
                    };
                    // Where no place is clear of notes, the set's cue stands in.
                    let is_told =
                        place(letter).map_or(place(cue).is_some() && !layout.has_spaced_notes(), |at| !touches(at));
                    assert!(is_told, "{letter} in {cell} at {size:?}");
                }
                assert!(live.iter().all(|note| shows(&buffer, &layout, note)));
            }
        }
    }
}

#[test]
fn without_color_a_sets_outline_is_no_line() {
    let (driver, cell) = (Driver::playing(SUE_DE_COQ, NO_COLOR), Cell::at(40));
    let (buffer, layout) = drawn(&driver, SIZES[0], Marks::default().outline(Role::SetA, cell.into()));
    let area = layout.cell(cell);
    assert_eq!([area.x - 1, area.right()].map(|x| buffer[(x, area.y)].symbol()), ["░"; 2]);
}

#[test]
fn a_link_is_drawn_as_a_line_that_hides_no_candidate() {
    let driver = Driver::playing(SUE_DE_COQ, "");
    let live = *driver.game().position().board().live();
    let far_rival = |from: Candidate| {
        (from.rivals() & live & CandidateSet::product(from.digit, !from.cell.block().cells())).first()
    };
    let links: Vec<_> = live.iter().step_by(11).filter_map(|from| Some((from, far_rival(from)?))).collect();
    assert!(links.len() > 8);
    for (size, (from, to)) in SIZES.into_iter().cycle().zip(links.iter().chain(&links).copied()) {
        for (kind, pieces, others) in [(LinkKind::Strong, "═║", "┄┆"), (LinkKind::Weak, "┄┆", "═║")] {
            let (buffer, layout) = drawn(&driver, size, Marks::default().link(kind, from, to));
            let has = |symbols: &str| buffer.content.iter().any(|cell| symbols.contains(cell.symbol()));
            assert!(
                has(pieces) && !has(others) && (has("►▼◄▲") || !layout.has_spaced_notes()),
                "{from} to {to} at {size:?}"
            );
            let is_shown = |note| shows(&buffer, &layout, note);
            assert!(live.iter().all(is_shown), "{from} to {to} at {size:?}");
        }
    }
}

#[test]
fn a_badge_is_no_digit_and_hides_none() {
    let driver = Driver::playing(SUE_DE_COQ, "");
    let live = *driver.game().position().board().live();
    let mut marks = Marks::default();
    live.cells().iter().for_each(|cell| _ = marks.number(cell, 12));
    for size in SIZES {
        let (buffer, layout) = drawn(&driver, size, &marks);
        let text: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
        assert!(text.matches("¹²").count() == live.cells().len() && text.contains("⁽¹²⁾"), "at {size:?}");
        assert!(live.iter().all(|note| shows(&buffer, &layout, note)));
    }
}

#[test]
fn the_picture_on_show_is_saved_with_the_players_colors_and_never_over_another() {
    let mut driver = Driver::playing(SUE_DE_COQ, "");
    driver
        .resize(200, 50)
        .keys("ctrl+e")
        .sees("sudoku-1.png")
        .keys("right right down ctrl+e x 2 ctrl+e")
        .sees("sudoku-3.png");
    let [plain, moved, colored] = [1, 2, 3]
        .map(|number| std::fs::read(driver.home.path().join(format!("pictures/sudoku-{number}.png"))).unwrap());
    assert!(plain == moved && moved != colored && tiny_skia::Pixmap::decode_png(&colored).is_ok());
    driver.keys("<pause> ctrl+e").sees("There is no board here");

    let mut driver = Driver::playing(SUE_DE_COQ, "");
    std::fs::write(driver.home.path().join("pictures"), "").unwrap();
    driver.keys("ctrl+e").sees("The picture was not saved: cannot write in");
}
