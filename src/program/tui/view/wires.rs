//! Links on the text board: lines through the characters that hold no digit. Strong ones are double, weak ones dashed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ratatui::layout::{Offset, Position, Rect};

use super::{BoardLayout, Canvas, Grid};
use crate::engine::explain::{Arrow, LinkKind};
use crate::engine::grid::{Candidate, Cell};
use crate::program::settings::Slot;
use crate::teaching::picture::Emphasis;

/// More lines than these could not be followed.
const MOST: usize = 20;
/// What a step costs. A character is twice as high as it is wide.
const ACROSS: u16 = 2;
const DOWN: u16 = 4;
const TURN: u16 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Heading {
    Right,
    Down,
    Left,
    Up,
}

impl Heading {
    const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    const fn step(self) -> Offset {
        let (x, y) = [(1, 0), (0, 1), (-1, 0), (0, -1)][self as usize];
        Offset { x, y }
    }

    const fn reversed(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    const fn is_level(self) -> bool {
        matches!(self, Self::Right | Self::Left)
    }
}

/// What a character of the board holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Free,
    /// The rim of a chip.
    Verge,
    Rule,
    Wire,
    /// A given or an entry, with a column on either side.
    Value,
    /// A note, a sign or an arrowhead.
    Note,
}

impl Ground {
    /// What it costs to pass, beside the step. A short way behind a digit is easier to follow than a long way round.
    const fn toll(self) -> u16 {
        match self {
            Self::Free => 0,
            Self::Verge => 1,
            Self::Rule => 2,
            Self::Value => 7,
            Self::Wire => 14,
            Self::Note => 30,
        }
    }

    /// Whether a line passes behind it.
    const fn is_taken(self) -> bool {
        matches!(self, Self::Wire | Self::Value | Self::Note)
    }
}

struct Field {
    area: Rect,
    ground: Vec<Ground>,
}

/// The link that is being told gets the first choice of way, and then the short ones, which have the fewest.
pub fn draw(grid: &Grid, canvas: &mut Canvas, layout: &BoardLayout) {
    let links = grid.links();
    if links.is_empty() {
        return;
    }
    let mut field = Field::of(grid, canvas, layout);
    let filled: Vec<_> = Cell::all().filter_map(|cell| Some((layout.cell(cell), grid.filling_role(cell)?))).collect();
    let mut latest: Vec<_> = links
        .iter()
        .rev()
        .take(MOST)
        .filter_map(|(arrow, emphasis)| Some((ends(arrow, layout)?, arrow, emphasis)))
        .collect();
    latest.sort_by_key(|&((from, to), _, &emphasis)| (emphasis != Emphasis::Told, distance(from, to)));
    for ((from, to), arrow, emphasis) in latest {
        let Some(way) = field.way(from, to) else { continue };
        let slot = if arrow.kind == LinkKind::Strong { Slot::StrongLink } else { Slot::WeakLink };
        for pair in way.windows(2) {
            let ((at, arriving), (next, leaving)) = (pair[0], pair[1]);
            let index = field.index(at);
            if !field.ground[index].is_taken() {
                let symbol = if next == to {
                    ['►', '▼', '◄', '▲'][leaving as usize]
                } else {
                    piece(arrow.kind, arriving, leaving)
                };
                let fill = filled.iter().find(|(area, _)| area.contains(at)).map(|&(_, role)| role);
                canvas.put(at.x, at.y, symbol, canvas.theme.wire(slot, *emphasis, fill));
                field.ground[index] = if next == to { Ground::Note } else { Ground::Wire };
            }
        }
    }
}

/// A link joins the nearest members of its ends.
fn ends(arrow: &Arrow, layout: &BoardLayout) -> Option<(Position, Position)> {
    let slot = |Candidate { cell, digit }| layout.slot(cell, digit);
    let pairs = arrow.from.iter().flat_map(|from| arrow.to.iter().map(move |to| (slot(from), slot(to))));
    pairs.filter(|(from, to)| from != to).min_by_key(|&(from, to)| distance(from, to))
}

fn distance(from: Position, to: Position) -> u16 {
    ACROSS * from.x.abs_diff(to.x) + DOWN * from.y.abs_diff(to.y)
}

fn piece(kind: LinkKind, arriving: Heading, leaving: Heading) -> char {
    let sides = [arriving.reversed(), leaving];
    let (strong, weak) = match (sides.contains(&Heading::Right), sides.contains(&Heading::Down)) {
        _ if arriving == leaving && leaving.is_level() => ('═', '┄'),
        _ if arriving == leaving => ('║', '┆'),
        (true, true) => ('╔', '╭'),
        (false, true) => ('╗', '╮'),
        (true, false) => ('╚', '╰'),
        (false, false) => ('╝', '╯'),
    };
    if kind == LinkKind::Strong { strong } else { weak }
}

impl Field {
    /// The board as it has been drawn, without its top line, which has the labels.
    fn of(grid: &Grid, canvas: &Canvas, layout: &BoardLayout) -> Self {
        let area = super::layout::below(layout.frame, 1);
        let mut field = Self { area, ground: vec![Ground::Rule; area.area() as usize] };
        let reach = u16::from(layout.has_big_digits(canvas.theme));
        for cell in Cell::all() {
            let (square, middle, is_filled) = (layout.cell(cell), layout.middle(cell), grid.values[cell].is_some());
            for at in square.positions() {
                let index = field.index(at);
                field.ground[index] = match canvas.symbol(at.x, at.y) {
                    _ if is_filled && at.x.abs_diff(middle.x) <= 1 && at.y.abs_diff(middle.y) <= reach => Ground::Value,
                    " " => Ground::Free,
                    "▌" | "▐" => Ground::Verge,
                    _ => Ground::Note,
                };
            }
        }
        field
    }

    fn index(&self, at: Position) -> usize {
        usize::from(at.y - self.area.y) * usize::from(self.area.width) + usize::from(at.x - self.area.x)
    }

    /// The cheapest way, by A*: each character after `from` up to `to`, and the heading with which it is entered.
    fn way(&self, from: Position, to: Position) -> Option<Vec<(Position, Heading)>> {
        let state = |at: Position, heading: Heading| 4 * self.index(at) + heading as usize;
        // For each state the least cost so far, and the heading one step earlier.
        let mut best = vec![(u16::MAX, Heading::Right); 4 * self.ground.len()];
        let mut open: BinaryHeap<_> = Heading::ALL.map(|heading| Reverse((0, 0, from, heading))).into();
        while let Some(Reverse((_, cost, mut at, mut heading))) = open.pop() {
            if at == to {
                let mut way = Vec::new();
                while at != from {
                    way.push((at, heading));
                    (at, heading) = (at + heading.reversed().step(), best[state(at, heading)].1);
                }
                way.reverse();
                return Some(way);
            }
            for turned in Heading::ALL.into_iter().filter(|&turned| turned != heading.reversed()) {
                let next = at + turned.step();
                let Some(toll) = self.toll(at, next, [from, to]) else { continue };
                // A line that turned out of sight could not be followed, and a head that turns looks loose.
                let is_hidden = at != from && self.ground[self.index(at)].is_taken();
                let turn = if is_hidden {
                    8 * TURN
                } else if next == to {
                    2 * TURN
                } else {
                    TURN
                };
                let cost = cost + distance(at, next) + toll + if turned == heading { 0 } else { turn };
                if cost < best[state(next, turned)].0 {
                    best[state(next, turned)] = (cost, heading);
                    open.push(Reverse((cost + distance(next, to), cost, next, turned)));
                }
            }
        }
        None
    }

    /// None if the step cannot be taken.
    fn toll(&self, at: Position, next: Position, [from, to]: [Position; 2]) -> Option<u16> {
        if !self.area.contains(next) || next == from || (at, next) == (from, to) {
            return None;
        }
        // A line should be seen to leave its candidate, and its head needs a free character.
        let [here, there] = [at, next].map(|place| self.ground[self.index(place)]);
        let is_unclear = (next == to && here.is_taken()) || (at == from && there.is_taken());
        Some(if is_unclear { 3 * Ground::Note.toll() } else { 0 } + if next == to { 0 } else { there.toll() })
    }
}
