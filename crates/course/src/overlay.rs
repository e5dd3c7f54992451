//! A scratch copy of the course under `target/`, with some `src/lib.rs` files laid over its own.

use std::env;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use crate::files::{Files, write_if_changed};
use crate::{Course, Step, Verdict, text};

/// What cargo needs in order to build and test the course.
pub(crate) const COPIED: [&str; 7] = [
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
        let overlay = Overlay::lock(course, name)?;
        overlay.fill(&Files::read(course.root(), &COPIED)?)?;
        Ok(overlay)
    }

    /// Takes the scratch copy called `name` as it was left.
    pub(crate) fn lock(course: &Course, name: &str) -> Result<Overlay> {
        let root = course.root().join("target").join("overlay").join(name);
        let lock = fs::create_dir_all(&root)
            .and_then(|()| File::create(root.join("lock")))
            .with_context(|| format!("cannot write in {}", root.display()))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            text::tell(&format!(
                "Waiting for another run to finish with target/overlay/{name}"
            ));
            lock.lock()?;
        }
        Ok(Overlay { root, _lock: lock })
    }

    /// Makes the scratch copy hold `files`.
    pub(crate) fn fill(&self, files: &Files) -> Result<()> {
        files.mirror(&self.root, &COPIED)
    }

    /// The top folder of the scratch copy.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Makes `source` the step's `src/lib.rs` in one tree of the scratch copy.
    pub fn lay(&self, tree: Tree, step: &Step, source: impl AsRef<[u8]>) -> Result<()> {
        write_if_changed(&self.root.join(step.source_in(tree)), source.as_ref())
    }

    /// A cargo command that runs in the scratch copy, and builds into its `target/`.
    pub fn cargo(&self) -> Command {
        let mut command = cargo();
        command
            .current_dir(&self.root)
            .env("CARGO_TARGET_DIR", self.root.join("target"))
            .env("CARGO_BUILD_BUILD_DIR", self.root.join("target"))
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
        Ok(Verdict {
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            ..Verdict::read(step, &results)?
        })
    }
}

/// The cargo that started this program, or else the one on the path.
pub(crate) fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}
