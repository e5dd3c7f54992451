//! One module for each command: its arguments, and a `run` that does its input and output.

pub mod check;
pub mod compare;
pub mod deal;
pub mod solve;
