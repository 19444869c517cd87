//! Making the bank: solving generated puzzles, and keeping the positions that teach best.

use std::cmp::Reverse;
use std::fmt;
use std::ops::RangeInclusive;

use super::pool::{Pool, Rank, Shortcut};
use super::{Entry, EntryKind, HEADER, Origin, prefix};
use crate::engine::generate::{Seed, minimal};
use crate::engine::grid::Board;
use crate::engine::technique::{Solver, Technique};
use crate::engine::tutor::Unproved;
use crate::teaching::course::look_alike::{LookAlike, spoilers};
use crate::teaching::course::{best_hint, needs_notes};

const DRILLS: usize = 24;
const LOOK_ALIKES: usize = 8;
/// A drill of singles needs enough empty cells to be a search, and few enough for a beginner.
const OPEN_FOR_SINGLES: RangeInclusive<usize> = 28..=44;

/// The drills of the techniques that the course leads up to: more of them, in steps from the plainest form on.
///
/// Each row has the technique, the easiest step of the position, the cells in the pattern, and how many to keep.
/// An ALS-XZ of one cell and three goes by the name of WXYZ-Wing, and is the form to begin with.
const SHOWCASE: [(Technique, Technique, RangeInclusive<usize>, usize); 6] = {
    use Technique::{AlsXz, BugPlusOne, SueDeCoq, WxyzWing};
    [
        (BugPlusOne, BugPlusOne, 0..=81, 60),
        (SueDeCoq, SueDeCoq, 4..=4, 36),
        (SueDeCoq, SueDeCoq, 5..=5, 18),
        (SueDeCoq, SueDeCoq, 6..=6, 6),
        (AlsXz, WxyzWing, 4..=4, 36),
        (AlsXz, AlsXz, 4..=5, 24),
    ]
};

/// A position on the tutor's way through a puzzle.
struct Stop {
    origin: Origin,
    board: Board,
    easiest: Technique,
}

impl Stop {
    fn suits(&self, technique: Technique) -> bool {
        if needs_notes(technique) {
            return needs_notes(self.easiest);
        }
        self.easiest == technique
            && OPEN_FOR_SINGLES.contains(&self.board.open().len())
            && self.board.struck().is_empty()
    }

    fn rank(&self, shortcut: Shortcut, effort: usize) -> Rank {
        Rank { shortcut, effort, clutter: self.board.live().len() }
    }

    fn entry(&self) -> Entry {
        Entry { origin: self.origin, board: self.board, spoiler: None }
    }
}

/// One puzzle, solved.
struct Route {
    /// The hardest first.
    stops: Vec<Stop>,
    solution: Board,
}

impl Route {
    fn of(seed: u64) -> Option<Self> {
        let (solver, mut solution) = (Solver::standard(), minimal(Seed::new(seed)));
        let mut stops = Vec::new();
        for (index, (board, step)) in solver.path(solution).enumerate() {
            stops.push(Stop { origin: Origin { seed, step: index }, board, easiest: step.technique });
            step.apply(&mut solution);
        }
        stops.sort_by_key(|stop| Reverse(stop.easiest));
        solution.is_solved().then_some(Self { stops, solution })
    }

    fn stops_for(&self, technique: Technique) -> impl Iterator<Item = (&Stop, Shortcut)> {
        let suited = self.stops.iter().filter(move |stop| stop.suits(technique));
        suited.map(move |stop| (stop, Shortcut::of(technique, stop.easiest)))
    }
}

/// Drills of one form.
struct Tier {
    /// The easiest step that their positions must have, if it matters.
    easiest: Option<Technique>,
    sizes: RangeInclusive<usize>,
    pool: Pool,
}

impl Tier {
    fn all(technique: Technique) -> Vec<Self> {
        let own = SHOWCASE.into_iter().filter(|row| row.0 == technique);
        let tier = |(_, easiest, sizes, quota)| Self { easiest: Some(easiest), sizes, pool: Pool::new(quota) };
        let tiers: Vec<_> = own.map(tier).collect();
        if tiers.is_empty() {
            vec![Self { easiest: None, sizes: 0..=usize::MAX, pool: Pool::new(DRILLS) }]
        } else {
            tiers
        }
    }

    fn wants(&self, stop: &Stop, shortcut: Shortcut) -> bool {
        self.easiest.is_none_or(|easiest| easiest == stop.easiest) && self.pool.wants(shortcut)
    }
}

/// What is kept for one technique. A puzzle gives at most one entry of each kind.
struct Shelf {
    technique: Technique,
    drills: Vec<Tier>,
    look_alikes: Pool,
}

impl Shelf {
    fn pools(&self) -> impl Iterator<Item = (Technique, EntryKind, &Pool)> {
        let drills = self.drills.iter().map(|tier| (EntryKind::Drill, &tier.pool));
        let all = drills.chain([(EntryKind::LookAlike, &self.look_alikes)]);
        all.map(|(kind, pool)| (self.technique, kind, pool))
    }

    fn seek_drill(&mut self, route: &Route) -> Result<(), Unproved> {
        let technique = self.technique;
        // Where a harder step is the easiest, an ordinary technique has already been tried.
        let is_possible = |stop: &Stop| stop.easiest <= technique || !technique.is_on_by_default();
        for (stop, shortcut) in route.stops_for(technique).filter(|(stop, _)| is_possible(stop)) {
            let mut tiers = self.drills.iter_mut().filter(|tier| tier.wants(stop, shortcut)).peekable();
            if tiers.peek().is_some()
                && let Some(hint) = best_hint(technique, &stop.board)?
                && let Some(tier) = tiers.find(|tier| tier.sizes.contains(&hint.step().size))
            {
                tier.pool.offer(stop.rank(shortcut, hint.step().size), stop.entry());
                break;
            }
        }
        Ok(())
    }

    fn seek_look_alike(&mut self, route: &Route) -> Result<(), Unproved> {
        let technique = self.technique;
        // Each try is a search for every candidate, and a slight shortcut does a look-alike no harm.
        let stops = route.stops_for(technique).map(|(stop, shortcut)| (stop, shortcut.max(Shortcut::SLIGHT)));
        for (stop, shortcut) in stops.filter(|(_, shortcut)| self.look_alikes.wants(*shortcut)) {
            let spoilers = spoilers(technique, &stop.board, &route.solution).iter();
            let found =
                spoilers.filter_map(|it| LookAlike::find(technique, &stop.board, &route.solution, it).transpose());
            if let Some(look_alike) = found.collect::<Result<Vec<_>, _>>()?.into_iter().min_by_key(LookAlike::size) {
                let entry = Entry { spoiler: Some(look_alike.spoiler()), ..stop.entry() };
                self.look_alikes.offer(stop.rank(shortcut, look_alike.size()), entry);
                return Ok(());
            }
        }
        Ok(())
    }
}

/// A bank in the making. Displays as the file. The same seeds give the same bank.
pub struct Miner(Vec<Shelf>);

impl Miner {
    pub fn new(techniques: impl IntoIterator<Item = Technique>) -> Self {
        let shelf = |technique| Shelf { technique, drills: Tier::all(technique), look_alikes: Pool::new(LOOK_ALIKES) };
        Self(techniques.into_iter().map(shelf).collect())
    }

    /// Solves one seed's puzzle, and keeps whatever beats what has been found.
    pub fn dig(&mut self, seed: u64) -> Result<(), Unproved> {
        let Some(route) = Route::of(seed) else { return Ok(()) };
        self.0.iter_mut().try_for_each(|shelf| shelf.seek_drill(&route).and_then(|()| shelf.seek_look_alike(&route)))
    }

    /// What there is too little of, such as `3 look-alike entries for Jellyfish`.
    pub fn shortages(&self) -> Vec<String> {
        let short = self.pools().filter(|(.., pool)| pool.is_short());
        short
            .map(|(technique, kind, pool)| format!("{} {} entries for {technique}", pool.best().count(), kind.id()))
            .collect()
    }

    fn pools(&self) -> impl Iterator<Item = (Technique, EntryKind, &Pool)> {
        self.0.iter().flat_map(Shelf::pools)
    }
}

impl fmt::Display for Miner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(HEADER)?;
        self.pools().try_for_each(|(technique, kind, pool)| {
            pool.best().try_for_each(|entry| writeln!(f, "{}{entry}", prefix(technique, kind)))
        })
    }
}
