//! What is on the system's clipboard. A terminal pastes only text, so a picture has to be asked for.

use std::path::PathBuf;

use image::RgbaImage;

use crate::engine::format;
use crate::scan::{self, Scan, ScanError};

pub enum Clipping {
    /// One that was copied in a file manager.
    File(PathBuf),
    Picture(Result<Box<Scan>, ScanError>),
    Text(String),
}

#[derive(Debug, thiserror::Error)]
pub enum ClipboardError {
    #[error("the clipboard cannot be reached from here; save the picture and name its file")]
    Unreachable,
    #[error("the clipboard holds no picture and no text")]
    Empty,
}

pub fn read() -> Result<Clipping, ClipboardError> {
    // The screens' tests press every key, and must not depend on what a contributor last copied.
    let reached = if cfg!(test) { None } else { arboard::Clipboard::new().ok() };
    let mut clipboard = reached.ok_or(ClipboardError::Unreachable)?;
    if let Some(file) = clipboard.get().file_list().into_iter().flatten().next() {
        return Ok(Clipping::File(file));
    }
    // A spreadsheet copies its cells both ways, and a browser copies a picture with its address.
    let text = clipboard.get_text().unwrap_or_default();
    if !format::read(&text).iter().any(Result::is_ok)
        && let Ok(image) = clipboard.get_image()
        && let Some(pixels) = RgbaImage::from_raw(image.width as u32, image.height as u32, image.bytes.into_owned())
    {
        return Ok(Clipping::Picture(scan::read_pixels(&pixels).map(Box::new)));
    }
    if text.is_empty() { Err(ClipboardError::Empty) } else { Ok(Clipping::Text(text)) }
}
