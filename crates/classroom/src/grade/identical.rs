//! Telling whether two answers are the same apart from comments and layout.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;
use huarong_course::{Answer, Status, Step, TestStatus, Tree, Verdict};
use proc_macro2::{TokenStream, TokenTree};

/// How many tokens a student must have added for a match to mean something.
/// Short right answers are often the same by chance, and wrong ones seldom are.
const LONG_IF_RIGHT: usize = 200;
const LONG_IF_WRONG: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fingerprint {
    hash: u64,
    pub is_wrong: bool,
    pub is_the_solution: bool,
}

impl Fingerprint {
    /// None if the answer is too short for a match to mean anything.
    pub fn of(step: &Step, answer: &Answer, verdict: &Verdict) -> Result<Option<Fingerprint>> {
        if verdict.status() == Status::NotStarted {
            return Ok(None);
        }
        let own = tokens_of(answer);
        let mut given = tokens_of(&step.starter_answer()?).len();
        // In the first release, the given code was inside the student's file.
        if !own.windows(2).any(|pair| pair == ["mod", "given"]) {
            let source = fs::read_to_string(step.folder().join("src/given.rs"));
            given += tokens(&source.unwrap_or_default()).len();
        }
        let mut statuses = verdict.tests.iter().map(|test| test.status);
        let is_wrong = !verdict.was_tested()
            || statuses.any(|it| matches!(it, TestStatus::Failed | TestStatus::Timeout));
        let enough = if is_wrong {
            LONG_IF_WRONG
        } else {
            LONG_IF_RIGHT
        };
        let fingerprint = Fingerprint {
            hash: hash(&own),
            is_wrong,
            is_the_solution: own == tokens_of(&step.answer_in(Tree::Solutions)?),
        };
        Ok((own.len() >= given + enough).then_some(fingerprint))
    }
}

pub fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn tokens_of(answer: &Answer) -> Vec<String> {
    answer
        .sources()
        .flat_map(|(_, source)| tokens(&source))
        .collect()
}

/// The tokens of `source`, without doc comments and the commas that formatting adds or removes.
fn tokens(source: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    let mut open = vec![
        source
            .parse::<TokenStream>()
            .unwrap_or_default()
            .into_iter(),
    ];
    while let Some(innermost) = open.last_mut() {
        match innermost.next() {
            Some(TokenTree::Group(group)) if is_doc(group.stream(), &tokens) => {
                tokens.pop_if(|last| last == "!");
                tokens.pop();
            }
            Some(TokenTree::Group(group)) => {
                tokens.push(format!("{:?}", group.delimiter()));
                open.push(group.stream().into_iter());
            }
            Some(token) => tokens.push(token.to_string()),
            None => {
                tokens.pop_if(|last| last == ",");
                tokens.push(")".to_string());
                open.pop();
            }
        }
    }
    tokens
}

/// Whether this is the inside of `#[doc = ...]`, which is how a doc comment is read.
fn is_doc(inside: TokenStream, before: &[String]) -> bool {
    before.iter().rev().take(2).any(|token| token == "#")
        && matches!(inside.into_iter().next(), Some(TokenTree::Ident(name)) if name == "doc")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_layout_make_no_difference_and_code_does() {
        let plain = tokens("fn a(b: u8) { c(\"// d\") }");
        let source = "//! A.\n/// B.\nfn a(\n    b: u8, // C.\n) {\n/* D. */ c(\"// d\")\n}\n";
        assert_eq!(tokens(source), plain);
        assert_ne!(tokens("fn a(b: u8) { c(\"// e\") }"), plain);
        assert_ne!(tokens("fn a(b: u8) { c[\"// d\"] }"), plain);
    }
}
