//! The real program, run as a user runs it.

mod check;
mod deal;
mod lines;
mod pictures;
mod program;
mod pty;
mod saves;
mod solve;
mod terminal;
