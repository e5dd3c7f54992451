//! The handout's Markdown, without what is for instructors only.

use anyhow::{Result, ensure};

use huarong_course::book::markup::{self, CLOSE, OPEN, includes, resolve};

/// The page at `path` as students get it. `is_there` says whether a file is in the handout.
pub fn for_students(path: &str, text: &str, is_there: impl Fn(&str) -> bool) -> Result<String> {
    let mut lines = Vec::new();
    for (line, for_instructors) in markup::lines(text)? {
        if !for_instructors {
            lines.push(line);
        }
    }
    if path.ends_with("/SUMMARY.md") {
        lines = summary(&lines, |page| is_there(&resolve(path, page)));
    }
    let text = lines.concat();
    for file in includes(&text) {
        ensure!(
            is_there(&resolve(path, file)),
            "it includes {file}, which students do not get. Put that between the lines {OPEN} and {CLOSE}"
        );
    }
    Ok(without_dead_links(&text, |page| {
        is_there(&resolve(path, page))
    }))
}

/// The table of contents without the pages that are gone, or the title of a part left empty.
fn summary<'a>(lines: &[&'a str], is_there: impl Fn(&str) -> bool) -> Vec<&'a str> {
    let page = |line: &'a str| Some(line.split_once("](")?.1.split_once(')')?.0);
    let mut kept = Vec::new();
    for (index, part) in lines
        .chunk_by(|_, next| !next.starts_with("# "))
        .enumerate()
    {
        let part = part
            .iter()
            .copied()
            .filter(|line| page(line).is_none_or(|page| page.is_empty() || is_there(page)));
        let part: Vec<&str> = part.collect();
        let has_chapters = part
            .iter()
            .any(|line| line.trim_start().starts_with(['-', '*']) && page(line).is_some());
        kept.extend(&part[usize::from(index > 0 && !has_chapters)..]);
    }
    kept
}

/// `text`, in which a link to a page that is gone is only its words.
pub fn without_dead_links(text: &str, is_there: impl Fn(&str) -> bool) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("](") {
        let (link, after_link) = after.split_once(')').unwrap_or_default();
        let page = link.split('#').next().unwrap_or(link);
        let is_gone = page.ends_with(".md") && !page.contains(':') && !is_there(page);
        match before.rsplit_once('[').filter(|_| is_gone) {
            Some((start, words)) => (kept, rest) = (kept + start + words, after_link),
            None => (kept, rest) = (kept + before + "](", after),
        }
    }
    kept + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(text: &str) -> Result<String> {
        for_students("book/src/SUMMARY.md", text, |path| path == "book/src/a.md")
    }

    #[test]
    fn a_region_goes_whatever_the_line_ends() {
        let text = format!("a\r\n{OPEN}\r\nanswer\r\n{CLOSE}\r\nb\r\n");
        assert_eq!(page(&text).unwrap(), "a\r\nb\r\n");
    }

    #[test]
    fn a_marker_out_of_place_is_an_error_that_names_its_line() {
        for text in [
            OPEN,
            CLOSE,
            "<!--instructor-only-->",
            &format!("{OPEN}\n{OPEN}\n{CLOSE}"),
        ] {
            let error = page(&format!("a\n{text}\n")).unwrap_err().to_string();
            assert!(error.contains("line 2"), "{error}");
        }
    }

    #[test]
    fn a_page_that_is_gone_takes_its_entry_and_its_empty_part_with_it() {
        let text = "# Summary\n# One\n- [A](a.md)\n- [B](b.md)\n# Two\n- [C](c.md)\n";
        assert_eq!(page(text).unwrap(), "# Summary\n# One\n- [A](a.md)\n");
    }

    #[test]
    fn a_link_to_a_page_that_is_gone_keeps_only_its_words() {
        let text = "[A](a.md#x), [the\nB](b.md#y), [C](https://c.org/c.md), f[0](1";
        let kept = without_dead_links(text, |page| page == "a.md");
        assert_eq!(kept, "[A](a.md#x), the\nB, [C](https://c.org/c.md), f[0](1");
    }

    #[test]
    fn including_a_file_that_is_gone_is_an_error() {
        assert!(page("{{#include ../src/a.md:2:3}} \\{{#include b.md}}").is_ok());
        let error = page("{{#include ../../solutions/lib.rs:task1}}").unwrap_err();
        assert!(error.to_string().contains("../../solutions/lib.rs"));
    }
}
