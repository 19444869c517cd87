//! Pictures for the tests, in styles that the training does not draw.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Rect, Transform};

use crate::engine::grid::{Cell, CellSet, Digit, DigitSet};
use crate::scan::plane::Point;
use crate::scan::rules::{Digits, cells_where, filled, solution};

const PUZZLE: &str = "..49......8.....49.1...78.3...2......3.4...28.9...1.6...7.....28...5....95...2..4";
const REGULAR: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../../../assets/fonts/Inter-SemiBold.ttf");

type Color = [u8; 3];

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub digits: Digits,
    pub givens: CellSet,
    pub marks: [DigitSet; 81],
}

impl Game {
    pub fn unplayed() -> Self {
        let digits: Digits = std::array::from_fn(|at| Digit::from_char(PUZZLE.as_bytes()[at].into()));
        Self { digits, givens: filled(&digits), marks: [DigitSet::EMPTY; 81] }
    }

    /// With some entries, and the candidates of some cells.
    pub fn under_way() -> Self {
        let mut game = Self::unplayed();
        let solved = solution(&game.digits, game.givens).unwrap();
        for cell in cells_where(|cell| cell.index() % 7 == 0) {
            game.digits[cell] = solved[cell];
        }
        for cell in cells_where(|cell| game.digits[cell].is_none() && cell.index() % 3 == 1) {
            let is_free = |&digit: &Digit| cell.peers().iter().all(|peer| game.digits[peer] != Some(digit));
            game.marks[cell] = Digit::all().filter(is_free).collect();
        }
        game
    }
}

#[derive(Clone, Copy)]
pub enum MarkLayout {
    Phone,
    NumberPad,
    Middle,
    Packed,
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub page: Color,
    pub ground: Color,
    pub given_ground: Color,
    pub line: Color,
    pub given: Color,
    pub entry: Color,
    pub has_bold_givens: bool,
    /// Half the width of a thin line or of the gap between tiles, in cells.
    pub gap: f32,
    pub marks: MarkLayout,
}

pub const LIGHT: Theme = Theme {
    page: [250, 248, 240],
    ground: [255; 3],
    given_ground: [255; 3],
    line: [120, 120, 130],
    given: [20; 3],
    entry: [30, 90, 200],
    has_bold_givens: false,
    gap: 0.01,
    marks: MarkLayout::Phone,
};

/// A phone's screen with a grid on it.
pub struct Phone {
    pixmap: Pixmap,
    /// From cells to pixels.
    place: Transform,
}

impl Phone {
    /// An empty grid of so many cells a side, above a row of buttons.
    pub fn with_grid(side: u8, theme: &Theme) -> Self {
        let pitch = 504.0 / f32::from(side);
        let mut phone = Self {
            pixmap: Pixmap::new(540, 900).unwrap(),
            place: Transform::from_row(pitch, 0.0, 0.0, pitch, 18.0, 120.0),
        };
        let end = f32::from(side);
        phone.fill([-9.0, -9.0, 99.0, 99.0], theme.page);
        phone.fill([-0.04, -0.04, end + 0.04, end + 0.04], theme.line);
        for at in 0..side {
            (0..side).for_each(|row| phone.tile(at, row, theme, theme.ground));
            let x = f32::from(at);
            phone.fill([x + 0.08, end + 0.5, x + 0.92, end + 1.5], theme.line);
            phone.digit(Digit::at(usize::from(at) % 9), Point { x: x + 0.5, y: end + 1.0 }, 0.5, theme.page, REGULAR);
        }
        phone
    }

    pub fn showing(game: &Game, theme: &Theme) -> Self {
        let mut phone = Self::with_grid(9, theme);
        for cell in Cell::all() {
            let (column, row) = (cell.index() as u8 % 9, cell.index() as u8 / 9);
            let at = |x: f32, y: f32| Point { x: f32::from(column) + x, y: f32::from(row) + y };
            match game.digits[cell] {
                Some(digit) if game.givens.contains(cell) => {
                    phone.tile(column, row, theme, theme.given_ground);
                    phone.digit(
                        digit,
                        at(0.5, 0.5),
                        0.5,
                        theme.given,
                        if theme.has_bold_givens { BOLD } else { REGULAR },
                    );
                }
                Some(digit) => phone.digit(digit, at(0.5, 0.5), 0.5, theme.entry, REGULAR),
                None => {}
            }
            let count = game.marks[cell].len() as f32;
            for (index, digit) in game.marks[cell].iter().enumerate() {
                let slot = |index: usize| 0.22 + 0.28 * index as f32;
                let middle = match theme.marks {
                    MarkLayout::Phone => at(slot(digit.index() % 3), slot(digit.index() / 3)),
                    MarkLayout::NumberPad => at(slot(digit.index() % 3), slot(2 - digit.index() / 3)),
                    MarkLayout::Middle => at(0.5 + 0.155 * (index as f32 - (count - 1.0) / 2.0), 0.5),
                    MarkLayout::Packed => at(0.2 + 0.2 * (index % 4) as f32, slot(index / 4)),
                };
                phone.digit(digit, middle, 0.18, theme.entry, REGULAR);
            }
        }
        phone
    }

    fn tile(&mut self, column: u8, row: u8, theme: &Theme, color: Color) {
        let inset = |line: u8| theme.gap + if line.is_multiple_of(3) { 0.02 } else { 0.0 };
        let ([left, top], [right, bottom]) = (
            [column, row].map(|line| f32::from(line) + inset(line)),
            [column + 1, row + 1].map(|line| f32::from(line) - inset(line)),
        );
        self.fill([left, top, right, bottom], color);
    }

    /// Left, top, right and bottom are in cells.
    pub fn fill(&mut self, [left, top, right, bottom]: [f32; 4], color: Color) {
        let path = PathBuilder::from_rect(Rect::from_ltrb(left, top, right, bottom).unwrap());
        self.pixmap.fill_path(&path, &paint(color), FillRule::Winding, self.place, None);
    }

    fn digit(&mut self, digit: Digit, middle: Point, height: f32, color: Color, font: &[u8]) {
        let face = ttf_parser::Face::parse(font, 0).unwrap();
        let mut outline = Outline(PathBuilder::new());
        let bounds = face.outline_glyph(face.glyph_index(digit.to_char()).unwrap(), &mut outline).unwrap();
        let scale = height / f32::from(bounds.height());
        let place = (self.place.pre_translate(middle.x, middle.y).pre_scale(scale, -scale)).pre_translate(
            -f32::from(bounds.x_min + bounds.x_max) / 2.0,
            -f32::from(bounds.y_min + bounds.y_max) / 2.0,
        );
        let path = outline.0.finish().unwrap().transform(place).unwrap();
        self.pixmap.fill_path(&path, &paint(color), FillRule::Winding, Transform::identity(), None);
    }

    pub fn image(&self) -> RgbImage {
        RgbImage::from_fn(self.pixmap.width(), self.pixmap.height(), |x, y| {
            let pixel = self.pixmap.pixel(x, y).unwrap();
            Rgb([pixel.red(), pixel.green(), pixel.blue()])
        })
    }
}

fn paint([red, green, blue]: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

struct Outline(PathBuilder);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// The page as a camera would see it: turned by so many degrees, leaning away, curled, half in shadow, and grainy.
pub fn photographed(page: &RgbImage, degrees: f32) -> RgbImage {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    RgbImage::from_fn(760, 760, |x, y| {
        let (x, y) = (x as f32 - 380.0, y as f32 - 380.0);
        let depth = 1.1 + 0.0003 * y;
        let (across, down) = ((x * cos + y * sin) * depth, (y * cos - x * sin) * depth);
        let seen =
            image::imageops::interpolate_bilinear(page, 270.0 + across, 372.0 + down + 12.0 * (across / 150.0).cos());
        let (light, grain) = (0.7 + 0.2 * ((x + 0.4 * y) / 30.0).tanh(), rng.random_range(-5.0..5.0));
        Rgb(seen.map_or([90, 70, 50], |pixel| pixel.0).map(|channel| (f32::from(channel) * light + grain) as u8))
    })
}

pub fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}
