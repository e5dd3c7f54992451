//! `cargo course`, and what it is built on: the course as data, and the one judge.
//!
//! This crate depends on no step, so it works while a student's code does not compile.
#![warn(missing_docs)]

mod advice;
mod answer;
mod backups;
pub mod book;
mod cli;
mod commands;
mod course;
pub mod files;
mod hints;
mod hunks;
pub mod judge;
mod new_tasks;
mod overlay;
mod passed;
mod progress;
mod reminders;
mod slips;
pub mod source;
mod statements;
mod step;
pub mod submission;
mod task;
mod task_text;
pub mod text;
pub mod tokens;
pub mod translation;
mod verdict;
mod view;
mod watch;

pub use answer::Answer;
#[doc(hidden)]
pub use cli::{exit_code, language_parser, run, use_set_language};
pub use course::Course;
pub use huarong_support::{Catalog, Language, TestStatus, tr};
pub use overlay::{COPIED, Overlay, Tree, cargo};
pub use reminders::ORIGINAL_MANIFEST;
pub use step::Step;
pub use submission::Submission;
pub use task::{Task, task_of_test};
pub use verdict::{Status, TestResult, Verdict};

static CHINESE: Catalog = Catalog::new(include_str!("../zh.po"));
