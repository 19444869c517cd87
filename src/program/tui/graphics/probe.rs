//! What the terminal can show, from answers that may come at any time or never.
//!
//! Some terminals print a question that they do not know. So the first questions are those that all of them bear, and
//! the others are put only to one that has shown itself able.

use std::mem;

use ratatui::layout::Size;

use super::protocol::Protocol;
use crate::program::settings::Images;

const ASK_NAME: &str = "\x1b[>q";
/// The pixels of a character, and for terminals that will not say, those of the window.
const ASK_SIZE: &str = "\x1b[16t\x1b[14t";
const ASK_ATTRIBUTES: &str = "\x1b[c";
/// Whether an image of one pixel would be taken.
const ASK_KITTY: &str = "\x1b_Gi=1,s=1,v=1,a=q,f=24;AAAA\x1b\\";
const ASK_PIXEL_MOUSE: &str = "\x1b[?1016$p";
/// Where the cursor is after three signs whose width Unicode leaves open. On the first line, the answer would pass for F3.
const ASK_WIDTH: &str = "\x1b[2;1H·◆━\x1b[6n\x1b[2K";
const ASK_REGISTERS: &str = "\x1b[?1;1;0S";
/// The device attribute that promises sixel.
const SIXEL: u32 = 4;
/// What terminals with sixel have, unless they say otherwise.
const USUAL_REGISTERS: u32 = 256;
/// Windows Terminal scales sixel so that a character has a VT340's pixels, whatever the font.
const VT340_CHARACTER: Size = Size::new(10, 20);
/// The most that xterm's borders and scrollbar add to the size of its window.
const XTERM_TRIM: Size = Size::new(32, 10);

/// Terminals by the start of their names, in lower case.
const SPEAK_KITTY: [&str; 2] = ["kitty", "ghostty"];
const SPEAK_ITERM: [&str; 3] = ["iterm2", "wezterm", "mintty"];
/// iTerm2 asks the player's permission for each image, and does not tell its pixels. The next three draw or clear
/// images wrongly. The last two claim sixel whatever terminal they run in.
const UNRELIABLE: [&str; 6] = ["iterm2", "konsole", "warp", "contour", "tmux", "zellij"];
/// Set inside the same programs, whose older versions tell no name, and inside GNU Screen.
const UNRELIABLE_VARIABLES: [&str; 4] = ["KONSOLE_VERSION", "TMUX", "ZELLIJ", "STY"];

/// How images reach the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ability {
    pub protocol: Protocol,
    /// The pixels of one character.
    pub character: Size,
    /// It keeps only its latest few images to redraw its window from.
    pub is_forgetful: bool,
    /// It is known to lay images over one another to the pixel.
    pub has_layers: bool,
}

#[derive(Default)]
pub struct Probe {
    is_unreliable: bool,
    is_mute: bool,
    asked: Asked,
    name: String,
    /// It draws the grid's signs two columns wide, as East Asian set-ups may.
    pub has_wide_signs: bool,
    has_sixel: bool,
    has_kitty: bool,
    has_pixel_mouse: bool,
    registers: Option<u32>,
    /// As the terminal tells it, which may be rounded.
    character: Option<Size>,
    told_window: Option<Window>,
    /// As the system has it, for a terminal that tells nothing.
    measured_window: Option<Window>,
}

/// A terminal's size in two units, at one moment.
#[derive(Clone, Copy)]
pub struct Window {
    pub pixels: Size,
    pub characters: Size,
}

impl Window {
    /// Rounded down.
    fn character(self) -> Option<Size> {
        let Self { pixels, characters } = self;
        plausible(
            pixels.width.checked_div(characters.width)?.into(),
            pixels.height.checked_div(characters.height)?.into(),
        )
    }

    /// Whether characters of this size fill it, but for less than `spare`.
    fn is_filled_by(self, character: Size, spare: Size) -> bool {
        let fills = |pixels: u16, count: u16, each: u16, spare: u16| {
            u32::from(pixels).checked_sub(u32::from(count) * u32::from(each)).is_some_and(|rest| rest < spare.into())
        };
        fills(self.pixels.width, self.characters.width, character.width, spare.width)
            && fills(self.pixels.height, self.characters.height, character.height, spare.height)
    }
}

#[derive(Default)]
struct Asked {
    width: bool,
    name: bool,
    size: bool,
    kitty: bool,
    details: bool,
}

impl Probe {
    pub fn new(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let is_unreliable = UNRELIABLE_VARIABLES.iter().any(|name| !variable(name).is_empty())
            || ["screen", "tmux", "linux", "dumb"].iter().any(|name| term.starts_with(name))
            || variable("TERM_PROGRAM") == "WarpTerminal";
        // A Windows console would hand the answers over as keys, so only Windows Terminal is known there. Whether it is
        // new enough for sixel is left to those who turn images on.
        let is_mute = cfg!(windows);
        let has_sixel = is_mute && !variable("WT_SESSION").is_empty();
        let character = has_sixel.then_some(VT340_CHARACTER);
        Self { is_unreliable: is_unreliable || is_mute, is_mute, has_sixel, character, ..Self::default() }
    }

    /// A new size may come of a new font. The old answer serves until there is another.
    pub fn resize(&mut self, measured: Option<Window>) {
        (self.asked.size, self.measured_window) = (false, measured);
    }

    /// It writes on the screen, so it must come before the first frame.
    pub fn width_question(&mut self) -> &'static str {
        if self.is_mute || mem::replace(&mut self.asked.width, true) { "" } else { ASK_WIDTH }
    }

    /// What should be asked now, and has not been.
    pub fn questions(&mut self, wish: Images) -> String {
        if self.is_mute || !self.is_wanted(wish) {
            return String::new();
        }
        let protocol = self.protocol();
        let is_new = |asked: &mut bool, is_due: bool| is_due && !mem::replace(asked, true);
        let (is_first, wants_details) =
            (is_new(&mut self.asked.name, true), is_new(&mut self.asked.details, protocol.is_some()));
        // Answers come in this order, so the name is known by the time that anything is drawn.
        let questions = [
            (ASK_NAME, is_first),
            (ASK_KITTY, is_new(&mut self.asked.kitty, wish == Images::On)),
            (ASK_SIZE, is_new(&mut self.asked.size, is_first || protocol.is_some())),
            (ASK_ATTRIBUTES, is_first),
            (ASK_REGISTERS, wants_details && self.has_sixel),
            (ASK_PIXEL_MOUSE, wants_details),
        ];
        questions.into_iter().filter_map(|(question, is_due)| is_due.then_some(question)).collect()
    }

    /// Passes over what answers none of these questions. `screen` is in characters.
    pub fn hear(&mut self, reply: &[u8], screen: Size) {
        let reply = String::from_utf8_lossy(reply);
        let reply = reply.trim_start_matches('\x1b').trim_end_matches(['\x1b', '\\', '\x07']);
        if let Some(name) = reply.strip_prefix("P>|") {
            self.name = name.to_lowercase();
        }
        self.has_kitty |= reply == "_Gi=1;OK";
        let numbers = |start: &str, end: &str| -> Option<Vec<u32>> {
            let list = reply.strip_prefix(start)?.strip_suffix(end)?;
            Some(list.split(';').filter_map(|number| number.parse().ok()).collect())
        };
        // The first attribute is the model, which may have any number.
        self.has_sixel |= numbers("[?", "c").is_some_and(|attributes| attributes.iter().skip(1).any(|&it| it == SIXEL));
        if let Some(&[1, 0, registers]) = numbers("[?", "S").as_deref() {
            self.registers = Some(registers);
        }
        self.has_wide_signs |= matches!(numbers("[", "R").as_deref(), Some(&[2, column]) if column > 4);
        // 1 and 2 are on and off. The others say that the mode is unknown or fixed.
        self.has_pixel_mouse |= matches!(numbers("[?", "$y").as_deref(), Some([1016, 1 | 2]));
        match numbers("[", "t").as_deref() {
            Some(&[6, height, width]) => self.character = plausible(width, height),
            Some(&[4, height, width]) => {
                let pixels = Size::new(width.try_into().unwrap_or(0), height.try_into().unwrap_or(0));
                self.told_window = Some(Window { pixels, characters: screen }).filter(|_| width > 0 && height > 0);
            }
            _ => {}
        }
    }

    pub fn ability(&self, wish: Images) -> Option<Ability> {
        let protocol = self.protocol().filter(|_| self.is_wanted(wish))?;
        let mut character = match protocol {
            Protocol::Sixel(_) => self.exact_character()?,
            // These scale an image to the characters that it is given.
            Protocol::Kitty | Protocol::Iterm => self.rough_character()?,
        };
        // iTerm2 measures in points, of two pixels each on most Macs, and scales an image to fit.
        if self.is_named(&["iterm2"]) && character.height <= VT340_CHARACTER.height {
            character = Size::new(2 * character.width, 2 * character.height);
        }
        let has_layers = self.is_named(&["kitty("]) && self.exact_character().is_some();
        Some(Ability { protocol, character, is_forgetful: self.is_named(&["xterm("]), has_layers })
    }

    fn rough_character(&self) -> Option<Size> {
        self.character.or_else(|| self.told_window.or(self.measured_window)?.character())
    }

    /// None if the window's size shows that a character is no whole number of pixels, as in xterm.js.
    fn exact_character(&self) -> Option<Size> {
        let character = self.rough_character()?;
        let window = self.told_window.or(self.measured_window.filter(|_| self.character.is_none()));
        let spare = if self.is_named(&["xterm("]) { XTERM_TRIM } else { character };
        window.is_none_or(|window| window.is_filled_by(character, spare)).then_some(character)
    }

    /// Pixels are of use only if it is known exactly how many make a character.
    pub fn has_pixel_mouse(&self) -> bool {
        self.has_pixel_mouse && self.exact_character().is_some() && !self.is_named(&["iterm2"])
    }

    fn is_wanted(&self, wish: Images) -> bool {
        match wish {
            Images::Auto => !self.is_unreliable && !self.is_named(&UNRELIABLE),
            Images::On => true,
            Images::Off => false,
        }
    }

    fn protocol(&self) -> Option<Protocol> {
        if self.is_named(&SPEAK_ITERM) {
            Some(Protocol::Iterm)
        } else if self.has_kitty || self.is_named(&SPEAK_KITTY) {
            Some(Protocol::Kitty)
        } else {
            self.has_sixel.then(|| Protocol::sixel(self.registers.unwrap_or(USUAL_REGISTERS)))
        }
    }

    fn is_named(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.name.starts_with(name))
    }
}

/// Terminals that do not know say 0. In smaller characters than these notes could not be read, and with larger ones a
/// frame would take too long.
fn plausible(width: u32, height: u32) -> Option<Size> {
    ((5..=48).contains(&width) && (10..=96).contains(&height)).then(|| Size::new(width as u16, height as u16))
}
