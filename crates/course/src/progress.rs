//! How far the student has come, worked out from their files.

use anyhow::Result;

use crate::files::Files;
use crate::judge::{Desk, Judge, Patience, Stop};
use crate::{Course, Overlay, Status, Step, Tree, Verdict, source};

/// The overlay in which a student's own answers are tested.
const OVERLAY: &str = "student";

/// The student's work as it was at one moment.
pub struct Progress<'a> {
    course: &'a Course,
    judge: Judge<'a>,
    stop: &'a Stop,
}

/// Where the student stands in one step.
#[derive(Clone)]
pub struct Standing<'a> {
    pub step: &'a Step,
    pub source: String,
    pub verdict: Verdict,
}

impl<'a> Progress<'a> {
    pub fn read(course: &'a Course, stop: &'a Stop) -> Result<Progress<'a>> {
        let judge = Judge::new(course, Patience::FirstTimeout)?;
        Ok(Progress {
            course,
            judge,
            stop,
        })
    }

    /// The standing in `step`, which is tested only if it has changed.
    pub fn of(&self, step: &'a Step) -> Result<Standing<'a>> {
        match self.known(step)? {
            Some(verdict) => Ok(self.standing(step, verdict)),
            None => self.test(step),
        }
    }

    /// The standing in every step.
    pub fn all(&self) -> Result<Vec<Standing<'a>>> {
        self.course
            .steps()
            .iter()
            .map(|step| self.of(step))
            .collect()
    }

    /// The standing in the step that the student is on, unless every step passes.
    pub fn current(&self) -> Result<Option<Standing<'a>>> {
        self.first_unfinished(self.course.steps())
    }

    /// Like [`Progress::current`], but no failure is taken from memory.
    pub fn retest_current(&self) -> Result<Option<Standing<'a>>> {
        for step in self.course.steps() {
            if !self.known(step)?.is_some_and(|verdict| verdict.passes()) {
                let standing = self.test(step)?;
                if !standing.verdict.passes() {
                    return Ok(Some(standing));
                }
            }
        }
        Ok(None)
    }

    /// The standing in the first of `steps` that does not pass.
    pub fn first_unfinished(
        &self,
        steps: impl IntoIterator<Item = &'a Step>,
    ) -> Result<Option<Standing<'a>>> {
        let mut standings = steps.into_iter().map(|step| self.of(step));
        standings
            .find(|standing| !standing.as_ref().is_ok_and(|it| it.verdict.passes()))
            .transpose()
    }

    /// Tests `step` now, whether or not it has changed.
    pub fn test(&self, step: &'a Step) -> Result<Standing<'a>> {
        let Some(answer) = self.answer(step) else {
            let (file, number) = (step.source_in(Tree::Chapters), step.number());
            let reason = format!("{file} is missing. To get it back: cargo course reset {number}");
            return Ok(self.standing(step, Verdict::untested(step, Status::Missing, &reason)?));
        };
        let overlay = Overlay::lock(self.course, OVERLAY)?;
        let verdict = match self.judge.prepare(&overlay, step, self.stop)? {
            Ok(recipe) => {
                self.judge
                    .test(&Desk::new(&overlay, 0, self.stop), &recipe, step, answer)?
            }
            Err(errors) => self.judge.blocked(step, answer, &errors)?,
        };
        Ok(self.standing(step, verdict))
    }

    /// The course's files, the student's among them.
    pub fn files(&self) -> &Files {
        self.judge.files()
    }

    fn known(&self, step: &Step) -> Result<Option<Verdict>> {
        self.answer(step)
            .map_or(Ok(None), |answer| self.judge.known(step, answer))
    }

    fn answer(&self, step: &Step) -> Option<&[u8]> {
        self.files().get(&step.source_in(Tree::Chapters))
    }

    fn standing(&self, step: &'a Step, verdict: Verdict) -> Standing<'a> {
        let source = String::from_utf8_lossy(self.answer(step).unwrap_or_default()).into_owned();
        Standing {
            step,
            source,
            verdict,
        }
    }
}

impl Standing<'_> {
    /// The task that fails first, or in which the compiler's first error is.
    pub fn task(&self) -> Option<u32> {
        match self.verdict.status() {
            Status::CompileError => source::task_at(&self.source, self.line()?),
            Status::Missing => None,
            _ => source::task_of_test(&self.verdict.first_failure()?.name),
        }
    }

    /// The line of the exercise to go to.
    pub fn line(&self) -> Option<usize> {
        if self.verdict.status() != Status::CompileError {
            return source::line_of(&self.source, self.task()?);
        }
        let error = source::first_error(&self.verdict.stderr);
        source::line_of_error(&error, &self.step.source_in(Tree::Chapters))
    }
}
