//! SK loops and other multi-sector locked sets.

use super::fact::{exact_count, fact};
use crate::engine::explain::statement::{Clause, Line, require, say, target};
use crate::engine::explain::words::{agree, and, houses, number, or};
use crate::engine::explain::{LinkKind, Role, Story, paint};
use crate::engine::grid::{Board, CandidateSet, CellSet, Digit, DigitSet, House, HouseSet};
use crate::engine::proof::Cover;
use crate::engine::technique::Step;
use crate::engine::technique::counting::{Layout, LockedSet};

const KINDS: [(HouseSet, &str, Role); 3] = [
    (HouseSet::ROWS, "rows", Role::SetA),
    (HouseSet::COLUMNS, "columns", Role::SetB),
    (HouseSet::BOXES, "boxes", Role::SetC),
];

pub fn tell(story: &mut Story, board: &Board, step: &Step, set: &LockedSet) {
    let (size, used): (_, HouseSet) = (set.cells.len(), set.covers.into_iter().collect());
    let count = |words| exact_count(words, Cover::locked_set(set));
    let shorthand: Vec<_> = used.iter().map(|house| format!("{}{house:#}", supply(set, house))).collect();
    super::note(story, step, format_args!("{size} cells {}, {size} covers {}", set.cells, shorthand.join(" ")));
    story.nudge("Count the open cells of this area, and how many digits could fill them.", set.cells);
    let balance =
        count(format!("a digit fits once in a house, which leaves just {size} digits for the {size} {}", place(set)));
    story.idea(say!("{}. That {}.", balance, target(step)));

    story.keep().cells(Role::Pivot, set.cells);
    if let Layout::Loop(pivots) = set.layout {
        story.keep().cells(Role::Fin, pivots.cells());
    }
    story.tell(say!("{}.", cells(set)));

    let kinds: Vec<_> = KINDS.into_iter().filter(|(kind, ..)| used.intersects(*kind)).collect();
    let totals = kinds.iter().map(|&(kind, name, role)| {
        let total: usize = (used & kind).iter().map(|house| supply(set, house).len()).sum();
        paint(role, format!("{} in {name}", number(total))).to_string()
    });
    let totals = format!("their candidates all lie in just {size} covers: {}", and(totals));
    story.prove(
        say!("Call one digit in one house a cover: it fills one of these cells at most. {}.", count(totals)),
        |story| {
            for &(kind, _, role) in &kinds {
                let covers =
                    (used & kind).iter().map(|house| covered(story, board, set, house, role)).collect::<Vec<_>>();
                story.tell(say!("{}.", Line::list(covers, ". ", ". "))).cells(Role::Area, (used & kind).cells());
            }
        },
    );

    let inside = step.eliminations & CandidateSet::product(DigitSet::ALL, set.cells);
    let mut opening = Some("So the cells use up every cover. ");
    for &(kind, ..) in &kinds {
        let spent = |house: House| CandidateSet::product(supply(set, house), house.cells() - set.cells);
        let homes: HouseSet = (used & kind).iter().filter(|&house| !story.unremoved(spent(house)).is_empty()).collect();
        if !homes.is_empty() {
            let rest = count(format!("other cells lose the covers of {}", houses(homes)));
            story.remove(say!("{}{}.", opening.take(), rest), homes.iter().map(spent).collect());
        }
    }
    if !inside.is_empty() {
        story.end(say!("A candidate in two covers would use up both, and leave the other cells one short."));
    }
}

/// The digits that the house covers.
fn supply(set: &LockedSet, house: House) -> DigitSet {
    Digit::all().filter(|&digit| set.covers[digit].contains(house)).collect()
}

/// The cells and where they lie, in a few words.
fn place(set: &LockedSet) -> String {
    match set.layout {
        Layout::Loop(pivots) => {
            format!("cells of a loop through {}", houses(pivots.cells().houses() & HouseSet::BOXES))
        }
        Layout::Crossings { lines, extra: None } => format!("marked cells in {}", houses(lines & HouseSet::ROWS)),
        Layout::Crossings { extra: Some(_), .. } | Layout::Scattered => "marked cells".to_owned(),
    }
}

/// Says which cells make the set.
fn cells(&LockedSet { layout, cells, .. }: &LockedSet) -> Clause {
    let named = |count: usize| paint(Role::Pivot, format!("{count} open cells"));
    match layout {
        Layout::Loop(pivots) => {
            let corners = paint(Role::Fin, or(pivots.cells()));
            let words = format!(
                "the loop is the {} that share both a box and a line with one of {corners}",
                named(cells.len())
            );
            fact(words, move |known| require(pivots.flanks(&known.board) == cells, "those are not the cells"))
        }
        Layout::Crossings { lines, extra } => {
            let [rows, columns] = [HouseSet::ROWS, HouseSet::COLUMNS].map(|kind| lines & kind);
            let crossings = cells - extra.into_iter().collect();
            let more = extra.map_or_else(String::new, |cell| format!(", and {} is one more", paint(Role::Pivot, cell)));
            let words = format!("{} cross {} in {}{more}", houses(rows), houses(columns), named(crossings.len()));
            fact(words, move |known| {
                require(known.board.open() & rows.cells() & columns.cells() == crossings, "they do not")
            })
        }
        Layout::Scattered => fact(format!("the set has {}", named(cells.len())), move |known| {
            require(cells.is_subset(known.board.open()), "a cell is filled")
        }),
    }
}

/// `the covers of row 2 are 3 and 8`. Colors those candidates, and links the first and last of each digit.
fn covered(story: &mut Story, board: &Board, set: &LockedSet, house: House, role: Role) -> Clause {
    let (digits, cells) = (supply(set, house), set.cells & house.cells());
    for digit in digits {
        let places: CellSet = cells & board.places(digit);
        story.keep().digit(role, digit, places);
        if let Some((first, last)) = places.first().zip(places.iter().skip(1).last()) {
            story.keep().link(LinkKind::Weak, CandidateSet::product(digit, first), CandidateSet::product(digit, last));
        }
    }
    let (covers, are) = (agree(digits.len(), "cover", "covers"), agree(digits.len(), "is", "are"));
    fact(format!("the {covers} of {house} {are} {}", paint(role, and(digits))), move |known| {
        require(digits.is_subset(known.board.marks_in(cells)), "the cells there lack a digit")
    })
}
