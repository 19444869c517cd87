//! JSON of any shape: the games that stand anywhere in a document, in its order.

use std::iter;
use std::sync::Arc;

use serde_json::Value;

use super::apps::{coach, libre_sudoku, sudoku_pad};
use super::json::part::Part;
use super::json::{LARGEST_TREE, cells, grid};
use super::notes::Position;
use super::record::{FoundRecord, Records};
use super::safe::title;
use super::sheet::Sheet;
use super::{Problem, library, link};

/// No grid, link or code is shorter.
const SHORTEST_GAME: usize = 20;

/// Givens, digits so far, two kinds of marks and a solution, with room to spare.
const MOST_LAYERS: usize = 8;

/// The records of a document that starts on this line, or None if it is for the readers of text.
pub fn read(text: &Arc<str>, line: usize) -> Option<Records> {
    let refusal = |problem: Problem| -> Records { Box::new(iter::once(Err(problem.at(line)))) };
    if text.contains(libre_sudoku::TELLTALE) && text.contains("\"boards\"") {
        let Some(games) = libre_sudoku::read(text) else { return Some(refusal(libre_sudoku::DAMAGED)) };
        return Some(Box::new(games.map(move |found| found.at(line))));
    }
    // What this program prints has a library line, and lists of cells that are no grids.
    if text.contains(library::PLAIN_START) {
        return None;
    }
    if text.contains(coach::TELLTALE) && coach::is_progress(text) {
        return Some(Box::new(iter::once(FoundRecord::from(coach::read_json(text.as_bytes())).at(line))));
    }
    let mut records = Part::whole(text.clone(), line).into_iter().flat_map(games).peekable();
    if records.peek().is_some() {
        return Some(Box::new(records));
    }
    // The readers of text would find the givens in these, and drop the rest.
    let known = [(coach::TELLTALE, coach::DAMAGED), ("\"earmarks\"", cells::DAMAGED)];
    let (_, damage) = known.into_iter().find(|(telltale, _)| text.contains(telltale))?;
    let is_too_large = text.len() > LARGEST_TREE;
    Some(refusal(if is_too_large { Problem::TooLarge { what: "the JSON", bytes: LARGEST_TREE } } else { damage }))
}

fn games(part: Part) -> Records {
    if part.text().len() < SHORTEST_GAME {
        return Box::new(iter::empty());
    }
    let (line, mut tree) = (part.line(), part.tree());
    // The tree is let go first, as this reader builds its own.
    if tree.take_if(|tree| tree.get(coach::TELLTALE).is_some()).is_some() {
        return Box::new(iter::once(FoundRecord::from(coach::read_json(part.text().as_bytes())).at(line)));
    }
    if let Some(found) = tree.as_ref().and_then(game) {
        return Box::new(iter::once(found.at(line)));
    }
    let layered = tree.as_ref().and_then(layered);
    let has_layers = layered.is_some();
    let is_read = move |name: &str, member: &Part| {
        is_aside(name) || (has_layers && member.tree().is_some_and(|tree| grid::layer(name, &tree).is_some()))
    };
    let others = part.members().filter(move |(name, member)| !is_read(name, member));
    Box::new(layered.map(|found| found.at(line)).into_iter().chain(others.flat_map(|(_, member)| games(member))))
}

/// The game that the value is as a whole.
fn game(tree: &Value) -> Option<FoundRecord> {
    if sudoku_pad::is_document(tree) {
        return Some(sudoku_pad::document(tree));
    }
    let in_string = |text: &str| {
        let listed = library::find(text).map(|board| board.map(Position::exact).into());
        listed.or_else(|| link::find(text))
    };
    grid::read(tree).map(|sheet| sheet.map(grid::alone).into()).or_else(|| in_string(tree.as_str()?))
}

/// The one game whose givens, digits so far and marks are fields of this object, if its grids are such.
fn layered(tree: &Value) -> Option<FoundRecord> {
    let fields = tree.as_object()?.iter().filter(|(name, _)| !is_aside(name));
    let layers = fields.filter_map(|(name, value)| Some((name.to_lowercase(), grid::layer(name, value)?)));
    let mut layers: Vec<_> = layers.take(MOST_LAYERS + 1).collect();
    if layers.len() > MOST_LAYERS {
        return None;
    }
    let is_full = |layer: &Result<Sheet, Problem>| layer.as_ref().is_ok_and(Sheet::is_full);
    if !layers.iter().all(|(_, layer)| is_full(layer)) {
        layers.retain(|(_, layer)| !is_full(layer));
    }
    let names_givens =
        |name: &str| ["given", "puzzle", "initial", "clue", "original"].iter().any(|word| name.contains(word));
    layers.sort_by_key(|(name, layer)| {
        layer.as_ref().ok().map(|sheet| (!sheet.marked().is_empty(), !names_givens(name), sheet.filled().len()))
    });
    let mut layers = layers.into_iter().map(|(_, layer)| layer);
    let sheet = match layers.next()? {
        Ok(givens) => Ok(layers.flatten().try_fold(grid::alone(givens), |game, layer| game.under(&layer))?),
        Err(problem @ Problem::Unsupported(_)) => Err(problem),
        // Any other grids are then read one by one, and so is this one.
        Err(problem) => layers.next().is_none().then_some(Err(problem))?,
    };
    let named = ["title", "name", "difficulty", "level"].into_iter().find_map(|name| title(tree[name].as_str()?));
    Some(FoundRecord { title: named, ..sheet.into() })
}

/// Whether a field is about a game without being a state of it to play from.
fn is_aside(name: &str) -> bool {
    let name = name.to_lowercase();
    ["solution", "solved", "answer"].iter().any(|word| name.starts_with(word))
        || ["history", "moves", "undo", "redo"].iter().any(|word| name.contains(word))
}
