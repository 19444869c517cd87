//! Putting sentences into the notation's signs, so that one reader serves both: `7 can be taken off C4` is `=> -7 C4`.

use crate::engine::grid::{Digit, DigitSet, House, HouseSet};
use crate::engine::notation::token::{Kind, STRONG, Token, WEAK};

const FILLERS: &[&str] = &[
    "the",
    "all",
    "of",
    "off",
    "from",
    "in",
    "at",
    "on",
    "s",
    "a",
    "an",
    "digit",
    "digits",
    "candidate",
    "candidates",
    "common",
    "cell",
    "cells",
    "value",
    "values",
    "number",
    "can",
    "may",
    "be",
    "is",
    "are",
    "that",
    "directly",
    "out",
];
const INFERENCES: &[&str] = &[
    "therefore",
    "thus",
    "hence",
    "so",
    "then",
    "means",
    "mean",
    "implies",
    "implying",
    "gives",
    "giving",
    "follows",
    "forces",
    "forcing",
    "proves",
    "leaving",
    "leaves",
    "yields",
];
/// The stems of the verbs and nouns of removal.
const REMOVALS: &[&str] =
    &["remov", "eliminat", "elims", "exclu", "delet", "eras", "kill", "taken", "takes", "rules", "ruled"];
const DENIALS: &[&str] = &["not", "cannot", "t", "loses", "lose"];
const AFFIRMATIONS: &[&str] = &["is", "must", "has", "set", "becomes", "equals", "contains"];
const AUXILIARIES: &[&str] = &[
    "are",
    "be",
    "to",
    "a",
    "an",
    "can",
    "isn",
    "aren",
    "also",
    "therefore",
    "equal",
    "contain",
    "its",
    "the",
    "now",
    "does",
    "value",
];

/// Whether a verb stands for a sign, as in `r1c1 cannot be 5`.
pub fn has_verb(tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|at| tokens[at].is_cells() && verb(&tokens[at + 1..]).is_some())
}

/// `row 3, column 5` becomes a cell, and `rows 1 and 4` some houses.
pub fn with_places(tokens: &[Token]) -> Vec<Token> {
    let (mut kept, mut rest) = (Vec::<Token>::new(), tokens);
    while let [token, after @ ..] = rest {
        let Some((named, length)) = houses(token, after) else {
            kept.push(token.clone());
            rest = after;
            continue;
        };
        rest = &after[length..];
        let comma = usize::from(kept.last().is_some_and(|last| last.kind == Kind::Comma));
        let (mut kind, mut span) = (Kind::Houses(named), token.span.start..after[length - 1].span.end);
        if let Some(Token { kind: Kind::Houses(row), span: start }) = kept.iter().nth_back(comma)
            && row.is_subset(HouseSet::ROWS)
            && let Some(cell) = (row.cells() & named.cells()).single()
        {
            (kind, span.start) = (Kind::Cells(cell.into()), start.start);
            kept.truncate(kept.len() - 1 - comma);
        }
        kept.push(Token { kind, span });
    }
    kept
}

pub fn of(tokens: &[Token]) -> Vec<Token> {
    let (mut signs, mut at, mut removes_from_cells) = (Vec::<Token>::new(), 0, false);
    while let Some(token) = tokens.get(at) {
        let sign = |kind: Kind| Token { kind, span: token.span.clone() };
        let after = &tokens[at + 1..];
        at += 1;
        if token.is_cells() {
            signs.push(token.clone());
            if let Some((verb, length)) = verb(after).or(removes_from_cells.then(|| bare_digits(after)).flatten()) {
                signs.push(sign(verb));
                at += length;
            }
        } else if is_removal(token) {
            let subject = subject(&signs).filter(|_| token.is_among(&["taken"]) || ends_with(token, "ed"));
            let skipped = after.iter().take_while(|next| next.is_among(FILLERS) || next.kind == Kind::Colon).count();
            removes_from_cells = subject.is_none() && after.get(skipped).is_some_and(Token::is_cells);
            let place = subject.unwrap_or(signs.len());
            let has_sign = after.get(skipped).is_some_and(|next| matches!(next.kind, WEAK | Kind::Arrow));
            let minus = (subject.is_some() || !removes_from_cells && !has_sign).then(|| sign(WEAK));
            signs.splice(place..place, [sign(Kind::Arrow)].into_iter().chain(minus));
            at += skipped;
        } else if token.is_among(&["either"]) && after.first().is_some_and(|next| next.is_among(&["way", "case"])) {
            signs.push(sign(Kind::Arrow));
            at += 1;
        } else if token.is_among(INFERENCES) {
            signs.push(sign(Kind::Arrow));
        } else if token.is_among(&["and", "nor"]) || token.is_among(&["or"]) && is_between_digits(&signs, after) {
            signs.push(sign(Kind::Comma));
        } else if !token.is_among(FILLERS) {
            signs.push(token.clone());
        }
    }
    signs
}

fn ends_with(token: &Token, ending: &str) -> bool {
    matches!(&token.kind, Kind::Word(word) if word.ends_with(ending))
}

fn is_removal(token: &Token) -> bool {
    matches!(&token.kind, Kind::Word(word) if REMOVALS.iter().any(|stem| word.starts_with(stem)))
}

fn is_between_digits(before: &[Token], after: &[Token]) -> bool {
    before.last().is_some_and(Token::is_digits)
        && after.first().is_some_and(Token::is_digits)
        && !after.get(1).is_some_and(Token::is_cells)
}

/// The sign for the words between cells and their digits, as in `r1c1 cannot be 5`, and how many tokens it replaces.
fn verb(after: &[Token]) -> Option<(Kind, usize)> {
    let is_part = |token: &&Token| [DENIALS, AFFIRMATIONS, AUXILIARIES].iter().any(|words| token.is_among(words));
    let (words, rest) = after.split_at(after.iter().take_while(is_part).count());
    bare_digits(rest)?;
    let says = |kind: &[&str]| words.iter().any(|word| word.is_among(kind));
    // `r1c1 has 5` tells of a candidate, and `r1c1 has to be 5` of its digit.
    let is_placed = says(AFFIRMATIONS) && (!says(&["has"]) || says(&["be"]));
    Some((if says(DENIALS) { Kind::IsNot } else { is_placed.then_some(STRONG)? }, words.len()))
}

fn bare_digits(after: &[Token]) -> Option<(Kind, usize)> {
    after.iter().find(|token| token.kind != Kind::Open).filter(|token| token.is_digits()).map(|_| (Kind::IsNot, 0))
}

/// Where `5`, or `5 r1c2, r1c3`, begins at the end of the signs.
fn subject(signs: &[Token]) -> Option<usize> {
    let back_over = |end: usize, is_item: fn(&Token) -> bool| {
        let is_part = |token: &&Token| is_item(token) || token.is_bracket() || token.kind == Kind::Comma;
        end - signs[..end].iter().rev().take_while(is_part).count()
    };
    let cells = back_over(signs.len(), Token::is_cells);
    (back_over(cells, Token::is_digits)..cells).find(|&at| signs[at].is_digits())
}

/// `rows 1, 4 and 9`, `box 7`, `Row H`, and the tokens after the word.
fn houses(word: &Token, after: &[Token]) -> Option<(HouseSet, usize)> {
    let Kind::Word(word) = &word.kind else { return None };
    let kind = match word.as_str() {
        "row" | "rows" => HouseSet::ROWS,
        "col" | "cols" | "column" | "columns" => HouseSet::COLUMNS,
        "box" | "boxes" | "block" | "blocks" => HouseSet::BOXES,
        _ => return None,
    };
    let (mut numbers, mut length) = (DigitSet::EMPTY, 0);
    for (at, token) in after.iter().enumerate() {
        match &token.kind {
            Kind::Digits(digits, _) if at == 0 || word.ends_with('s') && at > length => numbers |= *digits,
            Kind::Word(letter) if at == 0 && kind == HouseSet::ROWS && letter.len() == 1 => {
                numbers.insert(Digit::at("abcdefghijk".find(letter.as_str())?.min(8)));
            }
            _ if at > 0 && (token.kind == Kind::Comma || token.is_among(&["and"])) => continue,
            _ => break,
        }
        length = at + 1;
    }
    (length > 0).then(|| (numbered(kind, numbers), length))
}

/// The rows, the columns or the boxes with these numbers.
pub fn numbered(kind: HouseSet, numbers: DigitSet) -> HouseSet {
    let is_named = |house: &House| Digit::new(house.number()).is_some_and(|number| numbers.contains(number));
    kind.iter().filter(is_named).collect()
}
