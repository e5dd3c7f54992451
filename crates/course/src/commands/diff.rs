//! `cargo course diff`: an exercise against its solution.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use console::style;
use similar::{ChangeTag, TextDiff};

use super::yes_or_no;
use crate::source::normalized;
use crate::text::{one_line, printable, show, tell};
use crate::{Answer, Course, Step, Submission, Tree};

pub fn diff(course: &Course, step: Option<&Step>, from: Option<&Path>) -> Result<ExitCode> {
    course.needs_solutions("diff")?;
    let folder = from.unwrap_or(course.root());
    let submission = Submission::open(folder)?;
    if let Some(problem) = submission.problem() {
        bail!("{}: {problem}", folder.display());
    }
    if let Some(step) = step {
        return compare(step, &submission.answer(step)?).map(yes_or_no);
    }
    let (mut begun, mut same) = (false, true);
    for step in course.steps() {
        let starter = step.starter_answer()?.normalized();
        let compared = submission.answer(step).and_then(|answer| {
            let is_begun = answer.normalized() != starter;
            is_begun
                .then(|| against_solution(step, &answer))
                .transpose()
        });
        match compared {
            Ok(None) => {}
            Ok(Some(text)) => {
                begun = true;
                same &= report(step, &text)?;
            }
            Err(error) => {
                same = false;
                tell(&format!("{error:#}"));
            }
        }
    }
    if !begun {
        tell("No step has been begun. To see one all the same, name it: cargo course diff 1");
    }
    Ok(yes_or_no(begun && same))
}

/// Shows how `answer` differs from the solution, and returns whether they are the same.
fn compare(step: &Step, answer: &Answer) -> Result<bool> {
    report(step, &against_solution(step, answer)?)
}

fn report(step: &Step, differences: &str) -> Result<bool> {
    match differences.is_empty() {
        true => tell(&format!(
            "{} is the same as the solution.",
            step.source_in(Tree::Chapters)
        )),
        false => show(differences)?,
    }
    Ok(differences.is_empty())
}

/// How each of the student's files differs from the solution's. It is empty if none does.
pub fn against_solution(step: &Step, answer: &Answer) -> Result<String> {
    let solution = step.answer_in(Tree::Solutions)?;
    let paths = [answer, &solution].map(|side| side.files().0.keys());
    let mut text = String::new();
    for path in paths.into_iter().flatten().collect::<BTreeSet<_>>() {
        let [old, new] = [Tree::Chapters, Tree::Solutions]
            .map(|tree| one_line(&format!("{}/{path}", step.folder_in(tree))));
        let (yours, theirs) = (lines(answer, path, &old)?, lines(&solution, path, &new)?);
        if yours != theirs {
            let heading = style(format!("--- {old}\n+++ {new}")).bold();
            text += &format!("{heading}\n{}", hunks(&yours, &theirs));
        }
    }
    Ok(text)
}

/// The text of one file, with each line ended in the same way. A file that is not there is empty.
fn lines(answer: &Answer, path: &str, name: &str) -> Result<String> {
    let Some(bytes) = answer.files().get(path) else {
        return Ok(String::new());
    };
    let text = String::from_utf8(normalized(bytes)).ok();
    let text = text.or((!path.ends_with(".rs")).then(|| "(not text)".to_string()));
    let text =
        text.with_context(|| format!("{name} is not UTF-8, which Rust needs: save it as UTF-8"))?;
    Ok(text.replace('\r', "\n").trim_end_matches('\n').to_string() + "\n")
}

/// The lines that differ, with their neighbours.
pub fn hunks(old: &str, new: &str) -> String {
    let mut text = String::new();
    for hunk in TextDiff::from_lines(old, new).unified_diff().iter_hunks() {
        text += &format!("{}\n", style(hunk.header()).cyan());
        for change in hunk.iter_changes() {
            let line = printable(change.value().trim_end_matches('\n'));
            let line = match change.tag() {
                ChangeTag::Delete => style(format!("-{line}")).red(),
                ChangeTag::Insert => style(format!("+{line}")).green(),
                ChangeTag::Equal => style(format!(" {line}")),
            };
            text += &format!("{line}\n");
        }
    }
    text
}
