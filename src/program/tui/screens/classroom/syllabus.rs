//! The whole course in order: how the player stands with each technique, and every way to work on it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::sitting::Sitting;
use super::tasks::begin;
use crate::engine::explain::words::{and, capital};
use crate::engine::technique::Technique;
use crate::program::settings::{Action, Slot};
use crate::program::tui::screen::{Context, Table};
use crate::program::tui::screens::picker::{Choice, Picker};
use crate::program::tui::view::{Canvas, Menu, Prose, layout};
use crate::teaching::course::hunt;
use crate::teaching::course::knack::Knack;
use crate::teaching::course::lesson::Lesson;
use crate::teaching::course::progress::{Event, Guidance, Mastery, Skill};
use crate::teaching::course::round::{Exercise, mix};
use crate::teaching::course::way::Task;
use crate::teaching::game::clock_face;

/// The most techniques of a mix that are named.
const NAMED: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// The techniques that the player has met.
    Mixed,
    Knacks,
    Lesson(&'static Lesson),
}

#[derive(Default)]
pub struct Syllabus {
    pub menu: Menu,
}

fn subjects() -> Vec<Subject> {
    [Subject::Mixed, Subject::Knacks].into_iter().chain(Lesson::all().iter().map(Subject::Lesson)).collect()
}

impl Syllabus {
    pub fn at(subject: Subject) -> Self {
        Self { menu: Menu { index: subjects().iter().position(|&other| other == subject).unwrap_or(0) } }
    }

    pub fn count(&self) -> usize {
        subjects().len()
    }

    pub fn commands(&self) -> Table<Self> {
        let (mut table, subject) = (Table::<Self>::default(), subjects()[self.menu.index]);
        table.on(Action::Confirm, move |_, cx| subject.open(cx)).footer("open");
        if let Subject::Lesson(lesson) = subject {
            table
                .on(Action::Lesson, move |_, cx| begin(cx, Task::Read(lesson)))
                .named("Read its lesson")
                .footer("lesson");
        }
        let choice = |it: &'static Lesson| {
            Choice::new(it.title, it.level(), move |cx| Subject::Lesson(it).open(cx)).keywords(it.id)
        };
        let search = move |_: &mut Self, cx: &mut Context| {
            cx.open(Picker::new("Find in the course", Lesson::all().iter().map(choice)).searchable())
        };
        table.on(Action::Filter, search).named("Find a technique").footer("find");
        table.list(self.count(), |this| &mut this.menu);
        table
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, list: Rect, details: Rect) {
        let (subjects, muted) = (subjects(), cx.theme.ink(Slot::Muted));
        let tally =
            |stage: Mastery| Span::styled(format!(" {} {}  ", cx.learner.progress.count(stage), stage.name()), muted);
        let legend: Line = Mastery::ALL.into_iter().flat_map(|stage| [bar(cx, stage), tally(stage)]).collect();
        canvas.line(list.union(details), legend);
        let [list, details] = [list, details].map(|area| layout::below(area, 2));
        self.menu.draw(canvas, list, subjects.len(), |at| subjects[at].row(cx));
        let mut text = Prose::new(cx, details);
        subjects[self.menu.index].describe(cx, &mut text);
        text.draw(canvas, details);
    }
}

impl Subject {
    fn open(self, cx: &mut Context) {
        let picker = match self {
            Self::Lesson(lesson @ &Lesson { technique: Some(technique), .. }) => ways_to_learn(cx, lesson, technique),
            Self::Lesson(idea) => return begin(cx, Task::Read(idea)),
            Self::Mixed => {
                let drill = exercise("Drill", "find a step and mark the result", Exercise::Mixed);
                Picker::new(
                    "Mixed practice",
                    [drill, exercise("Valid or not?", "true patterns and near misses", Exercise::Quiz(None))],
                )
            }
            Self::Knacks => {
                let state = |knack| if cx.learner.progress.has_knack(knack) { "✓" } else { "" };
                Picker::new(
                    "Small skills",
                    Knack::ALL.iter().map(|&it| exercise(it.name(), state(it), Exercise::Knack(it))),
                )
            }
        };
        cx.open(picker);
    }

    fn row(self, cx: &Context) -> (Line<'static>, String) {
        let (progress, lesson) = match self {
            Self::Mixed => return (Line::raw("  Mixed practice"), String::new()),
            Self::Knacks => return (Line::raw("  Small skills"), String::new()),
            Self::Lesson(lesson) => (&cx.learner.progress, lesson),
        };
        let is_due = lesson.technique.and_then(|it| progress.skill(it).due()).is_some_and(|due| due <= cx.wall_time);
        let label = Line::from(vec![bar(cx, lesson.mastery(progress)), Span::raw(format!(" {}", lesson.title))]);
        (label, if is_due { "due".into() } else { lesson.level().to_string() })
    }

    fn describe(self, cx: &Context, text: &mut Prose) {
        let progress = &cx.learner.progress;
        match self {
            Self::Lesson(lesson) => {
                let stage = format!("{} · {}", capital(lesson.level()), lesson.mastery(progress).name());
                text.heading(lesson.title).muted(&stage).gap();
                let skill = lesson.technique.map(|it| progress.skill(it));
                let facts = skill.map(|skill| facts(cx, skill)).unwrap_or_default();
                if facts.is_empty() {
                    let first: Vec<_> = lesson.prerequisites().map(|first| first.title).collect();
                    text.plain(&lesson.idea().unwrap_or_default().to_string()).gap();
                    text.muted(&if first.is_empty() {
                        String::new()
                    } else {
                        format!("It builds on {}.", and(&first))
                    });
                }
                for (name, value) in &facts {
                    text.fact(name, value);
                }
                skill
                    .filter(|_| !facts.is_empty())
                    .into_iter()
                    .for_each(|skill| _ = text.gap().plain(&skill.next_stage()));
            }
            Self::Knacks => {
                text.heading("Small skills")
                    .gap()
                    .plain("The moves that every search is made of, in questions of a few seconds.");
            }
            Self::Mixed => {
                let named = match mix(progress).iter().count() {
                    ..=NAMED => and(mix(progress).iter()).to_string(),
                    many => format!("{many} techniques"),
                };
                text.heading("Mixed practice")
                    .gap()
                    .plain("As in a real puzzle, nobody tells you which technique applies.");
                text.gap().muted(&format!("It draws on {named}. Each lesson that you read adds one."));
            }
        }
    }
}

fn exercise(name: &str, about: &str, exercise: Exercise) -> Choice {
    Choice::new(name, about, move |cx| Sitting::open(cx, exercise))
}

/// The choice starts at the first that is still to do.
fn ways_to_learn(cx: &Context, lesson: &'static Lesson, technique: Technique) -> Picker {
    let (skill, has_hunt) = (cx.learner.progress.skill(technique), hunt::covers(technique));
    let aim = move |cx: &mut Context| {
        cx.record(Event::Goal { technique });
        cx.send(Action::WhatNext);
    };
    let choices = [
        Some(Choice::new("Lesson", "what it is, and why it works", move |cx| begin(cx, Task::Read(lesson)))),
        has_hunt.then(|| exercise("Guided hunt", "search with the tutor", Exercise::Hunt(technique))),
        Some(exercise("Drill", "find it and mark the result", Exercise::Drill(technique))),
        Some(exercise("Valid or not?", "true patterns and near misses", Exercise::Quiz(Some(technique)))),
        Some(Choice::new("Puzzle", "one that needs it", move |cx| begin(cx, Task::Puzzle(technique, 0)))),
        Some(Choice::new("Make it my goal", "lay out the way to it", aim)),
    ];
    let start = if skill.lesson_read { 1 + usize::from(has_hunt && skill.guidance == Guidance::Alone) } else { 0 };
    Picker::new(technique, choices.into_iter().flatten()).starting_at(start)
}

fn bar(cx: &Context, mastery: Mastery) -> Span<'static> {
    let (letter, slot) = match mastery {
        Mastery::New => ('_', Slot::Muted),
        Mastery::Learning => ('o', Slot::Corner),
        Mastery::Known => ('O', Slot::Accent),
        Mastery::Mastered => ('#', Slot::Success),
    };
    Span::styled(String::from(if cx.theme.ascii { letter } else { mastery.bar() }), cx.theme.ink(slot))
}

/// Names and values, for what there is to tell.
fn facts(cx: &Context, skill: &Skill) -> Vec<(&'static str, String)> {
    let review = skill.due().map(|due| match due.as_second() - cx.wall_time.as_second() {
        ..=0 => "due now".to_owned(),
        seconds @ ..=86_400 => format!("in {} h", (seconds + 3599) / 3600),
        seconds => format!("in {} days", (seconds + 86_399) / 86_400),
    });
    let any = |count: u32| Some(count.to_string()).filter(|_| count > 0);
    let share = |part: u32, whole: u32| (whole > 0).then(|| format!("{part} of {whole}"));
    let facts = [
        ("Hunts", any(skill.hunts)),
        ("Drills right", share(skill.drills_right, skill.drills)),
        ("Drills with help", share(skill.drills_helped, skill.drills)),
        ("Usual time", skill.speed().map(|time| clock_face(time).to_string())),
        ("Found in games", any(skill.uses)),
        ("Hints in games", any(skill.hints)),
        ("Patterns that held", share(skill.claims_valid, skill.claims)),
        ("Next review", review),
    ];
    facts.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}
