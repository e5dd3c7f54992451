//! `cargo course handout`: a copy of the course that holds no answers.

mod manifest;
mod pages;

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use huarong_course::book::markup::INSTRUCTOR_PAGES;
use huarong_course::files::Files;
use huarong_course::text::{one_line, show, tell};
use huarong_course::{Course, Tree, book, cargo};

/// All that is handed out. The solver and the finished game stay behind: they are built on the
/// solutions, and do the later steps' work over again.
const PARTS: [&str; 14] = [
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
    "crates/compare",
    "crates/course",
    "crates/support",
    "crates/testkit",
];

/// What is left out of those parts, with the instructors' pages. The full course's built book has
/// the solutions in it, so a handout's is built from its own pages.
const LEFT_OUT: [&str; 4] = [
    "book/book/",
    "crates/compare/tests/",
    "crates/course/benches/",
    "crates/course/tests/",
];

#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Do not build the book. Each student's `cargo course book` then builds it
    #[arg(long)]
    no_book: bool,
}

pub fn run(course: &Course, Args { folder, no_book }: &Args) -> Result<ExitCode> {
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

    let mut cargo = cargo();
    let pruned = cargo
        .args(["update", "--workspace", "--offline"])
        .current_dir(folder)
        .output();
    if !pruned.is_ok_and(|output| output.status.success()) {
        tell(
            "warning: the handout's Cargo.lock still lists the solutions. Its first build will fix that.",
        );
    }
    if !no_book && let Err(error) = book::update(folder, course.root()) {
        tell(&format!(
            "warning: the handout has no built book, so each student's `cargo course book` \
             must build it. The cause: {error:#}"
        ));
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
        let folder = step.folder_in(Tree::Chapters);
        for path in step
            .answer_in(Tree::Chapters)?
            .files()
            .inside(&folder)
            .0
            .keys()
        {
            files.0.remove(path);
        }
        files
            .0
            .extend(step.starter_answer()?.files().inside(&folder).0);
    }
    let paths: Vec<String> = files.0.keys().cloned().collect();
    let is_there = |path: &str| paths.iter().any(|there| there == path);
    for (path, bytes) in &mut files.0 {
        let text = || str::from_utf8(bytes).context("it is not UTF-8");
        let rewritten = match path.as_str() {
            "Cargo.toml" => {
                text().and_then(|text| manifest::workspace(text, course.steps(), is_there))
            }
            ".gitignore" => text().map(with_built_book),
            "crates/compare/Cargo.toml" => {
                text().and_then(|text| manifest::compare(text, is_there))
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

/// A `.gitignore` that lets the built book into a repository that is made from the handout.
fn with_built_book(gitignore: &str) -> String {
    let lines = gitignore.split_inclusive('\n');
    lines.filter(|line| line.trim() != "/book/book/").collect()
}

fn is_left_out(path: &str) -> bool {
    let mut starts = LEFT_OUT.iter().chain(&INSTRUCTOR_PAGES);
    starts.any(|start| path.starts_with(start))
        || path.starts_with("chapters/") && path.contains("/tests/hidden")
        || path.starts_with("book/src/generated/") && path.ends_with("/mistakes.md")
}
