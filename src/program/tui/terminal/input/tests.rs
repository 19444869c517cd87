use std::time::{Duration, Instant};

use crossterm::event::{self as raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::bytes::Decoder;
use super::console::Console;
use super::{InputSource, Intent, Keyboard, Pipeline};
use crate::program::settings::{Key, Settings};
use crate::program::tui::app::Event;

const PUZZLE: &str = "........7...8.....7...6384......19.......6..2..6758.......2..162.5...4....41..5..";

/// What terminals send, and what it comes to with the default keys.
#[rustfmt::skip]
const SEQUENCES: &[(&[u8], &str)] = &[
    // xterm, VTE, Konsole, Terminal.app, iTerm2, Windows Terminal and tmux, in both cursor modes
    (b"\x1b[A", "Up"), (b"\x1b[B", "Down"), (b"\x1b[C", "Right"), (b"\x1b[D", "Left"), (b"\x1bOA", "Up"),
    (b"\x1bOD", "Left"), (b"\x1b[H", "Home"), (b"\x1b[F", "End"), (b"\x1bOH", "Home"), (b"\x1bOF", "End"),
    (b"\x1b[1~", "Home"), (b"\x1b[2~", "Ins"), (b"\x1b[3~", "Del"), (b"\x1b[4~", "End"), (b"\x1b[5~", "PgUp"),
    (b"\x1b[6~", "PgDn"), (b"\x1b[Z", "Shift+Tab"), (b"\x1b[1;2A", "Shift+Up"), (b"\x1b[1;5C", "Ctrl+Right"),
    (b"\x1b[1;3A", "Up"), (b"\x1b[1;6D", "Ctrl+Shift+Left"), (b"\x1b[1;9A", ""), (b"\x1b[3;5~", "Ctrl+Del"),
    (b"\x1bOP", "F1"), (b"\x1bOR", "F3"), (b"\x1b[1;2P", "Shift+F1"), (b"\x1bO2Q", "Shift+F2"), (b"\x1b[15~", "F5"),
    (b"\x1b[24~", "F12"), (b"\x1b[34~", "F20"), (b"\x1b[E", ""), (b"\x1bOE", ""), (b"\x1b[5D", "Ctrl+Left"),
    (b"\x1b\x1b[A", "Up"), (b"\x1b\x1bOB", "Down"), (b"\x1b\x1b[3~", "Alt+Del"),
    // The number pad in application mode
    (b"\x1bOq", "1"), (b"\x1bOy", "9"), (b"\x1bOp", "0"), (b"\x1bOM", "Enter"), (b"\x1bOn", "."), (b"\x1bOX", "="),
    // rxvt, and the Linux console
    (b"\x1b[a", "Shift+Up"), (b"\x1bOd", "Ctrl+Left"), (b"\x1b[7~", "Home"), (b"\x1b[8$", "Shift+End"),
    (b"\x1b[3^", "Ctrl+Del"), (b"\x1b[5@", "Ctrl+Shift+PgUp"), (b"\x1b[11~", "F1"), (b"\x1b[[A", "F1"),
    (b"\x1b[[E", "F5"), (b"\x1b[G", ""),
    // 8-bit mode, characters and control characters
    (b"\x9bA", "Up"), (b"\x8fP", "F1"), (b"\xe6\x95\xb0", "数"), (b"\xff", ""), (b"\r", "Enter"), (b"\n", "Enter"),
    (b"\x08", "Bksp"), (b"\x7f", "Bksp"), (b"\x03", "Ctrl+C"), (b"\x00", "Ctrl+Space"), (b"\x1f", "Ctrl+/"),
    (b"!", "!"), (b"&", "&"), (b"(", "("),
    // modifyOtherKeys
    (b"\x1b[27;5;49~", "Ctrl+1"), (b"\x1b[27;2;13~", "Shift+Enter"), (b"\x1b[27;2;65~", "A"),
    // The kitty protocol, on US, AZERTY and Russian keyboards
    (b"\x1b[27u", "Esc"), (b"\x1b[13;2u", "Shift+Enter"), (b"\x1b[9;2u", "Shift+Tab"), (b"\x1b[127u", "Bksp"),
    (b"\x1b[104;5u", "Ctrl+H"), (b"\x1b[47;5u", "Ctrl+/"), (b"\x1b[49;5u", "Ctrl+1"), (b"\x1b[53;;53u", "5"),
    (b"\x1b[104:72;2;72u", "H"), (b"\x1b[104;65;72u", "H"), (b"\x1b[47:63;2;63u", "?"), (b"\x1b[97;3u", "Alt+a"),
    (b"\x1b[55:38;2;38u", "Shift+7"), (b"\x1b[55;3u", "Alt+7"), (b"\x1b[55:47;2;47u", "/"), (b"\x1b[49;3;161u", "Alt+1"),
    (b"\x1b[38::49;;38u", "1"), (b"\x1b[38:49:49;2;49u", "1"), (b"\x1b[38::49;3u", "Alt+1"), (b"\x1b[224::48;;64u", "@"),
    (b"\x1b[1089::99;5u", "Ctrl+C"), (b"\x1b[57404;129;53u", "5"), (b"\x1b[57414u", "Enter"), (b"\x1b[57419u", "Up"),
    (b"\x1b[57441;2u", ""), (b"\x1b[53;1:3u", ""), (b"\x1b[1;1:3A", ""), (b"\x1b[1;129A", "Up"), (b"\x1b[113;9u", ""),
    (b"\x1b[0;;25968:29420u", "数 独"), (b"\x1b[57376u", "F13"), (b"\x1b[13~", "F3"),
    // Czech `+`, `ě` and Shift with `+`; French `-`; Russian `Р` by Shift and by Caps Lock, `й`, `б` and `Ж`
    (b"\x1b[43::49;;43u", "1"), (b"\x1b[283::50;;283u", "2"), (b"\x1b[43:49:49;2;49u", "1"), (b"\x1b[45::54;;45u", "6"),
    (b"\x1b[1088:1056:104;2;1056u", "H"), (b"\x1b[1088::104;65;1056u", "H"), (b"\x1b[1081::113;;1081u", "q"),
    (b"\x1b[1073::44;;1073u", ","), (b"\x1b[1078:1046:59;2;1046u", ":"),
    // The mouse
    (b"\x1b[<0;12;5M", "Click 11,4"), (b"\x1b[<0;12;5m", ""), (b"\x1b[<16;1;1M", "AddClick 0,0"), (b"\x1b[<35;9;9M", ""),
    (b"\x1b[<2;300;2M", "RightClick 299,1"), (b"\x1b[<32;2;2M", "Drag 1,1"), (b"\x1b[<65;1;1M", "wheel"),
    (b"\x1b[<32;-4;7M", ""), (b"\x1b[M Aq", "Click 32,80"), (b"\x1b[M#Aq", ""), (b"\x1b[32;12;5M", "Click 11,4"),
    // Replies and reports
    (b"\x1b[?62;4;22c", "reply"), (b"\x1b[>1;4000;29c", "reply"), (b"\x1b[?0u", "reply"), (b"\x1b[6;20;10t", "reply"),
    (b"\x1b[?1016;2$y", "reply"), (b"\x1b[4;2$y", "reply"), (b"\x1b[?1;0;256S", "reply"), (b"\x1b[12;40R", ""),
    (b"\x1b[1;2R", ""), (b"\x1b[0n", ""), (b"\x1b[I", ""), (b"\x1b[O", ""), (b"\x1b[201~", ""),
    (b"\x1bP>|XTerm(379)\x1b\\", "reply"), (b"\x1bP1+r5463=31\x1b\\", "reply"), (b"\x1b_Gi=31;OK\x1b\\", "reply"),
    (b"\x1b]11;rgb:1A1A/2B2B/3C3C\x07", "reply"), (b"\x1b]52;c;QUFB\x1b\\", "reply"), (b"\x90>|A\x9c", "reply"),
    (b"\x1b[200~A5\x1b[A\xc3\xa9\x1b[201~", "paste A5\x1b[Aé"),
];

/// A player at a keyboard, with no screen.
struct Desk<S> {
    pipeline: Pipeline<S>,
    keyboard: Keyboard,
    settings: Settings,
    now: Instant,
    seen: Vec<String>,
}

impl Desk<Decoder> {
    fn terminal(settings: &str) -> Self {
        Self::new(Keyboard::of_terminal(0x7f), settings)
    }

    /// Each piece comes in one read, `gap` milliseconds after the last.
    fn reads<'a>(&mut self, pieces: impl IntoIterator<Item = &'a [u8]>, gap: u64) -> String {
        self.takes(pieces.into_iter().map(<[u8]>::to_vec), gap)
    }

    fn read(&mut self, text: &str) -> String {
        self.reads([text.as_bytes()], 0)
    }
}

impl<S: InputSource + Default> Desk<S> {
    fn new(keyboard: Keyboard, settings: &str) -> Self {
        let settings = Settings::parse(settings).unwrap();
        Self { pipeline: Pipeline::default(), keyboard, settings, now: Instant::now(), seen: Vec::new() }
    }

    fn takes(&mut self, pieces: impl IntoIterator<Item = S::Raw>, gap: u64) -> String {
        pieces.into_iter().for_each(|piece| self.step(Some(piece), gap));
        self.step(None, 5000);
        assert_eq!(self.pipeline.deadline(), None);
        std::mem::take(&mut self.seen).join(" ")
    }

    fn step(&mut self, raw: Option<S::Raw>, gap: u64) {
        self.now += Duration::from_millis(gap);
        self.pipeline.advance(raw, self.now).into_iter().for_each(|intent| self.note(intent));
    }

    fn note(&mut self, intent: Intent) {
        match intent {
            Intent::Press(press) => {
                self.seen.extend(self.keyboard.keys(press, &self.settings, false).iter().map(Key::to_string));
            }
            Intent::Burst(keys) => match self.keyboard.paste(&keys, &self.settings.keymap, false) {
                Some(events) => events.into_iter().for_each(|event| match event {
                    Event::Paste(text) => self.note(Intent::Paste(text)),
                    _ => self.seen.push("opener".into()),
                }),
                None => keys.into_iter().for_each(|press| self.note(Intent::Press(press))),
            },
            Intent::Paste(text) => self.seen.push(format!("paste {text}")),
            Intent::Flood => self.seen.push("flood".into()),
            Intent::Mouse(gesture, at) => self.seen.push(format!("{gesture:?} {},{}", at.x, at.y)),
            Intent::Wheel { .. } => self.seen.push("wheel".into()),
            Intent::Reply(_) => self.seen.push("reply".into()),
        }
    }
}

#[test]
fn every_sequence_means_the_same_wherever_it_is_cut() {
    let mut desk = Desk::terminal("");
    for &(bytes, meaning) in SEQUENCES {
        let shown = bytes.escape_ascii();
        for cut in 0..bytes.len() {
            assert_eq!(desk.reads([&bytes[..cut], &bytes[cut..]], 30), meaning, "{shown} cut at {cut}");
        }
        assert_eq!(desk.reads(bytes.chunks(1), 90), meaning, "{shown} byte by byte");
        let between = desk.reads([&[b"\x1b[B", bytes, b"k"].concat()[..]], 0);
        assert_eq!(between, format!("Down {meaning} k").replace("  ", " "), "{shown} between keys");
    }
}

#[test]
fn a_sequence_that_comes_long_after_its_esc_is_still_no_keys() {
    let mut desk = Desk::terminal("");
    for &(bytes, meaning) in
        SEQUENCES.iter().filter(|(bytes, _)| matches!(bytes, [0x1b, second, ..] if *second != 0x1b))
    {
        for cut in 1..bytes.len() {
            let seen = desk.reads([&bytes[..cut], &bytes[cut..]], 400);
            let expected = if cut == 1 { format!("Esc {meaning}") } else { meaning.into() };
            assert_eq!(seen, expected.trim_end(), "{} cut at {cut}", bytes.escape_ascii());
        }
    }
}

#[test]
fn a_tail_that_comes_in_one_piece_is_never_keys_however_late() {
    let mut desk = Desk::terminal("");
    let sequences = SEQUENCES.iter().filter(|(bytes, _)| matches!(bytes, [0x1b, second, ..] if *second != 0x1b));
    for (&(bytes, meaning), gap) in sequences.flat_map(|sequence| [800, 1500, 60_000].map(|gap| (sequence, gap))) {
        // After Alt+O, a small letter alone is the player's.
        let is_ambiguous = matches!(bytes, [_, b'O', b'a'..=b'z']);
        for cut in 1..bytes.len() - usize::from(is_ambiguous) {
            let (seen, shown) = (desk.reads([&bytes[..cut], &bytes[cut..]], gap), bytes.escape_ascii());
            // What came first may have acted: Esc, Esc and an opener, or the start of a paste.
            let before = seen.strip_suffix(meaning).unwrap_or_else(|| panic!("{shown} cut at {cut} is {seen}")).trim();
            let is_head =
                ["", "Esc", "Esc O", "Esc P", "Esc ]", "Esc _"].contains(&before) || before.starts_with("paste");
            assert!(is_head, "{shown} cut at {cut} is {seen}");
        }
    }
    assert_eq!(desk.reads([&b"\x1b"[..], b"[A5"], 800), "Esc Up 5");
    for typed in ["[", "]5", "[5", "A", "Open", "[code]", "[1,2]"] {
        let keys = Desk::terminal("").read(typed);
        assert_eq!(desk.reads([b"\x1b", typed.as_bytes()], 800), format!("Esc {keys}"));
    }
}

#[test]
fn the_players_own_binding_wins_over_a_keys_place() {
    assert_eq!(Desk::terminal("keys.pause = '+'").read("\x1b[43::49;;43u"), "+");
    assert_eq!(Desk::terminal("keys.pause = 'й'").read("\x1b[1081::113;;1081u"), "й");
}

#[test]
fn a_reply_is_passed_on_whole() {
    for reply in [&b"\x1b[?62;4c"[..], b"\x1b[6;20;10t", b"\x1b_Gi=31;OK\x1b\\"] {
        assert_eq!(Decoder::default().feed(reply.to_vec(), Instant::now()), [Intent::Reply(reply.to_vec())]);
    }
}

#[test]
fn esc_alone_or_before_a_key_is_a_key() {
    let mut desk = Desk::terminal("keys.pause = 'alt+p'");
    for (text, keys) in [
        ("\x1b", "Esc"),
        ("\x1b\x1b\x1b", "Esc Esc Esc"),
        ("\x1bq", "Esc q"),
        ("\x1bP", "Esc P"),
        ("\x1bp", "Alt+p"),
        ("\x1b7", "Alt+7"),
        ("\x1b[", ""),
        ("\x1b[1;\x03", "Ctrl+C"),
        ("\x1b]11;rgb:\x1b[A", "Up"),
        ("\x1b\x1b[<0;1;1M", "Esc Click 0,0"),
    ] {
        assert_eq!(desk.read(text), keys, "{text:?}");
    }
    assert_eq!(desk.reads(b"\x1bOx-w".chunks(1), 400), "Esc O x - w");
    assert_eq!(desk.reads(b"\x1b[A".chunks(1), 400), "Esc Up");
    for typed in ["7", "[", "[j", "O\r", "Ohidden", "Pj", "X51"] {
        let keys = desk.read(typed);
        assert_eq!(desk.reads([b"\x1b", typed.as_bytes()], 200), format!("Esc {keys}"));
    }
}

#[test]
fn azerty_types_digits_once_chosen_or_recognized() {
    assert_eq!(Desk::terminal("play.azerty = true").read("&é\"'(-è_çà"), "1 2 3 4 5 6 7 8 9 0");
    assert_eq!(Desk::terminal("").read("&é&\x1b("), "& 2 1 Alt+5");
    assert_eq!(Desk::terminal("play.azerty = true\nkeys.hint = '&'").read("&"), "&");
}

#[test]
fn keys_that_share_a_byte_work_when_bound_and_the_rest_get_a_warning() {
    let mut desk = Desk::terminal("keys.hint = ['ctrl+h', 'ctrl+j', 'ctrl+/', 'ctrl+1', 'shift+enter']");
    assert_eq!(desk.read("\x08\n\x1f\x7f\r"), "Ctrl+H Ctrl+J Ctrl+/ Bksp Enter");
    let warning = |desk: &Desk<_>| desk.keyboard.warning(&desk.settings.keymap);
    assert_eq!(warning(&desk).unwrap(), "This terminal cannot tell Ctrl+1, Shift+Enter from other keys.");
    desk.keyboard = Keyboard::of_terminal(0x08);
    assert!(desk.read("\x08") == "Bksp" && warning(&desk).unwrap().contains("Ctrl+H"));
    desk.keyboard.is_exact = true;
    assert_eq!(warning(&desk), None);
    assert_eq!(Desk::terminal("keys.hint = 'ctrl+7'").read("\x1f"), "Ctrl+7");
}

#[test]
fn a_paste_that_never_closes_gives_the_keys_back() {
    let mut desk = Desk::terminal("");
    assert_eq!(desk.reads([&b"\x1b[200~123"[..], b"q"], 1100), "paste 123 q");
    assert_eq!(desk.read("\x1b[200~123\x03"), "Ctrl+C");
    let hammered = [&b"\x1b[200~"[..]].into_iter().chain([&b"q"[..]; 10]);
    assert!(desk.reads(hammered, 250).ends_with(" q q"));
}

#[test]
fn a_position_that_comes_as_keys_is_one_paste() {
    let rows: Vec<_> = PUZZLE.as_bytes().chunks(9).map(|row| format!(" {}\r", str::from_utf8(row).unwrap())).collect();
    let post = format!("[code]\r{}\r\rAnd then?\r[/code]", rows.concat());
    let mut desk = Desk::terminal("");
    for text in [PUZZLE, &PUZZLE[1..], &post, "(5)r1c1 = (5)r1c9 - (5=2)r3c7"] {
        assert_eq!(desk.read(text), format!("paste {text}"));
        assert_eq!(desk.reads(text.as_bytes().chunks(1), 1), format!("paste {text}"));
    }
    assert_eq!(desk.reads(post.split_inclusive('\r').map(str::as_bytes), 40), format!("paste {post}"));
    let mut bound = Desk::terminal("keys.import = 'I'");
    assert_eq!(bound.read(&format!("I{PUZZLE}")), format!("opener paste {PUZZLE}"));
    for keys in ["jjl5ll7kh9ll1j2l3lq", &"12".repeat(81)] {
        assert!(!desk.read(keys).contains("paste"), "{keys}");
    }
}

#[test]
fn a_slow_paste_is_still_one_and_quick_typing_is_none() {
    let mut desk = Desk::terminal("");
    let (with_zeros, from_a_clue) = (PUZZLE.replace('.', "0"), format!("4{}", &PUZZLE[1..]));
    for (text, gap) in
        [PUZZLE, &with_zeros, &from_a_clue].into_iter().flat_map(|text| [5, 20, 28].map(|gap| (text, gap)))
    {
        assert_eq!(desk.reads(text.as_bytes().chunks(1), gap), format!("paste {text}"));
    }
    let titled = desk.reads(format!("Puzzle 12\r{from_a_clue}").as_bytes().chunks(1), 20);
    assert_eq!(titled, format!("P paste uzzle 12\r{from_a_clue}"));
    for (count, key) in from_a_clue.bytes().enumerate() {
        desk.step(Some(vec![key]), 60);
        assert_eq!(desk.seen.len(), count);
    }
}

#[test]
fn moves_as_fast_as_a_slow_paste_do_not_pile_up() {
    for moves in ["12", "5l", "hjkl", "123456789", "3141592653"] {
        let mut desk = Desk::terminal("");
        for (count, key) in moves.bytes().cycle().take(200).enumerate() {
            desk.step(Some(vec![key]), 20);
            assert!(count - desk.seen.len() < 10, "{moves}");
        }
    }
}

#[test]
fn a_console_keeps_characters_that_come_only_as_releases() {
    let mut desk = Desk::<Console>::new(Keyboard::of_console(), "");
    let event =
        |kind, symbol| raw::Event::Key(KeyEvent::new_with_kind(KeyCode::Char(symbol), KeyModifiers::NONE, kind));
    let (down, up) = (|symbol| event(KeyEventKind::Press, symbol), |symbol| event(KeyEventKind::Release, symbol));
    // Shift goes up before the key on a Czech layout, and the release of `x` goes to another window.
    let typed = [up('y'), down('2'), up('ě'), down('é'), down('é'), up('é'), down('x')];
    assert_eq!(desk.takes(typed.map(|event| vec![event]), 100).split(' ').count(), 4);
    let text = "1··4|••7·|··9 and so on";
    let pasted = text.chars().flat_map(|it| if "·•|".contains(it) { vec![up(it)] } else { vec![down(it), up(it)] });
    assert_eq!(desk.takes([pasted.collect()], 0), format!("paste {text}"));
}

#[test]
fn a_key_held_down_is_not_held_up() {
    let mut desk = Desk::terminal("");
    (0..40).for_each(|_| desk.step(Some(b"5".to_vec()), 25));
    assert!(desk.seen.len() >= 37, "{:?}", desk.seen);
    let mut desk = Desk::terminal("");
    desk.step(Some(b"jjjjjjjj".to_vec()), 0);
    (0..6).for_each(|_| desk.step(Some(b"j".to_vec()), 25));
    assert_eq!(desk.seen.len(), 13);
}

#[test]
fn a_console_names_keys_as_settings_do_and_any_burst_is_a_paste() {
    let mut desk = Desk::<Console>::new(Keyboard::of_console(), "");
    let key = |code, modifiers| raw::Event::Key(KeyEvent::new(code, modifiers));
    let keys = [
        key(KeyCode::Char('H'), KeyModifiers::SHIFT),
        key(KeyCode::BackTab, KeyModifiers::SHIFT),
        key(KeyCode::Char('['), KeyModifiers::CONTROL | KeyModifiers::ALT),
        key(KeyCode::Char('5'), KeyModifiers::ALT),
        raw::Event::Key(KeyEvent::new_with_kind(KeyCode::Char('5'), KeyModifiers::NONE, KeyEventKind::Release)),
    ];
    assert_eq!(desk.takes(keys.map(|key| vec![key]), 100), "H Shift+Tab [ Alt+5");
    let pasted = "Are you stuck?\nAsk.".chars().map(|symbol| match symbol {
        '\n' => key(KeyCode::Enter, KeyModifiers::CONTROL),
        _ => key(KeyCode::Char(symbol), KeyModifiers::NONE),
    });
    assert_eq!(desk.takes([pasted.collect()], 0), "paste Are you stuck?\nAsk.");
}

#[test]
fn after_any_noise_the_keys_work_again() {
    let (mut rng, mut desk) = (ChaCha8Rng::seed_from_u64(16), Desk::terminal(""));
    for _ in 0..3000 {
        let mut noise: Vec<u8> = (0..3).flat_map(|_| SEQUENCES.choose(&mut rng).unwrap().0).copied().collect();
        let place = rng.random_range(0..noise.len());
        noise[place] = rng.random();
        desk.reads(noise.chunks(rng.random_range(1..9)), rng.random_range(0..150));
        assert_eq!(desk.read("q"), "q", "{}", noise.escape_ascii());
    }
}
