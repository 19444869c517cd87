//! The one place where bytes and console events become intents.
//!
//! `bytes` cuts a terminal's input into sequences, and `sequence` and `kitty` say what each means; on Windows,
//! `console` stands in for all three. `burst` holds keys that come too fast to be typed, and `keyboard` settles what a
//! key means to this player. All of them are told the time, so only this file reads a clock.

mod burst;
#[cfg(any(unix, test))]
mod bytes;
#[cfg(any(not(unix), test))]
mod console;
mod keyboard;
#[cfg(any(unix, test))]
mod kitty;
#[cfg(any(unix, test))]
mod sequence;
#[cfg(test)]
mod tests;

use std::io;
use std::thread;
use std::time::Instant;

use crossbeam_channel::{RecvTimeoutError, Sender};
use ratatui::layout::Position;

pub use self::keyboard::{Keyboard, Press};
use super::{Message, signals};
use crate::program::tui::input::Gesture;

/// What the player or the terminal meant by some input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "a console neither marks pastes nor replies"))]
pub enum Intent {
    Press(Press),
    /// Keys that came faster than anyone types: a paste, or a script.
    Burst(Vec<Press>),
    Paste(String),
    /// A paste too long to keep.
    Flood,
    Mouse(Gesture, Position),
    Wheel {
        down: bool,
    },
    /// The terminal's answer to a question, from its Esc to its end.
    Reply(Vec<u8>),
}

/// Turns raw input into intents. What may be the start of something longer is held until its deadline.
trait InputSource {
    type Raw: Send + 'static;

    fn feed(&mut self, raw: Self::Raw, now: Instant) -> Vec<Intent>;

    fn deadline(&self) -> Option<Instant>;

    /// Gives up on what is held. Called only once the deadline has passed.
    fn expire(&mut self, now: Instant) -> Vec<Intent>;
}

/// A source, and then the search for bursts.
#[derive(Default)]
struct Pipeline<S> {
    source: S,
    burst: burst::Gatherer,
}

impl<S: InputSource> Pipeline<S> {
    fn deadline(&self) -> Option<Instant> {
        self.source.deadline().into_iter().chain(self.burst.deadline()).min()
    }

    /// Lets time pass until `now`, and then takes in what came at that moment.
    fn advance(&mut self, raw: Option<S::Raw>, now: Instant) -> Vec<Intent> {
        let mut intents = Vec::new();
        while let Some(due) = self.deadline().filter(|&due| due <= now) {
            if self.burst.deadline() == Some(due) {
                intents.extend(self.burst.release());
            } else {
                intents.extend(self.burst.feed(self.source.expire(due), due));
            }
        }
        if let Some(raw) = raw {
            intents.extend(self.burst.feed(self.source.feed(raw, now), now));
        }
        intents
    }
}

/// Reads on a thread that is never joined, as a read of a closed terminal may never return.
fn relay<S: InputSource + Default>(
    post: Sender<Message>,
    mut read: impl FnMut() -> io::Result<S::Raw> + Send + 'static,
) -> io::Result<()> {
    let (sender, arrivals) = crossbeam_channel::bounded(64);
    thread::Builder::new()
        .spawn(move || while read().is_ok_and(|raw| sender.send((raw, Instant::now())).is_ok()) {})?;
    thread::Builder::new().spawn(move || {
        let mut pipeline = Pipeline::<S>::default();
        let pass = |intents: Vec<Intent>| intents.into_iter().for_each(|it| drop(post.send(Message::Input(it))));
        loop {
            let arrival = match pipeline.deadline() {
                Some(deadline) => arrivals.recv_deadline(deadline),
                None => arrivals.recv().map_err(RecvTimeoutError::from),
            };
            match arrival {
                Ok((raw, at)) => pass(pipeline.advance(Some(raw), at)),
                Err(RecvTimeoutError::Timeout) => pass(pipeline.advance(None, Instant::now())),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        pass(pipeline.burst.release());
        post.send(Message::Exit(signals::HUNG_UP)).ok();
    })?;
    Ok(())
}

/// Starts reading the terminal. Returns what is known of its keyboard so far.
#[cfg(unix)]
pub fn forward(post: Sender<Message>) -> io::Result<Keyboard> {
    use std::fs::File;
    use std::io::{IsTerminal, Read};
    use std::os::fd::AsFd;

    use rustix::termios::{SpecialCodeIndex, tcgetattr};

    // Standard input may be the puzzle.
    let mut terminal = match io::stdin().is_terminal() {
        true => File::from(io::stdin().as_fd().try_clone_to_owned()?),
        false => File::open("/dev/tty")?,
    };
    let erase = tcgetattr(&terminal)?.special_codes[SpecialCodeIndex::VERASE];
    let mut buffer = [0; 1 << 14];
    relay::<bytes::Decoder>(post, move || {
        loop {
            match terminal.read(&mut buffer) {
                Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => return read.map(|length| buffer[..length].to_vec()),
            }
        }
    })?;
    Ok(Keyboard::of_terminal(erase))
}

/// Starts reading the console. Returns what is known of its keyboard.
#[cfg(not(unix))]
pub fn forward(post: Sender<Message>) -> io::Result<Keyboard> {
    use std::time::Duration;

    use crossterm::event::{self, Event};

    /// Some pages of text, as presses and releases.
    const MOST_AT_ONCE: usize = 1 << 16;
    /// A poll that meets Shift, Ctrl or Alt going up or down finds no event, though one may wait behind it.
    const POLLS: usize = 6;

    let resized = post.clone();
    relay::<console::Console>(post, move || {
        // All that waits counts as having come at once, or a busy machine would make a paste look typed.
        let mut events = vec![event::read()?];
        while events.len() < MOST_AT_ONCE && (0..POLLS).any(|_| event::poll(Duration::ZERO).unwrap_or(false)) {
            events.push(event::read()?);
        }
        if events.iter().any(Event::is_resize) {
            resized.send(Message::Resized).ok();
        }
        Ok(events)
    })?;
    Ok(Keyboard::of_console())
}
