//! Reading the chains of a step, however they are nested or annotated.
//!
//! Brackets around links, labels and fish are first smoothed away, so that the plain chain's reader can take the rest.

use super::parts;
use crate::engine::grid::{CellSet, Constraint, HouseSet};
use crate::engine::notation::outline::Outline;
use crate::engine::notation::token::{Kind, PATTERNS, STRONG, Token, WEAK};
use crate::engine::notation::{Span, Stated, Unreadable, Written, label, terms_of};

/// A chain, a kraken's branch, or a nest of chains read from left to right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strand {
    pub written: Written,
    /// For each link, whether it leads to a whole bracket or a fish, and not just to the node that stands next to it.
    pub loose: Vec<bool>,
    /// The bases of the fish among its nodes.
    pub truths: Vec<Constraint>,
    /// It has marks or words that may let a link rest on more than its two nodes, as memory does.
    pub is_annotated: bool,
}

/// Whether nodes are linked anywhere among the tokens. An equals sign may also state a fact, or name a set.
pub fn is_in(tokens: &[Token]) -> bool {
    let is_kept = |token: &&Token| !token.is_bracket() && !is_label(token) && token.kind != Kind::Colon;
    let bare: Vec<_> = tokens.iter().filter(is_kept).collect();
    let links_at = |at: usize| match &bare[at..] {
        [cells, link, next, ..] if cells.is_cells() && link.kind == STRONG && next.is_cells() => true,
        [cells, link, digits, more, ..] if cells.is_cells() && link.is_link() && digits.is_digits() => {
            let fifth = bare.get(at + 4);
            let is_nice_loop = more.kind == link.kind && fifth.is_some_and(|next| next.is_cells());
            let is_fact_next = fifth.is_some_and(|next| matches!(next.kind, STRONG | Kind::IsNot | Kind::Comma));
            let is_bracketed = tokens.iter().any(|token| token.kind == Kind::Close && digits.touches(token));
            let has_node = more.is_cells() && (digits.touches(more) || is_bracketed || !is_fact_next);
            let shares_cells = (more.is_link() || more.kind == Kind::Bar) && fifth.is_some_and(|next| next.is_digits());
            is_nice_loop || link.kind == STRONG && (has_node || shares_cells)
        }
        [plus, _, cells, minus, ..] if plus.kind == Kind::Plus && cells.is_cells() && minus.kind == WEAK => {
            cells.span.end + 1 == minus.span.start
        }
        _ => false,
    };
    (0..bare.len()).any(links_at) || has_link_within_cells(tokens)
}

/// `(3=124)r1c123`, or `r1c5(8=3)`.
fn has_link_within_cells(tokens: &[Token]) -> bool {
    (0..tokens.len()).filter(|&at| tokens[at].kind == Kind::Open).any(|open| {
        let is_inner =
            |token: &&Token| token.is_digits() || token.is_link() || matches!(token.kind, Kind::Bar | Kind::Comma);
        let inside = &tokens[open + 1..][..tokens[open + 1..].iter().take_while(is_inner).count()];
        let mut after =
            tokens[open + 1 + inside.len()..].iter().filter(|token| !is_label(token) && token.kind != Kind::Colon);
        inside.iter().any(|token| token.kind == STRONG)
            && after.next().is_some_and(|close| close.kind == Kind::Close)
            && (after.next().is_some_and(Token::is_cells) || tokens[..open].last().is_some_and(Token::is_cells))
    })
}

fn is_label(token: &Token) -> bool {
    [label::SETS, label::DEADLY, PATTERNS].iter().any(|words| token.is_among(words))
}

/// The strands among the tokens, parted by `||`, and the characters that they take up.
pub fn read(tokens: &[Token], written: &[char], stated: &Stated) -> Result<(Vec<Strand>, Span), Unreadable> {
    let is_parting = |at: usize| matches!(&tokens[at..], [a, b, ..] if a.kind == Kind::Bar && b.kind == Kind::Bar);
    let ends = (0..tokens.len()).filter(|&at| is_parting(at)).chain([tokens.len()]);
    let (mut strands, mut spans, mut start) = (Vec::new(), Vec::new(), 0);
    for end in ends {
        let branch = &tokens[start.min(end)..end];
        start = end + 2;
        if branch.iter().any(Token::is_cells) {
            let (strand, span) = one(branch, written, stated)?;
            strands.push(strand);
            spans.push(span);
        }
    }
    Ok((strands, spans.first().map_or(0, |first| first.start)..spans.last().map_or(0, |last| last.end)))
}

fn one(tokens: &[Token], written: &[char], stated: &Stated) -> Result<(Strand, Span), Unreadable> {
    let (with_fish, fish) = with_fish_as_cells(&label::dropped_from(tokens));
    let (unnested, brackets) = unnested(&with_fish);
    let smooth = without_inner_words(&unnested);
    let outline = Outline::of(&smooth)?;
    let (terms, links) = terms_of(&outline, stated)?;
    let span = outline.body.first().map_or(0, |first| first.span.start)..outline.end;
    let fish_at = |at: usize| fish.iter().find(|(place, _)| terms[at].span.contains(place));
    let is_pattern = |at: usize| fish_at(at).is_some() || terms[at].node.cells.common_houses().is_empty();
    let is_loose = |at: usize| {
        let gap = terms[at].span.start..terms[at + 1].span.start;
        is_pattern(at)
            || is_pattern(at + 1)
            || terms[at].span != terms[at + 1].span && brackets.iter().any(|it| gap.contains(it))
    };
    let bases = |at: usize| fish_at(at).map(|&(_, bases)| parts::in_houses(bases, terms[at].node.digits));
    let (loose, truths) =
        ((0..links.len()).map(is_loose).collect(), (0..terms.len()).filter_map(bases).flatten().collect());
    let text = String::from_iter(written.iter().skip(span.start).take(span.len() + 1)).replace("**", "");
    let is_annotated = smooth.len() < unnested.len() || text.contains(['*', '@', '#', '^']) || text.contains("==");
    Ok((Strand { written: Written { terms, links, stated: Stated::default() }, loose, truths, is_annotated }, span))
}

/// `r19\c79` and `c67/r35b2` become the cells of their bases. Gives where each stands, and its bases.
fn with_fish_as_cells(tokens: &[Token]) -> (Vec<Token>, Vec<(usize, HouseSet)>) {
    let lines =
        |token: &Token| if let Kind::Cells(cells) = token.kind { Some(cells.houses() & HouseSet::LINES) } else { None };
    let (mut kept, mut fish, mut rest) = (Vec::new(), Vec::new(), tokens);
    while let [token, after @ ..] = rest {
        rest = after;
        let found = match after {
            [over, covers, ..] if parts::is_over(over) => {
                parts::houses(token).or(lines(token)).zip(parts::houses(covers).or(lines(covers)))
            }
            [over, covers, ..] if over.kind == Kind::Comma => parts::houses(token).zip(parts::houses(covers)),
            _ => None,
        };
        let Some((bases, covers)) = found else {
            kept.push(token.clone());
            continue;
        };
        let body: CellSet = bases.cells() & covers.cells();
        fish.push((token.span.start, bases));
        kept.push(Token { kind: Kind::Cells(body), span: token.span.start..after[1].span.end });
        rest = &after[2..];
    }
    (kept, fish)
}

/// Drops the brackets that hold links between cells, and gives where they stood.
///
/// Digits before such a bracket, as in `(29)(r5c7 = r13c7)`, go to each node in it that has none.
fn unnested(tokens: &[Token]) -> (Vec<Token>, Vec<usize>) {
    let (mut open, mut is_nest) = (Vec::new(), vec![false; tokens.len()]);
    for (at, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Open => open.push(at),
            Kind::Close if let Some(start) = open.pop() => {
                let inside = &tokens[start..at];
                is_nest[at] = inside.iter().any(Token::is_link) && inside.iter().any(Token::is_cells);
                is_nest[start] = is_nest[at];
            }
            _ => {}
        }
    }
    let (mut kept, mut brackets, mut shared) = (Vec::<Token>::new(), Vec::new(), None);
    for (token, is_nest) in tokens.iter().zip(is_nest) {
        if is_nest {
            brackets.push(token.span.start);
            let digits = kept.iter().rfind(|last| last.kind != Kind::Close).filter(|last| last.is_digits());
            shared = digits.filter(|_| token.kind == Kind::Open).map(|digits| digits.kind.clone());
            continue;
        }
        if let Some(digits) = shared.clone().filter(|_| token.is_cells() && kept.last().is_some_and(Token::is_link)) {
            kept.push(Token { kind: digits, span: token.span.start..token.span.start });
        }
        kept.push(token.clone());
    }
    (kept, brackets)
}

/// Drops a name that stands before a node within the chain, as in `= X-Wing(4)r15c27`.
fn without_inner_words(tokens: &[Token]) -> Vec<Token> {
    let (first, last) = (tokens.iter().position(Token::is_cells), tokens.iter().rposition(Token::is_cells));
    let is_word = |token: &Token| matches!(token.kind, Kind::Word(_));
    let (mut kept, mut is_in_name) = (Vec::<Token>::new(), false);
    for (at, token) in tokens.iter().enumerate() {
        let is_inner = first.is_some_and(|first| first < at) && last.is_some_and(|last| at < last);
        let follows_a_link = kept.iter().rfind(|last| last.kind != Kind::Open).is_some_and(Token::is_link);
        let goes_on = token.kind == Kind::Colon || token.kind == WEAK && tokens.get(at + 1).is_some_and(is_word);
        is_in_name =
            is_inner && (is_word(token) && follows_a_link && !token.is_among(label::LOOPS) || is_in_name && goes_on);
        if !is_in_name {
            kept.push(token.clone());
        }
    }
    kept
}
