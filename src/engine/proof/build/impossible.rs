//! Impossible patterns and lemmas. The cases are few enough to be written out, so the checker needs no rule for them.

use super::{counted, derive};
use crate::engine::grid::{Board, CellSet, Constraint};
use crate::engine::proof::{Certificate, Cover, Premises, Prover};
use crate::engine::technique::Step;
use crate::engine::technique::impossible::Pattern;
use crate::engine::technique::lemma::{Clause, Lemma};

fn premises(pattern: &Pattern) -> Premises {
    match pattern {
        Pattern::BrokenWing { digit, cycle } => {
            Premises::truths(cycle.sides().map(|side| Constraint::House(side.house, *digit)))
        }
        Pattern::Oddagon { .. } | Pattern::Tridagon { .. } => {
            Premises::truths(pattern.cells().iter().map(Constraint::Cell))
        }
    }
}

pub fn certify(board: &Board, step: &Step, pattern: &Pattern) -> Option<Certificate> {
    derive(board, step, &premises(pattern))
}

/// Steps that end in a contradiction wherever the clause's given candidates are true and its options false.
pub fn violation(board: &Board, lemma: &Lemma, clause: &Clause) -> Option<Vec<Certificate>> {
    let premises = match lemma {
        Lemma::Impossible(pattern) => premises(pattern),
        Lemma::Firework(firework) => {
            return Some(vec![Certificate::Cover(Cover::fireworks(&[*firework], CellSet::EMPTY))]);
        }
        Lemma::Deadly(trap) => return Some(vec![Certificate::Deadly(super::uniqueness::deadly(trap))]),
        Lemma::Exocet(exocet) => {
            let digits = (clause.given | clause.options).digits();
            // A clause about solved cells alone names no digit.
            let digits = if digits.is_empty() { exocet.digits } else { digits & exocet.digits };
            let mut premises = counted::exocet_premises(board, &[*exocet], digits);
            // A mirror is what its box has left for the digit.
            for target in exocet.targets {
                premises.truths.extend(digits.iter().map(|digit| Constraint::House(target.block(), digit)));
            }
            premises
        }
    };
    Prover::contradiction(board, &premises, &clause.given, &clause.options)
}
