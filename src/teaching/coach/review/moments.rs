//! From a game's events to the moments that are worth a word.

use std::time::Duration;

use super::{Credit, Moment, MomentKind, tell};
use crate::engine::explain::Frame;
use crate::engine::grid::{Board, Candidate, Conclusions};
use crate::engine::proof::check;
use crate::engine::route::{self, Effort};
use crate::engine::technique::{Family, Solver, Step, Technique};
use crate::engine::tutor::{Hint, Unproved};
use crate::teaching::coach::family;
use crate::teaching::coach::why::{WhyQuestion, simplest};
use crate::teaching::game::{Action, Game, Help, HintDepth, MoveKind, Position, Turn};

/// As many steps as a player takes in their head before writing anything down.
const STEPS_IN_MIND: usize = 3;

type Checked<T = ()> = Result<T, Unproved>;

/// With the faults for which a move had to be left out.
pub fn of(solver: &Solver, game: &Game) -> (Vec<Moment>, Vec<Unproved>) {
    let mut reviewer =
        Reviewer { solver, moments: Vec::new(), listed: Vec::new(), saw_path: false, hinted: Vec::new() };
    let turns = game.replay().take_while(|_| !solver.cancel.is_cancelled());
    let faults = turns.filter_map(|turn| reviewer.turn(&turn).err()).collect();
    (reviewer.moments, faults)
}

struct Reviewer<'a> {
    solver: &'a Solver,
    moments: Vec<Moment>,
    /// The positions in which the player was shown, or led to, the steps available.
    listed: Vec<Board>,
    /// The whole way to the solution has been shown.
    saw_path: bool,
    /// The steps that the latest hint may have been. A game records only its technique.
    hinted: Vec<Hint>,
}

impl Reviewer<'_> {
    fn turn(&mut self, turn: &Turn) -> Checked {
        match *turn.action {
            Action::Hint { technique, depth } => self.hint(turn, technique, depth)?,
            Action::Help { help } => self.help(turn, Some(help)),
            Action::Move { kind: MoveKind::Hint(technique) | MoveKind::Jump(technique), .. } => {
                self.applied(turn, technique)?
            }
            Action::Move { kind: MoveKind::FillSingles | MoveKind::Basics(_), .. } => self.help(turn, None),
            Action::Move { kind: MoveKind::WhatIf, .. } if turn.mistakes().is_empty() => self.tried(turn),
            Action::Move { kind, .. } if kind.is_deduction() => self.deduction(turn)?,
            _ => {}
        }
        Ok(())
    }

    fn hint(&mut self, turn: &Turn, technique: Option<Technique>, depth: HintDepth) -> Checked {
        let (kind, frame) = (MomentKind::Hint { technique, depth }, tell::hint(technique, depth));
        let continues = |last: &&mut Moment| match last.kind {
            MomentKind::Hint { technique: shown, .. } => shown == technique && last.position == turn.before,
            _ => false,
        };
        match self.moments.last_mut().filter(continues) {
            Some(last) if matches!(last.kind, MomentKind::Hint { depth: seen, .. } if seen >= depth) => {}
            Some(last) => (last.kind, last.frame) = (kind, frame),
            None => {
                self.hinted = technique.map_or(Ok(Vec::new()), |technique| self.steps_of(technique, &turn.before))?;
                let lightest = self.hinted.iter().min_by_key(|hint| Effort::of(hint.step())).cloned();
                self.add(turn, kind, None, frame, lightest.into_iter().collect());
            }
        }
        Ok(())
    }

    fn steps_of(&self, technique: Technique, position: &Position) -> Checked<Vec<Hint>> {
        let board = position.corrected().board_as_noted(self.solver)?;
        let scene = self.solver.scene(&board);
        // Listing every net would take far longer than the rest of the review.
        let steps = if technique >= Technique::ForcingNet {
            Vec::from_iter(scene.best(technique))
        } else {
            scene.all(technique)
        };
        steps.into_iter().map(|step| Hint::checked(&board, step)).collect()
    }

    /// The tutor's steps were played, which tells which of the technique's steps the hint was.
    fn applied(&mut self, turn: &Turn, technique: Technique) -> Checked {
        // Playing what was just shown is no further moment.
        let shown = self.moments.last().filter(|last| last.position == turn.before).map(|last| last.kind);
        let technique = match shown {
            Some(MomentKind::Help(Some(_))) => return Ok(()),
            Some(MomentKind::Hint { technique: Some(named), .. }) => named,
            _ => technique,
        };
        self.hint(turn, Some(technique), HintDepth::Proof)?;
        let result = result_of(turn);
        let played = self.hinted.iter().find(|hint| hint.step().conclusions() == result).cloned();
        if let Some(last) = self.moments.last_mut() {
            last.result = result;
            last.steps = played.map_or_else(|| std::mem::take(&mut last.steps), |hint| vec![hint]);
        }
        // What the player does next is their own doing, unless the step led to it.
        self.hinted = self.moments.last().map(|last| last.steps.clone()).unwrap_or_default();
        Ok(())
    }

    fn help(&mut self, turn: &Turn, help: Option<Help>) {
        self.saw_path |= help == Some(Help::Path);
        if matches!(help, Some(Help::StepList | Help::Hunt | Help::ChainTip | Help::Review)) {
            self.listed.push(turn.before.corrected().board());
        }
        self.add(turn, MomentKind::Help(help), None, tell::help(help), Vec::new());
    }

    fn tried(&mut self, turn: &Turn) {
        let result = result_of(turn);
        if let Some(subject) = result.placements.first().or(result.eliminations.first()).filter(|_| !turn.undone) {
            let played = WhyQuestion { candidate: subject, is: !result.placements.is_empty() };
            self.add(turn, MomentKind::Tried, Some(subject), tell::tried(played), Vec::new());
        }
    }

    fn deduction(&mut self, turn: &Turn) -> Checked {
        let (entered, mistakes) = (turn.entered(), turn.mistakes());
        if let Some(wrong) = mistakes.first() {
            return self.mistake(turn, WhyQuestion { candidate: wrong, is: entered.contains(wrong) });
        }
        let written = if entered.is_empty() { turn.struck() } else { entered };
        let mut standing = written.iter().filter(|_| !turn.undone);
        standing.try_for_each(|candidate| self.sound_move(turn, WhyQuestion { candidate, is: !entered.is_empty() }))
    }

    fn mistake(&mut self, turn: &Turn, played: WhyQuestion) -> Checked {
        let believed = turn.before.board();
        let follows = || played.settling_step(&self.solver.scene(&believed), family(Family::Single)).is_some();
        let knock_on = !turn.before.mistakes().is_empty() && follows();
        let steps = if knock_on { Vec::new() } else { self.easiest(&turn.before)? };
        let frame = tell::mistake(played, knock_on, &turn.before, steps.first());
        self.add(turn, MomentKind::Mistake { knock_on }, Some(played.candidate), frame, steps);
        Ok(())
    }

    fn sound_move(&mut self, turn: &Turn, played: WhyQuestion) -> Checked {
        let (earlier, hinted) = (self.earlier_pattern(played), self.hinted_step(played));
        let credit = match (&hinted, &earlier) {
            (Some(_), _) => Some(Credit::AfterHint),
            (None, Some(_)) => Some(Credit::SamePattern),
            (None, None) => None,
        };
        let is_direct = |hint: &Hint| played.is_settled_on(&hint.after());
        let proof = match earlier.or(hinted.filter(is_direct)) {
            Some(hint) => vec![hint],
            None => self.justification(&turn.before, played)?.unwrap_or_default(),
        };
        let Some(hardest) = proof.iter().max_by_key(|hint| hint.step().technique) else {
            let steps = self.easiest(&turn.before)?;
            self.add(turn, MomentKind::Leap, Some(played.candidate), tell::leap(played, steps.first()), steps);
            return Ok(());
        };
        let credit = credit.unwrap_or(if self.was_listed(hardest) { Credit::AfterHint } else { Credit::Unaided });
        let (kind, frame) = (
            MomentKind::Justified { technique: hardest.step().technique, credit },
            tell::justified(played, &proof, credit),
        );
        self.add(turn, kind, Some(played.candidate), frame, proof);
        Ok(())
    }

    /// A few steps, of which all but one are basic. What is in the player's memory or jotted notes comes free.
    fn justification(&self, position: &Position, played: WhyQuestion) -> Checked<Option<Vec<Hint>>> {
        let is_hard = |hint: &&Hint| !route::basics().contains(hint.step().technique);
        let remembered = self.steps_seen().map(|hint| hint.step().eliminations).collect();
        let from = |mut board: Board| -> Checked<_> {
            board.eliminate(&remembered);
            Ok(simplest(self.solver, &board, played, STEPS_IN_MIND)?
                .filter(|steps| steps.iter().filter(is_hard).count() <= 1))
        };
        let position = position.corrected();
        if let Some(proof) = from(position.board())? {
            return Ok(Some(proof));
        }
        Some(position.board_as_noted(self.solver)?).filter(|noted| *noted != position.board()).map_or(Ok(None), from)
    }

    /// The steps behind the moves so far, the latest first.
    fn steps_seen(&self) -> impl Iterator<Item = &Hint> {
        let moves = self.moments.iter().rev().filter(|moment| matches!(moment.kind, MomentKind::Justified { .. }));
        moves.flat_map(|moment| &moment.steps)
    }

    /// The step behind an earlier move that makes this removal too.
    fn earlier_pattern(&self, played: WhyQuestion) -> Option<Hint> {
        self.steps_seen().find(|hint| !played.is && hint.step().eliminations.contains(played.candidate)).cloned()
    }

    /// The step by which the move follows from the latest moment, if that is a hint.
    fn hinted_step(&self, played: WhyQuestion) -> Option<Hint> {
        let follows_hint = self.moments.last().is_some_and(|last| matches!(last.kind, MomentKind::Hint { .. }));
        let leads_to_it = |hint: &&Hint| {
            let after = hint.after();
            // An elimination that is seen and not noted shows in the single that it leaves.
            let single = || played.settling_step(&self.solver.scene(&after), family(Family::Single));
            played.is_settled_on(&after) || hint.step().placements.is_empty() && single().is_some()
        };
        self.hinted.iter().filter(|_| follows_hint).find(leads_to_it).cloned()
    }

    /// Whether the player can have read the step in a list.
    fn was_listed(&self, hint: &Hint) -> bool {
        let Step { placements, eliminations, .. } = hint.step();
        self.saw_path
            || self.listed.iter().any(|board| check(board, hint.certificate(), placements, eliminations).is_ok())
    }

    fn easiest(&self, position: &Position) -> Checked<Vec<Hint>> {
        Ok(Vec::from_iter(position.corrected().outlook().easiest(self.solver)?.1))
    }

    fn add(&mut self, turn: &Turn, kind: MomentKind, subject: Option<Candidate>, frame: Frame, steps: Vec<Hint>) {
        let took = turn.at.saturating_sub(self.moments.last().map_or(Duration::ZERO, |last| last.at));
        let (position, result) = (turn.before.clone(), result_of(turn));
        self.moments.push(Moment { kind, at: turn.at, took, position, subject, result, frame, steps });
    }
}

fn result_of(turn: &Turn) -> Conclusions {
    Conclusions { placements: turn.entered(), eliminations: turn.struck() }
}
