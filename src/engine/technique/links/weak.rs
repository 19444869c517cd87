//! Finding the weak links among a graph's nodes.

use super::lists::Lists;
use super::{Node, NodeId};
use crate::engine::grid::{Candidate, Cell, Digit, DigitSet, House, HouseSet};

/// Where some cells lie within each kind of house: nine bits each for their columns, their rows and their places in a box.
#[derive(Clone, Copy, Default)]
pub struct Footprint(u32);

static FOOTPRINTS: [u32; 81] = {
    let mut footprints = [0; 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        footprints[index] = 1 << column | 1 << (9 + row) | 1 << (18 + row % 3 * 3 + column % 3);
        index += 1;
    }
    footprints
};

impl Footprint {
    #[inline]
    pub fn with(self, cell: Cell) -> Self {
        Self(self.0 | FOOTPRINTS[cell])
    }
}

/// A node as one house sees it. Two are weakly linked by that house if their bits are disjoint.
#[derive(Clone, Copy, Default)]
struct Member {
    /// Its places in the house. In a box also its lines, so that a link is left to the line that has it too.
    bits: u32,
    id: NodeId,
}

impl Member {
    #[inline]
    fn new(Footprint(footprint): Footprint, houses: HouseSet, house: House, id: NodeId) -> Self {
        // Each kind of house has the same nine bits in a footprint as in a set of houses.
        const KINDS: [[HouseSet; 2]; 3] = [
            [HouseSet::ROWS, HouseSet::EMPTY],
            [HouseSet::COLUMNS, HouseSet::EMPTY],
            [HouseSet::BOXES, HouseSet::LINES],
        ];
        let [places, lines] = KINDS[house.kind() as usize];
        Self { bits: footprint & places.bits() | (houses & lines).bits(), id }
    }

    #[inline]
    fn excludes(self, other: Self) -> bool {
        self.bits & other.bits == 0
    }
}

/// The nodes of each digit in each house.
pub struct Homes(Lists<Member>);

impl Homes {
    const COUNT: u16 = 9 * 27;

    #[inline]
    fn address(house: House, digit: Digit) -> u16 {
        (27 * digit.index() + house.index()) as u16
    }

    pub fn new(nodes: &[Node]) -> Self {
        let entries = nodes.iter().zip(0..).flat_map(|(&Node { group, houses, footprint, .. }, id)| {
            let entry = move |house| (Self::address(house, group.digit), Member::new(footprint, houses, house, id));
            houses.iter().map(entry)
        });
        Self(Lists::new(Self::COUNT.into(), entries))
    }

    /// The nodes of the candidate's digit that it sees whole.
    pub fn seen_by(&self, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = NodeId> {
        cell.houses().into_iter().flat_map(move |house| {
            let own = Member::new(Footprint::default().with(cell), cell.house_set(), house, 0);
            self.0.of(Self::address(house, digit)).iter().filter(move |other| own.excludes(**other)).map(|it| it.id)
        })
    }

    /// Each weak link of one digit in one house.
    pub fn pairs(&self) -> Vec<[NodeId; 2]> {
        let most = self.0.each().map(|all| all.len() * all.len().saturating_sub(1) / 2).sum();
        let (mut pairs, mut count) = (vec![[0; 2]; most], 0);
        for all in self.0.each().filter(|all| all.len() > 1) {
            for (index, &node) in all.iter().enumerate().skip(1) {
                for &other in &all[..index] {
                    // Always written, and kept only if it is a link: a branch here would often be mispredicted.
                    pairs[count] = [other.id, node.id];
                    count += usize::from(node.excludes(other));
                }
            }
        }
        pairs.truncate(count);
        pairs
    }
}

/// Adds each weak link between two candidates of one cell.
pub fn add_pairs_in_cells(nodes: &[Node], pairs: &mut Vec<[NodeId; 2]>) {
    let (mut digits, mut ids) = ([DigitSet::EMPTY; 81], [[0; 9]; 81]);
    for (node, id) in nodes.iter().zip(0..) {
        if let Some(Candidate { cell, digit }) = node.group.single() {
            digits[cell].insert(digit);
            ids[cell][digit] = id;
        }
    }
    for (digits, ids) in digits.into_iter().zip(&ids).filter(|(digits, _)| digits.has_several()) {
        let mut earlier = DigitSet::EMPTY;
        for digit in digits {
            earlier.iter().for_each(|other| pairs.push([ids[other], ids[digit]]));
            earlier.insert(digit);
        }
    }
}
