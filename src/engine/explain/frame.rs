//! What an explanation is made of.

use serde::{Deserialize, Serialize};

use super::Text;
use crate::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Digit};
pub use crate::engine::technique::links::LinkKind;

/// The part that a cell, a candidate or a phrase plays. Themes give each a color and a cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// A faint tint over the houses under discussion.
    Area,
    /// Blue: the heart of the pattern, such as a pivot, an intersection, a base set or a stem.
    Pivot,
    /// Yellow: a first set, side or color.
    SetA,
    /// Green: a second.
    SetB,
    /// Purple: a third.
    SetC,
    /// Orange: the exception, such as a fin, an extra candidate or a restricted common.
    Fin,
    /// True under the current assumption.
    On,
    /// False under the current assumption.
    Off,
    /// Red: shown to be false.
    Eliminate,
    /// Shown to be true.
    Place,
}

impl Role {
    pub(crate) const ALL: [Self; 10] = [
        Self::Area,
        Self::Pivot,
        Self::SetA,
        Self::SetB,
        Self::SetC,
        Self::Fin,
        Self::On,
        Self::Off,
        Self::Eliminate,
        Self::Place,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Whole cells, open or filled.
    Cells(Role, CellSet),
    /// One digit's candidates.
    Digit(Role, Digit, CellSet),
    /// The number by which the prose refers to a cell, or to a fact about it.
    Number(Cell, u8),
}

/// The letter by which the prose calls a set or a color.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub letter: char,
    pub role: Role,
    pub cells: CellSet,
    /// A color's candidates. A set has none: its letter belongs to its whole cells.
    pub candidates: CandidateSet,
}

/// A link to draw. Each end is a candidate, a group, or some candidates of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub kind: LinkKind,
    pub from: CandidateSet,
    pub to: CandidateSet,
}

/// Highlights in layers: a later mark hides an earlier one, but `Area` hides nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    layers: Vec<Mark>,
    arrows: Vec<Arrow>,
    outlines: Vec<(Role, CellSet)>,
    labels: Vec<Label>,
}

impl Marks {
    pub fn cells(&mut self, role: Role, cells: impl Into<CellSet>) -> &mut Self {
        let mark = Mark::Cells(role, cells.into());
        let layer = if role == Role::Area { 0 } else { self.layers.len() };
        self.layers.insert(layer, mark);
        self
    }

    pub fn digit(&mut self, role: Role, digit: Digit, cells: impl Into<CellSet>) -> &mut Self {
        self.layers.push(Mark::Digit(role, digit, cells.into()));
        self
    }

    pub fn candidates(&mut self, role: Role, candidates: impl Into<CandidateSet>) -> &mut Self {
        let candidates = candidates.into();
        candidates.digits().iter().fold(self, |marks, digit| marks.digit(role, digit, candidates[digit]))
    }

    pub fn number(&mut self, cell: Cell, number: usize) -> &mut Self {
        // A larger number would not fit beside the cell, and is left to the prose.
        if let Ok(number) = u8::try_from(number) {
            self.layers.push(Mark::Number(cell, number));
        }
        self
    }

    pub fn link(&mut self, kind: LinkKind, from: impl Into<CandidateSet>, to: impl Into<CandidateSet>) -> &mut Self {
        self.arrows.push(Arrow { kind, from: from.into(), to: to.into() });
        self
    }

    /// Rings a set of cells, which then still shows where another set overlaps it.
    pub fn outline(&mut self, role: Role, cells: CellSet) -> &mut Self {
        self.outlines.push((role, cells));
        self
    }

    /// Gives a set or a color its letter, or adds to what has that letter.
    pub fn label(&mut self, label: Label) -> &mut Self {
        match self.labels.iter_mut().find(|known| known.letter == label.letter) {
            Some(known) => {
                known.cells |= label.cells;
                known.candidates |= label.candidates;
            }
            None => self.labels.push(label),
        }
        self
    }

    /// Lays other marks over these.
    pub fn overlay(&mut self, other: &Self) -> &mut Self {
        self.layers.reserve(other.layers.len());
        for &mark in &other.layers {
            match mark {
                Mark::Cells(role, cells) => _ = self.cells(role, cells),
                Mark::Digit(..) | Mark::Number(..) => self.layers.push(mark),
            }
        }
        self.arrows.retain(|arrow| !other.arrows.contains(arrow));
        self.arrows.extend(&other.arrows);
        self.outlines.retain(|outline| !other.outlines.contains(outline));
        self.outlines.extend(&other.outlines);
        other.labels.iter().fold(self, |marks, &label| marks.label(label))
    }

    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// The lettered sets that the cell belongs to.
    pub fn sets_at(&self, cell: Cell) -> impl Iterator<Item = &Label> {
        self.labels.iter().filter(move |label| label.candidates.is_empty() && label.cells.contains(cell))
    }

    pub fn color_of(&self, candidate: Candidate) -> Option<&Label> {
        self.labels.iter().find(|label| label.candidates.contains(candidate))
    }

    /// In the order of telling: the last is the one that the frame is about.
    pub fn arrows(&self) -> &[Arrow] {
        &self.arrows
    }

    pub fn outlines(&self) -> &[(Role, CellSet)] {
        &self.outlines
    }

    pub fn is_empty(&self) -> bool {
        self.layers.is_empty()
    }

    pub fn cell_role(&self, cell: Cell) -> Option<Role> {
        self.layers.iter().rev().find_map(|mark| match *mark {
            Mark::Cells(role, cells) if cells.contains(cell) => Some(role),
            _ => None,
        })
    }

    pub fn candidate_role(&self, candidate: Candidate) -> Option<Role> {
        self.layers.iter().rev().find_map(|mark| match *mark {
            Mark::Digit(role, digit, cells) if digit == candidate.digit && cells.contains(candidate.cell) => Some(role),
            _ => None,
        })
    }

    pub fn number_at(&self, cell: Cell) -> Option<u8> {
        self.layers.iter().rev().find_map(|mark| match *mark {
            Mark::Number(numbered, number) if numbered == cell => Some(number),
            _ => None,
        })
    }

    /// Each marked cell (with no digit) and candidate, with its role. A later one hides an earlier one.
    pub fn for_each(&self, mut visit: impl FnMut(Cell, Option<Digit>, Role)) {
        for mark in &self.layers {
            match *mark {
                Mark::Cells(role, cells) => cells.iter().for_each(|cell| visit(cell, None, role)),
                Mark::Digit(role, digit, cells) => cells.iter().for_each(|cell| visit(cell, Some(digit), role)),
                Mark::Number(..) => {}
            }
        }
    }

    /// Each marked cell (with no digit) and candidate once, with the role that shows, in reading order.
    pub fn visible(&self) -> Vec<(Cell, Option<Digit>, Role)> {
        let mut visible = Vec::new();
        self.for_each(|cell, digit, role| visible.push((cell, digit, role)));
        visible.reverse();
        visible.sort_by_key(|&(cell, digit, _)| (cell, digit));
        visible.dedup_by_key(|&mut (cell, digit, _)| (cell, digit));
        visible
    }
}

/// A sentence or two, and the highlights to show with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub text: Text,
    pub marks: Marks,
    /// The proof of what `text` claims, folded until the reader opens it. Mostly empty.
    pub lemma: Vec<Frame>,
}

impl Frame {
    /// A frame with no lemma.
    pub fn new(text: impl Into<Text>, marks: Marks) -> Self {
        Self { text: text.into(), marks, lemma: Vec::new() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// Where to look, without giving the pattern away.
    pub nudge: Frame,
    /// The whole pattern in color, without its conclusions.
    pub pattern: Marks,
    /// The proof. The last frame shows the pattern together with its conclusions.
    pub frames: Vec<Frame>,
    /// The step in the forums' shorthand, where there is one: Eureka for chains, braces for sets.
    pub notation: Option<String>,
}

impl Explanation {
    /// Every frame in reading order with all lemmas opened, and how deep each lies.
    pub fn unfolded(&self) -> Vec<(usize, &Frame)> {
        fn unfold<'a>(frames: &'a [Frame], depth: usize, into: &mut Vec<(usize, &'a Frame)>) {
            for frame in frames {
                into.push((depth, frame));
                unfold(&frame.lemma, depth + 1, into);
            }
        }
        let mut frames = Vec::with_capacity(self.frames.len());
        unfold(&self.frames, 0, &mut frames);
        frames
    }

    /// The pattern and its conclusions.
    pub fn summary(&self) -> &Marks {
        self.frames.last().map_or(&self.pattern, |frame| &frame.marks)
    }
}
