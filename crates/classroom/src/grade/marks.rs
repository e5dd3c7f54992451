//! A class's marks, in the shape of the JSON form.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use huarong_course::source::first_error;
use huarong_course::{Status, Step, TestResult, TestStatus, Verdict, task_of_test};

#[derive(Serialize)]
pub struct Marks {
    /// Goes up only if a field is removed or changes its meaning.
    version: u32,
    pub submissions: Vec<Student>,
    /// Each test that rejected somebody's answer, the most failed first.
    pub most_failed: Vec<FailedTest>,
}

#[derive(Serialize)]
pub struct Student {
    pub name: String,
    pub passed: usize,
    pub total: usize,
    pub score: u32,
    pub max_score: u32,
    pub steps: Vec<StepMark>,
    pub first_failure: Option<Failure>,
}

#[derive(Serialize)]
pub struct StepMark {
    pub step: String,
    #[serde(skip)]
    pub number: u32,
    pub status: Status,
    pub passed: usize,
    pub total: usize,
    tests: BTreeMap<String, TestStatus>,
    pub tasks: Vec<TaskMark>,
    /// Why no test ran, if none did.
    #[serde(skip)]
    pub reason: Option<String>,
}

#[derive(Serialize)]
pub struct TaskMark {
    pub number: u32,
    pub title: String,
    pub score: u32,
    pub max_score: u32,
    #[serde(skip)]
    pub failures: Vec<TestResult>,
}

#[derive(Serialize)]
pub struct Failure {
    step: String,
    status: Status,
    /// None if no test ran.
    test: Option<String>,
    pub report: String,
}

#[derive(Serialize)]
pub struct FailedTest {
    pub step: String,
    pub test: String,
    pub failed: usize,
}

impl Marks {
    /// `verdicts` has a row for each name, and a column for each step.
    pub fn new(names: Vec<String>, steps: &[&Step], verdicts: &[Vec<Verdict>]) -> Marks {
        let students = names.into_iter().zip(verdicts);
        let submissions: Vec<Student> = students
            .map(|(name, row)| Student::new(name, steps, row))
            .collect();
        let most_failed = most_failed(&submissions);
        Marks {
            version: 1,
            submissions,
            most_failed,
        }
    }

    /// The steps that were marked, which are the same for everybody.
    pub fn steps(&self) -> &[StepMark] {
        self.submissions
            .first()
            .map_or(&[], |student| &student.steps)
    }
}

impl Student {
    fn new(name: String, steps: &[&Step], verdicts: &[Verdict]) -> Student {
        let pairs = || steps.iter().zip(verdicts);
        let marks = Vec::from_iter(pairs().map(|(step, verdict)| StepMark::new(step, verdict)));
        let tasks = || marks.iter().flat_map(|mark| &mark.tasks);
        Student {
            name,
            score: tasks().map(|task| task.score).sum(),
            max_score: tasks().map(|task| task.max_score).sum(),
            passed: verdicts.iter().map(Verdict::passed).sum(),
            total: verdicts.iter().map(|verdict| verdict.tests.len()).sum(),
            steps: marks,
            first_failure: pairs().find_map(|(step, verdict)| Failure::first(step, verdict)),
        }
    }
}

impl StepMark {
    fn new(step: &Step, verdict: &Verdict) -> StepMark {
        let tasks = step.tasks().iter().map(|task| {
            let failures = verdict.tests.iter().filter(|test| {
                test.status != TestStatus::Passed && task_of_test(&test.name) == Some(task.number)
            });
            TaskMark {
                number: task.number,
                title: task.title.clone(),
                score: task.points * u32::from(verdict.passes_task(task.number)),
                max_score: task.points,
                failures: failures.cloned().collect(),
            }
        });
        StepMark {
            tasks: tasks.collect(),
            reason: (!verdict.was_tested()).then(|| first_error(&verdict.stderr)),
            step: step.name().to_string(),
            number: step.number(),
            status: verdict.status(),
            passed: verdict.passed(),
            total: verdict.tests.len(),
            tests: verdict
                .tests
                .iter()
                .map(|test| (test.name.clone(), test.status))
                .collect(),
        }
    }
}

impl Failure {
    fn first(step: &Step, verdict: &Verdict) -> Option<Failure> {
        let (test, status) = (verdict.first_failure()?, verdict.status());
        let (test, report) = match verdict.was_tested() {
            _ if status == Status::NotStarted => (None, String::new()),
            false => (None, first_error(&verdict.stderr)),
            true => (Some(test.name.clone()), test.report.clone()),
        };
        Some(Failure {
            step: step.name().to_string(),
            status,
            test,
            report,
        })
    }

    /// The step, and the test or the reason that none ran.
    pub fn headline(&self) -> String {
        let reason = self.report.lines().next().unwrap_or(word(self.status));
        format!("{}: {}", self.step, self.test.as_deref().unwrap_or(reason))
    }
}

/// A status as the JSON form spells it.
pub fn word(status: Status) -> &'static str {
    match status {
        Status::Passed => "passed",
        Status::Failed => "failed",
        Status::NotStarted => "not-started",
        Status::CompileError => "compile-error",
        Status::Timeout => "timeout",
        Status::Missing => "missing",
    }
}

/// Counts wrong answers only: a task that nobody has reached says nothing about the class.
fn most_failed(students: &[Student]) -> Vec<FailedTest> {
    let mut counts: BTreeMap<(&str, &str), usize> = BTreeMap::new();
    for mark in students.iter().flat_map(|student| &student.steps) {
        for (test, status) in &mark.tests {
            if matches!(status, TestStatus::Failed | TestStatus::Timeout) {
                *counts.entry((&mark.step, test)).or_default() += 1;
            }
        }
    }
    let row = |((step, test), failed): ((&str, &str), usize)| FailedTest {
        step: step.into(),
        test: test.into(),
        failed,
    };
    let mut tests: Vec<FailedTest> = counts.into_iter().map(row).collect();
    tests.sort_by_key(|test| Reverse(test.failed));
    tests
}
