//! The board of a finished frame: what a terminal image shows in its place, and what a saved picture holds.

use ratatui::layout::Rect;

use super::{BoardLayout, Grid, Photo};
use crate::engine::grid::CellSet;
use crate::program::drawing::{Caption, Figure, USUAL_WIDTH, picture};
use crate::program::tui::theme::Theme;

#[derive(Clone, PartialEq, Eq)]
pub struct BoardStage {
    pub grid: Grid,
    pub layout: BoardLayout,
    /// A picture beside the board, and the characters that it may fill.
    pub photo: Option<(Photo, Rect)>,
    /// What was drawn over either afterwards, such as a dialog.
    pub covers: Vec<Rect>,
    pub is_faded: bool,
}

impl BoardStage {
    /// The board without its cursor, which would only puzzle someone else.
    pub fn picture(self, theme: &Theme) -> Figure {
        let grid = Grid { cursor: None, houses: CellSet::EMPTY, ..self.grid };
        picture(&grid, &Caption::default(), &theme.colors(), USUAL_WIDTH)
    }
}
