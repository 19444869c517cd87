//! Taking the terminal over, and giving it back.

use std::io::{self, stdout};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::execute;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};

/// Only a terminal that speaks the kitty keyboard protocol answers this.
const ASK_FOR_KEYBOARD: &str = "\x1b[?u";
/// Tell keys apart (1), with their places on the keyboard (4), all of them (8), and with what they type (16).
const PUSH_KEYBOARD: &str = "\x1b[>29u";
const POP_KEYBOARD: &str = "\x1b[<u";

static IS_ENTERED: AtomicBool = AtomicBool::new(false);
static IS_KEYBOARD_PUSHED: AtomicBool = AtomicBool::new(false);

pub fn enter(mouse: bool) -> io::Result<()> {
    // The theme answers to NO_COLOR. Left to crossterm, each color that it drops would reset bold and reverse too.
    crossterm::style::force_color_output(true);
    // After a stop the shell may have reset the terminal, which crossterm would not know.
    disable_raw_mode()?;
    enable_raw_mode()?;
    execute!(stdout(), EnterAlternateScreen, Hide)?;
    IS_ENTERED.store(true, Ordering::Relaxed);
    // While it reports the mouse, GNU Screen holds each Esc back until the next key.
    if mouse && !is_in_gnu_screen() {
        execute!(stdout(), EnableMouseCapture)?;
    }
    // The Windows console hands over neither a paste's markers nor a reply as such, and might type them.
    if cfg!(unix) {
        execute!(stdout(), EnableBracketedPaste, Print(ASK_FOR_KEYBOARD))?;
    }
    Ok(())
}

/// TERM alone would not tell it from tmux, and STY alone is kept by a window that was opened from within it.
fn is_in_gnu_screen() -> bool {
    let term = std::env::var("TERM").unwrap_or_default();
    term.starts_with("screen.") || (term.starts_with("screen") && std::env::var_os("STY").is_some())
}

/// Whether this is the reply of a terminal that speaks the kitty keyboard protocol.
pub fn offers_every_key(reply: &[u8]) -> bool {
    matches!(reply, [_, b'[', b'?', .., b'u'])
}

pub fn report_every_key() -> io::Result<()> {
    if IS_KEYBOARD_PUSHED.swap(true, Ordering::Relaxed) { Ok(()) } else { execute!(stdout(), Print(PUSH_KEYBOARD)) }
}

/// Each step is tried whatever became of the others, as the terminal may be gone.
pub fn leave() {
    if IS_KEYBOARD_PUSHED.swap(false, Ordering::Relaxed) {
        execute!(stdout(), Print(POP_KEYBOARD)).ok();
    }
    execute!(stdout(), DisableMouseCapture).ok();
    execute!(stdout(), DisableBracketedPaste).ok();
    if IS_ENTERED.swap(false, Ordering::Relaxed) {
        // GNU Screen and the Linux console have no second screen to take the last frame away with.
        execute!(stdout(), ResetColor, Clear(ClearType::All), MoveTo(0, 0)).ok();
    }
    execute!(stdout(), ResetColor, LeaveAlternateScreen, Show).ok();
    disable_raw_mode().ok();
}
