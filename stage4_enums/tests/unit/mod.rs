//! Tests that call stage 4's methods.

#[path = "../../../stage1_functions/tests/unit/census.rs"]
mod census;
mod colour;
mod computer;
mod minimax;
mod positions;
mod rules;
#[path = "../../../stage2_arrays/tests/unit/terminal.rs"]
mod terminal;
