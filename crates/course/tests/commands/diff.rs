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

#[test]
fn each_of_several_students_is_named_and_a_bad_folder_stops_no_other() {
    let course = crate::quick();
    for (name, step) in [("ann", 1), ("ann", 3), ("张三", 2)] {
        course.submit(name, step, format!("// by {name} in {step}\n"));
    }
    let mut command = course.command();
    command.args(["diff", "1-2"]);
    for name in ["ann", "nobody", "张三"] {
        command.arg("--from").arg(course.beside.join(name));
    }
    let said = ends(2, &mut command);
    let students: Vec<&str> = said.stdout.split("=== ").skip(1).collect();
    assert_eq!(students.len(), 2);
    has(students[0], "ann\n--- chapters/step01_grid/src/lib.rs");
    has(students[1], "-// by 张三 in 2");
    lacks(&said.stdout, "in 3");
    has(&said.stderr, "nobody: cannot find");
}

#[test]
fn layout_and_comments_can_be_ignored() {
    let course = crate::quick();
    let solution = course.solution(1);
    let code = solution.lines().map(str::trim);
    let code: Vec<&str> = code.filter(|line| !line.starts_with("//")).collect();
    let squeezed = code.join("\n\n").replace(", ", ",/* mine */");
    course.save(1, &squeezed);
    course.run(1, &["diff", "1"]);
    course.run(0, &["diff", "1", "--ignore-layout"]);

    let line = squeezed.lines().count() + 1;
    course.save(1, squeezed + "\nconst A: &str =\n  \"a  // b\"; // why\n");
    let said = course.run(1, &["diff", "1", "--ignore-layout"]).stdout;
    let changed = said.lines().skip(2).filter(|it| it.starts_with(['-', '+']));
    assert_eq!(Vec::from_iter(changed), ["-const A: &str = \"a  // b\";"]);
    let (_, rest) = said.split_once("@@ -").unwrap();
    let start: usize = rest.split(' ').next().unwrap().parse().unwrap();
    assert!((line - 10..line).contains(&start), "{said}");
}
