//! An image in few colors. Sixel has no other kind, and as PNG it is several times smaller and quicker to pack.

use std::cmp::Reverse;
use std::io;
use std::ops::Range;

use tiny_skia::{BYTES_PER_PIXEL, Pixmap, PremultipliedColorU8};

/// A run of this many pixels, or right across a narrower image, is a flat area. Its color is kept exactly, so that
/// patches meet without a seam.
const FLAT: usize = 8;
/// Colors that differ by more than this in a part are chosen before any shade between them.
const COARSE: u8 = 64;
/// The soft edge of a digit may be off by this much in a PNG, where a further color costs little.
const NEAR_IN_PNG: u8 = 8;

/// Red, green and blue, each multiplied by the opacity, which comes last.
type Color = [u8; BYTES_PER_PIXEL];

/// Pixels of one color side by side.
pub struct Run {
    color: Color,
    pub y: usize,
    pub columns: Range<usize>,
}

pub struct Reduced {
    pub palette: Vec<Color>,
    /// In reading order.
    pub runs: Vec<Run>,
    registers: Vec<(Color, usize)>,
}

impl Reduced {
    /// In at most `most` colors. A soft edge may be off by `near` in each part of its color.
    pub fn of(image: &Pixmap, most: u8, near: u8) -> Self {
        let runs = runs(image);
        let (palette, registers) = palette(&runs, FLAT.min(image.width() as usize), most.into(), near);
        Self { palette, runs, registers }
    }

    /// The place of the run's color in the palette.
    pub fn register(&self, run: &Run) -> usize {
        self.registers[self.registers.partition_point(|&(known, _)| known < run.color)].1
    }
}

pub fn png(image: &Pixmap) -> io::Result<Vec<u8>> {
    let reduced = Reduced::of(image, u8::MAX, NEAR_IN_PNG);
    let (mut indices, mut file) = (Vec::with_capacity(image.pixels().len()), Vec::new());
    for run in &reduced.runs {
        indices.resize(indices.len() + run.columns.len(), reduced.register(run) as u8);
    }
    let mut encoder = png::Encoder::new(&mut file, image.width(), image.height());
    encoder.set_color(png::ColorType::Indexed);
    let plain = |&[red, green, blue, opacity]: &Color| {
        let color = PremultipliedColorU8::from_rgba(red, green, blue, opacity).map(|color| color.demultiply());
        color.map_or([red, green, blue], |color| [color.red(), color.green(), color.blue()])
    };
    encoder.set_palette(reduced.palette.iter().flat_map(plain).collect::<Vec<_>>());
    let opacities: Vec<_> = reduced.palette.iter().map(|&[.., opacity]| opacity).collect();
    if opacities.iter().any(|&opacity| opacity < u8::MAX) {
        encoder.set_trns(opacities);
    }
    encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    // Most rows are much like the one above.
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&indices)?;
    writer.finish()?;
    Ok(file)
}

fn runs(image: &Pixmap) -> Vec<Run> {
    let mut runs = Vec::new();
    let (pixels, _) = image.data().as_chunks::<BYTES_PER_PIXEL>();
    for (y, row) in pixels.chunks(image.width() as usize).enumerate() {
        let mut x = 0;
        for same in row.chunk_by(|&a, &b| u32::from_ne_bytes(a) == u32::from_ne_bytes(b)) {
            runs.push(Run { color: same[0], y, columns: x..x + same.len() });
            x += same.len();
        }
    }
    runs
}

/// The colors to use, and each of the image's colors in order with the register of the nearest.
fn palette(runs: &[Run], flat: usize, most: usize, near: u8) -> (Vec<Color>, Vec<(Color, usize)>) {
    // Packed into one number, color and length sort several times faster than as a pair.
    let pack = |run: &Run| u64::from(u32::from_be_bytes(run.color)) << 32 | run.columns.len() as u64;
    let mut packed: Vec<_> = runs.iter().map(pack).collect();
    packed.sort_unstable();
    let tally = |same: &[u64]| {
        let ([red, green, blue, opacity, ..], length) = (same[0].to_be_bytes(), |run: &u64| *run as u32 as usize);
        (
            [red, green, blue, opacity],
            same.last().is_some_and(|longest| length(longest) >= flat),
            same.iter().map(length).sum::<usize>(),
        )
    };
    let colors: Vec<_> = packed.chunk_by(|a, b| a >> 32 == b >> 32).map(tally).collect();

    let mut by_weight = colors.clone();
    by_weight.sort_by_key(|&(_, is_flat, pixels)| Reverse((is_flat, pixels)));
    let mut palette: Vec<Color> = Vec::new();
    // Coarse shades come first, so that a rare hue is not crowded out by the edges of a common one.
    for (near, takes_flat) in [(COARSE, true), (near, false)] {
        for &(color, is_flat, _) in &by_weight {
            if palette.len() < most
                && ((takes_flat && is_flat) || palette.iter().all(|&kept| distance(kept, color) > near))
            {
                palette.push(color);
            }
        }
    }
    let nearest = |color| (0..palette.len()).min_by_key(|&register| distance(palette[register], color)).unwrap_or(0);
    let registers = colors.iter().map(|&(color, ..)| (color, nearest(color))).collect();
    (palette, registers)
}

fn distance(a: Color, b: Color) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2])).max(a[3].abs_diff(b[3]))
}
