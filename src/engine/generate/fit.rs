//! How near a puzzle comes to a request, from no more of the tutor's path than it takes to tell.

use std::cmp::Reverse;

use super::Request;
use crate::engine::grid::Board;
use crate::engine::route::Tier;
use crate::engine::technique::forcing::{Follower, NetRules};
use crate::engine::technique::{Cancel, Family, Flow, Goal, Level, Scene, Solver, Technique, TechniqueSet, single};
use crate::engine::{rating, route, search};

/// A puzzle's distance from needing one technique alone: for each easier one that has a step where that is needed, for
/// not being finished by it, and a point for so many candidates that it leaves.
const RIVAL: usize = 10;
const UNFINISHED: usize = 30;
const CANDIDATES_A_POINT: usize = 5;

/// Compares from worst to best. The numbers grow with difficulty, and are 0 for a puzzle above the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleFit {
    Miss(u32),
    /// The path gets to where the technique is tried, in vain.
    Tried,
    /// The technique has a step on the path, but this easier one has too.
    Overtaken(Technique),
    /// The path uses the technique.
    WrongLevel(u32),
    /// The technique is to be the only one and has a step, but is so far from that. An easier one that gets in its way.
    Detours(Reverse<usize>, Option<Technique>),
    /// The technique is the only one, but a step of it is too large to be a good example.
    Sprawls,
    /// All fits but the rating, which is off by so many tenths.
    WrongRating(Reverse<u8>),
    Exact,
}

impl PuzzleFit {
    /// Whether the technique that is to be the only one is used, and other steps are all that is in the way.
    pub fn has_other_steps(self) -> bool {
        matches!(self, Self::Detours(..) | Self::Sprawls)
    }
}

pub struct PuzzleJudge<'a> {
    request: &'a Request,
    /// Has the techniques that the path may use.
    solver: Solver,
    /// The puzzles are near one that fits, so a rare pattern is there from the start or not at all.
    is_near: bool,
}

/// What a path has shown so far.
#[derive(Default)]
struct PathSoFar {
    /// The technique asked for, until it is used.
    wanted: Option<Technique>,
    hardest: Option<Technique>,
    overtaken_by: Option<Technique>,
    effort: u32,
}

impl<'a> PuzzleJudge<'a> {
    pub fn new(request: &'a Request, is_near: bool, cancel: &Cancel) -> Self {
        let switched_on = TechniqueSet::standard() | request.technique.into_iter().collect();
        let techniques = switched_on.iter().filter(|technique| Some(technique.level()) <= request.target()).collect();
        Self { request, solver: Solver::cancellable(techniques, cancel), is_near }
    }

    /// A puzzle that looks no better than `to_beat` may be passed over unsolved.
    pub fn fit(&self, board: Board, to_beat: Option<PuzzleFit>) -> PuzzleFit {
        let fit = match self.request.alone() {
            Some(technique) => self.by_one_technique(board, technique, to_beat),
            None => self.request.target().map_or(PuzzleFit::Exact, |level| self.by_path(board, level, to_beat)),
        };
        let Some(band) = self.request.rating.filter(|_| fit == PuzzleFit::Exact) else { return fit };
        match rating::on_the_scale(board, &self.solver.cancel).map(|rating| band.distance(rating)) {
            Some(0) => PuzzleFit::Exact,
            distance => PuzzleFit::WrongRating(Reverse(distance.unwrap_or(u8::MAX))),
        }
    }

    /// Solves with basics and the technique alone, and counts what is left and the easier techniques that have steps.
    fn by_one_technique(&self, mut board: Board, technique: Technique, to_beat: Option<PuzzleFit>) -> PuzzleFit {
        let (mut basics, mut stops) = (Follower::new(NetRules::of(route::basics())), Vec::new());
        let (mut distance, mut sprawls) = (0, false);
        while let Some(closed) = basics.closed(&board).filter(|closed| !closed.is_solved()) {
            board = closed.applied_to(&board);
            let Some(step) = self.solver.scene(&board).best(technique) else {
                distance = UNFINISHED + board.live().len() / CANDIDATES_A_POINT;
                break;
            };
            sprawls |= Tier::of(&board, &step) > Tier::least_of(technique);
            stops.push(board);
            step.apply(&mut board);
        }
        if stops.is_empty() {
            return PuzzleFit::Miss(u32::from(distance > 0));
        }
        let most = match to_beat {
            Some(PuzzleFit::Detours(Reverse(most), _)) => most,
            _ if to_beat >= Some(PuzzleFit::Sprawls) => 0,
            _ => usize::MAX,
        };
        let easier = TechniqueSet::up_to(technique) - TechniqueSet::of(technique) - route::basics();
        let mut first_rival = None;
        for board in &stops {
            let scene = self.solver.scene(board);
            for rival in (self.solver.techniques & easier).iter() {
                if distance <= most && scene.search(rival, Goal::Shortest, |_| Flow::Break(())).is_break() {
                    (distance, first_rival) = (distance + RIVAL, first_rival.or(Some(rival)));
                }
            }
        }
        match distance {
            0 if sprawls => PuzzleFit::Sprawls,
            0 => PuzzleFit::Exact,
            _ => PuzzleFit::Detours(Reverse(distance), first_rival),
        }
    }

    fn by_path(&self, board: Board, level: Level, to_beat: Option<PuzzleFit>) -> PuzzleFit {
        if level < Level::Extreme || self.is_near {
            return self.walk(board, level);
        }
        // Hard paths are slow to walk, and a guess leads to extreme puzzles as well as they do.
        let guess = PuzzleFit::Miss(search::resistance(&board));
        if Some(guess) <= to_beat && to_beat < Some(PuzzleFit::Tried) {
            return guess;
        }
        Some(self.walk(board, level)).filter(|&fit| fit > PuzzleFit::WrongLevel(u32::MAX)).unwrap_or(guess)
    }

    fn walk(&self, start: Board, level: Level) -> PuzzleFit {
        let (mut board, mut walk) = (start, PathSoFar { wanted: self.request.technique, ..PathSoFar::default() });
        loop {
            // Singles lead to the same position in any order.
            if walk.wanted.is_none_or(|technique| technique.family() != Family::Single) {
                single::fill_all(&mut board);
            }
            if board.is_solved() {
                return self.grade(&walk, true);
            }
            // The tutor finishes every puzzle, so one that is beyond the other levels is of the top one.
            let needs_only_top_level = walk.wanted.is_none() && level == Level::Extreme;
            if needs_only_top_level && walk.level() == Level::Extreme {
                return PuzzleFit::Exact;
            }
            let matters = |technique: &Technique| match walk.wanted {
                None => !needs_only_top_level || technique.level() < Level::Extreme,
                Some(wanted) => !self.is_near || *technique <= wanted,
            };
            let scene = self.solver.scene(&board);
            let Some(step) = self.solver.techniques.iter().filter(matters).find_map(|technique| scene.best(technique))
            else {
                return if needs_only_top_level { PuzzleFit::Exact } else { self.grade(&walk, false) };
            };
            if self.note(&mut walk, &scene, step.technique).is_break() {
                return self.grade(&walk, false);
            }
            step.apply(&mut board);
        }
    }

    /// Takes in a step. `Break` if the path is not worth walking further.
    fn note(&self, walk: &mut PathSoFar, scene: &Scene, used: Technique) -> Flow {
        let is_basic = route::basics().contains(used);
        walk.hardest = walk.hardest.max(Some(used));
        walk.wanted = walk.wanted.filter(|&wanted| wanted != used);
        // The effort doubles with each half point of difficulty.
        walk.effort = walk.effort.saturating_add(1 << (used.difficulty().tenths() / 5));
        let Some(wanted) = walk.wanted.filter(|&wanted| wanted > used && Some(used) > walk.overtaken_by) else {
            return Flow::Continue(());
        };
        // Extreme techniques are too slow to look for out of turn, but for the rare shapes that a puzzle opens with.
        let is_opening = self.is_near
            && wanted.level() == Level::Extreme
            && matches!(wanted.family(), Family::Counting | Family::Impossible);
        if wanted.level() < Level::Extreme || (is_opening && !is_basic) {
            if scene.search(wanted, Goal::Shortest, |_| Flow::Break(())).is_break() {
                walk.overtaken_by = Some(used);
            } else if is_opening {
                return Flow::Break(());
            }
        }
        Flow::Continue(())
    }

    fn grade(&self, walk: &PathSoFar, solved: bool) -> PuzzleFit {
        let effort = if solved { walk.effort } else { 0 };
        match (walk.wanted, walk.overtaken_by) {
            (None, _) if solved && Some(walk.level()) == self.request.target() => PuzzleFit::Exact,
            (None, _) if self.request.technique.is_some() => PuzzleFit::WrongLevel(effort),
            (Some(_), Some(easier)) => PuzzleFit::Overtaken(easier),
            (Some(_), None) if !solved || walk.hardest > walk.wanted => PuzzleFit::Tried,
            _ => PuzzleFit::Miss(effort),
        }
    }
}

/// The candidates that are left when basics and the technique run out.
pub fn left_by_one(technique: Option<Technique>, mut board: Board) -> usize {
    let solver = Solver::with(route::basics() | technique.into_iter().collect());
    solver.path(board).for_each(|(_, step)| step.apply(&mut board));
    board.live().len()
}

impl PathSoFar {
    fn level(&self) -> Level {
        self.hardest.map_or(Level::Easy, Technique::level)
    }
}
