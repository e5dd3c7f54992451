//! `watch`, in a real terminal.

use std::fs;

use crate::answers::{mistake, step_1_starting_with};
use crate::run::{has, lacks};
use crate::scratch::{Scratch, write};
use crate::terminal::Terminal;

#[test]
fn the_keys_give_a_hint_and_the_list_and_quit() {
    let course = Scratch::new("quick");
    for (quit, no_color) in [("q", false), ("\x03", true)] {
        let mut terminal = Terminal::start(&course, &["watch"], no_color);
        terminal.shows("Next: Step 1");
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
    let course = Scratch::new("compiling");
    let mut terminal = Terminal::start(&course, &["watch"], false);
    terminal.shows("Next: Step 1");
    course.save(1, "fn broken(");
    terminal.shows("unclosed delimiter");

    let (exercise, beside) = (
        course.step(1).exercise(),
        course.step(1).folder().join("src/new"),
    );
    write(&beside, mistake(&course, 1, "no_trim").source);
    fs::rename(beside, exercise).unwrap();
    terminal.shows("Failed: task2_");
    // Watching keeps no other command waiting.
    has(&course.run(1, &["check"]).stdout, "Failed: task2_");
    terminal.press("h");
    terminal.shows("Step 1, task 2");

    course.save(1, step_1_starting_with(&course, "loop {}"));
    terminal.shows("Testing step 1");
    course.save(1, course.solution(1));
    has(&terminal.shows("Next: Step 2"), "tests pass");

    // It follows the student to another step, and can be left in the middle of a test.
    course.save(5, mistake(&course, 5, "row_wrap_around").source);
    terminal.shows("Failed: task3_");
    course.save(1, step_1_starting_with(&course, "loop {}"));
    terminal.shows("Testing step 1");
    terminal.press("q");
    terminal.ends_tidily();
}

#[test]
fn slow_polling_notices_a_file_that_goes() {
    let course = Scratch::new("quick");
    let mut terminal = Terminal::start(&course, &["watch", "--poll"], false);
    terminal.shows("Next: Step 1");
    fs::remove_file(course.step(1).exercise()).unwrap();
    terminal.shows("cargo course reset 1");
    course.run(0, &["reset", "1"]);
    terminal.shows("Next: Step 1");
    terminal.press("q");
    terminal.ends_tidily();
}
