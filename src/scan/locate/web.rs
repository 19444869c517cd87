//! Growing a web of crossings from one cell. Each is predicted from those near it, so the web follows curled paper.

use std::collections::{BTreeMap, BTreeSet};

use super::crossing::{self, Crossing, Frame};
use super::seeds::Seed;
use crate::scan::plane::{Plane, Point};

/// A crossing's column and row, counted from the seed's top left corner.
pub type Knot = (i32, i32);

/// Enough for a grid of 25 by 25. Squared paper would go on and on.
const MOST_KNOTS: usize = 700;
const SEED_KNOTS: [Knot; 4] = [(0, 0), (1, 0), (1, 1), (0, 1)];

pub struct Web {
    pub crossings: BTreeMap<Knot, Crossing>,
}

impl Web {
    pub fn grown(plane: &Plane, seed: &Seed) -> Option<Self> {
        let mut corners = seed.corners;
        let mut web = Self { crossings: BTreeMap::new() };
        // The second round has the true size of the cell to go by.
        for _ in 0..2 {
            let [a, b, c, d] = corners;
            let (across, down) = ((b - a + c - d) * 0.5, (d - a + c - b) * 0.5);
            for (corner, knot) in corners.iter_mut().zip(SEED_KNOTS) {
                let crossing = crossing::near(plane, Frame { origin: *corner, across, down })?;
                *corner = crossing.place;
                web.crossings.insert(knot, crossing);
            }
        }
        // A knot is tried again whenever it gains a neighbor, those with the most neighbors first.
        let mut waiting = BTreeSet::new();
        SEED_KNOTS.into_iter().for_each(|knot| web.queue_around(knot, &mut waiting));
        while let Some((neighbors, _, knot)) = waiting.pop_last()
            && web.crossings.len() < MOST_KNOTS
        {
            if !web.crossings.contains_key(&knot)
                && neighbors == web.neighbors(knot)
                && let Some(crossing) = web.predict(knot).and_then(|frame| crossing::near(plane, frame))
            {
                web.crossings.insert(knot, crossing);
                web.queue_around(knot, &mut waiting);
            }
        }
        Some(web)
    }

    fn neighbors(&self, knot: Knot) -> usize {
        around(knot, 1).filter(|near| self.crossings.contains_key(near)).count()
    }

    fn queue_around(&self, knot: Knot, waiting: &mut BTreeSet<(usize, i32, Knot)>) {
        for near in around(knot, 1).filter(|near| !self.crossings.contains_key(near)) {
            let neighbors = self.neighbors(near);
            if neighbors >= 2 {
                waiting.insert((neighbors, -near.0.abs().max(near.1.abs()), near));
            }
        }
    }

    /// Where the other crossings put this one: a plane fitted through them, in which the nearest count most.
    pub fn predict(&self, knot: Knot) -> Option<Frame> {
        [2, 4, 9].into_iter().find_map(|reach| self.fit(knot, reach))
    }

    fn fit(&self, knot: Knot, reach: i32) -> Option<Frame> {
        let known: Vec<(f32, Point, Point)> = around(knot, reach)
            .filter_map(|near| {
                let step = Point { x: (near.0 - knot.0) as f32, y: (near.1 - knot.1) as f32 };
                Some((step.length().powi(-2), step, self.crossings.get(&near)?.place))
            })
            .collect();
        if known.len() < 4 {
            return None;
        }
        let total: f32 = known.iter().map(|(weight, ..)| weight).sum();
        let (mut mean_step, mut mean_place) = (Point::default(), Point::default());
        for &(weight, step, place) in &known {
            mean_step = mean_step + step * (weight / total);
            mean_place = mean_place + place * (weight / total);
        }
        let (mut xx, mut xy, mut yy, mut by_x, mut by_y) = (0.0, 0.0, 0.0, Point::default(), Point::default());
        for &(weight, step, place) in &known {
            let (Point { x, y }, offset, weight) = (step - mean_step, place - mean_place, weight / total);
            (xx, xy, yy) = (xx + weight * x * x, xy + weight * x * y, yy + weight * y * y);
            (by_x, by_y) = (by_x + offset * (weight * x), by_y + offset * (weight * y));
        }
        let determinant = xx * yy - xy * xy;
        let across = (by_x * yy - by_y * xy) * determinant.recip();
        let down = (by_y * xx - by_x * xy) * determinant.recip();
        let origin = mean_place - across * mean_step.x - down * mean_step.y;
        (determinant > 0.02).then_some(Frame { origin, across, down })
    }

    /// Whether a line joins this knot to the one on its right.
    pub fn has_level_line(&self, (column, row): Knot) -> bool {
        let arm = |column, side: usize| self.crossings.get(&(column, row)).is_some_and(|it| it.level_arms[side]);
        arm(column, 1) || arm(column + 1, 0)
    }

    /// Whether a line joins this knot to the one below it.
    pub fn has_upright_line(&self, (column, row): Knot) -> bool {
        let arm = |row, side: usize| self.crossings.get(&(column, row)).is_some_and(|it| it.upright_arms[side]);
        arm(row, 1) || arm(row + 1, 0)
    }
}

fn around((column, row): Knot, reach: i32) -> impl Iterator<Item = Knot> {
    let steps = (-reach..=reach).flat_map(move |x| (-reach..=reach).map(move |y| (x, y)));
    steps.filter(|&step| step != (0, 0)).map(move |(x, y)| (column + x, row + y))
}
