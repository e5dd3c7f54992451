//! `huarong replay`: a saved game, move by move.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use crate::lines::Lines;
use crate::play::Table;
use crate::screen::{self, App};
use crate::words::Message;
use crate::{look, save};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A game that --save wrote
    file: PathBuf,
    #[command(flatten)]
    look: look::Args,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let round = save::load(&args.file)?;
    let look = args.look.look()?;
    if args.look.is_full_screen(false) {
        let table = Table::new(round, false, None);
        screen::run(&mut App::new(table, None, look, None))?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut out = io::stdout().lock();
    for frame in Lines::replay(&look, &round) {
        out.write_all(frame.as_bytes())?;
    }
    if round.is_won() {
        writeln!(out, "{}", Message::Won(round.steps()).text(look.lang))?;
    }
    Ok(ExitCode::SUCCESS)
}
