//! One module for each command: its arguments, and a `run` that does its input and output.

pub mod check;
pub mod compare;
pub mod completions;
pub mod deal;
pub mod play;
pub mod replay;
pub mod solve;
