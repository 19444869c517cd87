//! A post's lines, without their bullets and numbers. A chain that runs over several lines is one.

use super::parts::OVER;
use super::strand;
use crate::engine::notation::token::{self, Kind, Token};
use crate::engine::notation::{MOST_BYTES, markup};

/// A row of a grid has at least this many runs of digits.
const CELLS_IN_A_ROW: usize = 9;

pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub written: Vec<char>,
    /// The same, as [`markup::plain`] gives it. None if the line is too long to read.
    pub symbols: Vec<char>,
    pub tokens: Vec<Token>,
    /// It opens with a step's number.
    pub is_numbered: bool,
    pub is_lettered: bool,
}

pub fn of(text: &str) -> Vec<Line> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let read = |is_lettered| {
        text.split('\n').zip(1..).map(move |(line, number)| Line::new(line.chars().collect(), number, is_lettered))
    };
    let is_lettered = !read(false).any(|line| line.has_cells()) && has_lettered_cell(&text);
    let mut lines = Vec::<Line>::new();
    let is_passed_over = |line: &Line| line.written.is_empty() || is_lettered && line.is_row_of_a_grid();
    for line in read(is_lettered).filter(|line| !is_passed_over(line)) {
        match lines.last_mut().filter(|last| last.runs_on_into(&line)) {
            Some(last) => {
                *last = Line::new([&last.written[..], &[' '], &line.written].concat(), last.number, is_lettered)
            }
            None => lines.push(line),
        }
    }
    lines
}

/// `B7` and `C5` may be a box and a column, so another letter must occur.
fn has_lettered_cell(text: &str) -> bool {
    let mut words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    words.any(|word| matches!(word.as_bytes(), [b'A' | b'D'..=b'K', b'1'..=b'9']))
}

impl Line {
    fn new(written: Vec<char>, number: usize, is_lettered: bool) -> Self {
        if written.len() > MOST_BYTES {
            return Self { number, written, symbols: Vec::new(), tokens: Vec::new(), is_numbered: false, is_lettered };
        }
        let mut symbols = markup::plain(&String::from_iter(respelt(&written)));
        let bullet = symbols.iter().take_while(|symbol| symbol.is_whitespace() || "•·◦>".contains(**symbol)).count();
        let numbering = step_number(&symbols[bullet..]);
        symbols[..bullet + numbering].fill(' ');
        Self {
            number,
            tokens: token::tokens_of(&symbols, is_lettered),
            symbols,
            written,
            is_numbered: numbering > 0,
            is_lettered,
        }
    }

    /// A long line with no cell in it, such as a link, is only passed over.
    pub fn is_too_long(&self) -> bool {
        let is_cell = |name: &[char]| matches!(name, ['r' | 'R', '1'..='9', 'c' | 'C', '1'..='9']);
        self.symbols.is_empty() && self.written.windows(4).any(is_cell)
    }

    fn has_cells(&self) -> bool {
        self.tokens.iter().any(Token::is_cells)
    }

    fn is_row_of_a_grid(&self) -> bool {
        let has_sign = |token: &Token| matches!(token.kind, Kind::Open | Kind::Arrow | Kind::Comma | Kind::IsNot);
        let runs = self.symbols.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        runs.filter(|run| run[0].is_ascii_digit()).count() >= CELLS_IN_A_ROW
            && !self.tokens.iter().any(has_sign)
            && !self.symbols.contains(&'=')
    }

    fn runs_on_into(&self, next: &Self) -> bool {
        let is_linked = self.tokens.last().is_some_and(Token::is_link) && next.has_cells()
            || next.tokens.first().is_some_and(Token::is_link) && strand::is_in(until_arrow(&next.tokens));
        is_linked
            && !next.is_numbered
            && self.written.len() + next.written.len() < MOST_BYTES
            && until_arrow(&self.tokens).len() == self.tokens.len()
            && strand::is_in(&self.tokens)
    }
}

fn until_arrow(tokens: &[Token]) -> &[Token] {
    tokens.split(|token| token.kind == Kind::Arrow).next().unwrap_or_default()
}

/// Keeps what the markup reader would lose: `<26>` is some digits, and a backslash may part two lists.
fn respelt(written: &[char]) -> Vec<char> {
    let mut symbols = written.to_vec();
    for at in 0..symbols.len() {
        let digits = symbols[at + 1..].iter().take(9).take_while(|symbol| symbol.is_ascii_digit()).count();
        let after = at + 1 + digits;
        match (symbols[..at].last(), &symbols[at..]) {
            (_, ['<', ..]) if digits > 0 && symbols.get(after) == Some(&'>') => {
                (symbols[at], symbols[after]) = ('(', ')')
            }
            (
                Some('1'..='9' | ' '),
                ['\\', 'r' | 'c' | 'b' | 'R' | 'C' | 'B', '1'..='9', ..] | ['\\', ' ' | '1'..='9', ..],
            ) => {
                symbols[at] = OVER;
            }
            // A whip's last truth has nothing left: `6r8(c9=.)`.
            (_, ['=', '.', ')', ..]) => symbols[at..at + 3].copy_from_slice(&[')', ' ', ' ']),
            _ => {}
        }
    }
    symbols
}

/// The length of `12.`, `16a.`, `3)` or `step 4:` at the start.
fn step_number(symbols: &[char]) -> usize {
    let word = if symbols.starts_with(&['s', 't', 'e', 'p', ' ']) { "step ".len() } else { 0 };
    let digits = word + symbols[word..].iter().take_while(|symbol| symbol.is_ascii_digit()).count();
    match symbols[digits..] {
        _ if digits == word || digits > word + 3 => 0,
        ['.' | ')', ..] => digits + 1,
        ['a'..='h', '.' | ')', ..] => digits + 2,
        _ if word > 0 => digits,
        _ => 0,
    }
}
