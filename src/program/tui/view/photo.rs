//! A picture from outside the program, such as the photo that a puzzle was read from.

use std::sync::Arc;

use tiny_skia::{Color, FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};

use crate::program::drawing::Rgb;

/// Cheap to clone. It equals only its own clones, so a screen should make it once and keep it.
#[derive(Clone)]
pub struct Photo(Arc<Pixmap>);

impl PartialEq for Photo {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Photo {}

impl Photo {
    /// `rgb` has three bytes for each pixel, row by row. None if it has another length, or there is no pixel.
    pub fn new(width: u32, height: u32, rgb: &[u8]) -> Option<Self> {
        let (pixels, []) = rgb.as_chunks() else { return None };
        let opaque = pixels.iter().flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX]).collect();
        Pixmap::from_vec(opaque, IntSize::from_wh(width, height)?).map(|pixels| Self(Arc::new(pixels)))
    }

    /// As large as fits in so many pixels with its shape kept, at their top left.
    pub fn fitted(&self, width: u32, height: u32, Rgb([red, green, blue]): Rgb) -> Option<Pixmap> {
        let scale_of =
            |image: &Pixmap| (width as f32 / image.width() as f32).min(height as f32 / image.height() as f32);
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        // In one long step most pixels would be skipped, and thin strokes with them.
        let mut image = Arc::clone(&self.0);
        while scale_of(&image) < 0.5 {
            let mut half = Pixmap::new(image.width().div_ceil(2), image.height().div_ceil(2))?;
            half.draw_pixmap(0, 0, Pixmap::as_ref(&image), &paint, Transform::from_scale(0.5, 0.5), None);
            image = Arc::new(half);
        }
        let (mut fitted, scale) = (Pixmap::new(width, height)?, scale_of(&image));
        fitted.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        fitted.draw_pixmap(0, 0, Pixmap::as_ref(&image), &paint, Transform::from_scale(scale, scale), None);
        Some(fitted)
    }
}
