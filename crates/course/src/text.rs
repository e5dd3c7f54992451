//! Putting text on a terminal, with nothing in it that could steer the terminal.

use std::io::{self, Write};

/// `text` without control characters, but for line breaks and tabs.
pub fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() && c != '\n' && c != '\t';
    text.replace("\r\n", "\n").replace(steers, "\u{fffd}")
}

/// `text` as one printable line.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// A count and its noun, such as "1 test" or "2 tests".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Prints a result. Unlike `print!`, this does not panic at a closed pipe.
pub fn show(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}

/// Prints a message. Nothing depends on its being read.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}
