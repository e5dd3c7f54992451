//! `cargo course`, and what it is built on: the course as data, and scratch copies of it.
//!
//! This crate depends on no step, so it works while a student's code does not compile.
#![warn(missing_docs)]

pub mod book;
mod cli;
mod commands;
mod course;
mod files;
mod grade;
mod handout;
mod hints;
mod judge;
mod overlay;
mod progress;
mod source;
mod step;
mod submission;
mod text;
mod verdict;
mod view;
mod watch;

#[doc(hidden)]
pub use cli::run;
pub use course::Course;
pub use overlay::{Overlay, Tree};
pub use step::Step;
pub use verdict::{Status, TestResult, TestStatus, Verdict};
