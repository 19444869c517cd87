//! The catalog of techniques and a finder for each family.
//!
//! A finder knows only the candidates, and reports only cells and digits. Prose and highlights come from `explain`.

mod catalog;
mod report;
mod scale;
mod scene;
mod set;
mod solver;
mod step;
#[cfg(test)]
mod tests;
mod work;

pub mod als;
pub mod chain;
pub mod coloring;
pub mod composed;
pub mod counting;
pub mod fish;
pub mod forcing;
pub mod impossible;
pub mod intersection;
pub mod lemma;
pub mod links;
pub mod named_wing;
pub mod overlay;
pub mod single;
pub mod single_digit;
pub mod subset;
pub mod uniqueness;
pub mod wing;

pub use catalog::{Release, Technique, UnknownTechnique};
pub use report::{CONTINUE, DISGUISED, Flow, Goal, Report};
pub use scale::{Difficulty, Family, Level};
pub use scene::{Cancel, Scene};
pub use set::TechniqueSet;
pub use solver::Solver;
pub use step::{Pattern, Step};
pub use work::Work;
