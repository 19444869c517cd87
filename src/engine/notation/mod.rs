//! Chains as people post them: reading Eureka, Nice Loops and implications, and writing Eureka.
//!
//! Reading knows no board. It says what the text claims, and leaves the judging to the coach.

mod cases;
mod cells;
mod eureka;
mod implication;
mod label;
mod markup;
mod nice_loop;
mod outline;
pub mod post;
mod read;
mod result;
#[cfg(test)]
mod tests;
mod token;
mod write;
mod written;

pub use cases::read_cases;
pub use read::read;
use read::terms_of;
pub use write::{eureka, write_chain};
pub use written::{MOST_BYTES, Problem, Span, Stated, Term, Unreadable, Written};
