//! The reports on code that did not return: it panicked, crashed or reached a limit.

use crate::TestStatus;
use crate::layout::{field, wrapped};
use crate::limits::{End, MEGABYTES, TIME};

/// The report on a panic, which is either a `todo!` or a crash.
pub fn panic(message: &str, place: &str) -> (TestStatus, String) {
    let place = field("at", place);
    match message.strip_prefix("not yet implemented") {
        Some(task) => {
            let task = task.strip_prefix(": ").unwrap_or("a todo!() is left");
            (TestStatus::NotWritten, field("to do", task) + &place)
        }
        None => {
            let crash = field("yours", &format!("panicked: {message}"));
            (TestStatus::Failed, crash + &place)
        }
    }
}

/// The report on a process that ended before its work was done. `stderr` is the end of its output.
pub fn early_end(end: End, stderr: &str) -> (TestStatus, String) {
    let crashed_with = |words| end == End::Crashed && stderr.contains(words);
    let (status, yours, note) = if end == End::TooSlow {
        let seconds = TIME.as_secs();
        (
            TestStatus::Timeout,
            format!("did not come to an end, and was stopped (the limit is {seconds} seconds)"),
            "Look for an endless loop, or one that repeats billions of times.",
        )
    } else if end == End::TooMuchMemory || crashed_with("memory allocation of") {
        (
            TestStatus::Timeout,
            format!("asked for more than {MEGABYTES} MB of memory, and was stopped"),
            "Look for an endless loop that keeps adding to a Vec or a String.",
        )
    } else if crashed_with("has overflowed its stack") {
        (
            TestStatus::Failed,
            "overflowed the stack".to_string(),
            "Look for a function that calls itself and never reaches a case that stops.",
        )
    } else {
        (
            TestStatus::Failed,
            "ended the whole program before the test was over".to_string(),
            "A function gives its result back with `return`, never with `process::exit`.",
        )
    };
    (
        status,
        field("yours", &yours) + &field("note", &wrapped(note)),
    )
}
