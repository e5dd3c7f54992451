//! The console, on a screen that shows only what was flushed.

use std::cell::RefCell;
use std::io::{self, BufReader, Read, Write};
use std::rc::Rc;

use huarong_board::Console;

#[derive(Clone, Default)]
struct Screen {
    waiting: Vec<u8>,
    shown: Rc<RefCell<String>>,
}

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.waiting.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let text = String::from_utf8(std::mem::take(&mut self.waiting)).unwrap();
        self.shown.borrow_mut().push_str(&text);
        Ok(())
    }
}

/// A player who types back whatever is on the screen at the moment of reading.
struct Parrot(Screen);

impl Read for Parrot {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        format!("{}\n", self.0.shown.borrow())
            .as_bytes()
            .read(buffer)
    }
}

#[test]
fn the_question_is_on_the_screen_before_the_console_waits() {
    let screen = Screen::default();
    let mut console = Console::new(BufReader::new(Parrot(screen.clone())), screen);
    assert_eq!(console.ask("Size? ").as_deref(), Some("Size?"));
}

#[test]
fn line_ends_marks_and_bad_bytes_do_no_harm() {
    let mut console = Console::new(&b"\xef\xbb\xbf 4 \r\n\xff\nlast"[..], io::sink());
    for answer in [Some("4"), Some("\u{fffd}"), Some("last"), None, None] {
        assert_eq!(console.ask("? ").as_deref(), answer);
    }
}

#[test]
fn a_key_is_asked_for_until_there_is_exactly_one() {
    let screen = Screen::default();
    let mut console = Console::new(&b"\nww\nw\n"[..], screen.clone());
    assert_eq!(console.ask_key("? "), Some('w'));
    assert_eq!(screen.shown.borrow().matches("Type one key").count(), 2);
    assert_eq!(console.ask_key("? "), None);
}

#[test]
fn a_line_without_end_ends_the_input() {
    let screen = Screen::default();
    let mut console = Console::new(BufReader::new(io::repeat(b'w')), screen.clone());
    assert_eq!(console.ask("? "), None);
    assert!(screen.shown.borrow().contains("a line is over 8 MB"));
}

#[test]
fn output_that_nobody_reads_ends_the_input() {
    let no_room = io::Cursor::new([0u8; 0]);
    let mut console = Console::new(BufReader::new(io::repeat(b'\n')), no_room);
    assert_eq!(console.ask_key("? "), None);
}
