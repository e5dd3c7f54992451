//! What the marks say about the class as a whole, in the shape of the JSON form.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use huarong_course::{Status, TestStatus};
use serde::Serialize;

use super::marks::{StepMark, Student};

#[derive(Default, Serialize)]
pub struct Summary {
    /// Each test that rejected somebody's answer, the most failed first.
    pub most_failed: Vec<FailedTest>,
    pub tasks: Vec<TaskCount>,
    /// The most common first.
    pub likely_mistakes: Vec<MistakeCount>,
    pub identical: Vec<Identical>,
}

#[derive(Serialize)]
pub struct FailedTest {
    pub step: String,
    pub test: String,
    pub failed: usize,
}

/// How many students ended a task in each way.
#[derive(Default, Serialize)]
pub struct TaskCount {
    pub step: String,
    pub task: u32,
    pub title: String,
    pub passed: usize,
    pub failed: usize,
    pub compile_error: usize,
    pub not_started: usize,
    pub missing: usize,
}

#[derive(Serialize)]
pub struct MistakeCount {
    pub step: String,
    pub mistake: String,
    pub students: usize,
}

/// Students whose answers to a step are the same, apart from comments and layout.
#[derive(Serialize)]
pub struct Identical {
    pub step: String,
    pub students: Vec<String>,
    pub wrong: bool,
    pub same_as_solution: bool,
}

impl Summary {
    pub fn of(students: &[Student]) -> Summary {
        let marks = || students.iter().flat_map(|student| &student.steps);
        let mistakes =
            marks().flat_map(|mark| mark.likely_mistakes.iter().map(|it| (&mark.step, it)));
        let mistakes = tally(mistakes).map(|(step, mistake, students)| MistakeCount {
            step,
            mistake,
            students,
        });
        let failed = tally(marks().flat_map(wrong_answers));
        Summary {
            most_failed: failed
                .map(|(step, test, failed)| FailedTest { step, test, failed })
                .collect(),
            tasks: by_task(marks()),
            likely_mistakes: mistakes.collect(),
            identical: identical(students),
        }
    }
}

/// Wrong answers only: a test that reached a `todo!` says nothing about its rule.
fn wrong_answers(mark: &StepMark) -> impl Iterator<Item = (&String, &String)> {
    let tests = mark.tests.iter();
    let wrong = tests.filter(|(_, it)| matches!(it, TestStatus::Failed | TestStatus::Timeout));
    wrong.map(|(test, _)| (&mark.step, test))
}

/// Each pair with the number of times that it appears, the most common first.
fn tally<'a>(
    pairs: impl Iterator<Item = (&'a String, &'a String)>,
) -> impl Iterator<Item = (String, String, usize)> {
    let mut counts = BTreeMap::new();
    pairs.for_each(|pair| *counts.entry(pair).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts
        .into_iter()
        .map(|((step, what), count)| (step.clone(), what.clone(), count))
}

fn by_task<'a>(marks: impl Iterator<Item = &'a StepMark>) -> Vec<TaskCount> {
    let mut counts = BTreeMap::new();
    for mark in marks {
        for task in &mark.tasks {
            let count = counts
                .entry((mark.number, task.number))
                .or_insert_with(|| TaskCount {
                    step: mark.step.clone(),
                    task: task.number,
                    title: task.title.clone(),
                    ..TaskCount::default()
                });
            match task.status {
                Status::Passed => count.passed += 1,
                Status::Failed | Status::Timeout => count.failed += 1,
                Status::CompileError => count.compile_error += 1,
                Status::NotStarted => count.not_started += 1,
                Status::Missing => count.missing += 1,
            }
        }
    }
    counts.into_values().collect()
}

fn identical(students: &[Student]) -> Vec<Identical> {
    let mut groups: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for student in students {
        for mark in &student.steps {
            if let Some(fingerprint) = mark.fingerprint {
                groups
                    .entry((&mark.step, fingerprint))
                    .or_default()
                    .push(student.label());
            }
        }
    }
    groups.retain(|(_, fingerprint), names| names.len() > 1 || fingerprint.is_the_solution);
    let groups = groups
        .into_iter()
        .map(|((step, fingerprint), students)| Identical {
            step: step.clone(),
            students,
            wrong: fingerprint.is_wrong,
            same_as_solution: fingerprint.is_the_solution,
        });
    let mut groups: Vec<Identical> = groups.collect();
    groups.sort_by(|a, b| (&a.step, &a.students).cmp(&(&b.step, &b.students)));
    groups
}
