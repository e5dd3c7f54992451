//! Telling the student, and `cargo course`, how a test went.

use std::path::Path;
use std::sync::Mutex;
use std::{env, fs, panic};

/// Names a folder that gets a file for each test: its status on the first line, then its report.
const RESULTS_FOLDER: &str = "HUARONG_RESULTS";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Passed,
    Failed,
    NotWritten,
    Timeout,
    NotRun,
}

impl Status {
    fn word(self) -> &'static str {
        match self {
            Status::Passed => "passed",
            Status::Failed => "failed",
            Status::NotWritten => "not-written",
            Status::Timeout => "timeout",
            Status::NotRun => "not-run",
        }
    }
}

pub struct Outcome {
    pub status: Status,
    pub text: String,
}

/// Passes or fails the running test.
pub fn conclude(test: &str, outcome: Outcome) {
    static TOLD: Mutex<Told> = Mutex::new(Told::NOTHING);

    if let Some(folder) = env::var_os(RESULTS_FOLDER) {
        let record = format!("{}\n{}", outcome.status.word(), outcome.text);
        fs::write(Path::new(&folder).join(test), record).expect("the results folder is writable");
    }
    if outcome.status != Status::Passed {
        let text = TOLD
            .lock()
            .expect("no test panics here")
            .tell(test, outcome);
        print!("{text}");
        // Unlike `panic!`, this adds no line about a thread, and no backtrace through the test kit.
        panic::resume_unwind(Box::new(()));
    }
}

/// What the student has been told in this run.
///
/// One slip often fails many tests. To keep the run to a screenful, the first wrong answer is
/// explained in full, each hole is named once, and each further failing task gets a pointer.
struct Told {
    a_wrong_answer: bool,
    tasks: Vec<String>,
    holes: Vec<String>,
}

impl Told {
    const NOTHING: Told = Told {
        a_wrong_answer: false,
        tasks: Vec::new(),
        holes: Vec::new(),
    };

    fn tell(&mut self, test: &str, outcome: Outcome) -> String {
        match outcome.status {
            Status::Passed | Status::NotRun => String::new(),
            Status::NotWritten => {
                let place = outcome.text.lines().last().unwrap_or_default();
                match is_new(&mut self.holes, place) {
                    true => outcome.text,
                    false => String::new(),
                }
            }
            Status::Timeout => outcome.text + "The tests after this one were not run.\n",
            Status::Failed => {
                let task = test.split('_').next().unwrap_or(test);
                let new_task = is_new(&mut self.tasks, task);
                if !std::mem::replace(&mut self.a_wrong_answer, true) {
                    outcome.text
                } else if new_task {
                    let step = env::var("CARGO_PKG_NAME").unwrap_or_default();
                    format!(
                        "Mend the failure above first. To see this one: cargo test -p {step} {task}_\n"
                    )
                } else {
                    String::new()
                }
            }
        }
    }
}

fn is_new(seen: &mut Vec<String>, item: &str) -> bool {
    let new = !seen.iter().any(|old| old == item);
    seen.push(item.to_string());
    new
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_wrong_answer_is_explained_and_each_hole_is_named_once() {
        let mut told = Told::NOTHING;
        let mut tell = |test, status, text: &str| {
            let text = text.to_string();
            told.tell(test, Outcome { status, text })
        };
        assert_eq!(tell("task1_a", Status::Failed, "first"), "first");
        assert_eq!(tell("task1_b", Status::Failed, "second"), "");
        assert!(tell("task2_a", Status::Failed, "third").ends_with(" task2_\n"));
        assert_eq!(tell("task3_a", Status::NotWritten, "a\nat 9"), "a\nat 9");
        assert_eq!(tell("task3_b", Status::NotWritten, "b\nat 9"), "");
    }
}
