//! What an answer may use that the instructor's copy of the course does not have.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use huarong_course::submission::Candidate;
use huarong_course::tokens::tokens;
use huarong_course::{Answer, Course, Step, Tree};
use toml_edit::DocumentMut;

use super::collect::Work;

type Answers<'a> = Vec<(&'a Step, Answer)>;

/// The sets of the student's earlier answers to build `candidate` on, in the order to try them.
///
/// First come only those that make something more public, so that a mistake in another earlier
/// step costs nothing here. Then come all, as in the student's handout.
pub fn own_earlier_steps<'a>(
    course: &'a Course,
    step: &Step,
    work: &Work,
    candidate: &Candidate,
) -> Result<[Answers<'a>; 2]> {
    let (mut with_more, mut all) = (Vec::new(), Vec::new());
    for earlier in course
        .steps()
        .iter()
        .filter(|it| it.number() < step.number())
    {
        let mut candidates = work.submission.candidates(earlier);
        // The answer in the same copy of the course has the most of its path in common.
        candidates.sort_by_key(|other| {
            let pairs = other.place.bytes().zip(candidate.place.bytes());
            std::cmp::Reverse(pairs.take_while(|(a, b)| a == b).count())
        });
        let mut answers = candidates
            .iter()
            .flat_map(|it| work.submission.read(earlier, it));
        if let Some(answer) = answers.find(|answer| !earlier.is_starter(answer).unwrap_or(false)) {
            if !public_names(&answer).is_subset(&public_names(&earlier.answer_in(Tree::Solutions)?))
            {
                with_more.push((earlier, answer.clone()));
            }
            all.push((earlier, answer));
        }
    }
    Ok([with_more, all])
}

/// The name in each `pub fn name`, `pub const NAME` and the like.
fn public_names(answer: &Answer) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for (_, source) in answer.sources() {
        let mut words = tokens(&source);
        words.retain(|word| *word != "const");
        for three in words.windows(3).filter(|three| three[0] == "pub") {
            let is_kind = matches!(
                three[1],
                "fn" | "struct" | "enum" | "type" | "trait" | "mod" | "static" | "use"
            );
            names.insert(three[if is_kind { 2 } else { 1 }].to_string());
        }
    }
    names
}

/// The crates that `answer` names, and that the student's `manifest` has and the step's has not.
pub fn added_dependencies(step: &Step, manifest: &str, answer: &Answer) -> Vec<String> {
    let own = fs::read_to_string(step.folder().join("Cargo.toml")).unwrap_or_default();
    let is_named = |name: &&String| {
        let name = name.replace('-', "_");
        answer
            .sources()
            .any(|(_, source)| tokens(&source).contains(&name.as_str()))
    };
    let (theirs, own) = (dependencies(manifest), dependencies(&own));
    theirs.difference(&own).filter(is_named).cloned().collect()
}

fn dependencies(manifest: &str) -> BTreeSet<String> {
    let manifest: DocumentMut = manifest.parse().unwrap_or_default();
    let tables =
        ["dependencies", "dev-dependencies"].map(|name| manifest.get(name)?.as_table_like());
    let entries = tables.into_iter().flatten().flat_map(|table| table.iter());
    entries.map(|(name, _)| name.to_string()).collect()
}
