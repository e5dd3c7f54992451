//! A task that has not been started, where the student's file has no `todo!` to say so.

use crate::isolate::end_with_panic;

/// Ends the test as a `todo!` with the text `task` would, if it were at `place`.
pub fn not_written(task: &str, place: &str) -> ! {
    end_with_panic(&format!("not yet implemented: {task}"), place)
}
