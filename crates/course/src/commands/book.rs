//! `cargo course book`: opens the book, and builds it first if it must.

use std::process::ExitCode;

use anyhow::Result;

use crate::book::{Mdbook, first_page, update};
use crate::text::{show, tell, with_causes};
use crate::{Course, tr};

pub fn book(course: &Course, open: bool) -> Result<ExitCode> {
    let root = course.root();
    if !(course.is_handout() && first_page(root).is_file()) {
        update(root, root)?;
    } else if Mdbook::find(root).is_some()
        && let Err(error) = update(root, root)
    {
        // A handout comes with its book, so its reader never waits for mdbook or goes without.
        tell(&tr!(
            "warning: the book stays as it was: {error}",
            error = with_causes(&error)
        ));
    }
    let index = first_page(root);
    let message = if open && open::that_detached(&index).is_ok() {
        tr!("Opening the book. If no browser appears, open this file in one:")
    } else {
        tr!("To read the book, open this file in a browser:")
    };
    show(&format!("{message}\n{}\n", index.display()))?;
    Ok(ExitCode::SUCCESS)
}
