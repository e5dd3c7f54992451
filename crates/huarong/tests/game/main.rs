//! The real program, run as a user runs it.

mod check;
mod program;
mod solve;
