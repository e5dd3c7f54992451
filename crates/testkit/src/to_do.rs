//! A task that has not been started, where the student's file has no `todo!` to say so.

use huarong_support::Language;

use crate::isolate::end_with_panic;

/// Ends the test as a `todo!` with the text that `task` gives would, if it were at `place`.
pub fn not_written(task: impl FnOnce() -> String, place: &str) -> ! {
    // A brief run is in English, but this text is read.
    if let Some(language) = Language::from_variable() {
        language.make_current();
    }
    end_with_panic(&format!("not yet implemented: {}", task()), place)
}
