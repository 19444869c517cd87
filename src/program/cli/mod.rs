//! The commands that print.

mod bank;
mod coach;
mod config;
mod games;
mod pictures;
pub mod puzzles;
mod scan;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Puzzles(puzzles::Command),
    #[command(flatten)]
    Coach(coach::Command),
    #[command(flatten)]
    Pictures(pictures::Command),
    Scan(scan::ScanCommand),
    #[command(flatten)]
    Games(games::Command),
    #[command(flatten)]
    Config(config::Command),
    #[command(flatten)]
    Bank(bank::Command),
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Puzzles(command) => puzzles::run(command),
        Command::Coach(command) => coach::run(command),
        Command::Pictures(command) => pictures::run(command),
        Command::Scan(command) => command.run(),
        Command::Games(command) => games::run(command),
        Command::Config(command) => config::run(command),
        Command::Bank(command) => bank::run(command),
    }
}
