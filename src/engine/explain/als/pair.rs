//! ALS-XZ, singly and doubly linked, and AALS-XZ.

use super::{homes, notation, remove_held};
use crate::engine::explain::counting::fact::fact;
use crate::engine::explain::links::{Cast, MOST_SETS_LISTED};
use crate::engine::explain::removals::Removals;
use crate::engine::explain::statement::{BlankAnswer, Checked, Clause, Known, Set, Statement, Value, Voice};
use crate::engine::explain::statement::{holds, is, lacks, require, require_link, restricted, say, spare, target};
use crate::engine::explain::words::{agree, and, count, houses, number, or, shorthand};
use crate::engine::explain::{LinkKind, Role, Story};
use crate::engine::grid::{Board, Digit, DigitSet};
use crate::engine::technique::Step;
use crate::engine::technique::als::LinkedPair;

pub fn tell(story: &mut Story, board: &Board, step: &Step, pair: &LinkedPair) {
    let cast = Cast::new(board, pair.sets.map(|set| set.cells));
    let [a, b] = cast.sets[..] else { return };
    let (sets, homes, zs) = ([a, b], homes(&cast.sets), (step.placements | step.eliminations).digits());
    story.nudge(format!("Look in {} for two sets of cells with few digits to spare.", houses(homes)), homes.cells());
    let result = shorthand(&step.placements, &step.eliminations);
    let listed = |digits: DigitSet| digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(",");
    let z = if pair.is_locked() { String::new() } else { format!(", Z={}", listed(zs)) };
    story.notation(format!("{}, {}, X={}{z} => {result}", notation(&a), notation(&b), listed(pair.restricted)));
    cast.present(story, MOST_SETS_LISTED);
    let outcome = match pair.restricted.single() {
        Some(x) => say!("and {}", Clause::new(Fallback { sets, x, zs })),
        None if pair.is_locked() => say!("so each needs all its other digits"),
        None => say!("so {}", holds(&sets, zs)),
    };
    let apart = Clause::new(NotBoth { sets, digits: pair.restricted });
    story.idea(say!("{}. {}, {}. That {}.", spare(&sets), apart, outcome, target(step)));
    match pair.restricted.single() {
        Some(x) => tell_single_link(story, step, sets, x, zs),
        None => tell_several_links(story, pair, sets, zs),
    }
}

fn tell_single_link(story: &mut Story, step: &Step, sets @ [a, b]: [Set; 2], x: Digit, zs: DigitSet) {
    story.tell(say!("{}, so one set must go without. That digit is X, the restricted common.", restricted(x, sets)));
    tell_unshared(story, sets, x.into());
    story.tell(say!("If {}, it is locked: {}.", lacks(a, x).supposed(), a.locked_without(x)));
    story.tell(say!("If {}, then {}.", lacks(b, x).instead(), b.locked_without(x)));
    story.end_supposition();
    let lead = say!("Either way {}, called Z. So ", holds(&sets, zs));
    match step.placements.is_empty() {
        true => remove_held(story, lead, &sets, zs),
        false => story.end(say!("{}{}.", lead, is(step.placements))),
    }
}

fn tell_several_links(story: &mut Story, pair: &LinkedPair, sets: [Set; 2], zs: DigitSet) {
    let digits = pair.restricted;
    story.prove(say!("{}.", Clause::new(Commons { sets, digits })), |story| {
        digits.iter().for_each(|x| _ = story.tell(say!("{}.", restricted(x, sets))));
    });
    tell_unshared(story, sets, digits);
    story.tell(say!("{}.", Clause::new(Losses { sets, digits })));
    if !pair.is_locked() {
        return remove_held(story, say!("So {}: ", holds(&sets, zs)), &sets, zs);
    }
    let mut removals = Removals::of(story);
    removals.add_held(story, say!("So one set holds each restricted common: "), &sets, digits);
    for set in sets {
        removals.add_held(story, say!("{} needs its other digits: ", set), &[set], set.digits() - digits);
    }
    removals.tell(story);
}

/// Where the sets overlap, a restricted common may not lie in both.
fn tell_unshared(story: &mut Story, [a, b]: [Set; 2], digits: DigitSet) {
    let shared = a.cells & b.cells;
    if !shared.is_empty() {
        let cells = agree(shared.len(), "the shared cell has", "the shared cells have");
        let words = format!("it matters that {cells} no {}: one there would serve both sets at once", or(digits));
        let is_unshared = move |known: &mut Known| require(!known.board.marks_in(shared).intersects(digits), "one has");
        story.tell(say!("{}.", fact(words, is_unshared)));
    }
}

fn require_restricted(known: &Known, [a, b]: [Set; 2], digits: DigitSet) -> Checked {
    a.check(known).and(b.check(known))?;
    digits.iter().try_for_each(|x| require_link(known, LinkKind::Weak, a.of(x), b.of(x)))
}

/// `they cannot both hold 4`, just after the sets have been named.
struct NotBoth {
    sets: [Set; 2],
    digits: DigitSet,
}

impl Statement for NotBoth {
    fn words(&self, voice: Voice) -> String {
        let digits: Vec<_> = self.digits.iter().map(|x| voice.paint(Role::Fin, x).to_string()).collect();
        format!("they cannot both hold {}", digits.join(", nor both "))
    }

    fn check(&self, known: &mut Known) -> Checked {
        require_restricted(known, self.sets, self.digits)
    }
}

/// `the one without it must hold 8`, just after X has been named.
struct Fallback {
    sets: [Set; 2],
    x: Digit,
    zs: DigitSet,
}

impl Statement for Fallback {
    fn words(&self, voice: Voice) -> String {
        format!("the one without it must hold {}", voice.paint(Role::On, and(self.zs)))
    }

    fn check(&self, known: &mut Known) -> Checked {
        self.sets.iter().try_for_each(|set| {
            set.check(known)?;
            let rest = set.digits().without(self.x);
            require(rest.len() == set.cells.len() && self.zs.is_subset(rest), "a set could do without it")
        })
    }
}

/// `1 and 3 are restricted commons: each fits in only one of the sets`.
struct Commons {
    sets: [Set; 2],
    digits: DigitSet,
}

impl Statement for Commons {
    fn words(&self, voice: Voice) -> String {
        let digits = voice.paint(Role::Fin, voice.blank(and(self.digits)));
        format!("{digits} are restricted commons: each can be in only one of the sets")
    }

    fn check(&self, known: &mut Known) -> Checked {
        require_restricted(known, self.sets, self.digits)
    }

    fn answer(&self) -> Option<BlankAnswer> {
        Some(BlankAnswer::Digits(self.digits))
    }
}

/// Each restricted common costs one set a digit, which uses up all that they can spare, or all but one.
struct Losses {
    sets: [Set; 2],
    digits: DigitSet,
}

impl Statement for Losses {
    fn words(&self, _: Voice) -> String {
        let ([in_a, in_b], lost) = (self.sets.map(|set| set.spare()), self.digits.len());
        if let (1, 1, Some([x, y])) = (in_a, in_b, self.digits.pair()) {
            return format!(
                "each set can spare only one digit. So one goes without {x}, the other without {y}, and both need all the rest"
            );
        }
        let outcome = match in_a + in_b == lost {
            true => "So each is missing from just one set, and both sets need all their other digits",
            false => "With one gap left, no other digit can be missing from both sets",
        };
        let ([a, b], gaps, digits) = (self.sets, count(in_a + in_b, "gap"), and(self.digits));
        let (in_a, in_b) = (number(in_a), number(in_b));
        format!("{a} leaves out {in_a} of its digits, and {b} {in_b}: {gaps} in all. {digits} make one each. {outcome}")
    }

    fn check(&self, known: &mut Known) -> Checked {
        require_restricted(known, self.sets, self.digits)?;
        require(self.sets.iter().all(|set| !set.cells.common_houses().is_empty()), "a set is bent")?;
        let ([a, b], spare) = (self.sets, self.sets.iter().map(Set::spare).sum::<usize>());
        require(matches!(spare.checked_sub(self.digits.len()), Some(0 | 1)), "too much is left to spare")?;
        let is_locked = spare == self.digits.len();
        let shared = if is_locked { self.digits } else { (a.digits() & b.digits()) - self.digits };
        shared.iter().for_each(|digit| known.learn(Value::True(a.of(digit) | b.of(digit))));
        for set in self.sets.iter().filter(|_| is_locked) {
            (set.digits() - self.digits).iter().for_each(|digit| known.learn(Value::True(set.of(digit))));
        }
        Ok(())
    }
}
