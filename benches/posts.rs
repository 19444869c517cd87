//! Times `claim` on a whole posted solution, from starting the process to its last byte of output.
//!
//! `cargo bench --bench posts [POST...]`. Without a file, it takes 50 steps through Easter Monster, with nets within nets.

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

const OWN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/fifty-steps.txt");
const RUNS: usize = 11;

fn main() -> Result<()> {
    let given: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    for post in if given.is_empty() { vec![OWN.to_owned()] } else { given } {
        for flags in [&[][..], &["--json"]] {
            let mut times = Vec::new();
            for _ in 0..RUNS {
                let start = Instant::now();
                let done =
                    Command::new(env!("CARGO_BIN_EXE_sudoku-tutor")).args(["claim", &post]).args(flags).output()?;
                times.push(start.elapsed());
                ensure!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
            }
            times.sort();
            println!("claim {post} {}: median {:.1?}, worst {:.1?}", flags.concat(), times[RUNS / 2], times[RUNS - 1]);
        }
    }
    Ok(())
}
