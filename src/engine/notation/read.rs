//! Reading one chain, in whichever notation it has.

use super::outline::Outline;
use super::token::{self, Kind, Token};
use super::{MOST_BYTES, Problem, Stated, Term, Unreadable, Written, eureka, implication, label, nice_loop, result};
use crate::engine::technique::links::LinkKind;

pub fn read(text: &str) -> Result<Written, Unreadable> {
    if text.len() > MOST_BYTES {
        return Err(Problem::TooLong.at(text.char_indices().take_while(|&(byte, _)| byte < MOST_BYTES).count()));
    }
    let tokens = label::dropped_from(&token::split(text));
    if let Some(written) = implication::read(&tokens) {
        return written;
    }
    let outline = Outline::of(&tokens)?;
    let stated = result::read(outline.tail, outline.end)?;
    let (terms, links) = terms_of(&outline, &stated)?;
    Ok(Written { terms, links, stated })
}

pub(super) fn terms_of(outline: &Outline, stated: &Stated) -> Result<(Vec<Term>, Vec<LinkKind>), Unreadable> {
    let chain = if nice_loop::is_one(outline.body) { nice_loop::read(outline) } else { eureka::read(outline, stated) };
    // If the chain breaks off at a word, the word is at fault.
    chain.map_err(|error| match outline.tail.first() {
        Some(word @ Token { kind: Kind::Word(_), .. }) if error.at == outline.end => word.unexpected(error.problem),
        _ => error,
    })
}
