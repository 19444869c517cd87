//! Forcing chains and nets: reasoning by cases, and by contradiction.

mod branches;
mod find;
mod follow;
mod lock;
mod net;
mod probe;
mod proof;
mod reach;
mod refuter;
mod rules;
mod trace;

pub use branches::{Branches, Hit, from_cells, from_houses};
pub use find::{by_singles, nested_nets, nets, nishio, refute};
pub use follow::Follower;
pub use net::{Argument, Citation, Cited, DeadEnd, Inference, Locked, Net};
pub use probe::Options;
pub use proof::Cost;
pub use reach::nets_solve;
pub use refuter::{Foresight, Refuter};
pub use rules::NetRules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    Branches(Branches),
    Net(Box<Argument>),
}
