//! Naming the known mistake that a wrong answer most likely makes.
//!
//! The course's checks record how each known mistake first fails, for the step's page. An answer
//! that fails the same test, on the same input and with the same result, most likely has that
//! mistake. So nothing needs to be compiled here.

use std::fs;

use huarong_course::translation::chinese_recording;
use huarong_course::{Course, Language, Step, TestStatus, Verdict};

pub struct KnownMistakes(Vec<Mistake>);

struct Mistake {
    wrong: String,
    /// The first test that it fails, and that test's report.
    test: String,
    report: String,
    /// The test that names the rule which it breaks.
    rejected_by: Option<String>,
}

impl KnownMistakes {
    pub fn of(course: &Course, step: &Step) -> KnownMistakes {
        let read = |path: String| {
            let text = fs::read_to_string(course.root().join(path));
            text.unwrap_or_default().replace("\r\n", "\n")
        };
        let mistake = |example: &str| {
            let name = between(example, "ANCHOR: ", " -->")?;
            let diff = read(format!("tests/mistakes/{}/{name}.diff", step.name()));
            Some(Mistake {
                wrong: between(example, "</summary>", "<!--")?.trim().to_string(),
                test: between(example, "<code>", "</code>")?.to_string(),
                report: without_places(between(example, "```text\n", "```\n<!--")?),
                rejected_by: between(&diff, "rejected by: ", "\n").map(String::from),
            })
        };
        let english = format!("book/src/generated/{}/failures.md", step.name());
        // The reports must be in the language of those that they are compared with.
        let chinese =
            chinese_recording(&english).filter(|_| Language::current() == Language::Chinese);
        let examples = read(chinese.unwrap_or(english));
        KnownMistakes(examples.split("</details>").filter_map(mistake).collect())
    }

    /// A line for each failure that fits. If several mistakes fit one, the line has them all.
    pub fn likely_in(&self, verdict: &Verdict) -> Vec<String> {
        let tests = verdict.tests.iter();
        let failed =
            tests.filter(|it| matches!(it.status, TestStatus::Failed | TestStatus::Timeout));
        let has_failed = |name: &String| failed.clone().any(|test| test.name == *name);
        let lines = failed.clone().map(|test| {
            let report = without_places(&test.report);
            let fitting = self.0.iter().filter(|it| {
                it.test == test.name && it.report == report && it.rejected_by.iter().all(has_failed)
            });
            Vec::from_iter(fitting.map(|it| it.wrong.as_str())).join(" Or: ")
        });
        lines.filter(|line| !line.is_empty()).collect()
    }
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

/// `report` without the lines that name a line of source, which differs from student to student.
fn without_places(report: &str) -> String {
    report
        .lines()
        .filter(|line| !line.contains(".rs:"))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mistake_on_a_page_is_known() {
        let course = huarong_checks::course();
        for step in course.steps() {
            let page = format!("book/src/generated/{}/failures.md", step.name());
            let page = huarong_checks::read(&course.root().join(page));
            let known = KnownMistakes::of(&course, step).0;
            assert_eq!(known.len(), page.matches("ANCHOR_END").count());
            assert!(known.iter().any(|it| it.rejected_by.is_some()));
        }
    }
}
