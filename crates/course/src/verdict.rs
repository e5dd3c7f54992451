//! How one answer to one step fared.

use std::fs;
use std::path::Path;
use std::process::Output;

use anyhow::Result;

use crate::Step;

/// How one test ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestStatus {
    /// The answer was right.
    Passed,
    /// The answer was wrong, or crashed.
    Failed,
    /// The test ran into a `todo!`.
    NotWritten,
    /// The test ran out of time or memory.
    Timeout,
    /// The test never ran.
    NotRun,
}

/// One test's result.
#[derive(Clone, Debug)]
pub struct TestResult {
    /// The test's name.
    pub name: String,
    /// How it ended.
    pub status: TestStatus,
    /// The test kit's whole account of a failure.
    pub report: String,
}

/// How a whole step ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Every expected test ran and passed.
    Passed,
    /// Some test did not pass.
    Failed,
    /// Every test ran into a `todo!`.
    NotStarted,
    /// No test ran.
    CompileError,
    /// Some test ran out of time or memory.
    Timeout,
}

/// The results of a step's tests.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// A result for every test that the step has, in the order that they run.
    pub tests: Vec<TestResult>,
    /// What cargo and the compiler said.
    pub stderr: String,
    /// What the tests printed, as a student sees it.
    pub stdout: String,
}

impl Verdict {
    /// Reads the files that the test kit left in `results`: a status line, then a report.
    pub(crate) fn read(step: &Step, results: &Path, output: &Output) -> Result<Verdict> {
        let result_of = |name: String| {
            let record = fs::read_to_string(results.join(&name)).unwrap_or_default();
            let (word, report) = record.split_once('\n').unwrap_or_default();
            let status = match word {
                "passed" => TestStatus::Passed,
                "failed" => TestStatus::Failed,
                "not-written" => TestStatus::NotWritten,
                "timeout" => TestStatus::Timeout,
                _ => TestStatus::NotRun,
            };
            let report = report.to_string();
            TestResult {
                name,
                status,
                report,
            }
        };
        Ok(Verdict {
            tests: step.tests()?.into_iter().map(result_of).collect(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        })
    }

    /// The step's status as a whole.
    pub fn status(&self) -> Status {
        let all = |status| self.tests.iter().all(|test| test.status == status);
        if all(TestStatus::NotRun) {
            Status::CompileError
        } else if all(TestStatus::Passed) {
            Status::Passed
        } else if all(TestStatus::NotWritten) {
            Status::NotStarted
        } else if self
            .tests
            .iter()
            .any(|test| test.status == TestStatus::Timeout)
        {
            Status::Timeout
        } else {
            Status::Failed
        }
    }

    /// The first test that did not pass.
    pub fn first_failure(&self) -> Option<&TestResult> {
        self.tests
            .iter()
            .find(|test| test.status != TestStatus::Passed)
    }
}
