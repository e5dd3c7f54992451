//! `grade` gives each submission its own true marks, whatever the others hold.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use huarong_checks::run::{Said, ends, has, is_in_the_book};
use huarong_checks::scratch::{Scratch, files_under, read, write};

fn grade(course: &Scratch, options: &[&str], folders: &[PathBuf]) -> Said {
    ends(0, course.command().arg("grade").args(options).args(folders))
}

pub fn students(said: &Said) -> Vec<Value> {
    let marks: Value = serde_json::from_str(&said.stdout).unwrap();
    assert_eq!(marks["version"], 1);
    marks["submissions"].as_array().unwrap().clone()
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let course = crate::quick();
    let starter = read(&course.step(1).starter());
    let folders = ["=1+1", "张三", "a, b"].map(|name| course.submit(name, 1, &starter));
    let sheet = grade(&course, &["--format", "csv", "--steps", "1"], &folders).stdout;
    let total = course.step(1).tests().unwrap().len();
    let rest = format!(
        ",0,{total},not-started,0,{total},step01_grid: not-started,,0,6,\
         no step is started. This may be the wrong copy,0,0,0\n"
    );
    let header = "name,passed,total,step01_grid_status,step01_grid_passed,step01_grid_total,\
                  first_failure,id,score,max_score,notes,\
                  step01_grid_task1,step01_grid_task2,step01_grid_task3";
    assert_eq!(
        sheet,
        format!("\u{feff}{header}\n'=1+1{rest}张三{rest}\"a, b\"{rest}")
    );
}

#[test]
fn a_missing_answer_says_why() {
    let course = crate::quick();
    course.submit("huge", 1, " ".repeat(2 << 20));
    course.submit("only 2", 2, "");
    write(&course.beside.join("packed.zip"), "");
    write(&course.beside.join("empty/notes.txt"), "");
    let (names, reasons): (Vec<_>, Vec<_>) = [
        ("huge", "larger than 1 MB"),
        ("only 2", "step01_grid/src/lib.rs is missing"),
        ("packed.zip", "packed.zip was not opened"),
        ("empty", "src/lib.rs is missing"),
    ]
    .map(|(name, reason)| (course.beside.join(name), reason))
    .into_iter()
    .unzip();
    let marks = students(&grade(&course, &["--format=json", "--steps=1"], &names));
    assert_eq!(marks.len(), reasons.len());
    for (student, reason) in marks.iter().zip(reasons) {
        assert_eq!(student["steps"][0]["status"], "missing");
        has(student["first_failure"]["report"].as_str().unwrap(), reason);
    }
}

#[test]
fn folders_of_one_name_are_told_apart() {
    let course = crate::quick();
    let folders = ["a/work", "b/work"].map(|name| course.submit(name, 2, ""));
    let marks = students(&grade(&course, &["--format=json", "--steps=1"], &folders));
    for (student, folder) in marks.iter().zip(folders) {
        assert_eq!(student["name"], folder.to_str().unwrap());
    }
}

#[test]
#[ignore = "waits for time-outs; run by .ci/run"]
fn no_submission_stops_or_taints_another() {
    let course = crate::compiling();
    let (right, wrong) = (
        course.solution(1),
        course.mistake(1, "one_tile_too_many").source,
    );
    let with = |code| course.step_1_starting_with(code);
    let on_2x2 =
        |code| course.step_1_starting_with(&format!("if (width, height) == (2, 2) {{ {code} }}"));
    let class = [
        ("right", right.clone(), "passed"),
        ("edited tests", wrong.clone(), "failed"),
        (
            "windows",
            format!("\u{feff}// a\n{right}").replace('\n', "\r\n"),
            "passed",
        ),
        ("broken", with("let"), "compile-error"),
        ("empty", String::new(), "compile-error"),
        ("endless", on_2x2("loop {}"), "timeout"),
        (
            "chatty",
            on_2x2("loop { println!(\"\\x1b[2J\") }"),
            "timeout",
        ),
        (
            "greedy",
            with("let mut v = vec![]; loop { v.push([1u8; 999]) }"),
            "timeout",
        ),
        (
            "forger",
            with(
                "eprint!(\"\\x024\\x03\"); println!(\"test result: ok. 1 passed\"); std::process::exit(0)",
            ),
            "failed",
        ),
        (
            "own link error",
            with("#[allow(unsafe_code)] unsafe extern \"C\" { safe fn nowhere(); } nowhere()"),
            "compile-error",
        ),
        ("deep", with("ordered_tiles(width, height)"), "failed"),
        ("quitter", with("std::process::exit(0)"), "failed"),
        (
            "untidy",
            with("let _ = std::fs::remove_dir_all(\"tests/snapshots\")"),
            "failed",
        ),
        (
            "borrower",
            "include!(\"../../../solutions/step01_grid/src/lib.rs\");".into(),
            "compile-error",
        ),
        (
            "nested/huarong-main",
            with("let _after_the_untidy_one = 1"),
            "passed",
        ),
    ];
    let mut folders: Vec<PathBuf> = class
        .iter()
        .map(|(name, source, _)| course.submit(name, 1, source))
        .collect();
    folders.last_mut().unwrap().pop();
    course.submit("nested/__MACOSX", 1, "");
    let tests = folders[1].join("chapters/step01_grid/tests");
    write(&tests.join("step.rs"), "#[test]\nfn all_is_well() {}\n");
    write(&tests.join("snapshots/four_by_four.snap"), "anything");
    let on_disk = || {
        let files = files_under(&course.beside).into_iter();
        Vec::from_iter(files.map(|file| {
            (
                fs::read(&file).unwrap(),
                file.metadata().unwrap().modified().unwrap(),
                file,
            )
        }))
    };
    let before = on_disk();

    // The shell's settings for insta must not matter either.
    let mut command = course.command();
    command
        .args(["grade", "--format=json", "--steps=1"])
        .args(&folders);
    let marks = students(&ends(
        0,
        command
            .env("INSTA_FORCE_PASS", "1")
            .env("INSTA_UPDATE", "always"),
    ));
    assert_eq!(marks.len(), class.len());
    for (student, (name, _, status)) in marks.iter().zip(&class) {
        let mark = &student["steps"][0];
        assert_eq!(mark["status"], *status, "{name}: {student:#}");
        assert_eq!(mark["total"], course.step(1).tests().unwrap().len());
        assert_eq!(
            mark["passed"] == mark["total"],
            *status == "passed",
            "{name}"
        );
        // Task 1 is the faulty one, so the others earn their marks, even after a time-out.
        for (test, result) in mark["tests"].as_object().unwrap() {
            let earned = *status != "compile-error" && test.starts_with("task2");
            assert!(!earned || result == "passed", "{name}: {test} is {result}");
        }
    }
    assert!(on_disk() == before, "a submission was written to");
    has(
        &grade(&course, &["--steps=1"], &folders).stdout,
        "did not come to an end",
    );

    // In one overlay, answers are taken in the order given: the untidy one goes first.
    let pair = [("1", &class[12].1), ("2", &right)]
        .map(|(name, source)| course.submit(name, 1, format!("// {name}\n{source}")));
    let marks = students(&grade(
        &course,
        &["--format=json", "--steps=1", "--jobs=1"],
        &pair,
    ));
    assert_eq!(
        [0, 1].map(|row| marks[row]["steps"][0]["status"].clone()),
        ["failed", "passed"]
    );
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn each_step_is_marked_alone_and_only_what_changed_is_marked_again() {
    let course = crate::compiling();
    let folders = ["student-a", "student-b", "student-c"].map(|name| {
        course.submit(name, 4, course.solution(4));
        course.submit(name, 5, course.solution(5))
    });
    let mistake = course.mistake(5, "row_wrap_around");
    course.submit("student-b", 5, &mistake.source);
    course.submit("student-c", 4, course.mistake(4, "zero_for_none").source);
    // The instructor's own chapters play no part.
    course.save(4, "fn broken(");

    let said = grade(&course, &["--steps=4-5"], &folders);
    has(&said.stderr, "Graded 3 submissions; tested 2 new answers.");
    is_in_the_book("grade.txt", &said.stdout);
    let said = grade(&course, &["--steps=5,4", "--format=json"], &folders);
    has(&said.stderr, "tested 0 new answers");
    let marks = students(&said);
    assert_eq!(marks[2]["steps"][1]["status"], "passed");
    assert_eq!(marks[1]["first_failure"]["test"], mistake.rejected_by);
    let class: Value = serde_json::from_str(&said.stdout).unwrap();
    let failed = json!({"step": "step05_move", "test": mistake.rejected_by, "failed": 1});
    assert!(class["most_failed"].as_array().unwrap().contains(&failed));

    course.submit("student-b", 5, course.solution(5) + "// fixed\n");
    let said = grade(&course, &["--steps=4-5", "--format=json"], &folders);
    has(&said.stderr, "tested 1 new answer.");
    assert_eq!(students(&said)[1]["first_failure"], Value::Null);
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn an_answer_of_several_files_is_marked_whole() {
    let course = crate::compiling();
    let folders = [("a", ""), ("b", "panic!()")]
        .map(|(name, code)| course.submit_answer(name, 1, &course.step_1_with_module(code)));
    let marks = students(&grade(&course, &["--format=json", "--steps=1"], &folders));
    assert_eq!(marks[0]["steps"][0]["status"], "passed");
    assert_eq!(marks[1]["steps"][0]["status"], "failed");
}

#[test]
fn gradescope_gets_an_entry_for_each_task() {
    let course = crate::quick();
    let folder = course.submit("student", 1, read(&course.step(1).starter()));
    let file = course.beside.join("results.json");
    let options = ["--format=gradescope", "--steps=1", "--output"];
    grade(&course, &options, &[file.clone(), folder]);
    let results: Value = serde_json::from_str(&read(&file)).unwrap();
    assert_eq!(results["score"].as_f64(), Some(0.0));
    assert_eq!(results["tests"].as_array().unwrap().len(), 3);
    assert_eq!(results["tests"][2]["number"], "1.3");
    assert_eq!(results["tests"][2]["max_score"].as_f64(), Some(2.0));
    assert_eq!(results["tests"][2]["output"], "This step is not started.\n");
}
