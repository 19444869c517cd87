//! The Windows console, which reports events and not bytes.

use std::time::Instant;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::{InputSource, Intent, Press};
use crate::program::settings::{Code, Key};
use crate::program::tui::input::Gesture;

/// No more events than these come at once from fingers.
const ROLLOVER: usize = 4;

#[derive(Default)]
pub struct Console {
    /// The characters whose keys are down.
    held: Vec<char>,
}

impl Console {
    /// Whether the event types something. A character that the layout lacks is pasted as Alt and its code on the
    /// number pad, and then comes only as a release.
    fn types(&mut self, event: KeyEvent, is_among_many: bool) -> bool {
        let is_release = event.kind == KeyEventKind::Release;
        let KeyCode::Char(symbol) = event.code else { return !is_release };
        let place = self.held.iter().position(|&held| held == symbol);
        if !is_release {
            // A paste lets go of each key before the next, so a release that was lost to another window is forgotten.
            self.held.retain(|&held| !is_among_many && held != symbol);
            self.held.push(symbol);
            return true;
        }
        // If Shift went up first, the release names another character than the press did.
        let pressed = place.or(self.held.len().checked_sub(1)).map(|place| self.held.remove(place));
        // The last key of the command that started the program may go up alone too.
        pressed.is_none() && (is_among_many || !symbol.is_ascii())
    }
}

impl InputSource for Console {
    type Raw = Vec<Event>;

    fn feed(&mut self, events: Vec<Event>, _: Instant) -> Vec<Intent> {
        let is_many = events.len() > ROLLOVER;
        let intent = |event| match event {
            Event::Key(event) if self.types(event, is_many) => press(event).map(Intent::Press),
            Event::Mouse(event) => mouse(event),
            Event::Paste(text) => Some(Intent::Paste(text)),
            _ => None,
        };
        events.into_iter().filter_map(intent).collect()
    }

    fn deadline(&self) -> Option<Instant> {
        None
    }

    fn expire(&mut self, _: Instant) -> Vec<Intent> {
        Vec::new()
    }
}

fn press(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Press> {
    let [ctrl, alt, shift] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SHIFT].map(|held| modifiers.contains(held));
    let held = Key { code: Code::Tab, ctrl, alt, shift };
    let code = match code {
        // AltGr is reported as Ctrl and Alt.
        KeyCode::Char(symbol) if ctrl && alt && !symbol.is_ascii_alphabetic() => return Some(Press::of(symbol)),
        KeyCode::Char(symbol) => return Some(Press::Exact(held.typing(symbol))),
        // So comes the line feed of a paste.
        KeyCode::Enter if ctrl && !alt && !shift => return Some(Press::of('\n')),
        KeyCode::BackTab => return Some(Press::Exact(Key { shift: true, ..held })),
        KeyCode::F(number) => Code::Function(number),
        KeyCode::Up => Code::Up,
        KeyCode::Down => Code::Down,
        KeyCode::Left => Code::Left,
        KeyCode::Right => Code::Right,
        KeyCode::Enter => Code::Enter,
        KeyCode::Esc => Code::Esc,
        KeyCode::Tab => Code::Tab,
        KeyCode::Backspace => Code::Backspace,
        KeyCode::Delete => Code::Delete,
        KeyCode::Insert => Code::Insert,
        KeyCode::Home => Code::Home,
        KeyCode::End => Code::End,
        KeyCode::PageUp => Code::PageUp,
        KeyCode::PageDown => Code::PageDown,
        _ => return None,
    };
    Some(Press::Exact(Key { code, ..held }))
}

/// Mere motion is dropped here, so that it never wakes the loop.
fn mouse(MouseEvent { kind, column, row, modifiers }: MouseEvent) -> Option<Intent> {
    let gesture = match kind {
        MouseEventKind::Down(MouseButton::Left) if modifiers.is_empty() => Gesture::Click,
        MouseEventKind::Down(MouseButton::Left) => Gesture::AddClick,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightClick,
        MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
        MouseEventKind::ScrollDown => return Some(Intent::Wheel { down: true }),
        MouseEventKind::ScrollUp => return Some(Intent::Wheel { down: false }),
        _ => return None,
    };
    Some(Intent::Mouse(gesture, Position::new(column, row)))
}
