//! Prose in the drawing's font, cut into lines by the widths of its letters.

use tiny_skia::Point;

use super::figure::{Figure, Type, point};
use super::font::{CAP_HEIGHT, composed};
use super::{Colors, signs};
use crate::engine::explain::{Role, Text};
use crate::engine::format::safe;
use crate::program::settings::Slot;
use crate::program::wrap::{self, LongWords};

/// From baseline to baseline, as a share of the size.
pub const LEADING: f32 = 1.42;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Letter(char),
    Cue(Role),
}

/// What is still to be set of a paragraph.
pub struct Paragraph {
    marks: Vec<(Mark, Type)>,
    pub size: f32,
}

impl Paragraph {
    /// Any text, however odd its characters.
    pub fn plain(text: &str, style: Type) -> Self {
        Self { marks: composed(&safe(text)).map(|symbol| (Mark::Letter(symbol), style)).collect(), size: style.size }
    }

    /// Phrases have the colors of their cells. Where there is no color, those of the `cued` roles carry their signs.
    pub fn painted(text: &Text, size: f32, colors: &Colors, cued: &[Role]) -> Self {
        let mut marks = Vec::new();
        for (role, words) in text.phrases() {
            let style = match role {
                Some(role) => Type::bold(colors.get(Slot::Ink(role)), size),
                None => Type::regular(colors.get(Slot::Text), size),
            };
            marks.extend(Self::plain(words, style).marks);
            marks.extend(
                role.filter(|role| !colors.has(*role) && cued.contains(role)).map(|role| (Mark::Cue(role), style)),
            );
        }
        Self { marks, size }
    }

    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    /// As it would be on one line.
    pub fn width(&self) -> f32 {
        self.marks.iter().map(advance).sum()
    }

    /// Sets as much as fits on a line whose top left corner is `corner`, and returns the line's height.
    pub fn set_line(&mut self, figure: &mut Figure, corner: Point, width: f32) -> f32 {
        let line: Vec<_> = self.marks.drain(..self.line_end(width)).collect();
        self.marks.drain(..self.marks.iter().take_while(|(mark, _)| *mark == Mark::Letter(' ')).count());
        let mut start = corner + point(0.0, self.size * (LEADING + CAP_HEIGHT) / 2.0);
        for run in line.chunk_by(|a, b| a.1 == b.1 && matches!((a.0, b.0), (Mark::Letter(_), Mark::Letter(_)))) {
            let letters =
                run.iter().filter_map(|(mark, _)| if let Mark::Letter(symbol) = mark { Some(symbol) } else { None });
            match run[0] {
                (Mark::Letter(_), style) => figure.words(&letters.collect::<String>(), start, style),
                (Mark::Cue(role), Type { color, size, .. }) => {
                    signs::cue(figure, role, start + point(0.45 * size, -0.36 * size), 0.23 * size, color)
                }
            }
            start.x += run.iter().map(advance).sum::<f32>();
        }
        self.size * LEADING
    }

    /// Sets it all, and returns its height.
    pub fn set(mut self, figure: &mut Figure, corner: Point, width: f32) -> f32 {
        let mut height = 0.0;
        while !self.is_empty() {
            height += self.set_line(figure, corner + point(0.0, height), width);
        }
        height
    }

    /// Sets it on one line, which ends in an ellipsis if it is too long.
    pub fn set_cut(mut self, figure: &mut Figure, corner: Point, width: f32) -> f32 {
        if self.fitting(width) < self.marks.len() {
            // An ellipsis is about as wide as the size.
            self.marks.truncate(self.fitting(width - self.size));
            self.marks.extend(self.marks.last().map(|&(_, style)| (Mark::Letter('…'), style)));
        }
        self.set_line(figure, corner, f32::INFINITY)
    }

    fn fitting(&self, width: f32) -> usize {
        let ends = self.marks.iter().scan(0.0, |used, mark| {
            *used += advance(mark);
            Some(*used)
        });
        ends.take_while(|&end| end <= width).count()
    }

    /// Lines break where they would on a screen with room for as many characters.
    fn line_end(&self, width: f32) -> usize {
        let stand_in = |&(mark, _): &(Mark, Type)| match mark {
            Mark::Letter(symbol) if symbol.is_ascii() => symbol,
            Mark::Letter(_) | Mark::Cue(_) => '?',
        };
        let text: String = self.marks.iter().map(stand_in).collect();
        wrap::lines(&text, self.fitting(width), LongWords::Break).next().map_or(0, |line| line.end)
    }
}

fn advance(&(mark, style): &(Mark, Type)) -> f32 {
    match mark {
        Mark::Letter(symbol) => style.advance(symbol),
        Mark::Cue(_) => 0.8 * style.size,
    }
}
