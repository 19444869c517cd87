use image::{ImageFormat, Rgba, RgbaImage};

use super::assert_shows;
use super::painter::{Game, LIGHT, Phone, encoded};
use crate::scan::{MOST_BYTES, ScanError, is_picture, read_file, read_pixels};

#[test]
fn each_format_is_read_whole_and_refused_when_cut() {
    let game = Game::unplayed();
    let image = image::imageops::crop_imm(&Phone::showing(&game, &LIGHT).image(), 0, 100, 540, 540).to_image();
    for (format, name) in
        [(ImageFormat::Png, "PNG"), (ImageFormat::Jpeg, "JPEG"), (ImageFormat::WebP, "WebP"), (ImageFormat::Gif, "GIF")]
    {
        let file = encoded(&image, format);
        assert_shows(read_file(&file), &game);
        for length in [20, file.len() / 2, file.len() * 9 / 10] {
            assert_eq!(read_file(&file[..length]).err(), Some(ScanError::Damaged(name)), "{length} bytes");
        }
    }
}

#[test]
fn ink_on_a_clear_ground_is_read() {
    let game = Game::unplayed();
    let image = Phone::showing(&game, &LIGHT).image();
    let ink = RgbaImage::from_fn(image.width(), image.height(), |x, y| Rgba([0, 0, 0, 255 - image[(x, y)][1]]));
    assert_shows(read_pixels(&ink), &game);
}

#[test]
fn what_is_too_large_is_refused_from_its_header() {
    let mut file = encoded(&image::RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = memchr::memmem::find(&file, &[0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9].copy_from_slice([10_000u16, 10_001].map(u16::to_be_bytes).as_flattened());
    assert_eq!(read_file(&file).err(), Some(ScanError::TooManyPixels { width: 10_001, height: 10_000 }));
    file.resize(MOST_BYTES as usize + 1, 0);
    assert_eq!(read_file(&file).err(), Some(ScanError::TooManyBytes));
}

#[test]
fn other_formats_are_named_and_text_is_no_picture() {
    assert_eq!(read_file(b"\0\0\0\x18ftypheic\0\0\0\0").err(), Some(ScanError::OtherFormat("HEIC")));
    assert!(
        ["", "P1 by Ann", "BM puzzles 1", "GIF8 is no grid", "..49......8."]
            .iter()
            .all(|text| !is_picture(text.as_bytes()))
    );
}
