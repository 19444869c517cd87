//! Lists of steps, each previewed on the grid: all that are available now, or a path to the solution.

mod available;
mod path;
mod row;

use crossbeam_channel::Receiver;
use ratatui::layout::Rect;

pub use available::Available;
pub use path::{Path, PathKind};

use crate::engine::explain::Marks;
use crate::engine::technique::{Solver, TechniqueSet};
use crate::engine::tutor::{Hint, Unproved};
use crate::program::tui::input::Order;
use crate::program::tui::screen::Context;
use crate::program::tui::task::Task;
use crate::program::tui::view::{Canvas, Grid};
use crate::teaching::game::{Help, Listed, Position};

/// Rows that come in while their search goes on.
struct Feed {
    rows: Receiver<Listed>,
    search: Option<Task<Result<(), Unproved>>>,
    techniques: TechniqueSet,
    /// What seeing the rows counts as, until it has been counted.
    help: Option<Help>,
}

impl Feed {
    fn start(
        cx: &mut Context,
        help: Help,
        search: impl FnOnce(&Solver, &mut dyn FnMut(Hint)) -> Result<(), Unproved> + Send + 'static,
    ) -> Self {
        let ((sender, rows), techniques) = (crossbeam_channel::unbounded(), cx.settings.techniques);
        let task = cx.spawn(move |cancel| {
            // Once the list is closed, nobody is left to receive a row.
            search(&Solver::cancellable(techniques, cancel), &mut |hint| drop(sender.send(Listed::of(hint))))
        });
        Self { rows, search: Some(task), techniques, help: Some(help) }
    }

    fn is_running(&self) -> bool {
        self.search.is_some()
    }

    /// The player has switched techniques on or off since it began.
    fn is_stale(&self, cx: &Context) -> bool {
        self.techniques != cx.settings.techniques
    }

    fn take(&mut self, cx: &mut Context) -> Vec<Listed> {
        if let Some(Err(fault)) = self.search.take_if(|task| task.result().is_some()).as_ref().and_then(Task::result) {
            cx.warn(fault);
        }
        let rows: Vec<_> = self.rows.try_iter().collect();
        if let Some(help) = self.help.take_if(|_| !rows.is_empty()) {
            cx.send(Order::SawHelp(help));
        }
        rows
    }
}

/// The grid beside a list.
struct Preview {
    /// Shown while no step is chosen.
    start: Position,
    shown: Option<(Hint, Marks)>,
}

impl Preview {
    fn of(start: &Position) -> Self {
        Self { start: start.clone(), shown: None }
    }

    fn show(&mut self, hint: Option<&Hint>) {
        if hint != self.shown.as_ref().map(|(shown, _)| shown) {
            self.shown = hint.map(|hint| (hint.clone(), hint.explain().summary().clone()));
        }
    }

    /// Returns the pane.
    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) -> Rect {
        let (board, grid) = (cx.board(area), self.shown.as_ref().map(|(hint, marks)| Grid::of(hint.board(), marks)));
        grid.unwrap_or_else(|| Grid::of_position(&self.start)).draw(canvas, &board);
        board.pane
    }
}
