//! The live candidates of a position, numbered densely in reading order, with the links between them.

use arrayvec::ArrayVec;

use crate::engine::grid::{Candidate, CandidateSet, Constraint};

/// A candidate's number in its graph.
pub type Id = u16;

/// The claim that a candidate is true (on) or false (off).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim(u16);

impl Claim {
    #[inline]
    pub const fn on(id: Id) -> Self {
        Self(2 * id + 1)
    }

    #[inline]
    pub const fn off(id: Id) -> Self {
        Self(2 * id)
    }

    #[inline]
    pub const fn id(self) -> Id {
        self.0 / 2
    }

    #[inline]
    pub const fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub const fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The candidates left in a constraint as one sum, which tells when one is left and which.
#[derive(Clone, Copy, Default)]
pub struct Remainder(u16);

impl Remainder {
    /// Above every id.
    const UNIT: u16 = 1024;
    /// For a constraint that never forces its last candidate.
    pub const IGNORED: Self = Self(u16::MAX);

    #[inline]
    pub const fn without(self, id: Id) -> Self {
        Self(self.0 - Self::UNIT - id)
    }

    #[inline]
    pub const fn last(self) -> Option<Id> {
        if self.0 / Self::UNIT == 1 { Some(self.0 - Self::UNIT) } else { None }
    }
}

/// A candidate with its links. Constraints are given by their index.
pub struct Vertex {
    pub candidate: Candidate,
    pub constraints: [u16; 4],
    /// Those in its cell, then those of its digit in its box, row and column.
    pub rivals: ArrayVec<Id, 28>,
    pub rivals_in_cell: usize,
    /// Its share of a proof's fingerprint, the same in every graph.
    pub key: u64,
}

/// Scatters the candidates over 64 bits, so that sums of different sets of them differ.
fn key(Candidate { cell, digit }: Candidate) -> u64 {
    // 2^64 over the golden ratio, the usual odd multiplier for such scattering.
    const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
    let once = ((9 * cell.index() + digit.index() + 1) as u64).wrapping_mul(SCATTER);
    (once ^ once >> 29).wrapping_mul(SCATTER).rotate_left(32)
}

pub struct ClaimGraph {
    pub live: CandidateSet,
    pub vertices: Vec<Vertex>,
    pub remainders: [Remainder; Constraint::COUNT],
    members: [ArrayVec<Id, 9>; Constraint::COUNT],
    ids: [Id; Candidate::COUNT],
}

impl ClaimGraph {
    pub fn new(live: CandidateSet) -> Self {
        let mut graph = Self {
            live,
            vertices: Vec::with_capacity(live.len()),
            remainders: [Remainder::default(); Constraint::COUNT],
            members: [const { ArrayVec::new_const() }; Constraint::COUNT],
            ids: [0; Candidate::COUNT],
        };
        let in_cell = |cell| live.digits_in(cell).iter().map(move |digit| Candidate::new(cell, digit));
        for (id, candidate) in (0..).zip(live.cells().iter().flat_map(in_cell)) {
            let [cell, row, column, block] = candidate.constraints();
            let constraints = [cell, block, row, column].map(|constraint: Constraint| constraint.index() as u16);
            for constraint in constraints.map(usize::from) {
                graph.members[constraint].push(id);
                graph.remainders[constraint].0 += Remainder::UNIT + id;
            }
            graph.ids[candidate] = id;
            graph.vertices.push(Vertex {
                candidate,
                constraints,
                rivals: ArrayVec::new(),
                rivals_in_cell: 0,
                key: key(candidate),
            });
        }
        for (id, vertex) in (0..).zip(&mut graph.vertices) {
            let Candidate { cell, digit } = vertex.candidate;
            vertex.rivals.extend(graph.members[cell.index()].iter().copied().filter(|&other| other != id));
            vertex.rivals_in_cell = vertex.rivals.len();
            let (peers, block) = (live[digit] & cell.peers(), cell.block().cells());
            let id_in = |peer| graph.ids[Candidate::new(peer, digit)];
            vertex.rivals.extend((peers & block).iter().map(id_in));
            for line in [cell.row(), cell.column()] {
                vertex.rivals.extend(((peers - block) & line.cells()).iter().map(id_in));
            }
        }
        graph
    }

    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.vertices.len() as Id
    }

    /// Of a live candidate.
    #[inline]
    pub fn id(&self, candidate: Candidate) -> Id {
        self.ids[candidate]
    }

    #[inline]
    pub fn vertex(&self, id: Id) -> &Vertex {
        &self.vertices[usize::from(id)]
    }

    /// The live candidates of a constraint, in order.
    #[inline]
    pub fn members(&self, constraint: u16) -> &[Id] {
        &self.members[usize::from(constraint)]
    }

    /// What goes when a claim is proved: the candidate, or the others in its cell.
    pub fn removed_by(&self, claim: Claim) -> CandidateSet {
        let Candidate { cell, digit } = self.vertex(claim.id()).candidate;
        let digits = if claim.is_on() { self.live.digits_in(cell).without(digit) } else { digit.into() };
        CandidateSet::product(digits, cell)
    }
}
