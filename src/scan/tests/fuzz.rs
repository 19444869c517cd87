//! Damaged files and pictures full of lines. Whatever comes of them must be a sound reading or an error.

use std::time::{Duration, Instant};

use image::{ImageFormat, Rgb, RgbImage};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::painter::{Game, LIGHT, Phone, encoded};
use crate::engine::grid::Cell;
use crate::scan::{Scan, ScanError, read, read_file};

/// Runs so many rounds, or for as long as `SUDOKU_TUTOR_FUZZ_SECONDS` says.
fn fuzz(rounds: u64, attempt: impl Fn(&mut ChaCha8Rng) -> Result<Scan, ScanError>) {
    let seconds = std::env::var("SUDOKU_TUTOR_FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    for round in (0..).take_while(|&round| round < rounds || Instant::now() < end) {
        println!("round {round}");
        if let Ok(scan) = attempt(&mut ChaCha8Rng::seed_from_u64(round)) {
            assert!(scan.givens.iter().all(|cell| scan.digits[cell].is_some()));
            assert!(Cell::all().all(|cell| scan.digits[cell].is_none() || scan.marks[cell].is_empty()));
        }
    }
}

#[test]
fn damaged_files() {
    let small = image::imageops::thumbnail(&Phone::showing(&Game::unplayed(), &LIGHT).image(), 54, 90);
    let files = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif]
        .map(|format| encoded(&small, format));
    fuzz(400, |rng| {
        let mut file = files.choose(rng).unwrap().clone();
        for _ in 0..rng.random_range(1..6) {
            let reach = if rng.random() { file.len() } else { file.len().min(200) };
            let at = rng.random_range(0..reach);
            match rng.random_range(0..5) {
                0 => file.truncate(at + 1),
                1 => file.insert(at, rng.random()),
                _ => file[at] = rng.random(),
            }
        }
        read_file(&file)
    });
}

#[test]
fn warped_lattices() {
    fuzz(24, |rng| {
        let mut side = || if rng.random_ratio(1, 8) { rng.random_range(1..4) } else { rng.random_range(50..320) };
        let (width, height) = (side(), side());
        let (sin, cos) = rng.random_range(-0.5..1.5f32).max(0.0).sin_cos();
        let [pitch, stretch, bend, thickness] =
            [8.0..40.0, 0.6..1.5, 0.0..0.004, 0.03..0.4].map(|range| rng.random_range::<f32, _>(range));
        let (colors, grain): ([[u8; 3]; 2], u8) = (rng.random(), rng.random_range(0..40));
        let cells = rng.random_range(3.0..14.0f32).floor();
        read(&RgbImage::from_fn(width, height, |x, y| {
            let (x, y) = (x as f32, y as f32 + bend * (x * x) as f32);
            let place = [(x * cos + y * sin) / pitch, (y * cos - x * sin) / pitch * stretch];
            let is_line =
                place.iter().any(|at| at.rem_euclid(1.0) < thickness) && place.iter().all(|&at| at < cells + thickness);
            Rgb(colors[usize::from(is_line)].map(|channel| channel.saturating_add(rng.random_range(0..=grain))))
        }))
    });
}
