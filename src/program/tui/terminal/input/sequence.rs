//! What a whole sequence means, in the dialects of xterm, rxvt, the Linux console and their heirs.

use ratatui::layout::Position;

use super::{Intent, Press, kitty};
use crate::program::settings::{Code, Key};
use crate::program::tui::input::Gesture;

/// A sequence's numbers: fields between `;`, each with parts between `:`. Any of them may be left out.
pub struct Parameters(Vec<Vec<Option<u32>>>);

impl Parameters {
    fn read(text: &[u8]) -> Option<Self> {
        let text = str::from_utf8(text).ok().filter(|text| text.bytes().all(|byte| matches!(byte, b'0'..=b';')))?;
        Some(Self(text.split(';').map(|field| field.split(':').map(|part| part.parse().ok()).collect()).collect()))
    }

    pub fn field(&self, index: usize) -> &[Option<u32>] {
        self.0.get(index).map_or(&[], Vec::as_slice)
    }

    pub fn part(&self, field: usize, part: usize) -> Option<u32> {
        *self.field(field).get(part)?
    }

    fn numbers(&self) -> Vec<u32> {
        (0..self.0.len()).filter_map(|field| self.part(field, 0)).collect()
    }

    /// The key with the modifiers of this field. None for a release, or with Super, Hyper or Meta held.
    pub fn modify(&self, field: usize, code: Code) -> Option<Key> {
        const RELEASE: u32 = 3;
        // One more than a sum of bits: Shift 1, Alt 2, Ctrl 4, then Super, Hyper and Meta, then the two locks.
        let bits = self.part(field, 0).unwrap_or(1).saturating_sub(1);
        let is_ours = bits & (8 | 16 | 32) == 0 && self.part(field, 1) != Some(RELEASE);
        is_ours.then_some(Key { code, shift: bits & 1 != 0, alt: bits & 2 != 0, ctrl: bits & 4 != 0 })
    }
}

/// `body` is all after `Esc [` or `Esc O`. What is not known means nothing.
pub fn meaning(opener: u8, body: &[u8]) -> Vec<Intent> {
    let key = |key: Option<Key>| key.map(|key| Intent::Press(Press::Exact(key)));
    let read = || {
        let intent = match (opener, body) {
            (b'O', [number @ .., last]) => key(single_shift(&Parameters::read(number)?, *last)),
            (_, [b'M', report @ ..]) => {
                // Each number has 32 added, to make a printable character of it.
                mouse(&report.iter().map(|&byte| u32::from(byte.saturating_sub(32))).collect::<Vec<_>>())
            }
            (_, [b'[', letter @ b'A'..=b'E']) => key(Some(Key::plain(Code::Function(letter - b'A' + 1)))),
            (_, [b'<', numbers @ .., b'M']) => mouse(&Parameters::read(numbers)?.numbers()),
            (_, [b'?' | b'>' | b'=', ..] | [.., b't' | b'y'] | [b'2', b';', .., b'R']) => {
                Some(Intent::Reply([b"\x1b[", body].concat()))
            }
            (_, [numbers @ .., b'u']) => return Some(kitty::presses(&Parameters::read(numbers)?)),
            (_, [numbers @ .., last]) => numbered(&Parameters::read(numbers)?, *last),
            (_, []) => None,
        };
        Some(Vec::from_iter(intent))
    };
    read().unwrap_or_default()
}

fn numbered(parameters: &Parameters, last: u8) -> Option<Intent> {
    let key = match (last, &parameters.numbers()[..]) {
        // urxvt's mouse report adds 32 to the button alone.
        (b'M', &[button, x, y]) => return mouse(&[button.checked_sub(32)?, x, y]),
        // xterm's modifyOtherKeys, which tmux speaks too.
        (b'~', &[27, _, symbol]) => {
            return Some(Intent::Press(kitty::legacy(parameters.modify(1, kitty::code(symbol)?)?)));
        }
        (b'~', &[number, ..]) => parameters.modify(1, editing_key(number)?)?,
        // rxvt tells the modifiers by the last character.
        (b'$' | b'^' | b'@', &[number]) => {
            Key { shift: last != b'^', ctrl: last != b'$', ..Key::plain(editing_key(number)?) }
        }
        (b'a'..=b'd', []) => Key { shift: true, ..Key::plain(lettered_key(last.to_ascii_uppercase())?) },
        (b'Z', _) => Key { shift: true, ..parameters.modify(1, Code::Tab)? },
        // F3 with a modifier cannot be told from a report of the cursor's position.
        (b'R', [_, ..]) => return None,
        (_, [] | [1] | [1, _]) => parameters.modify(1, lettered_key(last)?)?,
        // Old versions of xterm and PuTTY leave out the 1.
        (b'A'..=b'D', [_]) => parameters.modify(0, lettered_key(last)?)?,
        _ => return None,
    };
    Some(Intent::Press(Press::Exact(key)))
}

/// `Esc O`: the cursor keys and the number pad in application mode, and F1 to F4.
fn single_shift(parameters: &Parameters, last: u8) -> Option<Key> {
    let code = match last {
        b'a'..=b'd' => return Some(Key { ctrl: true, ..Key::plain(lettered_key(last.to_ascii_uppercase())?) }),
        b'M' => Code::Enter,
        b'X' => Code::Char('='),
        // The number pad's `*+,-./0123456789` lie 0x40 above their characters.
        b'j'..=b'y' => Code::Char(char::from(last - 0x40)),
        _ => lettered_key(last)?,
    };
    parameters.modify(parameters.0.len() - 1, code)
}

fn lettered_key(letter: u8) -> Option<Code> {
    Some(match letter {
        b'A' => Code::Up,
        b'B' => Code::Down,
        b'C' => Code::Right,
        b'D' => Code::Left,
        b'H' => Code::Home,
        b'F' => Code::End,
        b'P'..=b'S' => Code::Function(letter - b'P' + 1),
        _ => return None,
    })
}

fn editing_key(number: u32) -> Option<Code> {
    /// F1 to F20, with the gaps that the VT220 left between its groups of keys.
    const FUNCTION_KEYS: [u32; 20] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34];
    Some(match number {
        1 | 7 => Code::Home,
        2 => Code::Insert,
        3 => Code::Delete,
        4 | 8 => Code::End,
        5 => Code::PageUp,
        6 => Code::PageDown,
        _ => Code::Function((1..).zip(FUNCTION_KEYS).find(|&(_, known)| known == number)?.0),
    })
}

/// Mere motion is dropped here, so that it never wakes the loop.
fn mouse(report: &[u32]) -> Option<Intent> {
    /// Shift, Alt and Ctrl.
    const MODIFIERS: u32 = 4 | 8 | 16;
    const LEFT: u32 = 0;
    const RIGHT: u32 = 2;
    const DRAG_LEFT: u32 = 32;
    const WHEEL_UP: u32 = 64;
    const WHEEL_DOWN: u32 = 65;
    let &[button, x, y] = report else { return None };
    let gesture = match button & !MODIFIERS {
        LEFT if button & MODIFIERS == 0 => Gesture::Click,
        LEFT => Gesture::AddClick,
        RIGHT => Gesture::RightClick,
        DRAG_LEFT => Gesture::Drag,
        wheel @ (WHEEL_UP | WHEEL_DOWN) => return Some(Intent::Wheel { down: wheel == WHEEL_DOWN }),
        _ => return None,
    };
    let from_zero = |place: u32| place.checked_sub(1)?.try_into().ok();
    Some(Intent::Mouse(gesture, Position::new(from_zero(x)?, from_zero(y)?)))
}
