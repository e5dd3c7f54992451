//! Answers that are wrong in known ways.

use huarong_checks::mistake::Mistake;

use crate::scratch::{Scratch, read};

/// The solution of step 1, with `code` run first in task 1.
pub fn step_1_starting_with(course: &Scratch, code: &str) -> String {
    let (solution, opening) = (course.solution(1), "-> Vec<usize> {");
    assert!(solution.contains(opening));
    solution.replacen(opening, &format!("{opening} {code};"), 1)
}

/// One of the course's known mistakes.
pub fn mistake(course: &Scratch, step: usize, name: &str) -> Mistake {
    let file = format!("tests/mistakes/{}/{name}.diff", course.step(step).name());
    Mistake::parse(&read(&course.root.join(file)), &course.solution(step)).unwrap()
}
