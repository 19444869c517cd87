//! The real binary, driven through a pseudo-terminal.
#![cfg(unix)]

mod harness;

mod chains;
mod classroom;
mod endings;
mod games;
mod graphics;
mod keys;
mod kill;
mod manual;
mod mouse;
mod play;
mod posts;
mod scan;
mod storage;
mod trial;
