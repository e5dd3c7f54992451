//! The `huarong` program: reads the command line, runs a command, and turns its result into an exit code.

mod appearance;
mod arguments;
mod commands;
mod files;
mod goal;
mod line_game;
mod notation;
mod picture;
mod play;
mod save;
mod screen;
#[cfg(test)]
mod testing;
mod text;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  huarong                                Play the 15-puzzle; ? shows the keys
  huarong --size 3 --goal spiral         A smaller board, and another goal
  huarong --picture cat.jpg              A picture puzzle
  huarong --save game.txt                Save as you play; the same command goes on later
  huarong replay game.txt                Watch a saved game
  huarong check \"8 1 2/0 4 3/7 6 5\"      Can this board be won?
  huarong deal --seed 7 | huarong solve -";

/// The sliding number puzzle (数字华容道). With no command, it starts a game
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: commands::play::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Play the game
    Play(commands::play::Args),
    /// Watch a saved game, move by move
    Replay(commands::replay::Args),
    /// Print scrambled boards, one to a line
    Deal(commands::deal::Args),
    /// Say whether a board can be won, and why
    Check(commands::check::Args),
    /// Print the moves that win a board
    Solve(commands::solve::Args),
    /// Compare the ways to deal: are they fair, and what do they cost?
    Compare(commands::compare::Args),
    /// Print the script that completes commands in a shell
    Completions(commands::completions::Args),
}

fn main() -> ExitCode {
    huarong_compare::process::work_if_asked();
    let cli = Cli::parse();
    let result = match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) => commands::play::run(&args),
        Command::Replay(args) => commands::replay::run(&args),
        Command::Deal(args) => commands::deal::run(&args),
        Command::Check(args) => commands::check::run(&args),
        Command::Solve(args) => commands::solve::run(&args),
        Command::Compare(args) => commands::compare::run(&args),
        Command::Completions(args) => commands::completions::run(&args, Cli::command()),
    };
    result.unwrap_or_else(|error| {
        let io_error = error.root_cause().downcast_ref::<io::Error>();
        if io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        // If even this cannot be written, the exit code still tells.
        let _ = writeln!(io::stderr(), "error: {error:#}");
        ExitCode::from(2)
    })
}
