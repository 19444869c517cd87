//! The shortest chain against each candidate, whatever its kind.
//!
//! A finder looks for chains of its own kind, and toils where a target has only simpler ones. A route takes any.

use crate::engine::grid::{Candidate, CandidateSet, Constraint};
use crate::engine::technique::als::Sets;
use crate::engine::technique::chain::{Chain, PlainLinks};
use crate::engine::technique::links::{self, ChainShape, Graph, Strong, StrongLinks, Walker, WeakLinks};
use crate::engine::technique::{Scene, Step, Technique, TechniqueSet, named_wing};

/// A larger set in a chain is more effort than the links that it saves.
pub const MOST_SET_CELLS: u16 = 5;

/// The largest chains to look for.
#[derive(Clone, Copy)]
pub struct Span {
    pub links: usize,
    pub set_cells: u16,
}

/// The techniques whose steps are found here, or are chains found here under another name.
pub fn covered(allowed: TechniqueSet) -> TechniqueSet {
    use Technique::*;
    let kinds: [(Technique, &[Technique]); 3] = [
        (XyChain, &[XyChain]),
        (Aic, &[Aic, GroupedAic, XChain, MWing, SWing, HWing, LWing]),
        (AlsAic, &[AlsAic, AlsXyWing, AlsChain, AlsRing]),
    ];
    kinds
        .iter()
        .filter(|(widest, _)| allowed.contains(*widest))
        .flat_map(|(_, covered)| covered.iter().copied())
        .collect()
}

/// Hands over the shortest chain against each of the targets that has one, and one with groups or sets if that is shorter.
pub fn find(scene: &Scene, allowed: TechniqueSet, targets: &CandidateSet, span: Span, found: &mut impl FnMut(Step)) {
    let mut hunt = Hunt { scene, allowed, targets, most_links: span.links, fewest: [usize::MAX; Candidate::COUNT] };
    if allowed.contains(Technique::Aic) {
        hunt.through(PlainLinks::of(scene), found);
    } else if allowed.contains(Technique::XyChain) {
        hunt.through(
            &Graph::new(StrongLinks::new(scene.board).with_bivalue_cells(scene.bivalue()), WeakLinks::InHouses),
            found,
        );
    }
    let grouped = allowed
        .contains(Technique::GroupedAic)
        .then(|| Graph::new(PlainLinks::of(scene).strong.extended().with_groups(scene), WeakLinks::InCellsToo));
    grouped.iter().for_each(|graph| hunt.through(graph, found));
    if allowed.contains(Technique::AlsAic) {
        let sets = (2..=span.set_cells).flat_map(|cells| Sets::of(scene).of_size(cells));
        let strong = grouped.as_ref().unwrap_or_else(|| PlainLinks::of(scene)).strong.extended();
        let strong = strong.with_sets(sets.map(|set| (set.cells, set.digits)));
        hunt.through(&Graph::new(strong, WeakLinks::InCellsToo), found);
    }
}

struct Hunt<'a> {
    scene: &'a Scene<'a>,
    allowed: TechniqueSet,
    targets: &'a CandidateSet,
    most_links: usize,
    /// For each candidate, the links of the shortest chain found against it.
    fewest: [usize; Candidate::COUNT],
}

impl Hunt<'_> {
    fn through(&mut self, graph: &Graph, found: &mut impl FnMut(Step)) {
        let board = self.scene.board;
        for length in 1..=self.most_links {
            let Some(refuted) = graph.refuted_by(length) else { return };
            for target in refuted.targets {
                if !self.targets.contains(target) || self.fewest[target] <= length {
                    continue;
                }
                let (ends, shape) =
                    (graph.excluded_by(target), ChainShape { most_links: length.max(2), ..ChainShape::at_least(2) });
                let Some(links) = Walker::towards(graph, &ends).shortest(&ends, shape) else { continue };
                let (size, chain) = (links::size_of(&links), Chain { links });
                let Some(technique) = names(&chain).find(|&name| self.allowed.contains(name)) else { continue };
                let (placements, eliminations) = (chain.placements(), chain.eliminations(board));
                self.fewest[target] = length;
                found(Step { technique, pattern: chain.into(), size, placements, eliminations });
            }
        }
    }
}

/// What a chain may be called, the most telling name first.
fn names(chain: &Chain) -> impl Iterator<Item = Technique> {
    let links = &chain.links;
    let has_set = links.iter().any(|link| matches!(link.reason, Strong::Set(_)));
    let is_plain = links.iter().all(|link| link.extra_cells() == 0);
    let in_cells = links.iter().all(|link| matches!(link.reason, Strong::Truth(Constraint::Cell(_))));
    let one_digit = links.iter().all(|link| link.off.digit == link.on.digit && link.on.digit == links[0].on.digit);
    let names = [
        (is_plain && one_digit).then_some(Technique::XChain),
        (in_cells && links.len() > 2).then_some(Technique::XyChain),
        named_wing::name(links),
        (is_plain && chain.is_ring()).then_some(Technique::AicRing),
        is_plain.then_some(Technique::Aic),
        (!is_plain && !has_set).then_some(Technique::GroupedAic),
        has_set.then_some(Technique::AlsAic),
    ];
    names.into_iter().flatten()
}
