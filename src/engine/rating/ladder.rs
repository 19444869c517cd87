//! Sudoku Explainer's order of methods, and the climb through a puzzle by it.

use super::chain::{ClaimGraph, Forecast, Method, Scanner};
use super::{exclusion, pattern};
use crate::engine::grid::{Board, CandidateSet, Conclusions};
use crate::engine::technique::Technique::*;
use crate::engine::technique::{CONTINUE, Cancel, Difficulty, Goal, Scene, Step, Technique, single};

/// Numbers are ratings in tenths.
#[derive(Clone, Copy)]
enum Rung {
    /// Every step of a technique.
    Plain(Technique, u8),
    /// The hidden singles that a technique's step leaves at once. The last number is its plain rating.
    Direct(Technique, u8, u8),
    HiddenSingles,
    /// Deadly patterns. One step can spoil another, so they are taken one at a time.
    Deadly(&'static [Technique]),
    /// Aligned exclusion over so many cells.
    Exclusion(usize, u8),
    Assumption(Method),
}

const LOOPS: &[Technique] =
    &[UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4, UniqueRectangle5, UniqueLoop];

const NAKED_SINGLE: u8 = 23;

/// The first rung that applies is taken, even where a later one would rate lower.
const LADDER: &[Rung] = &[
    Rung::Plain(FullHouse, 10),
    Rung::HiddenSingles,
    Rung::Direct(Pointing, 17, 26),
    Rung::Direct(Claiming, 19, 28),
    Rung::Direct(HiddenPair, 20, 34),
    Rung::Plain(NakedSingle, NAKED_SINGLE),
    Rung::Direct(HiddenTriple, 25, 40),
    Rung::Plain(Pointing, 26),
    Rung::Plain(Claiming, 28),
    Rung::Plain(NakedPair, 30),
    Rung::Plain(XWing, 32),
    Rung::Plain(HiddenPair, 34),
    Rung::Plain(NakedTriple, 36),
    Rung::Plain(Swordfish, 38),
    Rung::Plain(HiddenTriple, 40),
    Rung::Plain(XyWing, 42),
    Rung::Plain(XyzWing, 44),
    Rung::Deadly(LOOPS),
    Rung::Plain(NakedQuad, 50),
    Rung::Plain(Jellyfish, 52),
    Rung::Plain(HiddenQuad, 54),
    Rung::Deadly(&[BugPlusOne, BugPlusN]),
    Rung::Exclusion(2, 62),
    Rung::Assumption(Method::Chain),
    Rung::Exclusion(3, 75),
    Rung::Assumption(Method::Nishio),
    Rung::Assumption(Method::Forcing),
    Rung::Assumption(Method::Dynamic),
    Rung::Assumption(Method::Nested(&[])),
    Rung::Assumption(Method::Nested(&[Method::Chain])),
    Rung::Assumption(Method::Nested(&[Method::Chain, Method::Forcing])),
    Rung::Assumption(Method::Nested(&[Method::Dynamic])),
    Rung::Assumption(Method::Nested(&[Method::Dynamic, Method::Nested(&[])])),
    Rung::Assumption(Method::Nested(&[Method::Dynamic, Method::Nested(&[Method::Dynamic])])),
];

/// The rating of the hardest step on the way to the solution. `None` if cancelled, or if no rung applies.
///
/// Sudoku Explainer takes one step at a time. Steps that cannot raise the rating are taken together here.
pub fn climb(mut board: Board, cancel: &Cancel) -> Option<Difficulty> {
    let searched = vec![None; Technique::ALL.len()];
    let mut climber =
        Climber { scanner: Scanner::new(cancel), searched, unexcluded: [None; 2], so_far: Difficulty::default() };
    loop {
        if climber.so_far.tenths() >= NAKED_SINGLE {
            single::fill_all(&mut board);
        }
        if board.is_solved() {
            return Some(climber.so_far);
        }
        let scene = Scene::new(&board, cancel);
        let (difficulty, conclusions) = LADDER.iter().find_map(|&rung| climber.take(rung, &scene))?;
        scene.proceed().continue_value()?;
        conclusions.apply(&mut board);
        climber.so_far = climber.so_far.max(difficulty);
    }
}

fn removing(eliminations: CandidateSet) -> Conclusions {
    Conclusions { eliminations, ..Conclusions::default() }
}

/// What the climb keeps from one position to the next.
struct Climber {
    scanner: Scanner,
    /// For each technique, the latest candidates in which it found nothing.
    searched: Vec<Option<CandidateSet>>,
    /// The same for aligned pairs and triples.
    unexcluded: [Option<CandidateSet>; 2],
    so_far: Difficulty,
}

impl Climber {
    /// The rung's easiest step, or all of its steps that are no harder than `so_far`.
    fn take(&mut self, rung: Rung, scene: &Scene) -> Option<(Difficulty, Conclusions)> {
        let (board, so_far) = (scene.board, self.so_far);
        match rung {
            Rung::Plain(technique, tenths) => self.easiest(scene, technique, |step| Some((tenths, step.conclusions()))),
            Rung::Direct(.., plain) if so_far.tenths() >= plain => None,
            Rung::Direct(technique, tenths, _) => self.easiest(scene, technique, |step| {
                let placements = pattern::single_left_by(board, step)?.into();
                Some((tenths, Conclusions { placements, ..Conclusions::default() }))
            }),
            Rung::HiddenSingles => {
                self.easiest(scene, HiddenSingle, |step| Some((pattern::hidden_single(step)?, step.conclusions())))
            }
            Rung::Deadly(techniques) => {
                let mut steps = Vec::new();
                for &technique in techniques {
                    let _ = scene.search(technique, Goal::All, |step| {
                        steps.extend(pattern::deadly(board, &step));
                        CONTINUE
                    });
                }
                let (rank, removed) = steps.into_iter().min_by_key(|&(rank, _)| rank)?;
                Some((Difficulty::from_tenths(rank.tenths), removing(removed)))
            }
            // This slow search seldom finds anything, and what it does is a short forcing chain too.
            Rung::Exclusion(..) if so_far.tenths() > Method::Forcing.base() => None,
            Rung::Exclusion(size, tenths) => {
                let searched = &mut self.unexcluded[size - 2];
                let removed = exclusion::excluded(board, size, board.gone_since(searched.as_ref()).cells());
                if removed.is_empty() {
                    *searched = Some(*board.live());
                }
                (!removed.is_empty()).then(|| (Difficulty::from_tenths(tenths), removing(removed)))
            }
            Rung::Assumption(method) => {
                let (difficulty, removed) = match Forecast::of(scene, method, so_far) {
                    Forecast::Nothing => return None,
                    Forecast::Free(removed) => (so_far, removed),
                    Forecast::Unknown => {
                        self.scanner.easiest(scene.memo(|| ClaimGraph::new(*board.live())), method, so_far)?
                    }
                };
                Some((difficulty, removing(removed)))
            }
        }
    }

    fn easiest(
        &mut self,
        scene: &Scene,
        technique: Technique,
        grade: impl Fn(&Step) -> Option<(u8, Conclusions)>,
    ) -> Option<(Difficulty, Conclusions)> {
        let (searched, mut has_steps) = (&mut self.searched[technique as usize], false);
        let mut kept: Option<(Difficulty, Conclusions)> = None;
        let _ = scene.search_since(technique, searched.as_ref(), |step| {
            has_steps = true;
            let Some((tenths, conclusions)) = grade(&step) else { return CONTINUE };
            let difficulty = Difficulty::from_tenths(tenths).max(self.so_far);
            match &mut kept {
                Some((lowest, _)) if *lowest < difficulty => {}
                Some((lowest, all)) if *lowest == difficulty => {
                    all.placements |= conclusions.placements;
                    all.eliminations |= conclusions.eliminations;
                }
                _ => kept = Some((difficulty, conclusions)),
            }
            CONTINUE
        });
        if !has_steps {
            *searched = Some(*scene.board.live());
        }
        kept
    }
}
