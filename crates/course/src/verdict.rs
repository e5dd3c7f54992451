//! How one answer to one step fared.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::Step;

/// How one test ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TestResult {
    /// The test's name.
    pub name: String,
    /// How it ended.
    pub status: TestStatus,
    /// The test kit's whole account of a failure.
    pub report: String,
}

/// How a whole step ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    /// There is no file to test.
    Missing,
}

/// The results of a step's tests.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Verdict {
    /// A result for every test that the step has, in the order that they run.
    pub tests: Vec<TestResult>,
    /// What cargo and the compiler said.
    pub stderr: String,
    /// What the tests printed, as a student sees it.
    pub stdout: String,
    /// Why no test ran, where that is known.
    pub(crate) untested: Option<Status>,
}

impl Verdict {
    /// Reads the files that the test kit left in `results`: a status line, then a report.
    pub(crate) fn read(step: &Step, results: &Path) -> Result<Verdict> {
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
            stderr: String::new(),
            stdout: String::new(),
            untested: None,
        })
    }

    /// The verdict on an answer that was never tested. `reason` says why not.
    pub(crate) fn untested(step: &Step, status: Status, reason: &str) -> Result<Verdict> {
        let not_run = |name| TestResult {
            name,
            status: TestStatus::NotRun,
            report: String::new(),
        };
        Ok(Verdict {
            tests: step.tests()?.into_iter().map(not_run).collect(),
            stderr: reason.to_string(),
            stdout: String::new(),
            untested: Some(status),
        })
    }

    /// How many tests passed.
    pub(crate) fn passed(&self) -> usize {
        let passed = |test: &&TestResult| test.status == TestStatus::Passed;
        self.tests.iter().filter(passed).count()
    }

    /// Whether every expected test ran and passed.
    pub(crate) fn passes(&self) -> bool {
        self.status() == Status::Passed
    }

    /// The step's status as a whole.
    pub fn status(&self) -> Status {
        let all = |status| self.tests.iter().all(|test| test.status == status);
        if let Some(status) = self.untested {
            status
        } else if all(TestStatus::NotRun) {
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
