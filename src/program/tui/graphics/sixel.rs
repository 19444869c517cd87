//! Sixel: an image as bands six pixels high, each written once for every color in it.

use tiny_skia::Pixmap;

use super::palette::{Reduced, Run};

pub const BAND: usize = 6;
/// Each color takes another pass over a band, and more than these are not seen.
pub const MOST_COLORS: u8 = 128;
/// The soft edge of a digit may be off by this much in a part of its color.
const NEAR: u8 = 16;
/// The character for a column with no pixel set. Each pixel adds its bit, the top one 1.
const BLANK: u8 = b'?';

/// What lies below the image in its last band is left as it is.
pub fn encode(image: &Pixmap, most_colors: u8) -> Vec<u8> {
    let (width, height) = (image.width() as usize, image.height());
    let reduced = Reduced::of(image, most_colors, NEAR);
    let Reduced { palette, runs, .. } = &reduced;
    let mut out = format!("\x1bP0;1;0q\"1;1;{width};{height}").into_bytes();
    for (register, color) in palette.iter().enumerate() {
        let [red, green, blue, _] = color.map(|part| (u32::from(part) * 100 + 127) / 255);
        out.extend(format!("#{register};2;{red};{green};{blue}").bytes());
    }
    let mut planes = vec![BLANK; palette.len() * width];
    for (index, band) in runs.chunk_by(|a, b| a.y / BAND == b.y / BAND).enumerate() {
        if index > 0 {
            out.push(b'-');
        }
        // Where each color ends in this band.
        let mut ends = vec![0; palette.len()];
        for run @ Run { y, columns, .. } in band {
            let register = reduced.register(run);
            planes[register * width..][columns.clone()].iter_mut().for_each(|column| *column += 1 << (y % BAND));
            ends[register] = columns.end.max(ends[register]);
        }
        for (register, &end) in ends.iter().enumerate().filter(|(_, end)| **end > 0) {
            let plane = &mut planes[register * width..][..end];
            out.push(b'#');
            push_number(&mut out, register);
            plane.chunk_by(PartialEq::eq).for_each(|same| push_columns(&mut out, same));
            out.push(b'$');
            plane.fill(BLANK);
        }
    }
    out.extend(b"\x1b\\");
    out
}

/// A count is shorter from four equal columns on.
fn push_columns(out: &mut Vec<u8>, same: &[u8]) {
    if same.len() < 4 {
        return out.extend_from_slice(same);
    }
    out.push(b'!');
    push_number(out, same.len());
    out.push(same[0]);
}

fn push_number(out: &mut Vec<u8>, number: usize) {
    if number >= 10 {
        push_number(out, number / 10);
    }
    out.push(b'0' + (number % 10) as u8);
}
