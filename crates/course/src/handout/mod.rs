//! `cargo course handout`: a copy of the course that holds no answers.

mod manifest;
mod pages;

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use crate::files::{Files, read};
use crate::text::{one_line, show, tell};
use crate::{Course, Tree, overlay};

/// All that is handed out. The solver and the finished game stay behind: they are built on the
/// solutions, and do the later steps' work over again.
const PARTS: [&str; 13] = [
    "Cargo.toml",
    "Cargo.lock",
    "README.md",
    "LICENSE",
    ".cargo",
    ".gitattributes",
    ".gitignore",
    "book",
    "chapters",
    "crates/board",
    "crates/course",
    "crates/support",
    "crates/testkit",
];

/// What is left out of those parts. A built book has the solutions in it.
const LEFT_OUT: [&str; 5] = [
    "book/book/",
    "book/src/instructors/",
    "book/src/maintainers.md",
    "crates/course/benches/",
    "crates/course/tests/",
];

pub fn run(course: &Course, folder: &Path) -> Result<ExitCode> {
    course.needs_solutions("handout")?;
    let name = folder.display();
    match fs::read_dir(folder) {
        Ok(mut entries) => ensure!(
            entries.next().is_none(),
            "{name} is not empty. Name a new or empty folder"
        ),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error).with_context(|| format!("cannot use {name} as a folder")),
    }
    contents(course)?.write(folder)?;

    let mut cargo = overlay::cargo();
    let pruned = cargo
        .args(["update", "--workspace", "--offline"])
        .current_dir(folder)
        .output();
    if !pruned.is_ok_and(|output| output.status.success()) {
        tell(
            "warning: the handout's Cargo.lock still lists the solutions. Its first build will mend that.",
        );
    }
    let name = one_line(&name.to_string());
    show(&format!(
        "The handout is in {name}. Students start there with: cargo course\n"
    ))?;
    Ok(ExitCode::SUCCESS)
}

/// The whole handout. It is made in memory, so that an error leaves no half of one behind.
fn contents(course: &Course) -> Result<Files> {
    let whole = Files::read(course.root(), &PARTS)?;
    let mut files = whole.only(|path| !is_left_out(path));
    for step in course.steps() {
        // The instructor may have worked the exercise.
        files
            .0
            .insert(step.source_in(Tree::Chapters), read(&step.starter())?);
    }
    let paths: Vec<String> = files.0.keys().cloned().collect();
    let is_there = |path: &str| paths.iter().any(|there| there == path);
    for (path, bytes) in &mut files.0 {
        let text = || str::from_utf8(bytes).context("it is not UTF-8");
        let rewritten = match path.as_str() {
            "Cargo.toml" => {
                text().and_then(|text| manifest::workspace(text, course.steps(), is_there))
            }
            "crates/course/Cargo.toml" => text().and_then(manifest::without_tests),
            _ if path.ends_with(".md") => {
                text().and_then(|text| pages::for_students(path, text, is_there))
            }
            _ => continue,
        };
        *bytes = rewritten
            .with_context(|| format!("cannot hand out {path}"))?
            .into();
    }
    // Output that only an instructor's passage shows may quote an answer.
    let shown_to_students = pages::included(&files);
    for path in pages::included(&whole).difference(&shown_to_students) {
        if path.starts_with("book/src/generated/") {
            files.0.remove(path);
        }
    }
    Ok(files)
}

fn is_left_out(path: &str) -> bool {
    LEFT_OUT.iter().any(|start| path.starts_with(start))
        || path.starts_with("book/src/generated/") && path.ends_with("/mistakes.md")
}
