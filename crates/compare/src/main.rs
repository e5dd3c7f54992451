//! The program that `cargo course compare` builds and runs.
//!
//! It reads its few flags by hand, so that no student waits for a parser to compile.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use huarong_board::{Dice, Size, SizeError};
use huarong_compare::{Code, Format, Request, default_trials, process};
use huarong_support::{Catalog, Language, one_line, tr};

static CHINESE: Catalog = Catalog::new(include_str!("../zh.po"));

#[derive(Default)]
struct Flags {
    size: Option<Size>,
    seed: Option<u64>,
    trials: Option<u64>,
    format: Format,
    svg: Option<PathBuf>,
    code: Option<Code>,
    broken_steps: Vec<u32>,
}

fn main() -> ExitCode {
    Language::from_variable().unwrap_or_default().make_current();
    process::work_if_asked();
    match run() {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            // If even this cannot be written, the exit code still tells.
            let _ = writeln!(io::stderr(), "{}", tr!("error: {error}", error));
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run() -> io::Result<()> {
    let mut flags = Flags::default();
    let mut words = std::env::args_os().skip(1);
    while let Some(name) = words.next() {
        let value = words.next().ok_or_else(|| io::Error::other(usage()))?;
        let given = one_line(&format!("{} {}", name.display(), value.display()));
        let set = flags.set(&name.to_string_lossy(), value);
        set.map_err(|reason| io::Error::other(tr!("{given}: {reason}", given, reason)))?;
    }
    let size = flags
        .size
        .unwrap_or(Size::new(3, 3).expect("3x3 is a size"));
    let request = Request {
        size,
        seed: flags.seed.unwrap_or_else(Dice::fresh_seed),
        trials: flags.trials.unwrap_or(default_trials(size)),
        code: flags.code.unwrap_or(Code::BuiltIn),
        broken_steps: flags.broken_steps,
    };
    huarong_compare::run(request, flags.format, flags.svg.as_deref())
}

impl Flags {
    fn set(&mut self, name: &str, value: OsString) -> Result<(), Box<dyn std::error::Error>> {
        let text = value.to_string_lossy();
        match (name, &*text) {
            ("--size", _) => self.size = Some(size(&text).map_err(why_not_a_size)?),
            ("--seed", _) => self.seed = Some(text.parse()?),
            ("--trials", _) => match text.parse() {
                Ok(trials @ 1..) => self.trials = Some(trials),
                _ => return Err(tr!("give a whole number, 1 or more").into()),
            },
            ("--format", "table") => self.format = Format::Table,
            ("--format", "csv") => self.format = Format::Csv,
            ("--format", "json") => self.format = Format::Json,
            ("--format", _) => return Err(tr!("the formats are table, csv and json").into()),
            ("--svg", _) => self.svg = Some(value.into()),
            ("--code", _) => {
                let code = Code::ALL.into_iter().find(|code| code.to_string() == text);
                self.code = Some(code.ok_or(tr!("give built-in, yours or submission"))?);
            }
            ("--broken-step", _) => self.broken_steps.push(text.parse()?),
            _ => return Err(usage().into()),
        }
        Ok(())
    }
}

fn usage() -> &'static str {
    tr!(
        "This program is run by `cargo course compare`. Its flags are --size, --seed, \
         --trials, --format, --svg, --code and --broken-step, each with a value"
    )
}

fn size(text: &str) -> Result<Size, SizeError> {
    let sides = text.split(['x', 'X', '×', ',', ' ']);
    let sides = sides.filter(|side| !side.is_empty()).map(str::parse);
    match sides.collect::<Result<Vec<usize>, _>>().as_deref() {
        Ok(&[side]) => Size::new(side, side),
        Ok(&[width, height]) => Size::new(width, height),
        Ok(_) => Err(SizeError::WrongCount),
        Err(_) => Err(SizeError::NotANumber),
    }
}

/// What `error` says, in the current language. Its own text is English, as the steps print it.
fn why_not_a_size(error: SizeError) -> String {
    let (min, max) = (Size::MIN_SIDE, Size::MAX_SIDE);
    match error {
        SizeError::NotANumber => tr!(
            "a side must be a whole number from {min} to {max}",
            min,
            max
        ),
        SizeError::WrongCount => tr!("give one number or two, such as 4 or 4x3").into(),
        SizeError::TooSmall(1) => {
            tr!("a side of 1 is too small, as tiles in one line cannot pass each other").into()
        }
        SizeError::TooSmall(side) => tr!(
            "a side of {side} is too small; the least is {min}",
            side,
            min
        ),
        SizeError::TooLarge(side) => tr!(
            "a side of {side} is too large; the most is {max}",
            side,
            max
        ),
    }
}
