//! Checking and marking what students write.

mod build;
pub mod check;
pub mod handout;
pub mod mark;
mod outcome;
pub mod progress;
