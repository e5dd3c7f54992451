//! Noticing saves, by reading the files again and again.
//!
//! The files are few and small, so this costs little. Unlike a system's file events, it works on
//! WSL and in shared folders, and does not care whether an editor writes in place or renames.

use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::Course;

/// The steps that the student is not on are read on one look in this many.
const OTHERS_EVERY: u32 = 8;
/// A file that stays the same for this long has been written to its end.
const SETTLING: Duration = Duration::from_millis(5);
/// An editor may leave a file empty or absent for this long while it saves.
const GAP: Duration = Duration::from_millis(200);

pub struct Saves<'a> {
    course: &'a Course,
    contents: Vec<Option<Vec<u8>>>,
    interval: Duration,
    last_look: Instant,
    looks: u32,
}

impl<'a> Saves<'a> {
    pub fn new(course: &'a Course, interval: Duration) -> Saves<'a> {
        let contents = course
            .steps()
            .iter()
            .map(|step| fs::read(step.exercise()).ok());
        Saves {
            course,
            contents: contents.collect(),
            interval,
            last_look: Instant::now(),
            looks: 0,
        }
    }

    /// The index of a step whose exercise has changed, if it is time to look and one has.
    pub fn look(&mut self, focus: Option<usize>) -> Option<usize> {
        if self.last_look.elapsed() < self.interval {
            return None;
        }
        self.last_look = Instant::now();
        self.looks = (self.looks + 1) % OTHERS_EVERY;
        let indexes = match focus {
            Some(index) if self.looks != 0 => index..index + 1,
            _ => 0..self.contents.len(),
        };
        // Every one is read, so that a change to many at once counts as one save, of the first.
        indexes.filter(|&index| self.has_changed(index)).min()
    }

    fn has_changed(&mut self, index: usize) -> bool {
        let read = || fs::read(self.course.steps()[index].exercise()).ok();
        let now = read();
        if now == self.contents[index] {
            return false;
        }
        thread::sleep(if now.as_ref().is_none_or(Vec::is_empty) {
            GAP
        } else {
            SETTLING
        });
        let settled = read() == now;
        if settled {
            self.contents[index] = now;
        }
        settled
    }
}
