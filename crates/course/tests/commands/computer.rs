//! Nothing about the computer, or how it is set up, changes a verdict.

use huarong_checks::run::{ends, has};

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn the_users_own_settings_for_cargo_do_not_count() {
    let course = crate::compiling();
    let settings = [
        ("CARGO_BUILD_RUSTFLAGS", "-Dwarnings"),
        ("RUSTFLAGS", "-Dwarnings"),
        ("CARGO_PROFILE_TEST_OVERFLOW_CHECKS", "false"),
        ("RUST_MIN_STACK", "1"),
        ("RUST_TEST_THREADS", "8"),
        ("HUARONG_DEBUG", "1"),
    ];
    for (code, exit) in [
        ("let unused = 1", 0),
        ("let _ = std::hint::black_box(0usize) - 1", 1),
    ] {
        course.save(1, course.step_1_starting_with(code));
        let said = ends(exit, course.command().args(["check", "1"]).envs(settings));
        has(&said.stdout, "tests pass");
    }
}

#[test]
#[ignore = "compiles all that a step needs; run by .ci/run"]
fn cargo_may_keep_metadata_apart_from_libraries() {
    let course = huarong_checks::scratch!("huarong-course", "split metadata");
    course.solve(3);
    let settings = [
        ("RUSTC_BOOTSTRAP", "1"),
        ("CARGO_UNSTABLE_NO_EMBED_METADATA", "true"),
    ];
    let said = ends(0, course.command().args(["check", "3"]).envs(settings));
    has(&said.stdout, ": all ");
}

#[cfg(target_os = "linux")]
mod signals {
    use std::fs;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Stdio};

    use huarong_checks::run::{has, signal, wait_until};
    use huarong_checks::scratch::{Scratch, files_under, remove};

    /// Starts a command on an answer that loops in the step's program until `go` is written.
    /// Returns once it loops, with the id of that process.
    fn start_looping(course: &Scratch, arguments: &[&str]) -> (Child, String) {
        let (id, go) = (course.beside.join("id"), course.beside.join("go"));
        remove(&id);
        let code = format!(
            "if std::env::args().len() == 1 {{ \
                 let _ = std::fs::write({id:?}, std::process::id().to_string()); \
                 while !std::path::Path::new({go:?}).exists() {{}} }}"
        );
        course.save(1, course.step_1_starting_with(&code));
        let mut command = course.command();
        command
            .args(arguments)
            .process_group(0)
            .stdin(Stdio::null());
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let read = || fs::read_to_string(&id).unwrap_or_default();
        wait_until("the program loops", || !read().is_empty());
        (child.unwrap(), read())
    }

    fn has_ended(id: &str) -> bool {
        let stat = fs::read_to_string(format!("/proc/{id}/stat"));
        stat.map_or(true, |stat| stat.contains(") Z "))
    }

    #[test]
    #[ignore = "compiles chapters; run by .ci/run"]
    fn an_interrupted_run_is_not_remembered_and_leaves_no_process() {
        let course = crate::compiling();
        for (command, signals) in [
            ("watch", &["-INT"][..]),
            ("check", &["-INT"]),
            ("check", &["-HUP"]),
            ("check", &["-STOP", "-KILL"]),
        ] {
            let (mut tool, id) = start_looping(&course, &[command]);
            for name in signals {
                assert!(signal(name, format!("-{}", tool.id())));
            }
            tool.wait().unwrap();
            wait_until("the program ends", || has_ended(&id));
            assert_eq!(files_under(&course.root.join("target/verdicts")).len(), 0);
        }
        fs::write(course.beside.join("go"), "").unwrap();
        has(&course.run(0, &[]).stdout, "\n1 of ");
    }

    #[test]
    #[ignore = "compiles chapters; run by .ci/run"]
    fn a_test_that_something_else_kills_is_run_again() {
        let course = crate::compiling();
        let (mut tool, id) = start_looping(&course, &["check", "1"]);
        signal("-KILL", id);
        fs::write(course.beside.join("go"), "").unwrap();
        assert!(tool.wait().unwrap().success());
    }
}
