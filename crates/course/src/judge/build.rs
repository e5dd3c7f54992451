//! Running a cargo command that builds, and reading its JSON messages.

use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result};
use huarong_support::limits::{End, Process};
use serde::Deserialize;

use super::output::{finish, piped};
use crate::tr;

/// The processor time of one compiler. Constants and macros can loop at compile time.
const COMPILER_TIME: Duration = Duration::from_secs(120);

/// What came of a cargo command.
pub struct Build {
    /// Whether cargo succeeded.
    pub succeeded: bool,
    /// The compiler's errors and warnings, each once.
    pub diagnostics: Vec<Diagnostic>,
    /// All that was built, or was up to date.
    pub artifacts: Vec<Artifact>,
    /// What cargo itself said.
    pub stderr: String,
}

/// An error or a warning.
#[derive(Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Whether it is an error.
    pub is_error: bool,
    /// Its code, such as `E0308`.
    pub code: String,
    /// The file that it points to, from the top of the course and with `/`. It may have none.
    pub file: Option<String>,
    /// The whole text, as the compiler prints it.
    pub text: String,
}

/// A library or a program.
#[derive(Deserialize)]
pub struct Artifact {
    /// The manifest of its package.
    pub manifest_path: PathBuf,
    /// Its name and kind.
    pub target: Target,
    profile: Profile,
    /// Where it is, if it is a program.
    pub executable: Option<PathBuf>,
    /// Whether it was up to date.
    pub fresh: bool,
}

/// A target of a package.
#[derive(Deserialize)]
pub struct Target {
    /// Its name.
    pub name: String,
    /// Such as `lib`, `bin` or `test`.
    pub kind: Vec<String>,
}

#[derive(Deserialize)]
struct Profile {
    test: bool,
}

#[derive(Deserialize)]
struct Reason<'a> {
    reason: &'a str,
    message: Option<CompilerMessage>,
}

#[derive(Deserialize)]
struct CompilerMessage {
    level: String,
    code: Option<Code>,
    spans: Vec<Span>,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    is_primary: bool,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

impl Artifact {
    /// Whether it is a program that runs tests.
    pub fn is_tests(&self) -> bool {
        self.profile.test
    }
}

impl Build {
    /// Runs `cargo`, whose last argument so far is one of cargo's own, unless `stop` is set.
    pub fn run(cargo: &mut Command, stop: &AtomicBool) -> Result<Build> {
        cargo.args(["--quiet", "--message-format=json"]);
        let process =
            Process::start_tool(piped(cargo), COMPILER_TIME).context(tr!("cannot run cargo"))?;
        let (end, stdout, stderr) = finish(process, stop).context(tr!("cargo did not finish"))?;
        Ok(Build {
            succeeded: end == End::Exited(0),
            stderr,
            ..Build::parse(&stdout)
        })
    }

    /// Reads the messages that cargo has printed.
    fn parse(stdout: &str) -> Build {
        let (mut diagnostics, mut artifacts) = (Vec::new(), Vec::new());
        for line in stdout.lines() {
            if line.contains(r#""reason":"compiler-artifact""#) {
                artifacts.extend(serde_json::from_str::<Artifact>(line));
            } else if let Ok(Reason { reason, message }) = serde_json::from_str(line)
                && let ("compiler-message", Some(message)) = (reason, message)
                && let Some(diagnostic) = Diagnostic::new(message)
                && !diagnostics.contains(&diagnostic)
            {
                diagnostics.push(diagnostic);
            }
        }
        Build {
            succeeded: false,
            diagnostics,
            artifacts,
            stderr: String::new(),
        }
    }

    /// The first error.
    pub fn error(&self) -> Option<&Diagnostic> {
        self.diagnostics.iter().find(|it| it.is_error)
    }

    /// All errors and warnings, and cargo's own words if the compiler gave no error for a failure.
    pub fn output(&self) -> String {
        let texts = self.diagnostics.iter().map(|it| it.text.as_str());
        let unexplained = !self.succeeded && self.error().is_none();
        texts
            .chain(unexplained.then_some(self.stderr.as_str()))
            .collect()
    }

    /// The program called `name`, if it was built.
    pub fn program(&self, name: &str) -> Option<PathBuf> {
        let mut named = self
            .artifacts
            .iter()
            .filter(|it| it.target.name == name && !it.is_tests());
        named.find_map(|it| it.executable.clone())
    }
}

impl Diagnostic {
    fn new(message: CompilerMessage) -> Option<Diagnostic> {
        let is_error = message.level.starts_with("error");
        let mut span = message.spans.iter().find(|span| span.is_primary);
        // Code that a macro wrote is the fault of the line that called the macro.
        while let Some(expansion) = span.and_then(|span| span.expansion.as_ref()) {
            span = Some(&expansion.span);
        }
        (is_error || message.level == "warning" && span.is_some()).then_some(())?;
        Some(Diagnostic {
            is_error,
            code: message.code.map(|code| code.code).unwrap_or_default(),
            file: span.map(|span| span.file_name.replace('\\', "/")),
            text: message.rendered?,
        })
    }
}
