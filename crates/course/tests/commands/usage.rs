//! Bad input gets exit code 2 and a message that names the cause.

use std::io;

use huarong_checks::run::{ends, has};

#[test]
fn bad_arguments_are_explained() {
    let course = crate::quick();
    for (arguments, cause) in [
        (&["check", "99"][..], "there is no step \"99\""),
        (&["hint", ""], "step01_grid, step02_shuffle"),
        (&["reset"], "<STEP>"),
        (&["restore", "1"], "step 1 has no backup"),
        (&["diff", "1", "--from", "book"], "no chapters/ folder"),
        (&["compare", "--from", "book"], "no chapters/ folder"),
        (&["compare", "--trials", "0"], "--trials"),
        (&["watch", "--poll", "0"], "--poll"),
    ] {
        let said = course.run(2, arguments);
        has(&said.stderr, cause);
        assert_eq!(said.stdout, "");
    }
}

#[test]
fn a_step_has_many_names() {
    let course = crate::quick();
    for name in [
        "5",
        "05",
        "５",
        "move",
        "MOVE",
        "step05",
        "step05_move",
        "chapters/step05_move/",
    ] {
        has(&course.run(0, &["reset", name]).stdout, "step05_move");
    }
}

#[test]
fn outside_the_course_it_says_so() {
    let (course, outside) = (crate::quick(), tempfile::tempdir().unwrap());
    let said = ends(2, course.command().current_dir(outside.path()));
    has(&said.stderr, "is not inside the course");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let course = crate::quick();
    for arguments in [&[][..], &["diff", "1"], &["watch"]] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        assert_eq!(
            ends(0, course.command().args(arguments).stdout(writer)).stderr,
            ""
        );
    }
}
