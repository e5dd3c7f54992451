//! Progress, `check`, `hint` and `play` follow the student's files.

use std::fs::File;
use std::time::SystemTime;

use huarong_checks::run::{ends, has, is_in_the_book, lacks};
use huarong_checks::scratch::{files_under, read, remove, write};

#[test]
fn a_fresh_course_points_to_the_first_todo_from_any_folder() {
    let course = crate::quick();
    let said = ends(
        0,
        course.command().current_dir(course.root.join("book/src")),
    )
    .stdout;
    let starter = read(&course.step(0).starter());
    let line = starter
        .lines()
        .position(|line| line.contains("todo!("))
        .unwrap()
        + 1;
    has(
        &said,
        &format!("chapters/step00_warm_up/src/lib.rs:{line}\n"),
    );
    has(&said, "cargo test -p step00_warm_up");
    has(&said, "book/src/steps/step00_warm_up.md");
    lacks(&said, "in progress");
    assert!(
        !course.root.join("target/overlay").exists(),
        "nothing needs building"
    );
}

#[test]
fn each_hint_reveals_one_more_level() {
    let course = crate::quick();
    let said = [1, 2, 3, 4].map(|_| course.run(0, &["hint"]).stdout);
    assert_eq!(
        said.each_ref().map(|text| text.matches("\nHint ").count()),
        [1, 2, 3, 3]
    );
    has(&said[2], "the last hint");
    lacks(&said[2], "```");
    is_in_the_book("hint.txt", &said[1]);
    lacks(&course.run(0, &["hint", "2"]).stdout, "Hint 2");
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn check_and_hint_go_to_the_first_failure() {
    let course = crate::compiling();
    (0..=2).for_each(|step| course.solve(step));
    course.save(3, course.mistake(3, "left_aligned").source);
    // The book shows the top of the list only, so that it holds however many steps there are.
    let said = course.run(0, &[]).stdout;
    let top: String = said.split_inclusive('\n').take(5).collect();
    let (_, next) = said.split_once(" steps done.\n").unwrap();
    is_in_the_book("progress.txt", &format!("{top} …\n{next}"));
    let said = course.run(1, &["check"]).stdout;
    assert_eq!(said.matches("yours:").count(), 1, "{said}");
    is_in_the_book("check.txt", &said);
    has(&course.run(0, &["check", "2"]).stdout, "tests pass");
    has(&course.run(0, &["hint", "2"]).stdout, "needs no hint");

    course.save(5, course.mistake(5, "row_wrap_around").source);
    has(
        &course.run(0, &["hint", "5"]).stdout,
        "Step 5, task 3\n\nHint 1",
    );

    let broken = "let unused = 1; let _: u8 = \"one\"; let _: u8 = \"two\"";
    course.save(
        1,
        course
            .step_1_starting_with(broken)
            .replace("; let _", ";\nlet _"),
    );
    let said = course.run(1, &["check"]).stdout;
    has(&said, "error[E0308]: mismatched types");
    lacks(&said, "\"two\"");
    has(&course.run(0, &[]).stdout, "in progress: does not compile");
    has(
        &course.run(0, &["hint"]).stdout,
        "Step 1, task 1\nIt does not compile",
    );

    // The course's lints hold here as they do under `cargo test`.
    course.save(1, course.step_1_starting_with("unsafe {}"));
    has(
        &course.run(1, &["check"]).stdout,
        "usage of an `unsafe` block",
    );
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn progress_is_never_stale_and_the_cache_is_never_needed() {
    let course = crate::compiling();
    let line_of_step_1 = || {
        course
            .run(0, &[])
            .stdout
            .lines()
            .nth(1)
            .unwrap()
            .to_string()
    };
    course.save(1, course.solution(1));
    has(&line_of_step_1(), "  done");

    // With nothing changed, not even cargo is needed.
    has(
        &ends(0, course.command().env("CARGO", "no such program")).stdout,
        "1 of ",
    );

    course.save(1, course.mistake(1, "no_trim").source);
    let file = File::options().write(true).open(course.step(1).exercise());
    file.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    has(&line_of_step_1(), "in progress");

    course.save(1, course.solution(1));
    for (file, change, code, wanted) in [
        (
            "chapters/step01_grid/tests/snapshots/program.snap",
            "more\n",
            0,
            "in progress",
        ),
        (
            "crates/board/src/lib.rs",
            "fn broken(\n",
            2,
            "the answer is not the cause",
        ),
    ] {
        let file = course.root.join(file);
        let original = read(&file);
        write(&file, original.clone() + change);
        let said = course.run(code, &[]);
        has(&(said.stdout + &said.stderr), wanted);
        write(&file, original);
        has(&line_of_step_1(), "  done");
    }

    let cache = course.root.join("target/verdicts");
    files_under(&cache).iter().for_each(|file| write(file, "{"));
    has(&line_of_step_1(), "  done");
    remove(&cache);
    has(&line_of_step_1(), "  done");
}

#[test]
#[ignore = "compiles every chapter; run by .ci/run"]
fn with_every_solution_in_place_every_step_is_done() {
    let course = crate::compiling();
    for step in huarong_checks::course().steps() {
        course.solve(step.number() as usize);
    }
    for arguments in [&[][..], &["check"], &["hint"]] {
        has(&course.run(0, arguments).stdout, "Every step is done");
    }
}

#[test]
#[ignore = "compiles the game; run by .ci/run"]
fn play_runs_the_passing_steps_and_no_others() {
    let course = crate::compiling();
    course.save_answer(1, &course.step_1_with_module("eprintln!(\"my own tiles\")"));
    course.save(2, "fn broken(");
    let here = course.root.join("book");
    write(&here.join("my board.txt"), "1 2/0 3");
    let play = |code, arguments: &[&str]| {
        ends(
            code,
            course
                .command()
                .arg("play")
                .args(arguments)
                .current_dir(&here),
        )
    };

    let said = play(0, &["check", "my board.txt"]);
    assert!(said.stdout.starts_with("solvable"), "{}", said.stdout);
    has(
        &said.stderr,
        "Your code:      step 1\nReference code: steps 2, 3, ",
    );
    has(&said.stderr, "my own tiles");
    has(&play(2, &["--no-such-flag"]).stderr, "--no-such-flag");

    course.run(0, &["reset", "1"]);
    let said = play(0, &["check", "my board.txt"]);
    has(&said.stderr, "Your code:      none");
    lacks(&said.stderr, "my own tiles");
}

#[test]
#[ignore = "compiles a chapter; run by .ci/run"]
fn the_warm_up_is_never_next_once_a_later_step_is_begun() {
    let course = crate::compiling();
    course.save(2, course.solution(2));
    for arguments in [&[][..], &["hint"]] {
        let said = course.run(0, arguments).stdout;
        has(&said, "Step 1,");
        lacks(&said, "Step 0,");
    }
    has(&course.run(1, &["check"]).stdout, "Step 1,");
    has(&course.run(0, &["hint", "0"]).stdout, "Step 0,");
}
