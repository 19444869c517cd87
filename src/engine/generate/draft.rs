//! A puzzle in the making: a full grid, and the cells of it that are given.

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::Symmetry;
use crate::engine::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, HouseSet, Shuffle};
use crate::engine::search;
use crate::engine::technique::single;

/// A neighbor's grid is one of the first so many that its remaining givens allow.
const GRIDS_TO_CHOOSE_FROM: usize = 12;

/// Its givens always have exactly one solution.
#[derive(Clone, Copy)]
pub struct PuzzleDraft {
    solution: [Option<Digit>; 81],
    givens: CellSet,
}

impl PuzzleDraft {
    /// The board's digits as givens. `None` unless they have exactly one solution.
    pub fn of(board: &Board) -> Option<Self> {
        let [solution] = search::solutions(&board.keeping(CellSet::ALL), 2)[..] else { return None };
        Some(Self { solution: *solution.values(), givens: !board.open() })
    }

    /// Whether one is the other with givens added.
    pub fn is_akin(&self, other: &Self) -> bool {
        self.solution == other.solution && (self.givens.is_subset(other.givens) || other.givens.is_subset(self.givens))
    }

    pub fn board(&self) -> Board {
        Board::new(self.values(), self.givens).expect("a part of a solution has no clash").assuming_unique()
    }

    fn values(&self) -> [Option<Digit>; 81] {
        std::array::from_fn(|index| self.solution[index].filter(|_| self.givens.contains(Cell::at(index))))
    }
}

/// Makes drafts of one symmetry.
pub struct Drafter<R> {
    rng: R,
    orbits: Vec<CellSet>,
    /// No givens are taken away below this number.
    fewest_givens: usize,
}

impl<R: Rng> Drafter<R> {
    pub fn new(rng: R, symmetry: Symmetry, fewest_givens: usize) -> Self {
        Self { rng, orbits: symmetry.orbits(), fewest_givens }
    }

    pub fn fresh(&mut self) -> PuzzleDraft {
        // The boxes on a diagonal share no house, and any digits in them can be completed.
        let mut values = [None; 81];
        for block in HouseSet::BOXES.iter().step_by(4) {
            let mut digits: [Digit; 9] = std::array::from_fn(Digit::at);
            digits.shuffle(&mut self.rng);
            block.cells().iter().zip(digits).for_each(|(cell, digit)| values[cell] = Some(digit));
        }
        let grid = Board::new(values, CellSet::EMPTY).ok().and_then(|start| search::solutions(&start, 1).pop());
        let grid = grid.expect("three boxes on a diagonal have a completion");
        let solution = *Shuffle::random(&mut self.rng).board(&grid).values();
        self.thinned(PuzzleDraft { solution, givens: CellSet::ALL })
    }

    /// A puzzle with most of the same givens. It tends to need the same techniques.
    pub fn neighbor(&mut self, draft: &PuzzleDraft) -> PuzzleDraft {
        let dropped = self.orbit_among(draft.givens);
        let mut next = PuzzleDraft { givens: draft.givens - dropped, ..*draft };
        // The same grid keeps the end of the path alike, and another gets further from a dead end.
        if self.rng.random() {
            let grids = search::solutions(&next.board(), GRIDS_TO_CHOOSE_FROM);
            next.solution = grids.iter().choose(&mut self.rng).map_or(draft.solution, |grid| *grid.values());
        }
        // One new given at least, or thinning would lead back to the same puzzle.
        let mut ambiguous = search::ambiguous_cells(&next.board()) - dropped;
        loop {
            next.givens |= self.orbit_among(if ambiguous.is_empty() { !draft.givens } else { ambiguous });
            ambiguous = search::ambiguous_cells(&next.board());
            if ambiguous.is_empty() {
                return self.thinned(next);
            }
        }
    }

    /// The same puzzle with one more given, or orbit of givens, that singles would not place.
    pub fn eased(&mut self, draft: &PuzzleDraft) -> PuzzleDraft {
        let mut stuck = draft.board();
        single::fill_all(&mut stuck);
        PuzzleDraft { givens: draft.givens | self.orbit_among(stuck.open()), ..*draft }
    }

    pub fn one_of(&mut self, drafts: &[PuzzleDraft]) -> Option<PuzzleDraft> {
        drafts.iter().copied().choose(&mut self.rng)
    }

    pub fn shuffled(&mut self, draft: &PuzzleDraft) -> PuzzleDraft {
        let shuffle = Shuffle::random(&mut self.rng);
        let grid = PuzzleDraft { givens: CellSet::ALL, ..*draft }.board();
        PuzzleDraft { solution: *shuffle.board(&grid).values(), givens: shuffle.cells(draft.givens) }
    }

    /// A puzzle with one given traded for another, and perhaps one more added. It has no symmetry.
    ///
    /// A `neighbor` gains givens until it has one solution, which a rare pattern seldom survives.
    pub fn relative(&mut self, draft: &PuzzleDraft) -> PuzzleDraft {
        // With few givens there may be no trade at all, and an added one makes room for some.
        let added = if self.rng.random() { self.orbit_among(!draft.givens) } else { CellSet::EMPTY };
        let dropped = self.orbit_among(draft.givens);
        let loose = PuzzleDraft { givens: (draft.givens | added) - dropped, ..*draft }.board();
        let mut trades: Vec<Candidate> = loose
            .live()
            .iter()
            .filter(|&one| !dropped.contains(one.cell) || draft.solution[one.cell] != Some(one.digit))
            .collect();
        trades.shuffle(&mut self.rng);
        let traded = trades.into_iter().find_map(|given| {
            let mut board = loose;
            board.place(given);
            (search::count(&board, 2) == 1).then(|| PuzzleDraft::of(&board))?
        });
        match traded {
            Some(traded) => self.thinned(traded),
            None => self.neighbor(draft),
        }
    }

    fn orbit_among(&mut self, cells: CellSet) -> CellSet {
        let orbits = self.orbits.iter().copied().filter(|orbit| orbit.intersects(cells));
        orbits.choose(&mut self.rng).unwrap_or_default()
    }

    /// Takes away every orbit of givens that the puzzle can do without, in random order.
    fn thinned(&mut self, mut draft: PuzzleDraft) -> PuzzleDraft {
        self.orbits.shuffle(&mut self.rng);
        let mut digits = draft.values().map(|value| value.map_or(DigitSet::ALL, DigitSet::of));
        for &orbit in &self.orbits {
            if !draft.givens.intersects(orbit) || (draft.givens - orbit).len() < self.fewest_givens {
                continue;
            }
            if let Some(fewer) = without(&digits, orbit) {
                (digits, draft.givens) = (fewer, draft.givens - orbit);
            }
        }
        draft
    }
}

/// The cells' digits with `givens` left open, if that adds no solution.
fn without(digits: &[DigitSet; 81], givens: CellSet) -> Option<[DigitSet; 81]> {
    // A new solution differs in one of these cells, and to look for just that is quicker than to count.
    let mut fewer = *digits;
    for cell in givens {
        fewer[cell] = !digits[cell];
        if search::count_with(|cell| fewer[cell], 1) > 0 {
            return None;
        }
        fewer[cell] = DigitSet::ALL;
    }
    Some(fewer)
}
