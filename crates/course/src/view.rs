//! What a student reads: the list of steps, the next task and the first failure.

use console::{measure_text_width, pad_str, style};

use crate::progress::Standing;
use crate::source::{first_error, summary_of};
use crate::text::printable;
use crate::{Status, Step, TestStatus, Tree};

pub const ALL_DONE: &str = "Every step is done. Play what you built: cargo course play\n";

/// A line for each step.
pub fn list(standings: &[Standing]) -> String {
    let widest = |text: fn(&Step) -> &str| {
        let widths = standings
            .iter()
            .map(|standing| measure_text_width(text(standing.step)));
        widths.max().unwrap_or(0)
    };
    let title_width = widest(Step::title);
    let mut text = String::new();
    for Standing { step, verdict, .. } in standings {
        let state = match verdict.status() {
            Status::Passed => style("done".to_string()).green(),
            Status::NotStarted => style("not started".to_string()).dim(),
            Status::Missing => style("its file is missing".to_string()).red(),
            Status::CompileError => style("in progress: does not compile".to_string()).yellow(),
            Status::Failed | Status::Timeout => {
                let (passed, total) = (verdict.passed(), verdict.tests.len());
                style(format!("in progress: {passed} of {total} tests pass")).yellow()
            }
        };
        let title = pad_str(step.title(), title_width, console::Alignment::Left, None);
        text += &format!("{:>2}  {title}  {state}\n", step.number());
    }
    let done = standings
        .iter()
        .filter(|standing| standing.verdict.passes())
        .count();
    text + &format!("\n{done} of {} steps done.\n", standings.len())
}

/// What to do next, and where.
pub fn next(standing: &Standing) -> String {
    let what = match (standing.verdict.status(), standing.task()) {
        (Status::Missing, _) => format!("{}\n", standing.verdict.stderr),
        (Status::CompileError, _) => "Mend the compiler's error.\n".to_string(),
        (_, Some(task)) => printable(&summary_of(&standing.source, task)),
        (_, None) => {
            "Each task passes its own tests, but the whole program does not.\n".to_string()
        }
    };
    let name = standing.step.name();
    format!(
        "Next: {}\n{what}\n  edit  {}\n  test  cargo test -p {name}\n  read  book/src/steps/{name}.md\n",
        style(heading(standing.step)).bold(),
        place(standing),
    )
}

/// A step's verdict, with its first failure and no other.
pub fn verdict(standing: &Standing) -> String {
    let Standing { step, verdict, .. } = standing;
    let (passed, total) = (verdict.passed(), verdict.tests.len());
    let heading = style(heading(step)).bold();
    let Some(test) = verdict.first_failure() else {
        return format!(
            "{heading}: {}\n",
            style(format!("all {total} tests pass")).green()
        );
    };
    match verdict.untested {
        Some(Status::NotStarted) => next(standing),
        Some(status) => {
            let state = match status {
                Status::CompileError => "does not compile",
                _ => "cannot be tested",
            };
            let error = printable(&first_error(&verdict.stderr));
            format!("{heading}: {}\n\n{error}", style(state).red())
        }
        None => {
            let name = match test.status {
                TestStatus::NotWritten => style(format!("Not written yet: {}", test.name)).yellow(),
                TestStatus::NotRun => style(format!("Did not run: {}", test.name)).red(),
                _ => style(format!("Failed: {}", test.name)).red(),
            };
            let (report, place) = (printable(&test.report), place(standing));
            format!("{heading}: {passed} of {total} tests pass\n\n{name}\n{report}\nEdit {place}\n")
        }
    }
}

fn heading(step: &Step) -> String {
    format!("Step {}, {}", step.number(), step.title())
}

fn place(standing: &Standing) -> String {
    let file = standing.step.source_in(Tree::Chapters);
    match standing.line() {
        Some(line) => format!("{file}:{line}"),
        None => file,
    }
}
