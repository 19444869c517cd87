//! `stats`.

use std::io::{self, Write};
use std::process::ExitCode;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;

use crate::engine::technique::{Level, Technique};
use crate::program::history::{self, LEGEND, WEEKDAYS};
use crate::program::output;
use crate::program::store::Store;
use crate::teaching::course::lesson::Lesson;
use crate::teaching::course::progress::{Mastery, Next, Progress, Skill};
use crate::teaching::game::clock_face;
use crate::teaching::habit::{self, DayState, History, Streak};

const EXAMPLES: &str = "Examples:
  sudoku-tutor stats
  sudoku-tutor stats --json | jq .next";

/// Show your progress: mastery, accuracy, speed, best times, daily puzzles, and what to do next
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Stats {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct StatsJson<'a> {
    next: Next,
    lessons: Vec<&'a str>,
    techniques: Vec<SkillJson>,
    levels: Vec<LevelJson>,
    streak: Streak,
    dailies: Vec<DailyJson>,
}

#[derive(Serialize)]
struct LevelJson {
    level: Level,
    solved: usize,
    unaided: usize,
    best_seconds: Option<f64>,
    median_seconds: Option<f64>,
}

#[derive(Serialize)]
struct DailyJson {
    date: Date,
    level: Level,
    state: DayState,
}

#[derive(Serialize)]
struct SkillJson {
    id: Technique,
    mastery: Mastery,
    drills: u32,
    drills_helped: u32,
    accuracy: Option<f64>,
    seconds: Option<f64>,
    hints: u32,
    uses: u32,
    claims: u32,
    claims_valid: u32,
    due: Option<Timestamp>,
}

impl Stats {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let store = Store::locate()?;
        let (mut stored, listing) = (store.progress().load(), store.list());
        let now = Timestamp::now();
        let progress = Progress::of(&stored.records, now);
        let print = if self.json { print_json } else { print_text };
        output::print(|out| print(out, &progress, &listing.history(), now))?;
        stored.problems.extend(listing.problems);
        Ok(output::report_skipped(&stored.problems))
    }
}

fn print_json(out: &mut dyn Write, progress: &Progress, past: &History, now: Timestamp) -> io::Result<()> {
    let of_skill = |skill: &Skill| SkillJson {
        id: skill.technique,
        mastery: skill.mastery(),
        drills: skill.drills,
        drills_helped: skill.drills_helped,
        accuracy: skill.accuracy(),
        seconds: skill.speed().map(|time| time.as_secs_f64()),
        hints: skill.hints,
        uses: skill.uses,
        claims: skill.claims,
        claims_valid: skill.claims_valid,
        due: skill.due(),
    };
    let lessons = progress.lessons().iter().map(|lesson| lesson.as_str()).collect();
    let of_level = |&level: &Level| {
        let times = past.times(level);
        let [best_seconds, median_seconds] = [times.best, times.median].map(|time| Some(time?.as_secs_f64()));
        LevelJson { level, solved: times.solved, unaided: times.unaided, best_seconds, median_seconds }
    };
    let dailies =
        past.0.iter().filter_map(|game| game.day().map(|(date, state)| DailyJson { date, level: game.level, state }));
    let stats = StatsJson {
        next: progress.next(now),
        lessons,
        techniques: progress.skills().map(of_skill).collect(),
        levels: Level::ALL.iter().map(of_level).collect(),
        streak: past.streak(history::local_date(now)),
        dailies: dailies.collect(),
    };
    writeln!(out, "{}", serde_json::to_string(&stats)?)
}

fn print_text(out: &mut dyn Write, progress: &Progress, past: &History, now: Timestamp) -> io::Result<()> {
    for &level in Level::ALL {
        let at_level = progress.skills().filter(|skill| skill.technique.level() == level);
        let known = at_level.clone().filter(|skill| progress.known().contains(skill.technique)).count();
        let signs: String = at_level.map(|skill| skill.mastery().bar()).collect();
        writeln!(out, "{level:8} {known:>2} of {:>2} known  {signs}", signs.chars().count())?;
    }
    let key = Mastery::ALL.map(|mastery| format!("{} {} {}", mastery.bar(), progress.count(mastery), mastery.name()));
    writeln!(out, "\n{}\n", key.join("   "))?;
    if progress.skills().any(Skill::is_touched) {
        print_row(
            out,
            ["Technique", "Stage", "Drills", "Right", "Time", "Hints", "Used", "Review"].map(str::to_owned),
        )?;
        progress.skills().filter(|skill| skill.is_touched()).try_for_each(|skill| print_row(out, row(skill, now)))?;
        writeln!(out)?;
    }
    print_games(out, past, history::local_date(now))?;
    let next = progress.next(now);
    writeln!(out, "Next: {}\n  sudoku-tutor {}", next.describe(progress), command(next, progress))
}

fn print_games(out: &mut dyn Write, past: &History, today: Date) -> io::Result<()> {
    if past.0.iter().any(|game| game.solved_on.is_some()) {
        writeln!(out, "{}", history::times_heading())?;
        Level::ALL.iter().try_for_each(|&level| writeln!(out, "{}", history::times_row(past, level)))?;
        writeln!(out)?;
    }
    if past.0.iter().any(|game| game.daily.is_some()) {
        writeln!(out, "Daily puzzles, {}\n{}", today.strftime("%B %Y"), WEEKDAYS.join("  "))?;
        let slot = |day: Option<Date>| {
            day.map_or("    ".into(), |day| format!("{:>2}{} ", day.day(), history::sign(past.day(day, None))))
        };
        habit::month(today).iter().try_for_each(|week| writeln!(out, "{}", week.map(slot).concat().trim_end()))?;
        writeln!(out, "{LEGEND}\n{}\n", history::streak(past.streak(today)))?;
    }
    Ok(())
}

fn row(skill: &Skill, now: Timestamp) -> [String; 8] {
    let date = |due: Timestamp| match due <= now {
        true => "now".to_owned(),
        false => history::local_date(due).strftime("%-d %b").to_string(),
    };
    let or_dash = |value: Option<String>| value.unwrap_or_else(|| "-".to_owned());
    [
        skill.technique.name().to_owned(),
        skill.mastery().name().to_owned(),
        skill.drills.to_string(),
        or_dash(skill.accuracy().map(|share| format!("{:.0}%", 100.0 * share))),
        or_dash(skill.speed().map(clock_face)),
        (skill.hints + skill.drills_helped).to_string(),
        skill.uses.to_string(),
        or_dash(skill.due().map(date)),
    ]
}

fn print_row(
    out: &mut dyn Write,
    [name, stage, drills, right, time, hints, used, review]: [String; 8],
) -> io::Result<()> {
    writeln!(out, "{name:27} {stage:9} {drills:>6} {right:>5} {time:>5} {hints:>5} {used:>5}  {review}")
}

fn command(next: Next, progress: &Progress) -> String {
    match next {
        Next::Learn(technique) => {
            format!("learn {}", Lesson::for_next(next, progress).map_or(technique.id(), |lesson| lesson.id))
        }
        Next::Practice(technique) | Next::Review(technique) => format!("practice {}", technique.id()),
        Next::Play(technique) => format!("practice {} --puzzle", technique.id()),
    }
}
