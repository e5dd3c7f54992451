//! `cargo course`, run as a user runs it. Tests that compile share one copy of the course.

mod answers;
mod diff;
mod grade;
mod handout;
mod reset;
mod run;
mod scratch;
mod student;
mod terminal;
mod usage;
mod watch;
