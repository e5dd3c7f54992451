//! Printing for the player and reading their answers, one line at a time.

use std::io::{self, BufRead, IsTerminal, Read, Write};

/// The longest line that is read, in bytes. That is far more than the keys that solve a 50x50 board.
const LONGEST_LINE: u64 = 8 << 20;

/// Where a game prints, and where it reads the player's answers.
///
/// Once the input has ended, or nobody reads the output any more, every question gets `None`.
pub struct Console {
    input: Box<dyn BufRead>,
    output: Box<dyn Write>,
    echo: bool,
    ended: bool,
}

impl Console {
    /// The real keyboard and screen.
    pub fn terminal() -> Console {
        let mut console = Console::new(io::stdin().lock(), io::stdout());
        // A terminal shows what is typed by itself.
        console.echo = !io::stdin().is_terminal();
        console
    }

    /// A console on any reader and writer. Each answer is written after its question,
    /// so that the output reads like a terminal's screen.
    pub fn new(input: impl BufRead + 'static, output: impl Write + 'static) -> Console {
        Console {
            input: Box::new(input),
            output: Box::new(output),
            echo: true,
            ended: false,
        }
    }

    /// Prints `text`, and adds a line break if `text` does not end with one.
    pub fn say(&mut self, text: &str) {
        self.write(text);
        if !text.ends_with('\n') {
            self.write("\n");
        }
    }

    /// Prints `question` and waits for a line. Returns it without the white space around it.
    ///
    /// `None` means that the input has ended. Do not ask again: there will never be an answer.
    pub fn ask(&mut self, question: &str) -> Option<String> {
        if !self.ended {
            self.write(question);
        }
        if self.ended {
            return None;
        }
        match self.read_line() {
            Ok(Some(line)) => {
                if self.echo {
                    self.say(&line.replace(char::is_control, " "));
                }
                return Some(line);
            }
            Ok(None) => self.say(""),
            Err(error) => self.say(&format!("\nCannot read the input: {error}.")),
        }
        self.ended = true;
        None
    }

    /// Like [`Console::ask`], but asks until the answer is a single character.
    pub fn ask_key(&mut self, question: &str) -> Option<char> {
        loop {
            match self.ask(question)?.parse() {
                Ok(key) => return Some(key),
                Err(_) => self.say("Type one key, then press Enter."),
            }
        }
    }

    fn write(&mut self, text: &str) {
        // Output waits in a buffer until its line ends. A question does not end its line,
        // so without the flush the player would not see it.
        let written = self.output.write_all(text.as_bytes());
        if written.and_then(|()| self.output.flush()).is_err() {
            self.ended = true;
        }
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        let mut input = self.input.by_ref().take(LONGEST_LINE);
        if input.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if input.limit() == 0 {
            let megabytes = LONGEST_LINE >> 20;
            return Err(io::Error::other(format!("a line is over {megabytes} MB")));
        }
        // Bytes that are not UTF-8 become U+FFFD, which is not a key or a number.
        // U+FEFF is the mark that some Windows programs put in front of piped text.
        let line = String::from_utf8_lossy(&bytes);
        Ok(Some(line.trim_start_matches('\u{feff}').trim().to_string()))
    }
}
