//! The likely correction of a typo: one small change to the text, near the fault, after which the chain holds.
//!
//! Changing the text, and not the nodes, keeps the correction in the poster's own dialect. No correction is better than
//! one that the poster did not mean, so a change may not drop or repeat anything, and a guess must have no rival.

use super::{ChainReading, Whereabouts};
use crate::engine::format::safe;
use crate::engine::grid::{Board, Cell, Conclusions};
use crate::engine::notation::{self, Problem, Span, Unreadable, Written};

/// The most characters at which changes are tried.
const MOST_PLACES: usize = 64;
/// The characters read over all tries: a long chain gets fewer.
const MOST_READ: usize = 600_000;
const DIGITS: std::ops::RangeInclusive<char> = '1'..='9';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    /// The whole text, mended, with nothing in it that a terminal would obey.
    pub text: String,
    /// The part of it that was changed, with enough around it to be recognized.
    pub excerpt: String,
}

/// Some characters, and what to put in their place.
type Edit = (Span, String);

/// A text that fails.
struct Slip<'a> {
    board: &'a Board,
    symbols: Vec<char>,
    /// What it says, if it can be read.
    written: Option<&'a Written>,
}

/// A change after which the chain holds.
struct Mended {
    correction: Correction,
    /// The stated result, or all that the chain proves if none is stated.
    result: Conclusions,
    /// The writer stated that very result, so it is no guess.
    is_as_stated: bool,
    /// How many characters it replaces.
    extent: usize,
}

pub fn of_flaw(
    board: &Board,
    text: &str,
    written: &Written,
    reading: &ChainReading,
    at: Whereabouts,
) -> Option<Correction> {
    Slip::new(board, text, Some(written)).near(&suspects(reading, at))
}

/// The text near a fault that may be to blame for it.
fn suspects(reading: &ChainReading, at: Whereabouts) -> Vec<usize> {
    let spans = &reading.spans;
    let around = |first: usize, last: usize| {
        // A digit is carried over from an earlier node, perhaps through several.
        let source = reading.nodes[..first]
            .iter()
            .rposition(|node| node.digits != reading.nodes[first].digits)
            .map_or(0, |at| at + 1);
        let sides = [spans[last].clone(), spans[first].clone(), spans[first].end..spans[last].start];
        sides.into_iter().chain(spans[source.min(first.saturating_sub(1))..first].iter().rev().cloned()).collect()
    };
    let suspects: Vec<Span> = match at {
        Whereabouts::Node(node) => around(node, node),
        Whereabouts::Link(link) => around(link, link + 1),
        Whereabouts::Result => vec![reading.stated.span.clone(), spans[spans.len() - 1].clone(), spans[0].clone()],
    };
    suspects.into_iter().flatten().collect()
}

pub fn of_unreadable(board: &Board, text: &str, Unreadable { at, problem }: &Unreadable) -> Option<Correction> {
    let (slip, at) = (Slip::new(board, text, None), *at);
    match problem {
        Problem::TooLong | Problem::NoChain | Problem::Leap | Problem::PatternAsNode => None,
        Problem::NoCells => slip.likeliest(Cell::all().map(|cell| (at..at, cell.to_string()))),
        Problem::NoLink => slip
            .likeliest((at.saturating_sub(1)..=at).flat_map(|at| ["- ", "= "].map(|link| (at..at, link.to_owned())))),
        // A stray cell's name, or a link of a Nice Loop and the cell after it.
        _ => slip.near(&(at.saturating_sub("-5-[".len())..at + "r45c6]-5-".len()).collect::<Vec<_>>()),
    }
}

impl<'a> Slip<'a> {
    fn new(board: &'a Board, text: &str, written: Option<&'a Written>) -> Self {
        // Each character stays in its place, so that the spans still hold.
        let kept = text
            .chars()
            .zip(safe(text).chars())
            .map(|(symbol, safe)| if symbol == '\n' { symbol } else { safe })
            .collect();
        Self { board, symbols: kept, written }
    }

    /// Tries changes at these characters.
    fn near(&self, suspects: &[usize]) -> Option<Correction> {
        let symbols = &self.symbols;
        let mut places: Vec<usize> = Vec::new();
        for &at in suspects {
            if at < symbols.len() && !places.contains(&at) && places.len() < MOST_PLACES {
                places.push(at);
            }
        }
        let numerals = || places.iter().copied().filter(|&at| symbols[at].is_ascii_digit());
        let changed = numerals().flat_map(|at| DIGITS.map(move |digit| (at..at + 1, digit.to_string())));
        // Row and column, or the two digits of `(3=8)`, change places. Either pair has one character between.
        let swapped = numerals().filter(|at| symbols.get(at + 2).is_some_and(char::is_ascii_digit));
        let swapped =
            swapped.map(|at| (at..at + 3, [symbols[at + 2], symbols[at + 1], symbols[at]].into_iter().collect()));
        let retyped = places.iter().flat_map(|&at| {
            let meant: &[char] = match symbols[at] {
                '=' => &['-'],
                symbol if symbol.is_alphabetic() => &['r', 'c', 'p', '1'],
                symbol if symbol.is_ascii_digit() || "()[] ".contains(symbol) => &[],
                _ => &['='],
            };
            meant.iter().map(move |symbol| (at..at + 1, symbol.to_string()))
        });
        let dropped = numerals().map(|at| (at..at + 1, String::new()));
        let gaps = places.iter().copied().filter(|&at| symbols[at].is_ascii_alphanumeric());
        let added = gaps.flat_map(|at| {
            let is_between_digits =
                symbols[at].is_ascii_digit() && symbols.get(at + 1).is_some_and(char::is_ascii_digit);
            DIGITS.chain(is_between_digits.then_some('c')).map(move |symbol| (at + 1..at + 1, symbol.to_string()))
        });
        let named = |at: usize| symbols.get(at..at + "r1c1".len()).map(String::from_iter);
        let cells = places.iter().copied().filter(|&at| named(at).is_some_and(|name| name.parse::<Cell>().is_ok()));
        let moved = cells.flat_map(|at| Cell::all().map(move |cell| (at..at + "r1c1".len(), cell.to_string())));
        self.likeliest(changed.chain(swapped).chain(retyped).chain(dropped).chain(added).chain(moved))
    }

    /// The first change that proves the stated result. Else the first guess, if no other as small proves something else.
    fn likeliest(&self, edits: impl Iterator<Item = Edit>) -> Option<Correction> {
        let mut guesses = Vec::new();
        for mended in edits.take(MOST_READ / self.symbols.len().max(1)).filter_map(|edit| self.with(edit)) {
            if mended.is_as_stated {
                return Some(mended.correction);
            }
            guesses.push(mended);
        }
        let first = guesses.first()?;
        let has_rival = guesses.iter().any(|other| other.extent <= first.extent && other.result != first.result);
        (!has_rival).then(|| first.correction.clone())
    }

    /// A change counts only if it lies within the chain or its result, is well formed, and then proves something.
    fn with(&self, (span, put): Edit) -> Option<Mended> {
        let [before, after] = [&self.symbols[..span.start], &self.symbols[span.end..]].map(String::from_iter);
        if repeats_a_digit(&before, &put, &after) {
            return None;
        }
        let (text, changed) = (format!("{before}{put}{after}"), span.start..span.start + put.chars().count());
        let written = notation::read(&text).ok().filter(|written| self.is_kept_by(written, put.is_empty()))?;
        let reading = ChainReading::of(self.board, written);
        let (first, last) = (reading.spans.first()?.start, reading.stated.span.end);
        if changed.start < first || last < changed.end {
            return None;
        }
        let conclusion = reading.conclude(self.board);
        let step = conclusion.step.filter(|_| conclusion.flaw.is_none())?;
        let touches = |term: &&Span| term.start <= changed.end && changed.start <= term.end;
        let terms = reading.spans.iter().chain([&reading.stated.span]).filter(touches).take(1);
        let shown = terms.fold(changed.clone(), |shown, term| shown.start.min(term.start)..shown.end.max(term.end));
        let excerpt: String = text.chars().take(shown.end).skip(shown.start).collect();
        let stated = reading.stated.conclusions;
        let is_as_stated = match self.written {
            Some(written) => written.stated.conclusions == stated,
            None => changed.end <= reading.stated.span.start,
        };
        (!repeats_a_cell(&excerpt)).then(|| Mended {
            correction: Correction { excerpt: excerpt.split_whitespace().collect::<Vec<_>>().join(" "), text },
            result: if stated.is_empty() { step.conclusions() } else { stated },
            is_as_stated: is_as_stated && !stated.is_empty(),
            extent: span.len(),
        })
    }

    /// Whether a changed text still says as much: as many results, all of them live, and nodes no smaller unless cut.
    fn is_kept_by(&self, changed: &Written, is_cut: bool) -> bool {
        let Some(written) = self.written else { return true };
        let size =
            |it: &Written| it.terms.iter().map(|term| term.node.cells.len() + term.node.digits.len()).sum::<usize>();
        let (was, is) = (written.stated.conclusions, changed.stated.conclusions);
        (is_cut || size(changed) >= size(written))
            && is.placements.len() >= was.placements.len()
            && is.eliminations.len() >= was.eliminations.len()
            && (is.eliminations - was.eliminations).is_subset(self.board.live())
    }
}

/// `r1c2, r1c2`.
fn repeats_a_cell(text: &str) -> bool {
    let names: Vec<_> = text.split([',', ' ', ';']).filter_map(|word| word.parse::<Cell>().ok()).collect();
    (1..names.len()).any(|at| names[..at].contains(&names[at]))
}

/// `(242)` holds where `(24)` does, but no one meant it.
fn repeats_a_digit(before: &str, put: &str, after: &str) -> bool {
    let mut run =
        before.chars().rev().take_while(char::is_ascii_digit).chain(after.chars().take_while(char::is_ascii_digit));
    put.parse::<char>().is_ok_and(|put| run.any(|digit| digit == put))
}
