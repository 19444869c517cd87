//! The loop that runs a session in a real terminal, and every way out of it.

mod copier;
mod input;
mod modes;
mod panics;
mod signals;

use std::io::{self, IsTerminal};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use crossbeam_channel::{Receiver, Sender};
use ratatui::layout::Size;

use super::app::Event;
use super::graphics::Display;
use super::session::{Errand, Session};
use crate::program::output::complain;
use crate::program::settings::{Action, Switch};
use copier::Copier;
use input::{Intent, Keyboard, Press};
use signals::Reach;

/// How often an idle loop looks whether its terminal is still there.
const IDLE: Duration = Duration::from_secs(1);
/// How soon it looks how a save went, or whether the terminal has answered.
const SAVING: Duration = Duration::from_millis(100);
/// The status with which Rust programs end after a panic.
const PANICKED: u8 = 101;
/// More than any screen shows. Some terminals report 65535×65535, which no memory would hold.
const LARGEST: Size = Size::new(640, 240);
/// How long a terminal has to say that it tells all keys apart, before the player is warned that it does not.
const KEYBOARD_WAIT: Duration = Duration::from_millis(500);

#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has job control"))]
enum Message {
    Event(Event),
    Input(Intent),
    Resized,
    Suspend,
    /// The process was stopped and goes on, perhaps with its terminal reset.
    Continued,
    /// Ends the program with this status.
    Exit(u8),
}

struct Runtime<'a> {
    session: &'a mut Session,
    display: Display,
    copier: Copier,
    mouse: bool,
    keyboard: Keyboard,
    /// When to warn of the player's keys that cannot arrive.
    keyboard_check: Option<Instant>,
    post: Sender<Message>,
    inbox: Receiver<Message>,
}

/// However the loop ends, the game is saved first and the terminal restored next; only then is anything printed.
pub fn run(mut session: Session) -> anyhow::Result<ExitCode> {
    panics::hold_messages();
    let ended = catch_unwind(AssertUnwindSafe(|| Runtime::start(&mut session)?.run()));
    let mut complaints = session.flush();
    modes::leave();
    let status = match ended {
        Ok(Ok(status)) => status.max(u8::from(!complaints.is_empty())),
        Ok(Err(error)) => {
            complaints.push(format!("{error:#}"));
            1
        }
        Err(_) => {
            let saved = if complaints.is_empty() { "; your game is saved" } else { "" };
            complaints.push(format!("stopped by a fault in the program{saved}\n{}", panics::take_message()));
            PANICKED
        }
    };
    complaints.iter().for_each(complain);
    Ok(ExitCode::from(status))
}

impl<'a> Runtime<'a> {
    fn start(session: &'a mut Session) -> anyhow::Result<Self> {
        let (post, inbox) = crossbeam_channel::unbounded();
        signals::forward(post.clone(), session.lifeline()).context("cannot catch signals")?;
        let mouse = session.app.cx.settings.is_on(Switch::Mouse);
        modes::enter(mouse).context("cannot set the terminal up")?;
        let display = Display::new(|name| std::env::var(name).unwrap_or_default());
        post.send(Message::Resized).ok();
        let keyboard = input::forward(post.clone()).context("cannot read the terminal")?;
        let keyboard_check = keyboard.warning(&session.app.cx.settings.keymap).map(|_| Instant::now() + KEYBOARD_WAIT);
        Ok(Self { session, display, copier: Copier::default(), mouse, keyboard, keyboard_check, post, inbox })
    }

    fn run(mut self) -> anyhow::Result<u8> {
        let ended = self.serve();
        // Before the display is dropped, as that waits for the terminal. A failure shows again at the last flush.
        self.session.flush();
        match ended {
            Err(_) if !io::stdout().is_terminal() => Ok(signals::HUNG_UP),
            ended => ended.context("the terminal failed"),
        }
    }

    fn serve(&mut self) -> io::Result<u8> {
        loop {
            let change = self.session.app.next_change();
            let patience = if self.session.is_saving() || self.keyboard_check.is_some() { SAVING } else { IDLE };
            let received = self.inbox.recv_timeout(change.map_or(patience, |change| change.min(patience))).ok();
            if !io::stdout().is_terminal() {
                return Ok(signals::HUNG_UP);
            }

            if self.keyboard_check.take_if(|due| *due <= Instant::now()).is_some()
                && let Some(warning) = self.keyboard.warning(&self.session.app.cx.settings.keymap)
            {
                self.post.send(Message::Event(Event::Failed(warning))).ok();
            }

            // What has piled up is all handled before the next frame.
            let piled: Vec<_> = self.inbox.try_iter().take(256).collect();
            let is_stale = received.is_some() || change.is_some() || !piled.is_empty();
            for message in [received.unwrap_or(Message::Event(Event::Wake))].into_iter().chain(piled) {
                if let Some(status) = self.receive(message)? {
                    return Ok(status);
                }
            }
            if self.session.check_saving() || is_stale {
                self.display.show(&mut self.session.app)?;
            }
        }
    }

    /// Returns the exit status if the program is to end.
    fn receive(&mut self, message: Message) -> io::Result<Option<u8>> {
        match message {
            Message::Event(event) => self.handle([event]),
            Message::Input(intent) => self.obey(intent),
            Message::Resized => self.fit(),
            Message::Suspend => self.suspend(Reach::Process).map(|()| None),
            Message::Continued => self.repaint().map(|()| None),
            Message::Exit(status) => Ok(Some(status)),
        }
    }

    fn obey(&mut self, intent: Intent) -> io::Result<Option<u8>> {
        let app = &self.session.app;
        let event = match intent {
            Intent::Press(press) => return self.press(&[press]),
            Intent::Burst(keys) => {
                return match self.keyboard.paste(&keys, &app.cx.settings.keymap, app.top().takes_text()) {
                    Some(events) => self.handle(events),
                    None => self.press(&keys),
                };
            }
            Intent::Paste(text) => Event::Paste(text),
            Intent::Flood => Event::Failed("That paste is too long. Save it as a file, and open that.".into()),
            Intent::Mouse(gesture, position) => self.display.point(gesture, position),
            Intent::Wheel { down } => Event::Wheel { down },
            Intent::Reply(reply) => return self.hear(&reply).map(|()| None),
        };
        self.handle([event])
    }

    /// Each key is read in the light of the screen that the one before it left on top.
    fn press(&mut self, presses: &[Press]) -> io::Result<Option<u8>> {
        for &press in presses {
            let (app, looked_azerty) = (&self.session.app, self.keyboard.looks_azerty);
            let keys = self.keyboard.keys(press, &app.cx.settings, app.top().takes_text());
            if let Some(status) = self.handle(keys.into_iter().map(Event::Key))? {
                return Ok(Some(status));
            }
            let cx = &mut self.session.app.cx;
            if self.keyboard.looks_azerty && !looked_azerty && !cx.settings.is_on(Switch::Azerty) {
                cx.say(format!("AZERTY: the top row types digits. {} makes that last.", cx.key(Action::Settings)));
            }
        }
        Ok(None)
    }

    fn hear(&mut self, reply: &[u8]) -> io::Result<()> {
        self.display.hear(reply);
        if modes::offers_every_key(reply) {
            self.keyboard.is_exact = true;
            modes::report_every_key()?;
        }
        Ok(())
    }

    fn handle(&mut self, events: impl IntoIterator<Item = Event>) -> io::Result<Option<u8>> {
        let mut errands = Vec::new();
        for event in events {
            self.session.app.tick(Instant::now(), jiff::Timestamp::now());
            panics::provoke_for_tests(&event);
            errands.extend(self.session.handle(event));
        }
        for errand in errands {
            match errand {
                Errand::Run(job) => {
                    let post = self.post.clone();
                    thread::Builder::new().spawn(move || {
                        let outcome = catch_unwind(AssertUnwindSafe(job));
                        let event = outcome.map_or_else(|_| Event::Crashed(panics::take_message()), |()| Event::Wake);
                        post.send(Message::Event(event)).ok();
                    })?;
                }
                Errand::Copy(text) => self.copier.copy(text),
                Errand::Suspend => self.suspend(Reach::Job)?,
                Errand::Quit => return Ok(Some(0)),
            }
        }
        Ok(None)
    }

    fn suspend(&mut self, reach: Reach) -> io::Result<()> {
        self.session.app.tick(Instant::now(), jiff::Timestamp::now());
        self.session.app.stop_clock();
        // A failure is on screen already, and shows again on return.
        self.session.flush();
        self.display.leave();
        modes::leave();
        signals::stop(reach)?;
        self.repaint()
    }

    fn repaint(&mut self) -> io::Result<()> {
        self.display.leave();
        modes::enter(self.mouse)?;
        self.post.send(Message::Resized).ok();
        Ok(())
    }

    /// Starts afresh on an empty screen of the terminal's size.
    fn fit(&mut self) -> io::Result<Option<u8>> {
        let reported = Size::from(crossterm::terminal::size()?);
        let size = Size::new(reported.width.min(LARGEST.width), reported.height.min(LARGEST.height));
        self.display.reset(size);
        self.handle([Event::Resize(size)])
    }
}
