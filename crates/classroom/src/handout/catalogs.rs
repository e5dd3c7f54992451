//! A handout's Chinese catalogs, which translate what it has and give away nothing that it lacks.

use std::collections::{BTreeMap, BTreeSet};

use huarong_course::files::Files;
use huarong_course::translation::{catalog_of, messages, po};
use huarong_course::{Catalog, Language};

/// What `text` gives in English, and in Chinese.
pub fn in_both(text: impl Fn() -> String) -> [String; 2] {
    let before = Language::current();
    let both = Language::ALL.map(|language| {
        language.make_current();
        text()
    });
    before.make_current();
    both
}

/// Makes the catalogs of `handout` fit its files.
///
/// `full` has the full course's files, `added` the messages that only a handout has, and `reworded`
/// makes the same changes to a message as were made to the file at a path.
pub fn fit(
    handout: &mut Files,
    full: &Files,
    added: &[[String; 2]],
    reworded: impl Fn(&str, &str) -> String,
) {
    let (wanted, before) = (messages_in(handout), messages_in(full));
    for (path, wanted) in wanted {
        let Some(file) = handout.0.get_mut(&path) else {
            continue;
        };
        let catalog = Catalog::from_bytes(file);
        let translate = |english| Some((english, catalog.get(english)?));
        // What was in no file is a title, or a text in a test.
        let mut entries: BTreeMap<String, String> = catalog.translations().clone();
        let in_files = before.get(&path).into_iter().flatten();
        for (_, english) in in_files.clone() {
            entries.remove(english);
        }
        let moved = in_files.filter_map(|(file, english)| {
            let (english, chinese) = translate(english.as_str())?;
            Some([reworded(file, english), reworded(file, chinese)])
        });
        let is_wanted = |[english, _]: &[String; 2]| wanted.iter().any(|it| it.1 == *english);
        let kept = moved.chain(added.iter().cloned()).filter(is_wanted);
        entries.extend(kept.map(|[english, chinese]| (english, chinese)));
        let entries = entries.iter().map(|(a, b)| (a.as_str(), b.as_str()));
        *file = po::file(entries).into();
    }
}

/// For each catalog, the messages of `files` that belong in it, each after the path of its file.
fn messages_in(files: &Files) -> BTreeMap<String, BTreeSet<(String, String)>> {
    let mut catalogs: BTreeMap<String, BTreeSet<(String, String)>> = BTreeMap::new();
    for (path, bytes) in &files.0 {
        if let Some(catalog) = catalog_of(path) {
            let found = messages(path, &String::from_utf8_lossy(bytes)).into_iter();
            let found = found.map(|message| (path.clone(), message));
            catalogs.entry(catalog).or_default().extend(found);
        }
    }
    catalogs
}
