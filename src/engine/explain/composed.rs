//! A player's chain whose nodes may be sets, and whose links may rest on a deadly pattern.

use std::rc::Rc;

use super::statement::{Canvas, Checked, Clause, Known, Statement, Value, Voice, require, say, target};
use super::words::{agree, and, braces, houses, number, or};
use super::{LinkKind, Marks, Role, Story, paint};
use crate::engine::grid::{Board, Constraint};
use crate::engine::notation;
use crate::engine::technique::Step;
use crate::engine::technique::composed::{Composed, Hop, Node, Sense, Snare};
use crate::engine::technique::links::Strong;
use crate::engine::technique::uniqueness::TrapShape;

pub fn tell(story: &mut Story, board: &Board, step: &Step, chain: &Composed) {
    notation::eureka(board, step).into_iter().for_each(|text| story.notation(text));
    let area = chain.first().cells.iter().map(|cell| cell.block().cells()).collect();
    story.nudge("Start in the tinted area, and follow strong and weak links in turn.", area);
    let shared = Rc::new((*board, chain.clone()));
    let said = |part| Clause::new(Told { subject: Rc::clone(&shared), part });
    let shape = if chain.is_ring(board) { "ring" } else { "chain" };
    story.idea(say!("A {} of strong and weak links {}.", shape, target(step)));
    if chain.snare.is_some() {
        story.tell(say!("This assumes that the puzzle has a unique solution. {}.", said(Part::Snare)));
    }
    for index in 0..chain.hops.len() {
        let opening = if index == 0 { "Suppose that" } else { "Then" };
        story.tell(say!("{} {}. {}.", opening, said(Part::Off(index)), said(Part::On(index))));
    }
    let by_ends = chain.eliminations(board);
    for candidate in (step.eliminations - by_ends).iter() {
        let is_untold = !story.unremoved(candidate.into()).is_empty();
        if let Some(stretch @ [first, last]) = chain.stretch_against(board, candidate).filter(|_| is_untold) {
            let lost = (chain.hops[first].off.rivals(board) & chain.hops[last].on.rivals(board)) - by_ends;
            story.remove(say!("A part of the chain is enough to show that {}.", said(Part::Stretch(stretch))), lost);
        }
    }
    if chain.is_ring(board) {
        story.tell(say!("And so {}, as we supposed: the ring closes.", said(Part::Closing)));
        story.end(say!("Run the other way, it gives each node the other value. {}.", said(Part::Ends)));
    } else if chain.first().is_like(chain.last(), board) {
        story.end(say!("So the supposition defeats itself, and {}.", said(Part::Ends)));
    } else if !by_ends.is_empty() {
        story.end(say!("So {}. What clashes with both is false.", said(Part::Ends)));
    }
}

#[derive(Clone, Copy)]
enum Part {
    Snare,
    /// This strong link's first node is false: supposed, or by the weak link before it.
    Off(usize),
    /// This strong link's reasons, and so its second node.
    On(usize),
    /// The ends of the chain from one of these strong links to the other.
    Stretch([usize; 2]),
    Closing,
    Ends,
}

/// One part of the walk along a chain.
struct Told {
    subject: Rc<(Board, Composed)>,
    part: Part,
}

fn is_weak(board: &Board, chain: &Composed, [on, off]: [Node; 2]) -> bool {
    let lost = on.rivals(board) | off.rivals(board);
    on.excludes(off, board) || chain.snare.is_some_and(|snare| snare.ways_out(board).is_subset(&lost))
}

fn is_strong(board: &Board, hop: &Hop) -> bool {
    Hop::between(board, hop.off, hop.on).as_ref() == Some(hop)
}

fn is_unbroken(board: &Board, chain: &Composed, hops: &[Hop]) -> bool {
    hops.iter().all(|hop| is_strong(board, hop))
        && hops.windows(2).all(|pair| is_weak(board, chain, [pair[0].on, pair[1].off]))
}

impl Statement for Told {
    fn words(&self, _: Voice) -> String {
        let (board, chain) = &*self.subject;
        match self.part {
            Part::Snare => chain.snare.iter().map(|snare| deadly_words(board, snare)).collect(),
            Part::Off(0) | Part::Closing => node_is_false(board, chain.first()),
            Part::Off(index) => {
                let (on, off) = (chain.hops[index - 1].on, chain.hops[index].off);
                let both = on.candidates(board) | off.candidates(board);
                let why = match both.cells().common_houses().first() {
                    _ if !on.excludes(off, board) => ", or the deadly pattern would have no way out".to_owned(),
                    Some(house) if !both.digits().has_several() => format!(" (same {})", house.kind().name()),
                    _ => String::new(),
                };
                format!("{}{why}", node_is_false(board, off))
            }
            Part::On(index) => {
                let hop = &chain.hops[index];
                format!("{}. So {}", why_strong(board, hop), node_is_true(board, hop.on))
            }
            Part::Ends if chain.is_ring(board) => "what is false either way goes".to_owned(),
            Part::Ends if chain.first().is_like(chain.last(), board) => node_is_true(board, chain.last()),
            Part::Ends => one_end_is_true(board, [chain.first(), chain.last()]),
            Part::Stretch([first, last]) => one_end_is_true(board, [chain.hops[first].off, chain.hops[last].on]),
        }
    }

    fn check(&self, known: &mut Known) -> Checked {
        let (board, chain) = (&known.board.clone(), &self.subject.1);
        let hops = &chain.hops;
        let holds = match self.part {
            Part::Snare => chain.snare.is_some() && board.is_unique(),
            Part::Off(0) => true,
            Part::Off(index) => is_weak(board, chain, [hops[index - 1].on, hops[index].off]),
            Part::On(index) => is_strong(board, &hops[index]),
            Part::Closing => chain.is_ring(board),
            Part::Stretch([first, last]) => {
                known.learn(Value::False(hops[first].off.rivals(board) & hops[last].on.rivals(board)));
                is_unbroken(board, chain, &hops[first..=last])
            }
            Part::Ends => {
                known.learn(Value::False(chain.eliminations(board)));
                chain.placements(board).iter().for_each(|placed| known.learn(Value::True(placed.into())));
                is_unbroken(board, chain, hops)
            }
        };
        require(holds, "there is no such link")
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (board, chain) = &*self.subject;
        let (first, last) = (chain.first().candidates(board), chain.last().candidates(board));
        match self.part {
            Part::Snare => chain.snare.iter().for_each(|snare| draw_snare(canvas.pattern, board, snare)),
            Part::Off(0) => {}
            Part::Off(index) => {
                draw_link(canvas.pattern, board, LinkKind::Weak, [chain.hops[index - 1].on, chain.hops[index].off])
            }
            Part::On(index) => draw_hop(canvas.pattern, board, &chain.hops[index]),
            Part::Closing => _ = canvas.pattern.link(LinkKind::Weak, last, first),
            Part::Stretch([first, last]) => {
                let ends = chain.hops[first].off.candidates(board) | chain.hops[last].on.candidates(board);
                canvas.frame.cells(Role::Pivot, ends.cells());
            }
            Part::Ends => _ = canvas.frame.cells(Role::Pivot, (first | last).cells()),
        }
    }
}

pub fn one_end_is_true(board: &Board, [first, last]: [Node; 2]) -> String {
    format!("{}, or else {}", node_is_true(board, first), node_is_true(board, last))
}

/// `r1c2 or r1c3 is 5`; `r6c1 and r6c2 hold 1 and 9`.
pub fn node_is_true(board: &Board, node: Node) -> String {
    let cells = node.candidates(board).cells();
    let words = match node.sense {
        Sense::All if node.digits.has_several() => format!("{} hold {}", and(cells), and(node.digits)),
        _ => format!("{} is {}", or(cells), or(node.digits)),
    };
    paint(Role::On, words).to_string()
}

fn node_is_false(board: &Board, node: Node) -> String {
    let cells = node.candidates(board).cells();
    let words = match node.sense {
        Sense::All if node.digits.has_several() => {
            let all = if node.digits.len() == 2 { "both" } else { "all of" };
            format!("{} do not hold {all} {}", and(cells), and(node.digits))
        }
        _ => format!("{} {} not {}", and(cells), agree(cells.len(), "is", "are"), or(node.digits)),
    };
    paint(Role::Off, words).to_string()
}

/// Why the two nodes cannot both be false, as a clause.
pub fn why_strong(board: &Board, hop: &Hop) -> String {
    let of_reason = |reason: &Strong| match *reason {
        Strong::Truth(Constraint::Cell(cell)) => format!("{cell} can only be {}", or(board.marks(cell))),
        Strong::Truth(truth @ Constraint::House(house, digit)) => {
            format!("{house} can have {digit} only in {}", or(board.options(truth).cells()))
        }
        Strong::Set(cells) => {
            let (digits, named) = (board.marks_in(cells), paint(Role::SetA, and(cells)));
            let spare = number(digits.len().saturating_sub(cells.len()));
            format!("{named} have just {}, and can spare only {spare} of them", braces(digits))
        }
    };
    let of_snare = |snare: &Snare| match snare.trap.shape {
        TrapShape::Grave => "one way out of the bivalue universal grave is true".to_owned(),
        _ => format!("one way out of the deadly pattern in {} is true", and(snare.trap.cells)),
    };
    hop.reasons.iter().map(of_reason).chain(hop.snare.iter().map(of_snare)).collect::<Vec<_>>().join(", and ")
}

fn deadly_words(board: &Board, snare: &Snare) -> String {
    let (trap, ways_out) = (snare.trap, snare.ways_out(board));
    let ways = ways_out.cells().iter().map(|cell| format!("{} in {cell}", or(ways_out.digits_in(cell))));
    let (cells, ways) = (paint(Role::SetB, and(trap.cells)), paint(Role::Fin, ways.collect::<Vec<_>>().join("; ")));
    let swap = "they could be swapped for a second solution";
    match trap.shape {
        _ if !snare.guarded.is_empty() => {
            format!(
                "if {cells} held the {} of {}, {swap}. The ways out are {ways}",
                and(trap.body.digits()),
                houses(snare.guarded)
            )
        }
        TrapShape::Grave => {
            format!("without {ways}, every cell would have two candidates, each twice in its houses, and {swap}")
        }
        _ => format!("if {cells} held nothing but {}, {swap}. The ways out are {ways}", and(trap.body.digits())),
    }
}

/// The first node of a strong link is drawn as false, and the second as true.
pub fn draw_link(marks: &mut Marks, board: &Board, kind: LinkKind, ends: [Node; 2]) {
    let [from, to] = ends.map(|node| node.candidates(board));
    let [before, after] = if kind == LinkKind::Strong { [Role::Off, Role::On] } else { [Role::On, Role::Off] };
    marks.candidates(before, from).candidates(after, to).link(kind, from, to);
}

pub fn draw_hop(marks: &mut Marks, board: &Board, hop: &Hop) {
    for reason in &hop.reasons {
        if let Strong::Set(cells) = *reason {
            marks.cells(Role::SetA, cells).outline(Role::SetA, cells);
        }
    }
    hop.snare.iter().for_each(|snare| draw_snare(marks, board, snare));
    draw_link(marks, board, LinkKind::Strong, [hop.off, hop.on]);
}

pub fn draw_snare(marks: &mut Marks, board: &Board, snare: &Snare) {
    let cells = if snare.trap.shape == TrapShape::Grave { snare.trap.roof } else { snare.trap.cells };
    marks.cells(Role::SetB, cells).candidates(Role::Fin, snare.ways_out(board));
}
