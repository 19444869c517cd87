//! The orders of kitty's protocol. None of them is answered, or moves the cursor.

use std::io::{self, Write};

use data_encoding::BASE64;
use ratatui::layout::{Position, Rect};
use tiny_skia::Pixmap;

use super::palette;

/// The most that kitty takes in one sequence, in characters of Base64.
const CHUNK: usize = 4096;

/// What lies over what, the lowest first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Ground,
    Tint,
    Tile,
    Cursor,
}

#[derive(Clone, Copy)]
pub struct ImageId(u32);

impl ImageId {
    /// A tile is known by its corner, so that the next one there replaces it. None starts in the top row.
    pub fn of_tile(area: Rect) -> Self {
        Self(u32::from(area.y) << 16 | u32::from(area.x))
    }

    /// These lie below the tiles', and above the one that the probe asks with.
    pub fn of_sprite(index: usize) -> Self {
        Self(2 + index as u32)
    }
}

/// Shows the pixels from the cursor on, scaled to the area.
pub fn show_tile(out: &mut impl Write, area: Rect, pixels: &Pixmap) -> io::Result<()> {
    let (ImageId(id), Rect { width, height, .. }, z) = (ImageId::of_tile(area), area, Layer::Tile as u8);
    // Without `p`, Ghostty keeps the earlier placement too.
    transmit(out, format!("a=T,C=1,i={id},p=1,c={width},r={height},z={z},"), pixels)
}

pub fn store(out: &mut impl Write, ImageId(id): ImageId, pixels: &Pixmap) -> io::Result<()> {
    transmit(out, format!("a=t,i={id},"), pixels)
}

fn transmit(out: &mut impl Write, keys: String, pixels: &Pixmap) -> io::Result<()> {
    let (mut keys, data) = (keys + "f=100,", BASE64.encode(&palette::png(pixels)?));
    let mut chunks = data.as_bytes().chunks(CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        write!(out, "\x1b_G{}q=2,m={};", std::mem::take(&mut keys), u8::from(chunks.peek().is_some()))?;
        out.write_all(chunk)?;
        out.write_all(b"\x1b\\")?;
    }
    Ok(())
}

/// Puts a numbered copy of a stored image at a pixel of the cursor's character, or moves that copy there.
pub fn place(out: &mut impl Write, ImageId(id): ImageId, copy: u16, pixel: Position, layer: Layer) -> io::Result<()> {
    write!(out, "\x1b_Ga=p,C=1,q=2,i={id},p={copy},X={},Y={},z={}\x1b\\", pixel.x, pixel.y, layer as u8)
}

/// Takes one copy away, and keeps the image.
pub fn lift(out: &mut impl Write, ImageId(id): ImageId, copy: u16) -> io::Result<()> {
    write!(out, "\x1b_Ga=d,d=i,q=2,i={id},p={copy}\x1b\\")
}

/// Older versions then also forget every other image that has no copy on show.
pub fn delete(out: &mut impl Write, ImageId(id): ImageId) -> io::Result<()> {
    write!(out, "\x1b_Ga=d,d=I,q=2,i={id}\x1b\\")
}
