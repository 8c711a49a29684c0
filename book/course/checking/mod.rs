//! Checking and marking what students write.

mod build;
pub mod check;
pub mod design;
mod download;
mod drawing;
mod gather;
pub mod handout;
mod java;
pub mod mark;
mod outcome;
mod programs;
pub mod progress;
mod review;
mod tables;
mod tool;
mod trial;
