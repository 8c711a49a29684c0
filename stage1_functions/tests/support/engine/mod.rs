//! Judges any program against the handouts. `cargo course check` and the
//! `assignment` tests are two ways into it.

pub mod announcement;
pub mod judge;
mod keyboard;
mod remarks;
pub mod report;
pub mod rules;
pub mod scratch;
pub mod subject;
#[path = "../mod.rs"]
pub mod support;
mod watch;

use support::program;
