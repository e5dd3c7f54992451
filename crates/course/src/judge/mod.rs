//! Judging answers quickly, and never twice.
//!
//! Cargo builds what a step depends on, in an overlay, and is overheard telling the compiler how
//! to build the step itself (`recipe`). Each answer is then built by that recipe and tested in a
//! folder of its own (`desk`). Verdicts are kept under a hash of all that went into them (`cache`).

mod cache;
mod child;
mod desk;
mod recipe;

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;

pub use child::Stop;
pub use desk::{Desk, Patience};
pub use recipe::{Recipe, stand_in_for_rustc};

use crate::files::Files;
use crate::overlay::COPIED;
use crate::source::{first_error, normalized};
use crate::{Course, Overlay, Status, Step, Tree, Verdict};
use cache::Cache;

/// The course as it was at one moment, against which answers are judged.
pub struct Judge<'a> {
    course: &'a Course,
    files: Files,
    /// For each step, a hash of all that its verdict depends on, but for the answer.
    settings: Vec<u64>,
    cache: Cache,
    patience: Patience,
}

impl<'a> Judge<'a> {
    pub fn new(course: &'a Course, patience: Patience) -> Result<Judge<'a>> {
        let files = Files::read(course.root(), &COPIED)?;
        let mut shared = DefaultHasher::new();
        (recipe::toolchain()?, patience).hash(&mut shared);
        for file in files.0.iter().filter(|(path, _)| bears_on_every_step(path)) {
            file.hash(&mut shared);
        }
        let mut settings = Vec::new();
        for step in course.steps() {
            let mut hasher = shared.clone();
            surroundings(&files, step).0.hash(&mut hasher);
            settings.push(hasher.finish());
            if course.is_handout() {
                shared = hasher;
                files.get(&step.source_in(Tree::Chapters)).hash(&mut shared);
            }
        }
        let cache = Cache::of(course);
        Ok(Judge {
            course,
            files,
            settings,
            cache,
            patience,
        })
    }

    /// The course's files.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// The verdict on `answer`, if it can be had without building anything.
    pub fn known(&self, step: &Step, answer: &[u8]) -> Result<Option<Verdict>> {
        if self.is_starter(step, answer) {
            return Verdict::untested(step, Status::NotStarted, "").map(Some);
        }
        Ok(self.cache.get(step, self.key(step, answer)))
    }

    fn is_starter(&self, step: &Step, answer: &[u8]) -> bool {
        let starter = self
            .files
            .get(&format!("chapters/{}/.starter/lib.rs", step.name()));
        starter.is_some_and(|starter| normalized(starter) == normalized(answer))
    }

    /// Builds what `step` depends on. The inner error is the compiler's, if that does not compile.
    pub fn prepare(
        &self,
        overlay: &Overlay,
        step: &Step,
        stop: &Stop,
    ) -> Result<Result<Recipe, String>> {
        Recipe::learn(overlay, &self.files, step, self.setting(step), stop)
    }

    /// Builds and tests `answer`, and remembers the verdict.
    pub fn test(
        &self,
        desk: &Desk,
        recipe: &Recipe,
        step: &Step,
        answer: &[u8],
    ) -> Result<Verdict> {
        let mut chapter = surroundings(&self.files, step);
        chapter
            .0
            .insert(step.source_in(Tree::Chapters), normalized(answer));
        let verdict = desk.test(step, recipe, &chapter, self.patience)?;
        Ok(self.remember(step, answer, verdict))
    }

    /// The verdict on an answer that builds on code which does not compile.
    pub fn blocked(&self, step: &Step, answer: &[u8], errors: &str) -> Result<Verdict> {
        let verdict = Verdict::untested(step, Status::CompileError, errors)?;
        Ok(self.remember(step, answer, verdict))
    }

    fn remember(&self, step: &Step, answer: &[u8], verdict: Verdict) -> Verdict {
        // A failure that points to no line may be the computer's: a full disk, a killed compiler.
        if verdict.untested.is_none() || first_error(&verdict.stderr).contains("-->") {
            self.cache.put(step, self.key(step, answer), &verdict);
        }
        verdict
    }

    fn setting(&self, step: &Step) -> u64 {
        let index = self.course.steps().iter().position(|other| other == step);
        self.settings[index.expect("the step is one of this course's")]
    }

    fn key(&self, step: &Step, answer: &[u8]) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.setting(step), normalized(answer)).hash(&mut hasher);
        hasher.finish()
    }
}

fn bears_on_every_step(path: &str) -> bool {
    !path.starts_with("chapters/") && !path.split('/').any(|part| part == "tests")
}

/// The files of a step's chapter, but for the exercise.
fn surroundings(files: &Files, step: &Step) -> Files {
    let (folder, exercise) = (
        format!("chapters/{}/", step.name()),
        step.source_in(Tree::Chapters),
    );
    files.only(|path| path.starts_with(&folder) && path != exercise)
}
