//! The links and codes of sudoku sites. Any other link is searched for 81 cells, as text is.

use super::Problem;
use super::apps::query::parameter;
use super::apps::sudoku_exchange::expand;
use super::apps::{coach, solo, sudoku_pad, sudokuwiki};
use super::record::FoundRecord;
use super::sheet::Sheet;

/// SudokuWiki's solvers for other rules, by a word in the name of their pages.
const VARIANT_PAGES: [&str; 6] = ["sudokux", "jigsaw", "killer", "windoku", "colour", "kenken"];

/// Sites for drawing puzzles of any kind, by a part of their links.
const UNREAD_SITES: [(&str, &str); 2] = [("/penpa-edit/", "Penpa+"), ("sudokumaker.app/?", "Sudoku Maker")];

/// The puzzle of the first link or code in a line of text that has one.
pub fn find(line: &str) -> Option<FoundRecord> {
    let words = line.split([' ', '\t', '"', '\'', '<', '>', '(', ')', '[', ']']);
    let read = |word: &str| {
        sudoku_pad::read(word).or_else(|| solo::read(word).or_else(|| word_puzzle(word)).map(FoundRecord::from))
    };
    // No link or code is shorter.
    let mut words = words.map(|word| word.trim_end_matches([',', ';'])).filter(|word| word.len() > 10);
    coach::find(line).map(FoundRecord::from).or_else(|| words.find_map(read))
}

fn word_puzzle(word: &str) -> Option<Result<Sheet, Problem>> {
    let alphanumeric = |text: &str| text.trim_end_matches(|symbol: char| !symbol.is_ascii_alphanumeric()).to_owned();
    if let Some(packed) = word.strip_prefix(sudokuwiki::PACKED).filter(|packed| packed.len() > 81) {
        return Some(sudokuwiki::unpack(&alphanumeric(packed)));
    }
    if word.contains("sudoku.coach/") && word.contains("/s/") {
        return Some(Err(Problem::ShortLink("sudoku.coach")));
    }
    if let Some(sheet) = sudokuwiki::unpack_bits(&alphanumeric(word), false) {
        return Some(sheet);
    }
    if let Some((_, site)) = UNREAD_SITES.iter().find(|(part, _)| word.contains(part)) {
        return Some(Err(Problem::Unsupported(format!("a link to {site}"))));
    }
    let (page, query) = word.split_once('?')?;
    let page = page.to_ascii_lowercase();
    if let Some(board) =
        parameter(query, "bd=").or_else(|| parameter(query, "n=").filter(|_| page.contains("sudokuwiki")))
    {
        return Some(
            match (VARIANT_PAGES.iter().find(|&name| page.contains(name)), board.strip_prefix(sudokuwiki::PACKED)) {
                (Some(&name), _) => Err(Problem::Variant(name.into())),
                (None, Some(packed)) => sudokuwiki::unpack(&alphanumeric(packed)),
                (None, None) => sudokuwiki::unpack_bits(&alphanumeric(&board), true)
                    .unwrap_or_else(|| Sheet::from_line(without_full_stop(&board))),
            },
        );
    }
    let board = parameter(query, "s=").filter(|_| page.contains("sudokuexchange") || page.is_empty())?.replace(',', "");
    Some(match board.len() {
        ..81 if board.contains(|symbol: char| symbol.is_ascii_alphabetic()) => expand(&alphanumeric(&board)),
        _ => Sheet::from_line(without_full_stop(&board)),
    })
}

/// A link may end a sentence.
fn without_full_stop(cells: &str) -> &str {
    cells.strip_suffix(['.', '!', '?']).filter(|rest| !rest.contains('.')).unwrap_or(cells)
}
