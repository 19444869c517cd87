//! What a puzzle must be like, and what that means for the search.

use super::draft::PuzzleDraft;
use super::fit::{self, PuzzleFit};
use super::{Band, GenerateError, Symmetry, stock};
use crate::engine::grid::Board;
use crate::engine::technique::{Difficulty, Level, Technique};

/// Singles alone solve many puzzles of 24 givens, but beginners would not call those easy.
const EASY_GIVENS: usize = 34;
/// A rating below this comes from full houses alone, which can fill 21 cells at most.
const SCANNING_BOXES: Difficulty = Difficulty::from_tenths(12);
const FULL_HOUSE_GIVENS: usize = 66;
/// A rating below this comes from hidden singles in boxes, which takes many givens.
const SCANNING_LINES: Difficulty = Difficulty::from_tenths(15);
/// The percentage of its givens that a puzzle shares with one that is near it, at the least.
const KEPT: usize = 70;
/// Random puzzles are not rated this high.
const BEYOND_CHANCE: Difficulty = Difficulty::from_tenths(95);
/// Random puzzles never need these, so theirs all descend from the stock.
const ONLY_FROM_STOCK: [Technique; 5] =
    [Technique::Tridagon, Technique::SkLoop, Technique::JuniorExocet, Technique::Msls, Technique::NestedForcingNet];

/// What a puzzle must be like. The default takes any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    /// The level of the hardest technique on the tutor's path.
    pub level: Option<Level>,
    /// A technique that the tutor's path must use. One that is off by default is switched on.
    /// With no level, a puzzle of the technique's own level is preferred.
    pub technique: Option<Technique>,
    /// The tutor's path has nothing beyond basics but the technique.
    pub only: bool,
    /// Where its rating on Sudoku Explainer's scale must lie.
    pub rating: Option<Band>,
    /// A puzzle with one solution to search near. The result keeps most of its givens where they are.
    pub near: Option<Board>,
    /// The pattern of the givens.
    pub symmetry: Symmetry,
}

impl Request {
    /// Refuses a request that the search cannot meet.
    pub fn validate(&self) -> Result<(), GenerateError> {
        if let Some((level, technique)) = self.level.zip(self.technique).filter(|(level, it)| it.level() > *level) {
            return Err(GenerateError::Impossible { level, technique });
        }
        if self.near.is_some_and(|puzzle| PuzzleDraft::of(&puzzle).is_none()) {
            return Err(GenerateError::NothingNear);
        }
        if self.symmetry != Symmetry::None && self.stocked().is_some_and(|it| ONLY_FROM_STOCK.contains(&it)) {
            return Err(GenerateError::NoSymmetry);
        }
        match (self.rating, self.target()) {
            (Some(band), _) if !band.is_attainable() => Err(GenerateError::NoSuchRating(band)),
            (Some(band), Some(level)) if band.highest < Band::of(level).lowest => {
                Err(GenerateError::RatedHigher { level, least: Band::of(level).lowest })
            }
            (Some(band), Some(level)) if band.lowest > Band::of(level).highest => {
                Err(GenerateError::RatedLower { level, most: Band::of(level).highest })
            }
            _ => Ok(()),
        }
    }

    /// The level to aim for, unless any puzzle will do.
    pub(super) fn target(&self) -> Option<Level> {
        self.level.or(self.technique.map(Technique::level))
    }

    pub(super) fn fewest_givens(&self) -> usize {
        // With many givens there is nearly always a hidden single, and no call for a naked one.
        let is_gentle = self.target() == Some(Level::Easy) && self.technique != Some(Technique::NakedSingle);
        match self.rating.map(|band| band.highest) {
            Some(highest) if highest < SCANNING_BOXES => FULL_HOUSE_GIVENS,
            Some(highest) if highest < SCANNING_LINES => EASY_GIVENS,
            _ if is_gentle => EASY_GIVENS,
            // A puzzle with givens to spare would lose its likeness with them.
            _ => self.near.map_or(0, |near| near.filled().len().saturating_sub(1)),
        }
    }

    /// The technique whose stock, if it has one, is the place to start.
    fn stocked(&self) -> Option<Technique> {
        let is_beyond_chance = self.rating.is_some_and(|band| band.lowest >= BEYOND_CHANCE);
        self.technique.or(is_beyond_chance.then_some(Technique::NestedForcingNet))
    }

    /// The puzzles to search near: none where random ones will do, or the givens must be symmetrical.
    pub(super) fn ancestors(&self) -> Vec<PuzzleDraft> {
        let all = match (self.near, self.stocked()) {
            _ if self.symmetry != Symmetry::None => return Vec::new(),
            (Some(puzzle), _) => vec![puzzle],
            (None, Some(technique)) if self.is_stocked_alone() => {
                return stock::alone(technique).filter_map(|puzzle| PuzzleDraft::of(&puzzle)).collect();
            }
            (None, technique) => technique.into_iter().flat_map(stock::of).collect(),
        };
        let is_enough = |puzzle: &&Board| self.only && fit::left_by_one(self.technique, puzzle.assuming_unique()) == 0;
        let best: Vec<PuzzleDraft> = all.iter().filter(is_enough).filter_map(PuzzleDraft::of).collect();
        if best.is_empty() { all.iter().filter_map(PuzzleDraft::of).collect() } else { best }
    }

    /// How many puzzles are tried. Those of harder levels take longer to judge, and longer still to rate.
    pub(super) fn budget(&self) -> u64 {
        let is_monster = self.stocked().is_some_and(|technique| ONLY_FROM_STOCK.contains(&technique));
        match self.target() {
            _ if is_monster && self.rating.is_some() => 300,
            _ if is_monster => 5_000,
            _ if self.rating.is_some() => 10_000,
            Some(Level::Master | Level::Extreme) => 40_000,
            _ => 100_000,
        }
    }

    /// The technique that is to be the only one beyond basics, unless it is one of them.
    pub(super) fn alone(&self) -> Option<Technique> {
        self.technique.filter(|technique| self.only && technique.level() > Level::Medium)
    }

    /// Whether the search starts from puzzles that need the technique alone. Those would not span a range of ratings.
    pub(super) fn is_stocked_alone(&self) -> bool {
        let has_stock = |technique| stock::alone(technique).next().is_some();
        self.near.is_none() && self.rating.is_none() && self.alone().is_some_and(has_stock)
    }

    pub(super) fn is_near_enough(&self, draft: &PuzzleDraft) -> bool {
        self.near.is_none_or(|near| 100 * (near.filled() & draft.board().filled()).len() >= KEPT * near.filled().len())
    }

    /// Whether a puzzle that is not exact will do, if no better one turns up soon.
    pub(super) fn tolerates(&self, fit: PuzzleFit) -> bool {
        self.rating.is_none()
            && match fit {
                PuzzleFit::WrongLevel(_) => self.level.is_none() && !self.only,
                PuzzleFit::Sprawls => true,
                _ => false,
            }
    }
}
