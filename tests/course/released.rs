//! What was a right answer in a release still is. `tests/released/` keeps each release's files.

use std::fs;

use huarong_checks::{answer, chosen_steps, course, judge_all, read};
use huarong_course::{Answer, Status, Tree};

#[test]
#[ignore = "compiles every released answer; run by .ci/run"]
fn released_answers_pass_and_released_starters_are_not_started() {
    let mut judged = 0;
    let release = course().root().join("tests/released/0f62acd");
    let steps = chosen_steps();
    let steps: Vec<_> = steps
        .iter()
        .filter(|it| (1..=11).contains(&it.number()))
        .collect();
    for step in &steps {
        let solution = read(&release.join(step.source_in(Tree::Chapters)));
        let starter = read(&release.join(format!("starters/{}.rs", step.name())));
        let mut sources = vec![(starter, Status::NotStarted)];
        for file in fs::read_dir(release.join("answers").join(step.name())).unwrap() {
            let source = answer::merged(&read(&file.unwrap().path()), &solution).unwrap();
            sources.push((source, Status::Passed));
        }
        sources.push((solution, Status::Passed));
        let answers = sources
            .iter()
            .map(|(source, _)| Answer::default().with("src/lib.rs", source));
        let verdicts = judge_all(step, &Vec::from_iter(answers));
        for ((_, status), verdict) in sources.into_iter().zip(verdicts) {
            let (name, stderr, stdout) = (step.name(), &verdict.stderr, &verdict.stdout);
            assert_eq!(verdict.status(), status, "{name}\n{stderr}{stdout}");
            judged += 1;
        }
    }
    assert!(judged >= 3 * steps.len());
}
