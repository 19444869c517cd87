//! The grid cut out of its picture and made square.

use image::{Rgb, RgbImage};

use super::locate::Mesh;
use super::plane::{Point, between_pixels};

/// The side of a cell in the straightened picture.
pub const PITCH: usize = 56;
/// What is kept around the grid, and around each cell when it is read.
pub const MARGIN: usize = 4;

pub fn straighten(image: &RgbImage, mesh: &Mesh) -> RgbImage {
    let side = (9 * PITCH + 2 * MARGIN) as u32;
    let shrink = mesh.pitch() / PITCH as f32;
    let span = (shrink.round() as u32).clamp(1, 8).min(image.width()).min(image.height()) as usize;
    RgbImage::from_fn(side, side, |x, y| {
        let [x, y] = [x, y].map(|pixel| (pixel as f32 + 0.5 - MARGIN as f32) / PITCH as f32);
        let middle = mesh.at(x, y);
        // A large picture is averaged, so that thin strokes do not fall between the samples.
        let color = if shrink > 2.5 {
            averaged(image, middle, span)
        } else if shrink > 1.5 {
            let step = Point { x: shrink, y: shrink } * 0.2;
            let (a, b) = (blended(image, middle - step), blended(image, middle + step));
            [0, 1, 2].map(|channel| (a[channel] + b[channel]) / 2.0)
        } else {
            blended(image, middle)
        };
        Rgb(color.map(|channel| (channel + 0.5) as u8))
    })
}

/// The color between the four nearest pixels.
#[inline]
fn blended(image: &RgbImage, point: Point) -> [f32; 3] {
    let (width, height) = (image.width() as usize, image.height() as usize);
    let ((left, across), (top, down)) = (between_pixels(point.x, width), between_pixels(point.y, height));
    let [upper, lower] = [top, top + 1].map(|y| &image.as_raw()[3 * (y * width + left)..][..6]);
    let along =
        |pair: &[u8], channel: usize| f32::from(pair[channel]) * (1.0 - across) + f32::from(pair[channel + 3]) * across;
    let mixed = |channel: usize| along(upper, channel) * (1.0 - down) + along(lower, channel) * down;
    [mixed(0), mixed(1), mixed(2)]
}

/// The mean color of a square that is `span` pixels wide.
#[inline]
fn averaged(image: &RgbImage, middle: Point, span: usize) -> [f32; 3] {
    let start = |middle: f32, count: u32| ((middle - span as f32 / 2.0 + 0.5) as usize).min(count as usize - span);
    let (left, top) = (start(middle.x, image.width()), start(middle.y, image.height()));
    let (pixels, _) = image.as_chunks::<3>();
    let (mut red, mut green, mut blue) = (0, 0, 0);
    for y in top..top + span {
        for &[r, g, b] in &pixels[y * image.width() as usize + left..][..span] {
            (red, green, blue) = (red + u32::from(r), green + u32::from(g), blue + u32::from(b));
        }
    }
    [red, green, blue].map(|sum| sum as f32 / (span * span) as f32)
}
