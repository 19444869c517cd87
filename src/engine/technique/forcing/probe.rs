//! Following an assumption through singles, as fast as possible and with no record of why.

use wide::u16x8;

use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, Constraint, Digit};

/// A candidate, as its index in the tables below.
pub type Choice = u16;
/// A constraint, as its index.
pub type Truth = u16;

pub const TRUTHS: usize = Constraint::COUNT;
/// The truths that one vector instruction takes.
pub const LANES: usize = 8;
/// A truth's nine candidates, one bit each.
pub const OPTIONS: u16 = 0x1ff;
/// A cell that has been filled keeps its digit in the four bits above its candidates.
const DIGIT_SHIFT: u32 = 9;
/// Marks a truth that is met or ignored. With two bits it never looks like a single.
const SETTLED: u16 = 0xc000;

/// Each candidate's four truths, with its bit in each. The tables are padded so that masked indices need no check.
static SLOTS: [[(Truth, u16); 4]; 1024] = {
    let mut slots = [[(0, 0); 4]; 1024];
    let mut index = 0;
    while index < Candidate::COUNT {
        let (digit, row, column) = (index / 81, index % 81 / 9, index % 9);
        let places = [digit, column, row, row % 3 * 3 + column % 3];
        let truths = candidate(index as Choice).constraints();
        let mut kind = 0;
        while kind < 4 {
            slots[index][kind] = (truths[kind].index() as Truth, 1 << places[kind]);
            kind += 1;
        }
        index += 1;
    }
    slots
};

/// Each truth's candidates, by bit.
static MEMBERS: [[Choice; 16]; 512] = {
    let mut members = [[0; 16]; 512];
    let mut index = 0;
    while index < Candidate::COUNT * 4 {
        let (truth, bit) = SLOTS[index / 4][index % 4];
        members[truth as usize][bit.trailing_zeros() as usize] = (index / 4) as Choice;
        index += 1;
    }
    members
};

pub const fn candidate(choice: Choice) -> Candidate {
    Candidate::new(Cell::at(choice as usize % 81), Digit::at(choice as usize / 81))
}

pub fn choice(candidate: Candidate) -> Choice {
    candidate.index() as Choice
}

pub fn constraint(truth: Truth) -> Constraint {
    Constraint::at(truth.into())
}

#[inline]
pub fn slots(choice: Choice) -> &'static [(Truth, u16); 4] {
    &SLOTS[usize::from(choice) % 1024]
}

/// The candidates of a truth that `bits` stands for.
#[inline]
pub fn members(truth: Truth, bits: u16) -> impl Iterator<Item = Choice> {
    let (row, mut bits) = (&MEMBERS[usize::from(truth) % 512], bits & OPTIONS);
    std::iter::from_fn(move || {
        let member = (bits != 0).then(|| row[bits.trailing_zeros() as usize % 16])?;
        bits &= bits - 1;
        Some(member)
    })
}

/// The places in a box that share no row and no column with this one, all as bits.
#[inline]
fn off_the_lines(place: u16) -> u16 {
    const PLACES: [u16; 9] = [0o660, 0o550, 0o330, 0o606, 0o505, 0o303, 0o066, 0o055, 0o033];
    PLACES[place.trailing_zeros() as usize]
}

/// Each lane without its lowest bit.
#[inline]
pub fn less_one(bits: u16x8) -> u16x8 {
    bits & (bits - u16x8::splat(1))
}

/// A bit for each lane that has any.
#[inline]
pub fn occupied(bits: u16x8) -> u8 {
    !bits.simd_eq(u16x8::splat(0)).to_bitmask() as u8
}

/// The lanes that a mask from [`occupied`] stands for.
#[inline]
pub fn lanes(mut mask: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % LANES)?;
        mask &= mask - 1;
        Some(lane)
    })
}

/// The candidates left in each truth, padded to whole vectors.
#[derive(Clone, Copy)]
pub struct Options([u16; TRUTHS.next_multiple_of(LANES)]);

/// Truths that have come down to one candidate or none, in the order in which they did.
pub struct Agenda {
    truths: [Truth; 1024],
    taken: usize,
    added: usize,
}

impl Agenda {
    pub fn new() -> Self {
        Self { truths: [0; 1024], taken: 0, added: 0 }
    }

    #[inline]
    pub fn clear(&mut self) {
        (self.taken, self.added) = (0, 0);
    }

    #[inline]
    pub fn take(&mut self) -> Option<Truth> {
        let truth = (self.taken < self.added).then(|| self.truths[self.taken % 1024])?;
        self.taken += 1;
        Some(truth)
    }

    /// Always writes, and counts the entry only if it is wanted: a branch here would often be mispredicted.
    #[inline]
    pub fn add_if(&mut self, wanted: bool, truth: Truth) {
        self.truths[self.added % 1024] = truth;
        self.added += usize::from(wanted);
    }
}

impl Options {
    /// A state from which every real one differs in each open truth.
    pub const UNSEEN: Self = Self([0; _]);

    pub fn new(live: &CandidateSet) -> Self {
        let Self(mut options) = Self::UNSEEN;
        live.iter().for_each(|candidate| {
            slots(choice(candidate)).iter().for_each(|&(truth, bit)| options[usize::from(truth)] |= bit);
        });
        Self(options.map(|bits| if bits == 0 { SETTLED } else { bits }))
    }

    /// The same, but a cell's last candidate is not forced.
    pub fn ignoring_cells(mut self) -> Self {
        self.0[..81].iter_mut().for_each(|bits| *bits |= SETTLED);
        self
    }

    #[inline]
    pub fn of(&self, truth: Truth) -> u16 {
        self.0[usize::from(truth)]
    }

    #[inline]
    pub fn is_live(&self, choice: Choice) -> bool {
        let (truth, bit) = slots(choice)[0];
        self.of(truth) & bit != 0
    }

    /// The candidate that has been made true in a cell.
    #[inline]
    fn placed_in(&self, cell: Truth) -> Option<Choice> {
        let digit = (self.of(cell) & !SETTLED) >> DIGIT_SHIFT;
        Some(digit.checked_sub(1)? * 81 + cell)
    }

    #[inline]
    pub fn is_true(&self, choice: Choice) -> bool {
        self.placed_in(slots(choice)[0].0) == Some(choice)
    }

    /// The candidates that have been made true.
    pub fn placed(&self) -> impl Iterator<Item = Choice> {
        (0..81).filter_map(|cell| self.placed_in(cell))
    }

    pub fn is_solved(&self) -> bool {
        self.0[..81].iter().all(|&bits| bits & SETTLED != 0)
    }

    /// `board`, from which this state has followed, with all that has followed.
    pub fn applied_to(&self, board: &Board) -> Board {
        let mut after = *board;
        self.placed().for_each(|placed| after.place(candidate(placed)));
        let live: CandidateSet = self.live().map(candidate).collect();
        after.eliminate(&(*after.live() - live));
        after
    }

    /// A number that tells states apart, but for a chance in 2^64.
    pub fn fingerprint(&self) -> u64 {
        // The multiplier is 2^64 over the golden ratio, which scatters bits well.
        let mix = |hash: u64, &bits: &u16| (hash.rotate_left(23) ^ u64::from(bits)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0[..81].iter().fold(0, mix)
    }

    #[inline]
    fn vectors(&self) -> impl Iterator<Item = u16x8> {
        self.0.as_chunks().0.iter().map(|&truths| u16x8::from_array(truths) & u16x8::splat(OPTIONS))
    }

    /// Lists the truths that differ from `earlier` and have two or three candidates, and returns how many there are.
    #[inline]
    pub fn narrowed_since(&self, earlier: &Self, list: &mut [Truth; 512]) -> usize {
        let mut count = 0;
        for (index, (now, before)) in self.vectors().zip(earlier.vectors()).enumerate() {
            let beyond_one = less_one(now);
            let is_small = beyond_one & less_one(less_one(beyond_one)).simd_eq(u16x8::splat(0));
            for lane in lanes(occupied(is_small & now.simd_ne(before))) {
                list[count % 512] = (index * LANES + lane) as Truth;
                count += 1;
            }
        }
        count
    }

    /// The undecided candidates, cell by cell.
    pub fn live(&self) -> impl Iterator<Item = Choice> {
        (0..81).flat_map(|cell| members(cell, self.of(cell)))
    }

    /// How much is still open. Truths with few candidates count for much less, as contradictions come from them.
    pub fn looseness(&self) -> u32 {
        /// What a truth's second, third, fourth and fifth candidates add.
        const WEIGHTS: [u16; 4] = [2, 5, 2, 1];
        let mut sums = u16x8::splat(0);
        for mut left in self.vectors() {
            for weight in WEIGHTS {
                left = less_one(left);
                sums += left.simd_ne(u16x8::splat(0)) & u16x8::splat(weight);
            }
        }
        sums.to_array().into_iter().map(u32::from).sum()
    }

    /// The truths that have one candidate.
    pub fn singles(&self) -> impl Iterator<Item = Truth> {
        (0..TRUTHS as Truth).filter(|&truth| self.of(truth).is_power_of_two())
    }

    #[inline]
    pub fn remove(&mut self, choice: Choice, agenda: &mut Agenda) {
        for &(truth, bit) in slots(choice) {
            let left = &mut self.0[usize::from(truth)];
            *left &= !bit;
            agenda.add_if(*left & left.wrapping_sub(1) == 0, truth);
        }
    }

    /// Makes a live candidate true, and calls `removed` with each rival that goes.
    #[inline]
    pub fn place(&mut self, choice: Choice, agenda: &mut Agenda, mut removed: impl FnMut(Choice)) {
        let own = slots(choice);
        own.iter().for_each(|&(truth, bit)| self.0[usize::from(truth)] = self.of(truth) & !bit | SETTLED);
        self.0[usize::from(own[0].0)] |= (choice / 81 + 1) << DIGIT_SHIFT;
        // One loop takes all four truths, 16 bits each, as the end of every loop is likely to be mispredicted.
        let left = |kind: usize| u64::from(self.of(own[kind].0) & OPTIONS) << (16 * kind);
        let mut rivals = left(0) | left(1) | left(2) | left(3) & u64::from(off_the_lines(own[3].1)) << 48;
        while rivals != 0 {
            let bit = rivals.trailing_zeros() as usize;
            rivals &= rivals - 1;
            let rival = MEMBERS[usize::from(own[bit / 16 % 4].0) % 512][bit % 16];
            self.remove(rival, agenda);
            removed(rival);
        }
    }

    /// Places singles until the agenda is empty, and calls `placed` with each. False on a contradiction.
    #[inline]
    pub fn settle(&mut self, agenda: &mut Agenda, mut placed: impl FnMut(Choice)) -> bool {
        while let Some(truth) = agenda.take() {
            let bits = self.of(truth);
            if bits == 0 {
                return false;
            }
            if let Some(single) = members(truth, bits).next() {
                self.place(single, agenda, |_| {});
                placed(single);
            }
        }
        true
    }

    /// The state once a candidate and the singles that follow are placed, unless they end in a contradiction.
    #[inline]
    pub fn assuming(&self, choice: Choice, agenda: &mut Agenda, placed: impl FnMut(Choice)) -> Option<Self> {
        let mut after = *self;
        agenda.clear();
        after.place(choice, agenda, |_| {});
        after.settle(agenda, placed).then_some(after)
    }

    /// The same once a live candidate is false.
    #[inline]
    pub fn denying(&self, choice: Choice, agenda: &mut Agenda) -> Option<Self> {
        let mut after = *self;
        agenda.clear();
        after.remove(choice, agenda);
        after.settle(agenda, |_| {}).then_some(after)
    }

    /// The candidates that singles alone refute, those that need the fewest first.
    pub fn refuted(&self, agenda: &mut Agenda) -> Vec<Choice> {
        let mut refuted = Vec::new();
        // What an assumption forces without a contradiction cannot lead to one itself.
        let mut harmless = [false; 1024];
        for choice in self.live() {
            if harmless[usize::from(choice) % 1024] {
                continue;
            }
            let (mut forced, mut count) = ([0; 128], 0);
            let note = |single| {
                forced[count % 128] = single;
                count += 1;
            };
            if self.assuming(choice, agenda, note).is_some() {
                forced[..count].iter().for_each(|&single| harmless[usize::from(single) % 1024] = true);
            } else {
                refuted.push((count, choice));
            }
        }
        refuted.sort_unstable();
        refuted.into_iter().map(|(_, choice)| choice).collect()
    }
}
