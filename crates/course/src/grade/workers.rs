//! Getting a verdict for every step of every submission, on all cores.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{panic, thread};

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::judge::{Desk, Judge, Patience, Stop};
use crate::source::{first_error, normalized};
use crate::submission::Submission;
use crate::{Course, Overlay, Status, Step, Verdict};

/// A step's place in the list, and an answer to it. Students who wrote the same share one.
type Job = (usize, Vec<u8>);

/// For each submission, a verdict on each of `steps`; and how many answers had to be tested.
pub fn judge(
    course: &Course,
    submissions: &[Submission],
    steps: &[&Step],
    threads: usize,
) -> Result<(Vec<Vec<Verdict>>, usize)> {
    let judge = Judge::new(course, Patience::EveryTest)?;
    let mut verdicts = vec![vec![None; steps.len()]; submissions.len()];
    let mut authors: BTreeMap<Job, Vec<usize>> = BTreeMap::new();
    for (row, submission) in submissions.iter().enumerate() {
        for (column, step) in steps.iter().enumerate() {
            verdicts[row][column] = match submission.answer(step) {
                Err(reason) => Some(Verdict::untested(
                    step,
                    Status::Missing,
                    &format!("{reason:#}"),
                )?),
                Ok(answer) => {
                    let known = judge.known(step, &answer)?;
                    if known.is_none() {
                        authors
                            .entry((column, normalized(&answer)))
                            .or_default()
                            .push(row);
                    }
                    known
                }
            };
        }
    }
    if !authors.is_empty() {
        let overlay = Overlay::lock(course, "grade")?;
        let jobs: Vec<&Job> = authors.keys().collect();
        for (job, verdict) in test(&judge, &overlay, steps, &jobs, threads)? {
            for &row in &authors[job] {
                verdicts[row][job.0] = Some(verdict.clone());
            }
        }
    }
    let rows = verdicts
        .into_iter()
        .map(|row| row.into_iter().flatten().collect());
    Ok((rows.collect(), authors.len()))
}

fn test<'j>(
    judge: &Judge,
    overlay: &Overlay,
    steps: &[&Step],
    jobs: &[&'j Job],
    threads: usize,
) -> Result<Vec<(&'j Job, Verdict)>> {
    let look = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} answers, {eta} left")?;
    let bar = ProgressBar::new(jobs.len() as u64)
        .with_style(look)
        .with_finish(ProgressFinish::AndClear);
    bar.set_message("Building the tests");
    bar.enable_steady_tick(Duration::from_millis(250));

    let stop = Stop::default();
    let mut recipes = BTreeMap::new();
    for same_step in jobs.chunk_by(|a, b| a.0 == b.0) {
        let column = same_step[0].0;
        let recipe = judge
            .prepare(overlay, steps[column], &stop)?
            .map_err(|errors| {
                anyhow!(
                    "this copy of the course does not compile:\n{}",
                    first_error(&errors)
                )
            })?;
        recipes.insert(column, recipe);
    }
    bar.set_message("Grading");
    bar.reset_eta();

    let queue = Mutex::new(jobs.iter().copied());
    let next = || {
        queue
            .lock()
            .ok()?
            .next()
            .filter(|_| !stop.everything.load(Relaxed))
    };
    let work = |number| {
        let desk = Desk::new(overlay, number, &stop);
        let mut done = Vec::new();
        while let Some(job @ (column, answer)) = next() {
            let verdict = judge.test(&desk, &recipes[column], steps[*column], answer);
            // Such an error is the computer's, and must not become a student's mark.
            done.push((
                job,
                verdict.inspect_err(|_| stop.everything.store(true, Relaxed))?,
            ));
            bar.inc(1);
        }
        anyhow::Ok(done)
    };
    thread::scope(|scope| {
        let numbers = 0..threads.min(jobs.len());
        let workers: Vec<_> = numbers
            .map(|number| scope.spawn(move || work(number)))
            .collect();
        let mut done = Vec::new();
        for worker in workers {
            done.extend(
                worker
                    .join()
                    .unwrap_or_else(|cause| panic::resume_unwind(cause))?,
            );
        }
        Ok(done)
    })
}
