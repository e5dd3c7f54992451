//! What a student reads: the list of steps, the next task and the first failure.

use console::{measure_text_width, pad_str, style};

use crate::progress::Standing;
use crate::source::first_error;
use crate::text::printable;
use crate::{Status, Step, TestStatus, Tree, advice};

pub const ALL_DONE: &str = "Every step is done. Play what you built: cargo course play\n";
/// How many of the compiler's warnings are shown beside a failure.
const MOST_WARNINGS: usize = 3;

/// A line for each step.
pub fn list(standings: &[Standing]) -> String {
    let widths = standings
        .iter()
        .map(|it| measure_text_width(it.step.title()));
    let title_width = widths.max().unwrap_or(0);
    let mut text = String::new();
    for Standing { step, verdict, .. } in standings {
        let state = match verdict.status() {
            Status::Passed => style("done".to_string()).green(),
            Status::NotStarted => style("not started".to_string()).dim(),
            Status::Missing => style("a file is missing".to_string()).red(),
            Status::CompileError => style("in progress: does not compile".to_string()).yellow(),
            Status::Failed | Status::Timeout => {
                let tasks = step.tasks().iter();
                let done = tasks
                    .filter(|task| verdict.passes_task(task.number))
                    .count();
                let total = step.tasks().len();
                let rest = if done == total {
                    ", but a test fails"
                } else {
                    ""
                };
                style(format!("in progress: {done} of {total} tasks done{rest}")).yellow()
            }
        };
        let title = pad_str(step.title(), title_width, console::Alignment::Left, None);
        text += &format!("{:>2}  {title}  {state}\n", step.number());
    }
    let done = standings.iter().filter(|it| it.verdict.passes()).count();
    text += &format!("\n{done} of {} steps done.\n", standings.len());
    text.extend(standings.iter().map(|it| printable(&it.reminders)));
    text
}

/// What to do next, and where.
pub fn next(standing: &Standing) -> String {
    let what = match standing.verdict.status() {
        Status::Missing => format!("{}\n", standing.verdict.stderr),
        Status::CompileError => "Fix the compiler's error.\n".to_string(),
        _ if standing.task().is_none() => "Each task passes, but another test fails.\n".to_string(),
        _ => tasks(standing),
    };
    let name = standing.step.name();
    format!(
        "Next: {}\n{what}\n  edit  {}\n  test  cargo test -p {name}\n  read  {}\n",
        style(heading(standing.step)).bold(),
        standing.place(),
        standing.step.page(),
    )
}

/// A line for each task of the step, with its part of the page if that has parts.
fn tasks(standing: &Standing) -> String {
    let tasks = standing.step.tasks();
    let has_parts = tasks.iter().any(|task| task.part > 1);
    let mut text = String::new();
    for task in tasks {
        let mark = if standing.verdict.passes_task(task.number) {
            style("done").green()
        } else if standing.task() == Some(task.number) {
            style("now ").yellow()
        } else {
            style("    ")
        };
        text += &format!("  {mark}  Task {}: {}", task.number, printable(&task.title));
        text += &match has_parts {
            true => format!(" (part {})\n", task.part),
            false => "\n".to_string(),
        };
    }
    text
}

/// A step's verdict, with its first failure and no other.
pub fn verdict(standing: &Standing) -> String {
    let Standing { step, verdict, .. } = standing;
    let (passed, total) = (verdict.passed(), verdict.tests.len());
    let heading = style(heading(step)).bold();
    let Some(test) = verdict.first_failure() else {
        let state = style(format!("all {total} tests pass")).green();
        let number = step.number();
        return format!(
            "{heading}: {state}\nFor advice on your code: cargo course review {number}\n"
        );
    };
    let edit = match &standing.earlier {
        Some(earlier) => built_on(standing, earlier),
        None => format!("Edit {}\n", standing.place()),
    };
    match verdict.untested {
        Some(Status::NotStarted) => next(standing),
        Some(Status::CompileError) => {
            let error = printable(&first_error(&verdict.stderr));
            let advice = match &standing.earlier {
                Some(_) => edit + "\n",
                None => advice::on_error(step, &standing.answer, &error),
            };
            format!(
                "{heading}: {}\n\n{advice}{error}",
                style("does not compile").red()
            )
        }
        Some(_) => {
            let reason = printable(&verdict.stderr);
            format!(
                "{heading}: {}\n\n{reason}\n",
                style("cannot be tested").red()
            )
        }
        None => {
            let name = match test.status {
                TestStatus::NotWritten => style(format!("Not written yet: {}", test.name)).yellow(),
                TestStatus::NotRun => style(format!("Did not run: {}", test.name)).red(),
                _ => style(format!("Failed: {}", test.name)).red(),
            };
            let report = printable(&test.report);
            format!("{heading}: {passed} of {total} tests pass\n\n{name}\n{report}\n{edit}")
        }
    }
}

/// What stands below a verdict: the notes, and beside a failure, the compiler's warnings.
pub fn remarks(standing: &Standing) -> String {
    let verdict = &standing.verdict;
    let mut text = standing.reminders.clone();
    if !verdict.notes.is_empty() {
        text += &format!("\n{}", verdict.notes);
    }
    if !verdict.passes() && verdict.was_tested() {
        for warning in verdict.warnings.iter().take(MOST_WARNINGS) {
            text += &format!("\n{}\n", warning.trim_end());
        }
    }
    printable(&text)
}

/// Sends the student from a step that fails to the `earlier` one that it is built on.
pub fn built_on(standing: &Standing, earlier: &Standing) -> String {
    let (number, other) = (standing.step.number(), earlier.step.number());
    if earlier.verdict.passes() {
        let file = earlier.step.source_in(Tree::Chapters);
        return format!(
            "Step {number} uses your step {other}, which prints with println!. That may be the cause.\n\
             Look at {file}\n"
        );
    }
    format!(
        "Step {number} uses your step {other}, and step {other} does not pass yet. Fix that first.\n\
         Edit {}\n",
        earlier.place()
    )
}

fn heading(step: &Step) -> String {
    format!("Step {}, {}", step.number(), step.title())
}
