//! Searching for deadly patterns: first the shape, then its extra candidates, then what they force.

use super::stage::{Checked, HuntStage, Method, Site, fit, require};
use crate::engine::explain::words::{a, and, braces, count, houses, listed, number, or, the};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Board, Candidate, CandidateSet, CellSet, Digit, DigitSet, House, HouseSet};
use crate::engine::technique::uniqueness::{Escape, Pattern as Deadly, Trap, TrapShape};
use crate::engine::technique::{Pattern, Step, Technique};
use crate::teaching::coach::conditions::{confined, having, inside, one_cell, sized};
use crate::teaching::course::question::Reply::{self, Cells};

pub const DEADLY: Method = Method::listed(trails, stage);

fn trails(board: &Board, step: &Step) -> Vec<Vec<Reply>> {
    let Pattern::Uniqueness(Deadly { trap, escape }) = step.pattern else { return Vec::new() };
    let last = match escape {
        Escape::Forced(Candidate { cell, digit }) => {
            let places = |house: House| Cells(board.places(digit) & house.cells());
            return vec![vec![Cells(cell.into()), Reply::Digit(digit), places(cell.column()), places(cell.block())]];
        }
        Escape::Subset { cells, .. } => Some(Cells(cells)),
        Escape::Locked { digit, .. } | Escape::XWing { digit, .. } => Some(Reply::Digit(digit)),
        Escape::Hidden => Some(Reply::Candidates(trap.linked(board))),
        Escape::OneCell(_) | Escape::OneDigit(_) | Escape::Rivals => None,
    };
    if trap.shape == TrapShape::Grave {
        return vec![[Cells(trap.roof), Reply::Candidates(trap.extras(board))].into_iter().chain(last).collect()];
    }
    let floor = Some(trap.cells - trap.roof).filter(|floor| !floor.is_empty()).unwrap_or(trap.cells);
    floor
        .iter()
        .map(|seed| [Cells(seed.into()), Cells(trap.cells), Cells(trap.roof)].into_iter().chain(last).collect())
        .collect()
}

fn stage(site: &Site) -> Option<HuntStage> {
    let (board, Pattern::Uniqueness(Deadly { trap, escape })) = (site.board, site.step.pattern.clone()) else {
        return None;
    };
    if let Escape::Forced(extra) = escape {
        return Some(plus_one(board, extra, site.picks.len()));
    }
    let mut stage = match *site.picks {
        _ if site.is_complete => result(escape, trap, site.step).lighting_extras(&board, trap),
        [] if trap.shape == TrapShape::Grave => roof(board, trap).asking(
            "Nearly every cell has two candidates. Mark all those that have more.",
            "Go through the empty cells, row by row.",
        ),
        [_] if trap.shape == TrapShape::Grave => extras(board, trap),
        [] => seed(board, site.technique(), trap.shape),
        [Cells(seed)] => shape(board, site.technique(), trap, seed),
        [_, Cells(_)] => roof(board, trap).asking(
            format!(
                "With only {}, these cells would give two solutions. Mark those that have something more.",
                and(trap.body.digits())
            ),
            "One of their extra candidates must be true.",
        ),
        _ => way_out(board, escape, trap)?.lighting_extras(&board, trap),
    };
    stage.takes_filled = trap.shape == TrapShape::Avoidable;
    Some(stage)
}

impl HuntStage {
    fn lighting_extras(mut self, board: &Board, trap: Trap) -> Self {
        self.lit.push((Role::Fin, trap.extras(board)));
        self
    }
}

fn plus_one(board: Board, Candidate { cell, digit }: Candidate, answered: usize) -> HuntStage {
    let places = move |digit: Digit, house: House| board.places(digit) & house.cells();
    let confirm = |opening: &str, house: House, role| {
        let check = move |cells| {
            inside(cells, house)?;
            having(&board, digit, cells)?;
            require(cells == places(digit, house), || format!("There is another {digit} in {house}."))?;
            Ok(fit(format!("Three {digit}s in {house} as well."), ""))
        };
        HuntStage::cells(role, check).within(house.cells()).about(digit).growing_from(cell.into()).asking(
            format!("{opening} Mark the other {digit}s of {house}."),
            format!("With {cell} there must be exactly three."),
        )
    };
    match answered {
        0 => {
            let check = move |cells| {
                let cell = one_cell(cells)?;
                Ok(fit(format!("{cell} has {}. Every other empty cell has two.", braces(sized(&board, cell, 3)?)), ""))
            };
            HuntStage::cells(Role::Pivot, check).trying_each(board.bivalue()).asking(
                "Nearly every empty cell has two candidates. Mark the one that has three.",
                "If there were a second such cell, this would be no BUG+1.",
            )
        }
        1 => {
            let (row, marks) = (cell.row(), board.marks(cell));
            let check = move |digit| {
                require(marks.contains(digit), || format!("Choose a candidate of {cell}: {}.", or(marks)))?;
                let found = places(digit, row);
                require(found.len() == 3, || {
                    format!(
                        "In {row} the {digit} has {}, {}. That is the usual count.",
                        count(found.len(), "place"),
                        and(found)
                    )
                })?;
                Ok(fit(format!("In {row} the {digit} has three places, {}: one too many.", and(found)), ""))
            };
            HuntStage::digit(check).within(row.cells()).trying(marks.iter().map(Reply::Digit)).asking(
                format!("Which of {} appears three times in {row}?", or(marks)),
                "Count the candidates only. Every other digit appears twice, or not at all.",
            )
        }
        2 => confirm("One house is not enough.", cell.column(), Role::SetA),
        3 => confirm("The box is last.", cell.block(), Role::SetB),
        _ => HuntStage::result().about(digit).asking(
            format!("All other counts are two, and this puzzle has one solution. So what is {cell}? Enter it."),
            format!("Without its {digit}, everything would come in twos, and any solution would have a twin."),
        ),
    }
}

fn seed(board: Board, technique: Technique, shape: TrapShape) -> HuntStage {
    let barren = format!("But no {technique} through it removes anything.");
    let most = if matches!(shape, TrapShape::Extended(_)) { 3 } else { 2 };
    let check = move |cells| {
        let cell = one_cell(cells)?;
        if shape == TrapShape::Avoidable {
            require(!board.givens().contains(cell), || format!("{cell} is a given, so it could not be swapped."))?;
            return Ok(fit(format!("{cell} is no given."), &barren));
        }
        let marks = board.marks(cell);
        let said = format!("{cell} has {}.", braces(marks));
        Ok(fit(said, if marks.len() > most { "Start from a cell with fewer candidates." } else { &barren }))
    };
    let (ask, tip) = match shape {
        TrapShape::Avoidable => {
            ("Mark a digit that was entered, not given.", "Look for two entries in one line and box, or on a diagonal.")
        }
        TrapShape::Extended(_) => (
            "Mark a cell with two or three candidates.",
            "Look for two parallel lines in the same boxes, crowded with the same three digits.",
        ),
        TrapShape::Rectangle | TrapShape::Loop | TrapShape::Grave => {
            ("Mark a cell with two candidates.", "Prefer a pair that comes up again in the same row, column or box.")
        }
    };
    HuntStage::cells(Role::Pivot, check).trying_each(board.bivalue()).asking(ask, tip)
}

fn shape(board: Board, technique: Technique, trap: Trap, seed: CellSet) -> HuntStage {
    let digits = trap.body.digits();
    let check = move |cells: CellSet| {
        let strangers: CellSet = cells.iter().filter(|&cell| !board.digits(cell).intersects(digits)).collect();
        require(strangers.is_empty(), || format!("There is no {} in {}.", or(digits), listed(strangers)))?;
        let said = format!("In these cells, {} could trade places unnoticed.", and(digits));
        Ok(fit(said, "But that takes another shape, or removes nothing.").claiming(technique, [cells], DigitSet::EMPTY))
    };
    let ask = match trap.shape {
        TrapShape::Loop => {
            format!("Mark the rest of a loop of cells with {}: two in each house that it touches.", and(digits))
        }
        TrapShape::Extended(_) => {
            format!("Mark the rest of six cells with {}: three in each of two lines, facing each other.", or(digits))
        }
        TrapShape::Rectangle | TrapShape::Avoidable | TrapShape::Grave => {
            format!(
                "Mark the other corners of a rectangle on {}: two rows, two columns and just two boxes.",
                and(digits)
            )
        }
    };
    HuntStage::cells(Role::Pivot, check)
        .about(digits)
        .growing_from(seed)
        .asking(ask, "The cells may have other candidates too.")
}

fn roof(board: Board, trap: Trap) -> HuntStage {
    let check = move |cells: CellSet| {
        let strays = cells - trap.roof;
        require(strays.is_empty(), || format!("There is nothing extra for this pattern in {}.", listed(strays)))?;
        Ok(fit(format!("The extras are in {}.", and(trap.extras(&board).cells())), ""))
    };
    HuntStage::cells(Role::SetA, check).growing()
}

fn extras(board: Board, trap: Trap) -> HuntStage {
    let check = move |marked: CandidateSet| {
        let stray = (marked - trap.extras(&board)).first();
        stray.map_or(Ok(()), |Candidate { cell, digit }| {
            Err(format!("Without the {digit} in {cell}, not every count comes to two."))
        })?;
        Ok(fit("Without these, everything would come in twos. So one of them is true.", ""))
    };
    HuntStage::candidates(Role::Fin, check).growing().asking(
        "In those cells, mark the extra candidates.",
        "An extra appears more than twice in its row, its column and its box alike.",
    )
}

fn way_out(board: Board, escape: Escape, trap: Trap) -> Option<HuntStage> {
    let kept_in = |within: HouseSet| {
        let check = move |digit| {
            require(trap.body.digits_in(trap.roof).contains(digit), || {
                format!("{digit} is not a digit of the pattern there.")
            })?;
            within.iter().try_for_each(|house| {
                let own = board.places(digit) & house.cells() & trap.cells;
                require(!own.is_empty(), || format!("The pattern has no {digit} in {house}."))?;
                Checked::Ok(confined(&board, digit, house, own)?)
            })?;
            Ok(fit(
                format!("In {}, the {digit} has no place outside the pattern.", houses(within)),
                "But that removes nothing.",
            ))
        };
        HuntStage::digit(check).within(within.cells()).asking(
            format!("Which of the pattern's digits has no other place in {}?", houses(within)),
            "Look for each of them in the shaded cells.",
        )
    };
    Some(match escape {
        Escape::Locked { house, .. } => kept_in(house.into()),
        Escape::XWing { lines, .. } => kept_in(lines),
        Escape::Hidden => linked_sides(board, trap),
        Escape::Subset { .. } => {
            let check = move |cells: CellSet| {
                require(!(cells | trap.roof).common_houses().is_empty(), || {
                    "They must share a house with the extras.".into()
                })?;
                let digits = board.marks_in(cells) | trap.extra_digits;
                let sizes = format!(
                    "With the extras as one cell, that is {} with {}",
                    count(cells.len() + 1, "cell"),
                    count(digits.len(), "digit")
                );
                require(digits.len() == cells.len() + 1, || format!("{sizes}. A naked subset has as many of each."))?;
                Ok(fit(format!("{sizes}: a naked subset."), "But it removes nothing."))
            };
            HuntStage::cells(Role::SetB, check).within(trap.roof.common_houses().cells()).asking(
                format!(
                    "The extras act as one cell with {}. Mark the cells that make a naked subset with it.",
                    braces(trap.extra_digits)
                ),
                "Look in a house that holds all the extras, for small cells with the same digits.",
            )
        }
        Escape::Forced(_) | Escape::OneCell(_) | Escape::OneDigit(_) | Escape::Rivals => return None,
    })
}

fn linked_sides(board: Board, trap: Trap) -> HuntStage {
    let digits = trap.body.digits();
    let check = move |marked: CandidateSet| {
        let Some(Candidate { cell, digit }) = (marked - trap.linked(&board)).first() else {
            return Ok(fit("If one end of such a link is false, the other is true.", ""));
        };
        require(trap.body.contains(Candidate { cell, digit }), || {
            format!("Keep to the corners, and to {}.", and(digits))
        })?;
        having(&board, digit, cell.into())?;
        let sides = cell.houses().into_iter().filter(|house| house.cells().intersects(trap.roof));
        if let Some(side) = sides.min_by_key(|side| (board.places(digit) & side.cells()).len()) {
            confined(&board, digit, side, trap.cells)?;
        }
        Err(format!("No such link joins the {digit} in {cell} to a corner with an extra."))
    };
    HuntStage::candidates(Role::On, check).about(digits).growing().asking(
        format!("Mark both ends of each strong link on {} along a side with an extra.", or(digits)),
        "For each such side, look along its line, and in its box, for another place for each digit.",
    )
}

fn result(escape: Escape, trap: Trap, step: &Step) -> HuntStage {
    let (digits, extra) = (trap.body.digits(), paint(Role::Fin, "extra"));
    let (ask, tip) = match escape {
        Escape::Forced(Candidate { cell, .. }) | Escape::OneCell(cell) => (
            format!("Only {cell} has an {extra}, so it must take one."),
            format!("Strike the pattern's digits from {cell}."),
        ),
        Escape::OneDigit(digit) => (
            format!("Every {extra} is {}, and one is true.", a(digit)),
            format!("Strike the {digit}s that see all the extras."),
        ),
        Escape::Rivals => {
            (format!("One {extra} is true."), "Strike what each of the extras would rule out.".to_owned())
        }
        Escape::Subset { house, digits, .. } => (
            format!("These {} digits are used up in {house}.", number(digits.len())),
            format!("Strike {} from the rest of {house}.", and(digits)),
        ),
        Escape::Locked { digit, .. } => (
            format!("One of the cells with extras is {digit}, so the other must take an {extra}."),
            format!("Strike the pattern's other digit from {}.", and(trap.roof)),
        ),
        Escape::XWing { digit, .. } => (
            format!("The {digit}s lie on one diagonal or the other. One of those would leave no {extra}."),
            format!("Strike {digit} from {}.", and(trap.roof)),
        ),
        Escape::Hidden => (
            format!("Try {} in each corner, and follow the links. Is any {extra} left?", or(digits)),
            format!("None is after {}. Strike what leaves none.", or(step.eliminations.iter().map(the))),
        ),
    };
    HuntStage::result().asking(format!("{ask} What goes?"), tip)
}
