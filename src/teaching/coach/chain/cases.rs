//! Judging a forcing chain that is written out, a branch for each case.

use super::reading::ChainReading;
use super::tell::{self, Wreck};
use super::walk::{self, ChainFlaw, ChainWalk};
use super::{ChainReport, basics, name};
use crate::engine::explain::words::{and, the};
use crate::engine::explain::{Frame, Marks, Role};
use crate::engine::grid::{Board, Candidate, CandidateSet, Conclusions, Constraint};
use crate::engine::notation::{Stated, Written};
use crate::engine::technique::forcing::{self, Branches};
use crate::engine::technique::links::{Branch, Group};
use crate::engine::technique::{Pattern, Step, Technique};
use crate::engine::tutor::Hint;
use crate::teaching::coach::claim::{Assessment, ClaimOutcome, Failure, Fault, Footing, Unjudged};
use crate::teaching::coach::conditions::culprit;
use crate::teaching::coach::frame;

pub fn judge(footing: &Footing, branches: Vec<Written>) -> Result<ChainReport, Unjudged> {
    let board = &footing.sound;
    let on = |board: &Board| Cases::of(board, &branches);
    let cases = on(board);
    let assessment =
        footing.assess(|board| cases.assess(board), |board| cases.prove(board, &mut Vec::new()).is_ok())?;
    let proves = |board: &Board| matches!(on(board).prove(board, &mut Vec::new()), Ok(Some(_)));
    if let Some(later) = basics::rescue(board, &assessment, proves, |board| on(board).assess(board))? {
        return Ok(later);
    }
    let start_of_flaw =
        |it: &ChainReading| Some(it.start_of(ChainWalk::along(board, &it.nodes, &it.links).flaw?.whereabouts()));
    let column = cases.readings.iter().find_map(start_of_flaw).map(|start| start + 1);
    Ok(ChainReport { assessment, at: None, column, correction: None })
}

struct Cases {
    readings: Vec<ChainReading>,
    stated: Conclusions,
}

fn failure(fault: Fault, text: String, culprits: CandidateSet) -> Box<Failure> {
    let frame = frame(text, |marks| marks.candidates(Role::Fin, culprits));
    Failure::new(fault, frame, culprits.cells(), culprits.digits())
}

impl Cases {
    fn of(board: &Board, branches: &[Written]) -> Self {
        let mut stated = Conclusions::default();
        let reading = |written: &Written| {
            stated.placements |= written.stated.conclusions.placements;
            stated.eliminations |= written.stated.conclusions.eliminations;
            ChainReading::of(board, Written { stated: Stated::default(), ..written.clone() })
        };
        Self { readings: branches.iter().map(reading).collect(), stated }
    }

    fn assess(&self, board: &Board) -> Result<Assessment, Unjudged> {
        let mut passed = Vec::new();
        let outcome = match self.prove(board, &mut passed) {
            Ok(Some(step)) => {
                let hint = Hint::checked(board, step)?;
                passed.push(Frame::new(format!("That is {}.", name::called(hint.step())), hint.explain().pattern));
                ClaimOutcome::Proved(Box::new(hint))
            }
            Ok(None) => ClaimOutcome::Idle(Frame::new(
                "Every link holds, but no candidate is false in every case.",
                Marks::default(),
            )),
            Err(failure) => ClaimOutcome::Failed(failure),
        };
        Ok(Assessment::new(passed, outcome))
    }

    fn prove(&self, board: &Board, passed: &mut Vec<Frame>) -> Result<Option<Step>, Box<Failure>> {
        let mut ways = Vec::new();
        for reading in &self.readings {
            ways.extend(ways_of(board, reading, passed)?);
        }
        let cases: CandidateSet = ways.iter().map(|ways| ways[0].case).collect();
        let homes =
            cases.iter().take(1).flat_map(Candidate::constraints).filter(|truth| cases.is_subset(&truth.candidates()));
        let Some(truth) = homes.min_by_key(|&truth| board.options(truth).len()) else { return Ok(None) };
        let left = board.options(truth) - cases;
        if !left.is_empty() {
            let text = format!(
                "The cases must leave nothing out, but there is none for {}.",
                culprit(and(left.iter().map(the)))
            );
            let fault = if matches!(truth, Constraint::Cell(_)) { Fault::ExtraCandidate } else { Fault::ExtraPlace };
            return Err(failure(fault, text, left));
        }
        let step = self.step_of(board, truth, &ways);
        let wreck = Wreck { board, nodes: &[], links: &[], marks: Marks::default(), chain: None, step: step.as_ref() };
        // That something else has removed a target first is no fault.
        let stated =
            Conclusions { eliminations: self.stated.eliminations - (reach(&ways) - *board.live()), ..self.stated };
        walk::bears_out(board, step.as_ref(), &stated).map_err(|flaw| wreck.failure(flaw))?;
        Ok(step)
    }

    /// Takes for each case the way that rules out a common target: a stated one, if there is any.
    fn step_of(&self, board: &Board, truth: Constraint, ways: &[Vec<Branch>]) -> Option<Step> {
        let targets = reach(ways) & *board.live();
        let target = (targets & self.stated.removed(board)).first().or(targets.first())?;
        let against = |ways: &Vec<Branch>| ways.iter().find(|way| way.outcome().rivals().contains(target)).cloned();
        let pattern = Branches { truth, branches: ways.iter().map(against).collect::<Option<_>>()? };
        Some(Step {
            technique: if matches!(truth, Constraint::Cell(_)) {
                Technique::CellForcingChain
            } else {
                Technique::HouseForcingChain
            },
            size: pattern.branches.iter().map(|branch| branch.links.len()).sum(),
            placements: pattern.placements(),
            eliminations: pattern.eliminations(board),
            pattern: Pattern::Forcing(forcing::Pattern::Branches(pattern)),
        })
    }
}

/// What every case rules out in one of its ways, live or not.
fn reach(cases: &[Vec<Branch>]) -> CandidateSet {
    let of_case = |ways: &Vec<Branch>| ways.iter().map(|way| way.outcome().rivals()).collect::<CandidateSet>();
    cases.iter().map(of_case).fold(CandidateSet::ALL, |common, reach| common & reach)
}

/// For each case that a written branch opens with, the ways to read it: a set at its end has several digits to offer.
fn ways_of(board: &Board, reading: &ChainReading, passed: &mut Vec<Frame>) -> Result<Vec<Vec<Branch>>, Box<Failure>> {
    let (ChainReading { nodes, links, .. }, walk) = (reading, ChainWalk::along(board, &reading.nodes, &reading.links));
    let ticks = tell::ticks(board, &walk.joints);
    let marks = ticks.last().map(|tick| tick.marks.clone()).unwrap_or_default();
    passed.extend(ticks);
    let refuse = |flaw: ChainFlaw| Err(Wreck { board, nodes, links, marks, chain: None, step: None }.failure(flaw));
    walk.flaw.map_or(Ok(()), refuse)?;
    let chains = walk.chain().map(|chain| chain.plain(board));
    let of_case = |case: Candidate| {
        let Some(chains) = &chains else { return Ok(vec![Branch { case, links: Vec::new() }]) };
        let from_it = chains.iter().filter(|chain| Group::from(case).excludes(chain.first()));
        let ways: Vec<_> = from_it.map(|chain| Branch { case, links: chain.links.clone() }).collect();
        if ways.is_empty() {
            let rule = "a forcing chain is checked only through candidates, groups and almost locked sets";
            return Err(failure(
                Fault::Unproved,
                format!("The links from {} hold, but {rule}.", culprit(the(case))),
                case.into(),
            ));
        }
        Ok(ways)
    };
    nodes[0].candidates(board).iter().map(of_case).collect()
}
