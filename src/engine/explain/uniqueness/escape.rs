//! What the way out of a deadly pattern forces.

use std::collections::BTreeSet;

use crate::engine::explain::removals::remove_seers;
use crate::engine::explain::statement::{Checked, Clause, Known, Line, Statement, Value, Voice};
use crate::engine::explain::statement::{candidates_of, empty, forced, is, is_not, places, require, say};
use crate::engine::explain::words::{agree, and, count, houses};
use crate::engine::explain::{Role, Story};
use crate::engine::grid::{Board, CandidateSet, CellSet, Constraint, Digit, DigitSet, HouseSet};
use crate::engine::technique::Step;
use crate::engine::technique::uniqueness::{Escape, Pattern, Trap};

/// `way_out` is the sentence that says that one of the extras is true.
pub fn tell(story: &mut Story, board: &Board, step: &Step, Pattern { trap, escape }: &Pattern, way_out: Line) {
    let extras = trap.extras(board);
    let (lines, digit) = match *escape {
        Escape::Forced(_) => {
            story.tell(way_out.then("."));
            return;
        }
        Escape::OneCell(_) => return story.end(way_out.then(".")),
        Escape::OneDigit(_) | Escape::Rivals => return remove_seers(story, way_out, extras),
        Escape::Subset { cells, digits, .. } => {
            story.tell(way_out.then("."));
            return subset(story, board, step, Joins { extras, cells, digits });
        }
        Escape::Locked { house, digit } => (house.into(), digit),
        Escape::XWing { lines, digit } => (lines, digit),
        Escape::Hidden => {
            story.tell(way_out.then("."));
            return along_sides(story, board, step, trap);
        }
    };
    story.tell(way_out.then("."));
    confined(story, board, step, extras, lines, digit);
}

fn subset(story: &mut Story, board: &Board, step: &Step, joins: Joins) {
    let Joins { cells, digits, .. } = joins;
    let (homes, members) = (joins.homes(), joins.members(board));
    story.keep().cells(Role::Area, homes.cells());
    story.tell(say!("{}. {}.", candidates_of(board, cells).role(Role::SetB), Clause::new(joins)));
    if step.eliminations.cells().is_subset(homes.cells()) {
        return story.end(say!("No other cell there can have those digits."));
    }
    for held in digits.iter().map(|digit| CandidateSet::product(digit, members[digit])) {
        remove_seers(story, say!("So {}", is(held)), held);
    }
}

/// The digit has no place outside the pattern in these houses, so each target would leave no cell for an extra.
fn confined(story: &mut Story, board: &Board, step: &Step, extras: CandidateSet, houses: HouseSet, digit: Digit) {
    let cells = board.places(digit) & houses.cells();
    let in_house = houses.iter().map(|house| say!("{}.", places(house, digit, cells & house.cells())));
    story.tell(Line::list(in_house, " ", " "));
    story.keep().cells(Role::Area, houses.cells()).digit(Role::SetA, digit, cells);
    for cell in step.eliminations.cells() {
        let tried = CandidateSet::product(step.eliminations.digits_in(cell), cell);
        let is_the_digit = tried.digits().contains(digit);
        let (left, needy) = if is_the_digit {
            (cells - cell.peers(), houses - cell.house_set())
        } else {
            (cells.without(cell), houses)
        };
        let outcome = match needy.iter().find(|house| !left.intersects(house.cells())) {
            Some(house) => say!("{}", empty(Constraint::House(house, digit))),
            None => {
                let forced = needy.iter().map(|house| {
                    forced(Constraint::House(house, digit), CandidateSet::product(digit, left & house.cells()))
                });
                // A corner that only sees the supposed digit loses it, which is not plain from the supposition.
                let lost = CandidateSet::product(digit, (cells & needy.cells()).without(cell) - left);
                let lost = (!lost.is_empty()).then(|| say!("{}, so ", is_not(lost)));
                say!("{}{}, and {}", lost, Line::list(forced, ", ", ", "), Clause::new(NoExtra(extras)))
            }
        };
        story.tell(say!("If {}, then {}.", is(tried).supposed(), outcome));
        story.end_supposition();
    }
    story.end(say!("That is impossible, so"));
}

/// Each target would force one corner after another, by their own candidates or by strong links, until no extra is left.
fn along_sides(story: &mut Story, board: &Board, step: &Step, trap: &Trap) {
    let ways: Vec<_> = step.eliminations.iter().map(|target| (target, trap.forced_by(board, target))).collect();
    let truths: BTreeSet<_> = ways.iter().flat_map(|(_, way)| way.iter().map(|&(truth, _)| truth)).collect();
    let mut links = Vec::new();
    for truth in truths {
        if let Constraint::House(house, digit) = truth {
            let cells = board.options(truth).cells();
            links.push((house, digit, cells));
        }
    }
    story.tell(Line::list(
        links.iter().map(|&(house, digit, cells)| say!("{}.", places(house, digit, cells))),
        " ",
        " ",
    ));
    for (house, digit, cells) in links {
        story.keep().cells(Role::Area, house.cells() - trap.cells).digit(Role::SetA, digit, cells);
    }
    for (target, way) in ways {
        let mut filled = CellSet::of(target.cell);
        let corners = way.into_iter().map(|(truth, corner)| {
            filled.insert(corner.cell);
            let lost = board.options(truth) - CandidateSet::product(DigitSet::ALL, filled);
            say!("{}{}", (!lost.is_empty()).then(|| say!("{}, so ", is_not(lost))), forced(truth, corner))
        });
        let no_extra = Clause::new(NoExtra(trap.extras(board)));
        story.tell(say!("If {}, then {}, and {}.", is(target).supposed(), Line::list(corners, ", ", ", "), no_extra));
        story.end_supposition();
    }
    story.end(say!("That is impossible, so"));
}

/// `no cell can take an extra`: a contradiction.
struct NoExtra(CandidateSet);

impl Statement for NoExtra {
    fn words(&self, _: Voice) -> String {
        "no cell can take an extra".to_owned()
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(known.has_shown(Value::True(self.0)) && known.has_shown(Value::False(self.0)), "an extra is left")?;
        known.contradict()
    }
}

/// The cell that takes an extra makes a naked subset with other cells.
#[derive(Clone, Copy)]
struct Joins {
    extras: CandidateSet,
    cells: CellSet,
    digits: DigitSet,
}

impl Joins {
    fn homes(&self) -> HouseSet {
        (self.extras.cells() | self.cells).common_houses()
    }

    fn members(&self, board: &Board) -> CandidateSet {
        (CandidateSet::product(self.digits, self.cells) & *board.live()) | self.extras
    }
}

impl Statement for Joins {
    fn words(&self, voice: Voice) -> String {
        let (cells, digits) = (count(self.cells.len() + 1, "cell"), voice.paint(Role::On, and(self.digits)));
        let subset = ["pair", "triple", "quad"].get(self.cells.len().saturating_sub(1)).unwrap_or(&"subset");
        let (them, homes) = (agree(self.cells.len(), "it", "them"), houses(self.homes()));
        format!("the cell that takes an extra joins {them} in a naked {subset}: {cells} of {homes} that need {digits}")
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(known.has_shown(Value::True(self.extras)), "no extra need be true")?;
        require(
            !self.homes().is_empty() && !self.cells.intersects(self.extras.cells()),
            "they are not one house's cells",
        )?;
        require(known.board.marks_in(self.cells) | self.extras.digits() == self.digits, "those are not the digits")?;
        require(self.digits.len() == self.cells.len() + 1, "the counts differ")?;
        let members = self.members(&known.board);
        self.digits.iter().for_each(|digit| known.learn(Value::True(CandidateSet::product(digit, members[digit]))));
        Ok(())
    }
}
