//! Every step has the parts that students, and the tools, count on.

use std::collections::BTreeSet;

use huarong_checks::mistake::Mistake;
use huarong_checks::{course, files_for, read};
use huarong_course::{Tree, task_of_test};

#[test]
fn a_step_has_two_to_five_tasks_and_each_is_tested() {
    for step in course().steps() {
        let (name, tasks) = (step.name(), step.tasks());
        let numbers: Vec<u32> = tasks.iter().map(|task| task.number).collect();
        assert!(
            (2..=5).contains(&tasks.len()),
            "{name} has tasks {numbers:?}"
        );
        assert!(numbers.iter().copied().eq(1..=tasks.len() as u32), "{name}");
        assert!(tasks.is_sorted_by_key(|task| task.part), "{name}");
        let tests = step.tests().unwrap();
        let tested: BTreeSet<u32> = tests.iter().filter_map(|it| task_of_test(it)).collect();
        assert!(tested.iter().eq(&numbers), "{name}: name tests taskN_…");
    }
}

#[test]
fn each_function_of_a_task_is_in_the_solution() {
    for step in course().steps() {
        let solution = step.answer_in(Tree::Solutions).unwrap();
        for function in step.tasks().iter().flat_map(|task| &task.functions) {
            let mut sources = solution.sources();
            let found = sources.any(|(_, source)| source.contains(&format!("fn {function}(")));
            assert!(found, "{}: there is no function {function}", step.name());
        }
    }
}

#[test]
fn each_task_has_three_hints() {
    for step in course().steps() {
        let hints = format!("\n{}", read(&step.folder().join("hints.md")));
        let sections = hints.split("\n### ").skip(1);
        let counts: Vec<usize> = sections.map(|it| it.matches("<summary>").count()).collect();
        assert_eq!(counts, vec![3; step.tasks().len()], "{}", step.name());
    }
}

#[test]
fn the_comments_of_a_starter_fit_the_books_code_box() {
    for step in course().steps() {
        for (path, source) in step.starter_answer().unwrap().sources() {
            for line in source
                .lines()
                .filter(|it| it.trim_start().starts_with("//"))
            {
                assert!(line.chars().count() <= 76, "{}/{path}: {line}", step.name());
            }
        }
    }
}

#[test]
fn a_step_has_at_least_four_known_mistakes_and_each_names_a_real_test() {
    for step in course().steps() {
        let files = files_for("mistakes", step);
        assert!(files.len() >= 4, "add to tests/mistakes/{}", step.name());
        for file in files {
            let mistake = Mistake::read(&file, step).unwrap();
            let known = step.tests().unwrap().contains(&mistake.rejected_by);
            assert!(known, "{}: there is no such test", file.display());
        }
    }
}
