//! The commands that open a screen.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::bail;
use jiff::civil::Date;

use super::abilities::Abilities;
use super::app::App;
use super::screen::Context;
use super::screens::classroom::{self, Learn, Sitting};
use super::screens::{Home, games, import};
use super::session::Session;
use super::terminal;
use crate::engine::format::NotesKind;
use crate::engine::generate::Request;
use crate::engine::technique::{Cancel, Level, Technique};
use crate::program::arguments::one_of;
use crate::program::history;
use crate::program::output::wrong_usage;
use crate::program::settings::Settings;
use crate::program::store::{GameId, Store};
use crate::teaching::course::knack::Knack;
use crate::teaching::course::lesson::Lesson;
use crate::teaching::course::progress::Event;
use crate::teaching::course::round::Exercise;
use crate::teaching::course::way::Task;
use crate::teaching::course::{Fault, hunt};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Open the board on a puzzle, a new one or a saved game
    #[command(
        after_help = "Examples:\n  sudoku-tutor play --level hard\n  sudoku-tutor play --technique sue-de-coq\n  \
                            sudoku-tutor play --daily --level expert\n  sudoku-tutor play puzzles.sdm"
    )]
    Play(Play),
    /// Open the course, or one of its lessons
    #[command(
        after_help = "Examples:\n  sudoku-tutor learn\n  sudoku-tutor learn notation\n  sudoku-tutor learn --goal sue-de-coq\n  \
                      sudoku-tutor learn --placement"
    )]
    Learn {
        /// A technique's id, or an idea's such as notation; without it, what to do next
        #[arg(value_name = "ID", value_parser = Lesson::named)]
        lesson: Option<&'static Lesson>,
        /// Lay out only what this technique needs, and make it the goal
        #[arg(long, value_name = "ID", conflicts_with = "lesson")]
        goal: Option<Technique>,
        /// Take a test of under five minutes, to skip what you know
        #[arg(long, conflicts_with = "lesson")]
        placement: bool,
    },
    /// Open a drill, or the list of them
    #[command(after_help = "Examples:\n  sudoku-tutor practice x-wing\n  sudoku-tutor practice --mixed\n  \
                            sudoku-tutor practice sue-de-coq --hunt\n  sudoku-tutor practice --skill mark-als\n  \
                            sudoku-tutor practice als-xz --valid-or-not\n  sudoku-tutor practice bug-plus-one --puzzle")]
    Practice(Practice),
}

#[derive(clap::Args)]
pub struct Practice {
    /// The technique, as `techniques` lists it
    #[arg(value_name = "ID")]
    technique: Option<Technique>,
    /// Draw on all the techniques that you have met, without naming them
    #[arg(long, conflicts_with = "technique")]
    mixed: bool,
    /// Tell true patterns from near misses
    #[arg(long)]
    valid_or_not: bool,
    /// Play a whole puzzle that needs the technique
    #[arg(long, requires = "technique", conflicts_with = "valid_or_not")]
    puzzle: bool,
    /// Search for the technique with the tutor, one question at a time
    #[arg(long, requires = "technique", conflicts_with_all = ["valid_or_not", "puzzle"])]
    hunt: bool,
    /// Drill one small skill
    #[arg(long, value_name = "NAME", value_parser = one_of(Knack::ALL, Knack::id), exclusive = true)]
    skill: Option<Knack>,
}

#[derive(clap::Args)]
pub struct Play {
    /// A puzzle or link, a file, a picture, or - for standard input; without it, a new puzzle is made
    #[arg(conflicts_with_all = ["level", "technique", "seed", "daily", "resume"])]
    input: Option<OsString>,
    /// How to read pencil marks [default: told from the marks themselves]
    #[arg(long, value_name = "KIND", requires = "input")]
    notes: Option<NotesKind>,
    /// The new puzzle's level [default: from the settings]
    #[arg(long, value_name = "L", value_parser = one_of(Level::ALL, Level::id))]
    level: Option<Level>,
    /// A technique that the new puzzle must need
    #[arg(long, value_name = "ID")]
    technique: Option<Technique>,
    /// The same seed gives the same puzzle as `generate`
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Today's puzzle of the level, or that of a past day such as 2026-12-01
    #[arg(long, value_name = "DATE", conflicts_with_all = ["technique", "seed"])]
    daily: Option<Option<Date>>,
    /// A saved game, as `games` lists it
    #[arg(long, value_name = "ID", conflicts_with_all = ["level", "technique", "seed", "daily"])]
    resume: Option<GameId>,
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    let mut session = session()?;
    match command {
        Command::Play(play) if let Err(error) = play.request().validate() => return Ok(wrong_usage(error)),
        Command::Play(play) => play.prepare(&mut session)?,
        Command::Learn { lesson, goal, placement } => {
            require_terminal(false)?;
            let cx = &mut session.app.cx;
            goal.into_iter().for_each(|technique| cx.record(Event::Goal { technique }));
            cx.open(if lesson.is_some() { Learn::at(lesson) } else { Learn::default() });
            let first = lesson.map(Task::Read).or(placement.then_some(Task::Placement));
            first.into_iter().for_each(|task| classroom::begin(cx, task));
        }
        Command::Practice(Practice { hunt: true, technique: Some(technique), .. }) if !hunt::covers(technique) => {
            return Ok(wrong_usage(Fault::NoHunt(technique)));
        }
        Command::Practice(practice) => {
            require_terminal(false)?;
            practice.prepare(&mut session.app.cx);
        }
    }
    terminal::run(session)
}

/// What the program does with no command.
pub fn run_default() -> anyhow::Result<ExitCode> {
    require_terminal(false)?;
    let mut session = session()?;
    let (latest, problems) = session.app.cx.store.resume_latest();
    if let Some((game, saver)) = latest {
        session.open(game, saver);
    }
    if let Some(first) = problems.first() {
        let more =
            if problems.len() > 1 { format!(" ({} saves would not open)", problems.len()) } else { String::new() };
        session.app.cx.warn(format!("{first}{more}"));
    }
    terminal::run(session)
}

/// A session at the home screen.
fn session() -> anyhow::Result<Session> {
    let store = Store::locate()?;
    let settings = Settings::load(&store.settings_path())?;
    let abilities = Abilities::detect(|name| std::env::var(name).unwrap_or_default());
    let mut cx = Context::new(settings, abilities, store);
    cx.wall_time = jiff::Timestamp::now();
    Ok(Session::new(App::new(cx, Home::default())))
}

/// When the puzzle is piped in, keys are read from the terminal itself.
fn require_terminal(is_piped: bool) -> anyhow::Result<()> {
    if io::stdout().is_terminal() && (is_piped || io::stdin().is_terminal()) {
        return Ok(());
    }
    bail!(
        "the board needs a terminal, and there is none here. These commands print instead: \
         hint, solve, why, claim, check, rate, generate, convert, verify, techniques, games, stats (see --help)"
    )
}

impl Practice {
    fn prepare(self, cx: &mut Context) {
        cx.open(self.technique.map_or_else(Learn::at_practice, |technique| Learn::at(Lesson::of(technique))));
        let exercise = match self {
            Self { puzzle: true, technique: Some(technique), .. } => {
                return classroom::begin(cx, Task::Puzzle(technique, 0));
            }
            Self { hunt: true, technique: Some(technique), .. } => Exercise::Hunt(technique),
            Self { valid_or_not: true, technique, .. } => Exercise::Quiz(technique),
            Self { technique: Some(technique), .. } => Exercise::Drill(technique),
            Self { skill: Some(knack), .. } => Exercise::Knack(knack),
            Self { mixed: true, .. } => Exercise::Mixed,
            _ => return,
        };
        Sitting::open(cx, exercise);
    }
}

impl Play {
    fn request(&self) -> Request {
        Request { level: self.level, technique: self.technique, ..Request::default() }
    }

    fn prepare(self, session: &mut Session) -> anyhow::Result<()> {
        if let Some(input) = &self.input {
            let found = import::Imported::of_input(input, self.notes, &Cancel::default())?;
            found.playable().map_err(anyhow::Error::msg)?;
            require_terminal(input == "-")?;
            found.offer(&mut session.app.cx);
            return Ok(());
        }
        let cx = &mut session.app.cx;
        let usual = self.level.unwrap_or(cx.settings.level);
        let level = if self.technique.is_some() { self.level } else { Some(usual) };
        let request = Request { level, ..self.request() };
        let today = history::local_date(cx.wall_time);
        if let Some(date) = self.daily.flatten().filter(|&date| date > today) {
            bail!("the puzzle of {date} is not out yet: today is {today}");
        }
        require_terminal(false)?;
        match self.resume {
            Some(id) => session.resume(&id)?,
            None if let Some(date) = self.daily => games::daily(cx, usual, date.unwrap_or(today)),
            None if self.seed.is_none() && self.technique.is_none() => games::next_of(cx, usual),
            None => games::make(cx, request, self.seed.unwrap_or(cx.fresh_seed())),
        }
        Ok(())
    }
}
