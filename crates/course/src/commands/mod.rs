//! The commands that fit in one file each.

mod book;
mod diff;
mod play;
mod reset;
mod student;

pub use book::book;
pub use diff::diff;
pub use play::play;
pub use reset::reset;
pub use student::{check, hint, status};

use std::process::ExitCode;
use std::time::Duration;

use indicatif::ProgressBar;

/// 0 for yes, and 1 for a true "no".
fn yes_or_no(yes: bool) -> ExitCode {
    ExitCode::from(u8::from(!yes))
}

/// Shows a spinner on a terminal for as long as `work` takes.
fn busy<T>(message: &'static str, work: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_message(message);
    spinner.enable_steady_tick(Duration::from_millis(120));
    let result = work();
    spinner.finish_and_clear();
    result
}
