//! The course's tools, for `cargo course` and for the book's tests. They build
//! without any stage's `src`, and are no API for anyone else.

pub mod checking;
pub mod command;
pub mod common;
#[path = "../../stage1_functions/tests/support/engine/mod.rs"]
pub mod engine;
pub mod pages;
pub mod steps;
pub mod workshop;

pub use engine::support::{self, program};
