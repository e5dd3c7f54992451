//! Getting a verdict for every step of every submission, on all cores.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use huarong_course::judge::{Judge, Purpose, Stop};
use huarong_course::source::first_error;
use huarong_course::{Answer, Course, Status, Step, Submission, Tree, Verdict};
use huarong_support::in_order;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A step's place in the list, and an answer to it. Students who wrote the same share one.
type Job = (usize, Answer);

/// For each submission, a verdict on each of `steps`; and how many answers had to be tested.
pub fn judge(
    course: &Course,
    submissions: &[Submission],
    steps: &[&Step],
    threads: usize,
) -> Result<(Vec<Vec<Verdict>>, usize)> {
    let stop = Stop::on_signals()?;
    let judge = Judge::new(course, Purpose::Marks, &stop)?;
    let mut verdicts = vec![vec![None; steps.len()]; submissions.len()];
    let mut authors: BTreeMap<Job, Vec<usize>> = BTreeMap::new();
    for (row, submission) in submissions.iter().enumerate() {
        for (column, step) in steps.iter().enumerate() {
            verdicts[row][column] = match submission.answer(step) {
                Err(why) => Some(Verdict::untested(
                    step,
                    Status::Missing,
                    &format!("{why:#}"),
                )?),
                Ok(answer) => {
                    let known = judge.known(step, &answer)?;
                    if known.is_none() {
                        let job = (column, answer.normalized());
                        authors.entry(job).or_default().push(row);
                    }
                    known
                }
            };
        }
    }
    let is_begun = |column: &usize| {
        let mut column = verdicts.iter().map(|row| &row[*column]);
        column.any(|verdict| verdict.as_ref().is_none_or(Verdict::was_tested))
    };
    let references = references(&judge, steps, (0..steps.len()).filter(is_begun), threads)?;

    let jobs: Vec<&Job> = authors.keys().collect();
    for (job, verdict) in jobs
        .iter()
        .zip(test(&judge, steps, &jobs, threads, "Grading")?)
    {
        for &row in &authors[*job] {
            verdicts[row][job.0] = Some(verdict.clone());
        }
    }
    let rows = verdicts
        .into_iter()
        .map(|row| row.into_iter().flatten().collect());
    let mut rows: Vec<Vec<Verdict>> = rows.collect();
    // Everybody is marked out of the same tests, even if their answer does not compile.
    for (column, reference) in references {
        rows.iter_mut()
            .for_each(|row| row[column].align_with(&reference));
    }
    Ok((rows, authors.len()))
}

/// The verdict on the solution of each of the steps in `columns`. Each must pass.
fn references(
    judge: &Judge,
    steps: &[&Step],
    columns: impl Iterator<Item = usize>,
    threads: usize,
) -> Result<BTreeMap<usize, Verdict>> {
    let (mut verdicts, mut jobs) = (BTreeMap::new(), Vec::new());
    for column in columns {
        let solution = steps[column].answer_in(Tree::Solutions)?;
        match judge
            .known(steps[column], &solution)?
            .filter(Verdict::passes)
        {
            Some(verdict) => drop(verdicts.insert(column, verdict)),
            None => jobs.push((column, solution)),
        }
    }
    let jobs: Vec<&Job> = jobs.iter().collect();
    let tested = test(judge, steps, &jobs, threads, "Trying the solutions")?;
    verdicts.extend(jobs.iter().map(|job| job.0).zip(tested));
    for (&column, verdict) in &verdicts {
        let cause = match verdict.first_failure() {
            None => continue,
            Some(test) if verdict.was_tested() => format!("{}\n{}", test.name, test.report),
            Some(_) => first_error(&verdict.stderr),
        };
        let name = steps[column].name();
        bail!("the solution of {name} does not pass, so nobody was marked:\n\n{cause}");
    }
    Ok(verdicts)
}

/// The verdict for each job. Each thread has an overlay of its own.
fn test(
    judge: &Judge,
    steps: &[&Step],
    jobs: &[&Job],
    threads: usize,
    message: &'static str,
) -> Result<Vec<Verdict>> {
    if jobs.is_empty() {
        return Ok(Vec::new());
    }
    let look = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} answers, {eta} left")?;
    let bar = ProgressBar::new(jobs.len() as u64)
        .with_style(look)
        .with_message(message)
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(250));
    let work = |thread, (column, answer): &&Job| {
        judge.test(&format!("grade-{thread}"), steps[*column], answer)
    };
    let mut verdicts = Vec::new();
    in_order(jobs, threads, work, |verdict| {
        // An error is the computer's, and must not become a student's mark.
        verdicts.extend(verdict.transpose().context("nobody was marked")?);
        bar.set_position(verdicts.len() as u64);
        anyhow::Ok(())
    })?;
    Ok(verdicts)
}
