//! Running a command to its end, and looking at what it said.

use std::process::Command;

use assert_cmd::assert::OutputAssertExt;

use crate::scratch::Scratch;

pub struct Said {
    pub stdout: String,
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
    #[track_caller]
    pub fn run(&self, code: i32, arguments: &[&str]) -> Said {
        ends(code, self.command().args(arguments))
    }
}

#[track_caller]
pub fn has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

#[track_caller]
pub fn lacks(text: &str, unwanted: &str) {
    assert!(!text.contains(unwanted), "{unwanted:?} in:\n{text}");
}

/// Checks the book's copy of some output.
pub fn is_in_the_book(name: &str, text: &str) {
    huarong_testkit::generated::is_current(&format!("course/{name}"), &text.replace('\\', "/"));
}
