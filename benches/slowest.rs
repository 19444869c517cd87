//! A seeded search for the positions that keep a player waiting longest: open, ambiguous and marks-only ones.
//!
//! `cargo bench --bench slowest -- [--seeds N] [--first SEED]` prints, for each question, its slowest command.

use std::collections::BTreeMap;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku_tutor::{Candidate, Cell, Digit, Level, Position, Solutions};

/// The candidates asked about, and the sets of cells claimed, in each position.
const QUESTIONS: usize = 2;

#[derive(Parser)]
struct Options {
    /// Each seed gives one position of each kind
    #[arg(long, value_name = "N", default_value_t = 20)]
    seeds: u64,
    #[arg(long, value_name = "SEED", default_value_t = 0)]
    first: u64,
    /// Cargo passes this to every benchmark.
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

/// The candidates that a position leaves. A given is its cell's only one.
#[derive(Clone)]
struct Marks(Vec<Candidate>);

impl Marks {
    fn sukaku(&self) -> String {
        let symbol = |candidate: Candidate| match self.0.contains(&candidate) {
            true => char::from(b'0' + candidate.digit.get()),
            false => '.',
        };
        candidates().map(symbol).collect()
    }
}

fn cells() -> impl Iterator<Item = Cell> {
    (1..=9).flat_map(|row| (1..=9).filter_map(move |column| Cell::new(row, column)))
}

fn candidates() -> impl Iterator<Item = Candidate> {
    cells().flat_map(|cell| (1..=9).filter_map(Digit::new).map(move |digit| Candidate::new(cell, digit)))
}

/// The puzzle with only so many of its givens, as a line.
fn thinned(puzzle: &Position, givens: usize, rng: &mut ChaCha8Rng) -> String {
    let mut kept: Vec<_> = cells().filter(|&cell| puzzle.digit(cell).is_some()).collect();
    kept.shuffle(rng);
    kept.truncate(givens);
    let symbol =
        |cell| puzzle.digit(cell).filter(|_| kept.contains(&cell)).map_or('.', |it| char::from(b'0' + it.get()));
    cells().map(symbol).collect()
}

/// A position with no digit and one solution, to which no further candidate can be added.
fn marks_only(solution: &Position, rng: &mut ChaCha8Rng) -> Result<String> {
    let (true_ones, mut false_ones): (Vec<_>, Vec<_>) =
        candidates().partition(|candidate| solution.digit(candidate.cell) == Some(candidate.digit));
    false_ones.shuffle(rng);
    let mut marks = Marks(true_ones);
    for candidate in false_ones {
        marks.0.push(candidate);
        if marks.sukaku().parse::<Position>()?.solutions() != Solutions::One {
            marks.0.pop();
        }
    }
    Ok(marks.sukaku())
}

/// Each question's name, and its arguments.
fn questions(text: &str, rng: &mut ChaCha8Rng) -> Result<Vec<(&'static str, Vec<String>)>> {
    let position: Position = text.parse()?;
    let live: Vec<_> = candidates().filter(|it| position.candidates(it.cell).contains(&it.digit)).collect();
    let command = |name: &str, more: &[&str]| [name, text].iter().chain(more).map(|&word| word.to_owned()).collect();
    let mut all = vec![
        ("hint", command("hint", &[])),
        ("hint --key", command("hint", &["--key"])),
        ("hint --next-digit", command("hint", &["--next-digit"])),
    ];
    for _ in 0..QUESTIONS {
        let Candidate { cell, digit } = *live.choose(rng).context("the position is solved")?;
        all.push(("why", command("why", &[&format!("{cell}={digit}")])));
        let size = rng.random_range(3..=16);
        let marked: Vec<_> = live.sample(rng, size).map(|candidate| candidate.cell.to_string()).collect();
        all.push(("an unnamed claim", command("claim", &["--set", &marked.join(",")])));
    }
    Ok(all)
}

fn time(arguments: &[String]) -> Result<Duration> {
    let start = Instant::now();
    let done = Command::new(env!("CARGO_BIN_EXE_sudoku-tutor")).args(arguments).stdout(Stdio::null()).output()?;
    // A claim that does not hold exits with 1.
    ensure!(matches!(done.status.code(), Some(0 | 1)), "{arguments:?}: {}", String::from_utf8_lossy(&done.stderr));
    Ok(start.elapsed())
}

fn main() -> Result<()> {
    let options = Options::parse();
    let mut timings = BTreeMap::<_, Vec<(Duration, Vec<String>)>>::new();
    for seed in options.first..options.first + options.seeds {
        let (puzzle, rng) = (Position::generate(Level::Master, seed)?, &mut ChaCha8Rng::seed_from_u64(seed));
        let solution = puzzle.solution().context("a generated puzzle has a solution")?;
        let (few, most) = (rng.random_range(0..=12), rng.random_range(17..=22));
        let positions = [
            ("open", thinned(&puzzle, few, rng)),
            ("ambiguous", thinned(&puzzle, most, rng)),
            ("marks only", marks_only(&solution, rng)?),
        ];
        for (kind, text) in positions {
            for (question, arguments) in questions(&text, rng)? {
                timings.entry((question, kind)).or_default().push((time(&arguments)?, arguments));
            }
        }
    }
    for ((question, kind), mut times) in timings {
        times.sort();
        let ((median, _), (slowest, arguments)) = (&times[times.len() / 2], &times[times.len() - 1]);
        println!("{question}, {kind}: median {median:.0?}, slowest {slowest:.0?}\n    {}", arguments.join(" "));
    }
    Ok(())
}
