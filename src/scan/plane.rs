//! Gray pictures, and points on them.

use std::ops::{Add, Mul, Sub};

use image::RgbImage;

/// A place or a step, in pixels. The middle of the first pixel is at (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Positive if `other` points clockwise of this step.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// Brightness, times 256.
#[inline]
pub fn luma([red, green, blue]: [u16; 3]) -> u32 {
    77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}

/// A picture's brightness, from 0 to 255, at a fraction of its size.
pub struct Plane {
    pub width: usize,
    pub height: usize,
    /// How many of the picture's pixels lie along one of these.
    pub scale: f32,
    pub tones: Vec<f32>,
}

impl Plane {
    pub fn shrunk_from(image: &RgbImage, factor: usize) -> Self {
        let (width, height) = (image.width() as usize / factor, image.height() as usize / factor);
        let mut tones = Vec::with_capacity(width * height);
        // Rows are added up first, byte by byte, which the processor does many at a time.
        let mut sums = vec![0u16; 3 * image.width() as usize];
        let share = 1.0 / (256 * factor * factor) as f32;
        for band in image.chunks_exact(sums.len() * factor) {
            sums.fill(0);
            for row in band.chunks_exact(sums.len()) {
                sums.iter_mut().zip(row).for_each(|(sum, &byte)| *sum += u16::from(byte));
            }
            let blocks = sums.as_chunks::<3>().0.chunks_exact(factor);
            tones.extend(blocks.map(|block| block.iter().map(|&column| luma(column)).sum::<u32>() as f32 * share));
        }
        Self { width, height, scale: factor as f32, tones }
    }

    pub fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut tones = Vec::with_capacity(width * height);
        for rows in self.tones.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let blocks = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            tones.extend(blocks.map(|([a, b], [c, d])| (a + b + c + d) / 4.0));
        }
        Self { width, height, scale: self.scale * 2.0, tones }
    }

    /// Whether a point of the picture is on it, give or take the width of a line.
    pub fn contains(&self, point: Point) -> bool {
        let is_within = |coordinate: f32, count: usize| (-2.0..count as f32 + 2.0).contains(&(coordinate / self.scale));
        is_within(point.x, self.width) && is_within(point.y, self.height)
    }

    /// The tone at a point of the picture. Beyond the edge it is that of the edge.
    #[inline]
    pub fn at(&self, point: Point) -> f32 {
        let (left, across) = between_pixels(point.x / self.scale, self.width);
        let (top, down) = between_pixels(point.y / self.scale, self.height);
        let row = |start: usize| self.tones[start] + (self.tones[start + 1] - self.tones[start]) * across;
        let (upper, lower) = (row(top * self.width + left), row((top + 1) * self.width + left));
        upper + (lower - upper) * down
    }
}

/// The pixel before a coordinate, of `count` that are at least two, and how far it is from there to the next.
#[inline]
pub fn between_pixels(coordinate: f32, count: usize) -> (usize, f32) {
    let inside = (coordinate - 0.5).clamp(0.0, count as i32 as f32 - 1.0);
    let before = (inside as i32).min(count as i32 - 2);
    (before as usize, inside - before as f32)
}
