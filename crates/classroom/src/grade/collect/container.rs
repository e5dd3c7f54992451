//! A folder, a zip or a single file, seen as one list of entries.

use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use huarong_course::submission::is_ignored;
use huarong_course::tr;
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use crate::grade::encoding::decode;

/// A class of 300 who all hand in their `target/` has fewer.
const MOST_ENTRIES: usize = 2_000_000;

pub enum Container {
    Disk,
    Zip(ZipArchive<BufReader<File>>),
}

pub struct Entry {
    /// From the top of the container, with `/`. A folder's ends with one.
    pub path: String,
    pub size: u64,
    source: Source,
}

enum Source {
    File(PathBuf),
    InZip(usize),
    /// Why it must not, or cannot, be read.
    Refused(String),
}

impl Entry {
    /// Where it is on the disk, unless it is in a zip.
    pub fn file(&self) -> Option<&Path> {
        match &self.source {
            Source::File(path) => Some(path),
            _ => None,
        }
    }

    pub fn refusal(&self) -> Option<&str> {
        match &self.source {
            Source::Refused(why) => Some(why),
            _ => None,
        }
    }
}

impl Container {
    /// What is in a folder. For a file, that file alone.
    pub fn on_disk(path: &Path) -> Result<(Container, Vec<Entry>)> {
        let real =
            fs::canonicalize(path).with_context(|| format!("cannot find {}", path.display()))?;
        let (top, depth) = match real.is_dir() {
            true => (real.as_path(), 1),
            false => (real.parent().unwrap_or(&real), 0),
        };
        let walk = WalkDir::new(&real).min_depth(depth).sort_by_file_name();
        let is_wanted = |entry: &DirEntry| !is_ignored(&entry.file_name().to_string_lossy());
        let found = walk.into_iter().filter_entry(is_wanted);
        let entries = found.map(|found| match found {
            Ok(found) => entry_on_disk(found.path(), top),
            Err(error) => Entry {
                path: decoded(error.path().unwrap_or(top), top),
                size: 0,
                source: Source::Refused(error.to_string()),
            },
        });
        Ok((Container::Disk, entries.collect()))
    }

    /// What is in a zip.
    pub fn zip(file: File) -> Result<(Container, Vec<Entry>)> {
        let zip = ZipArchive::new(BufReader::new(file));
        let zip =
            zip.map_err(|error| anyhow!(tr!("it is damaged, or is not a zip ({error})", error)))?;
        ensure!(
            zip.len() <= MOST_ENTRIES,
            tr!("it has more than {most} entries", most = MOST_ENTRIES)
        );
        let mut entries: Vec<Entry> = Vec::new();
        for index in 0..zip.len() {
            let data = zip.by_index_data(index)?;
            // Chinese Windows writes names in GBK, and some programs write `\`.
            let path = decode(data.name_raw()).0.replace('\\', "/");
            let mut path = path.trim_start_matches("./").to_string();
            let is_outside = path.starts_with('/') || path.split('/').any(|part| part == "..");
            let source = if is_outside {
                Source::Refused(tr!("its path points outside its folder").into())
            } else if path.split('/').any(is_ignored) {
                // The folder above it is kept, so that a student who has nothing else is listed.
                let above = path.split_inclusive('/');
                path = above
                    .take_while(|part| !is_ignored(part.trim_end_matches('/')))
                    .collect();
                Source::InZip(index)
            } else if data.is_symlink() {
                Source::Refused(tr!("it is a link").into())
            } else {
                Source::InZip(index)
            };
            if !path.is_empty() && entries.last().is_none_or(|last| last.path != path) {
                let size = data.size();
                entries.push(Entry { path, size, source });
            }
        }
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        Ok((Container::Zip(zip), entries))
    }

    /// The contents of an entry, and never more than the size that it claims.
    pub fn open(&mut self, entry: &Entry) -> Result<impl Read> {
        let reader: Box<dyn Read> = match (self, &entry.source) {
            (_, Source::File(path)) => Box::new(File::open(path)?),
            (Container::Zip(zip), Source::InZip(index)) => Box::new(zip.by_index(*index)?),
            _ => bail!(
                "{}",
                entry.refusal().unwrap_or(tr!("it is not in this folder"))
            ),
        };
        // One byte more, so that a zip's reader comes to the end, where it checks its sum.
        Ok(reader.take(entry.size.saturating_add(1)))
    }
}

fn entry_on_disk(file: &Path, top: &Path) -> Entry {
    let mut path = decoded(file, top);
    // In a class's folder, the first part of a path is the student.
    let own = top.join(
        file.strip_prefix(top)
            .unwrap_or(file)
            .iter()
            .next()
            .unwrap_or_default(),
    );
    let stays_inside = || fs::canonicalize(file).is_ok_and(|real| real.starts_with(&own));
    let source = if file.is_symlink() && !(file.is_file() && stays_inside()) {
        Source::Refused(tr!("it is a link").into())
    } else if file.is_dir() || file.is_file() {
        Source::File(file.to_path_buf())
    } else {
        Source::Refused(tr!("it is not an ordinary file").into())
    };
    if file.is_dir() {
        path.push('/');
    }
    let size = file.metadata().map_or(0, |it| it.len());
    Entry { path, size, source }
}

/// `file` as seen from `top`. Unzipping may have left its names in GBK.
fn decoded(file: &Path, top: &Path) -> String {
    let parts = file.strip_prefix(top).unwrap_or(file).iter();
    let parts: Vec<String> = parts
        .map(|part| decode(part.as_encoded_bytes()).0)
        .collect();
    parts.join("/").replace('\\', "/")
}
