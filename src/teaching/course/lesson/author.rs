//! From a lesson's text to its pages. The engine writes the examples, so that they cannot go stale.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::asking::result_of;
use super::markup::{self, Parsed, parse};
use super::{BrokenLesson, Lesson, Page, Paragraph, Section, pace, shape};
use crate::engine::explain::words::and;
use crate::engine::explain::{Frame, Marks, questions};
use crate::engine::format::library;
use crate::engine::grid::Board;
use crate::engine::technique::{Family, Technique};
use crate::engine::tutor::Hint;
use crate::teaching::coach::claim::Assessment;
use crate::teaching::course::bank::{self, Entry, EntryKind};
use crate::teaching::course::{best_hint, needs_notes, redraw};

/// The bank's most readable position is the example.
const EXAMPLE: usize = 0;

pub fn pages(lesson: &Lesson) -> Result<Vec<Page>, BrokenLesson> {
    let mut author = Author::new(lesson);
    let broken = |line, cause| BrokenLesson { lesson: lesson.id, line, cause };
    for line in lesson.body.lines() {
        author.read(line).map_err(|cause| broken(line, cause))?;
    }
    author.finish().map_err(|cause| broken("", cause))
}

pub struct Author<'a> {
    lesson: &'a Lesson,
    pub(super) pages: Vec<Page>,
    /// The position of the latest `@board` or `@sketch`.
    board: Option<Board>,
    pub(super) shows_notes: bool,
    /// The steps that are held up as examples.
    pub examples: Vec<Hint>,
    /// Seeded by the lesson's id, so that a lesson is the same each time.
    pub(super) rng: ChaCha8Rng,
}

impl<'a> Author<'a> {
    pub fn new(lesson: &'a Lesson) -> Self {
        let shows_notes = lesson.technique.is_none_or(needs_notes);
        let rng = ChaCha8Rng::seed_from_u64(lesson.id.bytes().map(u64::from).sum());
        Self { lesson, pages: Vec::new(), board: None, shows_notes, examples: Vec::new(), rng }
    }

    pub fn read(&mut self, line: &'static str) -> Parsed<()> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match word {
            // Facts are for the tests to check.
            "" | "@fact" => {}
            "##" => self.begin(rest)?,
            "@board" => self.board = Some(library::read(rest).ok_or("this is not a position")?.assuming_unique()),
            "@sketch" => self.board = Some(redraw::sketch(markup::all_candidates(rest)?)),
            "@notes" => self.shows_notes = rest == "on",
            "@show" => self.show(rest)?,
            "@suppose" => self.suppose(rest)?,
            "@glimpse" => self.glimpse()?,
            "@example" => self.example(rest)?,
            "@shape" => self.shape(rest)?,
            "@ask" => self.ask(rest)?,
            "@so" | "@else" => self.answer_with(word == "@so", markup::paragraph(rest)?.text)?,
            "@result" => self.ask_result(rest)?,
            "@claim" => self.ask_claim(rest)?,
            "@skill" => self.ask_knack(rest)?,
            "@look-alike" => self.look_alikes()?,
            "@practice" => self.practice(rest)?,
            _ if word.starts_with('@') => return Err("there is no such command".into()),
            _ => self.page()?.paragraphs.push(markup::paragraph(line)?),
        }
        Ok(())
    }

    /// The page being written.
    pub fn page(&mut self) -> Parsed<&mut Page> {
        self.pages.last_mut().ok_or_else(|| "no page has begun".into())
    }

    /// The position on the page being written, or else that of the latest `@board`.
    pub fn position(&mut self) -> Parsed<Board> {
        let shown = self.page().ok().and_then(|page| page.board);
        shown.map_or_else(|| self.board(), Ok)
    }

    pub fn board(&self) -> Parsed<Board> {
        self.board.ok_or_else(|| "no @board comes before".into())
    }

    fn begin(&mut self, head: &str) -> Parsed<()> {
        let (name, heading) = head.split_once(": ").unwrap_or((head, ""));
        let section = Section::ALL.into_iter().find(|section| section.names().0 == name);
        let mut page = Page::new(section.ok_or("there is no such section")?);
        if !heading.is_empty() {
            heading.clone_into(&mut page.heading);
        }
        self.pages.push(page);
        Ok(())
    }

    fn illustrate(&mut self, board: Board, marks: Marks) -> Parsed<()> {
        let shows_notes = self.shows_notes;
        let page = self.page()?;
        (page.board, page.marks, page.shows_notes) = (Some(board), marks, shows_notes);
        Ok(())
    }

    fn show(&mut self, marks: &str) -> Parsed<()> {
        let board = self.position()?;
        self.illustrate(board, markup::marks(&board, marks)?)
    }

    /// Fills in some digits, on this page alone.
    fn suppose(&mut self, words: &str) -> Parsed<()> {
        let mut board = self.board()?;
        for word in words.split_whitespace() {
            let candidate = parse(word)?;
            if !board.live().contains(candidate) {
                return Err(format!("{word} cannot be placed"));
            }
            board.place(candidate);
        }
        self.illustrate(board, Marks::default())
    }

    /// Puts the example's pattern and result beside the prose, in their clean form. A single needs its whole board.
    fn glimpse(&mut self) -> Parsed<()> {
        let hint = self.step("", EXAMPLE)?;
        let (board, marks) =
            if self.shows_notes { redraw::clean(&hint) } else { (*hint.board(), hint.explain().summary().clone()) };
        self.illustrate(board, marks)
    }

    pub(super) fn technique(&self) -> Parsed<Technique> {
        self.lesson.technique.ok_or_else(|| "this lesson has no technique".into())
    }

    /// Puts a pattern on the `@board` to the tutor.
    pub(super) fn assessment(&self, pattern: &str) -> Parsed<Assessment> {
        markup::claim(pattern)?.judge_position(&self.board()?).map_err(|error| error.to_string())
    }

    /// The step of a pattern or a technique on the `@board`; with neither, a step of the lesson's technique from the bank.
    pub(super) fn step(&self, pattern: &str, from_bank: usize) -> Parsed<Hint> {
        let hint = if pattern.is_empty() {
            let technique = self.technique()?;
            // A position that the lesson has gone through would leave nothing to find.
            let is_fresh = |entry: &Entry| !self.lesson.body.contains(&library::write(&entry.board));
            let mut hints = bank::entries(technique, EntryKind::Drill)
                .filter(is_fresh)
                .filter_map(|it| best_hint(technique, &it.board).transpose());
            hints.nth(from_bank).transpose().map_err(|fault| fault.to_string())?
        } else if let Ok(technique) = pattern.parse() {
            best_hint(technique, &self.board()?).map_err(|fault| fault.to_string())?
        } else {
            self.assessment(pattern)?.hint().cloned()
        };
        hint.ok_or_else(|| "there is no such step".into())
    }

    /// Asks for the result of a pattern on a real board, and then goes through its proof.
    fn example(&mut self, words: &str) -> Parsed<()> {
        let hint = self.step(words, EXAMPLE)?;
        let (told, technique, board) = (hint.explain(), hint.step().technique, hint.board());
        self.pages.push(Page::asking(Section::Example, "On a real board", result_of(&hint)));
        let shows_notes = self.shows_notes;
        let proof = |frame: &Frame| Page {
            heading: "The proof".to_owned(),
            paragraphs: vec![Paragraph::plain(frame.text.clone())],
            board: Some(*board),
            marks: frame.marks.clone(),
            shows_notes,
            is_in_proof: true,
            ..Page::new(Section::Example)
        };
        let blanks = questions(board, hint.step());
        for (index, frame) in told.frames.iter().enumerate() {
            let blank = blanks.iter().rfind(|(answered_by, _)| *answered_by == index);
            let spare = blank.map(|(_, blank)| pace::fill_in(board, blank, &frame.marks).with_notes(shows_notes));
            self.pages.push(Page { spare, ..proof(frame) });
            // A net's lemmas are its substance. Those of other patterns only spell out a count.
            let lemma = frame.lemma.iter().filter(|_| technique.family() == Family::Forcing);
            self.pages.extend(lemma.map(proof));
        }
        self.examples.push(hint);
        Ok(())
    }

    /// Asks for the result of a step from the bank that has a certain shape.
    fn shape(&mut self, words: &str) -> Parsed<()> {
        let (technique, name) = words.split_once(' ').ok_or("name a technique and a shape")?;
        let hint = shape::find(parse(technique)?, name)?;
        self.put_result(hint)
    }

    /// Advice on spotting stands beside the example's pattern, or else the board on which it is then tried.
    fn illustrate_spotting(&mut self) -> Parsed<()> {
        let example = self.examples.first().map(|hint| (*hint.board(), hint.explain().pattern, self.shows_notes));
        let mut next = None;
        for page in self.pages.iter_mut().rev() {
            next = page.question.as_ref().map(|it| (it.board, Marks::default(), it.shows_notes)).or(next);
            if page.section == Section::Spot && page.question.is_none() && page.board.is_none() {
                let shown = example.as_ref().or(next.as_ref()).ok_or("no question follows the advice on spotting")?;
                (page.board, page.marks, page.shows_notes) = (Some(shown.0), shown.1.clone(), shown.2);
            }
        }
        Ok(())
    }

    /// Ends with where to go from here, after any words of the lesson's own on that.
    fn finish(mut self) -> Parsed<Vec<Page>> {
        let lesson = self.lesson;
        let mut page =
            self.pages.pop_if(|page| page.section == Section::Next).unwrap_or_else(|| Page::new(Section::Next));
        let mut say = |text: String| page.paragraphs.push(Paragraph::plain(text));
        if lesson.technique.is_some() {
            say("Reading a pattern is easier than finding one. Practise it until you see it without help.".into());
        }
        let mut list = |opening: &str, lessons: Vec<&Lesson>| {
            if !lessons.is_empty() {
                say(format!("{opening} {}.", and(lessons.iter().map(|lesson| lesson.title))));
            }
        };
        list("This lesson leads to", lesson.sequels().collect());
        list("If it was hard going, look again at", lesson.prerequisites().collect());
        self.pages.push(page);
        self.illustrate_spotting()?;
        pace::paced(self.pages, lesson, &mut self.rng).map_err(|fault| fault.to_string())
    }
}
