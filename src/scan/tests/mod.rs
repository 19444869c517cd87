mod files;
mod fuzz;
mod painter;

use image::RgbImage;
use image::imageops::crop_imm;
use painter::{Game, LIGHT, MarkLayout, Phone, Theme, photographed};

use super::cells::Glance;
use super::{Scan, ScanError, VariantSign, doubts, read};
use crate::engine::grid::{Cell, CellSet, Digit};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[track_caller]
fn assert_shows(scan: Result<Scan, ScanError>, game: &Game) {
    let Scan { digits, givens, marks, doubtful, .. } = scan.unwrap();
    assert_eq!(Game { digits, givens, marks }, *game);
    assert_eq!(doubtful, CellSet::EMPTY);
}

#[track_caller]
fn assert_reads_back(game: &Game, theme: &Theme) {
    assert_shows(read(&Phone::showing(game, theme).image()), game);
}

fn refusal(image: &RgbImage) -> Option<ScanError> {
    read(image).err()
}

#[test]
fn givens_are_told_by_their_ink() {
    assert_reads_back(&Game::under_way(), &LIGHT);
}

#[test]
fn givens_are_told_by_their_ground() {
    let theme = Theme { given_ground: [225; 3], entry: LIGHT.given, marks: MarkLayout::NumberPad, ..LIGHT };
    assert_reads_back(&Game::under_way(), &theme);
}

#[test]
fn givens_are_told_by_their_weight() {
    let theme = Theme { has_bold_givens: true, entry: LIGHT.given, marks: MarkLayout::Packed, ..LIGHT };
    assert_reads_back(&Game::under_way(), &theme);
}

#[test]
fn dark_tiles_with_colored_givens_and_marks_in_the_middle_are_read() {
    let (page, ground) = ([12, 14, 20], [44, 48, 62]);
    let (given, entry) = ([255, 170, 60], [235; 3]);
    let theme = Theme {
        page,
        line: page,
        ground,
        given_ground: ground,
        given,
        entry,
        gap: 0.03,
        marks: MarkLayout::Middle,
        ..LIGHT
    };
    assert_reads_back(&Game::under_way(), &theme);
}

#[test]
fn a_grid_whose_thin_lines_do_not_meet_is_found() {
    let mut phone = Phone::showing(&Game::under_way(), &LIGHT);
    let lines = || (0..=9u8).map(|line| (f32::from(line), line % 3 == 0));
    for ((x, is_bold_x), (y, is_bold_y)) in lines().flat_map(|x| lines().map(move |y| (x, y))) {
        if !is_bold_x && !is_bold_y {
            phone.fill([x - 0.025, y - 0.2, x + 0.025, y + 0.2], LIGHT.ground);
            phone.fill([x - 0.2, y - 0.025, x + 0.2, y + 0.025], LIGHT.ground);
        }
    }
    assert_shows(read(&phone.image()), &Game::under_way());
}

#[test]
fn a_clash_and_a_stale_note_are_reported_as_they_stand() {
    let mut game = Game::under_way();
    // Row 1 has a given 4 and a given 9.
    game.digits[cell("r1c6")] = Digit::new(4);
    game.marks[cell("r1c2")].insert(Digit::new(9).unwrap());
    assert_reads_back(&game, &LIGHT);
}

#[test]
fn a_curled_page_in_shadow_is_read_any_way_up() {
    let page = Phone::showing(&Game::unplayed(), &LIGHT).image();
    for degrees in [8.0, 75.0, 200.0, 265.0] {
        assert_shows(read(&photographed(&page, degrees)), &Game::unplayed());
    }
}

#[test]
fn each_picture_without_a_whole_classic_grid_gets_its_own_refusal() {
    for side in [4, 6, 12, 16] {
        assert_eq!(refusal(&Phone::with_grid(side, &LIGHT).image()), Some(ScanError::OtherSize(side.into())));
    }
    assert_eq!(refusal(&Phone::with_grid(9, &LIGHT).image()), Some(ScanError::Illegible));
    let mut phone = Phone::showing(&Game::unplayed(), &LIGHT);
    for height in [430, 570] {
        assert_eq!(refusal(&crop_imm(&phone.image(), 0, 0, 540, height).to_image()), Some(ScanError::CutOff));
    }
    phone.fill([-0.2, 4.4, 9.2, 9.5], [240; 3]);
    assert_eq!(refusal(&phone.image()), Some(ScanError::Covered));
    phone.fill([-0.2, -0.2, 9.2, 9.5], [240; 3]);
    assert_eq!(refusal(&phone.image()), Some(ScanError::NoGrid));
}

#[test]
fn a_dialog_over_a_few_cells_puts_them_in_doubt() {
    let mut phone = Phone::showing(&Game::unplayed(), &LIGHT);
    phone.fill([2.6, 3.6, 5.4, 5.4], [235, 235, 245]);
    assert!(read(&phone.image()).unwrap().doubtful.contains(cell("r5c4")));
}

#[test]
fn cages_are_refused() {
    let mut phone = Phone::showing(&Game::unplayed(), &LIGHT);
    // Dashed cages of three cells side by side.
    for (left, top) in (0..27u8).map(|cage| (f32::from(cage % 3 * 3), f32::from(cage / 3))) {
        for x in (0..23u8).map(|dash| left + 0.1 + 0.123 * f32::from(dash)) {
            [0.1, 0.88].into_iter().for_each(|y| phone.fill([x, top + y, x + 0.07, top + y + 0.02], LIGHT.given));
        }
        for y in (0..7u8).map(|dash| top + 0.1 + 0.12 * f32::from(dash)) {
            [0.1, 2.88].into_iter().for_each(|x| phone.fill([left + x, y, left + x + 0.02, y + 0.07], LIGHT.given));
        }
    }
    assert_eq!(refusal(&phone.image()), Some(ScanError::Variant(VariantSign::Cages)));
}

#[test]
fn thermometers_are_refused_where_the_digits_alone_settle_nothing() {
    let mut game = Game::unplayed();
    game.digits[27..63].fill(None);
    let mut phone = Phone::showing(&game, &LIGHT);
    for top in [3.38, 5.38] {
        phone.fill([1.5, top, 7.5, top + 0.24], [180; 3]);
    }
    assert_eq!(refusal(&phone.image()), Some(ScanError::Variant(VariantSign::Drawings)));
}

#[test]
fn digits_that_repeat_only_in_boxes_are_a_jigsaw() {
    let mut game = Game::unplayed();
    game.givens = CellSet::ALL;
    game.digits = std::array::from_fn(|at| Digit::new((at / 9 + at % 9) as u8 % 9 + 1).filter(|_| at % 2 == 0));
    let phone = Phone::showing(&game, &LIGHT);
    assert_eq!(refusal(&phone.image()), Some(ScanError::Variant(VariantSign::IrregularBoxes)));
}

#[test]
fn the_rules_settle_a_doubtful_given_and_never_an_entry() {
    let game = Game::under_way();
    let sure = |digit: Option<Digit>| Glance {
        empty: f32::from(digit.is_none()),
        digits: std::array::from_fn(|index| f32::from(digit == Some(Digit::at(index)))),
        ..Glance::default()
    };
    // The given 4 in r1c3 and the entry 5 in r1c1, each taken for a 9, which their row has already.
    for (name, is_settled) in [("r1c3", true), ("r1c1", false)] {
        let (cell, mut glances) = (cell(name), game.digits.map(sure));
        glances[cell].digits = glances[cell].digits.map(|chance| 0.4 * chance);
        glances[cell].digits[8] = 0.6;
        let (mut digits, mut givens) = (glances.each_ref().map(Glance::digit), game.givens);
        doubts::settle_a_given(&glances, &mut digits, &mut givens);
        assert_eq!(digits == game.digits, is_settled);
        assert_eq!(doubts::doubtful_digits(&glances, &digits, givens), cell.into());
    }
}
