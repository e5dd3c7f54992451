//! `cargo course diff`: an exercise against its solution.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use console::style;
use similar::{ChangeTag, TextDiff};

use super::yes_or_no;
use crate::files::read;
use crate::source::normalized;
use crate::submission::Submission;
use crate::text::{printable, show, tell};
use crate::{Course, Step, Tree};

pub fn diff(course: &Course, step: Option<&Step>, from: Option<&Path>) -> Result<ExitCode> {
    course.needs_solutions("diff")?;
    let folder = from.unwrap_or(course.root());
    let submission = Submission::open(folder)?;
    if let Some(problem) = submission.problem() {
        bail!("{}: {problem}", folder.display());
    }
    let answer_to = |step: &Step| lines(&submission.answer(step)?, step, Tree::Chapters);
    if let Some(step) = step {
        return compare(step, &answer_to(step)?).map(yes_or_no);
    }
    let (mut begun, mut same) = (false, true);
    for step in course.steps() {
        match answer_to(step) {
            Ok(answer) if answer == lines(&read(&step.starter())?, step, Tree::Chapters)? => {}
            Ok(answer) => {
                begun = true;
                same &= compare(step, &answer)?;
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
fn compare(step: &Step, answer: &str) -> Result<bool> {
    let solution = lines(&read(&step.solution())?, step, Tree::Solutions)?;
    let [old, new] = [Tree::Chapters, Tree::Solutions].map(|tree| step.source_in(tree));
    if answer == solution {
        tell(&format!("{old} is the same as the solution."));
    } else {
        let heading = style(format!("--- {old}\n+++ {new}")).bold();
        show(&format!("{heading}\n{}", hunks(answer, &solution)))?;
    }
    Ok(answer == solution)
}

/// A file's text, with each line ended in the same way.
fn lines(source: &[u8], step: &Step, tree: Tree) -> Result<String> {
    let text = String::from_utf8(normalized(source))
        .ok()
        .with_context(|| {
            format!(
                "{} is not UTF-8, which Rust needs: save it as UTF-8",
                step.source_in(tree)
            )
        })?;
    Ok(text.replace('\r', "\n").trim_end_matches('\n').to_string() + "\n")
}

fn hunks(old: &str, new: &str) -> String {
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
