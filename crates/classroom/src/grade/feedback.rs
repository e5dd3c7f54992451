//! What a student is told about their marks.

use huarong_course::text::printable;
use huarong_course::{Status, TestResult, TestStatus};

use super::marks::StepMark;

/// Why none of a step's tests ran, if none did.
pub fn why_untested(mark: &StepMark) -> Option<String> {
    let reason = printable(mark.reason.as_ref()?);
    Some(match mark.status {
        Status::NotStarted => "This step is not started.\n".to_string(),
        Status::Missing => format!("There is no answer to test: {reason}"),
        _ => format!("This step does not compile, so no test ran.\n\n{reason}"),
    })
}

/// The whole report of the first of `failures`, and the names of the others.
pub fn explain(failures: &[&TestResult]) -> String {
    let Some((first, others)) = failures.split_first() else {
        return String::new();
    };
    let what = match first.status {
        TestStatus::NotWritten => "reached a `todo!`",
        TestStatus::Timeout => "ran out of time or memory",
        TestStatus::NotRun => "did not run",
        TestStatus::Passed | TestStatus::Failed => "failed",
    };
    let mut text = format!("The test {} {what}.\n", first.name);
    if !first.report.is_empty() {
        text += &format!("\n{}\n", printable(first.report.trim_end()));
    }
    if !others.is_empty() {
        text += "\nThese tests did not pass either:\n";
        text.extend(others.iter().map(|test| format!("  {}\n", test.name)));
    }
    text
}
