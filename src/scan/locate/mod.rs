//! Finding the grid: a patch that looks like a cell, a web of crossings grown from it, and nine by nine cells of that.

mod crossing;
mod extent;
mod mesh;
mod seeds;
mod web;

use image::RgbImage;
pub use mesh::Mesh;

use super::ScanError;
use super::plane::{Plane, Point};
use extent::Sighting;
use seeds::Seed;
use web::Web;

/// With fewer pixels along a side, no digit could be read.
const SMALLEST_PICTURE: usize = 64;
const PIXELS_FOR_LINES: f32 = 2.2e6;
const PIXELS_FOR_SEEDS: usize = 900_000;
/// The darkness from which a pixel is part of a line, in the order tried. Negative is for light lines.
const THRESHOLDS: [f32; 4] = [3.0, -3.0, 1.2, 9.0];
/// These bound the work on a picture that is full of squares.
const SEEDS_PER_THRESHOLD: usize = 24;
const MOST_CROSSINGS: usize = 3000;
/// A grid's boxes have 16, and a neighbor may add some.
const MOST_CROSSINGS_OF_BOXES: usize = 24;
/// In pixels.
const SMALLEST_BOX: f32 = 60.0;

/// Where the largest grid in the picture may be, the likeliest first.
pub fn grid(image: &RgbImage) -> Result<Vec<Mesh>, ScanError> {
    let (width, height) = (image.width() as usize, image.height() as usize);
    let factor = ((width * height) as f32 / PIXELS_FOR_LINES).sqrt().ceil().max(1.0) as usize;
    if width.min(height) / factor < SMALLEST_PICTURE {
        return Err(ScanError::NoGrid);
    }
    let mut planes = vec![Plane::shrunk_from(image, factor)];
    while let Some(last) = planes.last().filter(|last| last.width.min(last.height) >= 2 * SMALLEST_PICTURE) {
        planes.push(last.halved());
    }
    let usual = planes.iter().position(|plane| plane.tones.len() <= PIXELS_FOR_SEEDS).unwrap_or(planes.len() - 1);
    // A finer plane shows a small grid, and a coarser one a blurred or grainy grid.
    let in_turn =
        [Some(usual), Some(usual + 1), usual.checked_sub(1)].into_iter().flatten().filter_map(|at| planes.get(at));

    let mut search = GridSearch { planes: &planes, best: None, tried: Vec::new(), crossings: 0 };
    for plane in in_turn {
        let darkness = seeds::darkness(plane);
        for threshold in THRESHOLDS {
            search.try_seeds(seeds::find(plane, &darkness, threshold));
            // A small grid may be yesterday's solution, printed beside the puzzle.
            if search.has_grid_over(0.1 * (width * height) as f32) {
                break;
            }
        }
        if search.has_grid_over(0.0) {
            break;
        }
    }
    search.best.map_or(Err(ScanError::NoGrid), |best| best.meshes)
}

/// A web that was judged.
struct Tried {
    /// That of its seed.
    side: f32,
    places: Vec<Point>,
    is_whole: bool,
}

struct GridSearch<'a> {
    planes: &'a [Plane],
    best: Option<Sighting>,
    tried: Vec<Tried>,
    crossings: usize,
}

impl GridSearch<'_> {
    fn has_grid_over(&self, area: f32) -> bool {
        self.best.as_ref().is_some_and(|best| best.meshes.is_ok() && best.area > area)
    }

    fn try_seeds(&mut self, mut seeds: Vec<Seed>) {
        // Cells come in crowds. Among those that do, the largest are tried first.
        let sides: Vec<f32> = seeds.iter().map(|seed| seed.side).collect();
        let promise = |seed: &Seed| {
            let alike = sides.iter().filter(|&&side| (side / seed.side - 1.0).abs() < 0.12).take(12).count();
            std::cmp::Reverse((alike as f32 * seed.side) as u32)
        };
        seeds.sort_by_cached_key(promise);
        let (earlier, mut attempts) = (self.tried.len(), 0);
        for seed in &seeds {
            if attempts == SEEDS_PER_THRESHOLD || self.crossings > MOST_CROSSINGS {
                return;
            }
            let is_too_small = self.has_grid_over(2.0 * 81.0 * seed.side.powi(2));
            let covers = |web: &&Tried| {
                let corners = web.places.iter().filter(|&&place| (place - seed.middle()).length() < web.side);
                (seed.side / web.side - 1.0).abs() < 0.3 && corners.count() >= 2
            };
            // A web that grew from a button may have run askew, so one with flaws is grown again from elsewhere.
            let mut covering = self.tried[earlier..].iter().filter(covers);
            let is_known = covering.clone().count() >= 3 || covering.any(|web| web.is_whole);
            if !is_too_small && !is_known {
                attempts += 1;
                self.grow(seed);
            }
        }
    }

    fn grow(&mut self, seed: &Seed) {
        let is_fine_enough = |plane: &&Plane| seed.side / plane.scale >= 0.75 * crossing::DENSITY;
        let plane = self.planes.iter().rev().find(is_fine_enough).unwrap_or(&self.planes[0]);
        let Some(web) = Web::grown(plane, seed) else { return };
        self.crossings += web.crossings.len();
        let sighting = extent::judge(&web, plane);
        // Where the thin lines are dashes, or blurred, only the boxes are closed in.
        if web.crossings.len() <= MOST_CROSSINGS_OF_BOXES && seed.side > SMALLEST_BOX * self.planes[0].scale {
            self.grow(&seed.middle_ninth());
        }
        let Some(sighting) = sighting else { return };
        let places = web.crossings.values().map(|crossing| crossing.place).collect();
        self.tried.push(Tried {
            side: seed.side,
            places,
            is_whole: sighting.meshes.is_ok() && sighting.wholeness > 0.98,
        });
        // A whole grid is preferred to a part of one, unless it is much the smaller.
        let weight = |it: &Sighting| it.area * it.wholeness.powi(7) * if it.meshes.is_ok() { 3.0 } else { 1.0 };
        if self.best.as_ref().is_none_or(|best| weight(&sighting) > weight(best)) {
            self.best = Some(sighting);
        }
    }
}
