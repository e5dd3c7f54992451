//! Right answers pass, whatever their style.

use huarong_checks::{answer, chosen_steps, files_for, judge_all};
use huarong_course::Status;

#[test]
#[ignore = "compiles every answer; run by .ci/run"]
fn each_answer_in_another_style_passes() {
    for step in chosen_steps() {
        let files = files_for("answers", &step);
        assert!(!files.is_empty(), "add to tests/answers/{}", step.name());
        let answers = files.iter().map(|file| answer::read(file, &step).unwrap());
        for (file, verdict) in files.iter().zip(judge_all(&step, &Vec::from_iter(answers))) {
            let (name, stderr, stdout) = (file.display(), &verdict.stderr, &verdict.stdout);
            assert_eq!(verdict.status(), Status::Passed, "{name}\n{stderr}{stdout}");
        }
    }
}
