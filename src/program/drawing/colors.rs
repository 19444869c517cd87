//! A theme as a drawing needs it: every color known, and fills pale enough for lines and notes to show on them.

use std::fmt;

use crate::engine::explain::Role;
use crate::program::settings::{Palette, Slot};

/// Notes on a role's fill keep at least this ratio, which is WCAG's highest grade for small text.
const LEAST_CONTRAST: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self::gray(0);
    pub const WHITE: Self = Self::gray(255);

    const fn gray(level: u8) -> Self {
        Self([level; 3])
    }

    /// This share of the way to the other color.
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self(
            [0, 1, 2]
                .map(|part| (f32::from(self.0[part]) * (1.0 - share) + f32::from(other.0[part]) * share).round() as u8),
        )
    }

    /// As WCAG defines it, with sRGB's curve taken as a plain power.
    pub fn contrast(self, other: Self) -> f32 {
        let [a, b] = [self, other].map(|color| {
            let [red, green, blue] = color.0.map(|part| (f32::from(part) / 255.0).powf(2.2));
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        a.max(b) / a.min(b)
    }

    /// Black or white. White is favored, as it reads better on strong colors than the ratio says.
    pub fn readable(self) -> Self {
        if 2.0 * self.contrast(Self::WHITE) > self.contrast(Self::BLACK) { Self::WHITE } else { Self::BLACK }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// The default is black and white, for paper. It also stands in wherever a theme leaves a color to the terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Colors(Palette);

impl Colors {
    pub fn of(palette: &Palette) -> Self {
        Self(palette.clone())
    }

    pub fn get(&self, slot: Slot) -> Rgb {
        match self.0.color(slot).rgb() {
            Some(color) => Rgb(color),
            None if slot == Slot::Background => self.get(Slot::Cell),
            None => on_paper(slot),
        }
    }

    /// Whether the role has a color, or must be told by its sign alone.
    pub fn has(&self, role: Role) -> bool {
        self.0.color(Slot::Ink(role)).rgb().is_some()
    }

    /// A cell's background. A theme's fills are made for text that changes color on them, so here they are thinned.
    pub fn ground(&self, slot: Slot) -> Rgb {
        let (cell, full) = (self.get(Slot::Cell), self.get(slot));
        if !matches!(slot, Slot::Fill(role) if role != Role::Area && self.has(role)) {
            return full;
        }
        let thinned = (4..=14u8).rev().map(|twentieths| cell.toward(full, f32::from(twentieths) / 20.0));
        thinned.clone().find(|fill| fill.contrast(self.get(Slot::Given)) >= LEAST_CONTRAST).unwrap_or(cell)
    }
}

fn on_paper(slot: Slot) -> Rgb {
    Rgb::gray(match slot {
        Slot::Background | Slot::Panel | Slot::Cell | Slot::CellAlternate => 255,
        Slot::House | Slot::Fill(Role::Area) => 243,
        Slot::Fill(Role::SetA | Role::Off) | Slot::Match => 232,
        Slot::Fill(Role::Pivot) => 205,
        Slot::Fill(_) | Slot::Cursor | Slot::Selection => 219,
        Slot::Line => 165,
        Slot::Paint1 | Slot::Paint2 | Slot::Paint3 | Slot::Paint4 | Slot::Paint5 | Slot::Paint6 | Slot::Muted => 100,
        Slot::Note | Slot::Entry => 65,
        _ => 0,
    })
}
