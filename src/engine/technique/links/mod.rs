//! Strong and weak links, and the searches that follow them. Chains, ALS chains and forcing chains share these.

mod graph;
mod judge;
mod link;
mod lists;
mod ring;
mod strong;
mod walk;
mod wave;
mod weak;

pub use graph::{Graph, WeakLinks};
pub use judge::{End, LinkKind, Unlinked, linked};
pub use link::{Branch, Group, Link, Strong};
pub use lists::Lists;
pub use ring::rings;
pub use strong::{Hub, Node, NodeId, StrongLinks};
pub use walk::{ChainShape, LINK_SIZE, TECHNIQUE_WORK, Walker, chains, size_of};
pub use wave::{Lanes, Wave};
