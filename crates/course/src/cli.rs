//! The command line, and the exit code that each ending gets.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, value_parser};
use huarong_support::language::VARIABLE;

use crate::course::root_above;
use crate::{Course, Language, commands, text, watch};

/// Your companion through the course. With no command: your progress, and the next thing to do.
#[derive(Parser)]
#[command(name = "cargo course", bin_name = "cargo course", version)]
#[command(after_help = "STEP is 5, 05, move or step05_move.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Test a step, and show its first failure
    Check {
        /// The step to test [default: the one that you are on]
        step: Option<String>,
    },
    /// Test on every save, and move on when a step passes
    Watch {
        /// Milliseconds between looks at your files
        #[arg(long, value_name = "MS", num_args = 0..=1, default_value = "30")]
        #[arg(default_missing_value = "250", value_parser = value_parser!(u64).range(1..=60_000))]
        poll: u64,
    },
    /// Show one more hint for the task that now fails
    Hint {
        /// The step to help with [default: the one that you are on]
        step: Option<String>,
    },
    /// Get advice on the layout and the style of your code
    Review {
        /// The step to look at [default: the last one that you have begun]
        step: Option<String>,
    },
    /// Start a step again. Your files are kept in a backup
    Reset {
        /// The step to start again
        step: String,
    },
    /// Get your files back from a backup
    Restore {
        /// The step to get back
        step: String,
        /// The number of the backup [default: the newest]
        number: Option<u32>,
    },
    /// Bring your answers, backups and hints from an older copy of the course
    Import {
        /// The older copy. Nothing in it is changed
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Play the finished game, built on the steps that you have passed
    #[command(disable_help_flag = true)]
    Play {
        /// Passed on to the game
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Measure how fair your ways to deal a board are
    Compare(commands::CompareArgs),
    /// Open the book, and build it first if needed
    Book {
        /// Only say where the book is, and start no browser
        #[arg(long)]
        no_open: bool,
    },
    /// Read the course in English (en) or in Chinese (zh, 中文)
    Language {
        /// The language to switch to [default: only say which one is used]
        #[arg(value_parser = language_parser())]
        language: Option<Language>,
    },
    /// Compare an exercise with its solution
    Diff {
        /// A step, or a list such as 1,3,5-7 [default: every step that has been begun]
        step: Option<String>,
        /// A student's copy of the course. Repeat it for more students [default: this copy]
        #[arg(long, value_name = "DIR")]
        from: Vec<PathBuf>,
        /// Compare only the code, and not its layout or its comments
        #[arg(long)]
        ignore_layout: bool,
    },
    /// Mark students' copies of the course. This runs their code with your rights
    Grade(PassedOn),
    /// Make a copy of the course for students, with no answers in it
    Handout(PassedOn),
    /// Make a zip with which Gradescope marks each submission
    Autograder(PassedOn),
}

/// The arguments of an instructor's command, which crates/classroom reads.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
struct PassedOn {
    /// To list them, add --help
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

/// Runs `cargo course`.
pub fn run() -> ExitCode {
    exit_code(use_set_language().and_then(|()| dispatch(Arguments::parse().command)))
}

/// Makes the language that is set for this copy of the course the current one.
pub fn use_set_language() -> Result<()> {
    let value = env::var_os(VARIABLE).unwrap_or_default();
    ensure!(
        value.is_empty() || Language::from_variable().is_some(),
        "{VARIABLE} is {value:?}. Set it to en or zh"
    );
    let here = env::current_dir().unwrap_or_default();
    let language = Language::set_for(root_above(&here).unwrap_or(&here));
    language.unwrap_or_default().make_current();
    Ok(())
}

/// Reads `en` or `zh` from the command line.
pub fn language_parser() -> impl TypedValueParser<Value = Language> {
    let codes = PossibleValuesParser::new(Language::ALL.map(Language::code));
    codes.map(|code| Language::from_code(&code).unwrap_or_default())
}

/// The exit code of a command that has ended. An error is printed first.
pub fn exit_code(ending: Result<ExitCode>) -> ExitCode {
    ending.unwrap_or_else(|error| {
        let cause = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if cause == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let message = text::printable(&format!("{error:#}"));
        // If even this fails, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::from(2)
    })
}

fn dispatch(command: Option<Command>) -> Result<ExitCode> {
    let course = &Course::here()?;
    let named = |step: Option<String>| step.map(|step| course.step(&step)).transpose();
    match command {
        None => commands::status(course).inspect(|_| commands::offer_chinese(course)),
        Some(Command::Check { step }) => commands::check(course, named(step)?),
        Some(Command::Watch { poll }) => watch::run(course, Duration::from_millis(poll)),
        Some(Command::Hint { step }) => commands::hint(course, named(step)?),
        Some(Command::Review { step }) => commands::review(course, named(step)?),
        Some(Command::Restore { step, number }) => {
            commands::restore(course, course.step(&step)?, number)
        }
        Some(Command::Reset { step }) => commands::reset(course, course.step(&step)?),
        Some(Command::Play { arguments }) => commands::play(course, &arguments),
        Some(Command::Compare(args)) => commands::compare(course, &args),
        Some(Command::Book { no_open }) => commands::book(course, !no_open),
        Some(Command::Language { language }) => commands::language(course, language),
        Some(Command::Import { folder }) => commands::import(course, &folder),
        Some(Command::Diff {
            step,
            from,
            ignore_layout,
        }) => commands::diff(course, step.as_deref(), &from, ignore_layout),
        Some(Command::Grade(given)) => commands::classroom(course, "grade", &given.arguments),
        Some(Command::Handout(given)) => commands::classroom(course, "handout", &given.arguments),
        Some(Command::Autograder(given)) => {
            commands::classroom(course, "autograder", &given.arguments)
        }
    }
}
