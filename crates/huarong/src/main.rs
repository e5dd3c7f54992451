//! The `huarong` program: reads the command line, runs a command, and turns its result into an exit code.

mod arguments;
mod commands;
mod compare;
mod files;
mod goal;
mod method;
mod notation;
#[cfg(test)]
mod testing;
mod text;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// The sliding number puzzle (数字华容道).
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print scrambled boards, one to a line
    Deal(commands::deal::Args),
    /// Say whether a board can be won, and why
    Check(commands::check::Args),
    /// Print the moves that win a board
    Solve(commands::solve::Args),
    /// Compare the ways to deal: are they fair, and what do they cost?
    Compare(commands::compare::Args),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Deal(args) => commands::deal::run(&args),
        Command::Check(args) => commands::check::run(&args),
        Command::Solve(args) => commands::solve::run(&args),
        Command::Compare(args) => commands::compare::run(&args),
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
