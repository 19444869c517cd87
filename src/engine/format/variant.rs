//! Variants that a title or a rule names in words.

/// Each variant's name, and the phrases that can mean nothing else. "Killer" alone is also a level of difficulty.
const PHRASES: [(&str, &[&str]); 12] = [
    ("anti-knight", &["anti knight", "antiknight", "knight s move", "knights move", "knight move"]),
    ("anti-king", &["anti king", "antiking", "king s move", "kings move"]),
    ("non-consecutive", &["non consecutive", "nonconsecutive", "not contain consecutive", "cannot be consecutive"]),
    ("diagonals", &["diagonal sudoku", "sudoku x", "x sudoku", "sudokux", "main diagonals", "both diagonals"]),
    ("windoku", &["windoku", "hyper sudoku", "hypersudoku"]),
    ("killer", &["killer sudoku", "killer cage", "killer cages"]),
    ("jigsaw", &["jigsaw", "irregular sudoku", "irregular regions"]),
    ("thermometers", &["thermo", "thermometer", "thermometers"]),
    ("arrows", &["arrow sudoku"]),
    ("dots or lines", &["kropki", "renban", "german whisper", "german whispers", "xv sudoku", "sudoku xv"]),
    ("sandwich", &["sandwich sudoku", "sandwich clues"]),
    ("disjoint groups", &["disjoint groups", "disjoint sudoku"]),
];

/// "Sudoku: X-Wing" names a technique.
const AFTER_X: [&str; 4] = ["wing", "chain", "cycle", "cycles"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedVariant(pub &'static str);

impl NamedVariant {
    pub fn find(text: &str) -> Option<Self> {
        // Most remarks in a large collection are ids and ratings.
        if text.bytes().filter(u8::is_ascii_alphabetic).count() < 6 {
            return None;
        }
        let text = text.to_lowercase();
        let words: Vec<_> = text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let is_at = |start: usize, phrase: &str| {
            let end = start + phrase.split(' ').count();
            words.get(start..end).is_some_and(|found| phrase.split(' ').eq(found.iter().copied()))
                && words.get(end).is_none_or(|next| !AFTER_X.contains(next))
        };
        let is_said =
            |phrase: &&str| (0..words.len()).any(|start| phrase.starts_with(words[start]) && is_at(start, phrase));
        PHRASES.iter().find(|(_, phrases)| phrases.iter().any(is_said)).map(|(name, _)| Self(name))
    }
}
