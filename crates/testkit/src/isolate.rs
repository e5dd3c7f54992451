//! The inside of a test's own process: run the test, and say how it ended.

use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, panic, process, thread};

use crate::channel::{Message, send};
use crate::layout::field;
use crate::{report, supervise};

/// How long one test may take. A right answer needs a small part of it.
pub const TIME_LIMIT: Duration = Duration::from_secs(5);
/// Set in the process that really runs the test.
pub const INSIDE: &str = "HUARONG_INSIDE_TEST";

static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);

/// Runs a test's body in a process of its own, and explains what went wrong, if anything did.
///
/// Whatever the body does (loop or print for ever, fill the memory or the stack, call
/// `process::exit`), it fails this one test with a short report.
pub fn check(body: fn()) {
    if env::var_os(INSIDE).is_some() {
        run_inside(body);
    }
    let current = thread::current();
    let test = current.name().expect("a test's thread has the test's name");
    report::conclude(test, supervise::run(test));
}

fn run_inside(body: fn()) -> ! {
    // The process keeps its own time, so it ends even if its supervisor has been killed.
    thread::spawn(|| {
        thread::sleep(time_left());
        end(Message::Endless, &supervise::too_slow());
    });
    panic::set_hook(Box::new(|info| {
        let message = info.payload_as_str().unwrap_or("no message");
        let place = info.location().map(ToString::to_string);
        explain_panic(message, &place.unwrap_or_default())
    }));
    send(Message::Trying, "");
    body();
    end(Message::Passed, "")
}

/// Ends the test because of a panic, which is either a hole or a crash.
pub fn explain_panic(message: &str, place: &str) -> ! {
    let place = field("at", place);
    match message.strip_prefix("not yet implemented") {
        Some(task) => {
            let task = task.strip_prefix(": ").unwrap_or("a todo!() is left");
            end(Message::NotWritten, &(field("to do", task) + &place))
        }
        None => {
            let crash = field("yours", &format!("panicked: {message}"));
            end(Message::Failed, &(crash + &place))
        }
    }
}

/// Tells the supervisor how the test ended, and ends the process.
pub fn end(message: Message, text: &str) -> ! {
    send(message, text);
    process::exit(0)
}

/// How much of [`TIME_LIMIT`] this test has left.
pub fn time_left() -> Duration {
    TIME_LIMIT.saturating_sub(STARTED.elapsed())
}
