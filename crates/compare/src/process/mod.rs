//! Measuring each function in a process of its own, since it may crash or never end.
//!
//! The program starts itself again as a worker. The worker's stdout and stderr belong to the
//! function, so its messages come back through a pipe that it is given as stdin.

mod progress;
mod watch;
mod worker;

use std::io;

use huarong_support::{cores, in_order, tr};
use serde::{Deserialize, Serialize};

use crate::figures::{Figures, Problem, Row};
use crate::{Method, Request};
use progress::Progress;
pub use worker::work_if_asked;

/// The variable that holds a worker's [`Job`].
const JOB: &str = "HUARONG_COMPARE_JOB";
/// The most workers that run at once, which limits the memory of the whole comparison.
const MOST_WORKERS: usize = 4;

/// What a worker is to measure.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Job {
    method: Method,
    width: usize,
    height: usize,
    seed: u64,
    trials: u64,
    /// Set when an earlier worker took too long to count.
    only_sample: bool,
}

/// What a worker says, as one line of JSON.
#[derive(Serialize, Deserialize)]
enum Message {
    /// So many calls of the function have returned since this stage of the work began.
    Calls(u64),
    /// The sample begins.
    Sampling,
    Panicked {
        message: String,
        file: String,
        line: u32,
    },
    Done(Box<Figures>),
}

/// A row for each way to deal. Long runs show their progress on stderr.
pub fn measure_all(request: &Request) -> io::Result<Vec<Row>> {
    let progress = Progress::new(request.trials);
    let mut rows = Vec::new();
    let measured = in_order(
        &Method::ALL,
        cores().min(MOST_WORKERS),
        |_, &method| {
            let row = row(method, request, &progress);
            progress.finish(method);
            row
        },
        |row| {
            rows.extend(row.transpose()?);
            progress.show();
            Ok(())
        },
    );
    progress.clear();
    measured.map(|()| rows)
}

fn row(method: Method, request: &Request, progress: &Progress) -> io::Result<Row> {
    let step = method.step();
    let problem = if request.broken_steps.contains(&step) {
        Problem::Failed(tr!(
            "Step {step}, or code that it needs, does not compile.",
            step
        ))
    } else if method.function().is_none() {
        Problem::NotWritten(tr!("Step {step} is not started.", step))
    } else {
        return watch::measure(method, request, progress).map_err(|error| {
            io::Error::other(tr!(
                "cannot measure {method} in its own process: {error}",
                method,
                error
            ))
        });
    };
    Ok(Row {
        method,
        prints: false,
        result: Err(problem),
    })
}
