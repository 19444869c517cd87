//! The thread that draws. A frame's text and image go out together, so that neither shows without the other.

use std::io::{self, BufWriter, Write};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use tiny_skia::{BYTES_PER_PIXEL, IntRect, Pixmap};

use super::protocol::Protocol;
use super::scene::Scene;
use super::sprites::Sprites;

/// xterm redraws its window from its last 16 images, so after a pause it gets the whole board again in fewer.
const REMEMBERED: usize = 16;
const PAUSE: Duration = Duration::from_millis(700);
/// Enough for all of a frame, which then goes out in one write.
const BUFFER: usize = 1 << 19;

pub struct Frame {
    pub text: Buffer,
    pub scenes: Vec<Scene>,
}

/// Dropping it waits for the last frame, and removes the images.
pub struct Painter {
    /// None only while it is dropped.
    frames: Option<Sender<Frame>>,
    /// For taking back a frame that is out of date before its turn has come.
    waiting: Receiver<Frame>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Painter {
    pub fn start() -> io::Result<Self> {
        let (frames, waiting) = crossbeam_channel::unbounded();
        let inbox = waiting.clone();
        let thread = thread::Builder::new().spawn(move || serve(&inbox))?;
        Ok(Self { frames: Some(frames), waiting, thread: Some(thread) })
    }

    /// Fails if an earlier frame could not be written.
    pub fn paint(&mut self, frame: Frame) -> io::Result<()> {
        if let Some(thread) = self.thread.take_if(|thread| thread.is_finished()) {
            return thread
                .join()
                .unwrap_or_else(|_| Err(io::Error::other("drawing stopped by a fault in the program")));
        }
        self.waiting.try_iter().for_each(drop);
        self.frames.as_ref().and_then(|frames| frames.send(frame).ok()).ok_or(io::ErrorKind::BrokenPipe.into())
    }
}

impl Drop for Painter {
    fn drop(&mut self) {
        self.frames = None;
        // The terminal is being given up, so a failure to write to it no longer matters.
        drop(self.thread.take().map(JoinHandle::join));
    }
}

fn serve(inbox: &Receiver<Frame>) -> io::Result<()> {
    let mut screen = Screen::default();
    let out = || BufWriter::with_capacity(BUFFER, io::stdout().lock());
    loop {
        let next = if screen.is_unsettled() { inbox.recv_timeout(PAUSE) } else { inbox.recv().map_err(Into::into) };
        match next {
            Ok(frame) => screen.show(frame, out)?,
            Err(RecvTimeoutError::Timeout) => screen.settle(out())?,
            Err(RecvTimeoutError::Disconnected) => return screen.close(out()),
        }
    }
}

/// What the terminal shows.
#[derive(Default)]
pub struct Screen {
    /// None until the screen has been cleared.
    text: Option<Buffer>,
    images: Vec<Image>,
    sprites: Sprites,
    /// How many patches the images have had since they were last sent in few.
    patches: usize,
}

struct Image {
    scene: Scene,
    pixels: Pixmap,
    pieces: Vec<Rect>,
}

impl Screen {
    /// `out` is opened only once the slow work is done, as it keeps the key thread from writing.
    pub fn show<W: Write>(&mut self, Frame { text, scenes }: Frame, out: impl FnOnce() -> W) -> io::Result<()> {
        let mut images = Vec::new();
        let layered = scenes.first().filter(|scene| scene.is_layered()).cloned();
        let scenes: Vec<_> = scenes.into_iter().map(Scene::without_moving_layers).collect();
        // An image may change with no bytes of its own: text alone erases it in two of the protocols.
        let is_changed = !self.images.iter().map(|image| &image.scene).eq(&scenes) || self.sprites.scene != layered;
        if let (Some(old), Some(new)) = (self.images.first(), scenes.first())
            && old.scene.ability.character != new.ability.character
        {
            // An image that was sent for another font may lie anywhere.
            self.change_images(Vec::new(), &mut images)?;
            self.text = None;
        }
        if is_changed {
            if layered.is_none() {
                self.sprites.clear(&mut images)?;
            }
            self.change_images(scenes, &mut images)?;
            layered.map_or(Ok(()), |scene| self.sprites.show(scene, &mut images))?;
        }
        let mut out = out();
        if is_changed {
            queue!(out, BeginSynchronizedUpdate)?;
        }
        let old = match self.text.take() {
            Some(old) => old,
            None => queue!(out, Clear(ClearType::All)).map(|()| Buffer::empty(text.area))?,
        };
        CrosstermBackend::new(&mut out).draw(old.diff_iter(&text))?;
        self.text = Some(text);
        if is_changed {
            out.write_all(&images)?;
            queue!(out, EndSynchronizedUpdate)?;
        }
        out.flush()
    }

    fn change_images(&mut self, scenes: Vec<Scene>, out: &mut Vec<u8>) -> io::Result<()> {
        let mut olds = std::mem::take(&mut self.images).into_iter();
        // A new piece may take the id of an old one of the other image, so all removals come first.
        let (mut additions, before) = (Vec::new(), out.len());
        for scene in scenes {
            match olds.next() {
                Some(old) if old.scene == scene => self.images.push(old),
                old => {
                    let new = Image::of(scene);
                    let base = old.as_ref().zip(new.as_ref()).filter(|(old, new)| old.scene.lines_up_with(&new.scene));
                    if let Some(old) = &old {
                        old.remove(out, base.map_or(&[], |(_, new)| &new.pieces))?;
                    }
                    if let Some(new) = &new {
                        self.patches += new.send_changes(&mut additions, base.map(|(old, _)| old))?;
                    }
                    self.images.extend(new);
                }
            }
        }
        olds.try_for_each(|old| old.remove(out, &[]))?;
        // They were placed for another room or other colors, or have been lost along with a tile.
        if out.len() > before {
            self.sprites.clear(out)?;
        }
        out.write_all(&additions)
    }

    pub fn is_unsettled(&self) -> bool {
        let pieces: usize = self.images.iter().map(|image| image.scene.large_pieces().len()).sum();
        self.images.iter().any(|image| image.scene.ability.is_forgetful)
            && self.patches > 0
            && self.patches + pieces > REMEMBERED
    }

    pub fn settle(&mut self, mut out: impl Write) -> io::Result<()> {
        self.patches = 0;
        for image in &self.images {
            image.scene.large_pieces().into_iter().try_for_each(|piece| image.send(&mut out, piece))?;
        }
        out.flush()
    }

    pub fn close(mut self, mut out: impl Write) -> io::Result<()> {
        self.sprites.clear(&mut out)?;
        self.images.iter().try_for_each(|image| image.remove(&mut out, &[]))?;
        out.flush()
    }
}

impl Image {
    fn of(scene: Scene) -> Option<Self> {
        Some(Self { pixels: scene.pixels()?, pieces: scene.pieces(), scene })
    }

    fn remove(&self, out: &mut impl Write, kept: &[Rect]) -> io::Result<()> {
        self.pieces
            .iter()
            .filter(|piece| !kept.contains(piece))
            .try_for_each(|&piece| self.protocol().remove(out, piece))
    }

    /// Sends what differs from the image on show, and returns in how many patches.
    fn send_changes(&self, out: &mut impl Write, shown: Option<&Self>) -> io::Result<usize> {
        let patch = |&piece: &Rect| match shown.filter(|shown| shown.pieces.contains(&piece)) {
            Some(shown) => self.changes(shown, piece).map(|changed| self.scene.patch_for(changed, piece)),
            None => Some(piece),
        };
        self.pieces.iter().filter_map(patch).try_fold(0, |count, patch| self.send(out, patch).map(|()| count + 1))
    }

    const fn protocol(&self) -> Protocol {
        self.scene.ability.protocol
    }

    /// The pixels under some characters.
    fn bounds(&self, area: Rect) -> Option<IntRect> {
        let (room, Size { width, height }) = (self.scene.room, self.scene.ability.character);
        let (x, y) = ((area.x - room.x) * width, (area.y - room.y) * height);
        IntRect::from_xywh(x.into(), y.into(), (area.width * width).into(), (area.height * height).into())
    }

    /// The least area that holds all of a piece's characters under which the two images differ.
    fn changes(&self, old: &Self, piece: Rect) -> Option<Rect> {
        let differs = |area: &Rect| {
            self.bounds(*area).is_some_and(|bounds| {
                (bounds.top()..bounds.bottom()).any(|y| {
                    let start = (y as usize * self.pixels.width() as usize + bounds.x() as usize) * BYTES_PER_PIXEL;
                    let line = start..start + bounds.width() as usize * BYTES_PER_PIXEL;
                    self.pixels.data()[line.clone()] != old.pixels.data()[line]
                })
            })
        };
        piece.rows().filter(differs).reduce(Rect::union)?.columns().filter(differs).reduce(Rect::union)
    }

    fn send(&self, out: &mut impl Write, area: Rect) -> io::Result<()> {
        let Some(pixels) = self.bounds(area).and_then(|bounds| self.pixels.clone_rect(bounds)) else { return Ok(()) };
        self.protocol().place(out, area, &pixels)
    }
}
