//! What the text between two positions says of them: that they are one game, or two puzzles of a collection.

/// Words with which a poster goes on from a puzzle to a later state of it.
const PROGRESS: [&str; 16] = [
    "now",
    "current",
    "currently",
    "progress",
    "state",
    "stuck",
    "after",
    "far",
    "here",
    "partial",
    "got",
    "basics",
    "then",
    "position",
    "edit",
    "update",
];
/// Words with which a poster goes back to the puzzle as it was set.
const ORIGIN: [&str; 8] = ["original", "originally", "start", "started", "starting", "givens", "initial", "clues"];
const SOLUTION: [&str; 3] = ["solution", "solved", "answer"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Between {
    Nothing,
    /// A word or two, such as "Hard".
    Label,
    /// A collection's numbered title, such as "Grid 2".
    Title,
    Sentence,
}

impl Between {
    /// `last_title` is that of the position above.
    pub fn of(text: Option<&str>, last_title: Option<&str>) -> Self {
        let Some(text) = text else { return Self::Nothing };
        let length = text.split_whitespace().count();
        let is_parallel = length <= 4 && last_title.is_some_and(|last| words(last).next() == words(text).next());
        let is_numbered = text.contains(|symbol: char| symbol.is_ascii_digit());
        match length {
            _ if is_numbered && is_parallel => Self::Title,
            _ if tells_of_one_game(text) => Self::Sentence,
            ..=3 if is_numbered && (length < 3 || !text.starts_with(|first: char| first.is_ascii_digit())) => {
                Self::Title
            }
            ..=2 => Self::Label,
            _ => Self::Sentence,
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty())
}

fn has_any(text: &str, known: &[&str]) -> bool {
    words(text).any(|word| known.iter().any(|known| known.eq_ignore_ascii_case(word)))
}

pub fn tells_of_one_game(text: &str) -> bool {
    has_any(text, &PROGRESS) || announces_origin(text)
}

pub fn announces_origin(text: &str) -> bool {
    has_any(text, &ORIGIN)
}

pub fn announces_solution(text: &str) -> bool {
    let text = text.to_lowercase();
    SOLUTION.iter().any(|word| text.contains(word))
}
