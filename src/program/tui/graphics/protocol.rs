//! The three ways to put pixels on a terminal.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use data_encoding::BASE64;
use ratatui::layout::Rect;
use tiny_skia::Pixmap;

use super::kitty::{self, ImageId};
use super::{palette, sixel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// With at most this many colors in an image.
    Sixel(u8),
    Kitty,
    Iterm,
}

impl Protocol {
    pub fn sixel(registers: u32) -> Self {
        Self::Sixel(registers.clamp(2, sixel::MOST_COLORS.into()) as u8)
    }

    /// Whether an image becomes a part of the screen, to be overwritten in part by text or by another. Kitty's stay
    /// objects, and are replaced or removed whole.
    pub const fn overlays(self) -> bool {
        !matches!(self, Self::Kitty)
    }

    /// The fewest lines of characters so many pixels high that an image can end with, and reach no further.
    pub fn lines_per_step(self, height: u16) -> u16 {
        let is_whole =
            |lines: &u16| !matches!(self, Self::Sixel(_)) || usize::from(lines * height).is_multiple_of(sixel::BAND);
        (1..).find(is_whole).unwrap_or(1)
    }

    /// Covers the characters of `area` with the pixels.
    pub fn place(self, out: &mut impl Write, area: Rect, pixels: &Pixmap) -> io::Result<()> {
        queue!(out, MoveTo(area.x, area.y))?;
        match self {
            Self::Sixel(colors) => out.write_all(&sixel::encode(pixels, colors)),
            Self::Kitty => kitty::show_tile(out, area, pixels),
            Self::Iterm => {
                let (columns, rows, png) = (area.width, area.height, palette::png(pixels)?);
                write!(out, "\x1b]1337;File=inline=1;size={};width={columns};height={rows};", png.len())?;
                write!(out, "preserveAspectRatio=0;doNotMoveCursor=1:{}\x07", BASE64.encode(&png))
            }
        }
    }

    /// Takes away what `place` put there, where text would not.
    pub fn remove(self, out: &mut impl Write, area: Rect) -> io::Result<()> {
        if self.overlays() { Ok(()) } else { kitty::delete(out, ImageId::of_tile(area)) }
    }
}
