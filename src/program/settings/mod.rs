//! Settings: config/default.toml, with the user's file laid over it.

mod action;
mod edit;
mod key;
mod palette;
mod read;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

pub use action::{Action, MenuGroup};
pub use edit::Change;
pub use key::{Code, Key, Keymap};
pub use palette::{Color, Palette, Slot};

use crate::engine::format::post::Markup;
use crate::engine::format::safe;
use crate::engine::technique::{Level, TechniqueSet};

pub const DEFAULTS: &str = include_str!("../../../config/default.toml");
pub const THEMES: &str = include_str!("../../../config/themes.toml");
/// The theme name that leaves the choice to what the terminal can show.
pub const AUTO_THEME: &str = "auto";
/// Many times the defaults and all the themes together.
const LARGEST_FILE: usize = 256 << 10;

/// When the board shows that a digit is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShowMistakes {
    Never,
    Conflict,
    AtOnce,
}

impl ShowMistakes {
    pub const ALL: &[Self] = &[Self::Never, Self::Conflict, Self::AtOnce];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Never => "never",
            Self::Conflict => "conflict",
            Self::AtOnce => "at-once",
        }
    }
}

/// Whether the board is drawn as an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Images {
    /// Where the terminal is known to draw them well.
    Auto,
    /// Wherever the terminal says that it can.
    On,
    Off,
}

impl Images {
    pub const ALL: &[Self] = &[Self::Auto, Self::On, Self::Off];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::On => "on",
            Self::Off => "off",
        }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Ascii,
    BigDigits,
    Clock,
    Houses,
    SameDigit,
    Mouse,
    FillNotes,
    Azerty,
    EasiestFirst,
    Shorthand,
    SizeTip,
}

impl Switch {
    pub const ALL: [Self; 11] = [
        Self::Ascii,
        Self::BigDigits,
        Self::Clock,
        Self::Houses,
        Self::SameDigit,
        Self::Mouse,
        Self::FillNotes,
        Self::Azerty,
        Self::EasiestFirst,
        Self::Shorthand,
        Self::SizeTip,
    ];

    /// Its section and name in the file.
    const fn place(self) -> (&'static str, &'static str) {
        match self {
            Self::Ascii => ("display", "ascii"),
            Self::BigDigits => ("display", "big-digits"),
            Self::Clock => ("display", "clock"),
            Self::Houses => ("display", "houses"),
            Self::SameDigit => ("display", "same-digit"),
            Self::Mouse => ("display", "mouse"),
            Self::FillNotes => ("play", "fill-notes"),
            Self::Azerty => ("play", "azerty"),
            Self::EasiestFirst => ("hints", "easiest-first"),
            Self::Shorthand => ("hints", "shorthand"),
            Self::SizeTip => ("display", "size-tip"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: String,
    pub images: Images,
    pub level: Level,
    pub mistakes: ShowMistakes,
    /// The hardest level that "Do my basics" plays.
    pub basics: Level,
    /// How replies are copied.
    pub markup: Markup,
    /// Those that hints try.
    pub techniques: TechniqueSet,
    pub keymap: Keymap,
    /// Built-in ones first.
    pub themes: Vec<(String, Palette)>,
    switches: [bool; Switch::ALL.len()],
}

/// One fault in a settings file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub line: usize,
    pub message: String,
}

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("{}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
    #[error("{}", listed(.0, .1))]
    Invalid(PathBuf, Vec<Problem>),
}

fn listed(path: &Path, problems: &[Problem]) -> impl fmt::Display {
    let lines = problems.iter().map(|Problem { line, message }| safe(&format!("{}:{line}: {message}", path.display())));
    lines.collect::<Vec<_>>().join("\n")
}

impl Default for Settings {
    fn default() -> Self {
        let mut settings = Self {
            theme: String::new(),
            images: Images::Auto,
            level: Level::Easy,
            mistakes: ShowMistakes::Never,
            basics: Level::Medium,
            markup: Markup::Plain,
            techniques: TechniqueSet::standard(),
            keymap: Keymap::default(),
            themes: Vec::new(),
            switches: Default::default(),
        };
        for embedded in [THEMES, DEFAULTS] {
            let problems = read::overlay(&mut settings, embedded);
            debug_assert_eq!(problems, []);
        }
        settings
    }
}

impl Settings {
    /// The defaults with `text` laid over them, or all that is wrong with it.
    pub fn parse(text: &str) -> Result<Self, Vec<Problem>> {
        let mut settings = Self::default();
        let problems = read::overlay(&mut settings, text);
        if problems.is_empty() { Ok(settings) } else { Err(problems) }
    }

    /// A missing file means the defaults.
    pub fn load(path: &Path) -> Result<Self, SettingsError> {
        Self::parse(&read_file(path)?).map_err(|problems| SettingsError::Invalid(path.into(), problems))
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn palette(&self, name: &str) -> Option<&Palette> {
        self.themes.iter().find(|(known, _)| known == name).map(|(_, palette)| palette)
    }

    /// Every value that `theme` can have.
    pub fn theme_names(&self) -> impl Iterator<Item = &str> + Clone {
        [AUTO_THEME].into_iter().chain(self.themes.iter().map(|(name, _)| name.as_str()))
    }
}

fn read_file(path: &Path) -> Result<String, SettingsError> {
    let not_unicode = |error: std::string::FromUtf8Error| {
        let before = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        let message = "this line is not in UTF-8; save the file in that encoding".into();
        SettingsError::Invalid(path.into(), vec![Problem { line, message }])
    };
    let read = fs::File::open(path).and_then(|file| {
        let mut bytes = Vec::new();
        file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
        let too_large = || io::Error::other(format!("the file is larger than the limit of {} KiB", LARGEST_FILE >> 10));
        if bytes.len() > LARGEST_FILE { Err(too_large()) } else { Ok(bytes) }
    });
    match read {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(String::new())
        }
        read => String::from_utf8(read.map_err(|error| SettingsError::Io(path.into(), error))?).map_err(not_unicode),
    }
}
