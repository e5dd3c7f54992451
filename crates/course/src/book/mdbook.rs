//! The mdbook program: finding it, installing it under `target/`, and running it.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::files::Files;
use crate::text::tell;
use crate::{Language, tr};

/// The version that is installed when the computer has none.
const VERSION: &str = "0.5.4";
/// How `mdbook --version` starts, for each version that can build the book.
const USABLE: &str = "mdbook v0.5.";

/// The settings of `book.toml` that differ in Chinese.
const IN_CHINESE: [(&str, &str); 3] = [
    ("MDBOOK_BOOK__LANGUAGE", "zh-CN"),
    ("MDBOOK_BOOK__TITLE", "Huarong 数字华容道"),
    ("MDBOOK_BOOK__DESCRIPTION", "动手做数字华容道，学会 Rust"),
];

/// An mdbook that can build the book.
pub struct Mdbook(PathBuf);

impl Mdbook {
    /// The mdbook under the course's `target/`, or else the one on the `PATH`.
    pub fn find(root: &Path) -> Option<Mdbook> {
        let mut places = [program_in(&own_folder(root)), "mdbook".into()].into_iter();
        places.find(|program| is_usable(program)).map(Mdbook)
    }

    /// Like [`Mdbook::find`], but installs one under `target/` if there is none.
    pub fn find_or_install(root: &Path) -> Result<Mdbook> {
        if let Some(found) = Mdbook::find(root) {
            return Ok(found);
        }
        let folder = own_folder(root);
        install(&folder)?;
        Ok(Mdbook(program_in(&folder)))
    }

    /// Builds the book in `sources`, with search. The paths in the result start at `book/book/`.
    pub fn build(&self, sources: &Files, language: Language) -> Result<Files> {
        let scratch =
            tempfile::tempdir().context(tr!("cannot make a folder to build the book in"))?;
        sources.write(scratch.path())?;
        let output = Command::new(&self.0)
            .args(["build", "book"])
            .current_dir(scratch.path())
            .env("MDBOOK_LOG", "warn")
            .env("MDBOOK_OUTPUT__HTML__SEARCH__ENABLE", "true")
            .envs(
                match language {
                    Language::English => &[][..],
                    Language::Chinese => &IN_CHINESE,
                }
                .iter()
                .copied(),
            )
            .output()
            .context(tr!("cannot run mdbook"))?;
        let log = String::from_utf8_lossy(&output.stderr);
        // mdbook logs an include that it cannot read, and still ends with success.
        ensure!(
            output.status.success() && !log.contains("ERROR"),
            tr!(
                "mdbook could not build the book:\n{log}",
                log = log.trim_end()
            )
        );
        if !log.is_empty() {
            tell(log.trim_end());
        }
        Files::read(scratch.path(), &[super::BUILT])
    }
}

fn own_folder(root: &Path) -> PathBuf {
    root.join("target").join("mdbook")
}

fn program_in(folder: &Path) -> PathBuf {
    folder.join("bin").join(format!("mdbook{EXE_SUFFIX}"))
}

fn is_usable(program: &Path) -> bool {
    let output = Command::new(program).arg("--version").output();
    output.is_ok_and(|output| output.stdout.starts_with(USABLE.as_bytes()))
}

/// Compiles mdbook into `folder`, as quickly as it can be done. Cargo shows the progress.
fn install(folder: &Path) -> Result<()> {
    tell(tr!(
        "The book is built by a program called mdbook. Cargo will now download and compile it,\n\
         into target/mdbook. This happens once. It needs a network, and takes a few minutes.\n"
    ));
    // The build folder stays until the end, so that an interrupted run goes on where it stopped.
    let build = folder.join("build");
    // Unless this folder is on the PATH, cargo tells the reader to put it there.
    let mut path = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    path.push(folder.join("bin"));
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["install", "mdbook", "--locked", "--force", "--debug"])
        .args(["--version", VERSION])
        .args(["--no-default-features", "--features", "search"])
        .arg("--root")
        .arg(folder)
        .arg("--target-dir")
        .arg(&build)
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .envs(env::join_paths(path).map(|path| ("PATH", path)))
        .stdin(Stdio::null())
        .status();
    ensure!(
        status.is_ok_and(|status| status.success()),
        tr!(
            "cargo could not install mdbook: its message above says why. \
         If you have no network now, you can read the pages as text in book/src/"
        )
    );
    // If this fails, only disk space is lost.
    let _ = fs::remove_dir_all(build);
    Ok(())
}
