//! `cargo course reset` and `restore`: they replace a student's files, once those are in a backup.

use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::files::relative;
use crate::text::show;
use crate::{Answer, Course, Step, Tree, backups};

pub fn reset(course: &Course, step: &Step) -> Result<ExitCode> {
    let (starter, file) = (step.starter_answer()?, step.source_in(Tree::Chapters));
    starter
        .files()
        .get(step.exercise_path())
        .with_context(|| format!("{} is missing", step.starter().display()))?;
    show(&match replace(course, step, &starter, "reset")? {
        Some(backup) => format!("{file} is the starter again.\n{backup}"),
        None => format!("{file} is the starter already.\n"),
    })?;
    Ok(ExitCode::SUCCESS)
}

/// Puts the backup with `number` back, or else the newest one.
pub fn restore(course: &Course, step: &Step, number: Option<u32>) -> Result<ExitCode> {
    let all = backups::list(course, step)?;
    let mut wanted = all
        .iter()
        .filter(|it| number.is_none_or(|number| number == it.number));
    let backup = wanted.next_back().with_context(|| {
        let numbers: Vec<String> = all.iter().map(|it| it.number.to_string()).collect();
        match numbers.is_empty() {
            true => format!("step {} has no backup", step.number()),
            false => format!(
                "step {} has only these backups: {}",
                step.number(),
                numbers.join(", ")
            ),
        }
    })?;
    let (step_number, path) = (step.number(), relative(&backup.path, course.root()));
    show(
        &match replace(course, step, &backup.read(step)?, "restored")? {
            Some(newer) => format!("Step {step_number} is restored from {path}\n{newer}"),
            None => format!("Step {step_number} is the same as {path} already.\n"),
        },
    )?;
    Ok(ExitCode::SUCCESS)
}

/// Makes `new` the student's answer, unless it is already. Gives the lines about the backup.
fn replace(course: &Course, step: &Step, new: &Answer, verb: &str) -> Result<Option<String>> {
    let old = step.answer_in(Tree::Chapters)?;
    if old.normalized() == new.normalized() {
        return Ok(None);
    }
    let mut report = String::new();
    if !old.files().0.is_empty() && old.normalized() != step.starter_answer()?.normalized() {
        let backup = backups::add(course, step, &old)
            .with_context(|| format!("cannot make a backup, so nothing was {verb}"))?;
        report = format!(
            "Your version is kept in {}\nTo get it back: cargo course restore {} {}\n",
            relative(&backup.path, course.root()),
            step.number(),
            backup.number
        );
    }
    // The files are written anew, so cargo sees that they have changed.
    let replaced = new.replace_in(step, &step.folder());
    replaced.with_context(|| format!("{report}the step could not be {verb}"))?;
    Ok(Some(report))
}
