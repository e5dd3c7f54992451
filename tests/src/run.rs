//! Running a command to its end, and looking at what it said.

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use assert_cmd::assert::OutputAssertExt;

use crate::scratch::Scratch;

/// What a command printed.
pub struct Said {
    /// Its results.
    pub stdout: String,
    /// Its messages.
    pub stderr: String,
}

/// Runs `command`, which must end with `code` and, not being in a terminal, send no escape codes.
#[track_caller]
pub fn ends(code: i32, command: &mut Command) -> Said {
    let output = command.assert().code(code).get_output().clone();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(
        !stdout.contains('\x1b') && !stderr.contains('\x1b'),
        "{stdout:?}{stderr:?}"
    );
    Said { stdout, stderr }
}

impl Scratch {
    /// Runs the program with `arguments`. It must end with `code`.
    #[track_caller]
    pub fn run(&self, code: i32, arguments: &[&str]) -> Said {
        ends(code, self.command().args(arguments))
    }
}

/// Fails unless `text` has `wanted` in it.
#[track_caller]
pub fn has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

/// Fails if `text` has `unwanted` in it.
#[track_caller]
pub fn lacks(text: &str, unwanted: &str) {
    assert!(!text.contains(unwanted), "{unwanted:?} in:\n{text}");
}

/// Checks the book's copy of some output.
pub fn is_in_the_book(name: &str, text: &str) {
    huarong_testkit::generated::is_current(&format!("course/{name}"), &text.replace('\\', "/"));
}

/// Checks the Chinese book's copy of some output.
pub fn is_in_the_chinese_book(name: &str, text: &str) {
    huarong_testkit::generated::is_current(&format!("zh/course/{name}"), &text.replace('\\', "/"));
}

/// Waits until `is_so`, for long enough that a busy computer can build the course.
#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(
            start.elapsed().as_secs() < 300,
            "waited in vain until {what}"
        );
        thread::sleep(Duration::from_millis(10));
    }
}

/// Sends a signal such as `-STOP` to a process, or with a negative `id` to a process group.
/// Returns whether there is such a process.
#[cfg(unix)]
pub fn signal(name: &str, id: impl ToString) -> bool {
    let mut kill = Command::new("sh");
    kill.args(["-c", &format!("kill {name} {}", id.to_string())]);
    kill.output().unwrap().status.success()
}
