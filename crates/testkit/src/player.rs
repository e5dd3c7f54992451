//! A pretend player, who types prepared lines into a console and remembers the screen.

use std::cell::RefCell;
use std::io::{self, Cursor, Write};
use std::rc::Rc;

use huarong_board::Console;
use huarong_support::TestStatus;

use crate::isolate::end;
use crate::layout::{self, wrapped};
use crate::{Show, tr};

/// In bytes. No test's game prints a tenth of this.
const LONGEST_SCREEN: usize = 200_000;

/// Types the given lines, and then ends the input.
pub struct Player {
    lines: Vec<String>,
}

impl Player {
    /// A player who will type `lines`, with Enter after each.
    pub fn typing(lines: &[&str]) -> Player {
        let lines = lines.iter().map(ToString::to_string).collect();
        Player { lines }
    }

    /// Runs `game` with this player's input, and gives back what `game` returned and the whole screen.
    pub fn plays<T>(&self, game: impl FnOnce(&mut Console) -> T) -> (T, String) {
        let screen = Screen::default();
        let result = game(&mut Console::new(Cursor::new(self.input()), screen.clone()));
        (result, tidy(&screen.0.borrow()))
    }

    pub(crate) fn input(&self) -> String {
        self.lines.iter().map(|line| format!("{line}\n")).collect()
    }
}

impl Show for Player {
    fn show(&self) -> String {
        let mut words: Vec<String> = self.lines.iter().map(|line| format!("[{line}]")).collect();
        words.push(tr!("(end of input)").to_string());
        wrapped(&words.join(" "))
    }
}

/// The screen as a person sees it, where spaces at the end of a line cannot be seen.
pub(crate) fn tidy(screen: &[u8]) -> String {
    let screen = String::from_utf8_lossy(screen);
    let lines = screen.lines().map(|line| format!("{}\n", line.trim_end()));
    lines.collect()
}

#[derive(Clone, Default)]
struct Screen(Rc<RefCell<Vec<u8>>>);

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.borrow().len() > LONGEST_SCREEN {
            let note =
                tr!("Once the input is over, every question gets None. Does your loop stop then?");
            let text =
                layout::yours(tr!("kept on printing, in an endless loop")) + &layout::note(note);
            end(TestStatus::Timeout, &text);
        }
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
