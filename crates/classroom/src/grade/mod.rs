//! `cargo course grade`: students' answers, against the instructor's own tests.

mod feedback;
mod gradescope;
mod marks;
mod sheet;
mod table;
mod workers;

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use huarong_course::text::{count, show, tell};
use huarong_course::{Course, Submission};
use marks::Marks;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Table,
    Csv,
    Json,
    Gradescope,
}

#[derive(clap::Args)]
pub struct Args {
    /// One student's copy each
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// The steps to mark, such as 1-8 or 1,3,5-7 [default: all]
    #[arg(long)]
    steps: Option<String>,
    /// How to print the marks
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    /// Write the marks to this file
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How many answers to test at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

pub fn run(course: &Course, args: &Args) -> Result<ExitCode> {
    course.needs_solutions("grade")?;
    let steps = match &args.steps {
        Some(list) => course.steps_in(list)?,
        None => course.steps().iter().collect(),
    };
    let jobs = args.jobs.map_or_else(huarong_support::cores, usize::from);
    let folders = &args.folders;
    ensure!(
        folders.len() == 1 || !matches!(args.format, Format::Gradescope),
        "--format gradescope is for one submission"
    );
    let submissions = folders.iter().map(|folder| Submission::open(folder));
    let submissions = submissions.collect::<Result<Vec<_>>>()?;
    let names = names(folders);
    for (name, submission) in names.iter().zip(&submissions) {
        if let Some(problem) = submission.problem() {
            tell(&format!("warning: {name}: {problem}"));
        }
    }
    let (verdicts, tested) = workers::judge(course, &submissions, &steps, jobs)?;
    let marks = Marks::new(names, &steps, &verdicts);
    let text = match args.format {
        Format::Table => table::of(&marks),
        Format::Json => serde_json::to_string_pretty(&marks)? + "\n",
        Format::Gradescope => gradescope::of(&marks.submissions[0])?,
        Format::Csv => {
            // A second table would spoil the sheet.
            tell(&console::strip_ansi_codes(&table::most_failed(&marks)));
            sheet::of(&marks)?
        }
    };
    match &args.output {
        Some(file) => fs::write(file, console::strip_ansi_codes(&text).as_bytes())
            .with_context(|| format!("cannot write {}", file.display()))?,
        None => show(&text)?,
    }
    let (graded, tested) = (
        count(folders.len(), "submission"),
        count(tested, "new answer"),
    );
    tell(&format!("Graded {graded}; tested {tested}."));
    Ok(ExitCode::SUCCESS)
}

/// Each folder's name, or its whole path where two have the same name.
fn names(folders: &[PathBuf]) -> Vec<String> {
    let name = |folder: &PathBuf| {
        let whole = fs::canonicalize(folder).unwrap_or_default();
        let name = folder.file_name().or(whole.file_name());
        name.unwrap_or(folder.as_os_str())
            .to_string_lossy()
            .into_owned()
    };
    let names: Vec<String> = folders.iter().map(name).collect();
    let unique = |(name, folder): (&String, &PathBuf)| match names
        .iter()
        .filter(|other| *other == name)
        .count()
    {
        1 => name.clone(),
        _ => folder.display().to_string(),
    };
    names.iter().zip(folders).map(unique).collect()
}
