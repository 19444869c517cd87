//! Splitting a post's line into tokens. This never fails: what is not understood may lie in a name or a remark.

use super::cells::{self, Alternative};
use super::{Problem, Span, Unreadable, markup};
use crate::engine::grid::{CellSet, Digit, DigitSet, HouseSet};
use crate::engine::technique::links::LinkKind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A run of digits, and the last of them, which is the one that carries over.
    Digits(DigitSet, Digit),
    Cells(CellSet),
    /// Houses that a post names in words, such as `rows 1 and 4`.
    Houses(HouseSet),
    Link(LinkKind),
    Plus,
    /// `=>` in any spelling.
    Arrow,
    /// `<>` in any spelling.
    IsNot,
    /// A bracket of any kind.
    Open,
    Close,
    Bar,
    Comma,
    Colon,
    /// A semicolon or a full stop.
    Stop,
    /// In lower case.
    Word(String),
    /// Anything else, such as a cell's name with a slip in it.
    Stray(String),
}

/// Nodes that are patterns in their own right, which a chain here cannot hold.
pub const PATTERNS: &[&str] = &["xw", "xwing", "wing", "fish", "sf", "swordfish", "sdc", "suedecoq", "kraken"];

pub const STRONG: Kind = Kind::Link(LinkKind::Strong);
pub const WEAK: Kind = Kind::Link(LinkKind::Weak);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

impl Token {
    pub fn is_cells(&self) -> bool {
        matches!(self.kind, Kind::Cells(_))
    }

    pub fn is_digits(&self) -> bool {
        matches!(self.kind, Kind::Digits(..))
    }

    pub fn is_link(&self) -> bool {
        matches!(self.kind, Kind::Link(_))
    }

    pub fn is_bracket(&self) -> bool {
        matches!(self.kind, Kind::Open | Kind::Close)
    }

    pub fn is_among(&self, words: &[&str]) -> bool {
        matches!(&self.kind, Kind::Word(word) if words.contains(&word.as_str()))
    }

    /// Whether it begins as a cell's name does, but is none.
    pub fn is_misspelt_cell(&self) -> bool {
        matches!(&self.kind, Kind::Stray(text) if text.starts_with(['r', 'c', 'b']))
    }

    /// Whether the next token follows with no gap.
    pub fn touches(&self, next: &Self) -> bool {
        self.span.end == next.span.start
    }

    /// The error for a token that has no place where it stands.
    pub fn unexpected(&self, otherwise: Problem) -> Unreadable {
        match &self.kind {
            _ if self.is_among(PATTERNS) => Problem::PatternAsNode,
            Kind::Word(text) | Kind::Stray(text) => Problem::Stray(text.chars().take(LONGEST_QUOTE).collect()),
            _ => otherwise,
        }
        .at(self.span.start)
    }
}

const LONGEST_QUOTE: usize = 20;
/// The hyphen, the minus sign, the dashes that editors put in their place, and the tilde of some Nice Loops.
const DASHES: &str = "-‐‑‒–—―−﹘﹣─~";

pub fn split(text: &str) -> Vec<Token> {
    let symbols = markup::plain(text);
    let tokens = tokens_of(&symbols, false);
    // `b5` and `c5` are cells only in a post that has no other names for them.
    let may_be_lettered = !tokens.iter().any(Token::is_cells) && text.contains(['=', '+']);
    if may_be_lettered { tokens_of(&symbols, true) } else { tokens }
}

/// `symbols` have been through [`markup::plain`].
pub fn tokens_of(symbols: &[char], is_lettered: bool) -> Vec<Token> {
    let (mut tokens, mut at) = (Vec::<Token>::new(), 0);
    while let Some(&symbol) = symbols.get(at) {
        if symbol.is_whitespace() {
            at += 1;
        } else if let Some((alternatives, length)) = cells::factored(&symbols[at..]) {
            tokens.extend(alternatives.into_iter().flat_map(|node| spelt_out(node, at)).skip(1));
            at += length;
        } else {
            let (kind, length) = next(&symbols[at..], is_lettered);
            // The shaft of an arrow has been read as a link.
            let shaft = tokens.pop_if(|last| symbol == '>' && last.is_link());
            tokens.push(Token { kind, span: shaft.map_or(at, |shaft| shaft.span.start)..at + length });
            at += length;
        }
    }
    tokens
}

/// Its link, its digits if it has any, and its cells.
fn spelt_out(Alternative { link, digits, cells, span }: Alternative, offset: usize) -> impl Iterator<Item = Token> {
    let (start, end) = (offset + span.start, offset + span.end);
    let leading = [Some(Kind::Link(link)), digits.iter().last().map(|last| Kind::Digits(digits, last))];
    let leading = leading.into_iter().flatten().map(move |kind| Token { kind, span: start..start });
    leading.chain([Token { kind: Kind::Cells(cells), span: start..end }])
}

/// The token at the start of some text, and its length.
fn next(rest: &[char], is_lettered: bool) -> (Kind, usize) {
    let run = |is_part: fn(char) -> bool| rest.iter().take_while(|&&symbol| is_part(symbol)).count();
    let text = |length: usize| rest[..length].iter().collect::<String>();
    if let Some((cells, length)) = if is_lettered { cells::lettered(rest) } else { cells::numbered(rest) } {
        return (Kind::Cells(cells), length);
    }
    match rest {
        ['≠', ..] => (Kind::IsNot, 1),
        ['>' | '⇒' | '→' | '⟹' | '⟶' | '∴', ..] => (Kind::Arrow, 1),
        ['=', ..] => (STRONG, run(|symbol| symbol == '=')),
        [dash, ..] if DASHES.contains(*dash) => (WEAK, run(|symbol| DASHES.contains(symbol))),
        ['+', ..] => (Kind::Plus, 1),
        ['(' | '[' | '{', ..] => (Kind::Open, 1),
        [')' | ']' | '}', ..] => (Kind::Close, 1),
        ['|', ..] => (Kind::Bar, 1),
        [',' | '/' | '&', ..] => (Kind::Comma, 1),
        [':', ..] => (Kind::Colon, 1),
        [';' | '.', ..] => (Kind::Stop, 1),
        ['0'..='9', ..] => {
            let length = run(|symbol| symbol.is_ascii_digit());
            let digits = rest[..length].iter().map(|&symbol| Digit::from_char(symbol)).collect::<Option<DigitSet>>();
            let read = digits.zip(Digit::from_char(rest[length - 1]));
            (read.map_or_else(|| Kind::Stray(text(length)), |(digits, last)| Kind::Digits(digits, last)), length)
        }
        ['r' | 'c' | 'b', '0'..='9', ..] | ['r', 'c', '0'..='9', ..] => {
            let length = run(|symbol| symbol.is_ascii_alphanumeric());
            (Kind::Stray(text(length)), length)
        }
        [letter, ..] if letter.is_alphabetic() => {
            let length = (1..run(char::is_alphabetic)).find(|&at| cells::numbered(&rest[at..]).is_some());
            let length = length.unwrap_or_else(|| run(char::is_alphabetic));
            (Kind::Word(text(length)), length)
        }
        _ => (Kind::Stray(text(1)), 1),
    }
}
