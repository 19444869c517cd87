//! The top storey: settings, saves, commands and screens. Each command either prints or opens a screen.

mod arguments;
mod clipboard;
mod history;
mod output;
mod settings;
mod source;
mod store;
mod transcript;
mod wrap;

mod drawing;

mod cli;
mod tui;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

const EXAMPLES: &str = "Examples:
  sudoku-tutor                         resume your game, or choose what to do
  sudoku-tutor play --level hard       start a new puzzle
  sudoku-tutor play screenshot.png     go on with a game from another app
  sudoku-tutor learn sue-de-coq        open a lesson
  sudoku-tutor hint puzzle.txt         print the next step and its proof
  sudoku-tutor rate --json list.sdm    rate a collection";

/// Learn to solve sudoku by logic, with hints that prove themselves.
///
/// With no command, resumes the last unfinished game, or offers a new game, lessons and practice.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Screen(tui::Command),
    #[command(flatten)]
    Print(cli::Command),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  sudoku-tutor completions bash > ~/.local/share/bash-completion/completions/sudoku-tutor"
    )]
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  sudoku-tutor man | man -l -")]
    Man,
}

fn completions(shell: clap_complete::Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_PKG_NAME"), &mut script);
    script
}

/// One page for the program, with a section for each command in place of a page of its own.
fn manual() -> io::Result<Vec<u8>> {
    let mut command = Arguments::command().disable_help_subcommand(true);
    command.build();
    let (mut page, man) = (Vec::new(), clap_mangen::Man::new(command.clone()));
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    for subcommand in command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set()) {
        let (mut text, man) = (Vec::new(), clap_mangen::Man::new(subcommand.clone()));
        man.render_synopsis_section(&mut text)?;
        writeln!(text, ".PP")?;
        man.render_description_section(&mut text)?;
        man.render_options_section(&mut text)?;
        writeln!(page, ".SS {}", subcommand.get_name())?;
        String::from_utf8_lossy(&text)
            .lines()
            .filter(|line| !line.starts_with(".SH"))
            .try_for_each(|line| writeln!(page, "{line}"))?;
    }
    writeln!(page, ".SH EXAMPLES\n.nf\n{}\n.fi", EXAMPLES.trim_start_matches("Examples:\n").replace('-', "\\-"))?;
    Ok(page)
}

/// Runs the `sudoku-tutor` program on this process's arguments.
pub fn run() -> ExitCode {
    // Caught, so that a limit on file size fails the write and does not end the program.
    #[cfg(unix)]
    drop(signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::<std::sync::atomic::AtomicBool>::default(),
    ));
    let arguments = Arguments::try_parse().unwrap_or_else(|error| output::refuse_arguments(&error));
    let outcome = match arguments.command {
        None => tui::run_default(),
        Some(Command::Screen(command)) => tui::run(command),
        Some(Command::Print(command)) => cli::run(command),
        Some(Command::Completions { shell }) => output::answer(&completions(shell)),
        Some(Command::Man) => manual().map_err(Into::into).and_then(|page| output::answer(&page)),
    };
    outcome.unwrap_or_else(|error| {
        output::complain(format_args!("{error:#}"));
        ExitCode::FAILURE
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_and_the_completions_cover_every_command() {
        Arguments::command().debug_assert();
        let manual = String::from_utf8(manual().unwrap()).unwrap();
        let script = String::from_utf8(completions(clap_complete::Shell::Bash)).unwrap();
        for command in Arguments::command().get_subcommands().filter(|command| !command.is_hide_set()) {
            let name = command.get_name();
            assert!(manual.contains(&format!(".SS {name}\n")) && script.contains(name), "{name}");
            let examples = command.get_after_help().or(command.get_after_long_help());
            assert!(examples.is_some_and(|text| text.to_string().contains("sudoku-tutor")), "{name} has no example");
        }
    }
}
