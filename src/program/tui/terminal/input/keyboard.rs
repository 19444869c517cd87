//! What a key means, given this terminal, this keyboard and the player's bindings.

use super::burst;
use crate::program::settings::{Action, Code, Key, Keymap, Settings, Switch};
use crate::program::tui::app::Event;

/// The unshifted top row of AZERTY keyboards, French and then Belgian.
const AZERTY: [&str; 2] = ["à&é\"'(-è_ç", "à&é\"'(§è!ç"];
/// No keyboard has these on Shift and a digit, so they can show what the keyboard is.
const TELLTALES: &str = "éèçà";
const CTRL_H: u8 = 0x08;

/// A key, as far as the terminal has told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "a console tells each key exactly"))]
pub enum Press {
    Exact(Key),
    /// A control character, which several keys send.
    Control(u8),
    /// Esc with this key on its heels, or else this key with Alt.
    Escaped(Key),
    /// A key whose place on the keyboard is known too.
    Placed {
        typed: Key,
        by_place: Key,
    },
}

impl Press {
    pub fn of(symbol: char) -> Self {
        match symbol {
            '\r' => Self::Exact(Key::plain(Code::Enter)),
            '\t' => Self::Exact(Key::plain(Code::Tab)),
            '\x7f' => Self::Exact(Key::plain(Code::Backspace)),
            '\0'..' ' => Self::Control(symbol as u8),
            _ => Self::Exact(Key::plain(Code::Char(symbol))),
        }
    }

    /// Its usual meaning.
    pub fn key(self) -> Key {
        match self {
            Self::Exact(key) | Self::Placed { typed: key, .. } => key,
            Self::Escaped(key) => Key { alt: true, ..key },
            Self::Control(CTRL_H) => Key::plain(Code::Backspace),
            Self::Control(b'\n') => Key::plain(Code::Enter),
            Self::Control(byte) => Key::sending(byte)[0],
        }
    }

    #[cfg(any(unix, test))]
    pub fn with_alt(self) -> Self {
        Self::Exact(Key { alt: true, ..self.key() })
    }

    /// The character that it would be in a paste.
    pub fn text(self) -> Option<char> {
        match self.key() {
            _ if self == Self::Control(b'\n') => Some('\n'),
            key if key == Key::plain(Code::Enter) => Some('\r'),
            key if key == Key::plain(Code::Tab) => Some('\t'),
            key => key.typed(),
        }
    }
}

#[derive(Default)]
pub struct Keyboard {
    /// Every key is told from every other: by the kitty protocol, or by the Windows console.
    pub is_exact: bool,
    /// The terminal sends Backspace as Ctrl+H.
    erases_with_ctrl_h: bool,
    /// A paste is never marked as one, so every burst of keys is taken for one.
    pastes_as_keys: bool,
    /// A key has been pressed that shows an AZERTY keyboard.
    pub looks_azerty: bool,
}

impl Keyboard {
    /// `erase` is the character that the terminal's line is set to erase with.
    #[cfg(any(unix, test))]
    pub fn of_terminal(erase: u8) -> Self {
        Self { erases_with_ctrl_h: erase == CTRL_H, ..Self::default() }
    }

    #[cfg(any(not(unix), test))]
    pub fn of_console() -> Self {
        Self { is_exact: true, pastes_as_keys: true, ..Self::default() }
    }

    /// The keys to act on. `is_typing` says that a text field has the focus.
    pub fn keys(&mut self, press: Press, settings: &Settings, is_typing: bool) -> Vec<Key> {
        let is_bound = |key: &Key| settings.keymap.action(*key).is_some();
        let key = match press {
            Press::Control(CTRL_H) if self.erases_with_ctrl_h => press.key(),
            Press::Control(byte) => Key::sending(byte).into_iter().find(is_bound).unwrap_or(press.key()),
            // The top row types digits, whatever its signs mean on other keyboards. Only the player's own binding wins.
            Press::Placed { typed, by_place } if !is_typing && is_bare_digit(by_place) && !is_own(typed, settings) => {
                by_place
            }
            _ if is_bound(&press.key()) => press.key(),
            Press::Placed { typed, .. } if is_typing && typed.typed().is_some() => typed,
            Press::Placed { by_place, .. } => by_place,
            Press::Escaped(key) => match self.on_layout(key, settings) {
                // Alt with a digit is a note.
                digit @ Key { code: Code::Char('1'..='9'), .. } if !is_typing => Key { alt: true, ..digit },
                _ => return vec![Key::plain(Code::Esc), key],
            },
            Press::Exact(key @ Key { code: Code::Up | Code::Down | Code::Left | Code::Right, .. }) => {
                Key { alt: false, ..key }
            }
            Press::Exact(key) if is_typing => key,
            Press::Exact(key) => self.on_layout(key, settings),
        };
        vec![key]
    }

    /// On an AZERTY keyboard, the digit of a top-row key that has no binding of its own.
    fn on_layout(&mut self, key: Key, settings: &Settings) -> Key {
        let (Code::Char(symbol), None) = (key.code, settings.keymap.action(key)) else { return key };
        self.looks_azerty |= TELLTALES.contains(symbol) && !self.is_exact_by_place();
        let digit = AZERTY.iter().find_map(|row| ('0'..='9').zip(row.chars()).find(|&(_, known)| known == symbol));
        match digit {
            Some((digit, _)) if self.looks_azerty || settings.is_on(Switch::Azerty) => key.typing(digit),
            _ => key,
        }
    }

    /// The kitty protocol tells a key's place, so there is nothing to guess.
    fn is_exact_by_place(&self) -> bool {
        self.is_exact && !self.pastes_as_keys
    }

    /// The events of a burst that is a paste. None if its keys are to be obeyed one by one.
    pub fn paste(&self, burst: &[Press], keymap: &Keymap, is_typing: bool) -> Option<Vec<Event>> {
        let text: String = burst.iter().filter_map(|press| press.text()).collect();
        // The key that opens a field for it may have come in the same read. A word may start with that letter too.
        let opener = burst.first().map(|press| press.key()).filter(|&key| {
            let opens_field = matches!(keymap.action(key), Some(Action::Import | Action::TypeIn));
            opens_field && !is_typing && text.chars().nth(1).is_some_and(|second| !second.is_alphabetic())
        });
        let text: String = text.chars().skip(opener.iter().count()).collect();
        let is_paste = self.pastes_as_keys || burst::is_to_be_read(&text);
        is_paste.then(|| opener.map(Event::Key).into_iter().chain([Event::Paste(text)]).collect())
    }

    /// A warning if some of the player's keys cannot arrive.
    pub fn warning(&self, keymap: &Keymap) -> Option<String> {
        let ctrl_h = Key { ctrl: true, ..Key::plain(Code::Char('h')) };
        let is_lost = |key: &Key| !self.is_exact && (key.is_exotic() || (self.erases_with_ctrl_h && *key == ctrl_h));
        let lost: Vec<_> = keymap.all_keys().filter(is_lost).map(|key| key.to_string()).collect();
        (!lost.is_empty()).then(|| format!("This terminal cannot tell {} from other keys.", lost.join(", ")))
    }
}

fn is_bare_digit(key: Key) -> bool {
    matches!(key.code, Code::Char('0'..='9')) && key == Key::plain(key.code)
}

/// Whether the player has given the key a meaning that it does not have by default.
fn is_own(key: Key, settings: &Settings) -> bool {
    settings.keymap.action(key).is_some_and(|action| Settings::default().keymap.action(key) != Some(action))
}
