//! `cargo course reset` and `restore`: they replace a student's files, once those are in a backup.

use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::backups::Backup;
use crate::files::relative;
use crate::text::show;
use crate::{Answer, Course, Language, Step, Tree, backups, passed};

pub fn reset(course: &Course, step: &Step) -> Result<ExitCode> {
    let (starter, file) = (
        step.starter_for(Language::current())?,
        step.source_in(Tree::Chapters),
    );
    starter
        .files()
        .get(step.exercise_path())
        .with_context(|| format!("{} is missing", step.starter().display()))?;
    passed::retire(course, step).context("cannot make a backup, so nothing was reset")?;
    show(&match replace(course, step, &starter, "reset")? {
        Some(backup) => format!("{file} is the starter again.\n{backup}"),
        None => format!("{file} is the starter already.\n"),
    })?;
    Ok(ExitCode::SUCCESS)
}

/// Puts the backup with `number` back, or else a passing answer that was lost, or the newest backup.
pub fn restore(course: &Course, step: &Step, number: Option<u32>) -> Result<ExitCode> {
    let (answer, path) = match (number, passed::lost(course, step)?) {
        (None, Some(answer)) => (answer, passed::folder(course.root(), step)),
        _ => {
            let backup = choose(course, step, number)?;
            (backup.read(step)?, backup.path)
        }
    };
    let (number, path) = (step.number(), relative(&path, course.root()));
    show(&match replace(course, step, &answer, "restored")? {
        Some(newer) => format!("Step {number} is restored from {path}\n{newer}"),
        None => format!("Step {number} is the same as {path} already.\n"),
    })?;
    Ok(ExitCode::SUCCESS)
}

fn choose(course: &Course, step: &Step, number: Option<u32>) -> Result<Backup> {
    let all = backups::list(course, step)?;
    let numbers: Vec<String> = all.iter().map(|it| it.number.to_string()).collect();
    let is_wanted = |it: &Backup| number.is_none_or(|number| number == it.number);
    all.into_iter()
        .rfind(is_wanted)
        .with_context(|| match numbers.is_empty() {
            true => format!("step {} has no backup", step.number()),
            false => format!(
                "step {} has only these backups: {}",
                step.number(),
                numbers.join(", ")
            ),
        })
}

/// Makes `new` the student's answer, unless it is already. Gives the lines about the backup.
pub fn replace(course: &Course, step: &Step, new: &Answer, verb: &str) -> Result<Option<String>> {
    let old = step.answer_in(Tree::Chapters)?;
    if old.normalized() == new.normalized() {
        return Ok(None);
    }
    let mut report = String::new();
    if !old.files().0.is_empty() && !step.is_starter(&old)? {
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
