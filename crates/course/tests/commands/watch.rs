//! `watch`, in a real terminal.

use std::fs;

use crate::terminal::Terminal;
use huarong_checks::run::{has, lacks};
use huarong_checks::scratch::{remove, write};

#[test]
fn the_keys_give_a_hint_and_the_list_and_quit() {
    let course = crate::quick();
    for (quit, no_color) in [("q", false), ("\x03", true)] {
        let mut terminal = Terminal::start(&course, &["watch"], no_color);
        terminal.shows("Next: Step 0");
        assert_eq!(terminal.has_colour(), !no_color);
        terminal.press("h");
        terminal.shows("Hint 1");
        terminal.press("xl");
        lacks(&terminal.shows("steps done"), "Hint 1");
        terminal.press(quit);
        terminal.ends_tidily();
    }
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn each_save_gets_a_verdict_and_a_pass_moves_on() {
    let course = crate::compiling();
    let mut terminal = Terminal::start(&course, &["watch"], false);
    terminal.shows("Next: Step 0");
    course.save(1, "fn broken(");
    terminal.shows("unclosed delimiter");

    let (exercise, beside) = (
        course.step(1).exercise(),
        course.step(1).folder().join("src/new"),
    );
    write(&beside, course.mistake(1, "no_trim").source);
    fs::rename(beside, exercise).unwrap();
    terminal.shows("Failed: task2_");
    // Watching keeps no other command waiting.
    has(&course.run(1, &["check"]).stdout, "Failed: task2_");
    terminal.press("h");
    terminal.shows("Step 1, task 2");

    course.save(1, course.step_1_starting_with("loop {}"));
    terminal.shows("Testing step 1");
    course.save(1, course.solution(1));
    has(&terminal.shows("Next: Step 2"), "tests pass");

    // It follows the student to another step, and can be left in the middle of a test.
    course.save(5, course.mistake(5, "row_wrap_around").source);
    terminal.shows("Failed: task3_");
    course.save(1, course.step_1_starting_with("loop {}"));
    terminal.shows("Testing step 1");
    terminal.press("q");
    terminal.ends_tidily();
}

#[test]
fn slow_polling_notices_a_file_that_goes() {
    let course = crate::quick();
    let mut terminal = Terminal::start(&course, &["watch", "--poll"], false);
    terminal.shows("Next: Step 0");
    fs::remove_file(course.step(0).exercise()).unwrap();
    terminal.shows("cargo course reset 0");
    course.run(0, &["reset", "0"]);
    terminal.shows("Next: Step 0");
    terminal.press("q");
    terminal.ends_tidily();
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn a_second_file_is_watched_and_cargo_clean_does_no_harm() {
    let course = crate::compiling();
    course.save_answer(1, &course.step_1_with_module("panic!(\"first\")"));
    let mut terminal = Terminal::start(&course, &["watch"], false);
    terminal.shows("panicked: first");
    remove(&course.root.join("target/overlay/student"));
    remove(&course.root.join("target/verdicts"));
    course.save_answer(1, &course.step_1_with_module(""));
    has(&terminal.shows("Next: Step 2"), "tests pass");
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn a_long_report_fits_a_screen_of_80_by_24() {
    let course = crate::compiling();
    let noisy = "let unused = 1; for _ in 0..20 { dbg!(\"a long line\".repeat(20)); }";
    let source = course.mistake(3, "left_aligned").source;
    course.save(
        3,
        source.replace("-> String {", &format!("-> String {{ {noisy}")),
    );
    (1..=2).for_each(|step| course.solve(step));
    let mut terminal = Terminal::start(&course, &["watch"], false);
    terminal.shows("To see all of it");
    let screen = terminal.shows("q quit");
    for wanted in [
        "Step 3,",
        "Failed: task",
        "expected:",
        "yours:",
        "unused variable",
    ] {
        has(&screen, wanted);
    }
}
