//! Singles, locked candidates and subsets.

use super::statement::{
    Clause, all_in, blocks, fill, forced, has, is, last_cell, locked, needs, places, say, share, surrounds, target,
};
use super::words::number;
use super::{Role, Story, phrase};
use crate::engine::grid::{Board, Candidate, CandidateSet, CellSet, Constraint, DigitSet, House, HouseSet};
use crate::engine::technique::intersection::Intersection;
use crate::engine::technique::single::Single;
use crate::engine::technique::subset::Subset;
use crate::engine::technique::{Level, Step, Technique};

pub fn single(story: &mut Story, board: &Board, step: &Step, &Single { candidate, truth }: &Single) {
    let Candidate { cell, digit } = candidate;
    let placed = is(candidate).role(Role::Place);
    match truth {
        Constraint::House(house, _) if step.technique == Technique::FullHouse => {
            story.nudge(phrase!("Look at {house}."), house.cells());
            story.keep().cells(Role::Area, house.cells()).cells(Role::Pivot, cell);
            story.tell(say!("{}.", last_cell(house, cell)));
            story.tell(say!("Every other digit is already there, so {}.", placed));
        }
        Constraint::House(house, _) => {
            story.nudge(phrase!("Look at {house}: where can its {digit} go?"), house.cells());
            story.keep().cells(Role::Area, house.cells());
            story.tell(say!("{} somewhere.", needs(&[truth]).role(Role::Area)));
            rule_out_places(story, board, house, candidate);
            story.keep().cells(Role::Pivot, cell);
            story.tell(say!("That leaves one place for it: {}.", placed));
        }
        Constraint::Cell(_) => {
            story.nudge(phrase!("Look in {} for a cell with one digit left.", cell.block()), cell.block().cells());
            story.keep().cells(Role::Area, cell.peers()).cells(Role::Pivot, cell);
            rule_out_digits(story, board, candidate);
            story.tell(say!("Only one digit is left, so {}.", placed));
        }
    }
}

/// Shows why the house's other empty cells cannot take the digit.
fn rule_out_places(story: &mut Story, board: &Board, house: House, Candidate { cell, digit }: Candidate) {
    let others = (board.open() & house.cells()).without(cell);
    let copies = board.holders(digit);
    let blocked = others & copies.any_peers();
    // As few copies as will do, each time taking the one that blocks the most.
    let (mut blockers, mut rest) = (CellSet::EMPTY, blocked);
    while let Some(copy) = copies.iter().max_by_key(|copy| (copy.peers() & rest).len()).filter(|_| !rest.is_empty()) {
        blockers.insert(copy);
        rest -= copy.peers();
    }
    story.keep().cells(Role::Off, others);
    if !blocked.is_empty() {
        story.tell(say!("{}.", blocks(digit, blockers, blocked)));
    }
    if blocked != others {
        story.tell(say!("{}.", story.gone(digit, others - blocked)));
    }
}

/// Shows why the cell cannot take another digit.
fn rule_out_digits(story: &mut Story, board: &Board, Candidate { cell, digit }: Candidate) {
    let seen: DigitSet = cell.peers().iter().filter_map(|peer| board.value(peer)).collect();
    let removed = (!seen).without(digit);
    if !seen.is_empty() {
        story.tell(say!("{}.", surrounds(cell, seen)));
    }
    if !removed.is_empty() {
        story.tell(say!("{}.", story.gone(removed, cell).role(Role::Pivot)));
    }
}

pub fn intersection(story: &mut Story, board: &Board, _: &Step, &Intersection { digit, base, cover }: &Intersection) {
    let cells = board.places(digit) & base.cells();
    story.nudge(phrase!("Look at where {digit} can go in {base}."), base.cells());
    story.keep().cells(Role::Area, base.cells());
    story.tell(say!("{}.", places(base, digit, cells)));
    story.keep().cells(Role::Area, cover.cells()).digit(Role::On, digit, cells);
    let confined = forced(Constraint::House(cover, digit), CandidateSet::product(digit, cells));
    story.tell(say!("{} too. One of them takes the digit, so {}.", share(cells, cover), confined));
    story.end(say!("No other cell there can have it."));
}

pub fn subset(story: &mut Story, board: &Board, step: &Step, &Subset { house, cells, digits, hidden }: &Subset) {
    let size = number(cells.len());
    story.keep().cells(Role::Area, house.cells());
    // A smaller subset is seen at a glance, so only a quad names its target at once.
    let open = |story: &mut Story, seen: Clause| match step.technique.level() >= Level::Hard {
        true => {
            story.keep().cells(Role::Pivot, cells);
            story.idea(say!("{}: as many digits as cells. That {}.", seen, target(step)));
        }
        false => _ = story.tell(say!("{}.", seen)),
    };
    if hidden {
        story.nudge(phrase!("Look in {house} for {size} digits with few places."), house.cells());
        open(story, places(house, digits, cells));
        story.keep().candidates(Role::On, CandidateSet::product(digits, cells) & *board.live());
        story.tell(say!("Each needs a cell of its own, so {}, in some order.", fill(house, digits, cells)));
        story.end(say!("That leaves no room there for any other digit."));
    } else {
        let touched = |house: &House| house.cells().intersects(step.eliminations.cells());
        let homes = cells.common_houses().iter().filter(touched).collect::<HouseSet>();
        story.nudge(phrase!("Look in {house} for {size} cells with few candidates."), house.cells());
        open(story, has(cells, digits));
        story.keep().cells(Role::Area, homes.cells());
        story.tell(say!(
            "They lie {}, so each takes a different digit: {}.",
            all_in(cells, homes),
            locked(cells, digits)
        ));
        story.end(say!("No other cell there can have those digits."));
    }
}
