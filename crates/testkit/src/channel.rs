//! How a test's process tells its supervisor what happens, in among whatever the student's code prints.

use std::io::{self, Read, Write};

const START: u8 = 0x02;
const END: u8 = 0x03;
/// How much is kept of a message, and of each end of the printed output.
const KEPT_BYTES: usize = 32 << 10;

/// What a message says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// The board and the action that are about to be tried.
    Trying,
    /// A fuller account of what was tried.
    Story,
    Passed,
    Failed,
    /// The test ran into a hole.
    NotWritten,
    /// The test ran out of time or of memory.
    Endless,
}

const MESSAGES: [Message; 6] = [
    Message::Trying,
    Message::Story,
    Message::Passed,
    Message::Failed,
    Message::NotWritten,
    Message::Endless,
];

/// Sends a message to the supervisor.
pub fn send(message: Message, text: &str) {
    let mut bytes = vec![START, b'0' + message as u8];
    bytes.extend(printable(text).bytes());
    bytes.push(END);
    // If this fails the supervisor is gone, and there is nobody left to tell.
    let _ = io::stdout().flush();
    let _ = io::stderr().write_all(&bytes);
}

/// `text` without the characters that could steer a terminal, or this channel.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

/// All that the supervisor keeps of a test's output, however long it was.
#[derive(Default)]
pub struct Heard {
    /// The last thing that the test set out to try.
    pub trying: String,
    /// How the test ended, if it lived to say so.
    pub ending: Option<(Message, String)>,
    /// The start of what was printed since then.
    pub printed: Vec<u8>,
    /// The end of what was printed, where Rust says why it stopped a process.
    pub last_words: Vec<u8>,
}

/// Reads a test's output to its end.
pub fn listen(mut output: impl Read) -> Heard {
    let mut heard = Heard::default();
    let mut message: Option<Vec<u8>> = None;
    let mut buffer = [0; 8192];
    while let Ok(count @ 1..) = output.read(&mut buffer) {
        for &byte in &buffer[..count] {
            match (byte, &mut message) {
                (START, _) => message = Some(Vec::new()),
                (END, Some(bytes)) => {
                    heard.take(bytes);
                    message = None;
                }
                (_, Some(bytes)) if bytes.len() < KEPT_BYTES => bytes.push(byte),
                (_, None) if heard.printed.len() < KEPT_BYTES => heard.printed.push(byte),
                _ => {}
            }
        }
        heard.last_words.extend(&buffer[..count]);
        let excess = heard.last_words.len().saturating_sub(KEPT_BYTES);
        heard.last_words.drain(..excess);
    }
    heard
}

impl Heard {
    fn take(&mut self, bytes: &[u8]) {
        let Some((code, text)) = bytes.split_first() else {
            return;
        };
        let text = String::from_utf8_lossy(text).into_owned();
        match MESSAGES.get(usize::from(code.wrapping_sub(b'0'))) {
            Some(Message::Trying) => {
                self.trying = text;
                self.printed.clear();
            }
            Some(Message::Story) => self.trying = text,
            Some(&message) => {
                self.ending.get_or_insert((message, text));
            }
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_are_told_apart_from_prints() {
        let heard = listen(&b"old\x020board\x03new\x023wrong\x03"[..]);
        assert_eq!(heard.trying, "board");
        assert_eq!(heard.printed, b"new");
        assert_eq!(heard.ending, Some((Message::Failed, "wrong".to_string())));
    }

    #[test]
    fn a_flood_of_output_is_not_kept() {
        let heard = listen(io::repeat(b'x').take(1 << 20));
        assert_eq!(heard.printed.len(), KEPT_BYTES);
        assert_eq!(heard.last_words.len(), KEPT_BYTES);
    }
}
