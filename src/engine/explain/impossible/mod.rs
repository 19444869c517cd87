//! Impossible patterns: first the guardians, then why the pattern cannot do without them.

mod cycle;
pub mod lemma;
mod tridagon;

use super::counting::fact::fact;
use super::statement::{Checked, Clause, Known, Statement, Value, Voice, clashes, is, require, say, target};
use super::words::{agree, and, grouped, number};
use super::{LinkKind, Role, Story, paint};
use crate::engine::grid::{Board, CandidateSet, CellSet};
use crate::engine::technique::Step;
use crate::engine::technique::impossible::Pattern;

pub fn tell(story: &mut Story, board: &Board, step: &Step, pattern: &Pattern) {
    let (guardians, digits, cells) = (pattern.guardians(board), pattern.digits(), pattern.cells());
    let named = agree(guardians.len(), "guardian", "guardians");
    super::counting::note(story, step, format_args!("({digits}){cells}, {named} {}", and(guardians.iter())));
    let boxes: CellSet = cells.iter().map(|cell| cell.block().cells()).collect();
    let nudge = match pattern {
        Pattern::BrokenWing { digit, .. } => format!("Look for a cycle of an odd number of {digit}s."),
        Pattern::Oddagon { .. } => format!("Look for an odd cycle of cells that have little but {}.", and(digits)),
        Pattern::Tridagon { .. } => format!("In these boxes, look at the cells that have little but {}.", and(digits)),
    };
    story.nudge(nudge, boxes);
    story.idea(say!("{}. That {}.", in_short(board, pattern), target(step)));
    refute(story, board, pattern);
    let one_is_true = is(guardians).after_all();
    match guardians.cells().has_several() {
        true => {
            let line = say!("So a guardian is true: {}. {}.", one_is_true, clashes(step.eliminations, guardians));
            story.remove(line, step.eliminations).candidates(Role::Fin, guardians);
        }
        false => story.end(say!("So {} guardian is true: {}.", agree(guardians.len(), "the", "a"), one_is_true)),
    }
}

/// The pattern, and that it needs a guardian. It holds once that has been shown.
fn in_short(board: &Board, pattern: &Pattern) -> Clause {
    let (digits, size, guardians) = (and(pattern.digits()), number(pattern.cells().len()), pattern.guardians(board));
    let guardian = paint(Role::Fin, "guardian");
    let words = match pattern {
        Pattern::BrokenWing { digit, .. } => {
            format!(
                "{size} {digit}s form a cycle, and true and false cannot alternate round an odd cycle. So another {digit} in the cycle's houses, a {guardian}, is true"
            )
        }
        Pattern::Oddagon { .. } => {
            format!(
                "the digits {digits} cannot alternate round an odd cycle, here of {size} cells. So another candidate there, a {guardian}, is true"
            )
        }
        Pattern::Tridagon { .. } => {
            format!(
                "the digits {digits} cannot fill these {size} cells, on diagonals of four boxes. So another candidate there, a {guardian}, is true"
            )
        }
    };
    fact(words, move |known| require(known.has_shown(Value::True(guardians)), "no guardian is known to be true"))
}

/// Shows the pattern, supposes that every guardian is false, and comes to a contradiction.
fn refute(story: &mut Story, board: &Board, pattern: &Pattern) {
    let (guardians, ways_out) = (pattern.guardians(board), pattern.ways_out());
    story.keep().cells(Role::Pivot, pattern.cells());
    if let Pattern::BrokenWing { .. } = pattern {
        story.keep().candidates(Role::SetA, pattern.body() & *board.live());
    }
    match pattern {
        Pattern::BrokenWing { cycle, .. } => cycle::show(story, cycle, true),
        Pattern::Oddagon { cycle, .. } => cycle::show(story, cycle, false),
        Pattern::Tridagon { digits, diagonals } => tridagon::show(story, board, *digits, diagonals),
    }
    story.keep().cells(Role::Fin, guardians.cells() - pattern.cells()).candidates(Role::Fin, guardians);
    if let Some(first) = guardians.first().filter(|_| guardians.len() > 1) {
        story.keep().link(LinkKind::Strong, first, guardians - first.into());
    }
    let (named, are) =
        (paint(Role::Fin, grouped(&guardians, "in")), agree(guardians.len(), "is the guardian", "are the guardians"));
    let words = match pattern {
        Pattern::BrokenWing { digit, .. } => {
            format!("the other {digit}{} of those houses {are}: {named}", agree(guardians.len(), "", "s"))
        }
        Pattern::Oddagon { digits, .. } | Pattern::Tridagon { digits, .. } => {
            format!(
                "besides {}, they have only {}: {named}",
                and(*digits),
                agree(guardians.len(), "this guardian", "these guardians")
            )
        }
    };
    let listed = fact(words, move |known| {
        require(ways_out & (*known.board.live() | known.board.filled()) == guardians, "those are not the guardians")
    });
    story.tell(say!("{}. Suppose that {}.", listed, Clause::new(NoGuardian(guardians)).supposed()));
    match pattern {
        Pattern::BrokenWing { digit, cycle } => cycle::in_one_digit(story, board, cycle, *digit),
        Pattern::Oddagon { digits, cycle } => cycle::in_two_digits(story, board, cycle, *digits),
        Pattern::Tridagon { digits, diagonals } => tridagon::refute(story, board, *digits, *diagonals),
    }
}

/// Makes sure that none of the candidates is placed, or still possible.
fn require_gone(known: &Known, candidates: CandidateSet) -> Checked {
    require(!candidates.intersects(&(known.possible() | known.board.filled())), "another candidate is left")
}

struct NoGuardian(CandidateSet);

impl Statement for NoGuardian {
    fn words(&self, voice: Voice) -> String {
        let words = ["it is false", "both are false"].get(self.0.len().saturating_sub(1)).unwrap_or(&"all are false");
        voice.paint(Role::Off, words).to_string()
    }

    fn check(&self, known: &mut Known) -> Checked {
        known.derive(Value::False(self.0))
    }

    fn value(&self) -> Option<Value> {
        Some(Value::False(self.0))
    }
}
