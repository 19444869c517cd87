//! Ways through the course: to one technique, and for today.

use std::fmt;

use jiff::Timestamp;

use super::bank::puzzles;
use super::goal::WHAT_COUNTS;
use super::hunt;
use super::knack::Knack;
use super::lesson::Lesson;
use super::progress::{GOAL_PUZZLES, Guidance, Next, Progress};
use crate::engine::technique::{Technique, TechniqueSet};

/// More reviews would not leave time for anything new.
const REVIEWS_A_DAY: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Placement,
    Read(&'static Lesson),
    Knack(Knack),
    Hunt(Technique),
    Drill(Technique),
    /// A short drill, of a technique that the goal rests on.
    WarmUp(Technique),
    Review(Technique),
    /// The puzzle that comes once the technique has been found in so many.
    Puzzle(Technique, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    ToDo,
    /// Not done here, but the player has shown that they do not need it.
    Known,
    /// The placement test, once the player has begun without it.
    Skipped,
    Done,
}

impl Task {
    /// What to do for a piece of advice. Practice begins with the hunt, until the technique can be found alone.
    pub fn of(next: Next, progress: &Progress) -> Self {
        match next {
            Next::Learn(technique) => Lesson::for_next(next, progress).map_or(Self::Drill(technique), Self::Read),
            Next::Practice(technique)
                if hunt::covers(technique) && progress.skill(technique).guidance < Guidance::Alone =>
            {
                Self::Hunt(technique)
            }
            Next::Practice(technique) => Self::Drill(technique),
            Next::Review(technique) => Self::Review(technique),
            Next::Play(technique) => Self::puzzle(technique, progress),
        }
    }

    pub fn puzzle(technique: Technique, progress: &Progress) -> Self {
        Self::Puzzle(technique, progress.skill(technique).games)
    }

    pub fn state(self, progress: &Progress, now: Timestamp) -> State {
        let is_done = match self {
            Self::Placement if !progress.known().is_empty() => true,
            Self::Placement if !progress.lessons().is_empty() => return State::Skipped,
            Self::Placement => false,
            Self::Read(lesson) if !lesson.is_read(progress) && lesson.is_known(progress) => return State::Known,
            Self::Read(lesson) => lesson.is_read(progress),
            Self::Knack(knack) => progress.has_knack(knack),
            Self::Hunt(technique) => progress.skill(technique).guidance == Guidance::Alone,
            Self::Drill(technique) | Self::WarmUp(technique) => match progress.skill(technique) {
                skill if skill.is_known() && skill.drills == 0 => return State::Known,
                skill => skill.is_known(),
            },
            Self::Review(technique) => !progress.due(now).contains(&technique),
            Self::Puzzle(technique, found) => progress.skill(technique).games > found,
        };
        if is_done { State::Done } else { State::ToDo }
    }

    /// What it is like, in a sentence or two.
    pub fn about(self) -> String {
        match self {
            Self::Placement => {
                "Up to nine questions, in under five minutes. Whatever you know is left out of the way. \
                 If sudoku is new to you, go straight to the first lesson."
                    .into()
            }
            Self::Read(lesson) => lesson.idea().unwrap_or_default().to_string(),
            Self::Knack(_) => {
                "A small skill, in questions of a few seconds. Three right in a row, and you have it.".into()
            }
            Self::Hunt(_) => {
                "Search with the tutor, one question at a time. The help fades until you find one alone.".into()
            }
            Self::Drill(_) => "Five positions, from plain to crowded, with no pattern shown.".into(),
            Self::WarmUp(_) => "A few plain positions. Three right, and you go on.".into(),
            Self::Review(_) => "A set of drills, to see that it is still there.".into(),
            Self::Puzzle(technique, found) => {
                let start = ["It begins a few digits before that move.", "It begins further back."].get(found);
                let start = start.unwrap_or(&"You solve it from the start.");
                format!(
                    "A puzzle that needs {technique}, and otherwise only what leads up to it. {start} {WHAT_COUNTS}"
                )
            }
        }
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Placement => f.write_str("Placement test"),
            Self::Read(lesson) => write!(f, "Lesson: {}", lesson.title),
            Self::Knack(knack) => write!(f, "Skill: {}", knack.name()),
            Self::Hunt(technique) => write!(f, "Hunt: {technique}"),
            Self::Drill(technique) | Self::WarmUp(technique) => write!(f, "Drill: {technique}"),
            Self::Review(technique) => write!(f, "Review: {technique}"),
            Self::Puzzle(technique, found @ ..GOAL_PUZZLES) => write!(f, "Puzzle {}: {technique}", found + 1),
            Self::Puzzle(technique, _) => write!(f, "Puzzle: {technique}"),
        }
    }
}

/// What the goal's lesson rests on, and what else its puzzles need.
fn lessons_before(goal: Technique) -> Vec<&'static Lesson> {
    let own = Lesson::of(goal).into_iter().flat_map(Lesson::prerequisites).map(|lesson| lesson.id);
    Lesson::leading_to(own.chain(puzzles::also_need(goal).iter().map(Technique::id)))
}

/// The techniques that the way to a goal teaches first.
pub fn groundwork(goal: Technique) -> TechniqueSet {
    lessons_before(goal).into_iter().filter_map(|lesson| lesson.technique).collect()
}

/// Only what the technique needs, in order: what it rests on, its lesson, its practice and its puzzles.
pub fn to(goal: Technique) -> Vec<Task> {
    let mut tasks = vec![Task::Placement];
    for lesson in lessons_before(goal) {
        tasks.push(Task::Read(lesson));
        tasks.extend(lesson.technique.map(Task::WarmUp));
    }
    tasks.extend(Lesson::of(goal).map(Task::Read));
    tasks.extend(Knack::behind(goal).iter().copied().map(Task::Knack));
    tasks.extend(hunt::covers(goal).then_some(Task::Hunt(goal)));
    tasks.push(Task::Drill(goal));
    tasks.extend((0..GOAL_PUZZLES).map(|found| Task::Puzzle(goal, found)));
    tasks
}

/// What to try once a goal is reached: what builds on it, and the easiest technique that is not yet known.
pub fn beyond(goal: Technique, progress: &Progress) -> Vec<Technique> {
    let unknown = TechniqueSet::standard() - progress.known();
    let sequel = unknown.iter().find(|technique| technique.prerequisites().contains(&goal));
    sequel.into_iter().chain(unknown.iter().next().filter(|&easiest| Some(easiest) != sequel)).collect()
}

/// The reviews that are due, and then the way to the goal. Without a goal, ten minutes' worth of the course.
pub fn agenda(progress: &Progress, now: Timestamp) -> Vec<Task> {
    let reviews = progress.due(now).into_iter().take(REVIEWS_A_DAY).map(Task::Review);
    if let Some(goal) = progress.goal() {
        return reviews.chain(to(goal)).collect();
    }
    let (first, way) = (Task::of(progress.onward(), progress), to(progress.onward().technique()));
    let after = way.into_iter().skip_while(|&task| task != first).skip(1);
    reviews.chain([first]).chain(after.filter(|task| task.state(progress, now) == State::ToDo).take(1)).collect()
}

/// Where to take up a list: at a review, or else as far along as the player has got.
pub fn place_in(tasks: &[Task], progress: &Progress, now: Timestamp) -> usize {
    let is_passed = |&task: &Task| match task {
        Task::Read(lesson) => lesson.is_read(progress),
        Task::Drill(goal) if progress.skill(goal).puzzles_dealt > 0 => true,
        Task::Hunt(_) | Task::Drill(_) => task.state(progress, now) == State::Done,
        _ => false,
    };
    let passed = tasks.iter().rposition(is_passed);
    let is_next = |&at: &usize| matches!(tasks[at], Task::Review(_)) || Some(at) > passed;
    (0..tasks.len()).filter(is_next).find(|&at| tasks[at].state(progress, now) == State::ToDo).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teaching::course::progress::{Event, Record};

    fn lessons_left(goal: Technique, progress: &Progress) -> Vec<&'static str> {
        let left = to(goal).into_iter().filter(|task| task.state(progress, Timestamp::UNIX_EPOCH) == State::ToDo);
        left.filter_map(|task| if let Task::Read(lesson) = task { Some(lesson.id) } else { None }).collect()
    }

    #[test]
    fn a_goal_takes_only_what_it_needs_and_what_is_not_known() {
        let mut progress = Progress::default();
        let all = lessons_left(Technique::SueDeCoq, &progress);
        assert_eq!(all[5..], ["notes", "naked-pair", "naked-triple", "locked-sets", "sue-de-coq"]);
        progress
            .note(&Record { at: Timestamp::UNIX_EPOCH, event: Event::Placed { technique: Technique::NakedTriple } });
        assert_eq!(lessons_left(Technique::SueDeCoq, &progress), ["locked-sets", "sue-de-coq"]);
        assert_eq!(lessons_left(Technique::BugPlusOne, &progress), ["uniqueness", "bug-plus-one"]);
    }

    fn after(events: impl IntoIterator<Item = Event>) -> Progress {
        let log: Vec<_> = events.into_iter().map(|event| Record { at: Timestamp::UNIX_EPOCH, event }).collect();
        Progress::of(&log, Timestamp::UNIX_EPOCH)
    }

    #[test]
    fn knowing_singles_spares_the_rules_but_not_the_names_of_cells() {
        let progress = after([Event::Placed { technique: Technique::HiddenSingle }]);
        assert_eq!(lessons_left(Technique::NakedPair, &progress), ["notation", "naked-single", "notes", "naked-pair"]);
    }

    #[test]
    fn each_technique_on_the_way_gets_a_short_drill_and_the_way_ends_in_three_puzzles() {
        let (goal, tasks) = (Technique::BugPlusOne, to(Technique::BugPlusOne));
        let drilled = tasks.iter().filter_map(|task| if let Task::WarmUp(it) = task { Some(*it) } else { None });
        assert_eq!(drilled.collect::<TechniqueSet>(), groundwork(goal));
        assert!(tasks.ends_with(&[0, 1, 2].map(|found| Task::Puzzle(goal, found))));
    }

    #[test]
    fn a_placement_test_that_was_never_taken_is_not_ticked() {
        let progress = after([Event::Lesson { lesson: Technique::SueDeCoq.into() }]);
        assert_eq!(Task::Placement.state(&progress, Timestamp::UNIX_EPOCH), State::Skipped);
    }

    fn next(progress: &Progress) -> String {
        let tasks = agenda(progress, Timestamp::UNIX_EPOCH);
        tasks[place_in(&tasks, progress, Timestamp::UNIX_EPOCH)].to_string()
    }

    #[test]
    fn the_way_is_taken_up_after_what_is_known_or_was_read() {
        let (technique, placed) = (Technique::BugPlusOne, Event::Placed { technique: Technique::NakedPair });
        assert_eq!(next(&after([Event::Goal { technique }, placed])), "Lesson: One solution only");
        let read = Event::Lesson { lesson: technique.into() };
        assert_eq!(next(&after([Event::Goal { technique }, read])), "Skill: Give BUG+1's three counts");
        let dealt = Event::Puzzle { technique, givens: String::new() };
        assert_eq!(next(&after([Event::Goal { technique }, dealt])), "Puzzle 1: BUG+1");
    }

    #[test]
    fn without_a_goal_a_day_has_two_new_things() {
        let tasks: Vec<_> = agenda(&Progress::default(), Timestamp::UNIX_EPOCH).iter().map(Task::to_string).collect();
        assert_eq!(tasks, ["Lesson: Your first puzzle", "Lesson: Naming cells"]);
    }
}
