//! What every job needs: its arguments, the screen, files and cores.

pub mod arguments;
pub mod console;
pub mod cores;
pub mod files;
pub mod keeping;
pub mod repository;
pub mod tokens;
