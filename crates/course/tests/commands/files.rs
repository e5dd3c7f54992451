//! `check` sees the files that `cargo test -p` sees, and agrees with it.

use std::fs::File;
use std::time::SystemTime;

use huarong_checks::run::{ends, has};
use huarong_checks::scratch::{Scratch, read, write};

/// What `check` prints, once it has given the same verdict as cargo.
#[track_caller]
fn both_say(course: &Scratch, passes: bool) -> String {
    ends(
        if passes { 0 } else { 101 },
        course.cargo().args(["test", "-p", "step01_grid"]),
    );
    course.run(i32::from(!passes), &["check", "1"]).stdout
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn a_test_may_be_added_commented_out_ignored_or_in_a_second_file() {
    let course = crate::compiling();
    course.save_answer(1, &course.step_1_with_module(""));
    let total = course.step(1).tests().unwrap().len();
    let all_pass = |count: usize| format!("all {count} tests pass");
    has(&both_say(&course, true), &all_pass(total));

    let tests = course.step(1).folder().join("tests");
    let original = read(&tests.join("step.rs"));
    let failing = "#[test]\nfn mine() { assert_eq!(1 + 1, 3); }\n";
    for (added, passes, wanted) in [
        (failing.to_string(), false, "left: 2".to_string()),
        (format!("/* {failing} */"), true, all_pass(total)),
        (format!("#[ignore]\n{failing}"), true, all_pass(total)),
        (
            format!("#[should_panic]\n{failing}"),
            true,
            all_pass(total + 1),
        ),
    ] {
        write(&tests.join("step.rs"), format!("{original}{added}"));
        has(&both_say(&course, passes), &wanted);
    }
    write(&tests.join("more.rs"), failing);
    has(&both_say(&course, false), "Failed: more::mine");
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn a_restored_backup_is_tested_however_old_it_is() {
    let course = crate::compiling();
    course.solve(1);
    course.run(0, &["reset", "1"]);
    let backup = course.root.join(".course/backups/step01_grid/lib-1.rs");
    let backup = File::options().write(true).open(backup).unwrap();
    backup.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    both_say(&course, false);
    course.run(0, &["restore", "1"]);
    both_say(&course, true);
}

#[test]
fn a_stray_folder_among_the_chapters_does_no_harm() {
    let course = crate::quick();
    let before = course.run(0, &[]).stdout;
    let manifest = read(&course.step(1).folder().join("Cargo.toml"));
    write(&course.root.join("chapters/.vscode/settings.json"), "{}");
    write(
        &course.root.join("chapters/step01_grid copy/Cargo.toml"),
        manifest,
    );
    assert_eq!(course.run(0, &[]).stdout, before);
    ends(
        0,
        course
            .cargo()
            .args(["metadata", "--no-deps", "--format-version=1"]),
    );
}

#[test]
fn diff_shows_each_of_the_students_files() {
    let course = crate::quick();
    course.save_answer(1, &course.step_1_with_module(""));
    let said = course.run(1, &["diff", "1"]).stdout;
    has(&said, "--- chapters/step01_grid/src/helper.rs");
    has(&said, "-mod helper;");
}
