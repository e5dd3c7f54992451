//! Compares seven ways to deal a board, by running the functions of steps 2, 6 and 8 as they are.
//!
//! [`measure`] finds the figures of one function. [`process`] does that in a process of its own for
//! each, so that a broken function costs only its own row. [`output`] writes the report,
//! in the process's current [`Language`](huarong_support::Language).

pub mod figures;
pub mod measure;
mod method;
pub mod output;
pub mod process;

use std::io::{self, Write};
use std::path::Path;
use std::{fmt, fs};

use huarong_board::Size;
use huarong_support::{Catalog, tr};

use figures::Report;
pub use method::{Function, Method, walk_length};
pub use output::Format;

static CHINESE: Catalog = Catalog::new(include_str!("../zh.po"));

/// What to compare.
#[derive(Clone, Debug)]
pub struct Request {
    pub size: Size,
    pub seed: u64,
    /// How many deals make a sample.
    pub trials: u64,
    pub code: Code,
    /// The steps that were left out of this program because they do not compile.
    pub broken_steps: Vec<u32>,
}

/// Whose functions this program was built with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// Those of the workspace that it was built in.
    BuiltIn,
    /// Those of the student who runs it.
    Yours,
    /// Those that a student handed in.
    Submission,
}

impl Code {
    pub const ALL: [Code; 3] = [Code::BuiltIn, Code::Yours, Code::Submission];
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Code::BuiltIn => "built-in",
            Code::Yours => "yours",
            Code::Submission => "submission",
        })
    }
}

/// How many deals make a sample, unless told otherwise: fewer as a deal takes longer.
pub fn default_trials(size: Size) -> u64 {
    (20_000_000 / (size.cells() as u64).pow(2)).clamp(20, 20_000)
}

/// Compares the ways to deal, prints the report, and draws it into the file `svg`.
///
/// The program's `main` must start with [`process::work_if_asked`].
pub fn run(request: Request, format: Format, svg: Option<&Path>) -> io::Result<()> {
    let rows = process::measure_all(&request)?;
    let report = Report { request, rows };

    // After a closed pipe the picture is still drawn, and after a bad file name the text is printed.
    let drawn = svg.map_or(Ok(()), |path| {
        let name = huarong_support::one_line(&path.to_string_lossy());
        fs::write(path, output::svg::render(&report))
            .map_err(|error| io::Error::other(tr!("cannot write {name}: {error}", name, error)))
    });
    let printed = io::stdout().write_all(format.render(&report)?.as_bytes());
    drawn.and(printed)
}
