//! Times the program on a phone's screenshot and on a 12-megapixel photo, both made from its own drawing of a game.
//!
//! `cargo bench --bench scan -- [PICTURE...]` times those pictures too. Each time is the best of several runs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Parser;
use image::{Rgb, RgbImage, imageops};
use rand::{RngExt, SeedableRng};

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-tutor");
const PUZZLE: &str = "..49......8.....49.1...78.3...2......3.4...28.9...1.6...7.....28...5....95...2..4";
const RUNS: usize = 7;

#[derive(Parser)]
struct Options {
    pictures: Vec<PathBuf>,
    /// Cargo passes this to every benchmark.
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

fn drawn(folder: &Path, flags: &[&str]) -> Result<RgbImage> {
    let file = folder.join("drawn.png");
    let mut draw = Command::new(PROGRAM);
    draw.env("SUDOKU_TUTOR_HOME", folder).args(["draw", PUZZLE, "--force", "--out"]).arg(&file).args(flags);
    ensure!(draw.output()?.status.success(), "the board was not drawn");
    Ok(image::open(file)?.into_rgb8())
}

/// Every open cell is full of marks, which is the slowest to read.
fn screenshot(folder: &Path) -> Result<RgbImage> {
    let mut screen = RgbImage::from_pixel(1170, 2532, Rgb([240, 240, 245]));
    imageops::replace(&mut screen, &drawn(folder, &["--width", "1170"])?, 0, 400);
    Ok(screen)
}

/// Sideways, leaning away, unevenly lit and grainy.
fn photo(folder: &Path) -> Result<RgbImage> {
    let page = drawn(folder, &["--width", "2400", "--no-candidates"])?;
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    Ok(RgbImage::from_fn(4032, 3024, |x, y| {
        let (x, y) = (x as f32 - 2016.0, y as f32 - 1512.0);
        let depth = 1.0 + x / 20_000.0;
        let seen =
            imageops::interpolate_bilinear(&page, 1200.0 + (y + 0.1 * x) * depth, 1200.0 - (x - 0.1 * y) * depth);
        let (light, grain) = (0.75 + y / 10_000.0, rng.random_range(-6.0..6.0));
        Rgb(seen.map_or([120, 90, 60], |pixel| pixel.0).map(|channel| (f32::from(channel) * light + grain) as u8))
    }))
}

fn best_of(run: impl Fn() -> Result<()>) -> Result<Duration> {
    let timed = |_| {
        let start = Instant::now();
        run().map(|()| start.elapsed())
    };
    Ok((0..RUNS).map(timed).collect::<Result<Vec<_>>>()?.into_iter().min().unwrap_or_default())
}

/// The most memory that a scan holds, where `/proc` tells.
fn peak_memory(picture: &Path) -> Result<String> {
    let mut child =
        Command::new(PROGRAM).arg("scan").arg(picture).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let mut peak = None;
    while child.try_wait()?.is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kilobytes =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<u64>().ok());
        peak = peak.max(kilobytes);
    }
    Ok(peak.map_or("memory unknown".into(), |kilobytes| format!("{} MB", kilobytes * 1024 / 1_000_000)))
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let made = ["screenshot.png", "photo.jpg"].map(|name| folder.path().join(name));
    screenshot(folder.path())?.save(&made[0])?;
    let mut jpeg = Vec::new();
    photo(folder.path())?.write_with_encoder(image::codecs::jpeg::JpegEncoder::new_with_quality(&mut jpeg, 90))?;
    std::fs::write(&made[1], jpeg)?;
    for picture in made.iter().chain(&Options::parse().pictures) {
        let decoding = best_of(|| Ok(image::open(picture).map(drop)?))?;
        let scanning = best_of(|| {
            let done = Command::new(PROGRAM).args(["scan", "--json"]).arg(picture).output()?;
            ensure!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
            ensure!(
                !made.contains(picture) || String::from_utf8_lossy(&done.stdout).contains(PUZZLE),
                "it was misread"
            );
            Ok(())
        })?;
        let (name, ratio) = (picture.file_name().unwrap_or_default().display(), scanning.div_duration_f64(decoding));
        println!(
            "{name}: {scanning:.0?}, {ratio:.1} times the {decoding:.0?} of decoding alone; {}",
            peak_memory(picture)?
        );
    }
    Ok(())
}
