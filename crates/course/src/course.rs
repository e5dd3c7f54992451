//! A copy of the course on disk, and the steps found in it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::Step;

/// A copy of the course.
#[derive(Clone, Debug)]
pub struct Course {
    root: PathBuf,
    steps: Vec<Step>,
}

impl Course {
    /// The course that `folder` is in, at any depth.
    pub fn find(folder: &Path) -> Result<Course> {
        let is_root = |folder: &&Path| {
            folder.join("chapters").is_dir() && folder.join("Cargo.toml").is_file()
        };
        let root = folder.ancestors().find(is_root).with_context(|| {
            let folder = folder.display();
            format!("{folder} is not inside the course: no folder above it holds chapters/")
        })?;
        let mut steps = Vec::new();
        for entry in fs::read_dir(root.join("chapters"))? {
            let entry = entry?;
            if entry.path().join("Cargo.toml").is_file() {
                steps.push(Step::read(root, &entry.file_name().to_string_lossy())?);
            }
        }
        steps.sort_by_key(Step::number);
        let root = root.to_path_buf();
        Ok(Course { root, steps })
    }

    /// The folder that holds `chapters/`.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}
