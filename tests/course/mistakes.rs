//! Wrong answers are rejected, by the test that names the rule, with a report that can be read.

use huarong_checks::mistake::Mistake;
use huarong_checks::{chosen_steps, files_for, judge_all};
use huarong_course::TestStatus;
use huarong_testkit::generated;

#[test]
#[ignore = "compiles every mistake; run by .ci/run"]
fn each_known_mistake_compiles_and_is_rejected_by_its_test() {
    for step in chosen_steps() {
        let mut rows = Vec::new();
        let mut examples = Vec::new();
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

            // The book shows a mistake as a student meets it, which is by its first failure.
            let first = verdict.first_failure().unwrap();
            let report = &first.report;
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

            if !mistake.in_the_book {
                continue;
            }
            let (wrong, test) = (mistake.wrong, &first.name);
            rows.push(format!("- `{}`: {wrong}\n", mistake.rejected_by));
            let anchor = file.file_stem().unwrap().display();
            let report = report.replace(std::path::MAIN_SEPARATOR, "/");
            examples.push(format!(
                "<details><summary><code>{test}</code></summary>\n\n{wrong}\n\n\
                 <!-- ANCHOR: {anchor} -->\n```text\n{report}```\n<!-- ANCHOR_END: {anchor} -->\n\n\
                 </details>\n"
            ));
        }
        // Both start with the test's name, so this is task order.
        rows.sort();
        examples.sort();
        generated::is_current(&format!("{}/mistakes.md", step.name()), &rows.concat());
        generated::is_current(
            &format!("{}/failures.md", step.name()),
            &examples.join("\n"),
        );
    }
}
