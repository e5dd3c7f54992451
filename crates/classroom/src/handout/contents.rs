//! The files of a handout, made in memory from those of the full course.

use anyhow::{Context, Result};

use huarong_course::book::markup::INSTRUCTOR_PAGES;
use huarong_course::files::Files;
use huarong_course::{Course, ORIGINAL_MANIFEST, Step, Tree};

use super::{hints, manifest, numbers, pages, used};

/// What is handed out, with the steps' chapters. The solver and the finished game stay behind: they
/// are built on the solutions, and do the later steps' work over again.
const PARTS: [&str; 13] = [
    "Cargo.toml",
    "Cargo.lock",
    "README.md",
    "LICENSE",
    ".cargo",
    ".gitattributes",
    ".gitignore",
    "book",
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

/// The handout of `steps`, with at most `most_hints` for each task.
pub fn of(course: &Course, steps: &[&Step], most_hints: Option<usize>) -> Result<Files> {
    let mut files = Files::read(course.root(), &PARTS)?.only(|path| !is_left_out(path));
    let later: Vec<&Step> = course
        .steps()
        .iter()
        .filter(|it| !steps.contains(it))
        .collect();
    for step in &later {
        files
            .0
            .remove(&format!("book/src/steps/{}.md", step.name()));
    }
    for step in steps {
        files.0.extend(
            chapter(step, most_hints)?
                .inside(&step.folder_in(Tree::Chapters))
                .0,
        );
    }

    let paths: Vec<String> = files.0.keys().cloned().collect();
    let is_there = |path: &str| paths.iter().any(|there| there == path);
    let for_students = |path: &str, text: &str| match path {
        "Cargo.toml" => manifest::workspace(text, course.steps(), is_there),
        ".gitignore" => Ok(with_built_book(text)),
        "crates/compare/Cargo.toml" => manifest::compare(text, is_there),
        "crates/course/Cargo.toml" => manifest::without_tests(text),
        "README.md" | "book/src/index.md" if !later.is_empty() => {
            pages::for_students(path, &opening_page(text, steps, &later), is_there)
        }
        _ => pages::for_students(path, text, is_there),
    };
    for (path, bytes) in &mut files.0 {
        let others = [
            "Cargo.toml",
            ".gitignore",
            "crates/compare/Cargo.toml",
            "crates/course/Cargo.toml",
        ];
        if path.ends_with(".md") || others.contains(&path.as_str()) {
            let text = str::from_utf8(bytes).context("it is not UTF-8");
            let rewritten = text.and_then(|text| for_students(path, text));
            *bytes = rewritten
                .with_context(|| format!("cannot hand out {path}"))?
                .into();
        }
    }

    let mut files = used::only(&files);
    for folder in steps.iter().map(|step| step.folder_in(Tree::Chapters)) {
        let original = files
            .get(&format!("{folder}/Cargo.toml"))
            .unwrap_or_default()
            .to_vec();
        files
            .0
            .insert(format!("{folder}/{ORIGINAL_MANIFEST}"), original);
    }
    let workflow = include_str!("progress.yml");
    files
        .0
        .insert(".github/workflows/progress.yml".into(), workflow.into());
    Ok(files)
}

/// A step's chapter, with its starter in place of whatever the instructor has written there.
fn chapter(step: &Step, most_hints: Option<usize>) -> Result<Files> {
    let all = Files::read(&step.folder(), &[""])?;
    let mut files = all.only(|path| !is_hidden(&all, path) && !step.belongs_to_student(path));
    files.0.extend(step.starter_answer()?.files().clone().0);
    if let (Some(most), Some(text)) = (most_hints, files.0.get_mut("hints.md")) {
        *text = hints::limited(&String::from_utf8_lossy(text), most).into();
    }
    Ok(files)
}

/// Whether `path` is a hidden test of `chapter`, or a snapshot that only such tests name.
fn is_hidden(chapter: &Files, path: &str) -> bool {
    let is_hidden_test = |path: &str| path.starts_with("tests/hidden");
    let Some(snapshot) = path.strip_prefix("tests/snapshots/") else {
        return is_hidden_test(path);
    };
    let name = format!("\"{}\"", snapshot.trim_end_matches(".snap"));
    let tests = chapter.0.iter().filter(|(path, bytes)| {
        path.ends_with(".rs") && String::from_utf8_lossy(bytes).contains(&name)
    });
    let hidden: Vec<bool> = tests.map(|(path, _)| is_hidden_test(path)).collect();
    !hidden.contains(&false) && (snapshot.starts_with("hidden") || !hidden.is_empty())
}

/// A page that is read first, in a handout that lacks the `later` steps. It says so under its title.
fn opening_page(text: &str, steps: &[&Step], later: &[&Step]) -> String {
    let (title, rest) = text.split_once('\n').unwrap_or((text, ""));
    let mut page = format!(
        "{title}\n\n> This copy of the course has steps {}. If you have worked in an older copy, bring your answers\n\
         > here: run `cargo course import DIR` in this copy, with the older copy's folder as `DIR`.\n{rest}",
        numbers(steps)
    );
    // A command that is given as an example must work.
    for step in later {
        let example = |step: &Step| format!("-p {}", step.name());
        page = page.replace(&example(step), &example(steps[0]));
    }
    page
}

/// A `.gitignore` that lets the built book into a repository that is made from the handout.
fn with_built_book(gitignore: &str) -> String {
    let lines = gitignore.split_inclusive('\n');
    lines.filter(|line| line.trim() != "/book/book/").collect()
}

fn is_left_out(path: &str) -> bool {
    let mut starts = LEFT_OUT.iter().chain(&INSTRUCTOR_PAGES);
    starts.any(|start| path.starts_with(start))
        || path.starts_with("book/src/generated/") && path.ends_with("/mistakes.md")
}
