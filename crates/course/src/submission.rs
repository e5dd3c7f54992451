//! One student's copy of the course. It is only ever read.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use walkdir::{DirEntry, WalkDir};

use crate::files::{Files, is_temporary, read, relative};
use crate::{Answer, Step, Tree};

/// How many folders unzipping may have put around the copy.
const NESTING: usize = 3;
/// Hundreds of times the size of any answer.
const LARGEST_ANSWER: u64 = 1 << 20;

/// A folder that a student has handed in.
pub struct Submission {
    /// The folder that holds `chapters/`, or why there is none.
    root: Result<PathBuf, String>,
}

impl Submission {
    /// Fails only if there is nothing at `folder`, which is the user's mistake, not the student's.
    pub fn open(folder: &Path) -> Result<Submission> {
        let folder = fs::canonicalize(folder)
            .with_context(|| format!("cannot find {}", folder.display()))?;
        let root = find_root(&folder).map_err(|error| error.to_string());
        Ok(Submission { root })
    }

    /// Why no step at all can be found, if that is so.
    pub fn problem(&self) -> Option<&str> {
        self.root.as_ref().err().map(String::as_str)
    }

    /// The student's files for a step.
    pub fn answer(&self, step: &Step) -> Result<Answer> {
        let root = self.root.clone().map_err(anyhow::Error::msg)?;
        let exercise = step.source_in(Tree::Chapters);
        ensure!(root.join(&exercise).is_file(), "{exercise} is missing");
        let folder = root.join(step.folder_in(Tree::Chapters));
        let walks = step.answer_parts().into_iter().flat_map(|part| {
            let walk = WalkDir::new(folder.join(part)).into_iter();
            walk.filter_entry(|entry| !is_temporary(entry)).flatten()
        });
        let (mut files, mut size) = (Files::default(), 0);
        for path in walks.map(DirEntry::into_path).filter(|path| path.is_file()) {
            let inner = relative(&path, &folder);
            if !step.belongs_to_student(&inner) || files.get(&inner).is_some() {
                continue;
            }
            let file = relative(&path, &root);
            ensure!(
                fs::canonicalize(&path)?.starts_with(&root),
                "{file} is a link to a file outside the submission"
            );
            size += path.metadata()?.len();
            ensure!(
                size <= LARGEST_ANSWER,
                "with {file}, the answer is larger than 1 MB"
            );
            files.0.insert(inner, read(&path)?);
        }
        Ok(Answer::new(step, &files))
    }
}

fn find_root(folder: &Path) -> Result<PathBuf> {
    ensure!(
        folder.is_dir(),
        "this is a file, not a folder. If it is an archive, unpack it"
    );
    let may_hold_work = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "target" || name == "__MACOSX")
    };
    for depth in 0..=NESTING {
        let walk = WalkDir::new(folder)
            .max_depth(depth)
            .sort_by_file_name()
            .into_iter();
        let folders = walk.filter_entry(may_hold_work).flatten();
        let roots: Vec<PathBuf> = folders
            .filter(|entry| entry.file_type().is_dir() && entry.path().join("chapters").is_dir())
            .map(DirEntry::into_path)
            .collect();
        match &roots[..] {
            [] => {}
            [root] => return Ok(root.clone()),
            [first, second, ..] => bail!(
                "this folder holds {} copies of the course, such as {} and {}. Name each one by itself",
                roots.len(),
                relative(first, folder),
                relative(second, folder)
            ),
        }
    }
    bail!("there is no chapters/ folder in it")
}
