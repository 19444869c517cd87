//! Laying a TOML file over settings, and saying on which line anything is wrong.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Action, Images, Key, Keymap, Problem, Settings, ShowMistakes, Switch};
use crate::engine::format::post::Markup;
use crate::engine::spelling::unknown;
use crate::engine::technique::{Level, Technique, TechniqueSet, UnknownTechnique};

/// A message about the text at a byte offset.
type Fault = (usize, String);
type Value<'a> = Spanned<DeValue<'a>>;

/// Themes come first, as `display` may name one.
const SECTIONS: [&str; 5] = ["themes", "display", "play", "hints", "keys"];
const CHOICES: [(&str, &str); 8] = [
    ("display", "theme"),
    ("display", "images"),
    ("play", "level"),
    ("play", "mistakes"),
    ("play", "copy-as"),
    ("play", "basics"),
    ("hints", "off"),
    ("hints", "on"),
];

struct Entry<'a> {
    name: &'a str,
    at: usize,
    value: &'a Value<'a>,
}

pub fn overlay(settings: &mut Settings, text: &str) -> Vec<Problem> {
    let text = text.trim_start_matches('\u{feff}');
    let mut reader = Reader { settings, faults: Vec::new() };
    match DeTable::parse(text) {
        Ok(table) => reader.document(table.get_ref()),
        Err(error) => reader.faults.push((error.span().map_or(0, |span| span.start), syntax(&error, text))),
    }
    reader.faults.sort();
    let line = |at| 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
    reader.faults.into_iter().map(|(at, message)| Problem { line: line(at), message }).collect()
}

fn syntax(error: &toml::de::Error, text: &str) -> String {
    let found = error.span().and_then(|span: Range<usize>| text.get(span)).unwrap_or_default();
    let found: String = found.chars().take(40).collect();
    if found.is_empty() { error.message().to_owned() } else { format!("{} (at {found:?})", error.message()) }
}

struct Reader<'s> {
    settings: &'s mut Settings,
    faults: Vec<Fault>,
}

impl Reader<'_> {
    fn note<T>(&mut self, outcome: Result<T, Fault>) -> Option<T> {
        outcome.map_err(|fault| self.faults.push(fault)).ok()
    }

    fn document(&mut self, table: &DeTable) {
        let mut sections = entries(table);
        sections.sort_by_key(|section| section.name != "themes");
        for section in sections {
            if !SECTIONS.contains(&section.name) {
                let message = misplaced(section.name).unwrap_or_else(|| unknown("section", section.name, SECTIONS));
                self.faults.push((section.at, message));
                continue;
            }
            let members = self.note(section.members()).unwrap_or_default();
            match section.name {
                "themes" => self.themes(&members),
                "keys" => self.keys(&members),
                _ => members.iter().for_each(|entry| {
                    let outcome = self.setting(section.name, entry);
                    self.note(outcome);
                }),
            }
        }
    }

    fn setting(&mut self, section: &str, entry: &Entry) -> Result<(), Fault> {
        let settings = &mut *self.settings;
        match (section, entry.name) {
            ("display", "theme") => {
                let names: Vec<_> = settings.theme_names().collect();
                settings.theme = entry.choice("theme", &names, |name| name)?.to_owned();
            }
            ("display", "images") => settings.images = entry.choice("choice", Images::ALL, Images::id)?,
            ("play", "level") => settings.level = entry.choice("level", Level::ALL, Level::id)?,
            ("play", "mistakes") => settings.mistakes = entry.choice("choice", ShowMistakes::ALL, ShowMistakes::id)?,
            ("play", "copy-as") => settings.markup = entry.choice("markup", Markup::ALL, Markup::id)?,
            ("play", "basics") => settings.basics = entry.choice("level", Level::ALL, Level::id)?,
            ("hints", "off") => settings.techniques -= entry.techniques()?,
            // Only the slow ones can be added, so that `off` wins in whichever order the two stand.
            ("hints", "on") => settings.techniques |= entry.techniques()? - TechniqueSet::standard(),
            place => {
                let switch = Switch::ALL.into_iter().find(|switch| switch.place() == place).ok_or_else(|| {
                    let known = places().filter(|place| place.0 == section).map(|(_, name)| name);
                    (entry.at, misplaced(entry.name).unwrap_or_else(|| unknown("setting", entry.name, known)))
                })?;
                let on = entry.value.get_ref().as_bool().ok_or_else(|| entry.must_be("true or false"))?;
                settings.switches[switch as usize] = on;
            }
        }
        Ok(())
    }

    /// Two actions may have one key only if they share one by default, and so never meet on a screen.
    fn keys(&mut self, entries: &[Entry]) {
        let (mut named, mut own) = (Vec::new(), Keymap::default());
        let defaults = std::mem::take(&mut self.settings.keymap);
        let are_defaults = defaults == Keymap::default();
        for entry in entries {
            let action = find("action", entry.name, Action::ALL, Action::id).map_err(|message| (entry.at, message));
            let (Some(action), Some(keys)) = (self.note(action), self.note(entry.words())) else { continue };
            named.push(action);
            if action == Action::Quit && keys.is_empty() {
                self.faults.push((entry.at, "\"quit\" needs a key, such as \"ctrl+c\"".into()));
            }
            for (at, name) in keys {
                let Some(key) = self.note(name.parse::<Key>().map_err(|message| (at, message))) else { continue };
                let may_share = |other| other == action || are_defaults || defaults.share_a_key(action, other);
                let clash = own.actions(key).find(|&other| !may_share(other));
                match clash.map(Action::id) {
                    Some(other) => {
                        self.faults.push((at, format!("{name:?} is already your key for {other:?}; choose another")));
                    }
                    None => own.bind(key, action),
                }
            }
        }
        self.settings.keymap = defaults.under(&named, &own);
        let cannot_quit = self.settings.keymap.keys(Action::Quit).next().is_none() && !named.contains(&Action::Quit);
        if let Some(last) = entries.last().filter(|_| cannot_quit) {
            self.faults.push((last.at, "these keys leave none for \"quit\"; give it one".into()));
        }
    }

    /// A theme may be based on one further down the file.
    fn themes(&mut self, themes: &[Entry]) {
        let listed = self.settings.themes.len();
        let mut waiting: Vec<_> = themes.iter().collect();
        while !waiting.is_empty() {
            let is_ready = |theme: &&Entry| theme.base().is_none_or(|(_, base)| self.settings.palette(base).is_some());
            let theme = waiting.remove(waiting.iter().position(is_ready).unwrap_or(0));
            let outcome = self.theme(theme, listed == 0);
            self.note(outcome);
        }
        self.settings.themes[listed..].sort_by_key(|(name, _)| themes.iter().position(|theme| theme.name == name));
    }

    fn theme(&mut self, theme: &Entry, built_in: bool) -> Result<(), Fault> {
        let settings = &*self.settings;
        let mut palette = match theme.base() {
            Some((at, base)) => settings
                .palette(base)
                .cloned()
                .ok_or_else(|| (at, unknown("theme", base, settings.theme_names().skip(1))))?,
            None if built_in => Default::default(),
            None => settings.palette(theme.name).or(settings.palette("dark")).cloned().unwrap_or_default(),
        };
        for entry in theme.members()? {
            if entry.name == "base" {
                self.note(entry.word());
                continue;
            }
            let number = entry.value.get_ref().as_integer().map(|number| number.as_str());
            let text = number.map_or_else(|| entry.word(), Ok);
            let color = text.and_then(|text| text.parse().map_err(|message| (entry.at, message)));
            let slot = entry.name.parse().map_err(|message| (entry.at, message));
            if let (Some(slot), Some(color)) = (self.note(slot), self.note(color)) {
                palette.set(slot, color);
            }
        }
        match self.settings.themes.iter_mut().find(|(name, _)| name == theme.name) {
            Some((_, known)) => *known = palette,
            None => self.settings.themes.push((theme.name.into(), palette)),
        }
        Ok(())
    }
}

impl<'a> Entry<'a> {
    fn must_be(&self, expected: &str) -> Fault {
        (self.at, format!("{:?} must be {expected}", self.name))
    }

    fn members(&self) -> Result<Vec<Entry<'a>>, Fault> {
        self.value.get_ref().as_table().map(entries).ok_or_else(|| self.must_be("a section, in square brackets"))
    }

    fn base(&self) -> Option<(usize, &'a str)> {
        let base = self.value.get_ref().get("base")?;
        Some((base.span().start, base.get_ref().as_str()?))
    }

    fn word(&self) -> Result<&'a str, Fault> {
        self.value.get_ref().as_str().ok_or_else(|| self.must_be("a word in quotes"))
    }

    /// One string or a list of them, each with its offset.
    fn words(&self) -> Result<Vec<(usize, &'a str)>, Fault> {
        let values = self.value.get_ref().as_array().map_or(std::slice::from_ref(self.value), |list| list);
        let word = |value: &'a Value<'a>| Some((value.span().start, value.get_ref().as_str()?));
        values.iter().map(word).collect::<Option<_>>().ok_or_else(|| self.must_be("in quotes, or a list of such"))
    }

    fn choice<'i, T: Copy>(&self, kind: &str, all: &[T], id: impl Fn(T) -> &'i str) -> Result<T, Fault> {
        find(kind, self.word()?, all, id).map_err(|message| (self.at, message))
    }

    fn techniques(&self) -> Result<TechniqueSet, Fault> {
        let parse = |(at, id): (usize, &str)| -> Result<Technique, Fault> {
            id.parse().map_err(|error: UnknownTechnique| (at, error.to_string()))
        };
        self.words()?.into_iter().map(parse).collect()
    }
}

/// In the order of the file.
fn entries<'a>(table: &'a DeTable<'a>) -> Vec<Entry<'a>> {
    let mut entries: Vec<_> =
        table.iter().map(|(name, value)| Entry { name: name.get_ref(), at: name.span().start, value }).collect();
    entries.sort_by_key(|entry| entry.at);
    entries
}

fn find<'i, T: Copy>(kind: &str, name: &str, all: &[T], id: impl Fn(T) -> &'i str) -> Result<T, String> {
    let found = all.iter().copied().find(|&item| id(item) == name);
    found.ok_or_else(|| unknown(kind, name, all.iter().map(|&item| id(item))))
}

fn places() -> impl Iterator<Item = (&'static str, &'static str)> {
    CHOICES.into_iter().chain(Switch::ALL.map(Switch::place))
}

/// The message for a real setting that stands in the wrong section.
fn misplaced(name: &str) -> Option<String> {
    places().find(|place| place.1 == name).map(|(section, _)| format!("{name:?} belongs under [{section}]"))
}
