//! Each text that a student can meet has a Chinese translation that fits it.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use huarong_checks::{course, messages};
use huarong_course::Catalog;
use huarong_course::files::{Files, write_if_changed};
use huarong_course::translation::po;

const HOW: &str = "See \"Translations\" in book/src/maintainers.md";

fn is_recording() -> bool {
    env::var("HUARONG_RECORD").is_ok_and(|value| value == "1")
}

/// Whether `path` has the text in `HUARONG_STEP`, which limits these checks.
fn is_chosen(path: &str) -> bool {
    path.contains(&env::var("HUARONG_STEP").unwrap_or_default())
}

fn catalog(path: &Path) -> Catalog {
    Catalog::from_bytes(&fs::read(path).unwrap_or_default())
}

/// Each `{name}` in `text`.
fn placeholders(text: &str) -> BTreeSet<String> {
    let text = text.replace("{{", "");
    let inside = text.split('{').skip(1).filter_map(|it| it.split_once('}'));
    inside.map(|(name, _)| name.to_string()).collect()
}

/// What a translation must keep: code, links, tags, values, and the cells of a table's row.
fn what_is_lost(english: &str, chinese: &str) -> Vec<String> {
    let one_line = english.replace('\n', " ");
    let code = one_line.split('`').skip(1).step_by(2).map(String::from);
    let links = english.split("](").skip(1);
    let links = links.filter_map(|rest| Some(format!("]({})", rest.split_once(')')?.0)));
    let values = placeholders(english)
        .into_iter()
        .filter(|it| !it.contains(' '));
    let values = values.map(|name| format!("{{{name}}}"));
    let mut lost = Vec::from_iter(code.chain(links).chain(values));
    lost.retain(|part| !chinese.replace('\n', " ").contains(part));

    let marks = ["<code>", "</code>", "|"].into_iter();
    let marks = marks.filter(|mark| english.matches(mark).count() != chinese.matches(mark).count());
    lost.extend(marks.map(String::from));
    if english.ends_with('\n') != chinese.ends_with('\n') {
        lost.push("the line break at the end, or its absence".into());
    }
    lost
}

#[test]
#[ignore = "a teacher's own changes need no translation; run by .ci/run"]
fn each_message_is_translated_and_no_translation_is_stale() {
    let (course, mut faults) = (course(), Vec::new());
    let mut catalogs = messages::by_catalog(&course);
    for path in Files::read(course.root(), &["book/zh"])
        .unwrap()
        .0
        .into_keys()
    {
        if path.ends_with(".po") {
            catalogs.entry(path).or_default();
        }
    }
    for (path, messages) in catalogs.into_iter().filter(|(path, _)| is_chosen(path)) {
        let file = course.root().join(&path);
        let catalog = catalog(&file);
        let stale = catalog.translations().keys();
        let stale = Vec::from_iter(stale.filter(|it| !messages.contains(it)));
        for english in &messages {
            match catalog.get(english).map(|it| what_is_lost(english, it)) {
                None => faults.push(format!("{path}: not translated: {english:?}")),
                Some(lost) if lost.is_empty() => {}
                Some(lost) => faults.push(format!("{path}: loses {lost:?} of {english:?}")),
            }
        }
        faults.extend(stale.iter().map(|it| format!("{path}: stale: {it:?}")));
        if is_recording() {
            // Stale entries go last, where a translator can take words from them.
            let all = messages.iter().chain(stale);
            let entries = all.map(|it| (it.as_str(), catalog.get(it).unwrap_or_default()));
            write_if_changed(&file, po::file(entries).as_bytes()).unwrap();
        }
    }
    assert!(faults.is_empty(), "{}\n{HOW}", faults.join("\n"));
}

#[test]
fn each_value_of_a_message_is_named_and_has_no_format() {
    for (folder, texts) in messages::in_code(&course()) {
        for (text, names) in texts.translated.iter().filter(|_| is_chosen(&folder)) {
            let mut wanted = placeholders(text);
            // A text with no values is shown as it is, so it may quote `{}` or `{:?}`.
            wanted.retain(|it| !names.is_empty() || it.starts_with(char::is_alphabetic));
            let named = BTreeSet::from_iter(names.iter().cloned());
            assert_eq!(wanted, named, "{folder}: {text:?}");
        }
    }
}

#[test]
#[ignore = "a teacher's own changes need no translation; run by .ci/run"]
fn prose_outside_tr_is_listed_as_english() {
    let (course, mut faults) = (course(), Vec::new());
    for (folder, texts) in messages::in_code(&course) {
        // The instructor's own messages are English.
        if !is_chosen(&folder) || folder == "crates/classroom" {
            continue;
        }
        let name = folder.rsplit('/').next().unwrap();
        let path = course.root().join(format!("tests/english/{name}.txt"));
        let found = BTreeSet::from_iter(texts.english.iter().map(|text| format!("{text:?}\n")));
        let found = String::from_iter(found);
        if is_recording() && found.is_empty() {
            let _ = fs::remove_file(&path);
        } else if is_recording() {
            write_if_changed(&path, found.as_bytes()).unwrap();
        }
        let listed = fs::read_to_string(&path).unwrap_or_default();
        let only_in = |one: &str, other: &str| {
            let lines = one
                .lines()
                .filter(|line| other.lines().all(|it| it != *line));
            Vec::from_iter(lines.map(String::from))
        };
        let new = only_in(&found, &listed).into_iter();
        faults.extend(new.map(|text| format!("{folder}: put this in tr!, or record it: {text}")));
        let gone = only_in(&listed, &found).into_iter();
        faults.extend(gone.map(|text| format!("{folder}: listed, but gone: {text}")));
    }
    assert!(faults.is_empty(), "{}\n{HOW}", faults.join("\n"));
}

#[test]
fn a_translation_that_drops_code_a_link_or_a_value_is_found() {
    let english = "Call `f`, as [step {n}](a.md) does.";
    assert!(what_is_lost(english, "像[第 {n} 步](a.md)那样调用 `f`。").is_empty());
    assert_eq!(what_is_lost(english, "调用。"), ["f", "](a.md)", "{n}"]);
}
