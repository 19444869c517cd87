//! Puzzles that stand whole on one line, among other text.

use crate::engine::format::link;
use crate::engine::format::notes::Position;
use crate::engine::format::record::FoundRecord;
use crate::engine::format::safe::{excerpt, title};
use crate::engine::format::sheet::{FEWEST_GIVENS, MEANT_AS_GRID, Sheet, Slot, is_blank, is_cell};
use crate::engine::format::text::cells::{Cut, Written, innermost};
use crate::engine::format::{Problem, library};

type Read = Result<Sheet, Problem>;

/// Far more than 162 cells with any separators take. Cutting a longer text up would only cost memory.
const LONGEST_SPREAD: usize = 1 << 16;

/// The commonest line of all, read without a look at any other format: 81 digits and dots, and what follows them.
pub fn plain(line: &str) -> Option<([u8; 81], &str)> {
    let (cells, rest) = line.as_bytes().split_first_chunk::<81>()?;
    // Neither test exits early, so that both are vectorized.
    let valid = cells.iter().fold(true, |valid, byte| valid & matches!(byte, b'.' | b'0'..=b'9'));
    let open = cells.iter().fold(false, |open, &byte| open | (byte <= b'0'));
    let ends = matches!(rest.first(), None | Some(b' ' | b'\t' | b',' | b';'));
    (valid && open && ends).then(|| (cells.map(|byte| if byte == b'0' { b'.' } else { byte }), &line[81..]))
}

/// The words of a line that are not its puzzle or its solution.
pub fn remark(line: &str) -> Option<String> {
    if line.is_empty() {
        return None;
    }
    let words = line.split([' ', '\t', ',', ';', '"']).filter(|word| (1..60).contains(&word.len()));
    title(&words.take(40).collect::<Vec<_>>().join(" "))
}

/// The puzzles that are written as one word: a code, a link, or a run of cells.
pub fn in_words(line: &str) -> Vec<FoundRecord> {
    if let Some(board) = library::find(line) {
        return vec![board.map(Position::exact).into()];
    }
    if let Some(found) = link::find(line) {
        return vec![found];
    }
    let mut sheets: Vec<_> = line.split(|symbol| !is_cell(symbol) && symbol != '+').flat_map(run_of_cells).collect();
    // A solution alone may have its puzzle beside it, in another layout or damaged.
    if !sheets.is_empty() && sheets.iter().all(is_solution) {
        let spread = spread_sheets(line).into_iter().filter(|sheet| sheet.as_ref().is_ok_and(|it| !it.is_full()));
        if let Some(puzzle) = spread.chain(damaged(line, true).map(Err)).next() {
            return vec![puzzle.into()];
        }
    }
    sheets = one_game(sheets);
    if !line.trim_start().starts_with(['[', '{']) {
        sheets.truncate(1);
    }
    let title = if sheets.len() == 1 { remark(line) } else { None };
    sheets.into_iter().map(|sheet| FoundRecord { title: title.clone(), ..sheet.into() }).collect()
}

/// The puzzles whose cells have separators between them, or what is wrong with a word that was meant as one.
pub fn spread(line: &str) -> Vec<FoundRecord> {
    let mut sheets = one_game(spread_sheets(line));
    if sheets.is_empty() {
        sheets.extend(damaged(line, false).map(Err));
    }
    sheets.into_iter().map(FoundRecord::from).collect()
}

fn is_solution(sheet: &Read) -> bool {
    sheet.as_ref().is_ok_and(Sheet::is_full)
}

/// On one line, a full grid beside a puzzle is its solution, and one with more of its digits is the game so far.
fn one_game(mut sheets: Vec<Read>) -> Vec<Read> {
    if !sheets.iter().all(is_solution) {
        sheets.retain(|sheet| !is_solution(sheet));
    }
    let [Ok(first), Ok(second)] = &sheets[..] else { return sheets };
    let is_later = |(puzzle, state): &(&Sheet, &Sheet)| {
        state.continues(puzzle) && (FEWEST_GIVENS..state.filled().len()).contains(&puzzle.filled().len())
    };
    let game = [(first, second), (second, first)].into_iter().find(is_later);
    game.and_then(|(puzzle, state)| puzzle.clone().under(state)).map_or(sheets.clone(), |game| vec![Ok(game)])
}

/// Reads a run of digits and blanks, to which punctuation such as a full stop or `**` may cling.
fn run_of_cells(run: &str) -> Vec<Read> {
    let cells = |run: &str| run.len() - run.matches('+').count();
    if run.len() < 81 || !is_puzzle_like(run) {
        return Vec::new();
    }
    match run.len() {
        729 => vec![Sheet::from_sukaku(run)],
        162 if !run.contains('+') => two_grids(Sheet::from_line(&run[..81]), Sheet::from_line(&run[81..])),
        _ if cells(run) == 81 => vec![Sheet::from_line(run)],
        _ => {
            let blank = "._0-*xX?".chars().max_by_key(|&blank| run.matches(blank).count());
            let mut pieces = run.split(|symbol| is_blank(symbol) && Some(symbol) != blank && symbol != '0');
            Vec::from_iter(pieces.find(|&piece| cells(piece) == 81).map(Sheet::from_line))
        }
    }
}

/// Two grids with nothing between them, if they are of one game.
fn two_grids(first: Read, second: Read) -> Vec<Read> {
    match (&first, &second) {
        (Ok(one), Ok(other)) if one.continues(other) || other.continues(one) => vec![first, second],
        _ => vec![Err(Problem::CellCount(162))],
    }
}

/// Whether a run is more than a rule or an ornament.
fn is_puzzle_like(run: &str) -> bool {
    run.contains(|symbol| matches!(symbol, '1'..='9')) || run.chars().all(|symbol| matches!(symbol, '.' | '0'))
}

/// The grid in each list that a program printed, or else in the whole line, or else in one of its words.
fn spread_sheets(line: &str) -> Vec<Read> {
    if line.len() < 80 {
        return Vec::new();
    }
    let lists: Vec<_> = innermost(line).flat_map(best_cut).collect();
    if !lists.is_empty() {
        return lists;
    }
    // The line may be a framed grid that has lost its line ends.
    let is_border = |word: &&str| word.contains("-----") && word.len() != 9 && !word.contains(char::is_numeric);
    let unframed: Vec<_> = line.split([' ', '|']).filter(|word| !is_border(word)).take(LONGEST_SPREAD).collect();
    let parts = [line.to_owned(), unframed.join(" ")].into_iter().chain(line.split(' ').map(String::from));
    let mut readings =
        parts.map(|part| best_cut(&part)).filter(|sheets| !sheets.is_empty()).take(8).collect::<Vec<_>>();
    readings.sort_by_key(|sheets| sheets.iter().any(Result::is_err));
    readings.into_iter().next().unwrap_or_default()
}

/// What the first cut that fits gives, or else the error of the first that nearly does.
fn best_cut(text: &str) -> Vec<Read> {
    if !(80..=LONGEST_SPREAD).contains(&text.len()) {
        return Vec::new();
    }
    if text.len() == 81 && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9')) {
        let is_puzzle = 81 - text.matches(' ').count() >= FEWEST_GIVENS;
        return Vec::from_iter(is_puzzle.then(|| Sheet::from_line(&text.replace(' ', "."))));
    }
    let text = text.replace(['[', ']', '(', ')', '\''], " ");
    let cuts = [Cut::Fields, Cut::Words, Cut::Braced].into_iter().filter_map(|cut| cut.cells(&text, 81));
    let readings = cuts.map(|cells| sheets(&cells)).chain([in_rows(&text)]).filter(|sheets| !sheets.is_empty());
    readings.min_by_key(|sheets| sheets.iter().any(Result::is_err)).unwrap_or_default()
}

/// The grid among cells that may have an id or a rating beside them, and perhaps 81 more for the solution.
fn sheets(cells: &[Written]) -> Vec<Read> {
    let is_marks = |slot: &Slot| matches!(slot, Slot::Marks(_));
    let mut slots: Vec<_> = cells.iter().filter_map(|cell| cell.slot).collect();
    // A few groups among single digits are numbers of another kind.
    if slots.iter().filter(|slot| is_marks(slot)).count() < 3 {
        slots =
            cells.iter().filter(|cell| cell.text.len() <= 1 || cell.blank().is_some()).flat_map(|it| it.slot).collect();
    }
    let has_trailing_separator = cells.len() == 82 && cells.iter().position(|cell| cell.text.is_empty()) == Some(81);
    slots.truncate(if has_trailing_separator { 81 } else { slots.len() });
    let is_meant = 10 * slots.len() >= 7 * cells.len() && slots.iter().any(|slot| *slot != Slot::Blank);
    let sheet = |slots: &[Slot]| Sheet::from_slots(slots.to_vec()).map(|sheet| sheet.with_lone_marks());
    match slots.len() {
        162 if is_meant => two_grids(sheet(&slots[..81]), sheet(&slots[81..])),
        count if is_meant && MEANT_AS_GRID.contains(&count) => vec![sheet(&slots)],
        _ => Vec::new(),
    }
}

/// Words that are each a box's row, a row or a band: `020060435 004002700 …`.
fn in_rows(text: &str) -> Vec<Read> {
    let words = text.split([' ', '\t', ',', ';', '|', '/', '"', '{', '}']);
    let words: Vec<_> = words.filter(|word| !word.is_empty() && word.chars().all(is_cell)).collect();
    let odd = |width: usize| (1..).zip(&words).find(|(_, word)| word.len() != width);
    let sheet = match words.len() {
        _ if !is_puzzle_like(&words.concat()) => None,
        count @ (3 | 9 | 27) if odd(81 / count).is_none() => Some(Sheet::from_line(&words.concat())),
        9 if words.iter().all(|word| word.len() >= 7) => {
            odd(9).map(|(row, word)| Err(Problem::RowLength { row, cells: word.len() }))
        }
        _ => None,
    };
    Vec::from_iter(sheet)
}

/// What is wrong with a word that was meant as a puzzle. Beside a solution, only a word with blanks was.
fn damaged(line: &str, beside_solution: bool) -> Option<Problem> {
    let mut words = line.split([' ', '\t', ',', ';', ':', '"', '\'', '=', '/', '&', '|', '[', ']', '(', ')']);
    words.find_map(|word| {
        if is_rounded(word) {
            return Some(Problem::Rounded(excerpt(word, 30)));
        }
        let count = |holds: fn(char) -> bool| word.chars().filter(|&symbol| holds(symbol)).count();
        let (length, blanks, digits) =
            (count(|symbol| symbol != '+'), count(is_blank), count(|symbol| matches!(symbol, '1'..='9')));
        let mostly_cells = 10 * (blanks + digits) >= 9 * length;
        let is_open = 4 * blanks >= length;
        let meant = length >= 20 && mostly_cells && digits >= 8 && (is_open || (length >= 70 && !beside_solution));
        let sheet = if length > 600 && length < 800 { Sheet::from_sukaku } else { Sheet::from_line };
        meant.then(|| sheet(word).err()).flatten()
    })
}

/// `2.006E+79`
fn is_rounded(word: &str) -> bool {
    let Some((mantissa, exponent)) = word.split_once(['E', 'e']) else { return false };
    mantissa.parse::<f64>().is_ok() && exponent.parse::<u8>().is_ok_and(|exponent| (50..=80).contains(&exponent))
}
