//! `cargo course book`: builds the book with mdbook, and opens it.

use std::io::ErrorKind;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, bail, ensure};

use crate::Course;
use crate::text::show;

pub fn book(course: &Course) -> Result<ExitCode> {
    let book = course.root().join("book");
    let mut mdbook = Command::new("mdbook");
    let status = match mdbook.args(["build", "--open"]).arg(&book).status() {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!(
            "the book is built by mdbook, which is not installed. To install it:\n\n    \
             cargo install mdbook --locked\n\n\
             Until then, the pages can be read as text in book/src/."
        ),
        status => status.context("cannot run mdbook")?,
    };
    ensure!(
        status.success(),
        "mdbook could not build the book: see its message above"
    );
    let index = book.join("book").join("index.html");
    show(&format!("If no browser opened, open {}\n", index.display()))?;
    Ok(ExitCode::SUCCESS)
}
