//! What a post says is left to do: `stte` and its kin.

use crate::engine::notation::token::{Kind, Token};

/// The techniques that are said to finish the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rest {
    Singles,
    /// With quads, as most posters count them.
    Basics,
    /// Simple Sudoku's set, which also has fish, coloring and the XY-Wing.
    Simple,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Counted from 1.
    pub line: usize,
    pub phrase: &'static str,
    pub rest: Rest,
    /// It is a set phrase after a step. A heading, or a sentence such as "this solves it", may be about any step.
    pub is_formal: bool,
}

const SET_PHRASES: &[(Rest, &[&str])] = &[
    (Rest::Singles, &["stte", "ste", "singles to the end", "singles to end"]),
    (
        Rest::Basics,
        &["btte", "bte", "lclste", "lclstte", "tte", "lcls to the end", "basics to the end", "basics to end"],
    ),
    (Rest::Simple, &["sste", "sstste", "sststte", "ssts to the end"]),
];
const SENTENCES: &[(Rest, &[&str])] = &[
    (Rest::Singles, &["singles only", "only singles", "singles finish", "singles remain", "rest is singles"]),
    (
        Rest::Basics,
        &["solves it", "solves this", "solves the puzzle", "puzzle is solved", "finishes it", "finishes the puzzle"],
    ),
];
const DOUBTS: &[&str] = &["not", "t", "no", "almost", "nearly", "without"];

pub fn read(tokens: &[Token], line: usize) -> Option<Ending> {
    let words: Vec<&str> = tokens
        .iter()
        .filter_map(|token| if let Kind::Word(word) = &token.kind { Some(&word[..]) } else { None })
        .collect();
    let is_said = |phrase: &&str| {
        let phrase: Vec<_> = phrase.split(' ').collect();
        let at = words.windows(phrase.len()).position(|run| run == phrase);
        at.is_some_and(|at| !words[at.saturating_sub(2)..at].iter().any(|word| DOUBTS.contains(word)))
    };
    let among = |kinds: &[(Rest, &[&'static str])], is_formal| {
        let said = |&(rest, phrases): &(Rest, &[&'static str])| Some((rest, phrases.iter().copied().find(is_said)?));
        kinds.iter().find_map(said).map(|(rest, phrase)| Ending { line, phrase, rest, is_formal })
    };
    let is_heading = tokens.last().is_some_and(|last| last.kind == Kind::Colon);
    among(SET_PHRASES, !is_heading).or_else(|| among(SENTENCES, false))
}
