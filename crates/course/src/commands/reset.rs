//! `cargo course reset`: puts a starter back, once the student's file is safe in a backup.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::files::{read, relative, write_if_changed};
use crate::source::normalized;
use crate::text::show;
use crate::{Course, Step, Tree};

pub fn reset(course: &Course, step: &Step) -> Result<ExitCode> {
    let (starter, exercise) = (read(&step.starter())?, step.exercise());
    let file = step.source_in(Tree::Chapters);
    let mut report = format!("{file} is the starter again.\n");
    if exercise.try_exists()? {
        let work = read(&exercise)?;
        if normalized(&work) == normalized(&starter) {
            show(&format!("{file} is the starter already.\n"))?;
            return Ok(ExitCode::SUCCESS);
        }
        let folder = course.keepsakes().join("backups").join(step.name());
        let backup = back_up(&work, &folder).with_context(|| {
            format!(
                "cannot make a backup in {}, so nothing was reset",
                folder.display()
            )
        })?;
        report += &format!(
            "Your version is kept in {}\n",
            relative(&backup, course.root())
        );
    }
    write_if_changed(&exercise, &starter)?;
    show(&report)?;
    Ok(ExitCode::SUCCESS)
}

/// Writes `work` to the first of `lib-1.rs`, `lib-2.rs`, … that does not exist.
fn back_up(work: &[u8], folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = 1;
    loop {
        let path = folder.join(format!("lib-{number}.rs"));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            file => {
                let mut file = file?;
                file.write_all(work)?;
                file.sync_all()?;
                return Ok(path);
            }
        }
    }
}
