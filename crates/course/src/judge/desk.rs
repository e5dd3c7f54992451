//! A folder in which one answer at a time is built and tested.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result};

use super::child::{Child, Ending, Stop};
use super::recipe::{Call, Recipe};
use crate::files::Files;
use crate::{Overlay, Status, Step, TestStatus, Verdict};

/// Constants and macros can loop at compile time.
const COMPILE_LIMIT: Duration = Duration::from_secs(60);
/// The test kit stops a test well before this. It is here in case the test kit itself is stuck.
const TEST_LIMIT: Duration = Duration::from_secs(15);

/// What happens after a test has run out of time.
#[derive(Clone, Copy, Hash, PartialEq, Eq)]
pub enum Patience {
    /// The run ends, since a student is waiting.
    FirstTimeout,
    /// The later tests still run, since each is worth a mark.
    EveryTest,
}

pub struct Desk<'a> {
    root: PathBuf,
    stop: &'a Stop,
}

impl<'a> Desk<'a> {
    /// One of the overlay's desks. Each thread needs its own `number`.
    pub fn new(overlay: &'a Overlay, number: usize, stop: &'a Stop) -> Desk<'a> {
        let root = overlay.root().join("desks").join(number.to_string());
        Desk { root, stop }
    }

    /// Builds and tests `chapter`. Nothing that an earlier answer built or wrote is used.
    pub(super) fn test(
        &self,
        step: &Step,
        recipe: &Recipe,
        chapter: &Files,
        patience: Patience,
    ) -> Result<Verdict> {
        // The compiler's own cache stays. It goes by contents, but only if the paths stay the same.
        let out = &self.root.join("out");
        clear(out)?;
        clear(&self.root.join("chapters"))?;
        chapter.write(&self.root)?;

        for calls in [&[&recipe.library][..], &[&recipe.tests, &recipe.program]] {
            let started = calls.iter().map(|call| self.compile(step, call, out));
            for compiler in started.collect::<Result<Vec<Child>>>()? {
                match compiler.finish(COMPILE_LIMIT, &self.stop.answer)? {
                    Ending::Success => {}
                    Ending::Failure(errors) => {
                        return Verdict::untested(step, Status::CompileError, &errors);
                    }
                    Ending::TooSlow => {
                        let seconds = COMPILE_LIMIT.as_secs();
                        let reason = format!("the compiler was stopped after {seconds} seconds");
                        return Verdict::untested(step, Status::Timeout, &reason);
                    }
                }
            }
        }
        self.run_tests(step, recipe, out, patience)
    }

    fn compile(&self, step: &Step, call: &Call, out: &Path) -> Result<Child> {
        let incremental = self.root.join("incremental").join(step.name());
        let mut rustc = call.command(step, out, &incremental);
        Child::start(
            self.as_cargo_would(&mut rustc, step, out)
                .current_dir(&self.root),
        )
    }

    fn run_tests(
        &self,
        step: &Step,
        recipe: &Recipe,
        out: &Path,
        patience: Patience,
    ) -> Result<Verdict> {
        let results = tempfile::tempdir_in(out)?;
        let results = results.path();
        let mut waiting = step.tests()?;
        loop {
            let mut tests = Command::new(out.join(format!("step{EXE_SUFFIX}")));
            self.as_cargo_would(&mut tests, step, out)
                .args(["--test-threads=1", "--exact"])
                .args(&waiting)
                .envs(recipe.tests.variables())
                .env("HUARONG_RESULTS", results)
                .current_dir(self.root.join("chapters").join(step.name()));
            let limit = TEST_LIMIT * waiting.len().max(1) as u32;
            let ending = Child::start(&mut tests)?.finish(limit, &self.stop.answer)?;

            let verdict = Verdict::read(step, results)?;
            let not_run = verdict
                .tests
                .iter()
                .filter(|test| test.status == TestStatus::NotRun);
            let not_run: Vec<String> = not_run.map(|test| test.name.clone()).collect();
            if not_run.len() == verdict.tests.len() {
                let reason = "the tests were built, but none of them ran";
                return match ending {
                    Ending::TooSlow => Verdict::untested(step, Status::Timeout, reason),
                    _ => Verdict::untested(step, Status::Failed, reason),
                };
            }
            if patience == Patience::FirstTimeout || not_run.is_empty() || not_run == waiting {
                return Ok(verdict);
            }
            waiting = not_run;
        }
    }

    /// Tells `command` where the package and its program are.
    fn as_cargo_would<'c>(
        &self,
        command: &'c mut Command,
        step: &Step,
        out: &Path,
    ) -> &'c mut Command {
        let name = step.name();
        command
            .env("CARGO_MANIFEST_DIR", self.root.join("chapters").join(name))
            .env(
                format!("CARGO_BIN_EXE_{name}"),
                out.join(format!("{name}{EXE_SUFFIX}")),
            )
    }
}

/// Makes `folder` an empty one.
fn clear(folder: &Path) -> Result<()> {
    // Windows keeps a program that is still running, as a test that was called off may be.
    let start = Instant::now();
    while folder.exists() {
        match fs::remove_dir_all(folder) {
            Err(_) if start.elapsed() < TEST_LIMIT => thread::sleep(Duration::from_millis(100)),
            removed => removed.with_context(|| format!("cannot clear {}", folder.display()))?,
        }
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}
