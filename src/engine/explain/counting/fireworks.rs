//! Fireworks.

use super::fact::{exact_count, fact, only_outside};
use crate::engine::explain::statement::{Clause, Line, Value, require, say, target};
use crate::engine::explain::words::{agree, and, number, or};
use crate::engine::explain::{LinkKind, Role, Story, paint};
use crate::engine::grid::{Board, CandidateSet, Cell, CellSet, DigitSet};
use crate::engine::proof::Cover;
use crate::engine::technique::Step;
use crate::engine::technique::counting::{Firework, Fireworks};

pub fn tell(story: &mut Story, board: &Board, step: &Step, pattern: &Fireworks) {
    let (parts, cells) = (pattern.parts(), pattern.cells());
    let count = |words| exact_count(words, Cover::fireworks(parts, cells));
    super::note(story, step, and(parts.iter().map(|part| format!("({}){}", part.digits, part.cells()))));
    let center = parts[0].center;
    let lines = center.row().cells() | center.column().cells();
    story.nudge(
        format!("Look at what {} and {} can have outside {}.", center.row(), center.column(), center.block()),
        lines,
    );
    let digits = and(parts.iter().map(|part| part.digits).collect::<DigitSet>());
    let trapped = count(format!(
        "{} trap the digits {digits} in {}, so they fill those cells",
        agree(parts.len(), "a row and a column", "two rows and two columns"),
        and(cells)
    ));
    story.idea(say!("{}. That {}.", trapped, target(step)));

    for (part, role) in parts.iter().zip([Role::SetA, Role::SetB]) {
        story.keep().cells(Role::Pivot, part.center).cells(Role::SetC, part.cells().without(part.center));
        draw(story, board, part, role);
        story.tell(wings(part)).cells(Role::Area, part.center.row().cells() | part.center.column().cells());
        let why = if role == Role::SetA { WHY } else { "" };
        story.tell(say!("{}So {}.", why, caught(part))).cells(Role::Area, part.center.block().cells());
    }
    let size = number(cells.len());
    let filled = count(format!("that makes {size} digits for {size} cells: each cell takes a different one"));
    story.remove(say!("{}.", filled), pattern.strangers(board));
    if !pattern.box_eliminations(board).is_empty() {
        let boxes = and(parts.iter().map(|part| {
            format!(
                "{} has {} in {} or {}",
                part.center.block(),
                and(part.digits),
                part.center.row(),
                part.center.column()
            )
        }));
        story.end(say!(
            "So each digit is missing from a cell outside the box, and that cell's line has it inside the box: {}.",
            count(boxes.to_string())
        ));
    }
}

pub const WHY: &str = "If a digit is in neither of those two cells, both lines have it inside the box. \
    The box holds it once, so it stands where the lines cross. ";

pub fn draw(story: &mut Story, board: &Board, firework: &Firework, role: Role) {
    for digit in firework.digits {
        let [near, far] = [firework.cells().without(firework.wings[1]), firework.wings[1].into()]
            .map(|cells| CandidateSet::product(digit, cells & board.places(digit)));
        story.keep().candidates(role, near | far);
        if !near.is_empty() && !far.is_empty() {
            story.keep().link(LinkKind::Strong, near, far);
        }
    }
}

pub fn wings(&Firework { center, wings, digits }: &Firework) -> Line {
    let only = |line, wing: Cell| only_outside(center.block(), line, digits, (Role::SetC, wing.into()));
    say!("{}. {}.", only(center.row(), wings[0]), only(center.column(), wings[1]))
}

/// `4 and 6 are each in r1c1, r1c7 or r7c1`.
pub fn caught(firework: &Firework) -> Clause {
    let (Firework { center, digits, .. }, cells) = (*firework, firework.cells());
    let words = format!("{} {} in {}", and(digits), agree(digits.len(), "is", "are each"), paint(Role::On, or(cells)));
    fact(words, move |known| {
        let elsewhere = (center.row().cells() | center.column().cells()) - center.block().cells() - cells;
        let holds_none = |cells: CellSet| cells.iter().all(|cell| !known.board.digits(cell).intersects(digits));
        require(holds_none(elsewhere), "a line has another place outside the box")?;
        digits.iter().for_each(|digit| known.learn(Value::True(CandidateSet::product(digit, cells))));
        Ok(())
    })
}
