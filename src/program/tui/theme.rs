//! A palette fitted to what the terminal can show, and the cues that tell roles apart without hue.

use ratatui::style::{Color, Modifier, Style};

use super::abilities::{Abilities, Depth};
use crate::engine::explain::Role;
use crate::program::drawing::{Colors, Rgb};
use crate::program::settings::{self, AUTO_THEME, Palette, Settings, Slot, Switch};
use crate::teaching::game::Paint;
use crate::teaching::picture::Emphasis;

/// Below this ratio of lightness, a chip's edge is lost in the fill around it.
const FAINT: f32 = 1.5;

pub struct Theme {
    palette: Palette,
    depth: Depth,
    pub ascii: bool,
    pub big_digits: bool,
    /// Raised and lowered digits can be shown.
    pub small_digits: bool,
}

impl Theme {
    pub fn new(settings: &Settings, abilities: Abilities) -> Self {
        let name = if settings.theme == AUTO_THEME { abilities.best_theme() } else { &settings.theme };
        let ascii = abilities.ascii_only || settings.is_on(Switch::Ascii);
        Self {
            palette: settings.palette(name).cloned().unwrap_or_default(),
            depth: abilities.depth,
            ascii,
            big_digits: settings.is_on(Switch::BigDigits) && !ascii,
            small_digits: !ascii && !abilities.has_console_font,
        }
    }

    pub fn keep_to_ascii(&mut self) {
        (self.ascii, self.big_digits, self.small_digits) = (true, false, false);
    }

    pub fn color(&self, slot: Slot) -> Color {
        self.fit(self.palette.color(slot))
    }

    /// For a drawing.
    pub fn colors(&self) -> Colors {
        Colors::of(&self.palette)
    }

    /// The same for an image among text, whose margins must match the background that the terminal is given.
    pub fn colors_on_screen(&self) -> Colors {
        let mut palette = self.palette.clone();
        if let Color::Indexed(index) = self.color(Slot::Background) {
            palette.set(Slot::Background, settings::Color::Indexed(index));
        }
        Colors::of(&palette)
    }

    pub fn has(&self, slot: Slot) -> bool {
        self.palette.color(slot) != settings::Color::Default
    }

    /// Whether cells are told apart by their backgrounds. If not, lines and marks do that work.
    pub fn is_tinted(&self) -> bool {
        self.has(Slot::Cell)
    }

    pub fn can_chequer(&self) -> bool {
        self.is_tinted() && self.has(Slot::CellAlternate) && self.color(Slot::Cell) != self.color(Slot::CellAlternate)
    }

    pub fn ink(&self, slot: Slot) -> Style {
        let style = Style::new().fg(self.color(slot));
        if matches!(slot, Slot::Muted | Slot::Line) && !self.has(slot) { style.dim() } else { style }
    }

    pub fn strong(&self, slot: Slot) -> Style {
        self.ink(slot).bold()
    }

    /// Ordinary text on the slot's color.
    pub fn surface(&self, slot: Slot) -> Style {
        self.ink(Slot::Text).bg(self.color(slot))
    }

    /// A solid block of the slot's color, with text that can be read on it.
    pub fn chip(&self, slot: Slot) -> Style {
        if !self.has(slot) {
            return Style::new().reversed();
        }
        Style::new().bg(self.color(slot)).fg(self.readable_on(slot))
    }

    /// The chosen row of a list.
    pub fn chosen(&self) -> Style {
        if self.has(Slot::Cursor) { self.surface(Slot::Cursor) } else { self.ink(Slot::Text).reversed() }.bold()
    }

    /// A cell's background. On a chequered grid the shaded cells keep their shade under any tint.
    pub fn tint(&self, slot: Slot, is_shaded: bool) -> Color {
        use settings::Color::Rgb;
        match [slot, Slot::Cell, Slot::CellAlternate].map(|slot| self.palette.color(slot)) {
            _ if !is_shaded => self.color(slot),
            _ if slot == Slot::Cell => self.color(Slot::CellAlternate),
            [Rgb(r, g, b), Rgb(_, from, _), Rgb(_, to, _)] => {
                let shade = i16::from(to) - i16::from(from);
                let shaded = |quarters: i16| {
                    let [r, g, b] = [r, g, b].map(|part| (i16::from(part) + shade * quarters / 4).clamp(0, 255) as u8);
                    self.fit(Rgb(r, g, b))
                };
                // In 256 colors it may take a deeper shade to reach another one.
                (3..16).map(shaded).find(|&color| color != self.color(slot)).unwrap_or(self.color(slot))
            }
            _ => self.color(slot),
        }
    }

    /// This share of the way from one slot's color to another's, in a theme that tints its cells.
    fn between(&self, from: Slot, to: Slot, share: f32) -> Option<Color> {
        let [from, to] = [from, to].map(|slot| self.palette.color(slot).rgb().map(Rgb).filter(|_| self.is_tinted()));
        let Rgb([red, green, blue]) = from?.toward(to?, share);
        Some(self.fit(settings::Color::Rgb(red, green, blue)))
    }

    /// A background with a little of one of the player's colors in it.
    pub fn painted(&self, ground: Slot, paint: Paint) -> Color {
        self.between(ground, paint.into(), 0.28).unwrap_or(self.color(ground))
    }

    /// The cursor's background where no line goes round it, which must stand out from both shades of cell.
    pub fn bare_cursor(&self) -> Color {
        self.between(Slot::Cursor, Slot::Accent, 0.2).unwrap_or(self.color(Slot::Cursor))
    }

    /// A line between cells, which must show on their backgrounds.
    pub fn minor_line(&self) -> Style {
        self.between(Slot::Line, Slot::BoxLine, 0.4).map_or(self.ink(Slot::Line), |color| Style::new().fg(color))
    }

    /// A link's line over a cell with this fill, if any. Earlier links are fainter than the one that is being told.
    pub fn wire(&self, slot: Slot, emphasis: Emphasis, fill: Option<Role>) -> Style {
        match fill.map(|role| self.readable_on(Slot::Fill(role))) {
            Some(readable) if readable == self.readable_on(slot) => Style::new().fg(readable),
            None if emphasis == Emphasis::Earlier => {
                self.between(slot, Slot::Cell, 0.3).map_or(self.ink(slot), |color| Style::new().fg(color))
            }
            _ if emphasis == Emphasis::Told => self.strong(slot),
            _ => self.ink(slot),
        }
    }

    /// Black or white.
    pub fn readable_on(&self, slot: Slot) -> Color {
        let is_light = |[r, g, b]: [u8; 3]| 30 * u32::from(r) + 59 * u32::from(g) + 11 * u32::from(b) > 13_000;
        let contrast =
            |light| if light { settings::Color::Rgb(12, 13, 18) } else { settings::Color::Rgb(255, 255, 255) };
        match self.palette.color(slot) {
            settings::Color::Default => Color::Reset,
            settings::Color::Indexed(0 | 1 | 4 | 5 | 8 | 9 | 12) => Color::White,
            // Not the terminal's own black, which many turn gray when it is bold.
            settings::Color::Indexed(..16) => Color::Indexed(16),
            color => self.fit(contrast(color.rgb().is_some_and(is_light))),
        }
    }

    /// A candidate that plays a role. No two roles have the same attributes.
    pub fn candidate(&self, role: Role) -> Style {
        let (bold, italic, underlined) = (Modifier::BOLD, Modifier::ITALIC, Modifier::UNDERLINED);
        let attributes = match role {
            Role::Area => return self.strong(Slot::Ink(role)),
            Role::Off => return self.ink(Slot::Ink(role)).crossed_out(),
            Role::Pivot => Modifier::empty(),
            Role::SetA => italic,
            Role::SetB => underlined,
            Role::SetC => italic | underlined,
            Role::Fin => bold | italic,
            Role::On => bold,
            Role::Eliminate => bold | Modifier::CROSSED_OUT,
            Role::Place => bold | underlined,
        };
        self.chip(Slot::Ink(role)).add_modifier(attributes)
    }

    /// The same in a cell with this fill, if any. A chip that would be faint there is turned inside out.
    pub fn candidate_on(&self, role: Role, fill: Option<Role>) -> Style {
        let style = self.candidate(role);
        let rgb = |slot| self.palette.color(slot).rgb().map(Rgb);
        match (style.bg, rgb(Slot::Ink(role)), fill.and_then(|fill| rgb(Slot::Fill(fill)))) {
            (Some(chip), Some(ink), Some(fill)) if ink.contrast(fill) < FAINT => {
                style.fg(chip).bg(self.color(Slot::Cell))
            }
            _ => style,
        }
    }

    fn fit(&self, color: settings::Color) -> Color {
        const NAMED: [Color; 16] = {
            use Color::*;
            [
                Black,
                Red,
                Green,
                Yellow,
                Blue,
                Magenta,
                Cyan,
                Gray,
                DarkGray,
                LightRed,
                LightGreen,
                LightYellow,
                LightBlue,
                LightMagenta,
                LightCyan,
                White,
            ]
        };
        match color {
            settings::Color::Default => Color::Reset,
            settings::Color::Indexed(index) => NAMED.get(usize::from(index)).copied().unwrap_or(Color::Indexed(index)),
            settings::Color::Rgb(r, g, b) if self.depth == Depth::Rgb => Color::Rgb(r, g, b),
            settings::Color::Rgb(r, g, b) => Color::Indexed(settings::Color::nearest_index([r, g, b])),
        }
    }
}

/// The sign in the corner of a cell that plays this role.
pub const fn cue(role: Role) -> char {
    match role {
        Role::Area => '·',
        Role::Pivot => '◆',
        Role::SetA => '•',
        Role::SetB => '▪',
        Role::SetC => '▾',
        Role::Fin => '▴',
        Role::On => '+',
        Role::Off => '-',
        Role::Eliminate => '×',
        Role::Place => '✓',
    }
}

/// The sign of one of the player's colors: a piece of the hatching that it has in a drawing.
pub const fn paint_sign(paint: Paint) -> char {
    ['╱', '╲', '≡', '‖', '╳', '╬'][paint.index()]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn abilities(variables: &[(&str, &str)]) -> Abilities {
        Abilities::detect(|name| variables.iter().find(|pair| pair.0 == name).map_or("", |pair| pair.1).to_owned())
    }

    #[test]
    fn the_environment_picks_the_theme() {
        let rich = ("COLORTERM", "truecolor");
        assert_eq!(abilities(&[rich]).best_theme(), "dark");
        assert_eq!(abilities(&[rich, ("COLORFGBG", "0;15")]).best_theme(), "light");
        assert_eq!(abilities(&[rich, ("NO_COLOR", "1")]).best_theme(), "no-color");
        assert_eq!(abilities(&[("TERM", "linux")]).best_theme(), "16-color");
        assert!(abilities(&[rich, ("LANG", "fr_FR.ISO-8859-1")]).ascii_only);
        assert!(!abilities(&[rich, ("LANG", "fr_FR.utf8")]).ascii_only);
    }

    #[test]
    fn roles_differ_without_any_color() {
        let theme = Theme::new(&Settings::default(), abilities(&[("NO_COLOR", "1")]));
        let attributes: HashSet<_> = Role::ALL.map(|role| theme.candidate(role).add_modifier).into();
        assert_eq!(attributes.len(), Role::ALL.len());
    }

    #[test]
    fn every_chip_stands_out_from_every_fill() {
        for name in ["dark", "light", "color-blind"] {
            let theme =
                Theme::new(&Settings::parse(&format!("display.theme = '{name}'")).unwrap(), Abilities::default());
            let rgb = |color| if let Color::Rgb(r, g, b) = color { Rgb([r, g, b]) } else { panic!("{color}") };
            for (role, fill) in Role::ALL.into_iter().flat_map(|role| Role::ALL.map(|fill| (role, fill))) {
                let Style { fg: Some(digit), bg: Some(chip), .. } = theme.candidate_on(role, Some(fill)) else {
                    continue;
                };
                let [digit, chip, fill] = [digit, chip, theme.color(Slot::Fill(fill))].map(rgb);
                assert!(chip.contrast(fill) >= FAINT && digit.contrast(chip) >= 3.0, "{name}: {role:?} on {fill}");
            }
        }
    }

    #[test]
    fn fills_stay_distinct_in_256_colors() {
        for name in ["dark", "light", "color-blind"] {
            let settings = Settings::parse(&format!("display.theme = '{name}'")).unwrap();
            let theme = Theme::new(&settings, abilities(&[("TERM", "xterm-256color")]));
            let fills: HashSet<_> = Role::ALL.map(|role| theme.color(Slot::Fill(role))).into();
            assert_eq!(fills.len(), Role::ALL.len(), "{name}: {fills:?}");
            for slot in Role::ALL.map(Slot::Fill).into_iter().chain([Slot::Cell, Slot::House, Slot::Match]) {
                assert_ne!(theme.tint(slot, false), theme.tint(slot, true), "{name}: {slot:?}");
            }
        }
    }
}
