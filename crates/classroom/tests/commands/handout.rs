//! A handout holds no answer, stands alone, and can be graded when it comes back.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use huarong_checks::run::{ends, has, lacks};
use huarong_checks::scratch::{files_under, read, remove, write};

/// The book and the steps' tests are slow, and have tests of their own.
const QUICKLY: [&str; 3] = ["handout", "--no-book", "--no-tests"];

#[test]
fn a_handout_holds_no_answer_and_no_link_to_one() {
    let course = crate::quick();
    course.save(1, course.solution(1));
    write(
        &course.root.join("book/book/print.html"),
        course.solution(2),
    );
    write(
        &course.root.join("chapters/step03_print/src/lib.rs~"),
        course.solution(3),
    );
    let handout = course.beside.join("new/handout");
    assert_eq!(
        ends(0, course.command().args(QUICKLY).arg(&handout)).stderr,
        ""
    );

    for gone in [
        "solutions",
        "tests",
        "book/book",
        "book/src/instructors",
        "book/src/maintainers.md",
        "book/src/generated/course/diff.txt",
        "crates/solver",
        "crates/classroom",
    ] {
        assert!(!handout.join(gone).exists(), "{gone}");
    }
    lacks(&read(&handout.join("Cargo.lock")), "solution0");
    let mut everything = String::new();
    for file in files_under(&handout) {
        let text = String::from_utf8_lossy(&fs::read(&file).unwrap()).replace("\r\n", "\n");
        assert!(!file.ends_with("mistakes.md"), "{}", file.display());
        if file.extension().is_some_and(|end| end == "md") {
            for trace in [
                "instructor-only",
                "../solutions/",
                "instructors/",
                "maintainers.md",
                "For the instructor",
            ] {
                assert!(!text.contains(trace), "{trace} in {}", file.display());
            }
        }
        everything += &text;
    }
    for step in huarong_checks::course().steps() {
        let (starter, solution) = (read(&step.starter()), read(&step.solution()));
        assert_eq!(
            read(
                &handout
                    .join("chapters")
                    .join(step.name())
                    .join(step.exercise_path())
            ),
            starter
        );
        for function in solution.split("\npub fn ").skip(1) {
            let (function, _) = function.split_once("\n}\n").unwrap();
            assert!(
                starter.contains(function) || !everything.contains(function),
                "{function}"
            );
        }
    }
    for command in [&["grade", "."], &["handout", "again"]] {
        let said = ends(2, course.command().args(command).current_dir(&handout));
        has(&said.stderr, "needs the solutions");
    }
}

#[test]
fn a_folder_that_is_not_empty_is_refused_and_left_alone() {
    let course = crate::quick();
    write(&course.beside.join(".notes"), "mine");
    has(
        &ends(2, course.command().arg("handout").arg(&course.beside)).stderr,
        "is not empty",
    );
    assert_eq!(files_under(&course.beside).len(), 1);
}

#[test]
fn a_page_that_would_leak_stops_the_handout_before_it_is_written() {
    let course = crate::quick();
    write(
        &course.root.join("book/src/leak.md"),
        "{{#include ../../solutions/step01_grid/src/lib.rs}}",
    );
    let said = ends(2, course.command().arg("handout").arg(&course.beside));
    has(&said.stderr, "cannot hand out book/src/leak.md");
    assert_eq!(files_under(&course.beside).len(), 0);
}

/// Cargo as a student runs it, with nothing but its build folder from last time.
pub fn cargo(folder: &Path, target: &Path, arguments: &[&str]) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(arguments)
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", target)
        .env("CARGO_TERM_COLOR", "never");
    cargo
}

#[test]
#[ignore = "compiles a whole handout; run by .ci/run"]
fn a_student_works_through_a_handout_and_is_graded() {
    let course = crate::compiling();
    let (handout, target) = (
        course.beside.join("handout"),
        course.root.join("target/handout"),
    );
    ends(0, course.command().args(QUICKLY).arg(&handout));
    let save = |number, source: &str| course.submit("handout", number, source);
    let inner = handout.join("chapters/step02_shuffle/src");
    let run =
        |code, arguments: &[&str]| ends(code, cargo(&inner, &target, &["course"]).args(arguments));

    // An editor's build holds this lock, and neither it nor a broken chapter is in the way.
    let lock = target.join("debug/.cargo-lock");
    write(&lock, "");
    let editor = File::open(lock).unwrap();
    editor.lock().unwrap();
    let first = run(0, &[]);
    has(&first.stderr, "Compiling huarong-course");
    lacks(&first.stderr, "warning");
    has(&first.stdout, "Next: Step 0");
    for command in [&["diff", "1"], &["grade", "."], &["handout", "again"]] {
        has(&run(2, command).stderr, "needs the solutions");
    }
    has(
        &run(2, &["play"]).stderr,
        "nothing to play until step 1 passes",
    );
    remove(&handout.join("chapters/step01_grid/src/lib.rs"));
    run(0, &["reset", "1"]);
    has(&run(0, &["hint"]).stdout, "Hint 1");

    // Step 3 is right, and fails for as long as the student's own step 1 does.
    save(3, &course.solution(3));
    let said = run(1, &["check", "3"]).stdout;
    has(&said, "step 1 does not pass yet");
    has(&said, "Edit chapters/step01_grid/src/lib.rs:");
    has(&run(0, &["hint", "3"]).stdout, "Step 1, task 1");
    save(1, "fn broken(");
    has(&run(1, &["check", "3"]).stdout, "unclosed delimiter");
    save(1, "fn broken（) {}");
    has(&run(1, &["check", "3"]).stdout, "has the full-width");
    save(1, &course.solution(1));
    has(&run(0, &[]).stdout, "2 of ");
    let manifest = handout.join("chapters/step03_print/Cargo.toml");
    let given = read(&manifest);
    let added = "[dependencies]\nhuarong-support.workspace = true";
    write(&manifest, given.replace("[dependencies]", added));
    has(
        &run(0, &["check", "3"]).stdout,
        "the dependency `huarong-support`",
    );
    write(&manifest, given);
    save(1, &course.mistake(1, "one_tile_too_many").source);
    has(&run(0, &[]).stdout, "\n0 of ");
    // Step 3's program is tested at this size, and step 1's is not.
    let printing = "if width == 5 { println!(\"here\") }";
    save(1, &course.step_1_starting_with(printing));
    has(
        &run(1, &["check", "3"]).stdout,
        "step 1, which prints with println!",
    );
    has(&run(0, &[]).stdout, "in progress: fix step 1 first");
    save(1, &course.solution(1));
    run(0, &["check", "3"]);
    let said = run(0, &["play"]);
    has(&said.stderr, "cargo run -p step01_grid");
    has(&said.stdout, "Size");
    drop(editor);
    let said = ends(
        0,
        &mut cargo(
            &handout,
            &target,
            &["test", "--locked", "-p", "step03_print"],
        ),
    );
    lacks(&said.stderr, "warning");

    let said = ends(
        0,
        course
            .command()
            .args(["grade", "--format=csv", "--steps=1-3"])
            .arg(&handout),
    );
    let row: Vec<&str> = said.stdout.lines().nth(1).unwrap().split(',').collect();
    assert_eq!(
        [row[3], row[6], row[9]],
        ["passed", "not-started", "passed"]
    );
}

#[test]
#[ignore = "builds the comparison in a handout; run by .ci/run"]
fn a_student_compares_their_shuffles_in_a_handout() {
    let course = crate::compiling();
    let handout = course.beside.join("handout");
    let target = course.root.join("target/handout");
    ends(0, course.command().args(QUICKLY).arg(&handout));
    course.submit("handout", 2, course.mistake(2, "sattolo").source);
    course.submit("handout", 6, "not Rust");
    let arguments = ["course", "compare", "--size", "2"];
    let said = ends(0, &mut cargo(&handout, &target, &arguments));
    has(&said.stdout, "yours, step 2  exact: all 6 sequences");
    has(&said.stdout, "yours, step 6  failed");
    has(&said.stdout, "yours, step 8  not written");
    has(&said.stderr, "Step 6 is left out");
    lacks(&said.stderr, "warning");
}
