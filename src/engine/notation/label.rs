//! The words in and around a chain. Those that say what kind of node or link follows are dropped: the board says so too.

use super::token::{Kind, PATTERNS, Token};

pub const SETS: &[&str] = &[
    "als", "ans", "aals", "ahs", "ls", "hs", "lp", "lt", "hp", "ht", "hq", "np", "nt", "nq", "anp", "ant", "anq",
    "ahp", "aht", "er", "eri", "grp", "in", "at",
];
pub const DEADLY: &[&str] = &["ur", "aur", "ar", "eur", "ul", "dp", "adp", "bug", "mug", "lite"];
pub const LOOPS: &[&str] = &["loop", "ring", "cycle", "continuous", "cont", "cnl"];
/// Words that open a remark, even after a dash.
pub const REMARKS: &[&str] =
    &["stte", "ste", "btte", "bte", "lclste", "lclstte", "lcls", "sstste", "contradiction", "off"];
/// Any word as short as this is a tag if it clings to a node, as in `a(7=4)r5c5`.
const LONGEST_TAG: usize = 4;

pub fn dropped_from(tokens: &[Token]) -> Vec<Token> {
    let (mut kept, mut at, mut is_in_result) = (Vec::<Token>::new(), 0, false);
    while let Some(token) = tokens.get(at) {
        is_in_result |= token.kind == Kind::Arrow;
        let (is_known, after) = (token.is_among(SETS) || token.is_among(DEADLY), &tokens[at + 1..]);
        let link_before = kept.iter().rposition(|token| token.kind != Kind::Open).filter(|&last| kept[last].is_link());
        let on_link = |link: usize| Some((link, 1 + on_a_link(&kept[link], token, after)?));
        at += if let Some((link, length)) = link_before.and_then(on_link) {
            kept.truncate(link + 1);
            length
        } else if is_known {
            1 + description(after) + usize::from(after.first().is_some_and(|next| next.kind == Kind::Colon))
        } else if !is_in_result && is_tag(tokens[..at].last(), token, after.first()) {
            1
        } else {
            kept.push(token.clone());
            1
        };
    }
    kept
}

/// If the label stands within a link, as in `=UR=`, `-b5-` or `- UR(49)r16c78 -`: how much of the link is left.
fn on_a_link(opening: &Token, label: &Token, after: &[Token]) -> Option<usize> {
    let closing = after.iter().position(Token::is_link).filter(|&at| after[at].kind == opening.kind)?;
    let is_house = |token: &Token| token.is_misspelt_cell() && token.span.len() == "b5".len();
    let is_bare = after[..closing].iter().all(|token| token.kind == Kind::Close || is_house(token));
    (label.is_among(DEADLY) || is_bare && (label.is_among(SETS) || is_house(label))).then_some(closing + 1)
}

/// The length of `(49)r16c78` in `UR(49)r16c78[(2)r6c7=(5)r1c8]`, where the link that it gives follows in brackets.
fn description(after: &[Token]) -> usize {
    let kinds: Vec<_> = after.iter().take(5).map(|token| &token.kind).collect();
    match kinds[..] {
        [Kind::Open, Kind::Digits(..), Kind::Close, Kind::Cells(_), Kind::Open] => kinds.len() - 1,
        _ => 0,
    }
}

fn is_tag(before: Option<&Token>, token: &Token, after: Option<&Token>) -> bool {
    let is_short_word = matches!(token.kind, Kind::Word(_)) && token.span.len() <= LONGEST_TAG;
    let is_node = |token: &Token, bracket: Kind| token.is_cells() || token.is_digits() || token.kind == bracket;
    let clings = before.is_some_and(|before| before.touches(token) && is_node(before, Kind::Close))
        || after.is_some_and(|after| token.touches(after) && is_node(after, Kind::Open));
    is_short_word && clings && !token.is_among(PATTERNS) && !token.is_among(LOOPS)
}
