//! Prose in which a phrase can have the color of the cells that it names.

use std::fmt::{self, Write};

use wide::u8x16;

use super::Role;

// Roles travel inside the string as control characters, so that prose is written with `format!`.
const END: u8 = 0x0f;
const FIRST_ROLE: u8 = 0x10;
const LAST_ROLE: u8 = FIRST_ROLE + Role::ALL.len() as u8 - 1;

fn role_of(marker: u8) -> Option<Role> {
    Role::ALL.get(usize::from(marker.checked_sub(FIRST_ROLE)?)).copied()
}

/// Where the first marker is, or else the end. Printing a solution scans megabytes, so this takes 16 bytes at a time.
fn next_marker(text: &str) -> usize {
    let (blocks, tail) = text.as_bytes().as_chunks();
    for (index, &block) in blocks.iter().enumerate() {
        let markers = (u8x16::from_array(block) - u8x16::splat(END)).simd_le(u8x16::splat(LAST_ROLE - END));
        if markers.to_bitmask() != 0 {
            return index * block.len() + markers.to_bitmask().trailing_zeros() as usize;
        }
    }
    text.len() - tail.len() + tail.iter().take_while(|byte| !(END..=LAST_ROLE).contains(byte)).count()
}

/// `format!` with room for a whole clause. It spares regrowing the string as it is written.
macro_rules! phrase {
    ($($argument:tt)*) => {{
        let mut text = String::with_capacity(96);
        let _ = std::fmt::Write::write_fmt(&mut text, format_args!($($argument)*));
        text
    }};
}
pub(crate) use phrase;

/// A phrase in a role's color, for use in a `format!` that becomes a [`Text`]. It may hold phrases of other colors.
pub fn paint(role: Role, phrase: impl fmt::Display) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        f.write_char(char::from(FIRST_ROLE + role as u8))?;
        phrase.fmt(f)?;
        f.write_char(char::from(END))
    })
}

/// The same for one character, straight into the string.
pub fn push_painted(text: &mut String, role: Role, symbol: char) {
    text.push(char::from(FIRST_ROLE + role as u8));
    text.push(symbol);
    text.push(char::from(END));
}

/// Displays as plain text.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Text(String);

impl Text {
    /// The same text behind an opening, which may be painted.
    pub fn after(&self, opening: impl fmt::Display) -> Self {
        Self(format!("{opening}{}", self.0))
    }

    /// The text with its words rewritten. `rewrite` must leave control characters as they are.
    pub fn reworded(&self, rewrite: impl FnOnce(&str) -> String) -> Self {
        Self(rewrite(&self.0))
    }

    /// The same as `to_string`, without the cost of growing it.
    pub fn plain(&self) -> String {
        let mut plain = String::with_capacity(self.0.len());
        let mut rest = self.0.as_str();
        while !rest.is_empty() {
            let end = next_marker(rest);
            plain += &rest[..end];
            rest = rest.get(end + 1..).unwrap_or("");
        }
        plain
    }

    /// The runs of one color, in order.
    pub fn phrases(&self) -> impl Iterator<Item = (Option<Role>, &str)> {
        let (mut rest, mut open) = (self.0.as_str(), Vec::new());
        let runs = std::iter::from_fn(move || {
            let end = next_marker(rest);
            let run = (!rest.is_empty()).then_some((open.last().copied(), &rest[..end]));
            match rest.as_bytes().get(end).copied().and_then(role_of) {
                Some(role) => open.push(role),
                None => _ = open.pop(),
            }
            rest = rest.get(end + 1..).unwrap_or("");
            run
        });
        runs.filter(|(_, phrase)| !phrase.is_empty())
    }
}

impl From<String> for Text {
    fn from(painted: String) -> Self {
        Self(painted)
    }
}

impl From<&str> for Text {
    fn from(painted: &str) -> Self {
        Self(painted.to_owned())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrases().try_for_each(|(_, phrase)| f.write_str(phrase))
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_string().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn painted_phrases_keep_their_roles() {
        let text = Text::from(format!("{} sees {}.", paint(Role::Area, "r1c1"), paint(Role::Place, "×")));
        let phrases: Vec<_> = text.phrases().collect();
        assert_eq!(phrases, [(Some(Role::Area), "r1c1"), (None, " sees "), (Some(Role::Place), "×"), (None, ".")]);
        assert_eq!(text.to_string(), "r1c1 sees ×.");
    }

    #[test]
    fn a_color_goes_on_after_a_phrase_of_another_inside_it() {
        let inner = format!("the first of the sets has {} to spare", paint(Role::Fin, 7));
        let text = Text::from(format!("{}!", paint(Role::SetA, inner)));
        let roles: Vec<_> = text.phrases().map(|(role, _)| role).collect();
        assert_eq!(roles, [Some(Role::SetA), Some(Role::Fin), Some(Role::SetA), None]);
        assert_eq!(text.plain(), "the first of the sets has 7 to spare!");
    }
}
