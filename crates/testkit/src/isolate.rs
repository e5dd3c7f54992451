//! The inside of a test's own process: run the test, and say how it ended.

use std::io::{self, Write};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{env, fs, panic, process};

use huarong_support::channel::{Message, encode};
use huarong_support::supervise::{BRIEF, BRIEF_TIME, INSIDE};
use huarong_support::width::is_wide;
use huarong_support::{Language, TestStatus, explain, layout, limits, notes};

use crate::tr;

/// Set to 1, this runs a test in the process that a debugger has started, with no limits.
const DEBUG: &str = "HUARONG_DEBUG";

/// What this process is for.
#[derive(PartialEq, Eq)]
pub enum Role {
    /// It starts a process for each test.
    Supervisor,
    /// It runs one test for a supervisor, which marks its messages with `token`.
    Test { token: String, is_brief: bool },
    /// It runs the tests itself.
    Debugged,
}

pub static ROLE: LazyLock<Role> = LazyLock::new(|| match env::var(INSIDE) {
    Ok(run) => Role::Test {
        token: io::read_to_string(io::stdin()).unwrap_or_default(),
        is_brief: run == BRIEF,
    },
    Err(_) if env::var(DEBUG).is_ok_and(|value| value == "1") => Role::Debugged,
    Err(_) => Role::Supervisor,
});

/// What was tried last, where there is no supervisor to remember it.
static STORY: Mutex<String> = Mutex::new(String::new());

/// Runs a test's body in this process.
pub fn run(body: fn()) {
    if is_brief() {
        // Nobody reads the cases of this run, so no time is spent on translating them.
        Language::English.make_current();
    }
    panic::set_hook(Box::new(|info| {
        let message = info.payload_as_str().unwrap_or("?");
        let place = info.location().map(ToString::to_string);
        end_with_panic(message, &place.unwrap_or_default())
    }));
    send(Message::Started, "");
    body();
    if *ROLE != Role::Debugged {
        end(TestStatus::Passed, "");
    }
}

/// Whether this is a test's first run, in which nobody reads the story of a case.
pub fn is_brief() -> bool {
    matches!(*ROLE, Role::Test { is_brief: true, .. })
}

/// How much processor time a program that this test starts may use.
pub fn time_limit() -> Duration {
    if is_brief() { BRIEF_TIME } else { limits::TIME }
}

/// Sends a message to the supervisor.
pub fn send(message: Message, text: &str) {
    let Role::Test { token, .. } = &*ROLE else {
        let mut story = STORY.lock().expect("nothing panics with the lock");
        match message {
            Message::Waiting => {}
            Message::Started | Message::Trying | Message::Story => *story = text.to_string(),
            Message::Ended(_) | Message::Broken => {
                let _ = write!(io::stderr(), "\n{story}{text}");
            }
        }
        return;
    };
    // If writing fails the supervisor is gone, and there is nobody left to tell.
    if matches!(message, Message::Started | Message::Trying) {
        let _ = io::stdout().write_all(&encode(token, message, ""));
    }
    let _ = io::stdout().flush();
    let _ = io::stderr().write_all(&encode(token, message, text));
}

/// Ends the test because of a panic, which is either a `todo!` or a crash.
pub fn end_with_panic(message: &str, place: &str) -> ! {
    // The report on a `todo!` is read, even that of a brief run.
    if let Some(language) = Language::from_variable() {
        language.make_current();
    }
    let (status, mut report) = explain::panic(message, place);
    if status == TestStatus::NotWritten {
        // cargo runs a test in its package's folder, and the place starts two levels above that.
        let root = fs::canonicalize("../..").unwrap_or_default();
        report.extend(notes::on_leftover_todo(&root, place));
        if Language::current() == Language::Chinese && !message.chars().any(is_wide) {
            report += &layout::note(tr!("To read this task in your language: cargo course"));
        }
    }
    end(status, &report)
}

/// Tells the supervisor how the test ended, and ends the process.
pub fn end(status: TestStatus, report: &str) -> ! {
    send(Message::Ended(status), report);
    process::exit(i32::from(status != TestStatus::Passed))
}

/// Ends the test with no result, because the computer could not carry it out.
pub fn give_up(cause: &str) -> ! {
    send(Message::Broken, cause);
    process::exit(2)
}
