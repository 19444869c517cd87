//! Lemmas: told once with their proof folded, and then cited.

use crate::engine::explain::counting::fact::fact;
use crate::engine::explain::counting::{exocet, fireworks};
use crate::engine::explain::statement::{Checked, Clause, Known, Value, is, require, say};
use crate::engine::explain::words::{a, and, houses, or};
use crate::engine::explain::{Role, Story, paint, uniqueness};
use crate::engine::grid::{Board, CandidateSet, CellSet};
use crate::engine::technique::lemma::{self, Ground, Lemma};

/// Adds one frame that states the lemma, with its proof folded beneath. Its pattern stays on the board.
pub fn prove_lemma(story: &mut Story, board: &Board, lemma: &Lemma) {
    match lemma {
        Lemma::Impossible(pattern) => {
            let line = say!("{} needs a guardian: {}.", format!("the {}", lemma.name()), is(pattern.guardians(board)));
            story.prove(line, |story| super::refute(story, board, pattern));
        }
        Lemma::Deadly(trap) => uniqueness::prove_way_out(story, board, trap),
        Lemma::Exocet(pattern) => exocet::prove(story, board, *pattern),
        Lemma::Firework(firework) => {
            fireworks::draw(story, board, firework, Role::SetA);
            story.prove(say!("A row and a column form a firework: {}.", fireworks::caught(firework)), |story| {
                story.tell(fireworks::wings(firework));
                story.tell(say!("{}", fireworks::WHY.trim_end()));
            });
        }
    }
}

/// `the tridagon needs a guardian`: the ground of some clauses of a lemma, which are applied to what has been shown.
/// What follows may then be stated.
pub fn by_lemma(board: &Board, lemma: &Lemma, first: lemma::Clause, more: Vec<lemma::Clause>) -> Clause {
    let lemma = lemma.clone();
    fact(ground(board, &lemma, first), move |known| {
        require(more.iter().all(|clause| clause.ground == first.ground), "the grounds differ")?;
        [first].iter().chain(&more).try_for_each(|&clause| apply(known, &lemma, clause))
    })
}

fn ground(board: &Board, lemma: &Lemma, clause: lemma::Clause) -> String {
    let exocet = match lemma {
        Lemma::Impossible(_) => return format!("the {} needs a guardian", lemma.name()),
        Lemma::Firework(firework) => {
            return format!("the firework has its {} in {}", or(firework.digits), or(firework.cells()));
        }
        Lemma::Deadly(_) => return "the deadly pattern needs a way out".to_owned(),
        Lemma::Exocet(exocet) => exocet,
    };
    let rule = match clause.ground {
        Ground::StrongSet | Ground::BaseInTarget => "a digit of the base is in a target".to_owned(),
        Ground::TargetInBase => "a target's digit is in the base".to_owned(),
        Ground::TargetsDiffer => "the two targets differ".to_owned(),
        Ground::Mirror(target) => format!(
            "the digit of {target} is in the base and not in the other target, which leaves it {} in {}",
            or(exocet.mirror(target)),
            exocet.other_box(target)
        ),
        Ground::Covers(covers) => {
            let digits = clause.given.digits();
            let places: CellSet = digits.iter().map(|digit| exocet.s_places(board, digit)).collect();
            format!(
                "{} in the base or a target is twice in the S cells. They have it only in {}, so they take it from the rest of {}",
                or(digits.iter().map(a)),
                paint(Role::SetB, and(places)),
                houses(covers)
            )
        }
    };
    format!("in the exocet, {rule}")
}

/// With all that is given true, an option is true, or there is a contradiction if none is left. With no option left
/// and just one given candidate in doubt, that one is false.
fn apply(known: &mut Known, lemma: &Lemma, clause: lemma::Clause) -> Checked {
    require(lemma.clauses(&known.board).contains(&clause), "the lemma does not say so")?;
    match lemma {
        Lemma::Exocet(pattern) => exocet::require_exocet(known, *pattern)?,
        Lemma::Impossible(_) | Lemma::Firework(_) | Lemma::Deadly(_) => {
            require(known.has_shown(Value::True(clause.options)), "the lemma has not been proved")?;
        }
    }
    let in_doubt: CandidateSet = clause.given.iter().filter(|&one| !known.has_shown(Value::True(one.into()))).collect();
    if in_doubt.is_empty() {
        known.learn(Value::True(clause.options));
        return if clause.options.intersects(&known.possible()) { Ok(()) } else { known.contradict() };
    }
    require(in_doubt.len() == 1 && !clause.options.intersects(&known.possible()), "nothing follows yet")?;
    known.learn(Value::False(in_doubt));
    Ok(())
}
