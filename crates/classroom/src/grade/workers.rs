//! Getting a mark for every step of every submission, on all cores.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use huarong_course::files::Files;
use huarong_course::source::first_error;
use huarong_course::{Step, Tree, Verdict, task_of_test};
use huarong_support::in_order;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::collect::Work;
use super::grader::Grader;
use super::marks::StepMark;
use super::mistakes::KnownMistakes;

/// For each student, a mark for each of `steps`.
pub fn mark_all(
    grader: &Grader,
    students: &[Work],
    steps: &[&Step],
    threads: usize,
) -> Result<Vec<Vec<StepMark>>> {
    let references = on_all_cores(steps, threads, "Trying the solutions", |overlay, step| {
        let is_begun = students.iter().any(|work| has_begun(work, step));
        is_begun
            .then(|| reference(grader, overlay, step))
            .transpose()
    })?;
    let mistakes = Vec::from_iter(
        steps
            .iter()
            .map(|step| KnownMistakes::of(grader.course, step)),
    );

    // One step at a time, so that what it builds on is compiled once.
    let columns = 0..steps.len();
    let jobs = columns.flat_map(|column| students.iter().map(move |work| (column, work)));
    let jobs: Vec<(usize, &Work)> = jobs.collect();
    let marks = on_all_cores(&jobs, threads, "Grading", |overlay, &(column, work)| {
        let mut choice = grader.choose(overlay, steps[column], work)?;
        // Everybody is marked out of the same tests, even if their answer does not compile.
        if let Some(reference) = &references[column] {
            choice.verdict.align_with(reference);
        }
        let likely = mistakes[column].likely_in(&choice.verdict);
        Ok(StepMark::new(steps[column], choice, grader.points, likely))
    })?;
    let mut rows = Vec::from_iter(students.iter().map(|_| Vec::new()));
    for (index, mark) in marks.into_iter().enumerate() {
        rows[index % students.len()].push(mark);
    }
    Ok(rows)
}

fn has_begun(work: &Work, step: &Step) -> bool {
    let candidates = work.submission.candidates(step);
    let mut answers = candidates
        .iter()
        .flat_map(|it| work.submission.read(step, it));
    answers.any(|answer| !step.is_starter(&answer).unwrap_or(false))
}

/// The verdict on the step's solution, which must pass.
fn reference(grader: &Grader, overlay: &str, step: &Step) -> Result<Verdict> {
    let (name, solution) = (step.name(), step.answer_in(Tree::Solutions)?);
    let verdict = match grader.judge.known(step, &solution)?.filter(Verdict::passes) {
        Some(verdict) => verdict,
        None => grader.judge.test(overlay, step, &solution)?,
    };
    if let Some(test) = verdict.first_failure() {
        let cause = match verdict.was_tested() {
            true => format!("{}\n{}", test.name, test.report),
            false => first_error(&verdict.stderr),
        };
        bail!("the solution of {name} does not pass:\n\n{cause}");
    }
    hidden_tests_count(step, &verdict)?;
    Ok(verdict)
}

/// Fails if one of the instructor's tests would be left out of the marks without a word.
fn hidden_tests_count(step: &Step, reference: &Verdict) -> Result<()> {
    let name = step.name();
    let tests = Files::read(&step.folder(), &["tests"])?.of_folder("tests");
    let programs = tests.0.keys().filter_map(|file| file.strip_suffix(".rs"));
    for program in programs.filter(|it| it.starts_with("hidden") && !it.contains('/')) {
        let prefix = format!("{program}::");
        ensure!(
            reference
                .tests
                .iter()
                .any(|test| test.name.starts_with(&prefix)),
            "no test in chapters/{name}/tests/{program}.rs ran. It needs a #[test], and a step \
             whose Cargo.toml has `autotests = false` cannot have hidden tests"
        );
    }
    for test in reference.tests.iter().filter(|it| it.name.contains("::")) {
        let task = task_of_test(&test.name);
        ensure!(
            step.tasks().iter().any(|it| Some(it.number) == task),
            "the test {} of {name} counts for no task. Start its name with one, such as `task1_`",
            test.name
        );
    }
    Ok(())
}

/// The result of `work` on each job. It is given the name of its thread's own overlay.
fn on_all_cores<T: Sync, R: Send>(
    jobs: &[T],
    threads: usize,
    message: &'static str,
    work: impl Fn(&str, &T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let look = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} answers, {eta} left")?;
    let bar = ProgressBar::new(jobs.len() as u64)
        .with_style(look)
        .with_message(message)
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(250));
    let mut results = Vec::new();
    let work = |thread, job: &T| work(&format!("grade-{thread}"), job);
    in_order(jobs, threads, work, |result| {
        // An error is the computer's or the course's, and must not become a student's mark.
        results.extend(result.transpose().context("nobody was marked")?);
        bar.set_position(results.len() as u64);
        anyhow::Ok(())
    })?;
    Ok(results)
}
