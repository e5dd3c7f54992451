//! `cargo course autograder`: a zip with which Gradescope runs `grade` on each submission.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use huarong_course::files::Files;
use huarong_course::text::{one_line, show};
use huarong_course::{COPIED, Course};

use crate::{agreement, packing};

const SCRIPTS: [(&str, &str); 2] = [
    ("setup.sh", include_str!("setup.sh")),
    ("run_autograder", include_str!("run_autograder")),
];

#[derive(clap::Args)]
pub struct Args {
    /// The zip to write. It has the solutions in it
    #[arg(value_name = "FILE.zip")]
    file: PathBuf,
    /// The steps to mark, such as 1-8 or 1,3,5-7 [default: all]
    #[arg(long, value_name = "LIST")]
    steps: Option<String>,
}

pub fn run(course: &Course, args: &Args) -> Result<ExitCode> {
    course.needs_solutions("autograder")?;
    let steps = match &args.steps {
        Some(list) => course.steps_in(list)?,
        None => course.steps().iter().collect(),
    };
    packing::ensure_new(&args.file)?;
    // setup.sh runs the tests, on the computer where they must pass.
    agreement::check(course, &steps, false)?;

    let numbers = Vec::from_iter(steps.iter().map(|step| step.number().to_string())).join(",");
    let mut files = Files::read(course.root(), &COPIED)?.inside("course");
    for (name, script) in SCRIPTS {
        let script = script
            .replace("\r\n", "\n")
            .replace("@RUST@", env!("CARGO_PKG_RUST_VERSION"))
            .replace("@STEPS@", &numbers);
        files.0.insert(name.into(), script.into());
    }
    packing::write_zip(&files, &args.file)?;
    show(&format!(
        "The autograder for steps {numbers} is {}\n\
         Upload it to a programming assignment in Gradescope. It has the solutions in it, so do not hand it out.\n",
        one_line(&args.file.display().to_string())
    ))?;
    Ok(ExitCode::SUCCESS)
}
