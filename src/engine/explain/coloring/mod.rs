//! Coloring. Only as much of a cluster is colored as the result needs.

mod colors;

use colors::{Caught, Clash, Color, ColorIs, Colored, OneIsTrue, Opposite};

use super::statement::{Clause, Line, candidates_of, empty, is, mention, say, target};
use super::{Role, Story};
use crate::engine::grid::{Board, Candidate, CandidateSet, Constraint};
use crate::engine::technique::coloring::{Cluster, Edge, Pattern, Rule};
use crate::engine::technique::{Step, Technique};

const PALETTE: [[(char, Role); 2]; 2] =
    [[('A', Role::SetA), ('B', Role::SetB)], [('C', Role::SetC), ('D', Role::Pivot)]];
/// With more trapped candidates than this, all but the first are folded away.
const MOST_TRAPS_SHOWN: usize = 3;

/// With more links than this in a cluster, all but the first are folded away.
const MOST_LINKS_SHOWN: usize = 3;

pub fn tell(story: &mut Story, board: &Board, step: &Step, pattern @ Pattern { clusters, rule }: &Pattern) {
    nudge(story, board, clusters[0].members());
    let (needed, mut colors) = (needed(board, step, pattern), Vec::new());
    for (cluster, palette) in clusters.iter().zip(PALETTE) {
        let edges = pruned(cluster.edges(board), needed);
        let is_first = colors.is_empty();
        colors.extend(color_in(story, cluster, &edges, palette, is_first, step.technique != Technique::Medusa));
    }
    let (Some(&[a, b]), Some(&[c, d])) = (colors.first(), colors.last()) else { return };
    let clash =
        |[first, second]: [Candidate; 2], other| Clause::new(Clash([Colored(first, a), Colored(second, other)]));
    let (color_is, one_of) = (|color, truth| Clause::new(ColorIs(color, truth)), |two| Clause::new(OneIsTrue(two)));
    let false_color = |why: &str| say!("Color {}, as it {}. That {}.", color_is(a, false), why, target(step));
    let neither = |one: Color, other: Color| format!("{one} and {other} are not both true");
    story.tell(match (rule, clusters.len()) {
        (Rule::Trap, _) => say!("So one color is all true and the other all false: {}.", one_of([a, b])),
        (_, 1) => say!("So one color is all true and the other all false."),
        _ => say!("In each pair, one color is all true and the other all false."),
    });
    let outcome = match *rule {
        Rule::Trap => {
            trap(story, step, [(a, clusters[0].colors[0]), (b, clusters[0].colors[1])]);
            say!("One color is all true. Whichever it is, it {}.", target(step))
        }
        Rule::Bridge(pair) => {
            story.tell(say!("{}. So {}, and {}.", clash(pair, c), neither(a, c), one_of([b, d])));
            trap(story, step, [(b, clusters[0].colors[1]), (d, clusters[1].colors[1])]);
            say!("Two colors clash, so {}. Whichever it is, it {}.", one_of([b, d]), target(step))
        }
        Rule::Wrap(pair) => {
            story.end(say!(
                "{}. They cannot both be true, so {}, wherever it stands.",
                clash(pair, a),
                color_is(a, false)
            ));
            false_color("clashes with itself")
        }
        Rule::Emptied(cell) => {
            let rivals =
                board.options(Constraint::Cell(cell)).iter().map(|option| against(clusters[0].colors[0], option));
            let rivals = Line::list(rivals.collect::<CandidateSet>().iter().map(is), ", ", " and ");
            story.tell(say!(
                "{}. If {}, then {}, so {}.",
                candidates_of(board, cell).role(Role::Fin),
                color_is(a, true).supposed(),
                rivals,
                empty(Constraint::Cell(cell))
            ));
            story.end(say!("So {}.", color_is(a, false).after_all()));
            false_color("would empty a cell")
        }
        Rule::Squeeze([first, second]) => {
            story.tell(say!("{}.", clash(first, c)));
            story.tell(say!("{}.", clash(second, d)));
            story.tell(say!(
                "So if {}, then {} and {}.",
                color_is(a, true).supposed(),
                color_is(c, false),
                color_is(d, false)
            ));
            story.end(say!("But {}, so {}.", one_of([c, d]).after_all(), color_is(a, false)));
            false_color("clashes with both of the other pair")
        }
    };
    let starts = Line::list(colors.iter().map(|[color, _]| mention(color.first).role(color.role)), ", ", " and ");
    let colors = if colors.len() == 1 { "two colors" } else { "two pairs of colors" };
    story.idea(say!("Starting from {}, linked candidates take {} by turns. {}", starts, colors, outcome));
}

fn nudge(story: &mut Story, board: &Board, members: CandidateSet) {
    match members.digits().single() {
        Some(digit) => {
            story.nudge(format!("Follow the houses in which {digit} has only two places."), board.places(digit))
        }
        None => story
            .nudge("Follow the cells with two candidates, and the digits with two places in a house.", board.bivalue()),
    }
}

/// A member of the color that cannot be true together with `target`, in its own cell if there is one.
fn against(color: CandidateSet, target: Candidate) -> Candidate {
    (color & target.rivals()).iter().min_by_key(|rival| rival.cell != target.cell).unwrap_or(target)
}

/// The candidates whose colors the argument uses.
fn needed(board: &Board, step: &Step, Pattern { clusters, rule }: &Pattern) -> CandidateSet {
    let rivals =
        |color, targets: CandidateSet| targets.iter().map(|target| against(color, target)).collect::<CandidateSet>();
    let ([a, b], targets) = (clusters[0].colors, step.eliminations);
    match *rule {
        Rule::Trap => rivals(a, targets) | rivals(b, targets),
        Rule::Bridge(pair) => rivals(b, targets) | rivals(clusters[1].colors[1], targets) | pair.into_iter().collect(),
        Rule::Wrap(pair) => targets | pair.into_iter().collect(),
        Rule::Emptied(cell) => targets | rivals(a, board.options(Constraint::Cell(cell))),
        Rule::Squeeze(pairs) => targets | pairs.into_iter().flatten().collect(),
    }
}

/// The tree of links without the branches that lead to nothing needed.
fn pruned(mut edges: Vec<Edge>, needed: CandidateSet) -> Vec<Edge> {
    loop {
        let degree = |end| edges.iter().filter(|edge| edge.from == end || edge.to == end).count();
        let is_loose =
            |edge: &Edge| [edge.from, edge.to].into_iter().any(|end| !needed.contains(end) && degree(end) == 1);
        match edges.iter().rposition(is_loose).filter(|_| edges.len() > 1) {
            Some(index) => _ = edges.remove(index),
            None => return edges,
        }
    }
}

/// Colors one cluster: the first link in full, and the others in a lemma.
fn color_in(
    story: &mut Story,
    cluster: &Cluster,
    edges: &[Edge],
    palette: [(char, Role); 2],
    is_first: bool,
    tints_cells: bool,
) -> Option<[Color; 2]> {
    let (start, rest) = edges.split_first()?;
    let side = |end| usize::from(cluster.colors[1].contains(end));
    let firsts = if side(start.from) == 0 { [start.from, start.to] } else { [start.to, start.from] };
    let colors = [0, 1].map(|own| {
        let (letter, role) = palette[own];
        Color { letter, role, first: firsts[own], opposite: (palette[1 - own].0, firsts[1 - own]) }
    });
    let link = |edge: &Edge| {
        let ends = [edge.from, edge.to].map(|end| Colored(end, colors[side(end)]));
        Clause::new(Opposite { via: edge.via, ends, tints_cells })
    };
    story.tell(match is_first {
        true => say!("{}. Exactly one of the two is true, so they get opposite colors.", link(start)),
        false => say!("Start a second pair of colors: {}.", link(start)),
    });
    let go_on = |story: &mut Story| rest.iter().for_each(|edge| _ = story.tell(say!("{}.", link(edge))));
    if edges.len() > MOST_LINKS_SHOWN {
        story.prove(say!("Go on along such strong links, changing color each time."), go_on);
    } else {
        go_on(story);
    }
    Some(colors)
}

/// Removes what clashes with both of two colors, one of which is true.
fn trap(story: &mut Story, step: &Step, colors: [(Color, CandidateSet); 2]) {
    let tell_caught = |story: &mut Story, target| {
        let by = colors.map(|(color, members)| Colored(against(members, target), color));
        story.tell(say!("{}.", Clause::new(Caught { target, by })));
    };
    let mut targets = step.eliminations.iter();
    let shown = if step.eliminations.len() > MOST_TRAPS_SHOWN { 1 } else { MOST_TRAPS_SHOWN };
    targets.by_ref().take(shown).for_each(|target| tell_caught(story, target));
    if step.eliminations.len() > shown {
        story.prove(say!("Other candidates clash with both colors too."), |story| {
            targets.for_each(|target| tell_caught(story, target))
        });
    }
    story.end(say!("Whichever color is true,"));
}
