//! Coloring: spreading two colors along strong links, a wave at a time.

use super::stage::{HuntStage, Method, Site, fit, require};
use crate::engine::explain::words::{count, the};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Board, Candidate, CandidateSet, DigitSet};
use crate::engine::technique::coloring::Rule;
use crate::engine::technique::{Pattern, Step, Technique};
use crate::teaching::coach::conditions::strong_partners;
use crate::teaching::course::question::Reply;

pub const COLORING: Method = Method::listed(trails, stage);

/// The two colors of each cluster.
const COLORS: [[Role; 2]; 2] = [[Role::SetA, Role::SetB], [Role::Pivot, Role::SetC]];

/// The candidates that are strongly linked to any of these.
fn partners(board: &Board, technique: Technique, wave: &CandidateSet) -> CandidateSet {
    let all = wave.iter().flat_map(|from| strong_partners(board, from, technique == Technique::Medusa));
    all.map(|(_, to)| to).collect::<CandidateSet>() - *wave
}

fn waves(board: &Board, technique: Technique, seed: Candidate) -> Vec<Reply> {
    let mut colored = CandidateSet::EMPTY;
    let next = |wave: &CandidateSet| {
        colored |= *wave;
        Some(partners(board, technique, wave) - colored).filter(|next| !next.is_empty())
    };
    std::iter::successors(Some(seed.into()), next).map(Reply::Candidates).collect()
}

fn trails(board: &Board, step: &Step) -> Vec<Vec<Reply>> {
    let Pattern::Coloring(pattern) = &step.pattern else { return Vec::new() };
    let mut ways: Vec<Vec<Vec<Reply>>> = Vec::new();
    for cluster in &pattern.clusters {
        let mut spreads: Vec<_> = cluster.members().iter().map(|seed| waves(board, step.technique, seed)).collect();
        spreads.sort_by_key(Vec::len);
        ways.push(spreads);
    }
    match &ways[..] {
        [first, second] => {
            let pairs = first.iter().flat_map(|one| second.iter().map(move |other| (one, other)));
            pairs.flat_map(|(one, other)| [[&one[..], other].concat(), [&other[..], one].concat()]).collect()
        }
        _ => ways.concat(),
    }
}

fn stage(site: &Site) -> Option<HuntStage> {
    let (board, technique, Pattern::Coloring(pattern)) = (site.board, site.technique(), &site.step.pattern) else {
        return None;
    };
    let (mut colored, mut next, mut cluster, mut depth) = (CandidateSet::EMPTY, CandidateSet::EMPTY, 0, 0);
    for pick in site.picks {
        let Reply::Candidates(wave) = pick else { return None };
        colored |= *wave;
        next = partners(&board, technique, wave) - colored;
        (cluster, depth) = if next.is_empty() { (cluster + 1, 0) } else { (cluster, depth + 1) };
    }
    let role = COLORS[cluster % COLORS.len()][depth % 2];
    let focus = if technique == Technique::Medusa { DigitSet::EMPTY } else { colored.digits() };
    let stage = match () {
        () if site.is_complete => result(pattern.rule),
        () if next.is_empty() => seed(board, technique, role, colored),
        () => {
            let check = move |marked: CandidateSet| {
                let flaw = |stray| match colored.contains(stray) {
                    true => format!("There is a color on {} already.", the(stray)),
                    false => format!("No strong link joins {} to those that were colored last.", the(stray)),
                };
                (marked - next).first().map_or(Ok(()), |stray| Err(flaw(stray)))?;
                Ok(fit(format!("That colors {} more.", count(marked.len(), "candidate")), ""))
            };
            let kinds =
                if technique == Technique::Medusa { "in a house or in a cell" } else { "in a row, a column or a box" };
            HuntStage::candidates(role, check).growing().asking(
                format!(
                    "Give {} to every uncolored candidate that is strongly linked to a colored one.",
                    paint(role, "the other color")
                ),
                format!("Follow each link from the newest ones: just two options, {kinds}."),
            )
        }
    };
    Some(stage.about(focus))
}

fn seed(board: Board, technique: Technique, role: Role, colored: CandidateSet) -> HuntStage {
    let check = move |marked: CandidateSet| {
        let seed = marked.first().filter(|_| marked.len() == 1).ok_or("Mark just one candidate.")?;
        require(!colored.contains(seed), || format!("There is a color on {} already.", the(seed)))?;
        require(!partners(&board, technique, &marked).is_empty(), || {
            format!("No strong link starts from {}.", the(seed))
        })?;
        Ok(fit(format!("A strong link starts from {}.", the(seed)), "But coloring on from it removes nothing."))
    };
    let ask = match colored.is_empty() {
        true => "Color one candidate that is an end of a strong link.",
        false => "That cluster is complete. Begin a second on the same digit: color one end of another strong link.",
    };
    HuntStage::candidates(role, check)
        .trying(board.live().iter().map(|candidate| Reply::Candidates(candidate.into())))
        .asking(ask, "The more links join up with it, the better.")
}

fn result(rule: Rule) -> HuntStage {
    let tip = match rule {
        Rule::Trap => "Strike each uncolored candidate that clashes with both colors.".to_owned(),
        Rule::Wrap([one, other]) => {
            format!("One color has both {} and {}, which clash. Strike all of that color.", the(one), the(other))
        }
        Rule::Emptied(cell) => format!("One color would leave {cell} with nothing. Strike all of that color."),
        Rule::Bridge([one, other]) => {
            format!(
                "As {} clashes with {}, one of their opposite colors is true. Strike what sees both of those.",
                the(one),
                the(other)
            )
        }
        Rule::Squeeze(_) => {
            "One color clashes with both colors of the other cluster. Strike all of that color.".to_owned()
        }
    };
    HuntStage::result()
        .asking("The coloring is done. In a cluster, one color is all true and the other all false. What goes?", tip)
}
