//! `huarong compare`: how fair each way to deal is.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use huarong_board::{Dice, Size};
use huarong_compare::{Code, Format, Request, default_trials};
use huarong_support::Language;

use crate::arguments;

#[derive(clap::Args)]
pub struct Args {
    /// Width and height. Figures are exact up to 9 cells, and sampled above
    #[arg(long, value_name = "S", default_value = "3x3", value_parser = arguments::size, allow_negative_numbers = true)]
    size: Size,
    /// The same seed gives the same figures, times aside
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How many deals make a sample [default: up to 20000, fewer on large boards]
    #[arg(long, value_name = "N", value_parser = arguments::count, allow_negative_numbers = true)]
    trials: Option<u64>,
    /// How to print the figures
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also draw heat maps and histograms into this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    Language::from_variable().unwrap_or_default().make_current();
    let request = Request {
        size: args.size,
        seed: args.seed.unwrap_or_else(Dice::fresh_seed),
        trials: args.trials.unwrap_or(default_trials(args.size)),
        code: Code::BuiltIn,
        broken_steps: Vec::new(),
    };
    huarong_compare::run(request, args.format, args.svg.as_deref())?;
    Ok(ExitCode::SUCCESS)
}
