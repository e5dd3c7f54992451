//! The outside of a worker: start it, watch it, and say what came of it.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use huarong_board::Size;
use huarong_support::limits::{self, End, MEGABYTES, Process, TICK};
use huarong_support::{one_line, tr};

use super::progress::Progress;
use super::{JOB, Job, Message};
use crate::figures::{Figures, Problem, Row};
use crate::{Code, Method, Request};

/// The processor time that exact figures may take. After that, a sample is taken instead.
const COUNTING_TIME: Duration = Duration::from_secs(30);
/// A sample takes as long as its trials need. Only each single deal has a limit.
const NO_LIMIT: Duration = Duration::from_secs(365 * 24 * 60 * 60);
/// A function that prints more bytes than this is started again, with its output thrown away.
const MOST_PRINTED: u64 = 16 << 10;

/// How one worker ended.
enum Ending {
    Finished(Box<Result<Figures, Problem>>),
    PrintsMuch,
    CountsSlowly,
}

/// Measures one way to deal. An error is never the fault of its function.
pub fn measure(method: Method, request: &Request, progress: &Progress) -> io::Result<Row> {
    let mut watcher = Watcher {
        job: Job {
            method,
            width: request.size.width(),
            height: request.size.height(),
            seed: request.seed,
            trials: request.trials,
            only_sample: false,
        },
        request,
        progress,
        discards_output: false,
        prints: false,
    };
    loop {
        match watcher.run()? {
            Ending::PrintsMuch => (watcher.prints, watcher.discards_output) = (true, true),
            Ending::CountsSlowly => watcher.job.only_sample = true,
            Ending::Finished(result) => {
                return Ok(Row {
                    method,
                    prints: watcher.prints,
                    result: *result,
                });
            }
        }
    }
}

struct Watcher<'a> {
    job: Job,
    request: &'a Request,
    progress: &'a Progress,
    discards_output: bool,
    prints: bool,
}

impl Watcher<'_> {
    fn run(&mut self) -> io::Result<Ending> {
        let (mut process, messages, output) = self.start()?;
        let time_for_a_deal = time_for_a_deal(self.request.size);
        let (mut calls, mut is_sampling) = (0, false);
        let mut used_at_last_call = Duration::ZERO;
        let (mut result, mut printed) = (None, None);
        let end = loop {
            match messages.recv_timeout(TICK) {
                Ok(Message::Calls(now)) if now == calls => {}
                Ok(Message::Calls(now)) => {
                    (calls, used_at_last_call) = (now, process.used());
                    process.excuse_waiting();
                    self.progress.update(self.job.method, calls, is_sampling);
                }
                Ok(Message::Sampling) => is_sampling = true,
                Ok(last) => result = self.result_in(last),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 10),
            }
            printed = printed.or_else(|| output.try_recv().ok());
            if printed
                .as_ref()
                .is_some_and(|it| it.len() as u64 == MOST_PRINTED)
            {
                return Ok(Ending::PrintsMuch);
            }
            if let Some(end) = process.look()? {
                break end;
            }
            if process.used() - used_at_last_call + process.waited() > time_for_a_deal {
                break End::TooSlow;
            }
            if !is_sampling && process.used() > COUNTING_TIME {
                return Ok(Ending::CountsSlowly);
            }
        };

        // With the process gone, both pipes close, and what is left in them can be read.
        drop(process);
        let result = result.or_else(|| messages.iter().find_map(|it| self.result_in(it)));
        let printed = printed.or_else(|| output.recv().ok()).unwrap_or_default();
        self.prints |= end != End::Crashed && !printed.is_empty();
        let result = result.unwrap_or_else(|| Err(early_end(end, &printed, time_for_a_deal)));
        Ok(Ending::Finished(Box::new(result)))
    }

    /// Starts a worker. Its messages come one by one, and the start of its output comes in one piece.
    fn start(&self) -> io::Result<(Process, Receiver<Message>, Receiver<Vec<u8>>)> {
        let (message_reader, message_writer) = io::pipe()?;
        let (output_reader, output_writer) = io::pipe()?;
        let mut command = Command::new(env::current_exe()?);
        command
            .env(JOB, serde_json::to_string(&self.job)?)
            .stdin(message_writer);
        match self.discards_output {
            true => command.stdout(Stdio::null()).stderr(Stdio::null()),
            false => command
                .stdout(output_writer.try_clone()?)
                .stderr(output_writer),
        };
        let process = Process::start(&mut command, NO_LIMIT)?;

        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            let lines = BufReader::new(message_reader).lines().map_while(Result::ok);
            let mut messages = lines.filter_map(|line| serde_json::from_str(&line).ok());
            messages.try_for_each(|message| sender.send(message))
        });
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut start = Vec::new();
            (&output_reader)
                .take(MOST_PRINTED)
                .read_to_end(&mut start)?;
            sender.send(start).map_err(io::Error::other)?;
            // A closed pipe would make the function's next `println!` panic.
            io::copy(&mut &output_reader, &mut io::sink())
        });
        Ok((process, messages, output))
    }

    /// The result, if `message` is a worker's last.
    fn result_in(&self, message: Message) -> Option<Result<Figures, Problem>> {
        match message {
            Message::Calls(_) | Message::Sampling => None,
            Message::Done(figures) => Some(Ok(*figures)),
            Message::Panicked {
                message,
                file,
                line,
            } => {
                let place = format!("{}:{line}", source_file(&file, self.request.code));
                Some(Err(panic(&one_line(&message), &one_line(&place))))
            }
        }
    }
}

/// How long one deal may take. A walk on the largest board needs seconds in a debug build.
fn time_for_a_deal(size: Size) -> Duration {
    limits::TIME + Duration::from_micros(10) * size.cells().pow(2) as u32
}

/// The file that the user knows. A student's answers are built in the place of the solutions.
fn source_file(file: &str, code: Code) -> String {
    let is_measured = |method: &Method| {
        let step = format!("step{:02}", method.step());
        method.function().is_some() && file.contains(&step)
    };
    match Path::new(file).strip_prefix("solutions") {
        Ok(rest) if code != Code::BuiltIn && Method::ALL.iter().any(is_measured) => {
            Path::new("chapters").join(rest).display().to_string()
        }
        _ => file.to_string(),
    }
}

fn panic(message: &str, place: &str) -> Problem {
    match message.starts_with("not yet implemented") {
        true => Problem::NotWritten(tr!("It reached the todo! at {place}", place)),
        false => Problem::Failed(tr!("It panicked at {place}: {message}", place, message)),
    }
}

/// Why a worker ended with no result. Rust prints the cause of a crash.
fn early_end(end: End, printed: &[u8], time_for_a_deal: Duration) -> Problem {
    let says = |words| String::from_utf8_lossy(printed).contains(words);
    let too_large = tr!(
        "It asked for more than {megabytes} MB of memory, and was stopped.",
        megabytes = MEGABYTES
    );
    Problem::Failed(match end {
        End::TooSlow => tr!(
            "One deal did not end in {seconds} seconds. Look for an endless loop.",
            seconds = time_for_a_deal.as_secs()
        ),
        End::TooMuchMemory => too_large,
        End::Crashed if says("memory allocation of") => too_large,
        End::Crashed if says("has overflowed its stack") => {
            tr!("It overflowed the stack. Look for a function that always calls itself.").into()
        }
        End::Crashed => tr!("It crashed.").into(),
        End::Exited(code) => tr!("It ended the whole program, with exit code {code}.", code),
    })
}
