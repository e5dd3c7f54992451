//! The outside of a test's own process: start it, watch it, and judge how it ended.

use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, io, thread};

use huarong_board::MemoryLimit;

use crate::channel::{Heard, Message, listen, printable};
use crate::isolate::{INSIDE, TIME_LIMIT};
use crate::layout::{excerpt, field};
use crate::report::{Outcome, Status};
use crate::snapshot;

/// Set by the first endless loop, so that the student waits for one time-out and not for ten.
static GAVE_UP: AtomicBool = AtomicBool::new(false);

/// Runs the test named `test` in a new process.
pub fn run(test: &str) -> Outcome {
    if GAVE_UP.load(Relaxed) {
        let text = "Not run, because an earlier test did not end.\n".to_string();
        let status = Status::NotRun;
        return Outcome { status, text };
    }
    let outcome = watch(test).unwrap_or_else(|error| Outcome {
        status: Status::Failed,
        text: format!("The test could not be started: {error}\n"),
    });
    GAVE_UP.fetch_or(outcome.status == Status::Timeout, Relaxed);
    outcome
}

fn watch(test: &str) -> io::Result<Outcome> {
    let (output, writer) = io::pipe()?;
    let mut command = Command::new(env::current_exe()?);
    command
        .args([test, "--exact", "--nocapture", "--include-ignored"])
        .env(INSIDE, "1")
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer);
    snapshot::take_charge_of_insta(&mut command)?;
    let mut child = command.spawn()?;
    // The pipe ends only when this side's copies of the writer are closed too.
    drop(command);

    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(listen(output)));
    let heard = receiver.recv_timeout(TIME_LIMIT + Duration::from_secs(2));
    // It has ended by now, unless it is too stuck to keep its own time.
    let _ = child.kill();
    child.wait()?;
    Ok(judge(heard.unwrap_or_else(|_| Heard {
        ending: Some((Message::Endless, too_slow())),
        ..Heard::default()
    })))
}

fn judge(heard: Heard) -> Outcome {
    let mut printed = printable(&String::from_utf8_lossy(&heard.printed));
    let (message, ending) = heard.ending.unwrap_or_else(|| {
        printed.clear();
        cause_of_death(&String::from_utf8_lossy(&heard.last_words))
    });
    let status = match message {
        Message::Passed => Status::Passed,
        Message::NotWritten => Status::NotWritten,
        Message::Endless => Status::Timeout,
        _ => Status::Failed,
    };
    let text = match status {
        Status::Passed => String::new(),
        Status::NotWritten => ending,
        _ if printed.trim().is_empty() => heard.trying + &ending,
        _ => heard.trying + &ending + &field("printed", &excerpt(&printed, 8)),
    };
    Outcome { status, text }
}

/// Why a process ended without saying how its test went.
pub fn cause_of_death(last_words: &str) -> (Message, String) {
    let (message, yours, note) = if last_words.contains("memory allocation of") {
        let limit = MemoryLimit::MEGABYTES;
        (
            Message::Endless,
            format!("asked for more than {limit} MB of memory, and was stopped"),
            "Look for an endless loop that keeps adding to a Vec or a String.",
        )
    } else if last_words.contains("has overflowed its stack") {
        (
            Message::Failed,
            "overflowed the stack".to_string(),
            "Look for a function that calls itself and never reaches a case that stops.",
        )
    } else {
        (
            Message::Failed,
            "ended the whole program before the test was over".to_string(),
            "A function hands its answer back with `return`, never with `process::exit`.",
        )
    };
    (message, field("yours", &yours) + &field("note", note))
}

/// The report on a test that ran out of time.
pub fn too_slow() -> String {
    let seconds = TIME_LIMIT.as_secs();
    let yours = format!("did not come to an end, and was stopped (the limit is {seconds} seconds)");
    let note = "Look for an endless loop, or one that goes round billions of times.";
    field("yours", &yours) + &field("note", note)
}
