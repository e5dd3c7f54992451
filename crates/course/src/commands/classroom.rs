//! The instructor's commands. They are a program of their own, so that no student waits for them.

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};

use super::{busy, hand_over};
use crate::judge::{Build, Stop};
use crate::{Course, cargo, tr};

const PACKAGE: &str = "huarong-classroom";

/// Builds that program if needed, and runs its `command`.
pub fn classroom(course: &Course, command: &str, arguments: &[OsString]) -> Result<ExitCode> {
    course.needs_solutions(command)?;
    let stop = Stop::on_signals()?;
    let mut cargo = cargo();
    cargo
        .args(["build", "--profile=course", "--package", PACKAGE])
        .current_dir(course.root());
    let message = tr!("Building the instructor's commands (the first time takes longest)");
    let build = busy(message, || Build::run(&mut cargo, &stop))?;
    ensure!(
        build.succeeded,
        "cannot build crates/classroom:\n{}",
        build.output()
    );
    let program = build
        .program(PACKAGE)
        .context(tr!("cargo built no program"))?;
    drop(stop);
    hand_over(Command::new(program).arg(command).args(arguments))
}
