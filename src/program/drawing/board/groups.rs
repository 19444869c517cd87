//! What shows that several candidates are one end of a link: a loop round them, or loops tied together by a thread.

use std::f32::consts::TAU;

use tiny_skia::Point;

use super::Painter;
use super::curve::{End, Map, Obstacle};
use super::geometry::{LOOP, slot};
use super::links::{FINE, ends, way};
use crate::engine::grid::{CandidateSet, DigitSet};
use crate::program::drawing::figure::{Pen, along, point, polyline};
use crate::program::settings::Slot;

/// The members that share a loop. One loop round members that lie far apart would take in much that is no member.
fn clusters(members: CandidateSet) -> Vec<CandidateSet> {
    let cells = members.cells();
    let Some(first) = cells.first() else { return Vec::new() };
    let is_in_line = [first.row(), first.column()].iter().any(|line| cells.is_subset(line.cells()));
    if members.digits().len() == 1 && is_in_line && cells.is_subset(first.block().cells()) {
        return vec![members];
    }
    cells.iter().map(|cell| members & CandidateSet::product(DigitSet::ALL, cell)).collect()
}

/// The outline that a string would take round discs on the members, in short strides from its start back to there.
fn enclosure(members: CandidateSet) -> Vec<Point> {
    const DIRECTIONS: u8 = 48;
    // Half a step off, so that no direction is square to a row or column of members and finds them all equally far.
    let directions = (0..=DIRECTIONS).map(|step| (TAU * (f32::from(step) + 0.5) / f32::from(DIRECTIONS)).sin_cos());
    let furthest = |out: Point| members.iter().map(slot).max_by(|a, b| a.dot(out).total_cmp(&b.dot(out)));
    let corners: Vec<_> =
        directions.filter_map(|(y, x)| Some(along(furthest(point(x, y))?, point(x, y), LOOP))).collect();
    let strides = |&[from, to]: &[Point; 2]| {
        let count = (from.distance(to) / (4.0 * FINE)).ceil() as u16;
        (1..=count).map(move |stride| along(from, to - from, f32::from(stride) / f32::from(count)))
    };
    corners.iter().copied().take(1).chain(corners.array_windows().flat_map(strides)).collect()
}

impl Painter<'_> {
    /// `nodes` are the ends of all the links, which are on the map already.
    pub(super) fn groups(&mut self, nodes: impl Iterator<Item = CandidateSet>, map: &mut Map) {
        let mut drawn = Vec::new();
        for members in nodes.filter(|members| members.len() > 1) {
            if !drawn.contains(&members) {
                drawn.push(members);
                self.group(members, map);
            }
        }
    }

    fn group(&mut self, members: CandidateSet, map: &mut Map) {
        let role = members.first().and_then(|first| self.grid.marks.candidate_role(first));
        let pen = Pen::solid(self.colors.get(role.map_or(Slot::Muted, Slot::Ink)), self.geometry.line(0.02));
        // Within a set, its outline already says what belongs together.
        let needs_thread = !self.grid.marks.outlines().iter().any(|&(_, set)| members.cells().is_subset(set));
        let mut tied = CandidateSet::EMPTY;
        for cluster in clusters(members) {
            for run in enclosure(cluster).split(|&at| map.at(at) == Obstacle::Value) {
                self.figure.stroke(polyline(run.iter().map(|&at| self.geometry.exactly_at(at))), pen);
            }
            let rims =
                ends(tied, cluster).filter(|_| needs_thread).map(|ends| ends.map(|end| End { radius: LOOP, ..end }));
            if let Some(thread) = rims.and_then(|rims| way(map, rims, 0.0)) {
                self.line(&thread, pen);
            }
            tied |= cluster;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::Candidate;

    #[test]
    fn only_members_that_lie_together_share_a_loop() {
        for (names, loops) in [("6r2c4 6r3c4", 1), ("6r2c4 6r3c5", 2), ("9r7c1 9r7c5", 2), ("1r1c1 2r1c1 2r1c2", 2)] {
            let members: CandidateSet = names.split(' ').map(|name| name.parse::<Candidate>().unwrap()).collect();
            assert_eq!(clusters(members).len(), loops, "{names}");
        }
    }
}
