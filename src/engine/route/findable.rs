//! The tutor's route: no step harder to find than it must be, and few of them.

use super::chains::{MOST_SET_CELLS, Span};
use super::ladder::{Ladder, plain_steps};
use super::moves::{self, Offer, Scope};
use super::search::{self, Aim, Outset};
use super::{Ceiling, Effort, Move, Preference, Tier, basics, can_search, easiest_first, frames, trim, up_to_level};
use crate::engine::grid::Board;
use crate::engine::technique::forcing::Options;
use crate::engine::technique::{Level, Solver, Step, Technique, TechniqueSet};

/// The search's budget: so much, and so much for each move of the easiest-first path.
const LEAST_WORK: usize = 500;
const WORK_A_MOVE: usize = 700;
const MOST_WORK: usize = 22_000;
/// The effort guessed for a whole route, as a percentage of that of the easiest-first path. Guessing high favors progress.
const SHARE: u32 = 200;
const SPRAWLING_SPAN: Span = Span { links: 12, set_cells: MOST_SET_CELLS };
/// The frames of a forcing step that are neither links nor inferences, at the least.
const OPENING_AND_CLOSING: usize = 3;
/// A learner of forcing steps is shown them up to this length where the puzzle needs none.
const FRAMES_FOR_PRACTICE: usize = 12;

struct EasiestFinding {
    ladder: Ladder,
    preference: Preference,
    /// The hardest technique of the easiest-first path, and the frames of its longest forcing step.
    needed: Technique,
    most_frames: usize,
    /// The effort left for each hundred of a position's looseness.
    slope: u32,
}

/// The moves, and the techniques that they were chosen from.
pub fn moves(
    solver: &Solver,
    board: &Board,
    ceiling: Ceiling,
    preference: Preference,
    progress: &mut dyn FnMut(u8),
) -> (TechniqueSet, Vec<Move>) {
    let solver = &solver.within(ceiling.fixed().unwrap_or(TechniqueSet::ALL));
    let (solver, (path, is_whole)) = match by_what_is_known(solver, board, preference) {
        Some((familiar, path)) => (familiar, (path, true)),
        None => (solver.clone(), easiest_first(solver, board)),
    };
    let Some(start) = path.first().map(|first| first.board).filter(|_| is_whole && can_search(&solver)) else {
        return (solver.techniques, path);
    };
    let highest = path.iter().map(|taken| Tier::of(&taken.board, &taken.step)).max().unwrap_or(Tier::Plain);
    let (ladder, tier) = match ceiling {
        Ceiling::OwnLevel => lowest_ladder(&solver, &path, highest, preference),
        _ => climbed(solver, &start, highest),
    };
    let aim = EasiestFinding::new(ladder, preference, &path);
    let budget = (LEAST_WORK + WORK_A_MOVE * path.len()).min(MOST_WORK);
    let known = (highest == Tier::Plain).then(|| path.clone());
    let found = search::best(&aim, Outset { board: start, tier, known, budget }, progress);
    let moves = found.unwrap_or_else(|| aim.after_last_forcing(path, budget));
    (aim.solver().techniques, trim::without_idle_moves(&aim, moves))
}

/// The solver with only what the player knows and its easiest-first path, if that reaches the end.
fn by_what_is_known(solver: &Solver, board: &Board, preference: Preference) -> Option<(Solver, Vec<Move>)> {
    let familiar = solver.within(preference.familiar() | basics());
    let knows_more = !(familiar.techniques - basics()).is_empty();
    let (path, is_whole) = knows_more.then(|| easiest_first(&familiar, board))?;
    is_whole.then_some((familiar, path))
}

fn climbed(solver: Solver, start: &Board, enough: Tier) -> (Ladder, Tier) {
    let ladder = Ladder::new(solver);
    let tier = ladder.needed(start, enough);
    (ladder, tier)
}

/// The techniques to choose from, and the tier that the position needs with them.
///
/// They are those of its own level, or of master if that spares a sprawling step. Nothing harder than it needs is brought
/// in for a player who does not know it, nor where the puzzle turns on one technique and should teach that.
fn lowest_ladder(solver: &Solver, path: &[Move], highest: Tier, preference: Preference) -> (Ladder, Tier) {
    let (start, hardest) = (&path[0].board, hardest_of(path));
    let with =
        |techniques| climbed(solver.within(techniques | preference.learning.into_iter().collect()), start, highest);
    let own_level = up_to_level(hardest.level());
    let is_uniform = path.iter().all(|taken| taken.step.technique == hardest);
    let needed = (hardest.level() < Level::Extreme && (is_uniform || preference.is_personal()))
        .then(|| TechniqueSet::up_to(hardest) | (preference.familiar() & own_level));
    let own = (hardest.level() < Level::Master).then_some(own_level);
    let plain = needed.into_iter().chain(own).map(with).find(|&(_, tier)| tier == Tier::Plain);
    plain.unwrap_or_else(|| with(own_level | up_to_level(Level::Master)))
}

fn hardest_of(path: &[Move]) -> Technique {
    path.iter().map(|taken| taken.step.technique).max().unwrap_or(Technique::FullHouse)
}

fn is_forcing(taken: &Move) -> bool {
    Tier::least_of(taken.step.technique) >= Tier::Forcing
}

impl EasiestFinding {
    /// `path` is the easiest-first one, and is not empty.
    fn new(ladder: Ladder, preference: Preference, path: &[Move]) -> Self {
        let longest =
            path.iter().filter(|taken| is_forcing(taken)).map(|taken| frames(&taken.board, &taken.step)).max();
        let most_frames = longest.unwrap_or(FRAMES_FOR_PRACTICE);
        let aim = Self { ladder, preference, needed: hardest_of(path), most_frames, slope: 0 };
        let looseness = Options::new(path[0].board.live()).looseness().max(1);
        Self { slope: aim.total(path).0.saturating_mul(SHARE) / looseness, ..aim }
    }

    /// The easiest-first path as far as it forces, which is never needless, and the best way on from there.
    fn after_last_forcing(&self, mut path: Vec<Move>, budget: usize) -> Vec<Move> {
        let rest = path.split_off(path.iter().rposition(is_forcing).map_or(0, |last| last + 1));
        let found = rest.first().and_then(|&Move { board, .. }| {
            let tier = self.ladder.needed(&board, Tier::Sprawling);
            search::best(self, Outset { board, tier, known: None, budget }, &mut |_| {})
        });
        path.extend(found.unwrap_or(rest));
        path
    }

    fn is_practice(&self, step: &Step) -> bool {
        self.preference.learning == Some(step.technique)
    }
}

impl Aim for EasiestFinding {
    fn solver(&self) -> &Solver {
        &self.ladder.solver
    }

    fn effort(&self, step: &Step) -> Effort {
        self.preference.effort(step, self.needed)
    }

    fn least_effort(&self) -> Effort {
        self.preference.least_effort(self.preference.learning.unwrap_or(Technique::XWing), self.needed)
    }

    fn effort_left(&self, state: &Options) -> Effort {
        Effort(state.looseness().saturating_mul(self.slope) / 100)
    }

    fn offers(&self, board: &Board, tier: Tier, limit: Effort) -> Vec<Offer> {
        let (solver, scene) = (self.solver(), self.solver().scene(board));
        let is_light = |&technique: &Technique| self.preference.least_effort(technique, self.needed) < limit;
        let light: TechniqueSet = solver.techniques.iter().filter(is_light).collect();
        let techniques = light - moves::eclipsed(&scene, solver.techniques);
        let forcing = self.most_frames.saturating_sub(OPENING_AND_CLOSING);
        let mut steps = Vec::new();
        match tier {
            Tier::Plain => steps = plain_steps(&scene, techniques),
            _ => Scope { techniques, tier, span: SPRAWLING_SPAN, forcing }.search(&scene, &mut |step| steps.push(step)),
        }
        if let Some(learning) = self.preference.learning.filter(|&learning| light.contains(learning)) {
            let size_limit = if Tier::least_of(learning) >= Tier::Forcing { forcing } else { usize::MAX };
            moves::each_step(&scene, learning, size_limit, &mut |step| steps.push(step));
        }
        // An earlier move may have spoilt a pattern that the tier counted on, and nested nets are never listed.
        if steps.is_empty() && limit == Effort::MOST {
            steps.extend(solver.next(board));
        }
        moves::offers(board, steps, limit, |step| self.effort(step))
    }

    fn tier_at(&self, board: &Board, before: Tier) -> Tier {
        self.ladder.needed(board, before)
    }

    fn tier_of(&self, board: &Board, step: &Step) -> Tier {
        if self.is_practice(step) { Tier::Plain } else { Tier::of(board, step) }
    }

    fn admits(&self, board: &Board, step: &Step) -> bool {
        let tier = Tier::least_of(step.technique);
        let is_needless = || !self.is_practice(step) && tier.below().is_some_and(|it| self.ladder.finishes(board, it));
        tier < Tier::Forcing || frames(board, step) <= self.most_frames && !is_needless()
    }
}
