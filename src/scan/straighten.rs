//! The grid cut out of its picture and made square.

use image::{Rgb, RgbImage};

use super::locate::Mesh;
use super::plane::{Point, between_pixels};

/// The side of a cell in the straightened picture.
pub const PITCH: usize = 56;
/// What is kept around the grid, and around each cell when it is read.
pub const MARGIN: usize = 4;

pub fn straighten(image: &RgbImage, mesh: &Mesh) -> RgbImage {
    let (width, height, (pixels, _)) = (image.width() as usize, image.height() as usize, image.as_chunks::<3>());
    let blended = |point: Point| {
        let ((left, across), (top, down)) = (between_pixels(point.x, width), between_pixels(point.y, height));
        let row = |start: usize, channel: usize| {
            f32::from(pixels[start][channel]) * (1.0 - across) + f32::from(pixels[start + 1][channel]) * across
        };
        let start = top * width + left;
        [0, 1, 2].map(|channel| (row(start, channel) * (1.0 - down) + row(start + width, channel) * down + 0.5) as u32)
    };
    let nearest = |point: Point| {
        let (x, y) = ((point.x as i32).clamp(0, width as i32 - 1), (point.y as i32).clamp(0, height as i32 - 1));
        pixels[y as usize * width + x as usize].map(u32::from)
    };
    // A large picture is averaged, so that thin strokes do not fall between the samples.
    let shrink = mesh.pitch() / PITCH as f32;
    let samples = ((shrink + 0.7) as u32).clamp(1, 4);
    let side = (9 * PITCH + 2 * MARGIN) as u32;
    let step = 1.0 / (PITCH as u32 * samples) as f32;
    RgbImage::from_fn(side, side, |x, y| {
        let [x, y] = [x, y].map(|pixel| (pixel as f32 - MARGIN as f32) / PITCH as f32 + step / 2.0);
        let first = mesh.at(x, y);
        let (across, down) = (mesh.at(x + step, y) - first, mesh.at(x, y + step) - first);
        let mut sum = [0; 3];
        for row in 0..samples {
            for column in 0..samples {
                let point = first + across * column as f32 + down * row as f32;
                let color = if samples > 2 { nearest(point) } else { blended(point) };
                sum = [0, 1, 2].map(|channel| sum[channel] + color[channel]);
            }
        }
        Rgb(sum.map(|channel| (channel / (samples * samples)) as u8))
    })
}
