//! Putting text on a terminal, with nothing in it that could steer the terminal.

use std::io::{self, Write};

pub use huarong_support::{one_line, printable};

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
