//! Reading a chain of implications: `r5c5<>7 -> r5c5=4 -> r6c4<>4 -> r6c8=4`.

use super::token::{Kind, STRONG, Token};
use super::{Problem, Term, Unreadable, Written, result};
use crate::engine::technique::composed::Node;
use crate::engine::technique::links::LinkKind;

/// With fewer, the text is a result and no chain.
const FEWEST_FACTS: usize = 3;

struct Fact {
    term: Term,
    is_true: bool,
    /// The index of its first token.
    at: usize,
}

/// `None` unless every link in the text, from its first cell on, is part of a fact such as `r5c5=4`.
pub fn read(tokens: &[Token]) -> Option<Result<Written, Unreadable>> {
    let from_cells = tokens.iter().skip_while(|token| !token.is_cells());
    let tokens = &from_cells.filter(|token| !token.is_bracket()).cloned().collect::<Vec<_>>()[..];
    let facts: Vec<_> = (0..tokens.len()).filter_map(|at| fact(tokens, at)).collect();
    let (links, truths) = (tokens.iter().filter(|token| token.is_link()), facts.iter().filter(|fact| fact.is_true));
    let is_one = facts.len() >= FEWEST_FACTS && facts[0].at == 0 && (facts[0].is_true || facts[1].is_true);
    (is_one && links.count() == truths.count()).then(|| chained(tokens, &facts))
}

fn fact(tokens: &[Token], at: usize) -> Option<Fact> {
    let [subject, verb, object, after @ ..] = &tokens[at..] else { return None };
    let (&Kind::Cells(cells), &(STRONG | Kind::IsNot), &Kind::Digits(digits, _)) =
        (&subject.kind, &verb.kind, &object.kind)
    else {
        return None;
    };
    let term = Term::new(Node::any(digits, cells), subject.span.start..object.span.end);
    (!after.first().is_some_and(|next| next.is_cells() && object.touches(next))).then_some(Fact {
        term,
        is_true: verb.kind == STRONG,
        at,
    })
}

fn chained(tokens: &[Token], facts: &[Fact]) -> Result<Written, Unreadable> {
    let (mut terms, mut links, mut tail) = (vec![facts[0].term.clone()], Vec::new(), &tokens[..0]);
    for (before, fact) in facts.iter().zip(&facts[1..]) {
        let (from, Term { node, span, .. }) = (before.term.node, fact.term.clone());
        match (before.is_true, fact.is_true) {
            (true, false) => links.push(LinkKind::Weak),
            (false, true) => links.push(LinkKind::Strong),
            // The cell has lost the digit that was placed before.
            (true, true) if from.digits != node.digits => {
                terms.push(Term { node: Node::any(from.digits, node.cells), span: span.clone(), is_implied: true });
                links.extend([LinkKind::Weak, LinkKind::Strong]);
            }
            (true, true) if from != node => return Err(Problem::Leap.at(span.start)),
            _ => {
                tail = &tokens[fact.at..];
                break;
            }
        }
        terms.push(Term::new(node, span));
    }
    let stated = result::read(tail, terms[terms.len() - 1].span.end)?;
    Ok(Written { terms, links, stated })
}
