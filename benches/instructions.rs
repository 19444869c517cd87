//! Counts the instructions that commands take, with valgrind's callgrind. Unlike a clock, it gives the same figure on a
//! busy machine, so it shows gains too small to time.
//!
//! `cargo bench --bench instructions -- [--every N] [--keep FOLDER] FILE`, where the file has a puzzle on each line.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use tempfile::TempDir;

const PUZZLES: &str = "puzzles.txt";

/// Each work's name and arguments.
const WORKS: [(&str, &[&str]); 6] = [
    ("solve", &["solve", PUZZLES]),
    ("solve-brief", &["solve", "--brief", PUZZLES]),
    ("rate", &["rate", PUZZLES]),
    ("key-routes", &["solve", "--key", "--brief", PUZZLES]),
    ("short-routes", &["solve", "--short", "--brief", PUZZLES]),
    ("generate", &["generate", "--level", "expert", "--count", "50", "--seed", "1"]),
];

#[derive(Parser)]
struct Options {
    file: PathBuf,
    /// Take every Nth puzzle
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZeroUsize,
    /// The works to count [default: all]
    #[arg(long, value_delimiter = ',', value_parser = WORKS.map(|(name, _)| name))]
    works: Vec<String>,
    /// Keep each profile in this folder, for `callgrind_annotate`
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
    /// Cargo passes this to every benchmark.
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

fn main() -> Result<()> {
    let (options, scratch) = (Options::parse(), TempDir::new()?);
    let text = fs::read_to_string(&options.file).with_context(|| format!("cannot read {}", options.file.display()))?;
    let puzzles: Vec<_> = text.lines().filter(|line| !line.starts_with('#')).step_by(options.every.get()).collect();
    fs::write(scratch.path().join(PUZZLES), puzzles.join("\n"))?;
    let profiles =
        options.keep.as_deref().unwrap_or(scratch.path()).canonicalize().context("no folder for profiles")?;
    println!("| work, on {} puzzles | millions of instructions |\n| --- | --- |", puzzles.len());
    for (name, arguments) in WORKS {
        if options.works.is_empty() || options.works.iter().any(|work| work == name) {
            let instructions = count(arguments, scratch.path(), &profiles.join(format!("{name}.callgrind")))?;
            println!("| {name} | {} |", instructions / 1_000_000);
        }
    }
    Ok(())
}

fn count(arguments: &[&str], folder: &Path, profile: &Path) -> Result<u64> {
    let done = Command::new("valgrind")
        .args(["--quiet", "--tool=callgrind", &format!("--callgrind-out-file={}", profile.display())])
        .arg(env!("CARGO_BIN_EXE_sudoku-tutor"))
        .args(arguments)
        .args(["--jobs", "1"])
        .current_dir(folder)
        .env("SUDOKU_TUTOR_HOME", folder)
        .stdout(Stdio::null())
        .output()
        .context("cannot start valgrind")?;
    ensure!(done.status.success(), "{arguments:?} failed: {}", String::from_utf8_lossy(&done.stderr));
    let profile = fs::read_to_string(profile)?;
    let total =
        profile.lines().find_map(|line| line.strip_prefix("summary: ")).context("the profile has no summary")?;
    Ok(total.trim().parse()?)
}
