//! Writing an explanation, frame by frame.

use std::mem::{replace, take};

use super::statement::{Checked, Clause, Known, Line, Piece, ProofQuestion, Value, place, remove, require, say};
use super::statement::{kept_in_mind, ruled_out, struck};
use super::words::capital;
use super::{Explanation, Frame, Marks, Role, Text};
use crate::engine::grid::{Board, CandidateSet, CellSet, Conclusions, DigitSet};
use crate::engine::notation::eureka;
use crate::engine::technique::Step;

/// What fits the proof pane of the smallest terminal. A longer line is cut between sentences.
pub const LONGEST_FRAME: usize = 240;
/// Room for most proofs, to save regrowing.
const USUAL_FRAMES: usize = 6;
/// More removals than this take several sentences.
const MOST_REMOVALS_A_SENTENCE: usize = 16;

/// An explanation in the making. The pattern builds up on the board as the prose reaches each part.
pub struct Story {
    board: Board,
    conclusions: Conclusions,
    /// The eliminations that have been told.
    removed: CandidateSet,
    told: Explanation,
    /// What each supposition in force has drawn.
    supposed: Vec<Marks>,
    /// The opening, which is checked once the proof has been told.
    idea: Option<Line>,
    /// The reader, who checks each statement. Only builds with debug assertions, such as the tests, pay for one.
    known: Option<Known>,
    /// The kind of each statement that has been checked, and what is wrong with it, if anything.
    findings: Vec<(&'static str, Checked)>,
    /// Kept only on request, each with the index of its frame.
    questions: Option<Vec<(usize, ProofQuestion)>>,
    drawn: Drawn,
    /// A reader with no notes has nothing to remove a candidate from.
    has_notes: bool,
}

/// The frames that show the pattern so far. The others have only their own highlights.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawn {
    EveryFrame,
    /// All that a printed proof shows. Copying the pattern into each frame takes as long as wording it.
    LastFrame,
    /// Only the words are wanted, and the highlights mean nothing.
    Nothing,
}

impl Story {
    pub fn new(board: &Board, step: &Step) -> Self {
        Self::concluding(board, step.conclusions())
    }

    /// For an argument that is no technique's step.
    pub fn concluding(board: &Board, conclusions: Conclusions) -> Self {
        Self {
            board: *board,
            conclusions,
            removed: CandidateSet::EMPTY,
            told: Explanation { frames: Vec::with_capacity(USUAL_FRAMES), ..Explanation::default() },
            supposed: Vec::new(),
            idea: None,
            known: cfg!(debug_assertions).then(|| Known::new(board)),
            findings: Vec::new(),
            questions: None,
            drawn: Drawn::EveryFrame,
            has_notes: true,
        }
    }

    /// A story that also notes the questions that its statements make.
    pub fn asking(self) -> Self {
        Self { questions: Some(Vec::new()), ..self }
    }

    pub fn drawing(self, drawn: Drawn) -> Self {
        Self { drawn, ..self }
    }

    pub fn without_notes(self) -> Self {
        Self { has_notes: false, ..self }
    }

    /// Recalls that an earlier step has ruled these out.
    pub fn gone(&self, digits: impl Into<DigitSet>, cells: impl Into<CellSet>) -> Clause {
        match self.has_notes {
            true => struck(digits, cells),
            false => kept_in_mind(digits, cells),
        }
    }

    fn removing(&self, candidates: CandidateSet) -> Line {
        match self.has_notes {
            true => remove(candidates).into(),
            false => say!("that {}", ruled_out(candidates).role(Role::Eliminate)),
        }
    }

    /// Says where to look, and tints that area.
    pub fn nudge(&mut self, text: impl Into<Text>, area: CellSet) {
        self.told.nudge.text = text.into();
        self.told.nudge.marks.cells(Role::Area, area);
    }

    /// The highlights that the next frame and all later ones show.
    pub fn keep(&mut self) -> &mut Marks {
        &mut self.told.pattern
    }

    /// Makes what the suppositions in force have drawn, such as a chain, part of the pattern.
    pub fn keep_supposed(&mut self) {
        self.supposed.iter_mut().for_each(|marks| _ = self.told.pattern.overlay(&take(marks)));
    }

    /// Gives the first frame: the idea and the target. It shows the whole pattern, and the rest must bear it out.
    pub fn idea(&mut self, line: Line) {
        self.idea = Some(line);
    }

    /// Adds a frame. Highlights added to the result show in this frame alone.
    pub fn tell(&mut self, line: Line) -> &mut Marks {
        self.add(line, Vec::new())
    }

    /// Adds a frame that follows from a folded lemma. What the lemma supposes ends with it.
    pub fn prove(&mut self, line: Line, lemma: impl FnOnce(&mut Self)) -> &mut Marks {
        let (outer, depth, questions) = (take(&mut self.told.frames), self.supposed.len(), self.questions.take());
        lemma(self);
        (depth..self.supposed.len()).for_each(|_| self.end_supposition());
        self.questions = questions;
        let lemma = replace(&mut self.told.frames, outer);
        self.add(line, lemma)
    }

    /// Ends the innermost supposition without a word.
    pub fn end_supposition(&mut self) {
        self.supposed.pop();
        self.verify("the end of a supposition", String::new, Known::close);
    }

    /// Tells the line, and then to remove those of the candidates that the step removes, if that is still to be said.
    pub fn remove(&mut self, line: Line, candidates: CandidateSet) -> &mut Marks {
        let line = line.then(self.removal(candidates));
        self.tell(line)
    }

    /// As [`remove`](Self::remove), with a clause after the removal that gives its reason.
    pub fn remove_for(&mut self, line: Line, candidates: CandidateSet, reason: Clause) {
        let all = self.unremoved(candidates);
        self.removed |= all;
        self.tell(say!("{} {}, {}.", line, self.removing(all), reason));
    }

    /// Tells the line, and then the rest of the step's conclusions.
    pub fn end(&mut self, line: Line) {
        let Conclusions { placements, eliminations } = self.conclusions;
        let placing = (!placements.is_empty()).then(|| say!(" {}.", place(placements)));
        self.remove(line.then(placing), eliminations);
    }

    /// Those of the candidates that the step removes, less those that have been told.
    pub fn unremoved(&self, candidates: CandidateSet) -> CandidateSet {
        (candidates & self.conclusions.eliminations) - self.removed
    }

    fn removal(&mut self, candidates: CandidateSet) -> Line {
        let (all, mut line) = (self.unremoved(candidates), Line::default());
        self.removed |= all;
        let mut rest = all.iter().peekable();
        while rest.peek().is_some() {
            line = line.then(say!(" {}.", self.removing(rest.by_ref().take(MOST_REMOVALS_A_SENTENCE).collect())));
        }
        line
    }

    pub fn notation(&mut self, notation: String) {
        self.told.notation = Some(notation);
    }

    /// Gives the step's notation as a chain, in the form that can be read back.
    pub fn notation_as_chain(&mut self, step: &Step) {
        self.told.notation = eureka(&self.board, step);
    }

    fn showing(&self) -> Marks {
        let mut marks = self.told.pattern.clone();
        self.supposed.iter().for_each(|supposed| _ = marks.overlay(supposed));
        marks
    }

    fn add(&mut self, line: Line, lemma: Vec<Frame>) -> &mut Marks {
        let before = self.questions.is_some().then(|| self.showing());
        if let Some((questions, before)) = self.questions.as_mut().zip(before) {
            let index = self.told.frames.len();
            questions.extend(line.questions(&before).into_iter().map(|question| (index, question)));
        }
        let own = self.follow(&line);
        let marks = if self.drawn == Drawn::EveryFrame { self.beneath(&own) } else { own };
        let (earlier, last) = cut(line.words(None));
        self.told.frames.extend(earlier.into_iter().map(|text| Frame::new(text, marks.clone())));
        &mut self.told.frames.push_mut(Frame { text: last.into(), marks, lemma }).marks
    }

    /// A frame's own highlights, with all that is showing beneath them.
    fn beneath(&self, own: &Marks) -> Marks {
        let mut marks = self.showing();
        marks.overlay(own);
        marks
    }

    /// Checks and draws each piece of the line. Returns what is drawn for this frame.
    fn follow(&mut self, line: &Line) -> Marks {
        let mut own = Marks::default();
        for piece in &line.0 {
            match piece {
                Piece::Clause(clause) => self.state(clause, &mut own),
                Piece::Prose(prose) => self.verify(
                    "prose",
                    || prose.to_string(),
                    |_| require(!prose.contains(|symbol: char| symbol.is_ascii_digit()), "only a statement may say so"),
                ),
            }
        }
        own
    }

    fn state(&mut self, clause: &Clause, own: &mut Marks) {
        if clause.closes {
            self.end_supposition();
        }
        if clause.is_supposed {
            self.supposed.push(Marks::default());
        }
        self.verify(clause.kind, || clause.words(false), |known| clause.check(known));
        if self.drawn == Drawn::Nothing {
            return;
        }
        let mut supposed = Marks::default();
        clause.draw(&self.board, [&mut self.told.pattern, &mut supposed, own]);
        own.overlay(&supposed);
        if let Some(innermost) = self.supposed.last_mut() {
            innermost.overlay(&supposed);
        }
    }

    fn verify(
        &mut self,
        kind: &'static str,
        words: impl FnOnce() -> String,
        check: impl FnOnce(&mut Known) -> Checked,
    ) {
        if let Some(checked) = self.known.as_mut().map(check) {
            self.findings.push((kind, checked.map_err(|why| format!("{kind} \"{}\": {why}", Text::from(words())))));
        }
    }

    /// Puts the idea in front, and makes sure that the proof has reached the step's conclusions.
    pub(super) fn completed(mut self) -> Self {
        let (Conclusions { placements, eliminations }, is_open) = (self.conclusions, !self.supposed.is_empty());
        let reached = |known: &mut Known| {
            let mut values = placements.iter().map(|one| Value::True(one.into())).chain([Value::False(eliminations)]);
            require(!is_open && values.all(|value| known.has_shown(value)), "the proof does not reach them")
        };
        self.verify("the conclusions", String::new, reached);
        if let Some(mut last) = self.told.frames.pop_if(|_| self.drawn != Drawn::Nothing) {
            if self.drawn == Drawn::LastFrame {
                last.marks = self.beneath(&last.marks);
            }
            last.marks.candidates(Role::Eliminate, eliminations).candidates(Role::Place, placements);
            self.told.frames.push(last);
        }
        if let Some(idea) = self.idea.take() {
            // The pattern is complete, and the idea's statements must not repaint it.
            let pattern = self.told.pattern.clone();
            let own = self.follow(&idea);
            let mut marks = replace(&mut self.told.pattern, pattern);
            marks.overlay(&own);
            let (earlier, last) = cut(idea.words(None));
            let mut opening: Vec<_> = earlier.into_iter().map(|text| Frame::new(text, marks.clone())).collect();
            opening.push(Frame::new(last, marks));
            self.told.frames.splice(..0, opening);
        }
        self
    }

    pub fn finish(self) -> Explanation {
        let Self { told, findings, board, .. } = self.completed();
        let faults: Vec<_> = findings.into_iter().filter_map(|(_, checked)| checked.err()).collect();
        let prose = || told.unfolded().iter().map(|(_, frame)| format!("\n{}", frame.text)).collect::<String>();
        debug_assert!(faults.is_empty(), "{}\nin {board:?}{}", faults.join("\n"), prose());
        told
    }

    pub fn into_questions(self) -> Vec<(usize, ProofQuestion)> {
        let opening = self.idea.map_or(0, |idea| cut(idea.words(None)).0.len() + 1);
        self.questions.into_iter().flatten().map(|(index, question)| (opening + index, question)).collect()
    }
}

#[cfg(test)]
impl Story {
    /// A story whose statements are checked against another board than the one that it is about.
    pub fn checked_against(self, board: &Board) -> Self {
        Self { known: Some(Known::new(board)), ..self }
    }

    /// What has been checked so far.
    pub fn findings(&self) -> &[(&'static str, Checked)] {
        &self.findings
    }
}

/// The text in parts that each fit a frame: the earlier ones, of which there are seldom any, and the last.
fn cut(text: String) -> (Vec<String>, String) {
    let text = if text.starts_with(' ') || text.ends_with(' ') { capital(text.trim()) } else { text };
    let length = |text: &str| text.bytes().filter(|byte| !byte.is_ascii_control()).count();
    if text.len() <= LONGEST_FRAME {
        return (Vec::new(), text);
    }
    let mut parts = Vec::<String>::new();
    for sentence in text.split_inclusive(". ") {
        match parts.last_mut().filter(|part| length(part) + length(sentence) <= LONGEST_FRAME) {
            Some(part) => *part += sentence,
            None => parts.push(sentence.to_owned()),
        }
    }
    parts.iter_mut().for_each(|part| part.truncate(part.trim_end().len()));
    let last = parts.pop().unwrap_or_default();
    (parts, last)
}
