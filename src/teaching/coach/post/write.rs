//! Writing steps as forums do. All of it reads back.

use crate::engine::explain::words::{and, shorthand};
use crate::engine::grid::{Candidate, CandidateSet, Conclusions, Constraint};
use crate::engine::notation;
use crate::engine::technique::forcing::{self, Argument, DeadEnd, Inference};
use crate::engine::technique::lemma::Lemma;
use crate::engine::technique::{Family, Pattern, Technique};
use crate::engine::tutor::Hint;

/// A longer line of a net goes on below.
const ITEMS_A_LINE: usize = 6;

/// One step: its name, its pattern and its result. A net takes several lines.
pub fn written(hint: &Hint) -> String {
    let (board, step) = (hint.board(), hint.step());
    let (name, result) = (step.technique.name(), shorthand(&step.placements, &step.eliminations));
    if let Pattern::Forcing(forcing::Pattern::Net(argument)) = &step.pattern {
        return format!("{name}{} => {result}{}", cited(argument), net(argument));
    }
    let by_cells = || {
        let used = hint.certificate().footprint() & *board.live();
        match step.technique.family() {
            Family::Single => result.to_string(),
            _ => format!("{} in {} => {result}", used.digits(), used.cells()),
        }
    };
    format!("{name}: {}", notation::eureka(board, step).or_else(|| hint.explain().notation).unwrap_or_else(by_cells))
}

/// `, with the tridagon`.
fn cited(argument: &Argument) -> String {
    let name = |lemma: &&Lemma| match lemma {
        Lemma::Deadly(_) if lemma.technique() == Technique::BugPlusN => "the BUG".to_owned(),
        Lemma::Deadly(trap) => format!("the deadly pattern ({}){}", trap.body.digits(), trap.cells),
        _ => format!("the {}", lemma.name()),
    };
    let mut names: Vec<_> = argument.net.lemmas().iter().map(name).collect();
    names.dedup();
    if names.is_empty() { String::new() } else { format!(", with {}", and(&names)) }
}

fn net(argument: &Argument) -> String {
    let supposed = argument.ends.map_or_else(|| is(argument.net.assumed.into()), is_not);
    let mut lines = Lines::default();
    lines.case(supposed, &argument.net.inferences, Some(&argument.net.end), 1);
    lines.text
}

/// A what-if: each supposition with what it forces, and its dead end if it has one.
pub fn written_cases(conclusions: Conclusions, cases: &[(Candidate, Vec<Inference>, Option<DeadEnd>)]) -> String {
    let mut lines = Lines::default();
    for (supposed, inferences, end) in cases {
        lines.case(is((*supposed).into()), inferences, end.as_ref(), 1);
    }
    format!("Forcing Net => {}{}", shorthand(&conclusions.placements, &conclusions.eliminations), lines.text)
}

fn is(candidates: CandidateSet) -> String {
    shorthand(&candidates, &CandidateSet::EMPTY).to_string()
}

fn is_not(candidates: CandidateSet) -> String {
    shorthand(&CandidateSet::EMPTY, &candidates).to_string()
}

/// `if r1c1=5 -> r2c2=3 -> locked 7b3 -> r5c5 empty`, with each case within it set further in.
#[derive(Default)]
struct Lines {
    text: String,
    /// The latest fact, which a new line takes up.
    last: String,
    /// The items that the line still has room for.
    room: usize,
}

impl Lines {
    fn case(&mut self, supposed: String, inferences: &[Inference], end: Option<&DeadEnd>, depth: usize) {
        self.open("if", supposed, depth);
        for inference in inferences {
            match inference {
                &Inference::Single(single, _) => self.fact(is(single.into()), depth),
                Inference::Cited(cited) if cited.denied.is_empty() => self.fact(is(cited.left), depth),
                Inference::Cited(cited) => self.fact(is_not(cited.denied), depth),
                Inference::Locked(locked) => {
                    let bases: Vec<_> = locked.bases.iter().map(Constraint::to_string).collect();
                    self.item(&format!("locked {}", bases.join(", ")), depth);
                }
                Inference::Refuted(inner) => {
                    self.case(is(inner.assumed.into()), &inner.inferences, Some(&inner.end), depth + 1);
                    (self.last, self.room) = (is_not(inner.assumed.into()), 0);
                }
            }
        }
        match end {
            Some(DeadEnd::Emptied(truth)) => self.item(&format!("{truth} empty"), depth),
            Some(DeadEnd::Violated(_)) => self.item("impossible", depth),
            None => {}
        }
    }

    fn open(&mut self, word: &str, fact: String, depth: usize) {
        self.text += &format!("\n{}{word} {fact}", "  ".repeat(depth));
        (self.last, self.room) = (fact, ITEMS_A_LINE);
    }

    fn item(&mut self, item: &str, depth: usize) {
        if self.room == 0 {
            self.open("now", self.last.clone(), depth);
        }
        self.text.extend([" -> ", item]);
        self.room -= 1;
    }

    fn fact(&mut self, fact: String, depth: usize) {
        self.item(&fact, depth);
        self.last = fact;
    }
}
