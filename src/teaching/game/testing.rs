//! Games for the tests of this module and those below it.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Game, Help, HintDepth, Label, Paint};
use crate::engine::generate::{Seed, minimal};
use crate::engine::grid::{CandidateSet, Cell, CellSet, Digit};
use crate::engine::technique::{Level, Solver, Technique, TechniqueSet};
use crate::engine::tutor::Hint;

pub fn new_game(seed: u64) -> Game {
    Game::new(minimal(Seed::new(seed)), Label::default())
}

/// Enters the solution in every cell.
pub fn finish(game: &mut Game) {
    let solution = *game.position().solution().expect("one solution");
    solution.filled().iter().for_each(|truth| _ = game.enter(truth.cell, truth.digit));
}

/// Does everything that a player can, at random.
pub struct RandomPlayer {
    rng: ChaCha8Rng,
    now: Instant,
}

impl RandomPlayer {
    pub fn new(seed: u64) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), now: Instant::now() }
    }

    pub fn play(&mut self, game: &mut Game, turns: usize) {
        (0..turns).for_each(|_| self.take_turn(game));
    }

    fn take_turn(&mut self, game: &mut Game) {
        self.now += Duration::from_micros(self.rng.random_range(0..3_000_000));
        game.tick(self.now);
        let cell = Cell::at(self.rng.random_range(0..81));
        let cells = if self.rng.random_bool(0.7) { CellSet::of(cell) } else { cell.block().cells() };
        let digit = Digit::at(self.rng.random_range(0..9));
        let truth = game.position().solution().and_then(|solution| solution.value(cell)).unwrap_or(digit);
        let paint = Paint::ALL[digit.index() % Paint::ALL.len()];
        let name = ["first", "second \"try\"", "née"][digit.index() % 3];
        match self.rng.random_range(0..44) {
            0..4 => _ = game.enter(cell, truth),
            4 => _ = game.enter(cell, digit),
            5..8 => _ = game.clear(cells),
            8..13 => _ = game.toggle_note(cells, digit),
            13 => _ = game.remove_note(cells, digit),
            14..16 => _ = game.toggle_corner_mark(cells, digit),
            16 => _ = game.recolor(|colors| colors.toggle_cells(cells, paint)),
            17 => _ = game.recolor(|colors| colors.toggle_candidates(cells, digit, paint)),
            18 => _ = game.recolor(|colors| colors.clear(cells)),
            19 => _ = game.fill_notes(CellSet::ALL),
            20 => _ = game.fill_singles(),
            21 => _ = game.restart(),
            22 => game.set_savepoint(name),
            23 => _ = game.return_to_savepoint(name),
            24 => _ = game.drop_savepoint(name),
            25..29 => follow_advice(game),
            29..36 => _ = game.undo(),
            40 => _ = game.set_chain(&format!("({digit}){cell}")),
            42 if game.position().is_sound() => {
                let steps = game.position().basics(&simple_solver(), Level::Medium).expect("checked steps");
                game.apply_basics(Level::Medium, &steps[..steps.len().min(3)]);
            }
            43 => game.give_reason(Some(Technique::XWing), name),
            41 => game.saw_help(Help::StepList),
            _ => _ = game.redo(),
        }
    }
}

/// The techniques up to naked triples, which are quick to search.
pub fn simple_solver() -> Solver {
    Solver::with(TechniqueSet::up_to(Technique::NakedTriple))
}

#[derive(Debug, PartialEq, Eq)]
pub enum Advice {
    Solved,
    Mistakes(CandidateSet),
    Hint(Box<Hint>),
    NothingFound,
}

/// Mistakes first; then the easiest simple step whose result the player's notes do not show yet.
pub fn advice(game: &Game) -> Advice {
    let position = game.position();
    if position.is_solved() {
        return Advice::Solved;
    }
    if !position.is_sound() {
        return Advice::Mistakes(position.to_take_back());
    }
    let (_, hint) = position.outlook().easiest(&simple_solver()).expect("a checked step");
    hint.map_or(Advice::NothingFound, |hint| Advice::Hint(Box::new(hint)))
}

fn follow_advice(game: &mut Game) {
    match advice(game) {
        Advice::Hint(hint) => {
            game.saw_hint(Some(hint.step().technique), HintDepth::Name);
            game.apply_hints(&[*hint]);
        }
        Advice::Mistakes(_) => {
            game.saw_hint(None, HintDepth::Name);
            game.rewind();
        }
        Advice::Solved | Advice::NothingFound => {}
    }
}
