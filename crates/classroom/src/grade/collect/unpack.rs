//! Copying one student's source files to a folder of their own, as UTF-8.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use huarong_course::submission::{LARGEST_ANSWER, keep_own_work};
use huarong_course::tr;

use super::container::{Container, Entry};
use super::names::safe_file_name;
use crate::grade::encoding::decode;

/// One student's limits: zips inside zips, the zips' sizes added up, and the same for source files.
const DEEPEST_ZIP: usize = 4;
const ZIP_BYTES: u64 = 2 << 30;
const SOURCE_BYTES: u64 = 50 << 20;
const MOST_FILES: usize = 5_000;

const SOURCES: [&str; 4] = [".rs", ".txt", ".snap", "cargo.toml"];
const OTHER_ARCHIVES: [&str; 8] = [".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst"];

/// What came of unpacking.
#[derive(Default)]
pub struct Unpacked {
    pub folder: PathBuf,
    /// Each file that may hold work and was not opened, and why not.
    pub unopened: Vec<(String, String)>,
    /// The encoding of each file that was not UTF-8.
    pub encodings: BTreeMap<String, &'static str>,
    zip_bytes: u64,
    source_bytes: u64,
    files: usize,
}

/// Whether a file called `name` may be, or hold, an answer.
pub fn may_be_work(name: &str) -> bool {
    ends_with(name, &[".rs", ".rs.txt", ".zip"]) || ends_with(name, &OTHER_ARCHIVES)
}

fn ends_with(name: &str, endings: &[&str]) -> bool {
    let name = name.to_lowercase();
    endings.iter().any(|ending| name.ends_with(ending))
}

/// A failure to write. It is the computer's, and ends the run. Any other error is the entry's.
#[derive(Debug)]
struct CannotWrite;

impl fmt::Display for CannotWrite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("cannot unpack into target/")
    }
}

impl Unpacked {
    /// Fails only if the computer does. What is wrong with an entry goes into `unopened`.
    pub fn new(
        folder: PathBuf,
        container: &mut Container,
        entries: Vec<Entry>,
    ) -> Result<Unpacked> {
        fs::create_dir_all(&folder).context(CannotWrite)?;
        let mut unpacked = Unpacked {
            folder,
            ..Unpacked::default()
        };
        unpacked.add_all(container, entries, "", 0)?;
        Ok(unpacked)
    }

    /// `inside` is the path of the zip that holds the entries, which is unpacked as a folder.
    fn add_all(
        &mut self,
        container: &mut Container,
        mut entries: Vec<Entry>,
        inside: &str,
        depth: usize,
    ) -> Result<()> {
        keep_own_work(&mut entries, |entry| &entry.path);
        for entry in entries {
            let path = format!("{inside}{}", entry.path);
            match self.add(container, &entry, &path, depth) {
                Err(error) if error.is::<CannotWrite>() => return Err(error),
                Err(error) => self.unopened.push((path, format!("{error:#}"))),
                Ok(()) => {}
            }
        }
        Ok(())
    }

    fn add(
        &mut self,
        container: &mut Container,
        entry: &Entry,
        path: &str,
        depth: usize,
    ) -> Result<()> {
        if let Some(why) = entry.refusal() {
            bail!("{why}");
        }
        ensure!(
            !ends_with(path, &OTHER_ARCHIVES),
            tr!("only zips are opened, so unpack it yourself")
        );
        let is_zip = ends_with(path, &[".zip"]);
        let is_source = ends_with(path, &SOURCES) || path.split('/').any(|part| part == "src");
        if path.ends_with('/') || !(is_zip || is_source) {
            return Ok(());
        }
        self.files += 1;
        ensure!(
            self.files <= MOST_FILES,
            tr!(
                "there are more than {most} source files and zips",
                most = MOST_FILES
            )
        );
        if !is_zip {
            return self.add_source(container, entry, path);
        }
        ensure!(
            depth < DEEPEST_ZIP,
            tr!("it is inside {most} other zips", most = DEEPEST_ZIP)
        );
        let (mut zip, entries) = Container::zip(self.as_file(container, entry)?)?;
        self.add_all(&mut zip, entries, &format!("{path}/"), depth + 1)
    }

    /// A zip is read from its end, so one that is inside another must be copied out first.
    fn as_file(&mut self, container: &mut Container, entry: &Entry) -> Result<File> {
        if let Some(path) = entry.file() {
            return Ok(File::open(path)?);
        }
        ensure!(
            entry.size <= ZIP_BYTES - self.zip_bytes,
            tr!("with it, the zips come to more than 2 GB")
        );
        self.zip_bytes += entry.size;
        let mut copy = tempfile::tempfile_in(&self.folder).context(CannotWrite)?;
        copy_entry(container, entry, &mut copy)?;
        Ok(copy)
    }

    fn add_source(&mut self, container: &mut Container, entry: &Entry, path: &str) -> Result<()> {
        ensure!(entry.size <= LARGEST_ANSWER, tr!("it is larger than 1 MB"));
        self.source_bytes += entry.size;
        ensure!(
            self.source_bytes <= SOURCE_BYTES,
            tr!("the source files come to more than 50 MB")
        );
        let mut bytes = Vec::new();
        copy_entry(container, entry, &mut bytes)?;
        let path = self.unused(path);
        if ends_with(&path, &SOURCES) {
            let (text, encoding) = decode(&bytes);
            if text.as_bytes() != bytes {
                self.encodings.insert(path.clone(), encoding.name());
            }
            // The compiler does not take a carriage return alone for the end of a line.
            bytes = text.replace("\r\n", "\n").replace('\r', "\n").into_bytes();
        }
        match write(&self.folder.join(path), &bytes) {
            Err(error) if is_about_the_name(&error) => Err(error.into()),
            written => written.context(CannotWrite),
        }
    }

    /// A path like `path` that every system accepts, and that no earlier file has taken.
    fn unused(&self, path: &str) -> String {
        let parts = path.split('/').filter(|part| !part.is_empty());
        let path = parts.map(safe_file_name).collect::<Vec<_>>().join("/");
        let (stem, extension) = path.rsplit_once('.').unwrap_or((&path, ""));
        let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
        let mut choices = [path.clone()].into_iter().chain(numbered);
        let unused = choices.find(|choice| !self.folder.join(choice).exists());
        unused.expect("the numbers do not run out")
    }
}

/// Unlike `io::copy`, this tells a failure to write from a failure to read.
fn copy_entry(container: &mut Container, entry: &Entry, to: &mut impl Write) -> Result<()> {
    let mut reader = container.open(entry)?;
    let (mut buffer, mut copied) = (vec![0; 1 << 16], 0);
    while let count @ 1.. = reader.read(&mut buffer)? {
        to.write_all(&buffer[..count]).context(CannotWrite)?;
        copied += count as u64;
    }
    ensure!(
        copied == entry.size,
        tr!("its size is not the one that is listed")
    );
    Ok(())
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)
}

fn is_about_the_name(error: &io::Error) -> bool {
    use ErrorKind::{AlreadyExists, InvalidFilename, IsADirectory, NotADirectory};
    matches!(
        error.kind(),
        AlreadyExists | InvalidFilename | IsADirectory | NotADirectory
    )
}
