//! What counts towards a mark, and what a student is told about it.

use huarong_checks::run::{has, lacks};
use huarong_checks::scratch::{read, write};
use huarong_course::Tree;
use serde_json::Value;

use crate::download::{file, marks, notes, run, save};

const HIDDEN: &str = "#[test]\nfn task1_a_secret() {\n    \
                      assert_eq!(step01_grid::ordered_tiles(61, 1).len(), 61);\n}\n";

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn hidden_tests_count_and_gradescope_does_not_show_them() {
    let course = crate::compiling();
    course.submit("a", 1, course.step_1_starting_with("assert!(width != 61)"));
    let hidden = course.step(1).folder().join("tests/hidden_more.rs");
    write(&hidden, HIDDEN);
    let said = run(
        &course,
        0,
        "--steps=1 --format=gradescope --feedback @back @a",
    );
    let results: Value = serde_json::from_str(&said.stdout).unwrap();
    assert_eq!(results["score"], 4);
    for test in results["tests"].as_array().unwrap() {
        let is_told = test["output"].as_str().unwrap().contains("task1_a_secret");
        assert_eq!(is_told, test["visibility"] == "hidden", "{test}");
    }
    has(&said.stdout, "task1_a_secret");
    has(
        &read(&course.beside.join("back/a.txt")),
        "hidden_more::task1_a_secret failed",
    );

    write(&hidden, HIDDEN.replace("task1_", ""));
    has(
        &run(&course, 2, "--steps=1 @a").stderr,
        "counts for no task",
    );
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn the_last_steps_are_marked_from_bare_files_and_step_13_refuses_hidden_tests() {
    let course = crate::compiling();
    let mut files = Vec::new();
    for number in 12..=14 {
        let solution = course.step(number).answer_in(Tree::Solutions).unwrap();
        let bare = solution.files().0.iter();
        files.extend(bare.map(|(path, bytes)| file(path.rsplit('/').next().unwrap(), bytes)));
    }
    save(&course, "a.zip", &files);
    let student = marks(&course, "--steps=12-14 @a.zip").remove(0);
    assert_eq!(student["first_failure"], Value::Null);
    assert_eq!(student["score"], student["max_score"]);
    assert_eq!(notes(&student), "");

    write(
        &course.step(13).folder().join("tests/hidden.rs"),
        "#[test]\nfn task1_a() {}\n",
    );
    has(
        &run(&course, 2, "--steps=13 @a.zip").stderr,
        "cannot have hidden tests",
    );
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn a_starter_of_the_first_release_is_not_an_answer_to_choose_from() {
    let course = crate::compiling();
    let released = course.root.join("tests/released/0f62acd");
    course.submit("a", 5, read(&released.join("starters/step05_move.rs")));
    course.submit(
        "a/new",
        5,
        read(&released.join("chapters/step05_move/src/lib.rs")),
    );
    let student = marks(&course, "--steps=5,12 @a").remove(0);
    assert_eq!(student["score"], 8);
    has(
        &notes(&student),
        "graded new/chapters/step05_move/src/lib.rs, since",
    );
    has(&notes(&student), "no answer was found for step12_own_types");
}

#[test]
#[ignore = "compiles chapters; run by .ci/run"]
fn a_helper_in_an_earlier_step_is_used_and_a_broken_step_costs_only_itself() {
    let course = crate::compiling();
    let uses_helper = course.solution(5) + "pub use step04_find_blank::helper;\n";
    for name in ["a", "b"] {
        course.submit(name, 3, "fn broken(");
        course.submit(name, 5, &uses_helper);
    }
    course.submit("a", 4, course.solution(4) + "pub fn helper() {}\n");
    course.submit("b", 4, course.solution(4));
    let students = marks(&course, "--steps=5 @a @b");
    assert_eq!([&students[0]["score"], &students[1]["score"]], [8, 0]);
    assert_eq!(
        notes(&students[0]),
        "step05_move: was built on their own step04_find_blank\n"
    );
    lacks(&notes(&students[1]), "their own");
}
