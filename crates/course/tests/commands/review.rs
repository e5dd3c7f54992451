//! `review` gives advice, and changes nothing.

use huarong_checks::run::{has, is_in_the_book, lacks};
use huarong_course::Tree;

#[test]
#[ignore = "runs clippy on a chapter; run by .ci/run"]
fn a_passing_step_gets_advice_on_its_own_files_and_still_passes() {
    let course = crate::compiling();
    let answer = course.step_1_with_module("let word = String::new(); assert!(word.len() == 0);");
    course.save_answer(1, &answer);
    has(
        &course.run(0, &["check", "1"]).stdout,
        "cargo course review 1",
    );
    let said = course.run(0, &["review"]).stdout;
    for wanted in [
        "cargo fmt -p step01_grid",
        "is_empty",
        "src/helper.rs:1",
        "+++ solutions/",
    ] {
        has(&said, wanted);
    }
    assert_eq!(course.step(1).answer_in(Tree::Chapters).unwrap(), answer);
    course.run(0, &["check", "1"]);

    course.solve(1);
    is_in_the_book("review.txt", &course.run(0, &["review", "1"]).stdout);
}

#[test]
#[ignore = "runs clippy on a chapter; run by .ci/run"]
fn the_solution_is_not_shown_before_the_step_passes() {
    let course = crate::compiling();
    has(&course.run(0, &["review"]).stdout, "nothing to review");
    course.save(1, course.mistake(1, "no_trim").source);
    lacks(&course.run(0, &["review"]).stdout, "+++");
    course.save(1, "fn broken(");
    has(&course.run(1, &["review"]).stdout, "must compile first");
}
