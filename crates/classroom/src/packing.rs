//! Writing files as a zip.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use huarong_course::files::Files;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Fails if there is something at `path`. Call it before any slow work.
pub fn ensure_new(path: &Path) -> Result<()> {
    let name = path.display();
    ensure!(
        !path.exists(),
        "{name} exists already. Remove it, or choose another name"
    );
    Ok(())
}

/// Writes `files` as a new zip at `path`. If that fails, no part of it is left.
pub fn write_zip(files: &Files, path: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in &files.0 {
        let mode = if bytes.starts_with(b"#!/") {
            0o755
        } else {
            0o644
        };
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        zip.write_all(bytes)?;
    }
    let bytes = zip.finish()?.into_inner();
    let cannot = || format!("cannot write {}", path.display());
    let written = File::create_new(path)
        .with_context(cannot)?
        .write_all(&bytes);
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written.with_context(cannot)
}
