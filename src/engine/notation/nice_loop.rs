//! Reading Nice Loop notation: `[r4c8]-3-[r4c5]=6=[r5c4]`.
//!
//! It writes the links between cells. Those within a cell or a set follow from the two that meet there.

use super::outline::Outline;
use super::token::{Kind, Token};
use super::{Problem, Span, Term, Unreadable};
use crate::engine::grid::{CellSet, Digit};
use crate::engine::technique::composed::Node;
use crate::engine::technique::links::LinkKind;

/// A link as one of its cells sees it.
type End = (LinkKind, Digit);

/// Some cells, with the links that come in and go out.
struct Place {
    cells: CellSet,
    span: Span,
    ends: [Option<End>; 2],
}

/// Whether a digit stands between two links and before cells, as it never does in Eureka.
pub fn is_one(body: &[Token]) -> bool {
    let kinds: Vec<_> = body.iter().map(|token| &token.kind).filter(|kind| **kind != Kind::Open).collect();
    kinds.windows(4).any(|run| matches!(run, [Kind::Link(_), Kind::Digits(..), Kind::Link(_), Kind::Cells(_)]))
}

pub fn read(outline: &Outline) -> Result<(Vec<Term>, Vec<LinkKind>), Unreadable> {
    let mut places = places(outline)?;
    let last = places.len() - 1;
    // A loop that returns to its cell goes on through it only if the cell's two candidates are its two weak links.
    if last > 0 && places[0].cells == places[last].cells {
        let (leaving, arriving) = (places[0].ends[1], places[last].ends[0]);
        let is_through =
            matches!((leaving, arriving), (Some((LinkKind::Weak, a)), Some((LinkKind::Weak, b))) if a != b);
        (places[0].ends[0], places[last].ends[1]) = (None, leaving.filter(|_| is_through));
    }
    let (mut terms, mut links) = (Vec::new(), Vec::new());
    for (at, Place { cells, span, ends }) in places.into_iter().enumerate() {
        let mut add = |digit: Digit| terms.push(Term::new(Node::new(digit, cells), span.clone()));
        match ends {
            [Some((a, entry)), Some((b, exit))] if entry != exit => {
                if a != b {
                    return Err(Problem::DigitChanges.at(span.start));
                }
                add(entry);
                add(exit);
                links.push(if a == LinkKind::Weak { LinkKind::Strong } else { LinkKind::Weak });
            }
            [Some((_, digit)), _] | [None, Some((_, digit))] => add(digit),
            [None, None] => return Err(Problem::NoLoopLink.at(span.end)),
        }
        links.extend(ends[1].filter(|_| at < last).map(|(kind, _)| kind));
    }
    Ok((terms, links))
}

/// Never empty.
fn places(outline: &Outline) -> Result<Vec<Place>, Unreadable> {
    let is_filler =
        |token: &&Token| matches!(token.kind, Kind::Open | Kind::Close | Kind::Bar | Kind::Comma | Kind::Colon);
    let (mut places, mut between) = (Vec::<Place>::new(), Vec::new());
    for token in outline.body.iter().filter(|token| !is_filler(token)) {
        let Kind::Cells(cells) = token.kind else {
            between.push(token);
            continue;
        };
        let entry = match places.last_mut() {
            Some(place) if between.is_empty() => {
                (place.cells, place.span.end) = (place.cells | cells, token.span.end);
                continue;
            }
            Some(place) => {
                let [exit, entry] = link(&between).ok_or_else(|| misread(&between))?;
                place.ends[1] = Some(exit);
                Some(entry)
            }
            None => loose_end(between.iter().rev().copied()),
        };
        places.push(Place { cells, span: token.span.clone(), ends: [entry, None] });
        between.clear();
    }
    let last = places.last_mut().ok_or(Problem::NoChain.at(0))?;
    last.ends[1] = loose_end(between.iter().copied());
    // A bare sign after the last cell only says that the loop goes on.
    if last.ends[1].is_none() && !matches!(between[..], [] | [Token { kind: Kind::Link(_), .. }]) {
        return Err(misread(&between));
    }
    Ok(places)
}

/// `-5-`, `=5=`, or `=5|3=` for a strong link from one digit to another.
fn link(tokens: &[&Token]) -> Option<[End; 2]> {
    let kinds: Vec<_> = tokens.iter().map(|token| &token.kind).collect();
    let (kind, from, to) = match kinds[..] {
        [Kind::Link(a), Kind::Digits(digits, _), Kind::Link(b)] if a == b => (*a, digits, digits),
        [Kind::Link(a), Kind::Digits(from, _), Kind::Digits(to, _), Kind::Link(b)] if a == b => (*a, from, to),
        _ => return None,
    };
    Some([(kind, from.single()?), (kind, to.single()?)])
}

/// The half link at either end, as in `3- r4c5` and `r6c8 -3`. The tokens run away from the cell.
fn loose_end<'a>(mut tokens: impl Iterator<Item = &'a Token>) -> Option<End> {
    match (&tokens.next()?.kind, &tokens.next()?.kind) {
        (Kind::Link(kind), Kind::Digits(digits, _)) => Some((*kind, digits.single()?)),
        _ => None,
    }
}

fn misread(tokens: &[&Token]) -> Unreadable {
    let slip = tokens.iter().find(|token| matches!(token.kind, Kind::Stray(_))).or(tokens.first());
    slip.map_or(Problem::NoLoopLink.at(0), |token| token.unexpected(Problem::NoLoopLink))
}
