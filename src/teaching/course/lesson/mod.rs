//! The lessons of the course. Their text is in assets/lessons; docs/course-format.md gives the format.

mod asking;
mod author;
#[cfg(test)]
mod facts;
mod markup;
mod outline;
mod pace;
mod page;
mod shape;
#[cfg(test)]
mod tests;

pub use page::{Page, Paragraph, Section};

use super::needs_notes;
use super::progress::{LessonId, Mastery, Next, Progress};
use crate::engine::explain::Text;
use crate::engine::spelling::unknown;
use crate::engine::technique::{Level, Technique};

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// A technique's lesson has the technique's id.
    pub id: &'static str,
    pub title: &'static str,
    /// `None` for the lesson of an idea that several techniques use.
    pub technique: Option<Technique>,
    /// The lessons to read first, beyond a technique's own prerequisites.
    needs: &'static str,
    body: &'static str,
}

/// A lesson's text does not fit the format or the engine. This is a fault in the program.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the lesson {lesson:?} cannot be shown: {cause}, at {line:?}")]
pub struct BrokenLesson {
    lesson: &'static str,
    line: &'static str,
    cause: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownLesson(String);

impl Lesson {
    /// The course in reading order: each lesson comes after all that it needs.
    pub fn all() -> &'static [Self] {
        &outline::COURSE
    }

    /// By its id, or by its technique's name.
    pub fn named(name: &str) -> Result<&'static Self, UnknownLesson> {
        let found = Self::all().iter().find(|lesson| lesson.id.eq_ignore_ascii_case(name));
        let found = found.or_else(|| Self::of(name.parse().ok()?));
        found.ok_or_else(|| UnknownLesson(unknown("lesson", name, Self::all().iter().map(|lesson| lesson.id))))
    }

    pub fn of(technique: Technique) -> Option<&'static Self> {
        Self::all().iter().find(|lesson| lesson.technique == Some(technique))
    }

    /// What to log once it has been read to its end.
    pub fn log_id(&self) -> LessonId {
        LessonId::new(self.id)
    }

    /// The idea in a sentence. Unlike `pages`, this is quick.
    pub fn idea(&self) -> Option<Text> {
        let first = self.body.lines().find(|line| !line.is_empty() && !line.starts_with(['#', '@']))?;
        markup::paragraph(first).ok().map(|paragraph| paragraph.text)
    }

    pub fn is_read(&self, progress: &Progress) -> bool {
        progress.lessons().contains(&self.log_id())
    }

    /// Whether the player has shown that they know its technique or, for an idea, a technique that rests on it.
    pub fn is_known(&self, progress: &Progress) -> bool {
        let known = progress.known();
        // Anyone who fills in singles knows the rules, but may never have heard a cell named.
        let is_telling = |technique| needs_notes(technique) || self.prerequisites().next().is_none();
        let rests_on_it = |other: &Self| other.groundwork().iter().any(|first| first.id == self.id);
        let shows_it = |technique| is_telling(technique) && Self::of(technique).is_some_and(rests_on_it);
        self.technique.map_or_else(|| known.iter().any(shows_it), |technique| known.contains(technique))
    }

    /// Its technique's. An idea is known once it is read.
    pub fn mastery(&self, progress: &Progress) -> Mastery {
        match self.technique {
            Some(technique) => progress.skill(technique).mastery(),
            None if self.is_read(progress) || self.is_known(progress) => Mastery::Known,
            None => Mastery::New,
        }
    }

    /// The lessons that it needs, directly or not, in reading order.
    pub fn groundwork(&self) -> Vec<&'static Self> {
        Self::leading_to(self.prerequisite_ids())
    }

    /// The lessons with these ids and all that they need, in reading order.
    pub fn leading_to(ids: impl Iterator<Item = &'static str>) -> Vec<&'static Self> {
        let (mut needed, mut found): (Vec<_>, _) = (ids.collect(), Vec::new());
        for lesson in Self::all().iter().rev() {
            if needed.contains(&lesson.id) {
                needed.extend(lesson.prerequisite_ids());
                found.push(lesson);
            }
        }
        found.reverse();
        found
    }

    /// The part of the course: its technique's level, or that of the next technique.
    pub fn level(&self) -> Level {
        let mut onward = Self::all().iter().skip_while(|lesson| lesson.id != self.id);
        onward.find_map(|lesson| lesson.technique).map_or(Level::Extreme, Technique::level)
    }

    pub fn prerequisites(&self) -> impl Iterator<Item = &'static Self> {
        self.prerequisite_ids().filter_map(|id| Self::named(id).ok())
    }

    fn prerequisite_ids(&self) -> impl Iterator<Item = &'static str> + use<> {
        let techniques = self.technique.map_or(&[][..], Technique::prerequisites);
        techniques.iter().map(|technique| technique.id()).chain(self.needs.split_whitespace())
    }

    /// The lessons that build directly on this one.
    pub fn sequels(&self) -> impl Iterator<Item = &'static Self> {
        Self::all().iter().filter(|lesson| lesson.prerequisite_ids().any(|id| id == self.id))
    }

    /// The next one in the course.
    pub fn following(&self) -> Option<&'static Self> {
        Self::all().iter().skip_while(|lesson| lesson.id != self.id).nth(1)
    }

    /// The lesson to open when `next` is to learn a technique: an unread idea that it rests on, or its own.
    pub fn for_next(next: Next, progress: &Progress) -> Option<&'static Self> {
        let Next::Learn(technique) = next else { return None };
        let unread_idea = |lesson: &&'static Self| {
            lesson
                .prerequisites()
                .find(|first| first.technique.is_none() && !first.is_read(progress) && !first.is_known(progress))
        };
        std::iter::successors(Self::of(technique), unread_idea).last()
    }

    /// Writes the pages. This runs the finders on the lesson's boards, so ask once.
    pub fn pages(&self) -> Result<Vec<Page>, BrokenLesson> {
        author::pages(self)
    }
}

impl Next {
    /// In words. Where learning a technique starts with the lesson of an idea, that lesson is named.
    pub fn describe(self, progress: &Progress) -> String {
        match Lesson::for_next(self, progress) {
            Some(lesson) if lesson.technique.is_none() => format!("Read “{}”", lesson.title),
            _ => self.to_string(),
        }
    }
}
