//! Telling givens from the player's entries. Apps differ in how they show it, so cells are compared within the picture.

use super::cells::Glance;
use super::ink::{Patch, SIDE, inner, middle};
use super::plane::median;
use super::rules::{Digits, FEWEST_GIVENS, cells_where, filled, repeated, solution, solutions};
use crate::engine::grid::{Cell, CellSet, Digit};
use crate::engine::search::Solutions;

type Color = [f32; 3];

/// Colors nearer than these are one ink, or one ground.
const SAME_INK: f32 = 0.16;
const SAME_GROUND: f32 = 7.0;
/// So many pixels of even the thinnest digit have its ink's full color.
const STROKE_CORE: usize = 24;

/// Few puzzles have more givens.
const MOST_USUAL: usize = 45;

/// How a cell is drawn.
struct Style {
    ground: Color,
    ink: Color,
    /// The width of its strokes, in pixels.
    weight: f32,
}

impl Style {
    fn of(patch: &Patch) -> Self {
        let color = |at: usize| patch.colors[at].map(f32::from);
        let typical = |pixels: &[usize]| [0, 1, 2].map(|channel| median(pixels.iter().map(|&at| color(at)[channel])));
        let ground = typical(&inner().collect::<Vec<_>>());
        let contrast = |at: usize| distance(color(at), ground);
        let mut strongest: Vec<usize> = middle().collect();
        strongest.sort_by_cached_key(|&at| std::cmp::Reverse(contrast(at) as u32));
        let core = typical(&strongest[..STROKE_CORE]);
        // JPEG smears a stroke's hue over its ground, so the hue is that of the whole digit.
        let away = |color: Color| [0, 1, 2].map(|channel| color[channel] - ground[channel]);
        let whole = [0, 1, 2].map(|channel| strongest.iter().map(|&at| away(color(at))[channel]).sum::<f32>());
        let along_core = |color: Color| (0..3).map(|channel| color[channel] * away(core)[channel]).sum::<f32>();
        let share = along_core(away(core)) / along_core(whole).max(1.0);
        let ink = if share < 1.0 / STROKE_CORE as f32 {
            [0, 1, 2].map(|channel| ground[channel] + share * whole[channel])
        } else {
            core
        };
        // A stroke's area is its width times half of its outline.
        let cover = |at: usize| (contrast(at) / distance(ink, ground).max(1.0)).min(1.0);
        let area: f32 = inner().map(cover).sum();
        let outline: f32 =
            inner().map(|at| distance([cover(at + 1), cover(at + SIDE), 0.0], [cover(at), cover(at), 0.0])).sum();
        Self { ground, ink, weight: 2.0 * area / outline.max(1.0) }
    }
}

fn distance(a: Color, b: Color) -> f32 {
    (0..3).map(|channel| (a[channel] - b[channel]).powi(2)).sum::<f32>().sqrt()
}

/// The cells in groups, the largest first. Two that are `alike` are in one group.
fn groups(mut cells: CellSet, alike: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while let Some(first) = cells.first() {
        let (mut group, mut fresh) = (CellSet::EMPTY, CellSet::of(first));
        while !fresh.is_empty() {
            group |= fresh;
            cells -= fresh;
            fresh = cells.iter().filter(|&cell| fresh.iter().any(|member| alike(cell, member))).collect();
        }
        groups.push(group);
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

fn opposite(cell: Cell) -> Cell {
    Cell::at(80 - cell.index())
}

/// Most published puzzles look the same after half a turn.
fn is_nearly_symmetric(cells: CellSet) -> bool {
    cells.iter().filter(|&cell| !cells.contains(opposite(cell))).count() * 6 <= cells.len()
}

/// A guess at the givens: those in their style, and those whose style a highlight may have hidden.
struct Split {
    givens: CellSet,
    unclear: CellSet,
}

impl Split {
    /// With the unclear cells that the pattern of the givens, or their need of one solution, calls for.
    fn settled(&self, digits: &Digits) -> Option<CellSet> {
        let Self { givens, unclear } = *self;
        let is_proper = |givens: &CellSet| solution(digits, *givens).is_some();
        let mirrored =
            givens | cells_where(|cell| unclear.contains(cell) && (givens | unclear).contains(opposite(cell)));
        if mirrored.iter().all(|cell| mirrored.contains(opposite(cell))) && is_proper(&mirrored) {
            return Some(mirrored);
        }
        // As many as fit. A wrong entry that is taken first would keep true givens out, so each has a turn at being last.
        let taking = |last: Option<Cell>| {
            let order = unclear.iter().filter(|&cell| Some(cell) != last).chain(last);
            order.fold(givens, |taken, cell| {
                if solutions(digits, taken.with(cell)) == Solutions::None { taken } else { taken.with(cell) }
            })
        };
        unclear.iter().map(Some).chain([None]).map(taking).filter(is_proper).max_by_key(|givens| givens.len())
    }
}

fn by_ink(styles: &[Style; 81], digits: &Digits) -> Vec<Split> {
    // Thin strokes come out paler, so a change of lightness counts for less than one of hue.
    by_color(styles, digits, 0.7)
}

fn by_color(styles: &[Style; 81], digits: &Digits, weight_of_lightness: f32) -> Vec<Split> {
    let cells = filled(digits);
    let contrast = median(cells.iter().map(|cell| distance(styles[cell].ink, styles[cell].ground)));
    let alike = |a: Cell, b: Cell| {
        let change = [0, 1, 2].map(|channel| styles[a].ink[channel] - styles[b].ink[channel]);
        let lightness = change.iter().sum::<f32>() / 3.0;
        distance(change, [lightness; 3]).hypot(weight_of_lightness * lightness) < SAME_INK * contrast.min(250.0)
    };
    let mut inks = groups(cells, alike);
    let colorfulness = |group: &CellSet| {
        let of = |Style { ink, ground, .. }: &Style| {
            distance(*ink, [ink.iter().sum::<f32>() / 3.0; 3]) - 0.2 * distance(*ink, *ground)
        };
        median(group.iter().map(|cell| of(&styles[cell])))
    };
    inks.sort_by(|a, b| colorfulness(a).total_cmp(&colorfulness(b)));
    // Apps recolor every 5 at once, the digits of a clash, or the one under the cursor.
    let clashing = repeated(digits, Cell::peers);
    let has_own_ground = |cell: Cell| {
        Cell::all().filter(|&other| distance(styles[cell].ground, styles[other].ground) < SAME_GROUND).count() == 1
    };
    let is_highlight = |group: &&CellSet| {
        let is_all_of = |digit: Digit| **group == cells_where(|cell| digits[cell] == Some(digit));
        (group.has_several() && Digit::all().any(is_all_of))
            || group.is_subset(clashing)
            || (inks.len() > 2 && group.single().is_some_and(has_own_ground))
    };
    let unclear = inks.iter().filter(is_highlight).fold(CellSet::EMPTY, |all, &group| all | group);
    let large =
        inks.iter().filter(|&&ink| ink != cells && (ink | unclear).len() >= FEWEST_GIVENS && !ink.is_subset(unclear));
    large.map(|&givens| Split { givens, unclear }).collect()
}

/// Givens on a ground of their own, which no empty cell has.
fn by_ground(styles: &[Style; 81], digits: &Digits) -> Vec<Split> {
    let cells = filled(digits);
    let grounds = groups(CellSet::ALL, |a, b| distance(styles[a].ground, styles[b].ground) < SAME_GROUND);
    // Boxes may be shaded in turn, and the cursor's houses too. Givens are spread wider than either.
    let is_spread = |ground: CellSet| cells_where(|cell| ground.intersects(cell.block().cells())).len() > 5 * 9;
    let mut large: Vec<CellSet> =
        grounds.iter().copied().filter(|&it| it.is_subset(cells) && it.len() >= 12 && is_spread(it)).collect();
    let lightness = |ground: &CellSet| median(ground.iter().map(|cell| styles[cell].ground.iter().sum()));
    large.sort_by(|a, b| lightness(a).total_cmp(&lightness(b)));
    let unclear = grounds
        .iter()
        .filter(|it| it.is_subset(cells) && !large.contains(it))
        .fold(CellSet::EMPTY, |all, &it| all | it);
    large.into_iter().map(|givens| Split { givens, unclear }).collect()
}

/// Bold givens, where the weights of the strokes leave a clear gap.
fn by_weight(styles: &[Style; 81], digits: &Digits) -> Vec<Split> {
    let mut cells: Vec<Cell> = filled(digits).iter().collect();
    cells.sort_by(|&a, &b| styles[b].weight.total_cmp(&styles[a].weight));
    let gap = |count: usize| styles[cells[count - 1]].weight / styles[cells[count]].weight;
    let widest = (FEWEST_GIVENS..cells.len())
        .max_by(|&a, &b| gap(a).total_cmp(&gap(b)))
        // A typeface may draw one of its digits lighter than the rest.
        .filter(|&count| {
            gap(count) > 1.15
                && cells[count..].iter().any(|&cell| cells[..count].iter().any(|&bold| digits[bold] == digits[cell]))
        });
    widest
        .map(|count| Split { givens: cells[..count].iter().copied().collect(), unclear: CellSet::EMPTY })
        .into_iter()
        .collect()
}

/// The givens of a screenshot. Where nothing sets some digits apart, all are givens.
pub fn on_screen(patches: &[Patch; 81], digits: &Digits) -> CellSet {
    let styles = patches.each_ref().map(Style::of);
    let splits = [by_ink, by_ground, by_weight].into_iter().flat_map(|by| by(&styles, digits));
    let mut sound: Vec<CellSet> = splits.filter_map(|split| split.settled(digits)).collect();
    // A few odd cells, such as the mistakes, are less telling than a split that leaves a puzzle of the usual size.
    sound.sort_by_key(|givens| (givens.len() > MOST_USUAL, !is_nearly_symmetric(*givens)));
    // One sign may mark only some of the entries, and another all of them.
    let narrower = |best: CellSet, other: CellSet| {
        if other.len() < best.len() && (other - best).len() <= 2 { other } else { best }
    };
    sound.into_iter().reduce(narrower).unwrap_or_else(|| filled(digits))
}

/// Whether several digits stand apart from a proper puzzle by their hue, which no light or shadow brings about.
pub fn has_colored_entries(patches: &[Patch; 81], digits: &Digits) -> bool {
    let splits = by_color(&patches.each_ref().map(Style::of), digits, 0.0);
    splits.iter().filter_map(|split| split.settled(digits)).any(|givens| (filled(digits) - givens).len() >= 3)
}

/// The givens of a photo: what is not written by hand.
pub fn on_paper(glances: &[Glance; 81], digits: &Digits) -> CellSet {
    let cells = filled(digits);
    let handwritten = |least: f32| cells & cells_where(|cell| glances[cell].is_handwritten > least);
    // One or two faint signs of a hand on a clean page are blots of the press.
    if handwritten(0.95).is_empty() && handwritten(0.5).len() <= 2 {
        return cells;
    }
    let splits = [0.5, 0.8, 0.2, 0.95].map(|least| cells - handwritten(least));
    splits.into_iter().find(|&givens| solution(digits, givens).is_some()).unwrap_or(splits[0])
}
