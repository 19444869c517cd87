//! The parts of a board that follow the cursor, as small images that kitty keeps and moves about.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::layout::{Position, Size};

use super::kitty::{self, ImageId, Layer};
use super::scene::Scene;
use crate::program::drawing::raster::Sprite;

/// The pixel of the scene that a sprite starts in, and its layer.
type Spot = ((i32, i32), Layer);

struct Stored {
    sprite: Sprite,
    /// From where it starts to its image's corner.
    offset: (i32, i32),
    /// Where each of its copies is on show, if it is.
    copies: Vec<Option<Spot>>,
}

#[derive(Default)]
pub struct Sprites {
    /// The scene that they are placed for.
    pub scene: Option<Scene>,
    stored: Vec<Stored>,
}

impl Sprites {
    pub fn clear(&mut self, out: &mut impl Write) -> io::Result<()> {
        (0..std::mem::take(self).stored.len()).try_for_each(|index| kitty::delete(out, ImageId::of_sprite(index)))
    }

    /// The scene must line up with the last one, if there has been one since they were cleared.
    pub fn show(&mut self, scene: Scene, out: &mut impl Write) -> io::Result<()> {
        let mut wanted = vec![Vec::new(); self.stored.len()];
        for (sprite, spot) in sprites_of(&scene) {
            if let Some(index) = self.find_or_store(sprite, out)? {
                wanted.resize(self.stored.len(), Vec::new());
                wanted[index].push(spot);
            }
        }
        for (index, (stored, spots)) in self.stored.iter_mut().zip(wanted).enumerate() {
            stored.rearrange(ImageId::of_sprite(index), spots, &scene, out)?;
        }
        self.scene = Some(scene);
        Ok(())
    }

    /// None for a blank.
    fn find_or_store(&mut self, sprite: Sprite, out: &mut impl Write) -> io::Result<Option<usize>> {
        let index = self.stored.iter().position(|stored| stored.sprite == sprite).unwrap_or(self.stored.len());
        if index == self.stored.len() {
            let Some((pixels, offset)) = sprite.pixels() else { return Ok(None) };
            kitty::store(out, ImageId::of_sprite(index), &pixels)?;
            self.stored.push(Stored { sprite, offset, copies: Vec::new() });
        }
        Ok(Some(index))
    }
}

fn sprites_of(scene: &Scene) -> impl Iterator<Item = (Sprite, Spot)> {
    scene.moving_layers().into_iter().flat_map(|layers| {
        let below = layers.below.into_iter().zip([Layer::Ground].into_iter().chain(std::iter::repeat(Layer::Tint)));
        let shapes = below.chain(layers.above.into_iter().map(|shape| (shape, Layer::Cursor)));
        shapes.filter_map(|(shape, layer)| Sprite::of(&shape).map(|(sprite, start)| (sprite, (start, layer))))
    })
}

impl Stored {
    /// Copies that are in place stay. The others are moved, which is shorter than lifting one and placing another.
    fn rearrange(&mut self, id: ImageId, mut spots: Vec<Spot>, scene: &Scene, out: &mut impl Write) -> io::Result<()> {
        let is_in_place = |copy: &Option<Spot>| copy.is_some_and(|spot| spots.contains(&spot));
        let mut free: Vec<_> = (0..self.copies.len()).filter(|&copy| !is_in_place(&self.copies[copy])).collect();
        free.sort_by_key(|&copy| self.copies[copy].is_none());
        spots.retain(|&spot| !self.copies.contains(&Some(spot)));
        let count = self.copies.len();
        self.copies.resize(count + spots.len().saturating_sub(free.len()), None);
        free.extend(count..self.copies.len());

        let mut spots = spots.into_iter();
        for copy in free {
            // The protocol counts copies from 1.
            let (number, spot) = (copy as u16 + 1, spots.next());
            match (std::mem::replace(&mut self.copies[copy], spot), spot) {
                (_, Some(((x, y), layer))) => {
                    let Size { width, height } = scene.ability.character;
                    let [x, y] = [x + self.offset.0, y + self.offset.1].map(|pixel| pixel.max(0) as u16);
                    queue!(out, MoveTo(scene.room.x + x / width, scene.room.y + y / height))?;
                    kitty::place(out, id, number, Position::new(x % width, y % height), layer)?;
                }
                (Some(_), None) => kitty::lift(out, id, number)?,
                (None, None) => {}
            }
        }
        Ok(())
    }
}
