//! Waiting for a process, and keeping what it prints.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use huarong_support::limits::{End, Process};

use crate::tr;

/// How much is kept of each output.
const KEPT_BYTES: u64 = 16 << 20;

/// Prepares `command` for [`finish`].
pub fn piped(command: &mut Command) -> &mut Command {
    command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
}

/// How `process` ends, its stdout and its stderr. It is an error if `stop` is set first.
pub fn finish(mut process: Process, stop: &AtomicBool) -> Result<(End, String, String)> {
    let (stdout, stderr) = (process.child.stdout.take(), process.child.stderr.take());
    thread::scope(|scope| {
        let readers = [
            scope.spawn(|| read_all(stdout)),
            scope.spawn(|| read_all(stderr)),
        ];
        let end = wait(process, stop)?;
        let [stdout, stderr] = readers.map(|it| it.join().expect("reading does not panic"));
        Ok((end, stdout, stderr))
    })
}

/// Dropping the process ends all that it started, and so closes its pipes.
fn wait(mut process: Process, stop: &AtomicBool) -> Result<End> {
    loop {
        ensure!(!stop.load(Relaxed), tr!("interrupted"));
        match process.look()? {
            Some(end) => return Ok(end),
            None => thread::sleep(Duration::from_millis(1)),
        }
    }
}

fn read_all(pipe: Option<impl Read>) -> String {
    let mut bytes = Vec::new();
    if let Some(mut pipe) = pipe {
        let _ = pipe.by_ref().take(KEPT_BYTES).read_to_end(&mut bytes);
        let _ = std::io::copy(&mut pipe, &mut std::io::sink());
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
