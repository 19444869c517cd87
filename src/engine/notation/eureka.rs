//! Reading Eureka: `(8=3)r1c5 - r2c4 = (3-8)r2c7`.
//!
//! Between two links stand digits, cells or both. What is left out is shared with a neighbor.

use super::outline::Outline;
use super::token::{Kind, Token};
use super::{Problem, Span, Stated, Term, Unreadable};
use crate::engine::grid::{CellSet, Digit, DigitSet};
use crate::engine::technique::composed::Node;
use crate::engine::technique::links::LinkKind;

const FEWEST_IN_A_RING: usize = 4;

/// What stands between two links.
#[derive(Clone, Default)]
struct Piece {
    digits: DigitSet,
    last_digit: Option<Digit>,
    /// Bars part its digits: `3|9`.
    is_any: bool,
    cells: CellSet,
    /// The cells come first: `r1c5(8=3)`.
    digits_follow: bool,
    /// It begins with an opening bracket, or ends with a closing one, and so shares no cells on that side.
    shut: [bool; 2],
    span: Span,
}

impl Piece {
    /// The digit that later pieces without one take: the last written, unless the next that is written is another.
    fn handed_on<'a>(&self, later: impl Iterator<Item = &'a Self>) -> Option<Digit> {
        let next = later.map(|piece| piece.digits).find(|digits| !digits.is_empty()).unwrap_or_default();
        (self.digits & next).single().or(self.last_digit)
    }
}

pub fn read(outline: &Outline, stated: &Stated) -> Result<(Vec<Term>, Vec<LinkKind>), Unreadable> {
    let (mut pieces, mut links) = cut(outline)?;
    let is_blank = |piece: &Piece| piece.digits.is_empty() && piece.cells.is_empty();
    if pieces.len() > 1 && is_blank(&pieces[0]) {
        pieces.remove(0);
        links.remove(0);
    }
    let may_close = outline.is_closed() || outline.tail.is_empty() && links.len() >= FEWEST_IN_A_RING;
    let closes = may_close && pieces.len() > 1 && pieces.pop_if(|last| is_blank(last)).is_some();
    if let Some(blank) = pieces.iter().find(|piece| is_blank(piece)) {
        return Err(Problem::NoNode.at(blank.span.start));
    }
    join_locked_digits(&mut pieces, &mut links);
    share_cells(&mut pieces)?;
    let mut carried = first_digit(outline, stated, &pieces);
    let closing = pieces.first().filter(|first| pieces.last().is_some_and(|last| last.cells == first.cells));
    let mut terms = Vec::new();
    for (at, piece) in pieces.iter().enumerate() {
        let Piece { digits, is_any, cells, span, .. } = piece.clone();
        carried = piece.handed_on(pieces[at + 1..].iter().chain(closing)).or(carried);
        let digits = digits.with(carried.ok_or(Problem::NoDigit.at(span.start))?);
        terms.push(Term::new(if is_any { Node::any(digits, cells) } else { Node::new(digits, cells) }, span));
    }
    if closes {
        terms.push(terms[0].clone());
    }
    Ok((terms, links))
}

/// Parts the body at its links. SudokuWiki's `-3[A1]+3[A5]` has a plus sign for a strong one.
fn cut(outline: &Outline) -> Result<(Vec<Piece>, Vec<LinkKind>), Unreadable> {
    let (mut pieces, mut links, mut start) = (Vec::new(), Vec::new(), 0);
    for (at, token) in outline.body.iter().enumerate() {
        let is_before_digits = outline.body.get(at + 1).is_some_and(Token::is_digits);
        let is_after_digits = outline.body[..at].last().is_some_and(Token::is_digits);
        let link = match token.kind {
            Kind::Link(kind) => kind,
            Kind::Plus if is_before_digits && !is_after_digits => LinkKind::Strong,
            _ => continue,
        };
        pieces.push(piece(&outline.body[start..at], token.span.start)?);
        links.push(link);
        start = at + 1;
    }
    pieces.push(piece(&outline.body[start..], outline.end)?);
    Ok((pieces, links))
}

fn piece(tokens: &[Token], end: usize) -> Result<Piece, Unreadable> {
    let is = |token: Option<&Token>, kind| token.is_some_and(|token| token.kind == kind);
    let span = tokens.first().map_or(end, |first| first.span.start)..tokens.last().map_or(end, |last| last.span.end);
    let mut piece =
        Piece { shut: [is(tokens.first(), Kind::Open), is(tokens.last(), Kind::Close)], span, ..Piece::default() };
    let mut before: Option<&Token> = None;
    for (at, token) in tokens.iter().enumerate() {
        let is_parting = |token: &Token| matches!(token.kind, Kind::Bar | Kind::Comma | Kind::Plus);
        let joint = tokens[..at].iter().rfind(|token| !token.is_bracket());
        let is_listed = joint.is_some_and(is_parting);
        let goes_on = is_listed || before.is_some_and(|before| before.touches(token));
        let is_whole = !piece.cells.is_empty() && !piece.digits.is_empty() && !piece.digits_follow;
        match token.kind {
            // `(2=3)r6c369{2345}` lists the set's candidates.
            Kind::Digits(..)
                if is_whole && !is_listed && is(before, Kind::Open) && at + 2 == tokens.len() && piece.shut[1] => {}
            Kind::Digits(..) if is_whole && !is_listed => return Err(Problem::NoLink.at(token.span.start)),
            Kind::Digits(digits, last) => {
                piece.digits_follow |= piece.digits.is_empty() && !piece.cells.is_empty();
                piece.is_any |= is(joint, Kind::Bar);
                (piece.digits, piece.last_digit) = (piece.digits | digits, Some(last));
            }
            Kind::Cells(_) if !piece.cells.is_empty() && (!goes_on || piece.digits_follow && !is_listed) => {
                return Err(Problem::NoLink.at(token.span.start));
            }
            Kind::Cells(cells) => piece.cells |= cells,
            Kind::Open | Kind::Close | Kind::Bar | Kind::Comma | Kind::Plus | Kind::Colon => {}
            _ => return Err(token.unexpected(Problem::NoNode)),
        }
        before = Some(token);
    }
    Ok(piece)
}

/// `(8=1=3)r6c14` says that without the 8 the set has both others.
fn join_locked_digits(pieces: &mut Vec<Piece>, links: &mut Vec<LinkKind>) {
    for at in (1..pieces.len() - 1).rev() {
        let is_inner = pieces[at].cells.is_empty() && pieces[at].shut == [false; 2];
        if is_inner && links[at - 1..=at] == [LinkKind::Strong; 2] {
            let inner = pieces.remove(at);
            pieces[at].digits |= inner.digits;
            links.remove(at);
        }
    }
}

/// Digits within one pair of brackets share the cells that come after them, or else those before.
fn share_cells(pieces: &mut [Piece]) -> Result<(), Unreadable> {
    for at in 1..pieces.len() {
        if pieces[at].cells.is_empty() && pieces[at - 1].digits_follow && !pieces[at - 1].shut[1] {
            (pieces[at].cells, pieces[at].digits_follow) = (pieces[at - 1].cells, true);
        }
    }
    for at in (1..pieces.len()).rev() {
        if pieces[at - 1].cells.is_empty() && !pieces[at - 1].shut[1] && !pieces[at].digits.is_empty() {
            (pieces[at - 1].cells, pieces[at - 1].span.end) = (pieces[at].cells, pieces[at].span.end);
            pieces[at].span.start = pieces[at - 1].span.start;
        }
    }
    pieces.iter().rfind(|piece| piece.cells.is_empty()).map_or(Ok(()), |bare| Err(Problem::NoCells.at(bare.span.end)))
}

/// The digit of a first node that has none: `(7):` or `X-Chain on 7:`, else a later node's, else the result's.
fn first_digit(outline: &Outline, stated: &Stated, pieces: &[Piece]) -> Option<Digit> {
    let named = |bracketed_only: bool| {
        outline.name.iter().enumerate().rev().find_map(|(at, token)| {
            let is_bracketed = outline.name.get(at + 1).is_some_and(|next| next.kind == Kind::Close);
            let Kind::Digits(digits, _) = token.kind else { return None };
            digits.single().filter(|_| is_bracketed && at > 0 || !bracketed_only)
        })
    };
    let later = || pieces.iter().find(|piece| !piece.digits.is_empty())?.digits.single();
    named(true)
        .or_else(later)
        .or_else(|| (stated.conclusions.eliminations | stated.conclusions.placements).digits().single())
        .or_else(|| named(false))
}
