//! Bad input gets exit code 2 and a message that names the cause.

use std::io;

use huarong_checks::run::{ends, has};

#[test]
fn bad_arguments_are_explained() {
    let course = crate::quick();
    for (arguments, cause) in [
        (&["grade"][..], "<PATH>"),
        (&["grade", "--class", "."], "Leave out --class"),
        (
            &["grade", "--class", "LICENSE"],
            "cannot read LICENSE as a zip",
        ),
        (&["grade", "--class", ".cargo"], "no student's work"),
        (
            &["grade", ".", "--output", "no/marks.csv"],
            "does not exist",
        ),
        (
            &["grade", "LICENSE", "--output", "LICENSE"],
            "one of the inputs",
        ),
        (&["grade", ".", "--feedback", "LICENSE"], "not a folder"),
        (
            &["grade", ".", ".", "--format=gradescope"],
            "for one submission",
        ),
        (&["grade", "nobody"], "cannot find nobody"),
        (&["grade", ".", "--steps", "3-1"], "write 1-3"),
        (&["grade", ".", "--steps", "1-99"], "no step \"99\""),
        (&["grade", ".", "--jobs", "0"], "--jobs"),
        (&["handout", "LICENSE"], "cannot use LICENSE as a folder"),
    ] {
        let said = course.run(2, arguments);
        has(&said.stderr, cause);
        assert_eq!(said.stdout, "");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let course = crate::quick();
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let said = ends(0, course.command().args(["grade", "."]).stdout(writer));
    assert_eq!(said.stderr, "");
}

#[test]
#[ignore = "builds `cargo course` and these commands; run by .ci/run"]
fn cargo_course_builds_these_commands_and_passes_everything_on() {
    let course = crate::compiling();
    let run = |code, arguments: &[&str]| ends(code, course.cargo().arg("course").args(arguments));
    has(&run(0, &["grade", "--help"]).stdout, "--format");
    has(&run(2, &["grade", "nobody"]).stderr, "cannot find nobody");
    let said = run(0, &["grade", "--format=csv", "--steps", "1", "."]);
    has(&said.stdout, "\nmy course,");
}
