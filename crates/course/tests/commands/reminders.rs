//! What a student is told beside a verdict: an answer that was lost, and an added dependency.

use huarong_checks::run::{has, lacks};
use huarong_checks::scratch::{read, write};
use huarong_course::Tree;

const LOST: &str = "cargo course restore 1\n";

#[test]
#[ignore = "compiles step 1; run by .ci/run"]
fn an_answer_that_passed_can_be_had_back_when_the_starter_is_put_over_it() {
    let course = crate::compiling();
    let (step, answer) = (course.step(1), course.step_1_with_module(""));
    let unpack_over = || course.save_answer(1, &step.starter_answer().unwrap());
    course.save_answer(1, &answer);
    lacks(&course.run(0, &["check", "1"]).stdout, LOST);
    course.save(1, "fn broken(");
    lacks(&course.run(1, &["check", "1"]).stdout, LOST);

    unpack_over();
    has(&course.run(0, &[]).stdout, LOST);
    has(&course.run(1, &["check", "1"]).stdout, LOST);
    course.run(0, &["restore", "1"]);
    assert_eq!(step.answer_in(Tree::Chapters).unwrap(), answer);

    // A reset is the student's own choice, and the copy becomes a backup.
    unpack_over();
    course.run(0, &["reset", "1"]);
    lacks(&course.run(0, &[]).stdout, LOST);
    course.run(0, &["restore", "1"]);
    assert_eq!(step.answer_in(Tree::Chapters).unwrap(), answer);
}

#[test]
fn an_added_dependency_is_warned_of_and_the_courses_own_are_not() {
    let course = crate::quick();
    lacks(&course.run(0, &[]).stdout, "warning");
    let path = course.step(1).folder().join("Cargo.toml");
    let added = read(&path).replace("[dependencies]", "[dependencies]\nrand.workspace = true");
    write(&path, added);
    let said = course.run(0, &[]).stdout;
    has(&said, "`rand` to chapters/step01_grid/Cargo.toml");
    assert_eq!(said.matches("warning").count(), 1);
}
