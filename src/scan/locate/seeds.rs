//! Patches that are closed in by lines and roughly square. Any one true cell is enough to grow the grid from.

use crate::scan::plane::{Plane, Point};

/// Lines are told from the mean of the pixels this near.
const REACH: usize = 5;
const SMALLEST_SIDE: f32 = 8.0;

/// What may be a cell: its corners in the picture, clockwise from the top left.
pub struct Seed {
    pub corners: [Point; 4],
    pub side: f32,
}

impl Seed {
    pub fn middle(&self) -> Point {
        self.corners[0].towards(self.corners[2], 0.5)
    }

    /// Its middle cell, supposing that it is a box.
    pub fn middle_ninth(&self) -> Self {
        Self { corners: self.corners.map(|corner| self.middle().towards(corner, 1.0 / 3.0)), side: self.side / 3.0 }
    }
}

/// How much darker each pixel is than those around it.
pub fn darkness(plane: &Plane) -> Vec<f32> {
    let Plane { width, height, .. } = *plane;
    let row = |y: usize| &plane.tones[y.saturating_sub(REACH).min(height - 1) * width..][..width];
    let mut columns = vec![0.0; width];
    let add = |columns: &mut [f32], y: usize, sign: f32| {
        columns.iter_mut().zip(row(y)).for_each(|(sum, tone)| *sum += sign * tone)
    };
    (0..2 * REACH).for_each(|y| add(&mut columns, y, 1.0));
    let (mut darkness, mut padded) = (Vec::with_capacity(width * height), Vec::new());
    for y in 0..height {
        add(&mut columns, y + 2 * REACH, 1.0);
        padded.clear();
        padded.extend([columns[0]; REACH].iter().chain(&columns).chain(&[columns[width - 1]; REACH]));
        let means = padded
            .array_windows::<{ 2 * REACH + 1 }>()
            .map(|near| near.iter().sum::<f32>() / (near.len() * near.len()) as f32);
        darkness.extend(means.zip(row(y + REACH)).map(|(mean, tone)| mean - tone));
        add(&mut columns, y, -1.0);
    }
    darkness
}

/// A stretch of one row with no line in it.
struct Run {
    y: usize,
    start: usize,
    end: usize,
}

/// The seeds among lines whose darkness is beyond `threshold`, which is negative for light lines.
pub fn find(plane: &Plane, darkness: &[f32], threshold: f32) -> Vec<Seed> {
    let is_line = |darkness: f32| darkness * threshold > threshold * threshold;
    let (mut runs, mut parents) = (Vec::<Run>::new(), Vec::new());
    let mut above = 0..0;
    for (y, row) in darkness.chunks_exact(plane.width).enumerate() {
        let (first, mut start) = (runs.len(), 0);
        for stretch in row.split(|&darkness| is_line(darkness)) {
            let end = start + stretch.len();
            if end > start {
                let own = runs.len();
                parents.push(own);
                while above.start < above.end && runs[above.start].end <= start {
                    above.start += 1;
                }
                for touching in above.clone().take_while(|&index| runs[index].start < end) {
                    let (a, b) = (root(&mut parents, touching), root(&mut parents, own));
                    parents[a.max(b)] = a.min(b);
                }
                runs.push(Run { y, start, end });
            }
            start = end + 1;
        }
        above = first..runs.len();
    }
    let mut patches: Vec<Vec<&Run>> = vec![Vec::new(); runs.len()];
    for (index, run) in runs.iter().enumerate() {
        patches[root(&mut parents, index)].push(run);
    }
    patches.iter().filter_map(|patch| square(patch, plane)).collect()
}

fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}

fn square(patch: &[&Run], plane: &Plane) -> Option<Seed> {
    if patch.len() < SMALLEST_SIDE as usize {
        return None;
    }
    // The outline alone counts, whatever is written inside it.
    let rows = patch.chunk_by(|a, b| a.y == b.y).map(|row| (row[0].y, row[0].start, row[row.len() - 1].end));
    let area = rows.clone().map(|(_, start, end)| end - start).sum::<usize>() as f32;
    let outline: Vec<Point> = rows
        .flat_map(|(y, start, end)| [start as f32 + 0.5, end as f32 - 0.5].map(|x| Point { x, y: y as f32 + 0.5 }))
        .collect();
    let farthest =
        |measure: &dyn Fn(Point) -> f32| outline.iter().copied().max_by(|a, b| measure(*a).total_cmp(&measure(*b)));
    let middle = outline.iter().fold(Point::default(), |sum, &point| sum + point) * (1.0 / outline.len() as f32);
    let first = farthest(&|point| (point - middle).length())?;
    let third = farthest(&|point| (point - first).length())?;
    let second = farthest(&|point| (point - first).cross(third - first))?;
    let fourth = farthest(&|point| (third - first).cross(point - first))?;

    let (across, down) = ((second - first + third - fourth) * 0.5, (fourth - first + third - second) * 0.5);
    let (short, long) = (across.length().min(down.length()), across.length().max(down.length()));
    let is_square = short >= SMALLEST_SIDE
        && long < 1.7 * short
        && long < plane.width.min(plane.height) as f32 / 2.5
        && (first + third - second - fourth).length() < 0.25 * short
        && across.cross(down) > 0.85 * short * long
        && (0.9..1.45).contains(&(area / across.cross(down)));
    // Out to the middle of the lines around it.
    let [across, down] =
        [across, down].map(|side| side * (0.5 * (area / across.cross(down)).sqrt() + 1.2 / side.length()));
    let middle = (first + second + third + fourth) * 0.25;
    let mut corners = [middle - across - down, middle + across - down, middle + across + down, middle - across + down];
    let top_left = (0..4).min_by(|&a, &b| (corners[a].x + corners[a].y).total_cmp(&(corners[b].x + corners[b].y)))?;
    corners.rotate_left(top_left);
    is_square.then(|| Seed { corners: corners.map(|corner| corner * plane.scale), side: area.sqrt() * plane.scale })
}
