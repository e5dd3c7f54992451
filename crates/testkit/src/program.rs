//! Running a step's own program, as `cargo run` would.

use std::env;
use std::time::Duration;

use assert_cmd::Command;

use crate::channel::Message;
use crate::isolate::{end, explain_panic, time_left};
use crate::player::tidy;
use crate::supervise::{cause_of_death, too_slow};
use crate::{Case, Player, Show};

/// What came of running the program.
pub struct Program {
    /// The command and the typed lines, to expect things of.
    pub case: Case,
    /// All that the program printed.
    pub screen: String,
}

/// Runs this step's program with `arguments`, types `lines`, and expects it to end well.
pub fn program(arguments: &[&str], lines: &[&str]) -> Program {
    let package = env::var("CARGO_PKG_NAME").expect("cargo names the package under test");
    let player = Player::typing(lines);
    let mut case = Case::default();
    if !lines.is_empty() {
        case = case.and_text("typed", &player.show());
    }
    let case = case.when(command_line(&package, arguments));

    // The program is stopped a little before this test is, so that it never outlives the test.
    let margin = Duration::from_millis(500);
    let output = Command::new(assert_cmd::cargo::cargo_bin(&package))
        .args(arguments)
        .write_stdin(player.input())
        .timeout(time_left().saturating_sub(margin))
        .output()
        .expect("cargo has built the step's program");
    if !output.status.success() {
        let stderr = String::from_utf8_lossy(&output.stderr);
        // Printing fails only once the output has outgrown this process's memory limit.
        if time_left() <= margin || stderr.contains("failed printing to stdout") {
            end(Message::Endless, &too_slow());
        }
        explain(&stderr);
    }
    let screen = tidy(&output.stdout);
    let case = case.note("This runs all your functions together, and shows whatever they print. To debug, use dbg! and not println!.");
    Program { case, screen }
}

fn command_line(package: &str, arguments: &[&str]) -> String {
    let mut line = format!("cargo run -p {package}");
    if !arguments.is_empty() {
        line += " --";
    }
    for argument in arguments {
        line += &match argument.contains(' ') {
            true => format!(" \"{argument}\""),
            false => format!(" {argument}"),
        };
    }
    line
}

/// Ends the test with the reason that the program's last words give.
fn explain(stderr: &str) -> ! {
    let panic = stderr.rsplit_once(" panicked at ");
    if let Some((place, rest)) = panic.and_then(|(_, rest)| rest.split_once(":\n")) {
        explain_panic(rest.lines().next().unwrap_or_default(), place);
    }
    let (message, text) = cause_of_death(stderr);
    end(message, &text)
}
