//! The pixels that a terminal would show for some output. Text erases sixel and iTerm2 images, but never kitty's.

use std::collections::BTreeMap;

use data_encoding::BASE64;
use tiny_skia::Pixmap;

/// The pixels of a character.
pub const WIDTH: usize = 8;
pub const HEIGHT: usize = 17;

pub type Color = [u8; 3];
/// The dark theme's.
pub const BACKGROUND: Color = [0x14, 0x16, 0x1d];
/// By column and row, the characters that have pixels, and those row by row.
pub type Picture = BTreeMap<(usize, usize), [Option<Color>; WIDTH * HEIGHT]>;

#[derive(Default)]
pub struct Glass {
    read: usize,
    cursor: (usize, usize),
    overlays: Picture,
    /// Kitty's images by id, and their placements by that id and their own.
    objects: BTreeMap<String, Pixmap>,
    placements: BTreeMap<(String, String), Placement>,
    /// The keys and the data so far of a kitty image that comes in chunks.
    pending: Option<(String, String)>,
    pub is_within_frame: bool,
    pub clears: usize,
    /// How many pixels have been sent.
    pub sent: usize,
    /// The lowest row of pixels that a sixel band has reached.
    pub lowest: usize,
}

struct Placement {
    layer: usize,
    /// In pixels of the screen.
    corner: (usize, usize),
}

fn set(picture: &mut Picture, (column, row): (usize, usize), x: usize, y: usize, color: Color) {
    let character = picture.entry((column + x / WIDTH, row + y / HEIGHT)).or_insert([None; WIDTH * HEIGHT]);
    character[y % HEIGHT * WIDTH + x % WIDTH] = Some(color);
}

/// `corner` is in pixels of the screen.
fn stamp(picture: &mut Picture, corner: (usize, usize), image: &Pixmap) {
    for (index, pixel) in image.pixels().iter().enumerate().filter(|(_, pixel)| pixel.alpha() > 0) {
        let (x, y) = (corner.0 + index % image.width() as usize, corner.1 + index / image.width() as usize);
        let under = picture.get(&(x / WIDTH, y / HEIGHT)).and_then(|pixels| pixels[y % HEIGHT * WIDTH + x % WIDTH]);
        let (over, under) = ([pixel.red(), pixel.green(), pixel.blue()], under.unwrap_or(BACKGROUND));
        let mixed = [0, 1, 2].map(|part| over[part] + (u16::from(under[part]) * u16::from(!pixel.alpha()) / 255) as u8);
        set(picture, (0, 0), x, y, mixed);
    }
}

fn decode(data: &str) -> Pixmap {
    Pixmap::decode_png(&BASE64.decode(data.as_bytes()).unwrap()).unwrap()
}

/// Decodes a PNG that is to fill so many columns and rows.
fn png(data: &str, columns: &str, rows: &str) -> Pixmap {
    let image = decode(data);
    let size = [(columns, WIDTH), (rows, HEIGHT)].map(|(count, pixels)| count.parse::<usize>().unwrap() * pixels);
    assert_eq!([image.width() as usize, image.height() as usize], size);
    image
}

fn value<'a>(keys: &'a str, key: &str) -> &'a str {
    keys.split([',', ';']).find_map(|pair| pair.strip_prefix(key)?.strip_prefix('=')).unwrap_or("")
}

impl Glass {
    pub fn picture(&self) -> Picture {
        let mut picture = self.overlays.clone();
        let mut placements: Vec<_> = self.placements.iter().collect();
        placements.sort_by_key(|(_, placement)| placement.layer);
        for ((id, _), placement) in placements {
            stamp(&mut picture, placement.corner, &self.objects[id]);
        }
        picture
    }

    /// Takes in what is new of all the output so far.
    pub fn catch_up(&mut self, output: &[u8]) {
        while let Some(length) = self.obey(&output[self.read..]) {
            self.read += length;
        }
    }

    /// Returns how many bytes it took, or None if they are not all there yet.
    fn obey(&mut self, bytes: &[u8]) -> Option<usize> {
        let body = |end: &[u8]| Some(str::from_utf8(&bytes[2..2 + memchr::memmem::find(&bytes[2..], end)?]).unwrap());
        match *bytes {
            [] | [0x1b] => None,
            [0x1b, b'[', ..] => {
                let length = 3 + bytes[2..].iter().position(|byte| byte.is_ascii_alphabetic())?;
                self.control(str::from_utf8(&bytes[2..length]).unwrap());
                Some(length)
            }
            [0x1b, b'P', ..] => body(b"\x1b\\").inspect(|data| self.sixel(data)).map(|data| data.len() + 4),
            [0x1b, b'_', ..] => body(b"\x1b\\").inspect(|data| self.kitty(data)).map(|data| data.len() + 4),
            [0x1b, b']', ..] => body(b"\x07").inspect(|data| self.iterm(data)).map(|data| data.len() + 3),
            // The later bytes of a character.
            [0x80..0xc0, ..] => Some(1),
            _ => {
                self.overlays.remove(&self.cursor);
                self.cursor.0 += 1;
                Some(1)
            }
        }
    }

    fn control(&mut self, sequence: &str) {
        if let Some((row, column)) = sequence.strip_suffix('H').and_then(|place| place.split_once(';')) {
            self.cursor = (column.parse::<usize>().unwrap() - 1, row.parse::<usize>().unwrap() - 1);
        } else if sequence == "2J" {
            self.overlays.clear();
            self.clears += 1;
        } else if let Some(state) = sequence.strip_prefix("?2026") {
            self.is_within_frame = state == "h";
        }
    }

    fn sixel(&mut self, data: &str) {
        let mut rest = data.strip_prefix("0;1;0q").unwrap();
        let (mut palette, mut register, mut x, mut y, mut count) = (BTreeMap::new(), 0, 0, 0, 1);
        while let Some(command) = rest.bytes().next() {
            let length =
                rest[1..].find(|symbol: char| !symbol.is_ascii_digit() && symbol != ';').unwrap_or(rest.len() - 1);
            let numbers: Vec<usize> = rest[1..=length].split_terminator(';').map(|it| it.parse().unwrap()).collect();
            rest = &rest[1 + length..];
            match (command, &numbers[..]) {
                (b'"', &[1, 1, width, height]) => self.sent += width * height,
                (b'#', &[number]) => register = number,
                (b'#', &[number, 2, red, green, blue]) => {
                    _ = palette.insert(number, [red, green, blue].map(|percent| (percent * 255 / 100) as u8))
                }
                (b'!', &[times]) => count = times,
                (b'$', []) => x = 0,
                (b'-', []) => (x, y) = (0, y + 6),
                (b'?'..=b'~', []) => {
                    for bit in (0..6).filter(|bit| (command - b'?') >> bit & 1 == 1) {
                        (x..x + count)
                            .for_each(|x| set(&mut self.overlays, self.cursor, x, y + bit, palette[&register]));
                    }
                    (x, count) = (x + count, 1);
                }
                _ => panic!("{} {numbers:?} is not sixel", char::from(command)),
            }
        }
        self.lowest = self.lowest.max(self.cursor.1 * HEIGHT + y + 5);
    }

    fn kitty(&mut self, command: &str) {
        let (keys, chunk) = command[1..].split_once(';').unwrap_or((&command[1..], ""));
        assert!(chunk.len() <= 4096);
        let (first, data) = self.pending.take().unwrap_or((keys.into(), String::new()));
        let ([id, copy], data) = (["i", "p"].map(|key| value(&first, key).to_owned()), data + chunk);
        match value(&first, "a") {
            _ if value(keys, "m") == "1" => self.pending = Some((first, data)),
            "d" if value(&first, "d") == "i" => assert!(self.placements.remove(&(id, copy)).is_some()),
            "d" => {
                self.placements.retain(|(of, _), _| *of != id);
                self.objects.remove(&id);
                // As kitty 0.26 does.
                self.objects.retain(|id, _| self.placements.keys().any(|(of, _)| of == id));
            }
            "t" => _ = self.objects.insert(id, decode(&data)),
            action @ ("T" | "p") => {
                if action == "T" {
                    let image = png(&data, value(&first, "c"), value(&first, "r"));
                    self.sent += image.pixels().len();
                    self.objects.insert(id.clone(), image);
                }
                assert!(self.objects.contains_key(&id), "image {id} has been lost");
                assert!(!copy.is_empty(), "Ghostty would keep the earlier placement too");
                let [x, y, layer] = ["X", "Y", "z"].map(|key| value(&first, key).parse().unwrap_or(0));
                let corner = (self.cursor.0 * WIDTH + x, self.cursor.1 * HEIGHT + y);
                self.placements.insert((id, copy), Placement { layer, corner });
            }
            action => assert_eq!(action, "q"),
        }
    }

    fn iterm(&mut self, command: &str) {
        let (keys, data) = command.strip_prefix("1337;File=inline=1;").unwrap().split_once(':').unwrap();
        let image = png(data, value(keys, "width"), value(keys, "height"));
        self.sent += image.pixels().len();
        stamp(&mut self.overlays, (self.cursor.0 * WIDTH, self.cursor.1 * HEIGHT), &image);
    }
}
