//! The parts of a page that give an answer away: hints, answers, and what is for instructors only.

use anyhow::Result;

use super::markup::{self, INSTRUCTOR_PAGES};

/// The page with each spoiler inside a `<div>`, which `book/style.css` leaves out when printing.
pub fn marked(path: &str, text: &str) -> Result<String> {
    if is_for_instructors(path) {
        return Ok(wrapped("instructor-page", text));
    }
    let passages = passages(text)?.into_iter();
    let mark = |(text, is_spoiler): (String, bool)| match is_spoiler {
        true => wrapped("spoiler", &text),
        false => text,
    };
    Ok(passages.map(mark).collect())
}

/// The page without its spoilers, for the search index.
pub fn removed(path: &str, text: &str) -> Result<String> {
    if is_for_instructors(path) {
        return Ok(String::new());
    }
    let passages = passages(text)?.into_iter();
    let keep = |(text, is_spoiler)| if is_spoiler { "\n".into() } else { text };
    Ok(passages.map(keep).collect())
}

fn is_for_instructors(path: &str) -> bool {
    INSTRUCTOR_PAGES.iter().any(|start| path.starts_with(start))
}

/// The page in pieces, each with whether it is a spoiler.
fn passages(text: &str) -> Result<Vec<(String, bool)>> {
    let mut passages: Vec<(String, bool)> = Vec::new();
    for (block, for_instructors) in blocks(text)? {
        let is_spoiler = for_instructors || is_spoiler(&block);
        match passages.last_mut() {
            Some((passage, kind)) if *kind == is_spoiler => passage.push_str(&block),
            _ => passages.push((block, is_spoiler)),
        }
    }
    Ok(passages)
}

/// Each whole fold or code block, and each other line, with whether it is for instructors only.
fn blocks(text: &str) -> Result<Vec<(String, bool)>> {
    let mut blocks: Vec<(String, bool)> = Vec::new();
    let (mut open_folds, mut in_code) = (0, false);
    for (line, for_instructors) in markup::lines(text)? {
        match blocks.last_mut() {
            Some((block, kind)) if open_folds > 0 || in_code => {
                block.push_str(line);
                *kind |= for_instructors;
            }
            _ => blocks.push((line.into(), for_instructors)),
        }
        in_code ^= line.trim_start().starts_with("```");
        if !in_code {
            open_folds += count_tags(line, "<details");
            open_folds = open_folds.saturating_sub(count_tags(line, "</details"));
        }
    }
    Ok(blocks)
}

/// How often `tag` appears in `text`, outside backticks.
fn count_tags(text: &str, tag: &str) -> usize {
    let outside = text.split('`').step_by(2);
    outside.map(|part| part.matches(tag).count()).sum()
}

/// A fold is a spoiler unless it is known to be harmless, so a forgotten class gives nothing away.
/// The harmless ones have the class `note`, or have no class and show a file that students get.
fn is_spoiler(block: &str) -> bool {
    if markup::includes(block).any(|file| file.ends_with("/hints.md")) {
        return true;
    }
    let first_line = block.lines().next().unwrap_or_default();
    if count_tags(first_line, "<details") == 0 {
        return false;
    }
    let is_given = |file: &str| file.contains("/chapters/") || file.contains("/crates/");
    let notes = block.matches("<details class=\"note\">").count();
    let plain = block.matches("<details>").count();
    let folds = block.matches("<details").count();
    notes + plain < folds || (plain > 0 && !markup::includes(block).any(is_given))
}

/// The empty lines keep the inside Markdown, and the indent keeps it in its list item.
fn wrapped(class: &str, text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    let indent = &text[..text.len() - text.trim_start_matches(' ').len()];
    format!("\n{indent}<div class=\"{class}\">\n\n{text}\n\n{indent}</div>\n\n")
}

#[cfg(test)]
mod tests {
    use super::markup::{CLOSE, OPEN};
    use super::*;

    const STEP: &str = "book/src/steps/step.md";
    const HINTS: &str = "{{#include ../../../chapters/step/hints.md:part1}}";

    fn words(text: Result<String>) -> String {
        Vec::from_iter(text.unwrap().split_whitespace()).join(" ")
    }

    #[test]
    fn hints_and_passages_for_instructors_are_spoilers_whatever_the_line_ends() {
        for end in ["\n", "\r\n"] {
            let page = ["a", HINTS, "b", OPEN, "answer", CLOSE, "{{#include c.md}}"].join(end);
            assert_eq!(words(removed(STEP, &page)), "a b {{#include c.md}}");
            let div = "<div class=\"spoiler\">";
            assert_eq!(
                words(marked(STEP, &page)),
                format!(
                    "a {div} {HINTS} </div> b {div} {OPEN} answer {CLOSE} </div> {{{{#include c.md}}}}"
                )
            );
        }
    }

    #[test]
    fn a_fold_is_a_spoiler_unless_it_is_known_to_be_harmless() {
        let starter = "{{#include ../../../chapters/step/.starter/lib.rs}}";
        let solution = "{{#include ../../../solutions/step/src/lib.rs}}";
        let nested = "<details class=\"answer\">42</details>\nmore";
        for (tag, inside, is_kept) in [
            ("<details>", starter, true),
            ("<details class=\"note\">", "more", true),
            ("<details>", "42", false),
            ("<details>", solution, false),
            ("<details class=\"answer\">", starter, false),
            ("<details class=\"hnit\">", "42", false),
            ("<details class=\"note\">", nested, false),
            (
                "<details class=\"hint\">",
                "```\n</details>\n```\n42",
                false,
            ),
        ] {
            let page = format!("a\n{tag}<summary>Open</summary>\n\n{inside}\n\n</details>\nb\n");
            let expected = if is_kept { &page } else { "a\n\nb\n" };
            assert_eq!(removed(STEP, &page).unwrap(), expected, "{tag} {inside}");
        }
    }

    #[test]
    fn a_fold_that_is_never_closed_hides_the_rest_of_the_page() {
        assert_eq!(words(removed(STEP, "a\n<details>\n42\n# b\n")), "a");
    }

    #[test]
    fn a_fold_that_is_only_quoted_is_text() {
        let page = "Write `<details>`:\n```html\n<details>\n```\nb\n";
        assert_eq!(removed(STEP, page).unwrap(), page);
    }

    #[test]
    fn a_page_for_instructors_is_a_spoiler_as_a_whole() {
        let path = "book/src/instructors/guide.md";
        assert_eq!(words(removed(path, "# Guide\n")), "");
        assert_eq!(
            words(marked(path, "# Guide\n")),
            "<div class=\"instructor-page\"> # Guide </div>"
        );
    }

    #[test]
    fn a_spoiler_in_a_list_item_stays_in_it() {
        let page = marked(STEP, &format!("1. a\n   {HINTS}\n2. b\n")).unwrap();
        let outer = |line: &&str| !line.is_empty() && !line.starts_with("   ");
        assert_eq!(Vec::from_iter(page.lines().filter(outer)), ["1. a", "2. b"]);
    }

    #[test]
    fn a_passage_that_is_never_closed_is_an_error() {
        let error = removed(STEP, &format!("a\n{OPEN}\nanswer\n")).unwrap_err();
        assert!(error.to_string().starts_with("line 2:"), "{error}");
    }
}
