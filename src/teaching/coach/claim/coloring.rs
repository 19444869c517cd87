//! The conditions of Simple Coloring, Multi-Coloring and 3D Medusa.

use super::Fault;
use super::judge::{ClaimJudge, Ruling};
use crate::engine::explain::words::{count, number, the};
use crate::engine::explain::{LinkKind, Role};
use crate::engine::grid::{Board, CandidateSet, Constraint, DigitSet};
use crate::engine::proof::{Premises, Prover};
use crate::engine::technique::coloring::{Cluster, Rule};
use crate::engine::technique::links::{Unlinked, linked};
use crate::engine::technique::{Pattern, Step, Technique};
use crate::teaching::coach::conditions::{culprit, fail, having, misshapen, strong_partners};

const COLORS: [[Role; 2]; 2] = [[Role::SetA, Role::SetB], [Role::SetC, Role::Pivot]];

/// The player colors candidates, or marks cells: a set for each color, or all in one set.
pub fn coloring(judge: &mut ClaimJudge) -> Ruling {
    let (cells, board) = (judge.open_cells(None)?, judge.board);
    if !judge.claim.colors.is_empty() {
        return read(judge, &judge.claim.colors.clone());
    }
    if judge.technique() != Technique::Medusa {
        return judge.best(judge.likely_digits(cells)?, |judge, digit| {
            read(judge, &judge.claim.sets.iter().map(|&set| CandidateSet::product(digit, set)).collect::<Vec<_>>())
        });
    }
    // Cells do not say which of their candidates are meant, so each cluster that reaches them all is tried.
    let clusters = clusters(board, CandidateSet::product(DigitSet::ALL, cells) & *board.live(), true);
    let widest = clusters.iter().map(|cluster| cluster.members().cells().len()).max();
    let readings = clusters.iter().map(Cluster::members).filter(|members| Some(members.cells().len()) == widest);
    judge.best(readings, |judge, members| {
        let strays = (cells - members.cells()).iter().filter_map(|cell| board.options(Constraint::Cell(cell)).first());
        read(judge, &[members | strays.collect()])
    })
}

/// The candidates in the two colors that their strong links among themselves give them, the largest cluster first.
fn clusters(board: &Board, mut rest: CandidateSet, in_cells_too: bool) -> Vec<Cluster> {
    let mut clusters = Vec::new();
    while let Some(start) = rest.first() {
        let (mut colors, mut wave, mut color) = ([CandidateSet::EMPTY; 2], CandidateSet::from(start), 0);
        while !wave.is_empty() {
            colors[color] |= wave;
            rest -= wave;
            let next = wave.iter().flat_map(|from| strong_partners(board, from, in_cells_too)).map(|(_, to)| to);
            (wave, color) = (next.collect::<CandidateSet>() & rest, 1 - color);
        }
        clusters.push(Cluster { colors });
    }
    clusters.sort_by_key(|cluster| std::cmp::Reverse(cluster.members().len()));
    clusters
}

fn read(judge: &mut ClaimJudge, painted: &[CandidateSet]) -> Ruling {
    let (board, members) = (judge.board, painted.iter().copied().collect::<CandidateSet>());
    let is_medusa = judge.technique() == Technique::Medusa;
    members.digits().iter().try_for_each(|digit| having(board, digit, members[digit]))?;
    if members.digits().has_several() != is_medusa {
        let rule = if is_medusa { "several digits" } else { "one digit" };
        let text =
            format!("{} is about {rule}, and you colored {}.", judge.technique(), number(members.digits().len()));
        return fail(Fault::DigitCount, text, members.cells(), members.digits());
    }
    let clusters = clusters(board, members, is_medusa);
    joined(judge, &clusters)?;
    if painted.len() > 1 {
        alternating(judge, painted, is_medusa)?;
    }
    let is_it = |step: &Step| {
        let Pattern::Coloring(found) = &step.pattern else { return false };
        let holds_one = |whole: &Cluster| clusters.iter().any(|part| part.members().is_subset(&whole.members()));
        found.clusters.iter().all(holds_one)
    };
    let truths =
        members.iter().flat_map(|from| strong_partners(board, from, is_medusa)).filter(|(_, to)| members.contains(*to));
    let truths: Vec<_> = truths.map(|(truth, _)| truth).collect();
    let is_within_reach = |step: &Step| {
        let emptied = match &step.pattern {
            Pattern::Coloring(found) if let Rule::Emptied(cell) = found.rule => Some(Constraint::Cell(cell)),
            _ => None,
        };
        let premises = Premises::truths(truths.iter().copied().chain(emptied));
        step.eliminations.iter().any(|target| Prover::new(board).prove(&premises, &target.into(), false).is_some())
    };
    let step = judge.found_step(|step| is_it(step) && is_within_reach(step));
    let uncolored = members.iter().find_map(|from| {
        Some((from, strong_partners(board, from, is_medusa).find(|(_, to)| !members.contains(*to))?.1))
    });
    match uncolored.filter(|_| step.is_none()) {
        Some((from, to)) => {
            let text = format!(
                "So far nothing follows, but the coloring goes on: {} is strongly linked to {}.",
                the(from),
                culprit(the(to))
            );
            fail(Fault::CellCount, text, to.cell, to.digit)
        }
        None => Ok(step),
    }
}

/// Strong links must join the candidates into one cluster, or two for Multi-Coloring.
fn joined(judge: &mut ClaimJudge, clusters: &[Cluster]) -> Ruling<()> {
    let wanted = if judge.technique() == Technique::MultiColoring { 2 } else { 1 };
    let kept = clusters.iter().take(wanted).take_while(|cluster| !cluster.colors[1].is_empty()).count();
    for (cluster, roles) in clusters[..kept].iter().zip(COLORS) {
        judge.keep().candidates(roles[0], cluster.colors[0]).candidates(roles[1], cluster.colors[1]);
    }
    if let Some(apart) = clusters.get(kept).map(Cluster::members) {
        let others = clusters.iter().map(Cluster::members).collect::<CandidateSet>() - apart;
        let near = apart.iter().flat_map(|one| (one.rivals() & others).iter().map(move |other| (one, other)));
        let mut broken = near
            .filter_map(|(one, other)| Some((one, other, linked(judge.board, LinkKind::Strong, one, other).err()?)));
        if let Some((one, other, why @ Unlinked::Another { other: third, .. })) = broken.next() {
            let text = format!(
                "Colors spread only by strong links, and {} has none with {}: {}.",
                the(one),
                the(other),
                culprit(why)
            );
            return fail(Fault::ExtraPlace, text, third.cell, third.digit);
        }
        let text = format!(
            "Colors spread only by strong links, and none joins {} to the rest.",
            culprit(apart.first().map(the).map_or_else(String::new, |one| one.to_string()))
        );
        return fail(Fault::BrokenLink, text, apart.cells(), apart.digits());
    }
    if kept < wanted {
        let text = "Multi-Coloring takes two clusters, but strong links join all of these into one.";
        return misshapen(Fault::SetCount, text, judge.claim.cells());
    }
    judge.tick(format!("Strong links join the candidates into {}.", count(kept, "cluster")));
    Ok(())
}

fn alternating(judge: &mut ClaimJudge, painted: &[CandidateSet], in_cells_too: bool) -> Ruling<()> {
    for color in painted {
        for one in color.iter() {
            if let Some((_, other)) =
                strong_partners(judge.board, one, in_cells_too).find(|(_, other)| color.contains(*other))
            {
                let text = format!(
                    "The ends of a strong link take opposite colors, but {} and {} have the same.",
                    the(one),
                    culprit(the(other))
                );
                return fail(Fault::SameColor, text, other.cell, other.digit);
            }
        }
    }
    judge.tick("The two ends of each strong link have opposite colors.");
    Ok(())
}
