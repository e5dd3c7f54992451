//! Marks for reading in a terminal.

use console::{Alignment, measure_text_width, pad_str, style};

use super::marks::{Marks, StepMark};
use huarong_course::Status;
use huarong_course::text::{count, one_line, printable};

/// How much of a failure's report is shown, and how many of the most failed tests.
const REPORT_LINES: usize = 12;
const MOST_FAILED: usize = 10;

pub fn of(marks: &Marks) -> String {
    grid(marks) + &first_failures(marks) + "\n" + &most_failed(marks)
}

fn grid(marks: &Marks) -> String {
    let mut header = vec!["name".to_string()];
    header.extend(
        marks
            .steps()
            .iter()
            .map(|mark| format!("step {}", mark.number)),
    );
    header.push("tests".to_string());
    let mut rows = vec![header];
    for student in &marks.submissions {
        let mut row = vec![one_line(&student.name)];
        row.extend(student.steps.iter().map(cell));
        row.push(format!("{}/{}", student.passed, student.total));
        rows.push(row);
    }
    let widest = |column: usize| {
        rows.iter()
            .map(|row| measure_text_width(&row[column]))
            .max()
    };
    let widths: Vec<usize> = (0..rows[0].len()).filter_map(widest).collect();
    let mut text = String::new();
    for row in &rows {
        text += &pad_str(&row[0], widths[0], Alignment::Left, None);
        for (cell, &width) in row.iter().zip(&widths).skip(1) {
            text += &pad_str(cell, width + 2, Alignment::Right, None);
        }
        text += "\n";
    }
    text + "\nTests passed, of all. -: not started. error: does not compile. T: a test did not end.\n"
}

fn cell(mark: &StepMark) -> String {
    let score = format!("{}/{}", mark.passed, mark.total);
    let cell = match mark.status {
        Status::Passed => style(score).green(),
        Status::Failed => style(score).yellow(),
        Status::Timeout => style(format!("T {score}")).red(),
        Status::NotStarted => style("-".to_string()).dim(),
        Status::CompileError => style("error".to_string()).red(),
        Status::Missing => style("missing".to_string()).red(),
    };
    cell.to_string()
}

fn first_failures(marks: &Marks) -> String {
    let mut text = String::new();
    for student in &marks.submissions {
        let Some(failure) = &student.first_failure else {
            continue;
        };
        let headline = one_line(&failure.headline());
        text += &format!("\n{}, {headline}\n", style(one_line(&student.name)).bold());
        let report = printable(&failure.report);
        let mut lines = report.lines().skip_while(|line| headline.ends_with(line));
        for line in lines.by_ref().take(REPORT_LINES) {
            text += format!("    {line}").trim_end();
            text += "\n";
        }
        if let left @ 1.. = lines.count() {
            text += &format!("    ({} more in --format json)\n", count(left, "line"));
        }
    }
    match text.is_empty() {
        true => text,
        false => format!("\n{}\n{text}", style("First failures").bold()),
    }
}

/// The tests that rejected the most answers.
pub fn most_failed(marks: &Marks) -> String {
    if marks.most_failed.is_empty() {
        return "No test found a wrong answer.\n".to_string();
    }
    let mut text = format!("{}\n\n", style("Tests that the class failed most").bold());
    let class = marks.submissions.len();
    for test in marks.most_failed.iter().take(MOST_FAILED) {
        text += &format!(
            "{:>4} of {class}  {}: {}\n",
            test.failed, test.step, test.test
        );
    }
    if let more @ 1.. = marks.most_failed.len().saturating_sub(MOST_FAILED) {
        text += &format!("and {more} more; --format json lists them all.\n");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::super::marks::FailedTest;
    use super::*;

    #[test]
    fn a_summary_that_is_cut_short_says_so() {
        let mut marks = Marks::new(Vec::new(), &[], &[]);
        for failures in 1..=MOST_FAILED + 2 {
            let (step, test) = ("step01_grid".to_string(), format!("task1_{failures}"));
            marks.most_failed.push(FailedTest {
                step,
                test,
                failed: 1,
            });
            assert_eq!(
                most_failed(&marks).contains(" more; "),
                failures > MOST_FAILED
            );
        }
        assert!(most_failed(&marks).contains("and 2 more"));
    }
}
