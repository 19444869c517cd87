//! A grid laid out as a cell a line: an indented list, or a table copied from a web page.

use super::reading::Reading;
use crate::engine::format::sheet::{MEANT_AS_GRID, Sheet};
use crate::engine::format::text::cells::Line;

pub fn readings(lines: &[Line]) -> Vec<Reading> {
    if lines[0].item.is_none() {
        return Vec::new();
    }
    let listed = &lines[..lines.iter().take_while(|line| line.item.is_some() || line.is_border()).count()];
    let items: Vec<_> =
        (0..).zip(listed).filter_map(|(place, line)| Some((place, line.item.as_ref()?.slot?))).collect();
    if items.len() < *MEANT_AS_GRID.start() {
        return Vec::new();
    }
    // Many more cells are those of the next grid.
    let (places, slots): (Vec<usize>, _) =
        items.iter().take(if MEANT_AS_GRID.contains(&items.len()) { items.len() } else { 81 }).copied().unzip();
    vec![Reading::new(Sheet::from_slots(slots), lines[0].number, 0..places[places.len() - 1] + 1)]
}
