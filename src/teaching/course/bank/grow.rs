//! The bank's entries for the techniques that random puzzles seldom need. Their puzzles are made to order.

use super::pool::{Pool, Rank, Shortcut};
use super::{Entry, EntryKind, Origin, entries, prefix};
use crate::engine::generate::{GenerateError, Request, Seed, generate, left_by_one, relative, stock};
use crate::engine::grid::Board;
use crate::engine::route;
use crate::engine::technique::{Cancel, DISGUISED, Solver, Technique, TechniqueSet};
use crate::engine::tutor::Unproved;
use crate::teaching::course::look_alike::{LookAlike, spoilers};
use crate::teaching::course::solution;

pub const GROWN: &str = include_str!("../../../../assets/grown.tsv");
const HEADER: &str = "# Made by `sudoku-tutor bank --grown`: see docs/course-format.md.\n\
                      # technique\tkind\tseed\tstep\tposition\tspoiler\n";

/// An entry's seed is for `generate --technique`, near the stock's puzzle of that number if there is a stock.
/// A look-alike is from that puzzle, or from a relative of it.
pub const TECHNIQUES: [Technique; 13] = {
    use Technique::*;
    [
        MWing,
        SWing,
        HWing,
        LWing,
        AlmostLockedPair,
        AlmostLockedTriple,
        BrokenWing,
        BivalueOddagon,
        Fireworks,
        Tridagon,
        SkLoop,
        JuniorExocet,
        Msls,
    ]
};

const QUOTAS: [(EntryKind, usize); 2] = [(EntryKind::Drill, 24), (EntryKind::LookAlike, 8)];
/// Enough puzzles to choose the drills from.
pub const SEEDS: u64 = 64;
/// The relatives of a puzzle that are searched for a look-alike. One that has only just lost the pattern may have one.
const RELATIVES: u64 = 24;

/// Why a technique's entries could not be made.
#[derive(Debug, thiserror::Error)]
pub enum Stunted {
    #[error(transparent)]
    NoPuzzle(#[from] GenerateError),
    #[error(transparent)]
    Unproved(#[from] Unproved),
}

/// The entries of one technique in the making.
struct Nursery {
    technique: Technique,
    /// In the order of `QUOTAS`.
    pools: [Pool; 2],
}

impl Nursery {
    /// Takes one puzzle for each seed, and no two that descend from one puzzle of the stock.
    fn grown(technique: Technique, seeds: u64) -> Result<Self, Stunted> {
        let mut nursery = Self { technique, pools: QUOTAS.map(|(_, quota)| Pool::new(quota)) };
        let stock: Vec<Board> = stock::of(technique).collect();
        for seed in 0..if stock.is_empty() { seeds } else { seeds.min(stock.len() as u64) } {
            let near = stock.get(seed as usize).copied();
            // A puzzle that needs little else is the best practice, and its relatives are often like it.
            let only = near.is_some_and(|puzzle| left_by_one(Some(technique), puzzle.assuming_unique()) == 0);
            let make = |only| {
                let request = Request { technique: Some(technique), near, only, ..Request::default() };
                generate(&request, Seed::new(seed), &Cancel::default(), |_| {})
            };
            nursery.take(seed, make(only).or_else(|_| make(false))?)?;
        }
        Ok(nursery)
    }

    /// Keeps whatever the puzzle has that beats what has been found.
    fn take(&mut self, seed: u64, puzzle: Board) -> Result<(), Unproved> {
        let technique = self.technique;
        let path: Vec<_> =
            Solver::with(TechniqueSet::standard() & TechniqueSet::up_to(technique)).path(puzzle).collect();
        let Some(index) = path.iter().position(|(_, step)| step.technique == technique) else { return Ok(()) };
        let (board, step) = &path[index];
        let rank = |effort, board: &Board| Rank { shortcut: Shortcut::NONE, effort, clutter: board.live().len() };
        let entry = Entry { origin: Origin { seed, step: index }, board: *board, spoiler: None };
        let [drills, look_alikes] = &mut self.pools;
        drills.offer(rank(step.size, board), entry);

        if look_alikes.is_short() {
            let relatives = (1..=RELATIVES).filter_map(|index| relative(&puzzle, Seed::new(seed).nth(index)));
            for (step, board) in [(index, *board)].into_iter().chain(relatives.map(after_basics)) {
                if let Some(miss) = look_alike(technique, &board)? {
                    let entry = Entry { origin: Origin { seed, step }, board, spoiler: Some(miss.spoiler()) };
                    look_alikes.offer(rank(miss.size(), &board), entry);
                    break;
                }
            }
        }
        Ok(())
    }
}

/// The position in which basics run out, and the steps that lead there.
fn after_basics(mut board: Board) -> (usize, Board) {
    let steps = Solver::with(route::basics()).path(board).map(|(_, step)| step.apply(&mut board)).count();
    (steps, board)
}

fn look_alike(technique: Technique, board: &Board) -> Result<Option<LookAlike>, Unproved> {
    let Some(solution) = solution(board) else { return Ok(None) };
    let spoilers = spoilers(technique, board, &solution).iter();
    let found = spoilers.filter_map(|spoiler| LookAlike::find(technique, board, &solution, spoiler).transpose());
    let all = found.collect::<Result<Vec<_>, _>>()?;
    // Fireworks hardly ever have every digit in both outer cells, and are worth judging without.
    let is_fair = |miss: &LookAlike| miss.size() < DISGUISED || technique == Technique::Fireworks;
    Ok(all.into_iter().filter(is_fair).min_by_key(LookAlike::size))
}

/// The file, with new entries for the `chosen` techniques and those of today for the rest. `done` follows each.
pub fn file(chosen: TechniqueSet, seeds: u64, mut done: impl FnMut()) -> Result<String, Stunted> {
    let mut text = HEADER.to_owned();
    for technique in TECHNIQUES {
        let nursery = chosen.contains(technique).then(|| Nursery::grown(technique, seeds)).transpose()?;
        for (index, (kind, _)) in QUOTAS.into_iter().enumerate() {
            let kept: Vec<Entry> = match &nursery {
                Some(nursery) => nursery.pools[index].best().copied().collect(),
                None => entries(technique, kind).collect(),
            };
            text.extend(kept.iter().map(|entry| format!("{}{entry}\n", prefix(technique, kind))));
        }
        done();
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::search;

    #[test]
    fn every_line_is_an_entry_of_a_puzzle_with_one_solution_and_no_mistake() {
        let kinds = TECHNIQUES.into_iter().flat_map(|technique| EntryKind::ALL.map(|kind| (technique, kind)));
        let all: Vec<_> = kinds.flat_map(|(technique, kind)| entries(technique, kind)).collect();
        assert_eq!(all.len(), GROWN.lines().count() - HEADER.lines().count());
        for Entry { board, origin, .. } in all {
            let solutions = search::solutions(&board.givens_only(), 2);
            assert_eq!((solutions.len(), search::solutions(&board, 2)), (1, solutions), "{origin:?}");
        }
    }

    #[test]
    fn a_new_file_has_new_drills_for_the_chosen_technique_alone() {
        assert_eq!(file(TechniqueSet::default(), 0, || {}).unwrap(), GROWN);
        let text = file(TechniqueSet::of(Technique::MWing), 3, || {}).unwrap();
        let drills: Vec<_> = super::super::entries_in(&text, Technique::MWing, EntryKind::Drill).collect();
        assert!((1..=3).contains(&drills.len()));
        assert!(
            drills.iter().all(|drill| Solver::standard().next(&drill.board).unwrap().technique == Technique::MWing)
        );
    }
}
