//! Saved games.

mod file;
mod format;

use std::path::Path;

use anyhow::{Context, Result};

use crate::play::Round;
use crate::{files, text};
pub use file::SaveFile;

/// The most that a save may hold. The solver's way through a 50x50 board takes under half of one.
const MEGABYTES: u64 = 4;

/// The game that is saved at `path`.
pub fn load(path: &Path) -> Result<Round> {
    parse(&files::read(path, MEGABYTES)?, path)
}

fn parse(bytes: &[u8], path: &Path) -> Result<Round> {
    format::read(&text::decode(bytes)).with_context(|| format!("cannot load {}", files::name(path)))
}
