//! The class summary, and what needs a person's look, for reading in a terminal.

use console::style;
use huarong_course::text::{count, one_line};

use super::marks::{Marks, Student};
use super::summary::{Identical, Summary};
use super::table::aligned;

/// How many of the most failed tests are shown.
const MOST_FAILED: usize = 10;

/// The notes come last, so that they are on the screen when the command ends.
pub fn of(marks: &Marks) -> String {
    let (summary, class) = (&marks.summary, marks.submissions.len());
    let mistakes = summary.likely_mistakes.iter();
    let mistakes = mistakes.map(|it| {
        format!(
            "{:>4} of {class}  {}: {}\n",
            it.students, it.step, it.mistake
        )
    });
    [
        section("Students by task", by_task(summary)),
        section(
            "Tests that the class failed most",
            most_failed(summary, class),
        ),
        section("Likely mistakes", mistakes.collect()),
        section("Identical answers", identical(&summary.identical)),
        notes(&marks.submissions),
    ]
    .concat()
}

pub fn notes(students: &[Student]) -> String {
    let mut text = String::new();
    for student in students.iter().filter(|student| !student.notes.is_empty()) {
        text += &format!("{}\n", one_line(&student.label()));
        text.extend(
            student
                .notes
                .iter()
                .map(|note| format!("    {}\n", one_line(note))),
        );
    }
    section("To look at", text)
}

fn section(title: &str, text: String) -> String {
    match text.is_empty() {
        true => text,
        false => format!("\n{}\n\n{text}", style(title).bold()),
    }
}

fn by_task(summary: &Summary) -> String {
    let header = [
        "task",
        "passed",
        "failed",
        "does not compile",
        "not started",
        "missing",
    ];
    let mut rows = vec![header.map(String::from).to_vec()];
    for it in &summary.tasks {
        let mut row = vec![format!("{}, task {}", it.step, it.task)];
        let counts = [
            it.passed,
            it.failed,
            it.compile_error,
            it.not_started,
            it.missing,
        ];
        row.extend(counts.map(|count| count.to_string()));
        rows.push(row);
    }
    aligned(&rows)
}

fn most_failed(summary: &Summary, class: usize) -> String {
    let tests = summary.most_failed.iter().take(MOST_FAILED);
    let lines = tests.map(|it| format!("{:>4} of {class}  {}: {}\n", it.failed, it.step, it.test));
    let mut text: String = lines.collect();
    if let more @ 1.. = summary.most_failed.len().saturating_sub(MOST_FAILED) {
        text += &format!("and {more} more; --format json lists them all.\n");
    }
    text
}

fn identical(groups: &[Identical]) -> String {
    let mut text = String::new();
    for group in groups {
        let what = match (group.wrong, group.same_as_solution) {
            (true, _) => "the same wrong answer",
            (_, true) => "the course's solution",
            _ => "the same right answer",
        };
        let (students, names) = (
            count(group.students.len(), "student"),
            group.students.join(", "),
        );
        text += &format!(
            "{}, {students} with {what}: {}\n",
            group.step,
            one_line(&names)
        );
    }
    if !text.is_empty() {
        text += "\nOnly comments and layout differ. This proves nothing: hints can lead to the same code.\n";
    }
    text
}

#[cfg(test)]
mod tests {
    use super::super::summary::FailedTest;
    use super::*;

    #[test]
    fn a_summary_that_is_cut_short_says_so() {
        let mut summary = Summary::default();
        for failures in 1..=MOST_FAILED + 2 {
            let (step, test) = ("step01_grid".to_string(), format!("task1_{failures}"));
            summary.most_failed.push(FailedTest {
                step,
                test,
                failed: 1,
            });
            assert_eq!(
                most_failed(&summary, 1).contains(" more; "),
                failures > MOST_FAILED
            );
        }
        assert!(most_failed(&summary, 1).contains("and 2 more"));
    }
}
