//! Reading implications: `r2c4=4 -> r8c4<>4 -> r8c7=4`, HoDoKu's forcing chains, and `if … then …`.

use crate::engine::grid::{CandidateSet, Conclusions};
use crate::engine::notation::token::{Kind, STRONG, Token, WEAK};

const SUPPOSITIONS: &[&str] = &["if", "when", "suppose", "supposing", "assume", "assuming", "try"];
/// Opens a line that goes on where an earlier one left off.
const RESUMPTION: &str = "now";
const DEAD_ENDS: &[&str] = &["empty", "contradiction", "impossible", "conflict", "no"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    pub candidates: CandidateSet,
    /// One of them is true, or else all are false.
    pub is_true: bool,
}

/// A line of facts, each following from those before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// Never empty.
    pub facts: Vec<Fact>,
    /// Its first fact is supposed, and not carried on from an earlier line.
    pub is_supposed: bool,
    /// A case within a case is set further in.
    pub indent: usize,
    pub ends_in_contradiction: bool,
}

impl Fact {
    fn as_result(self, holds: bool) -> Conclusions {
        match self.is_true == holds {
            true if self.candidates.len() == 1 => Conclusions { placements: self.candidates, ..Conclusions::default() },
            true => Conclusions::default(),
            false => Conclusions { eliminations: self.candidates, ..Conclusions::default() },
        }
    }

    fn contradicts(self, other: Self) -> bool {
        let are_rivals = || self.candidates.iter().all(|one| other.candidates.is_subset(&one.rivals()));
        if self.is_true == other.is_true { self.is_true && are_rivals() } else { self.candidates == other.candidates }
    }
}

/// What the branches show, where the writer leaves it to the reader.
pub fn evident_result(branches: &[Branch]) -> Conclusions {
    let ends = |branch: &Branch| (branch.facts[0], branch.facts[branch.facts.len() - 1]);
    let all: Vec<_> = branches.iter().map(ends).collect();
    match all[..] {
        [] => Conclusions::default(),
        [(first, _), _, ..] if all.iter().all(|other| other.0 == first) => first.as_result(false),
        [(_, last), _, ..] if all.iter().all(|other| other.1 == last) => last.as_result(true),
        [(first, last)] if first.contradicts(last) || branches[0].ends_in_contradiction => first.as_result(false),
        // The first is true or else the last but one is, and the last is a rival of both.
        [(first, last)] if !first.is_true && !last.is_true => last.as_result(true),
        _ => Conclusions::default(),
    }
}

/// `r4c5=7` or `r4c56<>7`, and its length.
pub fn cells_first(signs: &[Token]) -> Option<(Fact, usize)> {
    let Kind::Cells(cells) = signs.first()?.kind else { return None };
    let mut rest = signs.iter().enumerate().skip(1).filter(|(_, token)| !token.is_bracket());
    let (verb, (at, object)) = (rest.next()?.1, rest.next()?);
    let (&(STRONG | Kind::IsNot), &Kind::Digits(digits, _)) = (&verb.kind, &object.kind) else { return None };
    Some((Fact { candidates: CandidateSet::product(digits, cells), is_true: verb.kind == STRONG }, at + 1))
}

/// `(7)r4c5`, `+7[D5]` or `-7r4c5`, and its length.
fn digit_first(signs: &[Token]) -> Option<(Fact, usize)> {
    let sign = signs.first().filter(|sign| matches!(sign.kind, WEAK | Kind::Plus));
    let mut rest = signs.iter().enumerate().skip(sign.iter().len()).filter(|(_, token)| !token.is_bracket());
    let (digits, (at, cells)) = (rest.next()?.1, rest.next()?);
    let (&Kind::Digits(digits, _), &Kind::Cells(cells)) = (&digits.kind, &cells.kind) else { return None };
    let is_true = sign.is_none_or(|sign| sign.kind == Kind::Plus);
    let fact = Fact { candidates: CandidateSet::product(digits, cells), is_true };
    (!signs[0].is_bracket() && cells_first(&signs[at..]).is_none()).then_some((fact, at + 1))
}

/// The clause as a branch if it is one, and the signs that are no part of a fact.
pub fn read(signs: &[Token]) -> Option<(Branch, Vec<Token>)> {
    let (mut facts, mut gaps, mut at, mut end) = (Vec::new(), Vec::new(), 0, 0);
    let mut has_digits_first = false;
    while at < signs.len() {
        let by_cells = cells_first(&signs[at..]);
        let Some((fact, length)) = by_cells.or_else(|| digit_first(&signs[at..])) else {
            at += 1;
            continue;
        };
        has_digits_first |= by_cells.is_none();
        facts.push(fact);
        gaps.push(&signs[end..at]);
        at += length;
        end = at;
    }
    let (opening, between, closing) = (*gaps.first()?, &gaps[1..], &signs[end..]);
    let says = |tokens: &[Token], words| tokens.iter().any(|token| token.is_among(words));
    let has_arrow = |gap: &[Token]| gap.iter().any(|token| token.kind == Kind::Arrow);
    let is_resumed = opening.first().is_some_and(|first| first.is_among(&[RESUMPTION]));
    let ends_in_contradiction = says(closing, DEAD_ENDS);
    let arrows =
        between.iter().filter(|gap| has_arrow(gap)).count() + usize::from(ends_in_contradiction && has_arrow(closing));
    // HoDoKu puts nothing between its facts. A list of results has commas, or is all of one kind.
    let is_unparted = !has_digits_first
        && between.iter().all(|gap| gap.iter().all(Token::is_bracket))
        && facts.iter().any(|fact| fact.is_true != facts[0].is_true);
    let opens_with_a_fact = !has_arrow(opening) && !opening.iter().any(Token::is_cells) && !says(opening, &["either"]);
    // `r1c1<>5, so r1c1=3` is a result, and so is `5r1c1 => -5 r1c2`.
    let is_like_a_result = has_digits_first || !facts[0].is_true && !ends_in_contradiction;
    let fewest_arrows = 1 + usize::from(is_like_a_result);
    let is_one = says(opening, SUPPOSITIONS)
        || opens_with_a_fact && (is_unparted || arrows >= fewest_arrows)
        || is_resumed && has_arrow(signs);
    let indent = signs[0].span.start;
    let others = gaps.iter().flat_map(|gap| gap.iter()).chain(closing).cloned().collect();
    is_one.then_some((Branch { facts, is_supposed: !is_resumed, indent, ends_in_contradiction }, others))
}
