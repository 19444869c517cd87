//! Keys as settings name them, and the map from keys to actions.

use std::fmt;
use std::str::FromStr;

use super::{Action, MenuGroup};
use crate::engine::spelling::unknown;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Char(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    PageUp,
    PageDown,
}

/// Each key's name in settings, and on screen.
const NAMES: [(Code, &str, &str); 15] = [
    (Code::Char(' '), "space", "Space"),
    (Code::Up, "up", "Up"),
    (Code::Down, "down", "Down"),
    (Code::Left, "left", "Left"),
    (Code::Right, "right", "Right"),
    (Code::Enter, "enter", "Enter"),
    (Code::Esc, "esc", "Esc"),
    (Code::Tab, "tab", "Tab"),
    (Code::Backspace, "backspace", "Bksp"),
    (Code::Delete, "delete", "Del"),
    (Code::Insert, "insert", "Ins"),
    (Code::Home, "home", "Home"),
    (Code::End, "end", "End"),
    (Code::PageUp, "pageup", "PgUp"),
    (Code::PageDown, "pagedown", "PgDn"),
];

/// A key press. A character carries its own shift: `H` is never `shift+h`. Only a digit may stand for its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub code: Code,
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
}

impl Key {
    pub const fn plain(code: Code) -> Self {
        Self { code, ctrl: false, alt: false, shift: false }
    }

    /// The character that the key types into a text field.
    pub fn typed(self) -> Option<char> {
        match self.code {
            Code::Char(symbol) if !self.ctrl && !self.alt && !symbol.is_control() => Some(symbol),
            _ => None,
        }
    }

    /// The key that types `symbol`, with this one's Ctrl and Alt.
    pub fn typing(self, symbol: char) -> Self {
        let symbol = if self.ctrl { symbol.to_ascii_lowercase() } else { symbol };
        Self { code: Code::Char(symbol), shift: false, ..self }
    }

    /// The keys that most terminals send as this control character, the likeliest first.
    pub fn sending(control: u8) -> Vec<Self> {
        let symbols = match control {
            0x00 => " @2",
            0x1c => "\\4",
            0x1d => "]5",
            0x1e => "^6",
            0x1f => "/_7-",
            _ => "",
        };
        // Ctrl clears the bits 0x60 of a letter.
        let letter = symbols.is_empty().then(|| Code::Char(char::from(control | 0x60)));
        let named = [(0x08, Code::Backspace), (0x0a, Code::Enter)].into_iter().filter(|pair| pair.0 == control);
        let codes = letter.into_iter().chain(symbols.chars().map(Code::Char)).chain(named.map(|pair| pair.1));
        codes.map(|code| Self { ctrl: true, ..Self::plain(code) }).collect()
    }

    /// Whether it arrives only where every key is told apart: by the kitty protocol, or on Windows.
    pub fn is_exotic(self) -> bool {
        let has_control = || (0..0x20).any(|control| Self::sending(control).contains(&Self { alt: false, ..self }));
        match self.code {
            Code::Char('i' | 'm') | Code::Tab | Code::Enter if self.ctrl => true,
            Code::Char('[' | 'O') if self.alt => true,
            Code::Tab => false,
            Code::Char(_) | Code::Enter | Code::Esc | Code::Backspace => self.shift || (self.ctrl && !has_control()),
            _ => false,
        }
    }
}

impl FromStr for Code {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if let Some(symbol) = name.parse().ok().filter(|symbol: &char| !symbol.is_control()) {
            return Ok(Self::Char(symbol));
        }
        let lower = name.to_lowercase();
        let function = lower.strip_prefix('f').and_then(|number| number.parse().ok()).filter(|n| (1..=24).contains(n));
        let named = NAMES.iter().find(|(_, id, _)| *id == lower).map(|&(code, ..)| code);
        named.or(function.map(Self::Function)).ok_or_else(|| unknown("key", name, NAMES.map(|(_, id, _)| id)))
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut key, mut rest) = (Self::plain(Code::Esc), text);
        while let Some((modifier, after)) = rest.split_once('+').filter(|(before, _)| !before.is_empty()) {
            match modifier.to_lowercase().as_str() {
                "ctrl" => key.ctrl = true,
                "alt" => key.alt = true,
                "shift" => key.shift = true,
                _ => return Err(unknown("modifier", modifier, ["ctrl", "alt", "shift"])),
            }
            rest = after;
        }
        key.code = rest.parse()?;
        let Code::Char(symbol) = key.code else { return Ok(key) };
        match symbol {
            '0'..='9' => Ok(key),
            _ if !key.shift => Ok(key.typing(symbol)),
            _ if symbol.is_ascii_alphabetic() => Ok(key.typing(symbol.to_ascii_uppercase())),
            _ => Err(format!("{text:?} differs by keyboard layout; write the character that it types")),
        }
    }
}

impl Key {
    /// What is held with it: `Ctrl+Shift+`.
    pub fn modifiers(self) -> String {
        let names = [(self.ctrl, "Ctrl+"), (self.alt, "Alt+"), (self.shift, "Shift+")];
        names.into_iter().filter(|&(is_held, _)| is_held).map(|(_, name)| name).collect()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.modifiers())?;
        match (NAMES.iter().find(|(code, ..)| *code == self.code), self.code) {
            (Some((.., shown)), _) => f.write_str(shown),
            (_, Code::Char(symbol)) if self.ctrl => write!(f, "{}", symbol.to_ascii_uppercase()),
            (_, Code::Char(symbol)) => write!(f, "{symbol}"),
            (_, Code::Function(number)) => write!(f, "F{number}"),
            _ => Ok(()),
        }
    }
}

fn placeholder(action: Action) -> String {
    format!("<{}>", action.id())
}

/// A key may have several actions, which are meant for different screens.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap(Vec<(Key, Action)>);

impl Keymap {
    /// The key's main action.
    pub fn action(&self, key: Key) -> Option<Action> {
        self.actions(key).next()
    }

    pub fn actions(&self, key: Key) -> impl Iterator<Item = Action> {
        self.0.iter().filter(move |(bound, _)| *bound == key).map(|&(_, action)| action)
    }

    /// The action's keys, the main one first.
    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |(_, bound)| *bound == action).map(|&(key, _)| key)
    }

    pub fn all_keys(&self) -> impl Iterator<Item = Key> {
        self.0.iter().map(|&(key, _)| key)
    }

    /// How to tell a player to do this: its main key, or else the way to it through the menu or the command list.
    pub fn label(&self, action: Action) -> String {
        let key = self.keys(action).next().map(|key| key.to_string());
        let path = || action.menu_place().and_then(|(group, letter)| self.menu_path(group, letter));
        let search = || self.keys(Action::Commands).next().map(|key| format!("{key}{}", action.id()));
        key.or_else(path).or_else(search).unwrap_or_else(|| placeholder(action))
    }

    /// The three keys that reach an item of the menu.
    pub fn menu_path(&self, group: MenuGroup, letter: char) -> Option<String> {
        self.keys(Action::Menu).next().map(|menu| format!("{menu} {} {letter}", group.heading().0))
    }

    /// The text with each `<action>` in it replaced by that action's label.
    pub fn fill_in(&self, text: &str) -> String {
        Action::ALL
            .iter()
            .fold(text.to_owned(), |text, &action| text.replace(&placeholder(action), &self.label(action)))
    }

    /// These keys with a player's own laid over them. The actions `named` lose their keys. A key that the player gives
    /// a new meaning loses all its old ones, so a new default can never clash with their file.
    pub(super) fn under(&self, named: &[Action], own: &Self) -> Self {
        let is_taken = |key| own.actions(key).any(|action| !self.has(key, action));
        let kept = self.0.iter().filter(|&&(key, action)| !named.contains(&action) && !is_taken(key));
        Self(own.0.iter().chain(kept).copied().collect())
    }

    pub(super) fn share_a_key(&self, one: Action, other: Action) -> bool {
        self.keys(one).any(|key| self.has(key, other))
    }

    fn has(&self, key: Key, action: Action) -> bool {
        self.0.contains(&(key, action))
    }

    pub(super) fn bind(&mut self, key: Key, action: Action) {
        if !self.has(key, action) {
            self.0.push((key, action));
        }
    }
}
