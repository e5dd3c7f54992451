// Given: prints the score card for the game that the arguments describe.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    // The first argument is the name of the program itself.
    let arguments: Vec<String> = env::args_os()
        .skip(1)
        .map(|argument| argument.to_string_lossy().into_owned())
        .collect();
    step13_own_tests::run(&arguments)
}
