//! Why a picture gives no grid.

use std::fmt;

pub const MOST_BYTES: u64 = 64 << 20;
pub const MOST_PIXELS: u64 = 100_000_000;

/// A picture that cannot be read. Its message is safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScanError {
    #[error("this is not a picture; PNG, JPEG, WebP and GIF are read")]
    NotAPicture,
    #[error("{0} pictures are not read; take a screenshot of it, or convert it, as with `magick FILE puzzle.jpg`")]
    OtherFormat(&'static str),
    #[error("the picture is larger than the limit of {} MiB; save it smaller, or as a JPEG", MOST_BYTES >> 20)]
    TooManyBytes,
    #[error("the picture is {width}×{height}, over the limit of {} megapixels; save it smaller", MOST_PIXELS / 1_000_000)]
    TooManyPixels { width: u32, height: u32 },
    #[error("the {0} file is damaged or cut short; save or send it again")]
    Damaged(&'static str),

    #[error("no sudoku grid was found in the picture; show the whole grid, from straight above and in even light")]
    NoGrid,
    #[error("the grid is cut off at the edge of the picture; all nine rows and columns must show")]
    CutOff,
    #[error("a part of the grid is hidden or too faint; close whatever covers it, or take the picture again")]
    Covered,
    #[error("the grid is {0}×{0}; only classic 9×9 sudoku is supported")]
    OtherSize(usize),
    #[error("the grid has {0}, so it is a variant; only classic 9×9 sudoku is supported")]
    Variant(VariantSign),
    #[error("the grid has no digits that can be read; if the game is paused, resume it, or take a sharper picture")]
    Illegible,
}

/// What gives a variant away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariantSign {
    Cages,
    Drawings,
    IrregularBoxes,
}

impl fmt::Display for VariantSign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cages => "killer cages",
            Self::Drawings => "lines or dots drawn on it",
            Self::IrregularBoxes => "irregular boxes",
        })
    }
}
