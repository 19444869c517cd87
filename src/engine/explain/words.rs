//! The small phrases that explanations share. Each is a `Display`, for use in `format!`.

use std::fmt::{Display, from_fn};

use super::{Role, paint, phrase};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet, HouseKind, HouseSet};
use crate::engine::technique::Step;

/// `a`, `a and b`, `a, b and c`, with `last` in place of "and".
pub fn joined<T: Display>(items: impl IntoIterator<Item = T> + Clone, last: &str) -> impl Display {
    from_fn(move |f| {
        let mut items = items.clone().into_iter().enumerate().peekable();
        while let Some((index, item)) = items.next() {
            match (index, items.peek()) {
                (0, _) => {}
                (_, Some(_)) => f.write_str(", ")?,
                (_, None) => write!(f, " {last} ")?,
            }
            item.fmt(f)?;
        }
        Ok(())
    })
}

/// `1, 4 and 6`; `r1c2 and r3c4`.
pub fn and<T: Display>(items: impl IntoIterator<Item = T> + Clone) -> impl Display {
    joined(items, "and")
}

/// `1, 4 or 6`.
pub fn or<T: Display>(items: impl IntoIterator<Item = T> + Clone) -> impl Display {
    joined(items, "or")
}

/// For messages: a few cells one by one, and many in the short form: `r1c2 and r3c4`; `r4c1458,r5c23`.
pub fn listed(cells: CellSet) -> impl Display {
    from_fn(move |f| if cells.len() <= 5 { and(cells).fmt(f) } else { cells.fmt(f) })
}

/// A set in braces: `{1,4,6}`, `{r1c2,r1c3}`.
pub fn braces<T: Display>(items: impl IntoIterator<Item = T> + Clone) -> impl Display {
    from_fn(move |f| {
        f.write_str("{")?;
        for (index, item) in items.clone().into_iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "," })?;
            item.fmt(f)?;
        }
        f.write_str("}")
    })
}

/// `rows 1 and 5`; `row 2, column 3 and box 9`.
pub fn houses(houses: HouseSet) -> impl Display {
    from_fn(move |f| {
        let kinds = [(HouseSet::ROWS, "rows"), (HouseSet::COLUMNS, "columns"), (HouseSet::BOXES, "boxes")];
        match kinds.iter().find(|(kind, _)| houses.has_several() && houses.is_subset(*kind)) {
            Some((_, plural)) => write!(f, "{plural} {}", and(houses.iter().map(|house| house.number()))),
            None => and(houses).fmt(f),
        }
    })
}

/// The house to name for cells that share one: their line if they have one, else their box.
pub fn shared_house(cells: CellSet) -> impl Display {
    from_fn(move |f| match cells.common_houses().iter().min_by_key(|house| house.kind() == HouseKind::Box) {
        Some(house) => house.fmt(f),
        None => f.write_str("their houses"),
    })
}

/// `two` for 2. Counts are spelt out so that they cannot be taken for digits of the puzzle.
pub fn number(count: usize) -> impl Display {
    const WORDS: [&str; 13] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    from_fn(move |f| match WORDS.get(count) {
        Some(word) => f.write_str(word),
        None => count.fmt(f),
    })
}

/// `one cell`, `three cells`.
pub fn count(count: usize, noun: &str) -> impl Display {
    from_fn(move |f| write!(f, "{} {noun}{}", number(count), agree(count, "", "s")))
}

/// The form that goes with a count: `agree(n, "sees", "see")`.
pub fn agree<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// The phrase with a capital first letter. A cell's name keeps its small `r`.
pub fn capital(phrase: impl Display) -> String {
    let mut text = phrase.to_string();
    capitalize(&mut text);
    text
}

pub(super) fn capitalize(text: &mut str) {
    let start = text.find(|symbol: char| !symbol.is_control()).unwrap_or(0);
    let names_a_cell = text.as_bytes().get(start + 1).is_some_and(u8::is_ascii_digit);
    if let Some(first) = text.get_mut(start..=start).filter(|_| !names_a_cell) {
        first.make_ascii_uppercase();
    }
}

/// `a 5`, `an 8`.
pub fn a(digit: Digit) -> impl Display {
    from_fn(move |f| write!(f, "{} {digit}", if digit.get() == 8 { "an" } else { "a" }))
}

/// `the 5 in r1c2`.
pub fn the(candidate: Candidate) -> impl Display {
    from_fn(move |f| write!(f, "the {} in {}", candidate.digit, candidate.cell))
}

/// `the 5 in r1c2`; `the 5s in r1c2 and r1c3`.
pub fn copies(digit: Digit, cells: CellSet) -> impl Display {
    from_fn(move |f| write!(f, "the {digit}{} in {}", agree(cells.len(), "", "s"), and(cells)))
}

/// `3 from r1c2 and r1c5; 4 and 6 from r2c2`, in the color of eliminations. Follows "remove".
pub fn removals(eliminations: &CandidateSet) -> impl Display {
    paint(Role::Eliminate, grouped(eliminations, "from"))
}

/// `3 in r1c2; 4 in r2c2`, in the color of placements. Follows "place".
pub fn placings(placements: &CandidateSet) -> impl Display {
    paint(Role::Place, grouped(placements, "in"))
}

/// `removes 3 from r1c2`; `places 4 in r2c2`.
pub fn effect(step: &Step) -> impl Display {
    from_fn(move |f| match step.placements.is_empty() {
        true => write!(f, "removes {}", removals(&step.eliminations)),
        false => write!(f, "places {}", placings(&step.placements)),
    })
}

/// Candidates by digit, with digits that have the same cells taken together.
pub fn grouped(candidates: &CandidateSet, preposition: &str) -> impl Display {
    groups(candidates, preposition).join("; ")
}

/// The parts of [`grouped`]: `3 in r1c2 and r1c5`, `4 and 6 in r2c2`.
pub fn groups(candidates: &CandidateSet, preposition: &str) -> Vec<String> {
    let (mut rest, mut groups) = (candidates.digits(), Vec::new());
    while let Some(first) = rest.first() {
        let cells = candidates[first];
        let alike: DigitSet = rest.iter().filter(|&digit| candidates[digit] == cells).collect();
        rest -= alike;
        groups.push(phrase!("{} {preposition} {}", and(alike), and(cells)));
    }
    groups
}

/// The step's result in the forums' shorthand: `r1c25<>3, r4c4=7`.
pub fn shorthand(placements: &CandidateSet, eliminations: &CandidateSet) -> impl Display {
    from_fn(move |f| {
        let mut separator = "";
        for (candidates, sign) in [(placements, "="), (eliminations, "<>")] {
            for digit in candidates.digits() {
                write!(f, "{}{}{sign}{digit}", std::mem::replace(&mut separator, ", "), candidates[digit])?;
            }
        }
        Ok(())
    })
}
