//! What a step names: the grounds that its proof may use, and whether all that it says of them is so.

use super::deadly;
use crate::engine::grid::{Board, Candidate, CandidateSet, Constraint, HouseSet};
use crate::engine::notation::post::{Branch, PostedStep, Strand};
use crate::engine::proof::{Grounds, Guess};
use crate::engine::technique::composed::{Hop, Node};
use crate::engine::technique::lemma::Lemma;
use crate::engine::technique::links::{LinkKind, Strong};
use crate::engine::technique::{Cancel, Family, Scene, Work};
use crate::engine::tutor::Hint;
use crate::teaching::coach::conditions::{self, Met};

/// One chain, each of whose links must hold by itself.
pub fn is_plain_chain(step: &PostedStep) -> bool {
    let is_plain = |strand: &Strand| !strand.is_annotated && !strand.loose.contains(&true);
    matches!(&step.strands[..], [strand] if is_plain(strand))
        && step.branches.is_empty()
        && !step.names_family(Family::Forcing)
}

pub fn nodes(step: &PostedStep) -> impl Iterator<Item = Node> {
    step.strands.iter().flat_map(|strand| &strand.written.terms).map(|term| term.node)
}

/// The candidates that its chains and implications speak of.
pub fn spoken_of(step: &PostedStep) -> CandidateSet {
    let facts = step.branches.iter().flat_map(|branch| &branch.facts).map(|fact| fact.candidates);
    nodes(step).map(|node| CandidateSet::product(node.digits, node.cells)).chain(facts).collect()
}

fn links(strand: &Strand) -> impl Iterator<Item = (LinkKind, [Node; 2], bool)> {
    let ends = strand.written.terms.windows(2).map(|pair| [pair[0].node, pair[1].node]);
    strand.written.links.iter().zip(ends).zip(&strand.loose).map(|((&kind, ends), &is_loose)| (kind, ends, is_loose))
}

pub fn grounds(board: &Board, step: &PostedStep) -> Grounds {
    let (parts, results, mut grounds) = (&step.parts, step.results.candidates(), Grounds::default());
    grounds.add(parts.truths.iter().copied());
    step.strands.iter().for_each(|strand| add_strand(&mut grounds, board, strand));
    for branch in &step.branches {
        let forced = branch.facts.iter().skip(1).filter(|fact| fact.is_true);
        grounds.add(forced.flat_map(|fact| homes(&(fact.candidates & *board.live()))));
    }
    grounds.guesses = guesses(&step.branches.iter().filter(|branch| branch.is_supposed).collect::<Vec<_>>());

    let (cells, digits) = (parts.cells(), Some(parts.digits()).filter(|it| !it.is_empty()).unwrap_or(results.digits()));
    // A fish's lines are often written as the cells where they cross.
    let lines = if step.names_family(Family::Fish) { cells.houses() & HouseSet::LINES } else { HouseSet::EMPTY };
    grounds.add(cells.iter().map(Constraint::Cell));
    grounds
        .add(digits.iter().flat_map(|it| (parts.houses | lines).iter().map(move |house| Constraint::House(house, it))));

    // A digit's places in a house, or a cell's candidates, are named if each of them is.
    let named = (spoken_of(step) | CandidateSet::product(digits, cells)) & *board.live();
    let is_spelt_out = |truth: &Constraint| board.options(*truth).is_subset(&(named | results));
    grounds.add(named.iter().flat_map(Candidate::constraints).filter(is_spelt_out));

    if step.names_family(Family::Uniqueness) && board.is_unique() {
        deadly::add_named(&mut grounds, board, step);
    }
    if step.names_family(Family::Impossible) || step.names_family(Family::Counting) {
        let all = Lemma::all(&Scene::new(board, &Cancel::default()));
        grounds.lemmas.extend(all.into_iter().filter(|lemma| step.techniques().contains(lemma.technique())));
    }
    grounds
}

/// The constraints that hold all of the candidates.
fn homes(candidates: &CandidateSet) -> impl Iterator<Item = Constraint> + use<> {
    let candidates = *candidates;
    candidates
        .first()
        .into_iter()
        .flat_map(Candidate::constraints)
        .filter(move |it| candidates.is_subset(&it.candidates()))
}

/// The constraints that hold a part of each node. With memory or in a bracket, they may have other candidates too.
fn spanning(board: &Board, [from, to]: [Node; 2]) -> Vec<Constraint> {
    let others = to.parts(board);
    let pairs = from.parts(board).into_iter().flat_map(|one| others.iter().map(move |other| (one, *other)));
    pairs
        .filter(|(one, other)| !one.is_empty() && !other.is_empty())
        .flat_map(|(one, other)| homes(&(one | other)))
        .collect()
}

fn add_strand(grounds: &mut Grounds, board: &Board, strand: &Strand) {
    grounds.add(strand.truths.iter().copied());
    for (_, ends @ [from, to], _) in links(strand).filter(|link| link.0 == LinkKind::Strong) {
        let Some(hop) = Hop::between(board, from, to) else {
            grounds.add(spanning(board, ends));
            continue;
        };
        for reason in hop.reasons {
            match reason {
                Strong::Truth(truth) => grounds.add([truth]),
                Strong::Set(cells) => grounds.add(cells.iter().map(Constraint::Cell)),
            }
        }
        if let Some(snare) = hop.snare.filter(|_| board.is_unique()) {
            deadly::add(grounds, snare.trap, snare.guarded);
        }
    }
    let terms = &strand.written.terms;
    let sets = terms.iter().map(|term| term.node).filter(|node| node.digits.has_several()).map(|node| node.cells);
    // Nice Loop notation leaves out the other candidate of an end cell.
    let ends = [&terms[0], &terms[terms.len() - 1]].map(|term| term.node.cells);
    let pairs = ends.into_iter().filter(|cells| cells.single().is_some_and(|cell| board.marks(cell).len() == 2));
    grounds.add(sets.chain(pairs).flatten().map(Constraint::Cell));
}

/// The suppositions of the lines that are set further in than the first.
fn guesses(branches: &[&Branch]) -> Vec<Guess> {
    let Some((outer, mut rest)) = branches.split_first() else { return Vec::new() };
    let mut all = Vec::new();
    while let Some(case) = rest.first().filter(|case| case.indent > outer.indent) {
        let (own, later) = rest.split_at(1 + rest[1..].iter().take_while(|line| line.indent > case.indent).count());
        let supposed = case.facts[0].candidates.first().filter(|_| case.facts[0].is_true);
        all.extend(supposed.map(|candidate| Guess { candidate, inner: guesses(own) }));
        rest = later;
    }
    all
}

/// Whether each candidate that it names is there, and each link is one.
///
/// A typo may leave the result provable from the rest. The step is then still not right as it stands.
pub fn audit(board: &Board, step: &PostedStep) -> Met {
    for fact in step.branches.iter().flat_map(|branch| &branch.facts) {
        is_there(board, Node::any(fact.candidates.digits(), fact.candidates.cells()), false)?;
    }
    if !step.parts.truths.is_empty() {
        return Ok(());
    }
    let (is_plain, is_deadly) = (is_plain_chain(step), step.names_family(Family::Uniqueness));
    let named = spoken_of(step) | step.results.candidates().iter().map(Candidate::rivals).collect();
    let is_spelt_out = |truth: &Constraint| board.options(*truth).is_subset(&named);
    for strand in &step.strands {
        for (kind, ends @ [from, to], is_loose) in links(strand) {
            let has_set = ends.iter().any(|node| node.digits.has_several());
            // Digits before a bracket are shared by its nodes, and one cell need not have them all.
            let is_whole = |node: Node| node.digits.len() <= node.cells.len() || !strand.loose.contains(&true);
            ends.into_iter().try_for_each(|node| is_there(board, node, is_whole(node)))?;
            let has_more = match kind {
                LinkKind::Strong => {
                    !is_plain && (strand.is_annotated || spanning(board, ends).iter().any(is_spelt_out))
                }
                LinkKind::Weak => !is_plain && clash_in_part(board, ends),
            };
            let is_snared = || kind == LinkKind::Strong && Hop::between(board, from, to).is_some();
            if !(is_loose || has_set || has_more || is_deadly && kind == LinkKind::Strong || is_snared()) {
                conditions::link(board, kind, from, to)?;
            }
        }
    }
    Ok(())
}

/// In a bracket, or with memory, the rest of a group may have been ruled out before.
fn clash_in_part(board: &Board, [from, to]: [Node; 2]) -> bool {
    from.rivals(board).intersects(&to.candidates(board)) || to.rivals(board).intersects(&from.candidates(board))
}

/// `in_full` asks for each of its digits, and not just for one.
fn is_there(board: &Board, node: Node, in_full: bool) -> Met {
    let lacking = node.digits - board.marks_in(node.cells);
    if let Some(digit) = lacking.first().filter(|_| in_full || lacking == node.digits) {
        conditions::having(board, digit, node.cells)?;
    }
    if in_full && node.digits.has_several() { conditions::open(board, node.cells) } else { Ok(()) }
}

/// A stated removal that is not on the board, and that the step would not make if it were: most likely a typo.
pub fn stray_target(board: &Board, step: &PostedStep, hints: &[Hint], work: &mut Work) -> Option<Candidate> {
    let mut gone = (step.results.stated.eliminations - *board.live() - board.filled()).iter().peekable();
    let is_checkable = |hint: &Hint| hint.step().placements.is_empty() && !hint.step().assumes_uniqueness();
    (gone.peek().is_some() && hints.iter().all(is_checkable)).then_some(())?;
    let mut grounds = grounds(board, step);
    grounds.add(hints.iter().flat_map(|hint| hint.certificate().truths()));
    gone.find(|&target| grounds.removing(board, &target.into(), work).is_none())
}

/// The candidates of its truths that none of its links holds, if it lists links.
pub fn uncovered(board: &Board, step: &PostedStep) -> CandidateSet {
    let covered: CandidateSet = step.parts.links.iter().map(|link| link.candidates()).collect();
    if covered.is_empty() { covered } else { counted(board, step) - covered }
}

/// The live candidates of its truths, which are its cells if it lists none.
pub fn counted(board: &Board, step: &PostedStep) -> CandidateSet {
    let cells = step.parts.cells().iter().map(Constraint::Cell).filter(|_| step.parts.truths.is_empty());
    step.parts.truths.iter().copied().chain(cells).map(|truth| board.options(truth)).collect()
}
