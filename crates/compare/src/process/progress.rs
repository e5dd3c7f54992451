//! A line on stderr that says how far a long comparison has come, if stderr is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use huarong_support::tr;
use huarong_support::width::{padded, width};

use crate::Method;
use crate::output::grouped;

/// The time before the first line, and between lines.
const INTERVAL: Duration = Duration::from_millis(200);

pub struct Progress {
    trials: u64,
    is_terminal: bool,
    state: Mutex<State>,
}

struct State {
    /// What each running worker is doing, oldest first.
    running: Vec<(Method, String)>,
    finished: usize,
    last_shown: Instant,
    /// How many columns the line on the terminal takes.
    width: usize,
}

impl Progress {
    pub fn new(trials: u64) -> Progress {
        Progress {
            trials,
            is_terminal: io::stderr().is_terminal(),
            state: Mutex::new(State {
                running: Vec::new(),
                finished: 0,
                last_shown: Instant::now(),
                width: 0,
            }),
        }
    }

    pub fn update(&self, method: Method, calls: u64, is_sampling: bool) {
        let work = match is_sampling {
            true => {
                let percent = format!("{:.0}", 100.0 * calls as f64 / self.trials as f64);
                tr!("{percent}% dealt", percent)
            }
            false => tr!("{count} runs counted", count = grouped(calls)),
        };
        let running = &mut self.state().running;
        match running.iter_mut().find(|(other, _)| *other == method) {
            Some((_, old)) => *old = work,
            None => running.push((method, work)),
        }
    }

    pub fn finish(&self, method: Method) {
        let mut state = self.state();
        state.running.retain(|(other, _)| *other != method);
        state.finished += 1;
    }

    /// Shows the line, if it is time for a new one.
    pub fn show(&self) {
        let mut state = self.state();
        if !self.is_terminal || state.last_shown.elapsed() < INTERVAL {
            return;
        }
        let (finished, all) = (state.finished, Method::ALL.len());
        let mut line = tr!("Measured {finished} of {all}", finished, all);
        if let Some((method, work)) = state.running.first() {
            line = tr!("{line}. {method}: {work}", line, method, work);
        }
        state.last_shown = Instant::now();
        state.width = state.width.max(width(&line));
        tell(&format!("\r{}", padded(&line, state.width)));
    }

    pub fn clear(&self) {
        let width = self.state().width;
        if width > 0 {
            tell(&format!("\r{:width$}\r", ""));
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("nothing panics with the lock")
    }
}

fn tell(text: &str) {
    // The report matters more than a line of progress that nobody can read.
    let _ = io::stderr().write_all(text.as_bytes());
}
