//! A cell as the nets see it. `training/cells.py` does the same to the cells that they learn from.

use std::array::from_fn;

use image::RgbImage;

use super::net::Features;
use super::plane::luma;
use super::straighten::{MARGIN, PITCH};

pub const SIDE: usize = PITCH + 2 * MARGIN;
/// So far in from its sides, a cell is clear of the grid's lines.
const INSET: usize = 10;
/// Ink fainter than this share of the board's is not brought up to full strength, so that paper grain stays faint.
const FAINT: f32 = 0.35;

/// The pixels of a cell and a margin around it.
pub struct Patch {
    pub colors: Vec<[u8; 3]>,
    /// 0 for the ground and 1 for the ink, whichever is the darker.
    pub ink: Vec<f32>,
    /// The contrast of its ink, as a share of what is usual on the board.
    pub strength: f32,
}

/// The indices of the pixels that are clear of the lines.
pub fn inner() -> impl Iterator<Item = usize> + Clone {
    (INSET..SIDE - INSET).flat_map(|y| (INSET..SIDE - INSET).map(move |x| y * SIDE + x))
}

/// The indices of the pixels where a digit would stand.
pub fn middle() -> impl Iterator<Item = usize> {
    (SIDE / 4..SIDE * 3 / 4).flat_map(|y| (SIDE * 5 / 16..SIDE * 11 / 16).map(move |x| y * SIDE + x))
}

pub fn patches(board: &RgbImage) -> [Patch; 81] {
    let (pixels, _) = board.as_chunks::<3>();
    let mut colors: [Vec<[u8; 3]>; 81] = from_fn(|cell| {
        let rows = pixels.chunks_exact(board.width() as usize).skip(cell / 9 * PITCH).take(SIDE);
        rows.flat_map(|row| &row[cell % 9 * PITCH..][..SIDE]).copied().collect()
    });
    let tones = colors.each_ref().map(|colors| ground_and_contrast(colors));
    // Every puzzle has more digits than this.
    let mut contrasts = tones.map(|(_, contrast)| contrast.abs());
    let usual = contrasts.select_nth_unstable_by(81 - 12, f32::total_cmp).1.max(1.0);
    from_fn(|cell| {
        let (colors, (ground, contrast)) = (std::mem::take(&mut colors[cell]), tones[cell]);
        let scale = contrast.abs().max(FAINT * usual).max(4.0) * if contrast > 0.0 { 1.0 } else { -1.0 };
        let ink = colors.iter().map(|&color| ((f32::from(gray(color)) - ground) / scale).clamp(-1.5, 1.5)).collect();
        Patch { colors, ink, strength: contrast.abs() / usual }
    })
}

fn gray(color: [u8; 3]) -> u8 {
    ((luma(color.map(u16::from)) + 128) >> 8) as u8
}

/// The contrast is negative where the ink is darker than its ground.
fn ground_and_contrast(colors: &[[u8; 3]]) -> (f32, f32) {
    let mut tones: Vec<u8> = inner().map(|at| gray(colors[at])).collect();
    let [darkest, ground, lightest] =
        [5, tones.len() / 2, tones.len() - 6].map(|rank| f32::from(*tones.select_nth_unstable(rank).1));
    (ground, if lightest - ground > ground - darkest { lightest } else { darkest } - ground)
}

impl Patch {
    pub fn whole(&self) -> Features {
        Features { side: SIDE, channels: 1, values: self.ink.clone() }
    }

    /// At half size, moved right and down by so many pixels of the full size.
    pub fn halved(&self, (right, down): (isize, isize)) -> Features {
        let moved = |at: usize, by: isize| at.saturating_add_signed(-by).min(SIDE - 1);
        let ink = |x: usize, y: usize| self.ink[moved(y, down) * SIDE + moved(x, right)];
        let corners = (0..SIDE).step_by(2).flat_map(|y| (0..SIDE).step_by(2).map(move |x| (x, y)));
        let values =
            corners.map(|(x, y)| (ink(x, y) + ink(x + 1, y) + ink(x, y + 1) + ink(x + 1, y + 1)) / 4.0).collect();
        Features { side: SIDE / 2, channels: 1, values }
    }

    /// Whether much of it has one exact color, which paper never has.
    pub fn is_flat(&self) -> bool {
        2 * inner().filter(|&at| self.ink[at] == 0.0).count() > inner().count()
    }

    pub fn ink_in_the_middle(&self) -> f32 {
        self.strength.min(1.0) * middle().map(|at| self.ink[at].max(0.0)).sum::<f32>() / middle().count() as f32
    }
}
