//! One step: its name, its metadata, and where its files are.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use toml_edit::{Item, Value};

use crate::Tree;

/// A step, as its folder in `chapters/` describes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    root: PathBuf,
    name: String,
    number: u32,
    title: String,
    concepts: Vec<String>,
    playable: bool,
}

impl Step {
    pub(crate) fn read(root: &Path, name: &str) -> Result<Step> {
        let number = name
            .strip_prefix("step")
            .and_then(|rest| rest.split_once('_')?.0.parse().ok())
            .with_context(|| format!("chapters/{name}: name a step's folder like step05_move"))?;
        let path = root.join("chapters").join(name).join("Cargo.toml");
        let manifest: toml_edit::DocumentMut = read(&path)?
            .parse()
            .with_context(|| format!("cannot read {}", path.display()))?;
        let field = |key: &str| {
            let metadata = manifest.get("package")?.get("metadata")?;
            metadata.get("course")?.get(key)
        };
        let missing = |key: &str| {
            format!(
                "{}: add `{key}` under [package.metadata.course]",
                path.display()
            )
        };
        let title = field("title").and_then(Item::as_str);
        let concepts = field("concepts").and_then(Item::as_array);
        let concepts = concepts.with_context(|| missing("concepts"))?.iter();
        Ok(Step {
            root: root.to_path_buf(),
            name: name.to_string(),
            number,
            playable: field("playable").and_then(|value| value.as_bool()) == Some(true),
            title: title.with_context(|| missing("title"))?.to_string(),
            concepts: concepts
                .filter_map(Value::as_str)
                .map(String::from)
                .collect(),
        })
    }

    /// The name of the folder and of the chapter's package, such as `step05_move`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name of the solution's package, such as `solution05_move`.
    pub fn solution_package(&self) -> String {
        self.name.replacen("step", "solution", 1)
    }

    /// The step's place in the course, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// What the step is about, in a few words.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The Rust that the step teaches.
    pub fn concepts(&self) -> &[String] {
        &self.concepts
    }

    /// Whether the step's program is a game, and not just a report.
    pub(crate) fn is_playable(&self) -> bool {
        self.playable
    }

    /// The chapter's folder.
    pub fn folder(&self) -> PathBuf {
        self.root.join("chapters").join(&self.name)
    }

    /// The file that a student edits.
    pub fn exercise(&self) -> PathBuf {
        self.folder().join("src").join("lib.rs")
    }

    /// That file as it was before any student touched it.
    pub fn starter(&self) -> PathBuf {
        self.folder().join(".starter").join("lib.rs")
    }

    /// That file filled in.
    pub fn solution(&self) -> PathBuf {
        let folder = self.root.join("solutions").join(&self.name);
        folder.join("src").join("lib.rs")
    }

    /// Whether a user means this step by `typed`.
    pub(crate) fn is_called(&self, typed: &str) -> bool {
        let typed = typed.trim().trim_end_matches(['/', '\\']).to_lowercase();
        let typed = typed.rsplit(['/', '\\']).next().unwrap_or_default();
        let word = self.name.split_once('_').map(|(_, word)| word);
        typed == self.name
            || Some(typed) == word
            || typed.trim_start_matches("step").parse() == Ok(self.number)
    }

    /// The step's `src/lib.rs` in one tree, from the top of the course.
    pub(crate) fn source_in(&self, tree: Tree) -> String {
        let tree = match tree {
            Tree::Chapters => "chapters",
            Tree::Solutions => "solutions",
        };
        format!("{tree}/{}/src/lib.rs", self.name)
    }

    /// The names of the step's tests, in the order that they run.
    ///
    /// They are read from the source, so they are known even when an answer does not compile.
    pub fn tests(&self) -> Result<Vec<String>> {
        let source = read(&self.folder().join("tests").join("step.rs"))?;
        let code = source
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        let mut names: Vec<String> = String::from_iter(code)
            .split("#[test]")
            .skip(1)
            .filter_map(|test| Some(test.split_once("fn ")?.1.split_once('(')?.0.to_string()))
            .collect();
        names.sort();
        Ok(names)
    }
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
