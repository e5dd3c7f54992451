//! The thread that tests while watching: it takes requests, and answers with pages.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, Sender};

use anyhow::Result;

use crate::judge::Stop;
use crate::progress::Progress;
use crate::text::printable;
use crate::{Course, hints, view};

#[derive(Clone, Copy)]
pub enum Request {
    /// The verdict on the step that the student is on, tested again even if nothing has changed.
    Check,
    /// The exercise of the step at this index has changed.
    Saved(usize),
    Hint,
    List,
}

pub struct Page {
    pub text: String,
    /// The index of the step that the student is on.
    pub focus: Option<usize>,
}

struct Worker<'a> {
    course: &'a Course,
    stop: &'a Stop,
    pages: &'a Sender<Page>,
    focus: Option<usize>,
}

/// Answers requests until there can be no more.
pub fn serve(course: &Course, stop: &Stop, requests: &Receiver<Request>, pages: &Sender<Page>) {
    let mut worker = Worker {
        course,
        stop,
        pages,
        focus: None,
    };
    for request in requests {
        if let Request::Saved(index) = request {
            stop.answer.store(false, Relaxed);
            worker.focus = Some(index);
        }
        if stop.everything.load(Relaxed) {
            return;
        }
        // Work that was called off is followed by the save that called it off.
        if let Err(error) = worker.answer(request)
            && !stop.answer.load(Relaxed)
        {
            worker.show(printable(&format!("error: {error:#}\n")));
        }
    }
}

impl Worker<'_> {
    fn answer(&mut self, request: Request) -> Result<()> {
        let progress = Progress::read(self.course, self.stop)?;
        let steps = self.course.steps();
        match (request, self.focus) {
            (Request::List, _) => self.show(view::list(&progress.all()?)),
            (Request::Hint, Some(index)) => {
                self.show(hints::reveal(self.course, &progress.of(&steps[index])?)?)
            }
            (Request::Hint, None) => self.show(view::ALL_DONE.to_string()),
            (_, None) => {
                self.show("Testing your code (the first time takes longest)\n".to_string());
                self.move_on(&progress, 0, "")?;
            }
            (_, Some(index)) => {
                let step = &steps[index];
                self.show(format!(
                    "Testing step {} (the first time takes longest)\n",
                    step.number()
                ));
                let standing = match request {
                    Request::Check => progress.test(step)?,
                    _ => progress.of(step)?,
                };
                let verdict = view::verdict(&standing);
                self.show(verdict.clone());
                if standing.verdict.passes() {
                    self.move_on(&progress, index, &(verdict + "\n"))?;
                }
            }
        }
        Ok(())
    }

    /// Turns to the first unfinished step from `start` on, or else to one that was skipped.
    fn move_on(&mut self, progress: &Progress, start: usize, news: &str) -> Result<()> {
        let steps = self.course.steps();
        let (before, after) = steps.split_at(start);
        let Some(next) = progress.first_unfinished(after.iter().chain(before))? else {
            self.focus = None;
            self.show(format!("{news}{}", view::ALL_DONE));
            return Ok(());
        };
        self.focus = steps.iter().position(|step| step == next.step);
        self.show(format!("{news}{}", view::verdict(&next)));
        Ok(())
    }

    fn show(&self, text: String) {
        // This fails only once the student has quit.
        let _ = self.pages.send(Page {
            text,
            focus: self.focus,
        });
    }
}
