//! Putting text on the player's clipboard.

use std::io;
use std::thread;

use crossbeam_channel::Sender;
use crossterm::clipboard::CopyToClipboard;

/// Many terminals ignore a request to copy, and none says so. So the system is asked too.
#[derive(Default)]
pub struct Copier {
    /// To the thread that talks to the system, once there is one.
    texts: Option<Sender<String>>,
}

impl Copier {
    /// A failure is not told: the other way may have worked, and the text is on screen too.
    pub fn copy(&mut self, text: String) {
        crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(&text)).ok();
        // Over ssh, this system's clipboard may be someone else's.
        if std::env::var_os("SSH_CONNECTION").is_none() {
            self.texts.get_or_insert_with(serve).send(text).ok();
        }
    }
}

/// Reaching the clipboard may take long, and on Linux the text is there only as long as it is held open.
fn serve() -> Sender<String> {
    let (texts, inbox) = crossbeam_channel::unbounded();
    let copy_all = move || {
        if let Ok(mut clipboard) = arboard::Clipboard::new() {
            inbox.iter().for_each(|text: String| drop(clipboard.set_text(text)));
        }
    };
    thread::Builder::new().spawn(copy_all).ok();
    texts
}
