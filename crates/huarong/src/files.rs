//! Reading files and standard input, up to a limit.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

/// A path as messages show it.
pub fn name(path: &Path) -> String {
    format!("\"{}\"", huarong_support::one_line(&path.to_string_lossy()))
}

/// The bytes of the file at `path`, which may hold at most `megabytes`.
pub fn read(path: &Path, megabytes: u64) -> Result<Vec<u8>> {
    let name = name(path);
    ensure!(!path.is_dir(), "{name} is a folder, not a file");
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!("there is no file {name}"),
        opened => opened.with_context(|| format!("cannot open {name}"))?,
    };
    check_length(file.metadata()?.len(), &name, megabytes)?;
    read_from(file, &name, megabytes)
}

/// Like [`read`], for a source whose length is not known beforehand.
pub fn read_from(source: impl Read, name: &str, megabytes: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take((megabytes << 20) + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {name}"))?;
    check_length(bytes.len() as u64, name, megabytes)?;
    Ok(bytes)
}

fn check_length(bytes: u64, name: &str, megabytes: u64) -> Result<()> {
    ensure!(
        bytes <= megabytes << 20,
        "{name} is over the limit of {megabytes} MB"
    );
    Ok(())
}
