//! Cutting a terminal's input into characters, sequences and pastes, wherever the reads happen to end.
//!
//! Parsers of terminal output do not serve here. Input has a bare Esc, which only time tells from the start of a
//! sequence, and shapes that output never has.

use std::mem;
use std::time::{Duration, Instant};

use super::{InputSource, Intent, Press, sequence};
use crate::program::settings::{Code, Key};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long Esc waits to become a sequence. Longer would be felt at each press of the key.
const ESC_WAIT: Duration = Duration::from_millis(100);
/// How long after an Esc was passed on the rest of a sequence may still come byte by byte. In one piece it has forever.
const LATE_WAIT: Duration = Duration::from_millis(500);
/// How long a sequence or a paste that has begun waits for more.
const PATIENCE: Duration = Duration::from_secs(1);
/// What each byte adds to the life of a paste: enough for any link, too little for keys pressed to get out of it.
const PASTE_WAIT_PER_BYTE: Duration = Duration::from_millis(100);

/// No real sequence or reply comes near this. The rest of a longer one is skipped.
const LONGEST_SEQUENCE: usize = 1024;
const LONGEST_PASTE: usize = 16 << 20;

/// What stood before a sequence's opening character.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lead {
    Esc,
    /// Esc twice, which is Alt with the key that follows.
    Alt,
    /// An Esc that has been passed on as a key already.
    Late,
}

#[derive(Default)]
enum State {
    #[default]
    Ground,
    /// The first bytes of a character.
    Character(Vec<u8>, Option<Lead>),
    Opening(Lead),
    Sequence(Sequence),
    Paste {
        text: Vec<u8>,
        is_flood: bool,
    },
}

impl State {
    /// Whether one read, however long after this was given up on, is its rest and not the player's keys.
    fn is_ended_by(&self, piece: &[u8]) -> bool {
        match self {
            Self::Ground => false,
            Self::Character(..) => piece.first().copied().is_some_and(is_continuation),
            Self::Opening(_) => is_sequence(piece),
            // These were two keys of the player's, and have acted.
            Self::Sequence(Sequence { lead: Lead::Late, body, .. }) if body.is_empty() => false,
            // The number pad sends these only in a mode that is never asked for, so the player is the likelier.
            Self::Sequence(Sequence { opener: b'O', .. }) if matches!(piece, [b'a'..=b'z']) => false,
            Self::Sequence(Sequence { is_closing: true, .. }) => piece.starts_with(b"\\"),
            Self::Sequence(Sequence { opener, body, .. }) => is_sequence(&[&[*opener], &body[..], piece].concat()),
            Self::Paste { text, .. } => {
                let rest = [&text[text.len().saturating_sub(PASTE_END.len())..], piece].concat();
                let find = |marker| memchr::memmem::find(&rest, marker);
                find(PASTE_END).is_some_and(|end| find(PASTE_START).is_none_or(|start| start > end))
            }
        }
    }
}

/// Whether the bytes after an Esc start with what a terminal sends. It is strict, as they may be typed or pasted text.
fn is_sequence(bytes: &[u8]) -> bool {
    const LAST_BYTES: &[u8] = b"ABCDEFGHIMOPQRSZ~$^@abcdmntuy";
    let Some((&opener, body)) = bytes.split_first() else { return false };
    let (numbers, rest) = body.split_at(body.iter().take_while(|byte| matches!(byte, b'0'..=b'?' | b'-')).count());
    match (opener, rest) {
        (b'P' | b']' | b'_', _) => {
            let is_closed = body.contains(&BELL) || body.contains(&ESC);
            is_closed && starts_reply(opener, body[0])
        }
        (b'[', [b'M', _, _, _, ..] | [b'[', b'A'..=b'E', ..]) => true,
        (b'[', [b'M']) if numbers.is_empty() => false,
        // It has stalled once more.
        (b'[', []) => numbers.iter().any(|byte| matches!(byte, b';' | b'<' | b'?')),
        // A word may follow either key: `[code]`, `Open`.
        (_, [letter, next, ..]) if numbers.is_empty() && letter.is_ascii_lowercase() && *next != ESC => false,
        (b'[', [last, ..]) => LAST_BYTES.contains(last),
        (b'O', [last, ..]) => {
            matches!(last, b'A'..=b'F' | b'H' | b'M' | b'P'..=b'S' | b'X' | b'a'..=b'd' | b'j'..=b'y')
        }
        _ => false,
    }
}

struct Sequence {
    lead: Lead,
    opener: u8,
    body: Vec<u8>,
    /// In a string, the last byte was the Esc that starts its terminator.
    is_closing: bool,
    /// A read has ended within it.
    has_stalled: bool,
}

impl Sequence {
    /// Whether a late opener and this byte are two of the player's keys, as in Esc, `O`, and a technique's name.
    fn is_typed(&self, byte: u8) -> bool {
        let is_doubtful = self.lead == Lead::Late && self.body.is_empty() && byte.is_ascii_lowercase();
        is_doubtful && (self.has_stalled || sequence::meaning(self.opener, &[byte]).is_empty())
    }
}

#[derive(Default)]
pub struct Decoder {
    state: State,
    deadline: Option<Instant>,
    /// What was last given up on, in case its tail is what comes next.
    given_up: State,
    intents: Vec<Intent>,
}

impl InputSource for Decoder {
    type Raw = Vec<u8>;

    fn feed(&mut self, bytes: Vec<u8>, now: Instant) -> Vec<Intent> {
        let was_pasting = self.deadline.filter(|_| matches!(self.state, State::Paste { .. }));
        let given_up = mem::take(&mut self.given_up);
        if given_up.is_ended_by(&bytes) {
            self.state = given_up;
        }
        bytes.iter().for_each(|&byte| self.take(byte));
        if let State::Sequence(sequence) = &mut self.state {
            sequence.has_stalled = true;
        }
        self.deadline = match (&self.state, was_pasting) {
            (State::Ground, _) => None,
            (State::Opening(_), _) => Some(now + ESC_WAIT),
            (State::Sequence(Sequence { lead: Lead::Late, .. }), _) => Some(now + LATE_WAIT),
            (State::Paste { .. }, Some(due)) => {
                Some((due + PASTE_WAIT_PER_BYTE * bytes.len() as u32).min(now + PATIENCE))
            }
            _ => Some(now + PATIENCE),
        };
        mem::take(&mut self.intents)
    }

    fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    fn expire(&mut self, now: Instant) -> Vec<Intent> {
        self.deadline = None;
        let state = mem::take(&mut self.state);
        match &state {
            State::Ground | State::Character(..) | State::Opening(Lead::Late) => {}
            &State::Opening(lead) => {
                (0..if lead == Lead::Alt { 2 } else { 1 }).for_each(|_| self.escape());
                (self.state, self.deadline) = (State::Opening(Lead::Late), Some(now + LATE_WAIT));
            }
            State::Sequence(sequence) => self.abandon(sequence),
            State::Paste { text, is_flood } => self.paste(text, *is_flood),
        }
        if matches!(self.state, State::Ground) {
            self.given_up = state;
        }
        mem::take(&mut self.intents)
    }
}

impl Decoder {
    fn take(&mut self, byte: u8) {
        match mem::take(&mut self.state) {
            State::Ground => self.begin(byte, None),
            State::Character(mut bytes, lead) if is_continuation(byte) => {
                bytes.push(byte);
                self.character(bytes, lead);
            }
            State::Character(..) => self.begin(byte, None),
            State::Opening(lead) => self.open(byte, lead),
            State::Sequence(sequence) if matches!(sequence.opener, b'[' | b'O') => self.go_on(sequence, byte),
            State::Sequence(string) => self.go_on_in_string(string, byte),
            // Terminals keep Ctrl+C out of a paste, so this is the player, trying to get out.
            State::Paste { .. } if byte == CTRL_C => self.begin(byte, None),
            State::Paste { mut text, mut is_flood } => {
                if text.len() >= LONGEST_PASTE {
                    (text, is_flood) = (text.split_off(text.len() - PASTE_END.len()), true);
                }
                text.push(byte);
                match text.strip_suffix(PASTE_END) {
                    Some(text) => self.paste(text, is_flood),
                    None => self.state = State::Paste { text, is_flood },
                }
            }
        }
    }

    fn begin(&mut self, byte: u8, lead: Option<Lead>) {
        match byte {
            ESC => self.state = State::Opening(Lead::Esc),
            // The one-byte openers of a terminal in 8-bit mode, each 0x40 above the character that follows Esc.
            0x8f | 0x90 | 0x9b | 0x9d | 0x9f => self.open(byte - 0x40, Lead::Esc),
            _ => self.character(vec![byte], lead),
        }
    }

    fn character(&mut self, bytes: Vec<u8>, lead: Option<Lead>) {
        match str::from_utf8(&bytes) {
            Ok(text) => text.chars().for_each(|symbol| self.press(Press::of(symbol), lead)),
            Err(error) if error.error_len().is_none() => self.state = State::Character(bytes, lead),
            Err(_) => {}
        }
    }

    fn open(&mut self, byte: u8, lead: Lead) {
        match (byte, lead) {
            (ESC, Lead::Late) => self.state = State::Opening(Lead::Esc),
            (ESC, Lead::Esc) => self.state = State::Opening(Lead::Alt),
            (ESC, Lead::Alt) => {
                self.escape();
                self.state = State::Opening(Lead::Alt);
            }
            // No terminal sends the strings that these two open, so after a pause they are the player's keys.
            (b'X' | b'^', Lead::Late) => self.begin(byte, None),
            (b'[' | b'O' | b'P' | b']' | b'_' | b'X' | b'^', _) => {
                self.state = State::Sequence(Sequence {
                    lead,
                    opener: byte,
                    body: Vec::new(),
                    is_closing: false,
                    has_stalled: false,
                });
            }
            _ => self.begin(byte, Some(lead)),
        }
    }

    fn go_on(&mut self, mut sequence: Sequence, byte: u8) {
        // The oldest mouse reports are `M` and any three bytes.
        let is_old_mouse = sequence.opener == b'[' && sequence.body.first() == Some(&b'M');
        if (!is_old_mouse && !(0x20..0x7f).contains(&byte)) || sequence.is_typed(byte) {
            self.abandon(&sequence);
            return self.begin(byte, None);
        }
        sequence.body.truncate(LONGEST_SEQUENCE);
        sequence.body.push(byte);
        let is_whole = match (sequence.opener, &sequence.body[..]) {
            // The Linux console's F1 to F5 are `[` and a letter.
            (b'[', [b'M'] | [b'[']) => false,
            (b'[', [b'M', rest @ ..]) => rest.len() == 3,
            // rxvt ends a shifted key with `$`. In a reply, which has more parameters, a letter follows it.
            (b'[', [number @ .., b'$']) => number.iter().all(u8::is_ascii_digit),
            _ => byte >= 0x40,
        };
        if !is_whole {
            self.state = State::Sequence(sequence);
            return;
        }
        let Sequence { lead, opener, body, .. } = sequence;
        let mut intents = sequence::meaning(opener, &body);
        match (lead, &mut intents[..]) {
            (Lead::Alt, [Intent::Press(press)]) => *press = press.with_alt(),
            (Lead::Alt, _) => self.escape(),
            _ => {}
        }
        self.intents.append(&mut intents);
        if (opener, &body[..]) == (b'[', PASTE_START) {
            self.state = State::Paste { text: Vec::new(), is_flood: false };
        }
    }

    fn go_on_in_string(&mut self, mut string: Sequence, byte: u8) {
        // 0x9c closes a string in 8-bit mode, unless it is the tail of a character.
        let is_short_end = byte == BELL || (byte == 0x9c && string.body.last().is_none_or(u8::is_ascii));
        if is_short_end || (string.is_closing && byte == b'\\') {
            if string.lead == Lead::Alt {
                self.escape();
            }
            return self.intents.push(Intent::Reply([&[ESC, string.opener], &string.body[..], b"\x1b\\"].concat()));
        }
        let starts_no_reply = string.body.is_empty() && string.lead == Lead::Late && !starts_reply(string.opener, byte);
        if string.is_closing {
            self.abandon(&string);
            self.open(byte, Lead::Esc);
        } else if byte != ESC && (byte.is_ascii_control() || starts_no_reply) {
            self.abandon(&string);
            self.begin(byte, None);
        } else {
            string.is_closing = byte == ESC;
            string.body.extend((byte != ESC && string.body.len() < LONGEST_SEQUENCE).then_some(byte));
            self.state = State::Sequence(string);
        }
    }

    /// An opener with nothing after it was a key. Anything longer was a broken sequence, and means nothing.
    fn abandon(&mut self, sequence: &Sequence) {
        if sequence.body.is_empty() && (sequence.opener != b'[' || sequence.lead == Lead::Late) {
            self.press(Press::of(sequence.opener.into()), Some(sequence.lead));
        }
    }

    fn press(&mut self, press: Press, lead: Option<Lead>) {
        if lead == Some(Lead::Alt) {
            self.escape();
        }
        let is_escaped = matches!(lead, Some(Lead::Esc | Lead::Alt));
        self.intents.push(Intent::Press(if is_escaped { Press::Escaped(press.key()) } else { press }));
    }

    fn escape(&mut self) {
        self.press(Press::Exact(Key::plain(Code::Esc)), None);
    }

    fn paste(&mut self, text: &[u8], is_flood: bool) {
        self.intents.push(if is_flood { Intent::Flood } else { Intent::Paste(String::from_utf8_lossy(text).into()) });
    }
}

/// In UTF-8, every byte of a character but the first has the form 10xxxxxx.
const fn is_continuation(byte: u8) -> bool {
    byte & 0b1100_0000 == 0b1000_0000
}

/// Whether some terminal's reply starts so.
const fn starts_reply(opener: u8, byte: u8) -> bool {
    matches!((opener, byte), (b'P', b'0'..=b'9' | b'>' | b'!') | (b']', b'0'..=b'9') | (b'_', b'G'))
}
