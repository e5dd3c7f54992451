//! `huarong compare`: how fair each way to deal is.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::ValueEnum;
use huarong_board::{Dice, Size};
use indicatif::{ProgressBar, ProgressStyle};

use crate::arguments;
use crate::compare::{compare, data, default_trials, svg, table};
use crate::method::Method;

#[derive(clap::Args)]
pub struct Args {
    /// Width and height. Figures are exact up to 9 cells, and sampled above
    #[arg(long, value_name = "S", default_value = "3x3", value_parser = arguments::size, allow_negative_numbers = true)]
    size: Size,
    /// The same seed gives the same figures, times aside
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How many deals to make in each way [default: up to 20000, fewer on large boards]
    #[arg(long, value_name = "N", value_parser = arguments::count, allow_negative_numbers = true)]
    trials: Option<u64>,
    /// How to print the figures
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also draw heat maps and histograms into this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Table,
    Csv,
    Json,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let trials = args.trials.unwrap_or(default_trials(args.size));
    let seed = args.seed.unwrap_or_else(Dice::fresh_seed);

    // The bar is drawn on stderr, and only if that is a terminal.
    let bar = ProgressBar::new(trials.saturating_mul(Method::value_variants().len() as u64));
    bar.set_style(
        ProgressStyle::with_template("{msg:12} [{bar:40}] {percent}%")?.progress_chars("=> "),
    );
    let report = compare(args.size, seed, trials, |method, deals| {
        bar.set_message(method.to_string());
        bar.inc(deals);
    });
    bar.finish_and_clear();

    // Neither a closed pipe nor a bad file name may cost the other its result.
    let drawn = args.svg.as_ref().map_or(Ok(()), |path| {
        fs::write(path, svg::render(&report))
            .with_context(|| format!("cannot write {}", path.display()))
    });
    let text = match args.format {
        Format::Table => table::render(&report),
        Format::Csv => data::csv(&report)?,
        Format::Json => data::json(&report)?,
    };
    let printed = io::stdout().write_all(text.as_bytes());
    drawn?;
    printed?;
    Ok(ExitCode::SUCCESS)
}
