//! Fish whose bases are rows and whose covers are columns, or the other way round.
//!
//! The code speaks of rows and columns; a transposed sheet serves for the other way.

use std::cell::OnceCell;

use super::Fish;
use crate::engine::grid::{Board, Digit, DigitSet, HouseSet};
use crate::engine::technique::overlay::doomed;
use crate::engine::technique::{CONTINUE, Flow, Report, Scene};

/// The three lines through each box, as a mask of lines.
const CHUTES: [u16; 3] = [0o007, 0o070, 0o700];

/// The lines in a mask. It has nine bits, so it counts as a set of digits does.
#[inline]
pub fn count(lines: u16) -> usize {
    DigitSet::from_bits(lines).len()
}

/// One digit's places: for each row, a mask of columns.
pub struct FishSheet {
    digit: Digit,
    transposed: bool,
    rows: [u16; 9],
}

impl FishSheet {
    pub fn both_ways(board: &Board, digit: Digit) -> [Self; 2] {
        let mut sheets = [false, true].map(|transposed| Self { digit, transposed, rows: [0; 9] });
        for cell in board.places(digit) {
            let (row, column) = (cell.index() / 9, cell.index() % 9);
            sheets[0].rows[row] |= 1 << column;
            sheets[1].rows[column] |= 1 << row;
        }
        sheets
    }

    pub fn fish(&self, rows: u16, columns: u16) -> Fish {
        // Rows are the first nine houses, and columns the next.
        let (base_shift, cover_shift) = if self.transposed { (9, 0) } else { (0, 9) };
        let bases = HouseSet::from_bits(u32::from(rows) << base_shift);
        Fish { digit: self.digit, bases, covers: HouseSet::from_bits(u32::from(columns) << cover_shift) }
    }

    /// Calls `found` for each `size` rows that span `width` columns at most and have two places or more each.
    #[inline]
    pub fn bases(&self, size: usize, width: usize, found: &mut impl FnMut(Bases) -> Flow) -> Flow {
        let is_usable = |row: usize| u16::from((2..=width).contains(&count(self.rows[row]))) << row;
        self.extend(Bases::default(), (0..9).map(is_usable).sum(), size, width, found)
    }

    fn extend(
        &self,
        chosen: Bases,
        mut usable: u16,
        missing: usize,
        width: usize,
        found: &mut impl FnMut(Bases) -> Flow,
    ) -> Flow {
        while count(usable) >= missing {
            let row = usable.trailing_zeros() as usize;
            // Clears the lowest bit: the row just taken.
            usable &= usable - 1;
            let bases = chosen.with(row, self.rows[row]);
            if count(bases.columns) > width {
                continue;
            }
            if missing == 1 { found(bases) } else { self.extend(bases, usable, missing - 1, width, found) }?;
        }
        CONTINUE
    }

    /// Whether each of these rows has a place in these columns.
    pub fn all_meet(&self, rows: u16, columns: u16) -> bool {
        (0..9).all(|row| rows >> row & 1 == 0 || self.rows[row] & columns != 0)
    }

    /// The columns in which any of these rows has a place.
    #[inline]
    fn span(&self, rows: u16) -> u16 {
        // Multiplying by the row's bit keeps or drops it without a branch.
        (0..9).fold(0, |span, row| span | (self.rows[row] * (rows >> row & 1)))
    }
}

/// Some rows of a sheet, and the columns that they span.
#[derive(Clone, Copy, Default)]
pub struct Bases {
    pub rows: u16,
    pub columns: u16,
    /// The columns again, in nine bits for each band of rows.
    by_band: u32,
}

impl Bases {
    #[inline]
    fn with(self, row: usize, columns: u16) -> Self {
        let by_band = self.by_band | u32::from(columns) << (row / 3 * 9);
        Self { rows: self.rows | 1 << row, columns: self.columns | columns, by_band }
    }

    /// The columns in which the rows have places in this band alone.
    #[inline]
    fn only_in(self, band: usize) -> u16 {
        // Blanks this band's nine bits, and folds the other bands onto the lowest nine.
        let others = self.by_band & !(0o777 << (9 * band));
        self.columns & !((others | others >> 9 | others >> 18) as u16)
    }
}

/// The sheets of the digits that a fish could remove anywhere.
fn sheets<'a>(scene: &'a Scene) -> &'a [FishSheet] {
    let both_ways = |digit| FishSheet::both_ways(scene.board, digit);
    scene.memo::<Vec<FishSheet>>(|| doomed(scene).digits().iter().flat_map(both_ways).collect())
}

pub fn basic(scene: &Scene, report: &mut Report, size: usize) -> Flow {
    for sheet in sheets(scene) {
        sheet.bases(size, size, &mut |Bases { rows, columns, .. }| {
            let has_prey = count(columns) == size && sheet.span(!rows) & columns != 0;
            if has_prey { sheet.fish(rows, columns).report(scene.board, report) } else { CONTINUE }
        })?;
    }
    CONTINUE
}

/// The finned and sashimi fish that remove something, by size, up to a jellyfish.
#[derive(Default)]
struct Finned([OnceCell<Vec<Fish>>; 5]);

pub fn finned<'a>(scene: &'a Scene, size: usize) -> &'a [Fish] {
    scene.memo(Finned::default).0[size].get_or_init(|| {
        let mut found = Vec::new();
        for sheet in sheets(scene) {
            // The fins share a box with a cover, so they lie in two columns at most.
            let _ = sheet.bases(size, size + 2, &mut |bases| {
                add_finned(sheet, bases, size, &mut found);
                CONTINUE
            });
        }
        found
    })
}

/// Adds each fish on these bases whose uncovered columns have their places in one box, beside some prey.
#[inline]
fn add_finned(sheet: &FishSheet, bases: Bases, size: usize, found: &mut Vec<Fish>) {
    let excess = count(bases.columns).saturating_sub(size);
    if excess == 0 {
        return;
    }
    for (band, rows) in CHUTES.into_iter().enumerate() {
        let loose = bases.only_in(band);
        if count(loose) < excess {
            continue;
        }
        let prey = sheet.span(rows & !bases.rows) & bases.columns;
        for (shift, stack) in [0, 3, 6].into_iter().zip(CHUTES) {
            if count(loose & stack) < excess || prey & stack == 0 {
                continue;
            }
            // One or two of the stack's three columns: every mask but none and all.
            let choices = (1..7).map(|fins: u16| fins << shift);
            for fins in choices.filter(|&fins| fins & !loose == 0 && count(fins) == excess) {
                let fish = sheet.fish(bases.rows, bases.columns & !fins);
                if prey & stack & !fins != 0 && sheet.all_meet(bases.rows, !fins) {
                    found.push(fish);
                }
            }
        }
    }
}
