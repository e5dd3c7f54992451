//! Progress, `check`, `hint` and `play` follow the student's files.

use std::fs::File;
use std::time::SystemTime;

use crate::answers::{mistake, step_1_starting_with};
use crate::run::{ends, has, is_in_the_book, lacks};
use crate::scratch::{Scratch, files_under, read, remove, write};

#[test]
fn a_fresh_course_points_to_the_first_hole_from_any_folder() {
    let course = Scratch::new("quick");
    let said = ends(
        0,
        course.command().current_dir(course.root.join("book/src")),
    )
    .stdout;
    let starter = read(&course.step(1).starter());
    let line = starter
        .lines()
        .position(|line| line.contains("todo!("))
        .unwrap()
        + 1;
    has(&said, &format!("chapters/step01_grid/src/lib.rs:{line}\n"));
    has(&said, "cargo test -p step01_grid");
    has(&said, "book/src/steps/step01_grid.md");
    lacks(&said, "in progress");
    assert!(
        !course.root.join("target/overlay").exists(),
        "nothing needs building"
    );
}

#[test]
fn each_hint_reveals_one_more_level() {
    let course = Scratch::new("quick");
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
    let course = Scratch::new("compiling");
    course.save(1, course.solution(1));
    course.save(2, course.solution(2));
    course.save(3, mistake(&course, 3, "left_aligned").source);
    // The book shows the top of the list only, so that it holds however many steps there are.
    let said = course.run(0, &[]).stdout;
    let top: String = said.split_inclusive('\n').take(4).collect();
    let (_, next) = said.split_once(" steps done.\n").unwrap();
    is_in_the_book("progress.txt", &format!("{top} …\n{next}"));
    let said = course.run(1, &["check"]).stdout;
    assert_eq!(said.matches("yours:").count(), 1, "{said}");
    is_in_the_book("check.txt", &said);
    has(&course.run(0, &["check", "2"]).stdout, "tests pass");
    has(&course.run(0, &["hint", "2"]).stdout, "needs no hint");

    course.save(5, mistake(&course, 5, "row_wrap_around").source);
    has(
        &course.run(0, &["hint", "5"]).stdout,
        "Step 5, task 3\n\nHint 1",
    );

    let broken = "let unused = 1; let _: u8 = \"one\"; let _: u8 = \"two\"";
    course.save(
        1,
        step_1_starting_with(&course, broken).replace("; let _", ";\nlet _"),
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
    course.save(1, step_1_starting_with(&course, "unsafe {}"));
    has(
        &course.run(1, &["check"]).stdout,
        "usage of an `unsafe` block",
    );
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn progress_is_never_stale_and_the_cache_is_never_needed() {
    let course = Scratch::new("compiling");
    let first_line = || {
        course
            .run(0, &[])
            .stdout
            .lines()
            .next()
            .unwrap()
            .to_string()
    };
    course.save(1, course.solution(1));
    has(&first_line(), "done");

    // With nothing changed, not even cargo is needed.
    has(
        &ends(0, course.command().env("CARGO", "no such program")).stdout,
        "1 of ",
    );

    course.save(1, mistake(&course, 1, "no_trim").source);
    let file = File::options().write(true).open(course.step(1).exercise());
    file.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    has(&first_line(), "in progress");

    course.save(1, course.solution(1));
    for (file, change) in [
        (
            "chapters/step01_grid/tests/snapshots/program.snap",
            "more\n",
        ),
        ("crates/board/src/lib.rs", "fn broken(\n"),
    ] {
        let file = course.root.join(file);
        let original = read(&file);
        write(&file, original.clone() + change);
        has(&first_line(), "in progress");
        write(&file, original);
        has(&first_line(), "done");
    }

    let cache = course.root.join("target/verdicts");
    files_under(&cache).iter().for_each(|file| write(file, "{"));
    has(&first_line(), "done");
    remove(&cache);
    has(&first_line(), "done");
}

#[test]
#[ignore = "compiles every chapter; run by .ci/run"]
fn with_every_solution_in_place_every_step_is_done() {
    let course = Scratch::new("compiling");
    for number in 1..=huarong_checks::course().steps().len() {
        course.save(number, course.solution(number));
    }
    for arguments in [&[][..], &["check"], &["hint"]] {
        has(&course.run(0, arguments).stdout, "Every step is done");
    }
}

#[test]
#[ignore = "compiles the game; run by .ci/run"]
fn play_runs_the_passing_steps_and_no_others() {
    let course = Scratch::new("compiling");
    course.save(
        1,
        step_1_starting_with(&course, "eprintln!(\"my own tiles\")"),
    );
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
