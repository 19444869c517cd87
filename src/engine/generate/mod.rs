//! New puzzles, made to order. Each has exactly one solution.

mod band;
mod draft;
mod fit;
mod moment;
mod request;
mod seed;
pub mod stock;
mod symmetry;
#[cfg(test)]
mod tests;

pub use band::Band;
use draft::{Drafter, PuzzleDraft};
pub use fit::left_by_one;
use fit::{PuzzleFit, PuzzleJudge};
use jiff::civil::Date;
pub use moment::{moment, showing};
pub use request::Request;
pub use seed::Seed;
pub use symmetry::Symmetry;

use crate::engine::grid::Board;
use crate::engine::technique::{Cancel, Difficulty, Level, Technique};

/// The search starts afresh after so many neighbors that are no better.
const PATIENCE: u64 = 30;
/// A puzzle that has only some other steps to lose is rare, and is given up less readily.
const PATIENCE_WHEN_CLOSE: u64 = 120;
/// How many more puzzles are tried for an exact one, once there is one that will do.
const POLISH: u64 = 300;
/// The neighbors tried in leading a puzzle for one technique alone away from its ancestor in the stock.
const DRIFT: usize = 600;

/// How far a search for a puzzle has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchProgress {
    /// The puzzles tried so far.
    pub tried: u64,
    /// The number at which the search gives up.
    pub limit: u64,
}

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// The technique is harder than the level.
    #[error("no {level} puzzle uses {technique}: it makes a puzzle {} at least", technique.level())]
    Impossible {
        /// The level asked for.
        level: Level,
        /// The technique asked for.
        technique: Technique,
    },
    /// The band lies between two methods of the scale.
    #[error("the scale rates no step {0}, so no puzzle has that rating; widen the range")]
    NoSuchRating(Band),
    /// The band is below the level.
    #[error("{level} puzzles are rated {least} at least")]
    RatedHigher { level: Level, least: Difficulty },
    /// The band is above the level.
    #[error("{level} puzzles are rated {most} at most")]
    RatedLower { level: Level, most: Difficulty },
    /// Only the stock has such puzzles, and its relatives have no symmetry.
    #[error("such puzzles are made by trading single givens of known ones, which keeps no symmetry; ask for none")]
    NoSymmetry,
    /// The puzzle to search near is not a proper one.
    #[error("the puzzle to search near must have exactly one solution")]
    NothingNear,
    /// The request is too rare.
    #[error("gave up after {tried} puzzles, none of which fitted; try another seed, or ask for less")]
    GaveUp {
        /// The puzzles tried.
        tried: u64,
    },
    /// The puzzle that came nearest has an easier step too.
    #[error(
        "gave up after {tried} puzzles: in the best of them {easier} came before {technique}, which is harder; \
         try another seed, or allow other techniques"
    )]
    Overshadowed { technique: Technique, easier: Technique, tried: u64 },
    /// No puzzle was found that the technique finishes.
    #[error(
        "gave up after {tried} puzzles: basics and {technique} finished none that needs it; allow other techniques"
    )]
    NeverEnough { technique: Technique, tried: u64 },
    /// The caller stopped the search.
    #[error("cancelled")]
    Cancelled,
}

/// A puzzle that meets the request exactly. `progress` is called after each puzzle that does not.
///
/// The search steps from the best puzzle so far to a neighbor. When that leads nowhere it starts afresh: from a random
/// puzzle or, for a rare technique, from one that is known to need it.
pub fn generate(
    request: &Request,
    seed: Seed,
    cancel: &Cancel,
    mut progress: impl FnMut(SearchProgress),
) -> Result<Board, GenerateError> {
    request.validate()?;
    let mut drafter = Drafter::new(seed.rng(), request.symmetry, request.fewest_givens());
    // The stock is shuffled so as not to be known again. A puzzle that the caller gave stays as it lies.
    let disguised =
        |ancestor: &PuzzleDraft| if request.near.is_some() { *ancestor } else { drafter.shuffled(ancestor) };
    let ancestors: Vec<PuzzleDraft> = request.ancestors().iter().map(disguised).collect();
    let is_near = !ancestors.is_empty();
    let (judge, mut limit) = (PuzzleJudge::new(request, is_near, cancel), request.budget());
    let (mut best, mut acceptable) = (None::<(PuzzleFit, PuzzleDraft)>, None);
    let (mut tried, mut improved_at, mut closest) = (0, 0, PuzzleFit::Miss(0));
    while tried < limit {
        best = best.filter(|(fit, _)| {
            tried - improved_at < if fit.has_other_steps() { PATIENCE_WHEN_CLOSE } else { PATIENCE }
        });
        if best.is_none() && is_near {
            // An ancestor is never the answer, and is left only for a relative in which the technique still has a step.
            let kept = PuzzleFit::Overtaken(Technique::ALL[0]);
            (best, improved_at) = (drafter.one_of(&ancestors).map(|ancestor| (kept, ancestor)), tried);
        }
        let draft = match &best {
            // One more given may do away with other steps, and keeps more of the path than any trade.
            Some((fit, draft)) if fit.has_other_steps() && tried % 2 == 0 => drafter.eased(draft),
            Some((_, draft)) if is_near => drafter.relative(draft),
            Some((_, draft)) => drafter.neighbor(draft),
            None => drafter.fresh(),
        };
        let to_beat = best.map(|(fit, _)| fit);
        let is_new = !ancestors.iter().any(|ancestor| ancestor.is_akin(&draft)) && request.is_near_enough(&draft);
        let fit = if is_new { judge.fit(draft.board(), to_beat) } else { PuzzleFit::Miss(0) };
        (tried, closest) = (tried + 1, closest.max(fit));
        if cancel.is_cancelled() {
            return Err(GenerateError::Cancelled);
        } else if fit == PuzzleFit::Exact {
            let drift = if is_near && request.is_stocked_alone() { DRIFT } else { 0 };
            let wander = |kept: PuzzleDraft, _| {
                let next = drafter.neighbor(&kept);
                let is_new = !ancestors.iter().any(|ancestor| ancestor.is_akin(&next));
                if is_new && judge.fit(next.board(), Some(PuzzleFit::Exact)) == PuzzleFit::Exact { next } else { kept }
            };
            return Ok((0..drift).fold(draft, wander).board());
        } else if request.tolerates(fit) && acceptable.is_none() {
            (acceptable, limit) = (Some(draft), tried + POLISH);
        }
        if Some(fit) > to_beat {
            improved_at = tried;
        }
        if Some(fit) >= to_beat {
            best = Some((fit, draft));
        }
        progress(SearchProgress { tried, limit });
    }
    acceptable.map(|draft| draft.board()).ok_or(match (request.alone(), closest) {
        (Some(technique), PuzzleFit::Detours(_, Some(easier))) => {
            GenerateError::Overshadowed { technique, easier, tried }
        }
        (Some(technique), PuzzleFit::Miss(_) | PuzzleFit::Overtaken(_) | PuzzleFit::Detours(_, None)) => {
            GenerateError::NeverEnough { technique, tried }
        }
        _ => GenerateError::GaveUp { tried },
    })
}

/// A puzzle of any level that differs from this one in a few givens. `None` unless it has exactly one solution.
pub fn relative(puzzle: &Board, seed: Seed) -> Option<Board> {
    Some(Drafter::new(seed.rng(), Symmetry::None, 0).relative(&PuzzleDraft::of(puzzle)?).board())
}

/// The day's puzzle of a level: the same for everyone.
pub fn daily(level: Level, date: Date, cancel: &Cancel) -> Result<Board, GenerateError> {
    let request = Request { level: Some(level), symmetry: Symmetry::Rotate180, ..Request::default() };
    generate(&request, Seed::daily(level, date), cancel, |_| {})
}

/// A puzzle of any level from which no given can be taken. It does not depend on the techniques.
pub fn minimal(seed: Seed) -> Board {
    Drafter::new(seed.rng(), Symmetry::None, 0).fresh().board()
}
