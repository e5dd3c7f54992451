//! `huarong replay`: a saved game, move by move.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use crate::line_game::LineGame;
use crate::play::Session;
use crate::screen::{self, App};
use crate::words::Message;
use crate::{appearance, save};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A game that --save wrote
    file: PathBuf,
    #[command(flatten)]
    appearance: appearance::Args,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let round = save::load(&args.file)?;
    let appearance = args.appearance.appearance()?;
    if args.appearance.is_full_screen(false) {
        let session = Session::new(round, false, None);
        screen::run(&mut App::new(session, None, appearance, None))?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut out = io::stdout().lock();
    for frame in LineGame::replay(&appearance, &round) {
        out.write_all(frame.as_bytes())?;
    }
    if round.is_won() {
        writeln!(out, "{}", Message::Won(round.steps()).text(appearance.lang))?;
    }
    Ok(ExitCode::SUCCESS)
}
