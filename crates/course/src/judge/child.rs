//! A child process that can be given up on, and is never left behind.

use std::fs::File;
use std::io::{Read, Seek};
use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait_timeout::ChildExt;

const KEPT_BYTES: u64 = 256 << 10;

/// Lets another thread call work off.
#[derive(Default)]
pub struct Stop {
    /// The answer under test is no longer wanted. What it depends on still is.
    pub answer: AtomicBool,
    /// Nothing is wanted any more.
    pub everything: AtomicBool,
}

/// How a process ended.
pub enum Ending {
    Success,
    /// It failed, and wrote this to stderr.
    Failure(String),
    TooSlow,
}

pub struct Child {
    process: process::Child,
    /// A file, unlike a pipe, needs no reader, and cannot be held open by a grandchild.
    stderr: File,
}

impl Child {
    pub fn start(command: &mut Command) -> Result<Child> {
        let stderr = tempfile::tempfile().context("cannot make a temporary file")?;
        command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(stderr.try_clone()?);
        let process = command
            .spawn()
            .with_context(|| format!("cannot run {}", command.get_program().display()))?;
        Ok(Child { process, stderr })
    }

    /// Waits for at most `limit`. It is an error to be called off.
    pub fn finish(mut self, limit: Duration, called_off: &AtomicBool) -> Result<Ending> {
        let start = Instant::now();
        while start.elapsed() < limit {
            ensure!(!called_off.load(Relaxed), "called off");
            match self.process.wait_timeout(Duration::from_millis(20))? {
                None => {}
                Some(status) if status.success() => return Ok(Ending::Success),
                Some(status) => {
                    let mut bytes = Vec::new();
                    self.stderr.rewind()?;
                    (&self.stderr).take(KEPT_BYTES).read_to_end(&mut bytes)?;
                    return Ok(Ending::Failure(match bytes.is_empty() {
                        true => format!("error: stopped with {status}"),
                        false => String::from_utf8_lossy(&bytes).into_owned(),
                    }));
                }
            }
        }
        Ok(Ending::TooSlow)
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // Both fail harmlessly if the process has ended.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
