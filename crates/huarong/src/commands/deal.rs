//! `huarong deal`: boards, one to a line.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use huarong_board::{Dice, Size};
use huarong_compare::Method;

use crate::arguments;

#[derive(clap::Args)]
pub struct Args {
    /// Width and height, such as 4 or 4x3 [default: the goal's, or 4x4]
    #[arg(long, value_name = "S", value_parser = arguments::size, allow_negative_numbers = true)]
    size: Option<Size>,
    /// The same seed deals the same boards
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The way to deal
    #[arg(long, value_name = "M", value_enum, default_value_t)]
    method: Method,
    #[arg(long, value_name = "BOARD", help = arguments::GOAL_HELP)]
    goal: Option<String>,
    /// How many boards to deal
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = arguments::count, allow_negative_numbers = true)]
    count: u64,
    /// How many moves a walk makes [default: 20 for each cell]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    moves: Option<usize>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    ensure!(
        args.moves.is_none() || args.method == Method::Walk,
        "--moves goes with --method walk"
    );
    let goal = arguments::goal(args.goal.as_deref(), args.size)?;
    let mut dice = Dice::seeded(args.seed.unwrap_or_else(Dice::fresh_seed));
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..args.count {
        writeln!(out, "{}", args.method.deal(&goal, args.moves, &mut dice))?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
