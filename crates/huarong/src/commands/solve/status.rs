//! The line on a terminal that shows how a long search is getting on.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use huarong_solver::Progress;

/// How long nothing is shown, so that a quick answer comes with no flicker.
const TIMEOUT: Duration = Duration::from_millis(500);

/// The least time between two drawings.
const PAUSE: Duration = Duration::from_millis(100);

/// It is drawn and wiped with carriage returns alone, which suit `NO_COLOR` and every console.
pub struct StatusLine {
    boards: usize,
    /// When to draw next. Never, unless standard error is a terminal.
    due: Option<Instant>,
    /// How many characters are on the screen.
    shown: usize,
}

impl StatusLine {
    pub fn new(boards: usize) -> StatusLine {
        let due = io::stderr().is_terminal().then(|| Instant::now() + TIMEOUT);
        StatusLine {
            boards,
            due,
            shown: 0,
        }
    }

    /// Draws the line, if it is time to. `done` boards have been answered.
    pub fn show(&mut self, done: usize, progress: Progress) {
        if self.due.is_some_and(|due| due <= Instant::now()) {
            self.due = Some(Instant::now() + PAUSE);
            self.draw(&line(done, self.boards, progress.at_least, progress.nodes));
        }
    }

    /// Makes room for other output.
    pub fn clear(&mut self) {
        if self.shown > 0 {
            self.draw("");
        }
    }

    fn draw(&mut self, line: &str) {
        let covered = std::mem::replace(&mut self.shown, line.len());
        let back = if line.is_empty() { "\r" } else { "" };
        // A search is worth finishing even if its progress cannot be shown.
        let _ = io::stderr().write_all(format!("\r{line:covered$}{back}").as_bytes());
    }
}

fn line(done: usize, boards: usize, at_least: usize, nodes: u64) -> String {
    match boards {
        1 => format!(
            "Searching: {at_least} moves or more, {} million tried",
            nodes / 1_000_000
        ),
        _ => format!("Solving board {} of {boards}", done + 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_board_shows_its_bound_and_a_list_shows_its_place() {
        assert_eq!(
            line(0, 1, 74, 12_345_678),
            "Searching: 74 moves or more, 12 million tried"
        );
        assert_eq!(line(36, 100, 74, 0), "Solving board 37 of 100");
    }
}
