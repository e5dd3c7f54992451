//! Marks for reading in a terminal.

use console::{Alignment, measure_text_width, pad_str, style};

use super::marks::{Marks, StepMark};
use super::overview;
use huarong_course::Status;
use huarong_course::text::{count, one_line, printable};

/// How much of a failure's report is shown.
const REPORT_LINES: usize = 12;

pub fn of(marks: &Marks) -> String {
    grid(marks) + &first_failures(marks) + &overview::of(marks)
}

fn grid(marks: &Marks) -> String {
    let mut header = vec!["name".to_string()];
    header.extend(
        marks
            .steps()
            .iter()
            .map(|mark| format!("step {}", mark.number)),
    );
    header.extend(["tests", "points"].map(String::from));
    let mut rows = vec![header];
    for student in &marks.submissions {
        let mut row = vec![one_line(&student.label())];
        row.extend(student.steps.iter().map(cell));
        row.push(format!("{}/{}", student.passed, student.total));
        row.push(format!("{}/{}", student.score, student.max_score));
        rows.push(row);
    }
    aligned(&rows)
        + "\nTests passed, of all. -: not started. error: does not compile. T: a test did not end.\n"
}

/// A table whose first column is aligned to the left, and the others to the right.
pub fn aligned(rows: &[Vec<String>]) -> String {
    let widest = |column: usize| {
        rows.iter()
            .map(|row| measure_text_width(&row[column]))
            .max()
    };
    let widths: Vec<usize> = (0..rows[0].len()).filter_map(widest).collect();
    let mut text = String::new();
    for row in rows {
        text += &pad_str(&row[0], widths[0], Alignment::Left, None);
        for (cell, &width) in row.iter().zip(&widths).skip(1) {
            text += &pad_str(cell, width + 2, Alignment::Right, None);
        }
        text += "\n";
    }
    text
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
        text += &format!(
            "\n{}, {headline}\n",
            style(one_line(&student.label())).bold()
        );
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
