//! What a lesson is shown as.

use crate::engine::explain::{Marks, Text, paint};
use crate::engine::grid::Board;
use crate::teaching::course::question::Question;
use crate::teaching::course::round::Card;

/// The parts of a lesson, in order. Every lesson has all but `Further`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    Idea,
    Conditions,
    Why,
    Example,
    LookAlike,
    Spot,
    Practice,
    /// Rarer forms and comparisons, which wait until the usual form can be found.
    Further,
    Next,
}

impl Section {
    pub const ALL: [Self; 9] = [
        Self::Idea,
        Self::Conditions,
        Self::Why,
        Self::Example,
        Self::LookAlike,
        Self::Spot,
        Self::Practice,
        Self::Further,
        Self::Next,
    ];

    /// Its name in a lesson's text, and its usual heading.
    pub(super) const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Idea => ("idea", "The idea"),
            Self::Conditions => ("conditions", "The conditions"),
            Self::Why => ("why", "Why it works"),
            Self::Example => ("example", "Example"),
            Self::LookAlike => ("look-alike", "A look-alike"),
            Self::Spot => ("spot", "How to spot it"),
            Self::Practice => ("practice", "Your turn"),
            Self::Further => ("further", "Going further"),
            Self::Next => ("next", "What next"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paragraph {
    /// `1.` or `•` for an item of a list, to hang in the margin. Empty for plain prose.
    pub label: &'static str,
    pub text: Text,
}

impl Paragraph {
    pub(super) fn plain(text: impl Into<Text>) -> Self {
        Self { label: "", text: text.into() }
    }
}

#[derive(Clone)]
pub struct Page {
    pub section: Section,
    pub heading: String,
    pub paragraphs: Vec<Paragraph>,
    /// Without one, the page has the whole screen.
    pub board: Option<Board>,
    pub marks: Marks,
    /// Whether to draw every candidate. Those in `marks` are drawn in any case.
    pub shows_notes: bool,
    /// What the page asks. It then has no paragraphs: the question has the words and the board.
    pub question: Option<Question>,
    /// The exercise that the answer is logged as.
    pub card: Option<Card>,
    /// Which five minutes of the lesson it is in, from 0.
    pub part: usize,
    /// A question that this page answers, to put before it if too long has passed without one.
    pub(super) spare: Option<Question>,
    /// Whether it is a frame of an example's proof.
    pub(super) is_in_proof: bool,
}

impl Page {
    pub(super) fn new(section: Section) -> Self {
        Self {
            section,
            heading: section.names().1.to_owned(),
            paragraphs: Vec::new(),
            board: None,
            marks: Marks::default(),
            shows_notes: true,
            question: None,
            card: None,
            part: 0,
            spare: None,
            is_in_proof: false,
        }
    }

    pub(super) fn asking(section: Section, heading: &str, question: Question) -> Self {
        Self { heading: heading.to_owned(), question: Some(question), ..Self::new(section) }
    }

    fn position(&self) -> Option<Board> {
        self.question.as_ref().map(|question| question.board).or(self.board)
    }

    fn highlights(&self) -> &Marks {
        self.question.as_ref().map_or(&self.marks, |question| &question.prompt.marks)
    }

    /// Its text, if its words are to be explained. The last page only names other lessons.
    pub fn teaching(&self) -> Text {
        if self.section == Section::Next { Text::default() } else { self.text() }
    }

    /// Its last sentence, or that of the `verdict` on its question, if the next page carries on from it on the same board.
    pub fn lead_in(&self, verdict: Option<&Text>, next: &Self) -> Option<Text> {
        // Other highlights make it another picture, but for those of one proof.
        let is_same = (self.is_in_proof && next.is_in_proof) || self.highlights() == next.highlights();
        let carries_on = is_same && self.position() == next.position() && self.section == next.section;
        let prose = self.paragraphs.last().filter(|last| last.label.is_empty()).map(|last| &last.text);
        let sentence = verdict.or(prose).filter(|_| carries_on)?.to_string().rsplit(". ").next()?.to_owned();
        (!next.text().to_string().contains(&sentence)).then(|| sentence.into())
    }

    /// All its paragraphs, a line each.
    pub fn text(&self) -> Text {
        let joined = |all: Text, next: &Paragraph| {
            let label = if next.label.is_empty() { String::new() } else { format!("{} ", next.label) };
            all.after(format!("{label}{}\n", painted(&next.text)))
        };
        self.paragraphs.iter().rfold(Text::default(), joined).reworded(|all| all.trim_end().to_owned())
    }
}

/// The text with its colors, for use in a `format!`.
fn painted(text: &Text) -> String {
    text.phrases()
        .map(|(role, words)| role.map_or_else(|| words.to_owned(), |role| paint(role, words).to_string()))
        .collect()
}
