//! Changing a setting from inside the program, keeping the rest of the user's file as it is.

use std::io::{self, Write};
use std::path::Path;

use toml_edit::{Array, DocumentMut, Item, Value};

use super::{Images, Settings, SettingsError, ShowMistakes, Switch, read_file};
use crate::engine::format::post::Markup;
use crate::engine::technique::{Level, Technique, TechniqueSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Theme(String),
    Images(Images),
    Level(Level),
    Mistakes(ShowMistakes),
    Markup(Markup),
    Basics(Level),
    Techniques(TechniqueSet),
    Switch(Switch, bool),
}

impl Change {
    pub fn apply(&self, settings: &mut Settings) {
        match *self {
            Self::Theme(ref name) => settings.theme.clone_from(name),
            Self::Images(images) => settings.images = images,
            Self::Level(level) => settings.level = level,
            Self::Mistakes(mistakes) => settings.mistakes = mistakes,
            Self::Markup(markup) => settings.markup = markup,
            Self::Basics(basics) => settings.basics = basics,
            Self::Techniques(techniques) => settings.techniques = techniques,
            Self::Switch(switch, on) => settings.switches[switch as usize] = on,
        }
    }

    /// Makes the change in the file, atomically. A file with a fault in it is left alone.
    pub fn write(&self, path: &Path) -> Result<(), SettingsError> {
        let text = read_file(path)?;
        Settings::parse(&text).map_err(|problems| SettingsError::Invalid(path.into(), problems))?;
        let failed = |error| SettingsError::Io(path.into(), error);
        let mut document: DocumentMut = text.parse().map_err(|error| failed(io::Error::other(error)))?;
        for ((section, name), mut value) in self.values() {
            let item = &mut document.entry(section).or_insert_with(toml_edit::table)[name];
            if let Some(old) = item.as_value() {
                *value.decor_mut() = old.decor().clone();
            }
            *item = Item::Value(value);
        }
        replace(path, &in_the_manner_of(&text, document.to_string())).map_err(failed)
    }

    fn values(&self) -> Vec<((&'static str, &'static str), Value)> {
        let ids = |set: TechniqueSet| Value::from(set.iter().map(Technique::id).collect::<Array>());
        match *self {
            Self::Theme(ref name) => vec![(("display", "theme"), name.into())],
            Self::Images(images) => vec![(("display", "images"), images.id().into())],
            Self::Level(level) => vec![(("play", "level"), level.id().into())],
            Self::Mistakes(mistakes) => vec![(("play", "mistakes"), mistakes.id().into())],
            Self::Markup(markup) => vec![(("play", "copy-as"), markup.id().into())],
            Self::Basics(basics) => vec![(("play", "basics"), basics.id().into())],
            Self::Switch(switch, on) => vec![(switch.place(), on.into())],
            Self::Techniques(on) => vec![
                (("hints", "off"), ids(TechniqueSet::standard() - on)),
                (("hints", "on"), ids(on - TechniqueSet::standard())),
            ],
        }
    }
}

/// toml_edit drops a byte order mark, and writes line feeds whatever it read.
fn in_the_manner_of(old: &str, new: String) -> String {
    let is_crlf = old.split_inclusive('\n').next().is_some_and(|line| line.ends_with("\r\n"));
    let new = if is_crlf { new.replace("\r\n", "\n").replace('\n', "\r\n") } else { new };
    let mark = if old.starts_with('\u{feff}') { "\u{feff}" } else { "" };
    format!("{mark}{}", new.trim_start_matches('\u{feff}'))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // Many keep their settings elsewhere and link to them; the link must survive.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let folder = path.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    // Or a power cut could leave the new name on an empty file.
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}
