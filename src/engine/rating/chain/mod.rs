//! The ladder's chains and nets. Only the size of a proof counts here, so none is kept.

mod graph;
mod net;
mod pattern;
mod proof;
mod scan;
mod shortcut;

pub use graph::ClaimGraph;
pub use scan::Scanner;
pub use shortcut::Forecast;

/// A family of proofs by assumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// X-, Y- and mixed chains and cycles.
    Chain,
    /// One digit, assumed to a contradiction.
    Nishio,
    /// A plain chain from each candidate of a cell or house.
    Forcing,
    /// Claims that rest on several earlier ones.
    Dynamic,
    /// Dynamic, with intersections, pairs and X-Wings, and then with whole proofs by these methods.
    Nested(&'static [Self]),
}

impl Method {
    /// In tenths: the rating of its shortest proofs.
    pub const fn base(self) -> u8 {
        match self {
            Self::Chain => 65,
            Self::Nishio => 75,
            Self::Forcing => 80,
            Self::Dynamic => 85,
            Self::Nested([]) => 90,
            Self::Nested([.., Self::Chain]) => 95,
            Self::Nested([.., Self::Forcing]) => 100,
            Self::Nested(_) => 105,
        }
    }
}
