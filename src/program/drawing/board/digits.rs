//! What stands in the cells: digits, notes, and the signs in the corners.

use super::Painter;
use super::geometry::{CHIP, corner, middle, slot};
use crate::engine::grid::{Candidate, Cell};
use crate::program::drawing::figure::{Pen, Type, along, circle, point, polygon};
use crate::program::drawing::signs;
use crate::program::settings::Slot;
use crate::teaching::picture::Tint;

const VALUE: f32 = 0.64;
const NOTE: f32 = 0.275;
/// Smaller than a note, to fit its shape.
const MARKED_NOTE: f32 = 0.245;
const CUE: f32 = 0.046;

impl Painter<'_> {
    pub(super) fn digits(&mut self) {
        self.grid.shown_notes().iter().for_each(|note| self.note(note));
        for cell in Cell::all() {
            if let Some(digit) = self.grid.values[cell] {
                self.value(Candidate::new(cell, digit));
            }
            if self.grid.doubtful.contains(cell) {
                self.lettering("?", corner(cell) + point(0.9, 0.85), Type::bold(self.colors.get(Slot::Given), NOTE));
            } else if let Some(role) = self.grid.filling_role(cell) {
                let center = self.geometry.exactly_at(corner(cell) + point(0.9, 0.9));
                signs::cue(self.figure, role, center, CUE * self.geometry.cell, self.colors.get(Slot::Ink(role)));
            }
        }
    }

    fn value(&mut self, candidate: Candidate) {
        let (grid, cell, scale) = (self.grid, candidate.cell, self.geometry.cell);
        let (role, is_given) = (grid.marks.candidate_role(candidate), grid.givens.contains(cell));
        let color = self.colors.get(match role {
            Some(role) => Slot::Ink(role),
            None if grid.wrong.contains(cell) => Slot::Warning,
            None if is_given => Slot::Given,
            None => Slot::Entry,
        });
        if role.is_some() {
            self.figure
                .stroke(circle(self.center_of(middle(cell), VALUE), 0.37 * scale), Pen::solid(color, 0.035 * scale));
        }
        if grid.wrong.contains(cell) {
            let [from, to] = [0.3, 0.7].map(|across| corner(cell) + point(across, 0.84));
            self.rule(from, to, self.geometry.line(0.04), self.colors.get(Slot::Warning));
        }
        let style = if is_given { Type::bold(color, VALUE) } else { Type::regular(color, VALUE) };
        self.lettering(&candidate.digit.to_string(), middle(cell), style);
    }

    fn note(&mut self, note: Candidate) {
        let (grid, colors, radius) = (self.grid, self.colors, CHIP * self.geometry.cell);
        let center = self.center_of(slot(note), MARKED_NOTE);
        let is_on_color = grid.paint(note.cell).is_some() || !matches!(grid.tint(note.cell), Tint::Plain | Tint::House);
        let style = match (grid.marks.candidate_role(note), grid.note_paints[note]) {
            (Some(role), _) => Type::bold(signs::chip(self.figure, colors, role, center, radius), MARKED_NOTE),
            (None, Some(paint)) => {
                // The stroke of a highlighter pen, which no role's shape is like.
                let corners = [point(-0.65, -0.92), point(1.1, -0.92), point(0.65, 0.92), point(-1.1, 0.92)];
                self.figure.fill(polygon(corners.map(|to| along(center, to, radius))), colors.get(paint.into()));
                Type::bold(colors.get(paint.into()).readable(), MARKED_NOTE)
            }
            _ if grid.corner_marks.contains(note) => {
                let [from, to] = [-0.06, 0.06].map(|across| slot(note) + point(across, 0.135));
                self.rule(from, to, self.geometry.line(0.016), colors.get(Slot::Corner));
                Type::bold(colors.get(Slot::Corner), NOTE)
            }
            _ if grid.stressed.contains(note.digit) => Type::bold(colors.get(Slot::Given), NOTE),
            _ if is_on_color => Type::regular(colors.get(Slot::Given), NOTE),
            _ => Type::regular(colors.get(Slot::Note).toward(colors.get(Slot::Given), 0.2), NOTE),
        };
        self.lettering(&note.digit.to_string(), slot(note), style);
    }
}
