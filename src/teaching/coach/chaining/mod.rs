//! The kinds of chain, and the search for how one goes on. Claims, hunts and chain building share both.

mod kind;
mod search;
mod stock;

pub use kind::ChainKind;
pub use search::{Then, continuations};
pub use stock::{Stock, links_through};

use crate::engine::grid::CellSet;
use crate::engine::technique::links::Link;

/// Every cell that the links pass through.
pub fn cells_of(links: &[Link]) -> CellSet {
    links.iter().map(|link| link.off.cells | link.on.cells | link.reason.cells()).collect()
}
