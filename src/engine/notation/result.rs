//! Reading what a post says its chain proves: `-6 r2c1,b7p58`, `r1c13, r3c8 <> 7`, `r9c6=8`, and then any remark.

use std::ops::ControlFlow;

use super::label::LOOPS;
use super::token::{Kind, STRONG, Token, WEAK};
use super::{Problem, Stated, Unreadable};
use crate::engine::grid::{CandidateSet, CellSet, Conclusions, DigitSet};

/// Words that act as a minus sign. The last is what is left of `can't`.
const DENIALS: &[&str] = &[
    "eliminates",
    "eliminate",
    "eliminating",
    "removes",
    "remove",
    "removing",
    "kills",
    "deletes",
    "excludes",
    "no",
    "not",
    "cannot",
    "t",
];
const FILLERS: &[&str] = &["and", "is", "isn", "are", "be", "can", "from", "the", "s", "candidate", "cell", "cells"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verb {
    Place,
    Remove,
}

/// `start` is where the chain ended.
pub fn read(tail: &[Token], start: usize) -> Result<Stated, Unreadable> {
    // A slip may look like the start of a remark. It is none if links follow it before any arrow.
    if let Some(slip @ [first, ..]) = tail.split(|token| token.kind == Kind::Arrow).next()
        && has_strong_link(slip)
    {
        return Err(first.unexpected(Problem::NoLink));
    }
    let mut stated = Stated { span: start..start, ..Stated::default() };
    for clause in tail.split(|token| matches!(token.kind, Kind::Arrow | Kind::Stop)) {
        // Before the result, such a clause says that one end is true. After it, it is the next step.
        let is_aside = has_strong_link(clause) || clause.iter().any(|token| token.is_among(&["or"]));
        let is_over = if is_aside { !stated.span.is_empty() } else { read_clause(clause, &mut stated)?.is_break() };
        if is_over {
            break;
        }
    }
    Ok(stated)
}

/// Whether an equals sign has a node after it, and not just the digit of `r9c6=8`.
fn has_strong_link(tokens: &[Token]) -> bool {
    let is_node = |after: &[Token]| match &after[after.iter().take_while(|token| token.kind == Kind::Open).count()..] {
        [cells, ..] if cells.is_cells() => true,
        [digits, cells, ..] if cells.is_cells() => digits.is_digits() && digits.touches(cells),
        [digits, close, cells, ..] => digits.is_digits() && close.kind == Kind::Close && cells.is_cells(),
        _ => false,
    };
    (0..tokens.len()).any(|at| tokens[at].kind == STRONG && is_node(&tokens[at + 1..]))
}

fn verb_of(token: &Token) -> Option<Verb> {
    match token.kind {
        STRONG | Kind::Plus => Some(Verb::Place),
        WEAK | Kind::IsNot => Some(Verb::Remove),
        _ => token.is_among(DENIALS).then_some(Verb::Remove),
    }
}

/// Adds what the clause says. Breaks at a remark that follows the result.
pub fn read_clause(clause: &[Token], stated: &mut Stated) -> Result<ControlFlow<()>, Unreadable> {
    let tokens: Vec<_> = clause.iter().filter(|token| !token.is_bracket() && !token.is_among(FILLERS)).collect();
    // Digits that came before their cells, and cells that wait for their digits.
    let (mut leading, mut waiting) = (None::<(Verb, DigitSet)>, CellSet::EMPTY);
    let mut rest = &tokens[..];
    while let Some((token, after)) = rest.split_first() {
        let before = tokens[..tokens.len() - rest.len()].last();
        rest = after;
        let said = match (&token.kind, verb_of(token)) {
            (&Kind::Cells(cells), _) => {
                let has_own_verb = rest.first().is_some_and(|next| matches!(next.kind, Kind::IsNot | STRONG));
                let said = leading.filter(|_| !has_own_verb).map(|(verb, digits)| (verb, digits, cells));
                waiting |= if said.is_none() { cells } else { CellSet::EMPTY };
                said
            }
            (&Kind::Digits(digits, _), _) => {
                let is_listed = before.is_some_and(|before| before.kind == Kind::Comma);
                leading = leading.filter(|_| is_listed).map(|(verb, _)| (verb, digits));
                None
            }
            (_, Some(verb)) => {
                let digits = digit_list(&mut rest);
                let leads = waiting.is_empty() && token.kind != STRONG && !digits.is_empty();
                leading = leads.then_some((verb, digits));
                Some((verb, digits, std::mem::take(&mut waiting)))
            }
            (Kind::Word(_), _) if !stated.span.is_empty() && !token.is_among(LOOPS) => {
                return Ok(ControlFlow::Break(()));
            }
            (Kind::Word(_), _) => {
                (leading, waiting) = (None, CellSet::EMPTY);
                None
            }
            (Kind::Stray(text), _) if is_slip(before.copied(), token, text) && stated.span.is_empty() => {
                return Err(token.unexpected(Problem::NoChain));
            }
            _ => None,
        };
        if let Some((verb, digits, cells)) = said.filter(|(_, digits, cells)| !digits.is_empty() && !cells.is_empty()) {
            let Conclusions { placements, eliminations } = &mut stated.conclusions;
            *(if verb == Verb::Place { placements } else { eliminations }) |= CandidateSet::product(digits, cells);
            stated.span.end = tokens[tokens.len() - rest.len() - 1].span.end;
        }
    }
    Ok(ControlFlow::Continue(()))
}

/// Whether it was meant as a cell or a digit of the result. A house, as in `loop in r4`, and a count were not.
fn is_slip(before: Option<&Token>, stray: &Token, text: &str) -> bool {
    let is_signed = before.is_some_and(|before| before.is_digits() || verb_of(before).is_some());
    let is_cell = stray.is_misspelt_cell() && (is_signed || text.len() > "r4".len());
    is_cell || is_signed && text.starts_with(|symbol: char| symbol.is_ascii_digit())
}

/// Takes `3`, `28`, `2,8` or `2|8` off the front.
fn digit_list(rest: &mut &[&Token]) -> DigitSet {
    let mut listed = DigitSet::EMPTY;
    loop {
        let is_parting = |next: &&Token| matches!(next.kind, Kind::Comma | Kind::Bar);
        let skipped = usize::from(!listed.is_empty() && rest.first().is_some_and(is_parting));
        let Some(Kind::Digits(digits, _)) = rest.get(skipped).map(|token| &token.kind) else { return listed };
        listed |= *digits;
        *rest = &rest[skipped + 1..];
    }
}
