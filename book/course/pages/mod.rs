//! Building the book, and keeping its code blocks true.

pub mod blocks;
pub mod build;
pub mod expected;
mod items;
mod programs;
