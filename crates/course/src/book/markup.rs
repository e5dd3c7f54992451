//! What the tools read in a page's Markdown: its includes, and what is for instructors only.

use anyhow::{Result, bail};

/// The line that starts a passage for instructors only.
pub const OPEN: &str = "<!-- instructor-only -->";
/// The line that ends it.
pub const CLOSE: &str = "<!-- /instructor-only -->";

/// The starts of the paths of the pages that are for instructors only.
pub const INSTRUCTOR_PAGES: [&str; 2] = ["book/src/instructors/", "book/src/maintainers.md"];

/// Each line with its line break, and whether it is for instructors only, as the markers are.
/// A marker that is out of place is an error, since a guess could give an answer away.
pub fn lines(text: &str) -> Result<Vec<(&str, bool)>> {
    let (mut lines, mut opened) = (Vec::new(), None);
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let was_open = opened.is_some();
        match (line.trim_start_matches('\u{feff}').trim(), opened) {
            (OPEN, None) => opened = Some(number),
            (CLOSE, Some(_)) => opened = None,
            (OPEN, Some(first)) => bail!("line {number}: the {OPEN} of line {first} is still open"),
            (CLOSE, None) => bail!("line {number}: {CLOSE} has no {OPEN} before it"),
            (other, None) if other.starts_with("<!--") && other.contains("instructor-only") => {
                bail!("line {number}: write {OPEN} or {CLOSE} exactly, on a line of its own")
            }
            _ => {}
        }
        lines.push((line, was_open || opened.is_some()));
    }
    match opened {
        Some(number) => bail!("line {number}: {OPEN} has no {CLOSE} after it"),
        None => Ok(lines),
    }
}

/// The files that mdbook is asked to include.
pub fn includes(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices("{{#").filter_map(|(start, _)| {
        let (directive, _) = text[start + 3..].split_once("}}")?;
        let (name, argument) = directive.trim().split_once(' ')?;
        let includes = name.ends_with("include") && !text[..start].ends_with('\\');
        argument.trim().split(':').next().filter(|_| includes)
    })
}

/// Where `link` leads from the page at `path`.
pub fn resolve(path: &str, link: &str) -> String {
    let mut parts: Vec<&str> = path.split('/').collect();
    parts.pop();
    for part in link.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    parts.join("/")
}
