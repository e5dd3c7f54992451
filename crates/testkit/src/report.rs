//! Telling the student how a test went.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, Once};
use std::{env, panic};

use huarong_support::supervise::Outcome;
use huarong_support::{TestStatus, layout, limits, notes};

use crate::tr;

/// Whether the student's functions have printed in this run.
static USED_STDOUT: AtomicBool = AtomicBool::new(false);

/// Passes or fails the running test.
pub fn conclude(test: &str, outcome: Outcome) {
    static TOLD: Mutex<Told> = Mutex::new(Told::NOTHING);
    static NOTES: Once = Once::new();

    USED_STDOUT.fetch_or(outcome.used_stdout, Relaxed);
    NOTES.call_once(|| {
        if !limits::at_exit(print_notes) {
            print_notes();
        }
    });
    // cargo shows what a passing test prints only if it is asked to.
    let passed = outcome.status == TestStatus::Passed;
    if passed || env::args_os().any(|flag| flag == "--nocapture" || flag == "--no-capture") {
        print!("{}", outcome.printed);
    }
    if !passed {
        let mut told = TOLD.lock().expect("nothing panics with the lock");
        let text = told.tell(test, outcome.status, outcome.report);
        drop(told);
        fail(&text);
    }
}

/// Fails the running test with `text`.
pub fn fail(text: &str) -> ! {
    print!("{text}");
    // Unlike `panic!`, this adds no line about a thread, and no backtrace through the test kit.
    panic::resume_unwind(Box::new(()))
}

/// Prints the notes on the student's source, below cargo's summary.
extern "C" fn print_notes() {
    let folder = env::current_dir().unwrap_or_default();
    let notes = notes::on_package(&folder, USED_STDOUT.load(Relaxed));
    if !notes.is_empty() {
        let _ = writeln!(io::stderr(), "{notes}");
    }
}

/// What the student has been told in this run.
///
/// One mistake often fails many tests. To keep the run to a screenful, the first wrong answer is
/// explained in full, each `todo!` is named once, and each further failing task gets a pointer.
struct Told {
    a_wrong_answer: bool,
    tasks: Vec<String>,
    todos: Vec<String>,
}

impl Told {
    const NOTHING: Told = Told {
        a_wrong_answer: false,
        tasks: Vec::new(),
        todos: Vec::new(),
    };

    fn tell(&mut self, test: &str, status: TestStatus, report: String) -> String {
        match status {
            TestStatus::Passed | TestStatus::NotRun => String::new(),
            TestStatus::NotWritten => {
                let place = report
                    .lines()
                    .find(|line| line.starts_with(&layout::place_label()));
                let place = place.unwrap_or_default();
                match is_new(&mut self.todos, place) {
                    true => report,
                    false => String::new(),
                }
            }
            TestStatus::Timeout => report + tr!("The tests after this one were not run.\n"),
            TestStatus::Failed => {
                let task = test.split('_').next().unwrap_or(test);
                let new_task = is_new(&mut self.tasks, task);
                if !std::mem::replace(&mut self.a_wrong_answer, true) {
                    report
                } else if new_task {
                    let step = env::var("CARGO_PKG_NAME").unwrap_or_default();
                    tr!(
                        "Fix the failure above first. To see this one: cargo test -p {step} {task}_\n",
                        step,
                        task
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
    fn one_wrong_answer_is_explained_and_each_todo_is_named_once() {
        let mut told = Told::NOTHING;
        let mut tell = |test, status, text: &str| told.tell(test, status, text.to_string());
        assert_eq!(tell("task1_a", TestStatus::Failed, "first"), "first");
        assert_eq!(tell("task1_b", TestStatus::Failed, "second"), "");
        assert!(tell("task2_a", TestStatus::Failed, "third").ends_with(" task2_\n"));
        assert_eq!(
            tell("task3_a", TestStatus::NotWritten, "x\nat: 9"),
            "x\nat: 9"
        );
        assert_eq!(tell("task3_b", TestStatus::NotWritten, "b\nat: 9"), "");
    }
}
