//! What goes into a handout of some steps, and when none is made.

use std::fs::{self, File};
use std::path::Path;

use huarong_checks::run::{Said, ends, has, lacks};
use huarong_checks::scratch::{Scratch, files_under, read, write};
use huarong_course::Course;
use huarong_course::book::markup::resolve;
use huarong_course::files::Files;

/// Runs `handout` without its slow parts, into the folder `name` beside the course.
pub fn hand_out(course: &Scratch, code: i32, name: &str, flags: &[&str]) -> Said {
    let mut command = course.command();
    command
        .args(["handout", "--no-book", "--no-tests"])
        .args(flags);
    ends(code, command.arg(course.beside.join(name)))
}

pub fn unzip(zip: &Path, folder: &Path) {
    let mut zip = zip::ZipArchive::new(File::open(zip).unwrap()).unwrap();
    zip.extract(folder).unwrap();
}

fn files_in(course: &Scratch, name: &str) -> Files {
    Files::read(&course.beside.join(name), &[""]).unwrap()
}

#[test]
fn some_steps_are_a_whole_course_with_no_trace_of_the_others() {
    let course = crate::quick();
    for (list, numbers) in [
        ("1", vec![0, 1]),
        ("3", vec![0, 1, 3]),
        ("9,14", vec![0, 1, 2, 9, 14]),
    ] {
        assert_eq!(hand_out(&course, 0, list, &["--steps", list]).stderr, "");
        let handout = Course::find(&course.beside.join(list)).unwrap();
        assert_eq!(
            Vec::from_iter(handout.steps().iter().map(|it| it.number())),
            numbers
        );
        let mut cargo = huarong_course::cargo();
        cargo.args([
            "tree",
            "--workspace",
            "--locked",
            "--offline",
            "--color=never",
        ]);
        // cargo may also say that it waited for another cargo.
        let said = ends(0, cargo.current_dir(handout.root())).stderr;
        let is_waiting = |line: &str| line.contains("Blocking waiting for file lock");
        assert!(said.lines().all(is_waiting), "{said}");

        let files = files_in(&course, list);
        for (path, bytes) in &files.0 {
            assert!(!path.contains("step05"), "{path}");
            let text = String::from_utf8_lossy(bytes);
            for link in text.split("](").skip(1).filter(|_| path.ends_with(".md")) {
                let page = link.split([')', '#']).next().unwrap();
                let is_local = page.ends_with(".md") && !page.contains(':');
                assert!(
                    !is_local || files.get(&resolve(path, page)).is_some(),
                    "{path}: {page}"
                );
            }
        }
        let readme = read(&handout.root().join("README.md"));
        has(&readme, "cargo course import");
        lacks(&readme, "step05");
    }
}

#[test]
fn a_handout_has_each_of_the_courses_files_and_no_stray_or_hidden_one() {
    let course = crate::quick();
    let parts = [
        "chapters",
        "crates/board",
        "crates/course/src",
        "crates/compare/src",
        "crates/support",
        "crates/testkit",
    ];
    let own = Files::read(&course.root, &parts).unwrap();
    for stray in [
        "chapters/step01_grid/src/lib copy.rs",
        "chapters/step01_grid/.starter/lib_old.rs",
        "chapters/step01_grid/notes.md",
        "chapters/step01_grid/tests/step (1).rs",
        "chapters/step01_grid/tests/snapshots/only_in_hidden.snap",
        "chapters/step01_grid copy/src/lib.rs",
        "chapters/step13_own_tests/tests/snapshots/mine.snap",
        "crates/board/src/lib copy.rs",
        "book/src/exam.md",
        "book/marks.csv",
    ] {
        write(&course.root.join(stray), "// Not for students");
    }
    let hidden = course.step(1).folder().join("tests/hidden_more.rs");
    write(&hidden, "// Not for students: \"only_in_hidden\"");
    hand_out(&course, 0, "all", &[]);
    let files = files_in(&course, "all");
    for (path, bytes) in &files.0 {
        assert!(!bytes.starts_with(b"// Not for students"), "{path}");
    }
    let missing = own.only(|path| files.get(path).is_none());
    assert_eq!(Vec::from_iter(missing.0.keys()), [""; 0]);
    assert!(files.get(".github/workflows/progress.yml").is_some());
}

#[test]
fn hints_beyond_the_limit_are_in_no_file() {
    let course = crate::quick();
    let whole = read(&course.step(7).folder().join("hints.md"));
    for most in 0..=3 {
        let name = most.to_string();
        hand_out(&course, 0, &name, &["--steps=7", "--hints", &name]);
        let kept = read(
            &course
                .beside
                .join(name)
                .join("chapters/step07_boxed_ui/hints.md"),
        );
        for number in 1..=3 {
            let expected = course.step(7).tasks().len() * usize::from(number <= most);
            assert_eq!(kept.matches(&format!(">Hint {number}")).count(), expected);
        }
        assert_eq!(
            kept.matches("ANCHOR").count(),
            whole.matches("ANCHOR").count()
        );
        assert_eq!(kept.contains("???"), most == 3);
        assert_eq!(kept.contains("no hints"), most == 0);
    }
    hand_out(&course, 2, "4", &["--hints=4"]);
}

#[test]
fn a_zip_unpacks_over_no_handout_with_other_contents() {
    let course = crate::quick();
    hand_out(&course, 0, "first", &["--steps=1", "--zip"]);
    write(&course.root.join("LICENSE"), "changed");
    hand_out(&course, 0, "fixed.zip", &["--steps=1", "--zip"]);
    let downloads = course.beside.join("downloads");
    for name in ["first", "fixed"] {
        unzip(&course.beside.join(format!("{name}.zip")), &downloads);
    }
    let tops = fs::read_dir(&downloads).unwrap();
    let tops = tops.map(|top| top.unwrap().file_name().into_string().unwrap());
    let tops = tops.inspect(|top| has(top, "huarong-steps-0-1-"));
    let mut unpacked =
        Vec::from_iter(tops.map(|top| files_in(&course, &format!("downloads/{top}"))));
    let mut written = ["first", "fixed"].map(|name| files_in(&course, name));
    unpacked.sort();
    written.sort();
    assert!(unpacked == written);

    fs::remove_dir_all(course.beside.join("first")).unwrap();
    has(
        &hand_out(&course, 2, "first", &["--zip"]).stderr,
        "first.zip exists already",
    );
    assert!(!course.beside.join("first").exists());
}

/// Changes one of step 1's files, and expects a refusal with `cause`.
fn is_refused(course: &Scratch, file: &Path, [old, new]: [&str; 2], cause: &str) {
    let text = read(file);
    has(&text, old);
    write(file, text.replace(old, new));
    let mut command = course.command();
    command.args(["handout", "--steps=1", "--zip"]);
    let said = ends(2, command.arg(course.beside.join("new/week")));
    has(&said.stderr, "step01_grid is not ready");
    has(&said.stderr, cause);
    assert!(files_under(&course.beside).is_empty() && !course.beside.join("new").exists());
    write(file, text);
}

#[test]
fn a_task_that_one_file_lacks_stops_the_handout() {
    let course = crate::quick();
    let (step, renamed) = (course.step(1), ["fn ordered_tiles", "fn other"]);
    let tests = step.folder().join("tests/step.rs");
    is_refused(
        &course,
        &step.starter(),
        renamed,
        "the starter has no function `ordered_tiles`",
    );
    is_refused(
        &course,
        &step.solution(),
        renamed,
        "the solution has no function",
    );
    is_refused(
        &course,
        &tests,
        ["fn task2_", "fn task1_b_"],
        "task 2 has no test",
    );
    is_refused(&course, &tests, ["fn task2_", "fn task9_"], "does not list");
}

#[test]
#[ignore = "compiles steps 0 and 1; run by .ci/run"]
fn a_solution_or_a_starter_that_disagrees_with_the_tests_stops_the_handout() {
    let course = crate::compiling();
    let (step, opening) = (course.step(1), "-> Vec<usize> {");
    let wrong = [opening, "-> Vec<usize> { if width > 0 { return vec![]; }"];
    is_refused(
        &course,
        &step.solution(),
        wrong,
        "the solution fails task1_",
    );
    is_refused(
        &course,
        &step.starter(),
        [opening, "-> u8 {"],
        "the starter does not compile",
    );
    let solved = [&read(&step.starter())[..], &course.solution(1)];
    is_refused(
        &course,
        &step.starter(),
        solved,
        "the starter passes task 1",
    );
    ends(
        0,
        course
            .command()
            .args(["handout", "--steps=1", "--no-book"])
            .arg(&course.beside),
    );
}
