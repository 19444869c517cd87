//! The board as an image, in terminals of each kind.

mod glass;

use std::fs;

use rustix::process::Signal;

use crate::harness::{Home, PUZZLE, Terminal};
use glass::{BACKGROUND, Color, Glass, HEIGHT, Picture, WIDTH};

const ESC: &str = "\x1b";
const LAST_QUESTION: &str = "\x1b[c";
/// The name and the attributes of a terminal for each protocol.
const SIXEL: (&str, &str) = ("foot(1.16.2)", "62;4;22");
const KITTY: (&str, &str) = ("kitty(0.26.5)", "62;");
const GHOSTTY: (&str, &str) = ("ghostty 1.3.0", "62;22");
const ITERM: (&str, &str) = ("WezTerm 20240203", "65;4;6");
/// The dark theme's.
const CURSOR: Color = [0x41, 0x52, 0x7f];

struct Window {
    terminal: Terminal,
    glass: Glass,
    home: Home,
}

impl Window {
    /// A game in full color, whose terminal has not answered yet.
    fn open(settings: &str, variables: &[(&str, &str)]) -> Self {
        let home = Home::new();
        fs::write(home.path("config.toml"), format!("[display]\nclock = false\n{settings}")).unwrap();
        let mut command = home.command(&["play", PUZZLE]);
        for name in ["NO_COLOR", "COLORFGBG", "TMUX", "STY", "ZELLIJ", "KONSOLE_VERSION", "TERM_PROGRAM"] {
            command.env_remove(name);
        }
        variables.iter().chain(&[("COLORTERM", "truecolor")]).for_each(|(name, value)| command.env(name, value));
        let mut terminal = Terminal::run(command);
        terminal.wait_for_board();
        Self { terminal, glass: Glass::default(), home }
    }

    fn showing(kind: (&str, &str)) -> Self {
        let mut window = Self::open("", &[]);
        window.answer(kind);
        window.wait("the image", |window| window.glass.sent > 0);
        window
    }

    fn answer(&mut self, (name, attributes): (&str, &str)) {
        self.terminal.press(&format!("\x1bP>|{name}\x1b\\\x1b[6;{HEIGHT};{WIDTH}t\x1b[?{attributes}c"));
    }

    fn has_sent(&self, text: &str) -> bool {
        memchr::memmem::find(self.terminal.bytes(), text.as_bytes()).is_some()
    }

    /// Waits for a whole frame in which the condition holds.
    #[track_caller]
    fn wait(&mut self, what: &str, condition: impl Fn(&Self) -> bool) {
        while self.glass.is_within_frame || !condition(self) {
            let length = self.terminal.bytes().len();
            self.terminal.wait_until(what, |terminal| terminal.bytes().len() > length);
            self.glass.catch_up(self.terminal.bytes());
        }
    }

    #[track_caller]
    fn press(&mut self, keys: &str, until: &str) {
        self.terminal.press(keys);
        self.wait(until, |window| window.terminal.shows(until));
        for &(column, row) in self.glass.picture().keys() {
            let text = self.terminal.screen().cell(row as u16, column as u16).unwrap().contents();
            assert!(text.trim().is_empty(), "an image lies over {text:?} after {keys:?}");
        }
    }

    /// Checks that the patches so far add up to what is drawn from scratch.
    #[track_caller]
    fn is_as_if_fresh(&mut self) {
        let (patched, Glass { clears, sent, .. }) = (self.glass.picture(), &self.glass);
        let (clears, sent) = (*clears, *sent);
        self.terminal.signal(Signal::WINCH);
        self.wait("a fresh frame", |window| window.glass.clears > clears && window.glass.sent > sent);
        let fresh = self.glass.picture();
        assert!(patched.keys().eq(fresh.keys()));
        for (old, new) in patched.values().flatten().zip(fresh.values().flatten()) {
            // Sixel rounds the soft edges of digits, and does so differently in each patch.
            let is_alike = match (*old, *new) {
                (Some(old), Some(new)) => is_near(old, new, 32),
                // Its last band may be left off, and the blank text shows there instead.
                (old, new) => old.or(new).is_none_or(|color| is_near(color, BACKGROUND, 2)),
            };
            assert!(is_alike, "{old:?} was patched where {new:?} is drawn");
        }
    }
}

fn is_near(a: Color, b: Color, slack: u8) -> bool {
    a.into_iter().zip(b).all(|(a, b)| a.abs_diff(b) <= slack)
}

/// The middle of the cursor's tint, in pixels of the screen.
fn cursor(picture: &Picture) -> (usize, usize) {
    let tinted = picture.iter().flat_map(|(&(column, row), pixels)| {
        let places = (0..WIDTH * HEIGHT).filter(|&at| pixels[at].is_some_and(|color| is_near(color, CURSOR, 2)));
        places.map(move |at| (column * WIDTH + at % WIDTH, row * HEIGHT + at / WIDTH))
    });
    let (count, x, y) = tinted.fold((0, 0, 0), |(count, xs, ys), (x, y)| (count + 1, xs + x, ys + y));
    assert!(count > 500, "no cursor shows");
    (x / count, y / count)
}

fn follows_the_game_and_leaves_nothing_behind(kind: (&str, &str), opening: &str) {
    let mut window = Window::showing(kind);
    let (whole, first) = (window.glass.sent, cursor(&window.glass.picture()));
    assert!(window.has_sent(opening) && window.terminal.cell(9, 9).is_empty());
    window.press("l", "r1c2");
    let second = cursor(&window.glass.picture());
    assert!((35..45).contains(&(second.0 - first.0)) && second.1.abs_diff(first.1) <= 1, "{first:?} to {second:?}");
    assert!(window.glass.sent - whole < whole * 2 / 3);
    window.press("ajj5l", "r3c3");
    window.is_as_if_fresh();

    window.press("mps", "Show the clock");
    window.is_as_if_fresh();
    window.press(ESC, "? help");
    window.wait("the dialog to close", |window| !window.terminal.shows("Show the clock"));
    window.is_as_if_fresh();
    assert!(window.glass.lowest < 23 * HEIGHT, "an image reached the last line");

    window.press("mgp", "Paused");
    assert!(window.glass.picture().is_empty());
    window.press(ESC, "r3c3");
    window.terminal.resize(79, 24);
    window.wait("the size needed", |window| window.terminal.shows("Needs 80×24"));
    assert!(window.glass.picture().is_empty());
    window.terminal.resize(80, 24);
    window.wait("the image", |window| !window.glass.picture().is_empty());
    window.terminal.quit();
    window.glass.catch_up(window.terminal.bytes());
    assert!(window.glass.picture().is_empty());
}

#[test]
fn sixel() {
    follows_the_game_and_leaves_nothing_behind(SIXEL, "\x1bP0;1;0q");
}

#[test]
fn kitty() {
    follows_the_game_and_leaves_nothing_behind(KITTY, "\x1b_Ga=T");
}

#[test]
fn ghostty() {
    follows_the_game_and_leaves_nothing_behind(GHOSTTY, "\x1b_Ga=T");
}

#[test]
fn kitty_moves_the_cursor_in_few_bytes_and_shows_what_others_do() {
    let [mut layered, mut flat] = [KITTY, GHOSTTY].map(Window::showing);
    for window in [&mut layered, &mut flat] {
        window.press("al", "r1c2");
    }
    // Over givens too, whose digit then stands out in every note.
    for (key, cell) in [("j", "r2c2"), ("j", "r3c2"), ("l", "r3c3"), ("j", "r4c3"), ("l", "r4c4")] {
        let before = layered.terminal.bytes().len();
        layered.press(key, cell);
        flat.press(key, cell);
        let sent = layered.terminal.bytes().len() - before;
        assert!(sent < 5000, "{sent} bytes to reach {cell}");
    }
    let (layered, flat) = (layered.glass.picture(), flat.glass.picture());
    for (place, pixels) in flat {
        for (index, color) in pixels.into_iter().enumerate() {
            let shown = layered.get(&place).and_then(|pixels| pixels[index]).unwrap_or(BACKGROUND);
            // A note that is drawn over its plain self has firmer edges.
            assert!(is_near(shown, color.unwrap(), 48), "{shown:?} for {color:?} at {place:?}");
        }
    }
}

#[test]
fn iterm() {
    follows_the_game_and_leaves_nothing_behind(ITERM, "\x1b]1337;File=");
}

#[test]
fn a_terminal_that_never_answers_gets_text_and_all_its_keys() {
    for settings in ["", "images = 'on'"] {
        let mut window = Window::open(settings, &[]);
        window.terminal.enter('9');
        window.terminal.quit();
        window.glass.catch_up(window.terminal.bytes());
        assert!(window.has_sent(LAST_QUESTION) && window.glass.sent == 0);
    }
}

#[test]
fn a_late_answer_among_keys_loses_none_and_types_none() {
    let mut window = Window::open("", &[]);
    window.terminal.enter('9');
    window.terminal.press("l");
    window.answer(SIXEL);
    window.press("j", "r2c2");
    window.wait("the image", |window| window.glass.sent > 0);
    let id = window.home.games()[0]["id"].as_str().unwrap().to_owned();
    window.terminal.quit();
    assert_eq!(window.home.saved_entries(&id), "9");
}

#[test]
fn images_are_used_only_where_they_are_wanted_and_known_to_work() {
    let cases = [
        ("images = 'off'", None, SIXEL, false),
        ("theme = 'no-color'", None, SIXEL, false),
        ("", Some(("TMUX", "inside")), SIXEL, false),
        ("", None, ("Konsole 23.08", "62;1;4"), false),
        ("", None, ("iTerm2 3.5.10", "64;1;2;4"), false),
        ("", None, ("VTE(7600)", "61;1;21;22"), false),
        ("images = 'on'", None, ("Konsole 23.08", "62;1;4"), true),
    ];
    for (settings, variable, kind, shows_images) in cases {
        let mut window = Window::open(settings, variable.as_slice());
        window.answer(kind);
        window.press("l", "r1c2");
        assert_eq!(window.glass.sent > 0, shows_images, "{settings} {variable:?} {kind:?}");
    }
}

#[test]
fn the_mouse_is_read_in_pixels_where_it_can_be() {
    let mut window = Window::showing(KITTY);
    let first = cursor(&window.glass.picture());
    window.press("jjjjllll", "r5c5");
    let (x, y) = cursor(&window.glass.picture());
    let click = |x: usize, y: usize| format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1);
    window.press(&click(first.0 / WIDTH, first.1 / HEIGHT), "r1c1");
    window.terminal.press("\x1b[?1016;2$y");
    window.wait("pixels", |window| window.has_sent("\x1b[?1016h"));
    window.press(&click(x, y), "r5c5");
    window.terminal.quit();
    assert!(window.has_sent("\x1b[?1016l"));
}

#[test]
fn a_suspended_game_takes_its_image_away_and_brings_it_back() {
    let mut window = Window::showing(KITTY);
    window.terminal.signal(Signal::TSTP);
    window.wait("the shell's screen", |window| !window.terminal.screen().alternate_screen());
    assert!(window.glass.picture().is_empty());
    // The program may not have stopped yet, and would then miss a single signal.
    let sent = window.terminal.bytes().len();
    window.terminal.wait_until("its return", |terminal| {
        terminal.signal(Signal::CONT);
        terminal.bytes().len() > sent
    });
    window.glass.catch_up(window.terminal.bytes());
    window.wait("the image", |window| !window.glass.picture().is_empty());
}
