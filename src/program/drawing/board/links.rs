//! Links as arrows: solid if strong, dashed if weak. One that cannot get round a digit breaks off and passes behind it.

use std::ops::Range;

use tiny_skia::{PathBuilder, Point};

use super::Painter;
use super::curve::{Curve, End, Map, Obstacle};
use super::geometry::{CHIP, LOOP, middle, slot};
use super::tags::Tag;
use crate::engine::explain::LinkKind;
use crate::engine::grid::{CandidateSet, Cell};
use crate::program::drawing::figure::{Pen, along, point, polygon};
use crate::program::settings::Slot;
use crate::teaching::picture::{Emphasis, Grid};

/// How far a note and a large digit reach from their middles, with half a line's width to spare.
const NOTE: Point = point(0.095, 0.122);
const VALUE: Point = point(0.21, 0.26);
const VERGE: Point = point(0.03, 0.03);
/// The stride with which a curve is followed to see where it shows.
pub const FINE: f32 = 0.012;

/// A link's way across the board.
pub struct Way {
    /// The parts of the line that show, up to the arrowhead.
    parts: Vec<Curve>,
    /// The middle of the arrowhead's base, and its tip.
    head: [Point; 2],
}

fn obstacles(grid: &Grid, tags: &[Tag]) -> Map {
    let mut map = Map::new();
    let mut add = |obstacle, center, reach| {
        map.add(Obstacle::Verge, center, reach + VERGE);
        map.add(obstacle, center, reach);
    };
    Cell::all().filter(|&cell| grid.values[cell].is_some()).for_each(|cell| add(Obstacle::Value, middle(cell), VALUE));
    tags.iter().for_each(|tag| add(Obstacle::Note, tag.place, tag.reach));
    for note in grid.shown_notes().iter() {
        add(Obstacle::Note, slot(note), NOTE);
        if grid.marks.candidate_role(note).is_some() || grid.note_paints[note].is_some() {
            // Two crossed rectangles stand for the circle.
            [point(CHIP, 0.7 * CHIP), point(0.7 * CHIP, CHIP)]
                .into_iter()
                .for_each(|reach| add(Obstacle::Chip, slot(note), reach));
        }
    }
    map
}

/// A link joins the nearest members of its ends.
pub fn ends(from: CandidateSet, to: CandidateSet) -> Option<[End; 2]> {
    let pairs = from.iter().flat_map(|from| to.iter().map(move |to| [slot(from), slot(to)]));
    let [start, finish] =
        pairs.filter(|[from, to]| from != to).min_by(|a, b| a[0].distance(a[1]).total_cmp(&b[0].distance(b[1])))?;
    let end =
        |center, members: CandidateSet| End { center, radius: if members.len() > 1 { LOOP } else { CHIP + 0.012 } };
    Some([end(start, from), end(finish, to)])
}

/// Routes a link, and enters it on the map for later ones to avoid.
pub fn way(map: &mut Map, [from, to]: [End; 2], head: f32) -> Option<Way> {
    let curve = map.route(from, to);
    let shown: Vec<f32> =
        curve.shares(FINE).filter(|&at| !from.covers(curve.at(at)) && !to.covers(curve.at(at))).collect();
    let (start, tip) = (curve.at(*shown.first()?), curve.at(*shown.last()?));
    // A short link gets a shorter head, so that some of its line is left.
    let head = head.min(0.55 * start.distance(tip));
    let base = shown.iter().rposition(|&at| curve.at(at).distance(tip) >= head)?;
    let is_clear = |&at: &f32| map.at(curve.at(at)) <= Obstacle::Link;
    let runs = shown[..=base].split(|at| !is_clear(at)).filter(|run| run.len() > 1);
    let parts = runs.map(|run| curve.part(Range { start: run[0], end: run[run.len() - 1] })).collect();
    // A link within a cell is so short that another across it would hide it.
    let obstacle = if from.center.distance(to.center) < 0.5 { Obstacle::Chip } else { Obstacle::Link };
    shown.iter().step_by(3).for_each(|&at| map.add(obstacle, curve.at(at), point(0.055, 0.055)));
    Some(Way { parts, head: [curve.at(shown[base]), tip] })
}

impl Painter<'_> {
    pub(super) fn links(&mut self, tags: &[Tag]) {
        let links = self.grid.links();
        if links.is_empty() {
            return;
        }
        let mut map = obstacles(self.grid, tags);
        let mut placed: Vec<_> = links
            .iter()
            .filter_map(|&(arrow, emphasis)| Some((ends(arrow.from, arrow.to)?, arrow.kind, emphasis)))
            .collect();
        // A short link has the fewest ways to choose from, so it chooses first.
        let length = |[from, to]: &[End; 2]| from.center.distance(to.center);
        placed.sort_by(|a, b| length(&a.0).total_cmp(&length(&b.0)));
        for (ends, kind, emphasis) in placed {
            let (width, head) = match emphasis {
                Emphasis::Told => (0.05, 0.21),
                Emphasis::Even => (0.036, 0.18),
                Emphasis::Earlier => (0.03, 0.165),
            };
            if let Some(way) = way(&mut map, ends, head) {
                self.arrow(&way, kind, width * self.geometry.cell);
            }
        }
        self.groups(links.iter().flat_map(|(arrow, _)| [arrow.from, arrow.to]), &mut map);
    }

    pub(super) fn line(&mut self, way: &Way, pen: Pen) {
        let mut line = PathBuilder::new();
        for part in &way.parts {
            let [start, near, far, end] = part.0.map(|at| self.geometry.exactly_at(at));
            line.move_to(start.x, start.y);
            line.cubic_to(near.x, near.y, far.x, far.y, end.x, end.y);
        }
        self.figure.stroke(line, pen);
    }

    fn arrow(&mut self, way: &Way, kind: LinkKind, width: f32) {
        let (slot, dashes) = match kind {
            LinkKind::Strong => (Slot::StrongLink, None),
            LinkKind::Weak => (Slot::WeakLink, Some([0.06 * self.geometry.cell, 0.04 * self.geometry.cell + width])),
        };
        let color = self.colors.get(slot);
        self.line(way, Pen { color, width, dashes });
        let [base, tip] = way.head.map(|at| self.geometry.exactly_at(at));
        let across = point(base.y - tip.y, tip.x - base.x);
        let barb = |side| along(along(base, base - tip, 0.12), across, side);
        self.figure.fill(polygon([tip, barb(0.46), along(base, tip - base, 0.1), barb(-0.46)]), color);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::explain::Marks;
    use crate::engine::grid::{Board, Candidate};

    /// With every candidate in every cell there is the least room.
    #[test]
    fn every_link_shows_and_hides_no_candidate() {
        let grid = Grid::of(&Board::EMPTY, &Marks::default());
        for from in ["1r1c1", "5r5c5", "8r9c3"].map(|name| name.parse::<Candidate>().unwrap()) {
            for to in from.rivals().iter().filter(|&to| to != from) {
                let way = way(&mut obstacles(&grid, &[]), ends(from.into(), to.into()).unwrap(), 0.18).expect("a way");
                assert!(way.head[1].distance(slot(to)) < 0.2, "{from} to {to} points elsewhere");
                for at in way.parts.iter().flat_map(|part| part.shares(FINE).map(|share| part.at(share))) {
                    let cell = Cell::at(at.y as usize * 9 + at.x as usize);
                    let is_over =
                        |note: Candidate| (slot(note) - at).x.abs() < 0.07 && (slot(note) - at).y.abs() < 0.095;
                    let hidden = (grid.notes & CandidateSet::product(grid.notes.digits(), cell))
                        .iter()
                        .find(|&note| is_over(note));
                    assert_eq!(hidden, None, "{from} to {to}");
                }
            }
        }
    }

    #[test]
    fn a_link_is_straight_if_nothing_is_in_the_way() {
        let ends = ["5r1c1", "5r3c2"].map(|name| End { center: slot(name.parse().unwrap()), radius: CHIP });
        let middle = Map::new().route(ends[0], ends[1]).at(0.5);
        assert!(middle.distance(point(1.0, 1.5)) < 0.001, "{middle:?}");
    }
}
