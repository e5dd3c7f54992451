//! Every step has the parts that students, and the tools, count on.

use std::collections::BTreeSet;

use huarong_checks::mistake::Mistake;
use huarong_checks::{course, files_for, read};
use huarong_course::Step;

/// The numbers of the tasks that follow `prefix` in `text`.
fn tasks(text: &str, prefix: &str) -> BTreeSet<u32> {
    let after_prefix = text.split(prefix).skip(1);
    after_prefix
        .filter_map(|rest| rest.chars().next()?.to_digit(10))
        .collect()
}

fn tasks_of(step: &Step) -> BTreeSet<u32> {
    let hole = format!("\"step {}, task ", step.number());
    tasks(&read(&step.starter()), &hole)
}

#[test]
fn a_step_has_two_to_five_tasks_and_each_is_documented_and_tested() {
    for step in course().steps() {
        let (name, holes) = (step.name(), tasks_of(step));
        assert!((2..=5).contains(&holes.len()), "{name} has tasks {holes:?}");
        assert_eq!(holes, (1..=holes.len() as u32).collect(), "{name}");
        let documented = tasks(&read(&step.starter()), "/// Task ");
        assert_eq!(
            documented, holes,
            "{name}: start each task's doc with \"Task N\""
        );
        let tests = step.tests().unwrap().join(" ");
        assert_eq!(tasks(&tests, "task"), holes, "{name}: name tests taskN_…");
        assert!(tests.contains(" the_program_"), "{name}: test its program");
    }
}

#[test]
fn each_task_has_three_hints() {
    for step in course().steps() {
        let hints = read(&step.folder().join("hints.md"));
        assert_eq!(
            tasks(&hints, "### Task "),
            tasks_of(step),
            "{}",
            step.name()
        );
        for task in hints.split("### Task ").skip(1) {
            let levels = tasks(task, "<summary>Hint ");
            assert_eq!(levels, [1, 2, 3].into(), "{}: {task}", step.name());
        }
    }
}

#[test]
fn a_step_has_at_least_four_known_mistakes_and_each_names_a_real_test() {
    for step in course().steps() {
        let files = files_for("mistakes", step);
        assert!(files.len() >= 4, "add to tests/mistakes/{}", step.name());
        for file in files {
            let mistake = Mistake::parse(&read(&file), &read(&step.solution()))
                .unwrap_or_else(|error| panic!("{}: {error}", file.display()));
            let known = step.tests().unwrap().contains(&mistake.rejected_by);
            assert!(known, "{}: there is no such test", file.display());
        }
    }
}
