//! From a file's bytes to pixels, within limits.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, Rgb, RgbImage, RgbaImage};

use super::error::{MOST_BYTES, MOST_PIXELS, ScanError};

/// So many of a file's first bytes tell whether it is a picture.
pub const SIGNATURE_LENGTH: usize = 12;

/// The format and its name. `image::guess_format` would take a text that starts with `P1` or `BM` for a picture.
fn format_of(bytes: &[u8]) -> Result<(ImageFormat, &'static str), ScanError> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Ok((ImageFormat::Png, "PNG")),
        [0xff, 0xd8, 0xff, ..] => Ok((ImageFormat::Jpeg, "JPEG")),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Ok((ImageFormat::Gif, "GIF")),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Ok((ImageFormat::WebP, "WebP")),
        [0, _, _, _, b'f', b't', b'y', b'p', b'a', b'v', b'i', ..] => Err(ScanError::OtherFormat("AVIF")),
        [0, _, _, _, b'f', b't', b'y', b'p', b'h', b'e', ..]
        | [0, _, _, _, b'f', b't', b'y', b'p', _, _, b'f', b'1', ..] => Err(ScanError::OtherFormat("HEIC")),
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => Err(ScanError::OtherFormat("TIFF")),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Err(ScanError::OtherFormat("BMP")),
        _ => Err(ScanError::NotAPicture),
    }
}

/// Whether a file that starts so is a picture, in a format that is read or not.
pub fn is_picture(start: &[u8]) -> bool {
    format_of(start) != Err(ScanError::NotAPicture)
}

pub(super) fn check_size(width: u32, height: u32) -> Result<(), ScanError> {
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        Err(ScanError::TooManyPixels { width, height })
    } else {
        Ok(())
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<RgbImage, ScanError> {
    let (format, name) = format_of(bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(ScanError::TooManyBytes);
    }
    let damaged = |_| ScanError::Damaged(name);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(8 * MOST_PIXELS);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    if format == ImageFormat::Jpeg && !jpeg_has_its_end(bytes) {
        return Err(ScanError::Damaged(name));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    // Turns are left to the reader, which has to try all four anyway.
    if !matches!(
        orientation,
        Orientation::NoTransforms | Orientation::Rotate90 | Orientation::Rotate180 | Orientation::Rotate270
    ) {
        image.apply_orientation(orientation);
    }
    Ok(if image.color().has_alpha() { on_white(&image.into_rgba8()) } else { image.into_rgb8() })
}

/// The decoder fills the rest of a cut JPEG with gray, and says nothing.
fn jpeg_has_its_end(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    // Segments are stepped over, since a thumbnail in one has an end of its own.
    let mut rest = &bytes[2..];
    loop {
        rest = match rest {
            [0xff, START_OF_SCAN, scan @ ..] => return memchr::memmem::find(scan, &END).is_some(),
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default()
            }
            [_, after @ ..] => after,
            [] => return false,
        };
    }
}

pub(super) fn on_white(image: &RgbaImage) -> RgbImage {
    let mut opaque = RgbImage::new(image.width(), image.height());
    for (to, from) in opaque.pixels_mut().zip(image.pixels()) {
        let [red, green, blue, alpha] = from.0;
        let blend = |channel: u8| 255 - (u16::from(255 - channel) * u16::from(alpha) / 255) as u8;
        *to = Rgb([blend(red), blend(green), blend(blue)]);
    }
    opaque
}
