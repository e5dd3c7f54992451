//! Decides whether the student's tests catch a bug, and says why not.

use huarong_testkit::{Case, End, not_written, when};

use crate::runner::{Failure, Run, SUBJECTS, Setup, run_tests};

/// The file that the student writes.
const FILE: &str = "chapters/step13_own_tests/tests/mine.rs";

/// The first bug of each task.
const FIRST_BUGS: [usize; 5] = [1, 3, 6, 9, 11];

/// A planted bug, and the advice for a student whose tests miss it.
pub struct Bug {
    pub task: usize,
    pub number: usize,
    /// For tests that never get a wrong answer from the bug.
    pub untested: &'static str,
    /// For tests that get a wrong answer, and still pass.
    pub unchecked: &'static str,
}

/// Fails unless the task's tests get a wrong answer from the bug, and
/// then fail.
///
/// They must also pass on the right code. A task needs all its bugs, so
/// only its first bug always checks that.
pub fn must_be_caught(bug: Bug) {
    let Bug { task, number, .. } = bug;
    let is_first = FIRST_BUGS.contains(&number);
    if is_first {
        must_pass_on_the_right_code(task);
    }

    let subject = SUBJECTS[task - 1];
    let action = format!("run your tests for task {task}, with bug {number} planted in {subject}");
    let _ = when(&action);
    let run = run_tests(task, Setup::WithBug(number));
    if !is_first && (run.passed() || run.wrong_answer.is_none()) {
        // A problem on the right code is the one to fix first.
        must_pass_on_the_right_code(task);
    }
    let case = when(action);
    let expected = "one of your tests fails, and so catches the bug";
    match (run.passed(), &run.wrong_answer) {
        (false, Some(_)) => {}
        (true, None) => case.note(bug.untested).reject(
            expected,
            "they all pass, because none tries an input that shows the bug",
        ),
        (true, Some(answer)) => case.note(bug.unchecked).reject(
            expected,
            &format!("they all pass, although one of them got a wrong answer:\n{answer}"),
        ),
        (false, None) => case
            .note("A test must depend only on the answers of the code that it tests. Give `Dice` a fixed seed, and do not read the time, files or environment variables.")
            .reject(
                "a test fails because it got a wrong answer",
                "a test failed, but every answer that it got was right",
            ),
    }
}

fn must_pass_on_the_right_code(task: usize) {
    let case = when(format!("run your tests for task {task} on the right code"));
    let run = run_tests(task, Setup::RightCode);
    if !run.passed() {
        explain_failure(case, &run);
    }
    if run.inputs == 0 {
        let subject = SUBJECTS[task - 1];
        not_written(
            &format!("step 13, task {task}: write a #[test] fn task{task}_... for {subject}"),
            FILE,
        );
    }
    if task == 3 && run.inputs < 100 {
        case.note("Make the boards in a loop: many sizes, and several shuffles of each.")
            .reject(
                "they call `turn` on at least 100 different boards",
                &format!("they call it on only {}", run.inputs),
            );
    }
    if task == 4 && run_tests(task, Setup::WithoutSnapshots).passed() {
        case.note("Give the card to `assert_snapshot!`, with no second argument. The expected text is then kept in a file.")
            .reject(
                "one of them compares a card with a file in tests/snapshots",
                "they pass without any snapshot file",
            );
    }
}

fn explain_failure(case: Case, run: &Run) -> ! {
    let expected = "they all pass";
    let Some(Failure {
        test,
        place,
        message,
    }) = &run.failure
    else {
        let (yours, note) = match run.end {
            End::TooSlow => (
                "they took too long, and were stopped",
                "Look for an endless loop, or try fewer or smaller inputs.",
            ),
            End::TooMuchMemory => (
                "they used too much memory, and were stopped",
                "Look for an endless loop that keeps adding to a Vec or a String.",
            ),
            End::Exited(_) | End::Crashed => (
                "they ended the whole test program",
                "Look for `process::exit`, or a function that calls itself without end.",
            ),
        };
        case.note(note).reject(expected, yours)
    };
    if message.starts_with("not yet implemented") {
        not_written(&format!("step 13: finish your test {test}"), place);
    }
    let note = if message.starts_with("snapshot assertion") {
        "Run `cargo test -p step13_own_tests mine`. Then read the .snap.new file in tests/snapshots. If it is right, accept it: rename it so that it ends in .snap."
    } else if message.starts_with("Unexpected std") {
        "`original` is the text that your test expects, and `var` is what the program printed. They must be exactly equal, including the \\n at the end."
    } else {
        "No bug was planted in this run, so the mistake is in the test. Compare what it expects with the doc comment in src/given.rs."
    };
    // A panic inside a library has a place that would not help.
    let place = match place.split_once("mine.rs:") {
        Some((_, line)) => format!("\nat tests/mine.rs:{line}"),
        None => String::new(),
    };
    case.note(note)
        .reject(expected, &format!("{test} fails:\n{message}{place}"))
}
