//! Keeping a game in a file as it is played, without ever destroying what else was there.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::{MEGABYTES, format, parse};
use crate::files;
use crate::play::Round;

pub struct SaveFile {
    path: PathBuf,
    /// What the file held when the present game was last written or read. Only that is replaced.
    own: Option<Vec<u8>>,
}

impl SaveFile {
    /// The save file at `path`, and the game that is there now. Fails if anything else is there.
    pub fn open(path: &Path) -> Result<(SaveFile, Option<Round>)> {
        let save_file = SaveFile {
            path: path.to_path_buf(),
            own: None,
        };
        let saved = save_file
            .contents()
            .and_then(|bytes| bytes.map(|bytes| parse(&bytes, path)).transpose())
            .with_context(|| format!("will not save over {}", files::name(path)))?;
        remove_old_drafts(path);
        remove_old_drafts(&save_file.target());
        Ok((save_file, saved))
    }

    /// Says that what comes next is another game, which may not replace this one.
    pub fn release(&mut self) {
        self.own = None;
    }

    /// Writes `round`. If another game was in the file, returns the name that it is now kept under.
    pub fn write(&mut self, round: &Round) -> Result<Option<PathBuf>> {
        let text = format::write(round);
        ensure!(
            text.len() as u64 <= MEGABYTES << 20,
            "it is over the limit of {MEGABYTES} MB"
        );
        let mut set_aside = None;
        if let Some(found) = self.contents()? {
            if found == text.as_bytes() {
                self.own = Some(found);
                return Ok(None);
            }
            if Some(&found) != self.own.as_ref() {
                let other = parse(&found, &self.path)?;
                if other.steps() > 0 && format::write(&other) != text {
                    set_aside = Some(self.set_aside(&found)?);
                    self.own = Some(found);
                }
            }
        }
        self.replace(text.as_bytes())
            .with_context(|| format!("cannot write {}", files::name(&self.path)))?;
        self.own = Some(text.into_bytes());
        Ok(set_aside)
    }

    /// What the file holds, unless it is absent or empty.
    fn contents(&self) -> Result<Option<Vec<u8>>> {
        if !self.path.exists() {
            return Ok(None);
        }
        ensure!(self.path.is_file(), "it is not an ordinary file");
        let bytes = files::read(&self.path, MEGABYTES)?;
        Ok(Some(bytes).filter(|bytes| !bytes.is_empty()))
    }

    /// If the path is a link, the file behind it is the one to replace.
    fn target(&self) -> PathBuf {
        fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone())
    }

    /// Puts `bytes` in the file all at once, so that a crash leaves the old game or the new one.
    fn replace(&self, bytes: &[u8]) -> Result<()> {
        let path = self.target();
        let draft = draft(&path, bytes)?;
        if let Ok(old) = fs::metadata(&path) {
            ensure!(!old.permissions().readonly(), "it is read-only");
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.persist(path).map_err(|failure| failure.error)?;
        Ok(())
    }

    /// Writes `bytes` under the first free name of `game.1.txt`, `game.2.txt` and so on.
    fn set_aside(&self, bytes: &[u8]) -> Result<PathBuf> {
        const FAILED: &str = "cannot set the earlier game aside";
        let mut draft = draft(&self.path, bytes).context(FAILED)?;
        let mut number = 0;
        loop {
            number += 1;
            let mut path = self.path.with_extension(number.to_string());
            path.add_extension(self.path.extension().unwrap_or_default());
            match draft.persist_noclobber(&path) {
                Ok(_) => return Ok(path),
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.file,
                Err(failure) => return Err(failure.error).context(FAILED),
            }
        }
    }
}

/// How the names of the drafts for `path` start.
fn draft_prefix(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // The whole name of a draft must not be too long for the disk.
    format!(".{name:.50}.huarong-draft-")
}

/// Removes the drafts of a game that was killed while it wrote to `path`.
fn remove_old_drafts(path: &Path) {
    let (prefix, folder) = (
        draft_prefix(path),
        Path::new(".").join(path).with_file_name(""),
    );
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            // A draft that cannot be removed does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A finished file beside `path`, which is deleted unless it is given a name.
fn draft(path: &Path, bytes: &[u8]) -> Result<NamedTempFile> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    ensure!(
        folder.is_dir(),
        "there is no folder {}",
        files::name(folder)
    );
    // The full error would name the draft, which means nothing to the player.
    let mut draft = NamedTempFile::with_prefix_in(draft_prefix(&path), folder)
        .map_err(|e| std::io::Error::from(e.kind()))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use huarong_board::Direction;

    use super::*;

    #[test]
    fn the_draft_of_a_killed_game_is_removed_by_the_next_game_with_that_file() {
        let folder = tempfile::tempdir().unwrap();
        let left_behind = |name| draft(&folder.path().join(name), b"half").unwrap().keep();
        let (ours, theirs) = (
            left_behind("game").unwrap().1,
            left_behind("other").unwrap().1,
        );
        SaveFile::open(&folder.path().join("game")).unwrap();
        assert!(!ours.exists() && theirs.exists());
    }

    #[test]
    fn what_another_program_writes_during_the_game_is_not_lost() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        let mut ours = Round::new("0 1/3 2".parse().unwrap(), "1 2/3 0".parse().unwrap());
        let mut theirs = ours.clone();
        let (mut save_file, _) = SaveFile::open(&path).unwrap();
        assert_eq!(save_file.write(&ours).unwrap(), None);
        assert!(ours.slide(Direction::Left) && theirs.slide(Direction::Up));

        fs::write(&path, "notes").unwrap();
        assert!(save_file.write(&ours).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "notes");

        fs::write(&path, format::write(&theirs)).unwrap();
        let aside = save_file.write(&ours).unwrap().unwrap();
        assert_eq!(fs::read_to_string(aside).unwrap(), format::write(&theirs));
        assert_eq!(fs::read_to_string(&path).unwrap(), format::write(&ours));
    }
}
