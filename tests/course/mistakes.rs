//! Wrong answers are rejected, by the test that names the rule, with a report that can be read.

use huarong_checks::mistake::Mistake;
use huarong_checks::{chosen_steps, files_for, judge_all, lessons};
use huarong_course::TestStatus;

#[test]
#[ignore = "compiles every mistake; run by .ci/run"]
fn each_known_mistake_compiles_and_is_rejected_by_its_test() {
    for step in chosen_steps() {
        let mut rows = Vec::new();
        let mut shown = Vec::new();
        let files = files_for("mistakes", &step);
        let mistakes = files.iter().map(|file| Mistake::read(file, &step).unwrap());
        let mistakes: Vec<Mistake> = mistakes.collect();
        let verdicts = judge_all(&step, mistakes.iter().map(|it| &it.answer));
        for ((file, mistake), verdict) in files.iter().zip(mistakes).zip(verdicts) {
            let name = file.display();
            let test = verdict
                .tests
                .iter()
                .find(|test| test.name == mistake.rejected_by);
            let test = test.unwrap_or_else(|| panic!("{name}: there is no such test"));
            assert!(
                matches!(test.status, TestStatus::Failed | TestStatus::Timeout),
                "{name}: {} did not reject it\n{}{}",
                test.name,
                verdict.stderr,
                verdict.stdout
            );

            let report = &verdict.first_failure().unwrap().report;
            let is_a_lesson = report.contains("action:") && report.contains("yours:");
            assert!(
                is_a_lesson && report.lines().count() <= 32,
                "{name}:\n{report}"
            );
            assert!(
                !verdict.stdout.contains("cargo insta"),
                "{name}:\n{}",
                verdict.stdout
            );

            if mistake.in_the_book {
                rows.push(format!("- `{}`: {}\n", mistake.rejected_by, mistake.wrong));
                let anchor = file.file_stem().unwrap().display().to_string();
                shown.push((anchor, mistake, verdict));
            }
        }
        // Each starts with the test's name, so this is task order.
        rows.sort();
        lessons::is_current(&format!("{}/mistakes.md", step.name()), &rows.concat());
        lessons::failures_are_current(&step, &shown);
    }
}
