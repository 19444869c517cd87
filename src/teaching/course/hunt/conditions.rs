//! The shared conditions, in the form in which the drills ask them.

use super::stage::Checked;
pub use super::stage::require;
use crate::engine::grid::{Board, CellSet, Digit, House};
use crate::engine::technique::als::Als;
use crate::teaching::coach::conditions;
pub use crate::teaching::coach::conditions::tally;

pub fn one_house(cells: CellSet) -> Checked<House> {
    Ok(conditions::one_house(cells)?)
}

pub fn inside(cells: CellSet, house: House) -> Checked<()> {
    Ok(conditions::inside(cells, house)?)
}

pub fn strong_link(board: &Board, digit: Digit, cells: CellSet) -> Checked<String> {
    Ok(conditions::strong_link(board, digit, cells)?.to_string())
}

pub fn almost_locked(board: &Board, cells: CellSet) -> Checked<Als> {
    Ok(conditions::almost_locked(board, cells, "That")?)
}

pub fn restricted(board: &Board, digit: Digit, sets: [CellSet; 2]) -> Checked<()> {
    Ok(conditions::restricted_common(board, digit, sets)?)
}
