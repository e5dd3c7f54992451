//! A scratch copy of the course under `target/`, with some `src/lib.rs` files laid over its own.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::{Course, Step, Verdict};

/// What cargo needs in order to build and test the course.
const COPIED: [&str; 7] = [
    "Cargo.toml",
    "Cargo.lock",
    ".cargo",
    "chapters",
    "solutions",
    "crates",
    "tests",
];

/// Which copy of a step's `src/lib.rs` is replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tree {
    /// The chapter's: the step is judged alone.
    Chapters,
    /// The solution's: later steps, and the game, are built on it.
    Solutions,
}

/// A scratch copy of the course. It keeps its own `target/`, so only what changed is built again.
pub struct Overlay {
    root: PathBuf,
    _lock: File,
}

impl Overlay {
    /// Brings the scratch copy called `name` up to date, and waits if another process is using it.
    pub fn open(course: &Course, name: &str) -> Result<Overlay> {
        let root = course.root().join("target").join("overlay").join(name);
        fs::create_dir_all(&root).with_context(|| format!("cannot create {}", root.display()))?;
        let lock = File::create(root.join("lock"))?;
        lock.lock()?;
        for part in COPIED {
            mirror(&course.root().join(part), &root.join(part))
                .with_context(|| format!("cannot copy {part} to {}", root.display()))?;
        }
        Ok(Overlay { root, _lock: lock })
    }

    /// The top folder of the scratch copy.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Makes `source` the step's `src/lib.rs` in one tree of the scratch copy.
    pub fn lay(&self, tree: Tree, step: &Step, source: impl AsRef<[u8]>) -> Result<()> {
        let tree = match tree {
            Tree::Chapters => "chapters",
            Tree::Solutions => "solutions",
        };
        let path = self.root.join(tree).join(step.name()).join("src/lib.rs");
        write_if_changed(&path, source.as_ref())
            .with_context(|| format!("cannot write {}", path.display()))
    }

    /// A cargo command that runs in the scratch copy, and builds into its `target/`.
    pub fn cargo(&self) -> Command {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        command
            .current_dir(&self.root)
            .env("CARGO_TARGET_DIR", self.root.join("target"))
            .env("CARGO_TERM_COLOR", "never")
            .stdin(Stdio::null());
        command
    }

    /// Runs the chapter's tests on `source`.
    pub fn judge(&self, step: &Step, source: impl AsRef<[u8]>) -> Result<Verdict> {
        self.lay(Tree::Chapters, step, source)?;
        let results = self.root.join("results");
        if results.exists() {
            fs::remove_dir_all(&results)?;
        }
        fs::create_dir(&results)?;
        let output = self
            .cargo()
            .args(["test", "-p", step.name()])
            .env("HUARONG_RESULTS", &results)
            .env("RUST_TEST_THREADS", "1")
            .output()
            .context("cannot run cargo")?;
        Verdict::read(step, &results, &output)
    }
}

/// Makes `copy` the same as `original`, touching only what differs: cargo goes by modification times.
fn mirror(original: &Path, copy: &Path) -> Result<()> {
    let mut wanted = HashSet::new();
    for file in files_under(original)? {
        let path = match file.strip_prefix(original)? {
            inner if inner.as_os_str().is_empty() => copy.to_path_buf(),
            inner => copy.join(inner),
        };
        write_if_changed(&path, &fs::read(&file)?)?;
        wanted.extend(path.ancestors().map(Path::to_path_buf));
    }
    if copy.exists() {
        for entry in WalkDir::new(copy).contents_first(true) {
            match entry? {
                entry if wanted.contains(entry.path()) => {}
                entry if entry.file_type().is_dir() => fs::remove_dir(entry.path())?,
                entry => fs::remove_file(entry.path())?,
            }
        }
    }
    Ok(())
}

fn files_under(path: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if path.exists() {
        for entry in WalkDir::new(path) {
            let entry = entry?;
            if entry.file_type().is_file() {
                files.push(entry.into_path());
            }
        }
    }
    Ok(files)
}

fn write_if_changed(path: &Path, contents: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(path, contents)
}
