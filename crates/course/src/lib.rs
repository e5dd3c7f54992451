//! The course as data, and scratch copies of it in which an answer can be tried.
//!
//! This crate depends on no step, so it works while a student's code does not compile.
#![warn(missing_docs)]

mod course;
mod overlay;
mod step;
mod verdict;

pub use course::Course;
pub use overlay::{Overlay, Tree};
pub use step::Step;
pub use verdict::{Status, TestResult, TestStatus, Verdict};
