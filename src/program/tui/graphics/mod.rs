//! Putting frames on the terminal, with the board as an image where that works.
//!
//! Screens know nothing of images: drawing a board leaves a `Stage` that says what it shows and where.
//! `probe` learns what the terminal can do, `scene` puts the drawing in that place, and on a thread of its
//! own `painter` sends what has changed, in the words of a `protocol`. Where `sprites` can, they follow the cursor.

mod kitty;
mod painter;
mod palette;
mod probe;
mod protocol;
mod scene;
mod sixel;
mod sprites;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::app::{App, Event};
use super::input::Gesture;
use crate::program::settings::{Images, Switch};
use painter::{Frame, Painter};
use probe::{Probe, Window};
use scene::Scene;

const PIXEL_MOUSE_ON: &str = "\x1b[?1016h";
/// Turning one way of reporting off leaves the oldest in force, so the usual one is asked for again.
const PIXEL_MOUSE_OFF: &str = "\x1b[?1016l\x1b[?1006h";

/// The screen of a terminal that has been taken over.
pub struct Display {
    probe: Probe,
    size: Size,
    /// None until the first frame after a `reset`.
    painter: Option<Painter>,
    /// The images in the latest frame.
    scenes: Vec<Scene>,
    /// While the mouse is reported in pixels, those of a character.
    pixel_mouse: Option<Size>,
}

impl Display {
    /// `variable` gives an empty string for one that is not set.
    pub fn new(variable: impl Fn(&str) -> String) -> Self {
        Self { probe: Probe::new(variable), size: Size::ZERO, painter: None, scenes: Vec::new(), pixel_mouse: None }
    }

    /// Makes the next frame start afresh on an empty screen of this size.
    pub fn reset(&mut self, size: Size) {
        (self.size, self.painter) = (size, None);
        let measured = crossterm::terminal::window_size().ok().map(|window| Window {
            pixels: Size::new(window.width, window.height),
            characters: Size::new(window.columns, window.rows),
        });
        self.probe.resize(measured);
    }

    /// Takes a reply of the terminal's, whenever it comes.
    pub fn hear(&mut self, reply: &[u8]) {
        let had_wide_signs = self.probe.has_wide_signs;
        self.probe.hear(reply, self.size);
        if self.probe.has_wide_signs != had_wide_signs {
            // What has been drawn is out of line, so it cannot be patched.
            self.painter = None;
        }
    }

    /// Hands the app's frame to the painter, and waits neither for that nor for the terminal's answers.
    pub fn show(&mut self, app: &mut App) -> io::Result<()> {
        let is_plain = app.cx.theme.ascii && !self.probe.has_wide_signs;
        if self.probe.has_wide_signs {
            app.cx.look.theme.keep_to_ascii();
        }
        let wish = match app.cx.settings.images {
            // An image cannot take on the terminal's own colors.
            Images::Auto if is_plain || !app.cx.theme.is_tinted() => Images::Off,
            wish => wish,
        };
        let ability = self.probe.ability(wish);
        app.cx.look.character = ability.map(|ability| ability.character);
        let (cx, mut text) = (&app.cx, Buffer::empty(self.size.into()));
        let stage = app.draw(&mut text);
        let scenes = stage.zip(ability).map(|(stage, ability)| Scene::all_of(stage, ability, &cx.theme, &mut text));
        self.scenes = scenes.unwrap_or_default();

        let mut orders = self.probe.questions(wish);
        if self.painter.is_none() && !cx.theme.ascii {
            orders += self.probe.width_question();
        }
        let has_pixel_mouse = cx.settings.is_on(Switch::Mouse) && self.probe.has_pixel_mouse();
        let pixel_mouse = ability.filter(|_| has_pixel_mouse).map(|ability| ability.character);
        if pixel_mouse.is_some() != std::mem::replace(&mut self.pixel_mouse, pixel_mouse).is_some() {
            orders += if pixel_mouse.is_some() { PIXEL_MOUSE_ON } else { PIXEL_MOUSE_OFF };
        }
        if !orders.is_empty() {
            send(&orders)?;
        }
        let painter = self.painter.take().map_or_else(Painter::start, Ok)?;
        self.painter.insert(painter).paint(Frame { text, scenes: self.scenes.clone() })
    }

    /// What a mouse report means. Only here is it known what an image shows at a place.
    pub fn point(&self, gesture: Gesture, reported: Position) -> Event {
        let (character, pixel) = match self.pixel_mouse {
            Some(Size { width, height }) => (
                Position::new(reported.x / width, reported.y / height),
                Some(Position::new(reported.x % width, reported.y % height)),
            ),
            None => (reported, None),
        };
        match self.scenes.iter().find_map(|scene| scene.target(character, pixel)) {
            Some(target) => Event::MouseOnImage(gesture, target),
            None => Event::Mouse(gesture, character),
        }
    }

    /// Ends the painting and removes the images, before the terminal is given back.
    pub fn leave(&mut self) {
        (self.painter, self.scenes) = (None, Vec::new());
        if self.pixel_mouse.take().is_some() {
            // The terminal may be gone.
            send(PIXEL_MOUSE_OFF).ok();
        }
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        self.leave();
    }
}

fn send(orders: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(orders.as_bytes())?;
    out.flush()
}
