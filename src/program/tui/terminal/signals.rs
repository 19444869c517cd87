//! Signals become messages, so that the loop can save before it obeys them.

use std::io;

use crossbeam_channel::Sender;

use super::Message;
use crate::program::tui::session::Lifeline;

/// The status by which shells know an end by SIGHUP.
pub const HUNG_UP: u8 = 129;

/// What a suspension stops.
#[derive(Clone, Copy)]
pub enum Reach {
    Process,
    /// The whole group, as Ctrl+Z does: otherwise `cargo run` or a script would keep the shell waiting.
    Job,
}

#[cfg(unix)]
pub fn forward(post: Sender<Message>, lifeline: Lifeline) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let message = match signal {
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Continued,
                SIGWINCH => Message::Resized,
                _ => {
                    end_if_stuck(128 + signal, lifeline.clone());
                    Message::Exit(128 + signal as u8)
                }
            };
            post.send(message).ok();
        }
    })?;
    Ok(())
}

/// A terminal that has stopped reading blocks every write, and with it the usual way out.
#[cfg(unix)]
fn end_if_stuck(status: i32, lifeline: Lifeline) {
    const GRACE: std::time::Duration = std::time::Duration::from_secs(2);

    let watch = move || {
        std::thread::sleep(GRACE);
        // A complaint would block too.
        lifeline.flush();
        crossterm::terminal::disable_raw_mode().ok();
        signal_hook::low_level::exit(status)
    };
    // Without the thread there is still the usual way.
    std::thread::Builder::new().spawn(watch).ok();
}

/// Returns when the shell continues the process.
#[cfg(unix)]
pub fn stop(reach: Reach) -> io::Result<()> {
    use rustix::process::{Signal, getpid, kill_current_process_group, kill_process};

    Ok(match reach {
        Reach::Process => kill_process(getpid(), Signal::STOP),
        Reach::Job => kill_current_process_group(Signal::STOP),
    }?)
}

#[cfg(not(unix))]
pub fn forward(_post: Sender<Message>, _lifeline: Lifeline) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn stop(_reach: Reach) -> io::Result<()> {
    Ok(())
}
