//! Certificates: building them from patterns, and checking them.

mod build;
mod certificate;
mod check;
mod deadly;
mod grounds;
mod locks;
mod prover;
#[cfg(test)]
mod tests;

pub use build::certify;
#[cfg(test)]
pub use build::violation;
pub use certificate::{Certificate, Cover};
pub use check::{Rejection, check};
pub use deadly::Deadly;
pub use grounds::{Grounds, Guess};
pub use prover::{Premises, Prover};
