//! An image in its place on the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use tiny_skia::{Pixmap, Point};

use super::probe::Ability;
use crate::program::drawing::board::{self, Geometry, MovingLayers};
use crate::program::drawing::{Colors, Figure, raster};
use crate::program::settings::Slot;
use crate::program::tui::input::Target;
use crate::program::tui::theme::Theme;
use crate::program::tui::view::{BoardStage, Grid, Photo};

/// How much of its color a board loses behind a dialog.
const FADED: f32 = 0.75;
/// In pixels, between the board and the line of keys.
const MARGIN_BELOW: f32 = 6.0;
/// In characters. Smaller tiles would spare pixels, but each has a header and colors of its own. Any six lines make
/// whole bands of sixel.
const TILE: Size = Size::new(16, 6);
/// In pixels. xterm cuts an image off at 1,000.
const LARGEST_TILE: u16 = 960;

#[derive(Clone, PartialEq)]
enum Subject {
    Board {
        grid: Box<Grid>,
        is_faded: bool,
    },
    /// The part of a board that the cursor leaves alone, with the rest left transparent.
    StillLayer(Box<Grid>),
    Photo(Photo),
}

/// All that an image depends on. Equal scenes look the same.
#[derive(Clone, PartialEq)]
pub struct Scene {
    subject: Subject,
    pub room: Rect,
    covers: Vec<Rect>,
    colors: Colors,
    pub ability: Ability,
}

impl Scene {
    /// The board, and then any photo. Also blanks the text where they go.
    pub fn all_of(stage: BoardStage, ability: Ability, theme: &Theme, text: &mut Buffer) -> Vec<Self> {
        let BoardStage { grid, layout, photo, covers, is_faded } = stage;
        let board = (Subject::Board { grid: Box::new(grid), is_faded }, layout.room);
        // Behind a dialog a photo would only distract.
        let photo = photo.filter(|_| !is_faded).map(|(photo, room)| (Subject::Photo(photo), room));
        let scene = |(subject, room): (Subject, Rect)| {
            let covers = covers.iter().copied().filter(|cover| cover.intersects(room)).collect();
            Self { subject, room, covers, colors: theme.colors_on_screen(), ability }
        };
        let scenes: Vec<_> = [board].into_iter().chain(photo).map(scene).collect();
        // No text has this attribute. So once the image has gone, every character differs and is written over it.
        let blank = theme.surface(Slot::Background).hidden();
        let screen = text.area;
        for position in scenes.iter().flat_map(Self::pieces).flat_map(|piece| piece.intersection(screen).positions()) {
            text[position].reset();
            text[position].set_style(blank);
        }
        scenes
    }

    /// Whether the two have the same pixels at the same places, so that one can be patched into the other.
    pub fn lines_up_with(&self, other: &Self) -> bool {
        (self.room, self.ability, &self.colors) == (other.room, other.ability, &other.colors)
    }

    /// The board, if it can be shown in layers. Sprites cannot be cut to go round a dialog.
    fn layered(&self) -> Option<&Grid> {
        let Subject::Board { grid, is_faded: false } = &self.subject else { return None };
        (self.ability.has_layers && self.covers.is_empty()).then_some(grid)
    }

    pub fn is_layered(&self) -> bool {
        self.layered().is_some()
    }

    /// What is to be sent as tiles.
    pub fn without_moving_layers(self) -> Self {
        let still = self.layered().map(|grid| Subject::StillLayer(Box::new(grid.at_rest())));
        Self { subject: still.unwrap_or(self.subject), ..self }
    }

    pub fn moving_layers(&self) -> Option<MovingLayers> {
        self.layered().map(|grid| board::moving_layers(grid, &self.colors, self.geometry()))
    }

    fn shows_at(&self, position: Position) -> bool {
        self.room.contains(position) && !self.covers.iter().any(|cover| cover.contains(position))
    }

    /// The room in tiles, less what lies over it.
    pub fn pieces(&self) -> Vec<Rect> {
        self.tiled(TILE)
    }

    /// The same in as few as may be.
    pub fn large_pieces(&self) -> Vec<Rect> {
        let Size { width, height } = self.ability.character;
        self.tiled(Size::new(LARGEST_TILE / width, LARGEST_TILE / height / TILE.height * TILE.height))
    }

    fn tiled(&self, tile: Size) -> Vec<Rect> {
        let room = self.room;
        let rows = (room.top() + 1..=room.bottom()).rev().step_by(tile.height.into()).map(|bottom| {
            let y = bottom.saturating_sub(tile.height).max(room.y);
            Rect { y, height: bottom - y, ..room }
        });
        let cut = |row: Rect| {
            let lefts = (room.left()..room.right()).step_by(tile.width.into());
            lefts.map(move |x| Rect { x, width: tile.width, ..row }.intersection(room))
        };
        let without =
            |pieces: Vec<Rect>, &cover: &Rect| pieces.into_iter().flat_map(|piece| around(piece, cover)).collect();
        let pieces = self.covers.iter().fold(rows.flat_map(cut).collect(), without);
        pieces.into_iter().flat_map(|piece| self.ending_in_steps(piece)).filter(|piece| !piece.is_empty()).collect()
    }

    /// A band of sixel that reached into the screen's last line could scroll it, and where a band is left off some
    /// terminals paint a strip of their own color. So the lowest pieces are whole steps high, or else stop a line short.
    fn ending_in_steps(&self, piece: Rect) -> [Rect; 2] {
        let odd = if piece.bottom() == self.room.bottom() { piece.height % self.step() } else { 0 };
        let upper = Rect { height: odd.min(piece.height - 1), ..piece };
        [upper, Rect { y: piece.y + odd, height: piece.height - odd, ..piece }]
    }

    fn step(&self) -> u16 {
        self.ability.protocol.lines_per_step(self.ability.character.height)
    }

    /// What must be sent to patch this part of a piece.
    pub fn patch_for(&self, changed: Rect, piece: Rect) -> Rect {
        match self.ability.protocol.overlays() {
            false => piece,
            true if changed.bottom() < self.room.bottom() => changed,
            true => {
                let height = changed.height.next_multiple_of(self.step());
                Rect { y: changed.bottom() - height, height, ..changed }
            }
        }
    }

    fn size(&self) -> Point {
        let (room, character) = (self.room, self.ability.character);
        Point::from_xy(
            f32::from(room.width) * f32::from(character.width),
            f32::from(room.height) * f32::from(character.height),
        )
    }

    fn geometry(&self) -> Geometry {
        Geometry::within(Point::zero(), self.size().x, self.size().y - MARGIN_BELOW, 1.0, true)
    }

    pub fn pixels(&self) -> Option<Pixmap> {
        let (size, background) = (self.size(), self.colors.get(Slot::Background));
        match &self.subject {
            Subject::Photo(photo) => photo.fitted(size.x as u32, size.y as u32, background),
            Subject::StillLayer(grid) => {
                let mut figure = Figure::new(size.x, size.y, background);
                board::draw_still_layer(&mut figure, grid, &self.colors, self.geometry());
                raster::transparent_pixels(&figure)
            }
            Subject::Board { grid, is_faded } => {
                let mut figure = Figure::new(size.x, size.y, background);
                board::draw(&mut figure, grid, &self.colors, self.geometry());
                if *is_faded {
                    figure.fade(FADED);
                }
                raster::pixels(&figure)
            }
        }
    }

    /// What the image shows at a character, or at one `pixel` of it. None off the image.
    pub fn target(&self, position: Position, pixel: Option<Position>) -> Option<Target> {
        let Subject::Board { grid, is_faded: false } = &self.subject else { return None };
        if !self.shows_at(position) {
            return None;
        }
        let (room, Size { width, height }) = (self.room, self.ability.character);
        let half = Point::from_xy(f32::from(width) / 2.0, f32::from(height) / 2.0);
        let corner =
            Point::from_xy(f32::from((position.x - room.x) * width), f32::from((position.y - room.y) * height));
        let (spot, doubt) = match pixel {
            Some(Position { x, y }) => (corner + Point::from_xy(x.into(), y.into()), Point::zero()),
            None => (corner + half, half),
        };
        let hit = self.geometry().candidate_at(spot, doubt, &grid.shown_notes());
        Some(
            hit.map_or(Target::Inert, |hit| {
                Target::Cell(hit.cell, grid.values[hit.cell].is_none().then_some(hit.digit))
            }),
        )
    }
}

/// The parts of a piece above, below, left and right of a cover.
fn around(piece: Rect, cover: Rect) -> Vec<Rect> {
    let hole = piece.intersection(cover);
    if hole.is_empty() {
        return vec![piece];
    }
    let parts = [
        Rect { height: hole.y - piece.y, ..piece },
        Rect { y: hole.bottom(), height: piece.bottom() - hole.bottom(), ..piece },
        Rect { x: piece.x, width: hole.x - piece.x, ..hole },
        Rect { x: hole.right(), width: piece.right() - hole.right(), ..hole },
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect()
}
