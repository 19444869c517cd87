//! What the environment says about the terminal.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    #[default]
    Rgb,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    pub depth: Depth,
    /// NO_COLOR is set.
    pub shuns_color: bool,
    pub light: bool,
    pub ascii_only: bool,
    /// Its font has box lines, but no raised or lowered digits.
    pub has_console_font: bool,
}

/// Terminals with true color, by a part of their TERM.
const RICH_TERMINALS: [&str; 7] = ["direct", "kitty", "alacritty", "ghostty", "foot", "wezterm", "vte"];

impl Abilities {
    /// `variable` gives an empty string for one that is not set.
    pub fn detect(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let is_dec =
            term.strip_prefix("vt").is_some_and(|model| model.starts_with(|first: char| first.is_ascii_digit()));
        let is_basic = term == "dumb" || is_dec;
        // GNU screen passes COLORTERM on from the terminal outside, but not its colors. tmux may use the same TERM.
        let is_screen = term.starts_with("screen") && variable("TMUX").is_empty();
        // These two have long had 256 colors, though their stock TERM does not say so.
        let is_modest = (term == "xterm" && !variable("XTERM_VERSION").is_empty()) || term == "mlterm";
        let is_rgb = matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || RICH_TERMINALS.iter().any(|name| term.contains(name))
            || (cfg!(windows) && term.is_empty());
        let depth = match () {
            () if is_basic => Depth::None,
            () if is_rgb && !is_screen => Depth::Rgb,
            () if is_rgb || is_modest || term.contains("256") => Depth::Indexed,
            () => Depth::Sixteen,
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().map(&variable).find(|value| !value.is_empty());
        Self {
            depth,
            shuns_color: !variable("NO_COLOR").is_empty(),
            light: matches!(variable("COLORFGBG").rsplit(';').next(), Some("7" | "15")),
            ascii_only: is_basic || locale.is_some_and(|locale| lacks_unicode(&locale)),
            has_console_font: term.starts_with("linux"),
        }
    }

    pub fn best_theme(self) -> &'static str {
        match self.depth {
            _ if self.shuns_color => "no-color",
            Depth::None => "no-color",
            Depth::Sixteen => "16-color",
            _ if self.light => "light",
            _ => "dark",
        }
    }
}

/// A locale that names no character set, such as `en_IN`, is most often UTF-8.
fn lacks_unicode(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, charset)) => !charset.to_lowercase().starts_with("utf"),
        None => matches!(locale, "C" | "POSIX"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn abilities(variables: &str) -> Abilities {
        let value = |name: &str| variables.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        Abilities::detect(|name| value(name).unwrap_or_default().to_owned())
    }

    #[test]
    fn the_locale_decides_on_ascii() {
        for ascii in ["LANG=C", "LC_ALL=POSIX LANG=en_US.UTF-8", "LC_CTYPE=C", "LANG=fr_FR.ISO-8859-1", "TERM=vt220"] {
            assert!(abilities(ascii).ascii_only, "{ascii}");
        }
        for unicode in ["", "LANG=C.UTF-8", "LC_ALL=fr_FR.utf8 LANG=C", "LC_CTYPE=UTF-8", "TERM=vte-256color"] {
            assert!(!abilities(unicode).ascii_only, "{unicode}");
        }
    }

    #[test]
    fn the_terminal_decides_on_colors() {
        for (variables, depth) in [
            ("TERM=vte-256color", Depth::Rgb),
            ("TERM=vt100", Depth::None),
            ("TERM=linux", Depth::Sixteen),
            ("TERM=xterm", Depth::Sixteen),
            ("TERM=xterm XTERM_VERSION=XTerm(379)", Depth::Indexed),
            ("TERM=mlterm", Depth::Indexed),
            ("TERM=xterm-256color", Depth::Indexed),
            ("TERM=screen.xterm-256color COLORTERM=truecolor STY=1.pts-0", Depth::Indexed),
            ("TERM=screen COLORTERM=truecolor", Depth::Indexed),
            ("TERM=screen-256color COLORTERM=truecolor TMUX=/tmp/tmux", Depth::Rgb),
        ] {
            assert_eq!(abilities(variables).depth, depth, "{variables}");
        }
    }
}
