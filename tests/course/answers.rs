//! Right answers pass, whatever their style.

use huarong_checks::{answer, chosen_steps, files_for, overlay};
use huarong_course::Status;

#[test]
#[ignore = "compiles every answer; run by .ci/run"]
fn each_answer_in_another_style_passes() {
    let overlay = overlay();
    for step in chosen_steps() {
        let files = files_for("answers", &step);
        assert!(!files.is_empty(), "add to tests/answers/{}", step.name());
        for file in files {
            let answer = answer::read(&file, &step).unwrap();
            let verdict = overlay.judge_answer(&step, &answer).unwrap();
            let (name, stderr, stdout) = (file.display(), &verdict.stderr, &verdict.stdout);
            assert_eq!(verdict.status(), Status::Passed, "{name}\n{stderr}{stdout}");
        }
    }
}
