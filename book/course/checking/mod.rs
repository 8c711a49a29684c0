//! Checking and marking what students write.

mod build;
pub mod check;
mod download;
mod gather;
pub mod handout;
mod java;
pub mod mark;
mod outcome;
mod programs;
pub mod progress;
mod tables;
mod tool;
mod trial;
