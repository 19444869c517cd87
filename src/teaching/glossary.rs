//! The words that hints and lessons use, each with a line of meaning. They are in assets/glossary.tsv.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::engine::explain::Text;

static TERMS: LazyLock<Vec<Term>> = LazyLock::new(|| lines().filter_map(Term::read).collect());

fn lines() -> impl Iterator<Item = &'static str> {
    include_str!("../../assets/glossary.tsv").lines().filter(|line| !line.starts_with('#'))
}

/// Displays as its word and its meaning, in one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    id: &'static str,
    lesson: &'static str,
    word: &'static str,
    spellings: &'static str,
    meaning: &'static str,
}

/// Names a term in the progress log, which may outlive the term.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TermId(String);

impl Term {
    fn read(line: &'static str) -> Option<Self> {
        let [id, lesson, word, spellings, meaning] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        Some(Self { id, lesson, word, spellings, meaning })
    }

    pub fn all() -> &'static [Self] {
        &TERMS
    }

    pub fn id(self) -> TermId {
        TermId(self.id.to_owned())
    }

    /// Whether the lesson with this id explains the term in its own words.
    pub fn is_taught_by(self, lesson: &str) -> bool {
        self.lesson == lesson
    }

    pub fn word(self) -> &'static str {
        self.word
    }

    pub fn meaning(self) -> &'static str {
        self.meaning
    }

    /// Where it first comes in `folded` prose.
    fn find_in(self, prose: &str) -> Option<usize> {
        let is_in_word = |symbol: char| symbol.is_alphanumeric() || matches!(symbol, '#' | '-');
        let stands_alone = |&(at, spelling): &(usize, &str)| {
            let runs_on = spelling.ends_with(is_in_word) && prose[at + spelling.len()..].starts_with(is_in_word);
            !prose[..at].ends_with(is_in_word) && !runs_on
        };
        let found = self.spellings.split('|').flat_map(|spelling| prose.match_indices(spelling));
        found.filter(stands_alone).map(|(at, _)| at).min()
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.word(), self.meaning())
    }
}

/// As spellings are written: in small letters, with `#` for a digit and `##` for more.
fn folded(text: &Text) -> String {
    let mut prose = String::new();
    for symbol in text.plain().chars() {
        match symbol {
            '0'..='9' if prose.ends_with("##") => {}
            '0'..='9' => prose.push('#'),
            _ => prose.push(symbol.to_ascii_lowercase()),
        }
    }
    prose
}

/// The terms that a text uses, in the order in which they first come.
pub fn terms_in(text: &Text) -> Vec<Term> {
    let prose = folded(text);
    let mut found: Vec<_> = Term::all().iter().filter_map(|&term| Some((term.find_in(&prose)?, term))).collect();
    found.sort_by_key(|&(at, _)| at);
    found.into_iter().map(|(_, term)| term).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::explain::{Role, paint};
    use crate::teaching::course::lesson::Lesson;

    fn ids(text: impl Into<Text>) -> Vec<&'static str> {
        terms_in(&text.into()).iter().map(|term| term.id).collect()
    }

    #[test]
    fn terms_are_found_in_order_and_through_colors() {
        let text = format!("The {} is r2c1 {{6,9}}. It sees r5c123 by a Strong link.", paint(Role::Pivot, "pivot"));
        assert_eq!(ids(text), ["pivot", "cell-name", "braces", "sees", "cells-name", "strong-link"]);
    }

    #[test]
    fn a_part_of_a_word_or_of_a_name_is_no_term() {
        assert_eq!(ids("Find a false ALS-XZ in the warehouse. See what is finished."), [""; 0]);
    }

    #[test]
    fn every_line_is_a_term_and_the_lesson_that_it_names_uses_it() {
        assert_eq!(Term::all().len(), lines().count());
        let is_missing = |term: &&Term| {
            let pages = Lesson::named(term.lesson).unwrap().pages().unwrap();
            let said = |page: &crate::teaching::course::lesson::Page| match &page.question {
                Some(asked) => vec![asked.prompt.text.clone(), asked.judge(&asked.model).unwrap().frame.text],
                None => vec![page.text()],
            };
            let is_used = |text: Text| terms_in(&text).contains(term) || folded(&text).contains(term.word);
            !pages.iter().flat_map(said).any(is_used)
        };
        let taught = Term::all().iter().filter(|term| !term.lesson.is_empty());
        assert_eq!(taught.filter(is_missing).map(|term| term.id).collect::<Vec<_>>(), [""; 0]);
    }
}
