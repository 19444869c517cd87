//! Reading a grid from a screenshot or a photo: find it, straighten it, read its cells, and say what is in doubt.
//!
//! It reports what the picture shows, wrong entries, clashes and stale notes included. See docs/scanning.md.

mod cells;
mod decode;
mod doubts;
mod error;
mod givens;
mod ink;
mod locate;
mod marks;
mod net;
mod plane;
mod rules;
mod straighten;
#[cfg(all(test, feature = "program"))]
mod tests;

pub use decode::{SIGNATURE_LENGTH, is_picture};
pub use error::{MOST_BYTES, ScanError, VariantSign};
use image::imageops::rotate90;
use image::{RgbImage, RgbaImage};

use crate::engine::grid::{Cell, CellSet, DigitSet};
use crate::engine::search::Solutions;
use cells::Glance;
use ink::Patch;
use locate::Mesh;
use rules::{Digits, cells_where, filled};

/// With more cells than this in doubt or in a clash, the picture is of something else, or not worth checking.
const MOST_FAULTS: usize = 30;

/// A cell that seems empty is doubted if ink covers more of its middle than this.
const BLOT: f32 = 0.25;

/// What a picture shows.
#[derive(Clone, Debug)]
pub struct Scan {
    /// Givens and entries. They may clash.
    pub digits: Digits,
    pub givens: CellSet,
    pub marks: [DigitSet; 81],
    /// The cells that a person should compare with the picture.
    pub doubtful: CellSet,
    /// The grid alone, square and upright.
    pub straightened: RgbImage,
}

/// Reads a PNG, JPEG, WebP or GIF file.
pub fn read_file(bytes: &[u8]) -> Result<Scan, ScanError> {
    read(&decode::decode(bytes)?)
}

/// Reads pixels as a clipboard holds them.
pub fn read_pixels(image: &RgbaImage) -> Result<Scan, ScanError> {
    decode::check_size(image.width(), image.height())?;
    read(&decode::on_white(image))
}

fn read(image: &RgbImage) -> Result<Scan, ScanError> {
    let mut best: Option<ScannedCells> = None;
    for mesh in locate::grid(image)? {
        let sheet = ScannedCells::new(image, &mesh);
        if best.as_ref().is_none_or(|best| sheet.faults() < best.faults()) {
            best = Some(sheet);
        }
        if best.as_ref().is_some_and(|best| best.faults() <= 2) {
            break;
        }
    }
    best.ok_or(ScanError::NoGrid)?.into_scan()
}

/// A grid whose cells have been looked at one by one.
struct ScannedCells {
    straightened: RgbImage,
    is_level: bool,
    hidden: CellSet,
    patches: [Patch; 81],
    glances: [Glance; 81],
}

impl ScannedCells {
    fn new(image: &RgbImage, mesh: &Mesh) -> Self {
        let mut straightened = straighten::straighten(image, mesh);
        let mut patches = ink::patches(&straightened);
        let mut hidden = mesh.hidden;
        let turns = cells::turns_to_upright(&patches);
        for _ in 0..turns {
            straightened = rotate90(&straightened);
            hidden = std::array::from_fn(|at| hidden[9 * (8 - at % 9) + at / 9]);
        }
        if turns > 0 {
            patches = ink::patches(&straightened);
        }
        let hidden = cells_where(|cell| hidden[cell]);
        Self { straightened, is_level: mesh.is_level, hidden, glances: cells::read(&patches), patches }
    }

    fn digits(&self) -> Digits {
        self.glances.each_ref().map(Glance::digit)
    }

    fn cells_where(&self, test: impl Fn(&Glance) -> bool) -> CellSet {
        cells_where(|cell| test(&self.glances[cell]))
    }

    fn unsure(&self) -> CellSet {
        self.cells_where(|glance| glance.sureness() < 0.8)
    }

    /// A grid that is taken from the wrong place has many of these.
    fn faults(&self) -> usize {
        (self.unsure() | rules::repeated(&self.digits(), Cell::peers)).len()
    }

    /// A photo may be of a screen, and a level picture may be a scan of paper.
    fn is_on_screen(&self) -> bool {
        let by_hand = self
            .cells_where(|it| it.handwritten_notes > 0.5 || (it.digit().is_some() && it.is_handwritten > 0.5))
            .len();
        let typeset = self.cells_where(|it| it.typeset_marks > 0.9).len();
        let flat = self.patches.iter().filter(|patch| patch.is_flat()).count();
        typeset > by_hand + 1
            || (self.is_level && (flat > 40 || typeset >= by_hand))
            || (by_hand <= 2 && givens::has_colored_entries(&self.patches, &self.digits()))
    }

    fn variant(&self, digits: &Digits) -> Option<VariantSign> {
        let in_lines = rules::repeated(digits, |cell| cell.row().cells() | cell.column().cells());
        if self.cells_where(|it| it.in_cage > 0.5).len() >= 12 {
            Some(VariantSign::Cages)
        } else if self.cells_where(|it| it.drawn_on > 0.8).len() >= 6
            && rules::solutions(digits, CellSet::ALL) == Solutions::Many
        {
            Some(VariantSign::Drawings)
        } else if in_lines.is_empty() && rules::repeated(digits, |cell| cell.block().cells()).len() >= 6 {
            Some(VariantSign::IrregularBoxes)
        } else {
            None
        }
    }

    fn into_scan(self) -> Result<Scan, ScanError> {
        let mut digits = self.digits();
        if let Some(sign) = self.variant(&digits) {
            return Err(ScanError::Variant(sign));
        }
        let is_on_screen = self.is_on_screen();
        let marked = !filled(&digits) & self.cells_where(|it| is_on_screen && it.empty < 0.98);
        let (marks, doubtful_marks) = marks::read(&self.patches, marked);
        let with_marks = cells_where(|cell| !marks[cell].is_empty());
        if self.faults() > MOST_FAULTS || (filled(&digits) | with_marks).len() < 4 {
            return Err(ScanError::Illegible);
        }
        let mut givens = if is_on_screen {
            givens::on_screen(&self.patches, &digits)
        } else {
            givens::on_paper(&self.glances, &digits)
        };
        doubts::settle_a_given(&self.glances, &mut digits, &mut givens);
        let unexplained = (marked - with_marks) & self.cells_where(|it| it.empty < 0.2);
        let blotted =
            cells_where(|cell| self.glances[cell].empty > 0.5 && self.patches[cell].ink_in_the_middle() > BLOT);
        let doubtful = doubts::doubtful_digits(&self.glances, &digits, givens)
            | doubtful_marks
            | unexplained
            | blotted
            | (self.hidden - filled(&digits));
        let marks = std::array::from_fn(|cell| if digits[cell].is_some() { DigitSet::EMPTY } else { marks[cell] });
        Ok(Scan { digits, givens, marks, doubtful, straightened: self.straightened })
    }
}
