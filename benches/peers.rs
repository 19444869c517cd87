//! Times the release binary beside other sudoku programs, each on one thread, as whole processes.
//!
//! `cargo bench --bench peers -- --help` lists the arguments. A row without its file is left out,
//! and one without its peer shows our time alone.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use tempfile::TempDir;

/// Checking is so quick that a file is repeated to this many puzzles, to outweigh the start of a process.
const PUZZLES_TO_CHECK: usize = 100_000;
const PUZZLES_TO_GENERATE: usize = 200;
/// The files that each program is given, in a scratch folder. skfr wants this ending and adds it itself.
const INPUT: &str = "puzzles.txt";
const OUTPUT: &str = "output";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Row {
    Solve,
    Rate,
    SolveHardest,
    Check,
    Generate,
    Threads,
}

#[derive(Parser)]
struct Options {
    /// The rows to run [default: all]
    #[arg(long, value_delimiter = ',')]
    rows: Vec<Row>,
    /// The top1465 collection, one puzzle a line
    #[arg(long, value_name = "FILE")]
    top1465: Option<PathBuf>,
    /// The hardest known puzzles; every 19th is used
    #[arg(long, value_name = "FILE")]
    hardest: Option<PathBuf>,
    /// Puzzles with 17 givens
    #[arg(long, value_name = "FILE")]
    seventeen: Option<PathBuf>,
    /// HoDoKu's jar
    #[arg(long, value_name = "JAR")]
    hodoku: Option<PathBuf>,
    #[arg(long, value_name = "PROGRAM")]
    skfr: Option<PathBuf>,
    #[arg(long, value_name = "PROGRAM")]
    qqwing: Option<PathBuf>,
    /// A program that reads puzzles on standard input, counts solutions up to two, and prints one. May be repeated
    #[arg(long, value_name = "PROGRAM")]
    checker: Vec<PathBuf>,
    /// Use only every Nth puzzle, for a quick look
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZeroUsize,
    /// The best of so many runs counts. A run of over ten seconds is not repeated
    #[arg(long, value_name = "N", default_value_t = 3)]
    runs: usize,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

struct Bench {
    options: Options,
    scratch: TempDir,
}

/// A measured time, and whose it is.
#[derive(Clone)]
struct Timing {
    name: String,
    time: Duration,
}

fn main() -> Result<()> {
    let bench = Bench { options: Options::parse(), scratch: TempDir::new()? };
    println!("| work | sudoku-tutor | beside | its time | times as fast |\n| --- | --- | --- | --- | --- |");
    let rows = if bench.options.rows.is_empty() { Row::value_variants() } else { &bench.options.rows };
    rows.iter().try_for_each(|row| match row {
        Row::Solve => bench.solve(),
        Row::Rate => bench.rate(),
        Row::SolveHardest => bench.solve_hardest(),
        Row::Check => bench.check(),
        Row::Generate => bench.generate(),
        Row::Threads => bench.threads(),
    })
}

impl Bench {
    fn solve(&self) -> Result<()> {
        let Some(work) = self.load("solve", &self.options.top1465, 1, 0)? else { return Ok(()) };
        let hodoku = present(&self.options.hodoku).map(|jar| {
            let mut java = Command::new("java");
            java.args(["-Djava.awt.headless=true", "-Djava.io.tmpdir=.", "-jar"]).arg(jar).args(["/bs", INPUT]);
            self.time("HoDoKu", java)
        });
        let hodoku = hodoku.transpose()?;
        report(&work, &self.ours(&["solve", INPUT], 1)?, hodoku.clone());
        // HoDoKu's batch mode prints no proofs.
        report("the same with `--brief`", &self.ours(&["solve", "--brief", INPUT], 1)?, hodoku);
        Ok(())
    }

    fn rate(&self) -> Result<()> {
        let Some(work) = self.load("rate", &self.options.top1465, 1, 0)? else { return Ok(()) };
        let timing = self.ours(&["rate", "--json", INPUT], 1)?;
        let ours = self.ratings(OUTPUT, "\"rating\":")?;
        let Some(skfr) = self.skfr()? else {
            report(&work, &timing, None);
            return Ok(());
        };
        let theirs = self.ratings("puzzles_rat.txt", "ED=")?;
        ensure!(ours.len() == theirs.len(), "{} ratings from us, {} from skfr", ours.len(), theirs.len());
        let close = ours.iter().zip(&theirs).filter(|&(ours, theirs)| (ours - theirs).abs() < 0.25).count();
        report(&format!("{work}, {close} rated within 0.2"), &timing, Some(skfr));
        Ok(())
    }

    fn solve_hardest(&self) -> Result<()> {
        let Some(work) = self.load("solve", &self.options.hardest, 19, 0)? else { return Ok(()) };
        report(&work, &self.ours(&["solve", INPUT], 1)?, self.skfr()?);
        Ok(())
    }

    fn check(&self) -> Result<()> {
        for file in [&self.options.top1465, &self.options.seventeen] {
            let Some(work) = self.load("check", file, 1, PUZZLES_TO_CHECK)? else { continue };
            let time = |program: PathBuf| self.time(&file_name(&program), Command::new(program));
            let peers: Vec<Timing> = self.options.checker.iter().filter_map(found).map(time).collect::<Result<_>>()?;
            report(&work, &self.ours(&["check", INPUT], 1)?, peers);
        }
        Ok(())
    }

    fn generate(&self) -> Result<()> {
        let count = PUZZLES_TO_GENERATE.to_string();
        let qqwing = present(&self.options.qqwing).map(|program| {
            let mut qqwing = Command::new(program);
            qqwing.args(["--generate", &count, "--difficulty", "expert"]);
            self.time("qqwing", qqwing)
        });
        let ours = self.ours(&["generate", "--level", "expert", "--count", &count, "--seed", "1"], 1)?;
        report(&format!("`generate`, {count} expert puzzles"), &ours, qqwing.transpose()?);
        Ok(())
    }

    fn threads(&self) -> Result<()> {
        for (command, at_least) in [("solve", 0), ("rate", 0), ("check", PUZZLES_TO_CHECK)] {
            let Some(work) = self.load(command, &self.options.top1465, 1, at_least)? else { continue };
            let one = self.ours(&[command, INPUT], 1)?;
            report(&format!("{work}, two threads"), &self.ours(&[command, INPUT], 2)?, Some(one));
        }
        Ok(())
    }

    /// Makes every `step`th puzzle of a file the input, repeated to `at_least` lines. Returns a name for the work.
    fn load(&self, command: &str, file: &Option<PathBuf>, step: usize, at_least: usize) -> Result<Option<String>> {
        let Some(file) = file else { return Ok(None) };
        let text = fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
        let puzzles = text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.get(..81));
        let lines: Vec<_> = puzzles.step_by(step * self.options.every.get()).map(|line| format!("{line}\n")).collect();
        ensure!(!lines.is_empty(), "{} has no puzzles", file.display());
        let repeats = at_least.div_ceil(lines.len()).max(1);
        fs::write(self.scratch.path().join(INPUT), lines.concat().replace('0', ".").repeat(repeats))?;
        let repeated = if repeats > 1 { format!(" × {repeats}") } else { String::new() };
        Ok(Some(format!("`{command}`, {}{repeated} of {}", lines.len(), file_name(file))))
    }

    /// The number after `label` on each line of a program's output.
    fn ratings(&self, file: &str, label: &str) -> Result<Vec<f64>> {
        let text = fs::read_to_string(self.scratch.path().join(file))?;
        let rating = |line: &str| line.split_once(label)?.1.split(['/', ',', '}']).next()?.trim().parse().ok();
        Ok(text.lines().filter_map(rating).collect())
    }

    fn ours(&self, arguments: &[&str], jobs: usize) -> Result<Timing> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-tutor"));
        command.args(arguments).args(["--jobs", &jobs.to_string()]).env("SUDOKU_TUTOR_HOME", self.scratch.path());
        self.time(&format!("`--jobs {jobs}`"), command)
    }

    fn skfr(&self) -> Result<Option<Timing>> {
        let time = |program| {
            let mut skfr = Command::new(program);
            skfr.arg("-ipuzzles").env("OMP_NUM_THREADS", "1");
            self.time("skfr, rating", skfr)
        };
        present(&self.options.skfr).map(time).transpose()
    }

    fn time(&self, name: &str, mut command: Command) -> Result<Timing> {
        let (folder, mut best) = (self.scratch.path(), Duration::MAX);
        for _ in 0..self.options.runs.max(1) {
            let input = File::open(folder.join(INPUT)).map_or(Stdio::null(), Stdio::from);
            command.current_dir(folder).stdin(input).stdout(File::create(folder.join(OUTPUT))?);
            let start = Instant::now();
            let done = command.output().with_context(|| format!("cannot start {name}"))?;
            best = best.min(start.elapsed());
            ensure!(done.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&done.stderr));
            if best > Duration::from_secs(10) {
                break;
            }
        }
        Ok(Timing { name: name.to_owned(), time: best })
    }
}

fn present(path: &Option<PathBuf>) -> Option<PathBuf> {
    path.as_ref().and_then(found)
}

/// The full path, as programs run in the scratch folder.
fn found(path: impl AsRef<Path>) -> Option<PathBuf> {
    let path = path.as_ref();
    path.canonicalize().inspect_err(|error| eprintln!("skipping {}: {error}", path.display())).ok()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn report(work: &str, ours: &Timing, peers: impl IntoIterator<Item = Timing>) {
    let (seconds, mut peers) = (ours.time.as_secs_f64(), peers.into_iter().peekable());
    if peers.peek().is_none() {
        println!("| {work} | {seconds:.3} s | | | |");
    }
    for Timing { name, time } in peers {
        let theirs = time.as_secs_f64();
        println!("| {work} | {seconds:.3} s | {name} | {theirs:.3} s | {:.1} |", theirs / seconds);
    }
}
