//! The editor's live line: how many solutions the givens have, and how hard they are.

use crate::engine::explain::words::{and, capital};
use crate::engine::explain::{Role, Text, paint, suspect};
use crate::engine::grid::{Board, CellSet, Digit, DigitSet};
use crate::engine::rating::{self, Rating};
use crate::engine::search::{self, Typo};
use crate::program::settings::Slot;
use crate::program::tui::screen::Context;
use crate::program::tui::task::Task;
use crate::program::tui::view::{Grid, Prose};

const COUNT_LIMIT: usize = 1000;
const MOST_TYPOS_LISTED: usize = 4;

type Givens = [Option<Digit>; 81];

enum Count {
    None(Vec<Typo>),
    One,
    Many { count: usize, differing: CellSet },
}

impl Count {
    fn of(givens: &Givens) -> Self {
        let count = search::count_with(|cell| givens[cell].map_or(DigitSet::ALL, DigitSet::of), COUNT_LIMIT);
        match (count, Board::new(*givens, CellSet::ALL)) {
            (1, Ok(_)) => Self::One,
            (2.., Ok(board)) if count < COUNT_LIMIT => Self::Many { count, differing: search::ambiguous_cells(&board) },
            (2.., Ok(_)) => Self::Many { count, differing: CellSet::EMPTY },
            _ => Self::None(search::likely_typos(givens)),
        }
    }
}

pub struct Solvability {
    pub givens: Givens,
    count: Task<Count>,
    /// Apart from the count, since the hardest puzzles take seconds to rate.
    rating: Task<Option<Rating>>,
}

impl Solvability {
    pub fn of(cx: &mut Context, givens: Givens) -> Self {
        let count = cx.spawn(move |_| Count::of(&givens));
        let rating = cx.spawn(move |cancel| rating::rate(&Board::new(givens, CellSet::ALL).ok()?, cancel).ok());
        Self { givens, count, rating }
    }

    pub fn is_known(&self) -> bool {
        self.count.result().is_some() && self.rating.result().is_some()
    }

    pub fn mark(&self, grid: &mut Grid) {
        match self.count.result() {
            Some(Count::Many { differing, .. }) => grid.marks.cells(Role::SetA, *differing),
            Some(Count::None(typos)) => {
                grid.marks.cells(Role::Eliminate, typos.iter().map(|typo| typo.cell).collect::<CellSet>())
            }
            _ => return,
        };
    }

    pub fn describe(&self, text: &mut Prose) {
        match self.count.result() {
            None => text.working("Counting"),
            Some(Count::One) => {
                text.colored(Slot::Success, "✓ One solution");
                match self.rating.result() {
                    None => text.working("Rating"),
                    Some(Some(Rating { level, rating, .. })) => {
                        text.plain(&format!("{}, rated {rating}", capital(level)))
                    }
                    Some(None) => text.plain("Beyond the rating's scale"),
                }
            }
            Some(Count::Many { count: COUNT_LIMIT.., .. }) => text.plain(&format!("{COUNT_LIMIT}+ solutions")),
            Some(Count::Many { count, .. }) => {
                let cells = paint(Role::SetA, "the marked cells");
                let advice = format!("Two of them differ in {cells}. A given may be missing there.");
                text.colored(Slot::Warning, &format!("{count} solutions")).painted(Slot::Text, &Text::from(advice))
            }
            Some(Count::None(typos)) => {
                text.colored(Slot::Warning, "× No solution");
                if let Err(clash) = Board::new(self.givens, CellSet::ALL) {
                    text.plain(&format!("{clash}."));
                }
                text.painted(Slot::Text, &suspects(typos))
            }
        };
    }
}

fn suspects(typos: &[Typo]) -> Text {
    let named = |typo: &Typo| suspect(paint(Role::Eliminate, typo.cell), typo);
    Text::from(match typos.len() {
        0 => "More than one digit is wrong.".to_owned(),
        1..=MOST_TYPOS_LISTED => format!("Check {}.", and(typos.iter().map(named))),
        _ => format!("Check {}.", paint(Role::Eliminate, "the marked cells")),
    })
}
