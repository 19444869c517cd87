//! The conditions of cell and house forcing chains.

use super::Fault;
use super::chain::links_within;
use super::judge::{ClaimJudge, Ruling};
use crate::engine::explain::Role;
use crate::engine::explain::words::{agree, capital, listed, or, the};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Constraint};
use crate::engine::technique::forcing::{self, Branches};
use crate::engine::technique::links::{Branch, Group, Link};
use crate::engine::technique::{Pattern, Technique};
use crate::teaching::coach::chaining::{Stock, Then, cells_of, continuations};
use crate::teaching::coach::conditions::{culprit, fail, misshapen};

/// The player marks where the cases lie, and the cells that the chains from them pass through.
pub fn forcing_chain(judge: &mut ClaimJudge) -> Ruling {
    let (cells, board) = (judge.open_cells(None)?, judge.board);
    let is_of_cell = judge.technique() == Technique::CellForcingChain;
    let candidates = cells.iter().flat_map(|cell| board.options(Constraint::Cell(cell)).iter());
    let mut truths: Vec<_> = candidates.flat_map(Candidate::constraints).collect();
    truths.retain(|&truth| {
        let options = board.options(truth);
        matches!(truth, Constraint::Cell(_)) == is_of_cell && options.len() > 1 && options.cells().is_subset(cells)
    });
    truths.sort_unstable();
    truths.dedup();
    let is_marked_apart = |truth: &Constraint| judge.claim.sets.contains(&board.options(*truth).cells());
    if truths.iter().any(is_marked_apart) {
        truths.retain(is_marked_apart);
    }
    if truths.is_empty() {
        let needed = if is_of_cell { "a cell with several candidates" } else { "all the places of a digit in a house" };
        return misshapen(
            Fault::Shape,
            format!("The cases come from {needed}. The marked cells have no such thing."),
            cells,
        );
    }
    let links = links_within(board, Stock::Plain, cells);
    judge.best(truths, |judge, truth| read(judge, truth, &links))
}

/// For each candidate that the case makes true, the shortest way there.
fn branches(case: Candidate, links: &[Link]) -> Vec<Branch> {
    let (mut branches, mut reached) = (vec![Branch { case, links: Vec::new() }], CandidateSet::from(case));
    let visit = |chain: &[Link]| {
        let outcome = chain[chain.len() - 1].on.candidates();
        if outcome.is_subset(&reached) {
            return Then::Leave;
        }
        reached |= outcome;
        branches.push(Branch { case, links: chain.to_vec() });
        Then::Follow
    };
    continuations(links, Stock::Plain, &[], |first| Group::from(case).excludes(first.off), visit);
    branches
}

fn read(judge: &mut ClaimJudge, truth: Constraint, links: &[Link]) -> Ruling {
    let (board, cases) = (judge.board, judge.board.options(truth));
    judge.keep().candidates(Role::On, cases);
    judge.tick(match truth {
        Constraint::Cell(cell) => format!("The cases are that {cell} is {}.", or(cases.digits())),
        Constraint::House(house, digit) => {
            format!("The cases are that {house} has its {digit} in {}.", or(cases.cells()))
        }
    });
    let trees: Vec<_> = cases.iter().map(|case| branches(case, links)).collect();
    let against =
        |tree: &[Branch], target| tree.iter().find(|branch| branch.outcome().rivals().contains(target)).cloned();
    let reached: CandidateSet = trees.iter().flatten().map(|branch| branch.outcome().rivals()).collect();
    let expected = judge.claim.removals & *board.live();
    let targets = if expected.is_empty() { (reached & *board.live()) - cases } else { expected };
    let agreeing = |target| trees.iter().filter(|tree| against(tree, target).is_some()).count();
    let most = targets.iter().map(agreeing).max();
    judge.best(targets.iter().filter(|&target| Some(agreeing(target)) == most), |judge, target| {
        let found = trees.iter().map(|tree| against(tree, target).ok_or(tree[0].case));
        match found.collect::<Result<Vec<_>, _>>() {
            Ok(branches) => conclude(judge, Branches { truth, branches }, target),
            Err(case) => {
                let text = format!(
                    "Every case must rule out the same candidate. {} comes closest, but no chain through the marked cells leads there from {}.",
                    capital(the(target)),
                    culprit(the(case))
                );
                fail(Fault::BrokenLink, text, case.cell, case.digit)
            }
        }
    })
}

fn conclude(judge: &mut ClaimJudge, pattern: Branches, target: Candidate) -> Ruling {
    let used: CellSet = pattern.branches.iter().map(|branch| cells_of(&branch.links).with(branch.case.cell)).collect();
    if pattern.branches.iter().all(|branch| branch.links.is_empty()) {
        let text = format!("Each case sees {} at once. That is locked candidates, which needs no chain.", the(target));
        return misshapen(Fault::Shape, text, used);
    }
    judge.tick(format!("In each case, a chain through the marked cells rules out {}.", the(target)));
    let idle = (judge.claim.cells() - used).without(target.cell);
    if !idle.is_empty() {
        let text =
            format!("The chains do without {}. Leave {} out.", culprit(listed(idle)), agree(idle.len(), "it", "them"));
        return misshapen(Fault::CellCount, text, idle);
    }
    let (placed, eliminations) = (pattern.placements().first(), pattern.eliminations(judge.board));
    let pattern = Pattern::Forcing(forcing::Pattern::Branches(pattern));
    Ok(match placed {
        Some(candidate) => judge.placing(pattern, candidate),
        None => judge.step(pattern, eliminations),
    })
}
