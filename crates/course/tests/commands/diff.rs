//! `diff` shows what differs from the solution, and only that.

use huarong_checks::run::{ends, has, is_in_the_book, lacks};

#[test]
fn line_ends_and_a_byte_order_mark_are_no_difference() {
    let course = crate::quick();
    course.save(
        1,
        format!(
            "\u{feff}{}",
            course.solution(1).trim_end().replace('\n', "\r\n")
        ),
    );
    let said = course.run(0, &["diff", "1"]);
    assert_eq!(said.stdout, "");
    has(&said.stderr, "the same as the solution");
}

#[test]
fn a_submission_is_compared_in_the_steps_that_it_has_begun() {
    let course = crate::quick();
    course.submit(
        "a/unzipped",
        1,
        course.mistake(1, "one_tile_too_many").source,
    );
    let said = course.run(1, &["diff", "--from", "../class of 2b/a"]);
    is_in_the_book("diff.txt", &said.stdout);
    has(&said.stderr, "step02_shuffle/src/lib.rs is missing");
    has(&course.run(1, &["diff"]).stderr, "No step has been begun");
}

#[test]
fn colours_are_the_tools_and_never_the_students() {
    let course = crate::quick();
    course.save(1, "// \x1b[2J\n");
    has(
        &ends(1, course.command().args(["diff", "1"])).stdout,
        "-// \\u{1b}[2J",
    );
    let coloured = course
        .command()
        .args(["diff", "1"])
        .env("CLICOLOR_FORCE", "1")
        .output();
    let coloured = String::from_utf8(coloured.unwrap().stdout).unwrap();
    has(&coloured, "\x1b[31m-// ");
    has(&coloured, "\x1b[32m+pub fn");
    lacks(&coloured, "\x1b[2J");
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    let course = crate::quick();
    course.save(1, b"\xff\xfe/\0/\0");
    has(&course.run(2, &["diff", "1"]).stderr, "save it as UTF-8");
}
