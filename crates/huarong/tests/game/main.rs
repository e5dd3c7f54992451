//! The real program, run as a user runs it.

mod check;
mod deal;
mod lines;
mod pictures;
mod program;
#[cfg(unix)]
mod pty;
mod saves;
mod solve;
#[cfg(unix)]
mod terminal;
