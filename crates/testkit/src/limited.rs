//! A process that a test starts, with the same limits as the test.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use huarong_support::TestStatus;
use huarong_support::channel::Message;
use huarong_support::limits::{End, Process, TICK};
use huarong_support::supervise::INSIDE;

use crate::isolate::{end, give_up, is_brief, send, time_limit};
use crate::tr;

/// A process that prints more than this is in an endless loop.
const MOST_BYTES: usize = 32 << 20;

/// What came of running a process.
pub struct Limited {
    /// How it ended.
    pub end: End,
    /// What it printed.
    pub stdout: String,
    /// What it printed as errors.
    pub stderr: String,
}

/// Runs `command` on `input`, within the limits on time and memory.
pub fn run_limited(command: Command, input: &[u8]) -> Limited {
    let mut child = Child::start(command);
    child.write(input);
    child.finish()
}

/// Which of the two outputs some bytes came from.
#[derive(Clone, Copy)]
enum Stream {
    Stdout,
    Stderr,
}

/// A running process, and what it has printed so far.
pub struct Child {
    process: Process,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<(Stream, Vec<u8>)>,
    last_message: Instant,
    end: Option<End>,
    pub stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Child {
    pub fn start(mut command: Command) -> Child {
        command
            .env_remove(INSIDE)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut process = Process::start(&mut command, time_limit()).unwrap_or_else(|error| {
            give_up(&tr!(
                "cannot start {program}: {error}",
                error,
                program = command.get_program().display()
            ))
        });
        let (input, lines) = mpsc::channel::<Vec<u8>>();
        let mut stdin = process.child.stdin.take().expect("it is piped");
        // A process may end without reading all its input.
        in_background(move || drop(lines.iter().try_for_each(|line| stdin.write_all(&line))));

        let (sender, output) = mpsc::sync_channel(64);
        let forward = |stream, mut pipe: Box<dyn Read + Send>| {
            let sender = sender.clone();
            in_background(move || {
                let mut buffer = vec![0; 64 << 10];
                while let Ok(count @ 1..) = pipe.read(&mut buffer)
                    && sender.send((stream, buffer[..count].to_vec())).is_ok()
                {}
            });
        };
        forward(
            Stream::Stdout,
            Box::new(process.child.stdout.take().expect("it is piped")),
        );
        forward(
            Stream::Stderr,
            Box::new(process.child.stderr.take().expect("it is piped")),
        );
        Child {
            process,
            input: Some(input),
            output,
            last_message: Instant::now(),
            end: None,
            stdout: Vec::new(),
            stderr: Vec::new(),
        }
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.process.excuse_waiting();
        if let Some(input) = &self.input {
            let _ = input.send(bytes.to_vec());
        }
    }

    /// For how long the process has had nothing to do, since it was last given input.
    pub fn waited(&self) -> Duration {
        self.process.waited()
    }

    /// Waits a moment for more output. Gives the process's end, once all its output has been read.
    pub fn read(&mut self) -> Option<End> {
        let is_all_read = match self.output.recv_timeout(TICK) {
            Ok((stream, bytes)) => {
                match stream {
                    Stream::Stdout => self.stdout.extend_from_slice(&bytes),
                    Stream::Stderr => self.stderr.extend_from_slice(&bytes),
                }
                false
            }
            Err(error) => error == RecvTimeoutError::Disconnected,
        };
        if self.end.is_none() {
            if self.last_message.elapsed() > TICK * 10 {
                self.last_message = Instant::now();
                send(Message::Waiting, "");
            }
            let look = self.process.look();
            self.end =
                look.unwrap_or_else(|error| give_up(&tr!("a program failed: {error}", error)));
        }
        if self.stdout.len() + self.stderr.len() > MOST_BYTES {
            return Some(End::TooSlow);
        }
        if is_all_read && self.end.is_none() {
            thread::sleep(TICK / 100);
        }
        self.end.filter(|_| is_all_read)
    }

    /// Ends the input, and waits for the process to end.
    pub fn finish(mut self) -> Limited {
        self.input = None;
        self.process.excuse_waiting();
        let ending = loop {
            if let Some(ending) = self.read() {
                break ending;
            }
        };
        if ending == End::TooSlow && is_brief() {
            // Only the full run gives a process all its time.
            end(TestStatus::Timeout, "");
        }
        Limited {
            end: ending,
            stdout: String::from_utf8_lossy(&self.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&self.stderr).into_owned(),
        }
    }
}

fn in_background(work: impl FnOnce() + Send + 'static) {
    if let Err(error) = thread::Builder::new().spawn(work) {
        give_up(&tr!("cannot start a thread: {error}", error));
    }
}
