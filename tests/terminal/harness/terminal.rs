use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};

use super::PATIENCE;

/// How often a condition is tried while the program prints nothing.
const POLL: Duration = Duration::from_millis(2);
/// A frame ends by resetting the style, or by ending a synchronized update. Other output is followed by a pause.
const FRAME_ENDS: [&[u8]; 2] = [b"\x1b[0m", b"\x1b[?2026l"];
const REST_OF_FRAME: Duration = Duration::from_millis(100);
const SIZE: PtySize = PtySize { rows: 24, cols: 80, pixel_width: 0, pixel_height: 0 };

/// A program in a pseudo-terminal, and the screen that it has drawn. Dropping it ends the program.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    /// `None` once the terminal is closed.
    line: Option<Line>,
    parser: vt100::Parser,
    bytes: Vec<u8>,
    first_modes: String,
}

/// Our end of the terminal.
struct Line {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    reader: JoinHandle<()>,
}

impl Line {
    fn to(master: Box<dyn MasterPty + Send>) -> Self {
        let (mut source, (sender, output)) = (master.try_clone_reader().unwrap(), mpsc::channel());
        let reader = thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(length @ 1..) = source.read(&mut buffer) {
                if sender.send(buffer[..length].to_vec()).is_err() {
                    return;
                }
            }
        });
        Self { keyboard: master.take_writer().unwrap(), master, output, reader }
    }

    /// Echo, line editing and the like.
    fn modes(&self) -> String {
        cfg_select! {
            unix => { format!("{:?}", self.master.get_termios()) }
            _ => { String::new() }
        }
    }
}

/// A terminal may report more rows or columns than it has.
fn shown(reported: u16) -> NonZeroU16 {
    NonZeroU16::new(reported.min(700)).unwrap()
}

impl Terminal {
    pub fn run(command: CommandBuilder) -> Self {
        Self::run_sized(command, SIZE.cols, SIZE.rows)
    }

    pub fn run_sized(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize { rows, cols, ..SIZE }).unwrap();
        let line = Line::to(pair.master);
        let first_modes = line.modes();
        let parser = vt100::Parser::new(shown(rows), shown(cols), 0);
        let child = pair.slave.spawn_command(command).unwrap();
        Self { child, line: Some(line), parser, bytes: Vec::new(), first_modes }
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.parser.screen_mut().set_size(shown(rows), shown(cols));
        self.line.as_ref().unwrap().master.resize(PtySize { rows, cols, ..SIZE }).unwrap();
    }

    /// All that the program has printed, as of the last wait.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn press(&mut self, keys: &str) {
        self.line.as_mut().unwrap().keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// The screen as of the last wait.
    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Whether the words are on the screen in this order, though a line may break between them.
    pub fn shows(&self, text: &str) -> bool {
        self.screen().contents().split_whitespace().collect::<Vec<_>>().join(" ").contains(text)
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |terminal| terminal.shows(text));
    }

    /// Keeps the screen up to date until the condition holds. It may look at anything, such as the disk.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut condition: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !condition(self) {
            assert!(Instant::now() < deadline, "gave up waiting for {what:?}:\n{}", self.screen().contents());
            if !self.read_output() {
                thread::sleep(POLL);
            }
        }
    }

    /// Takes in what has been printed, waiting a moment for it. False once no more can come.
    fn read_output(&mut self) -> bool {
        let Some(line) = &self.line else { return false };
        let first = line.output.recv_timeout(POLL);
        let is_open = first != Err(RecvTimeoutError::Disconnected);
        let mut next = first.ok();
        while let Some(bytes) = next {
            self.parser.process(&bytes);
            self.bytes.extend(bytes);
            // Half a frame shows new words beside old buttons.
            let is_whole =
                !self.parser.screen().alternate_screen() || FRAME_ENDS.iter().any(|end| self.bytes.ends_with(end));
            next = line.output.recv_timeout(if is_whole { Duration::ZERO } else { REST_OF_FRAME }).ok();
        }
        is_open
    }

    /// Waits for the program to end, and for the last of its output.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_until("the end", |terminal| terminal.child.try_wait().unwrap().is_some() && !terminal.read_output());
        self.child.wait().unwrap()
    }

    /// Presses `q`, and expects a clean end.
    #[track_caller]
    pub fn quit(&mut self) {
        self.press("q");
        assert!(self.wait_for_exit().success() && self.is_restored(), "{}", self.screen().contents());
    }

    /// Whether the terminal is as the program found it.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && self.line.as_ref().is_some_and(|line| line.modes() == self.first_modes)
    }

    /// Closes the terminal, as closing its window does.
    pub fn close(&mut self) {
        let Line { master, output, reader, .. } = self.line.take().unwrap();
        drop(output);
        // The reader holds the terminal open until its next read returns, so make the program draw.
        master.resize(PtySize { cols: SIZE.cols + 1, ..SIZE }).unwrap();
        self.wait_until("a last frame", |_| reader.is_finished());
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: rustix::process::Signal) {
        rustix::process::kill_process(self.pid(), signal).unwrap();
    }

    #[cfg(unix)]
    pub fn pid(&self) -> rustix::process::Pid {
        rustix::process::Pid::from_raw(self.process_id().try_into().unwrap()).unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) && self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}
