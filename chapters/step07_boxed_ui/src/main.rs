// Given: reads the command line, and starts your game loop.
// With the argument `frames`, it only shows your two frames.

use std::env;

use huarong_board::{Console, Dice, Flag, Options};
use step01_grid::{ask_square_size, ordered_board};
use step07_boxed_ui::{ascii_frame, box_frame, run};

fn main() {
    let mut console = Console::terminal();
    // The first argument is always the program's own name.
    if env::args_os().skip(1).eq(["frames"]) {
        show_frames(&mut console);
    } else {
        let flags = [Flag::Seed, Flag::Goal, Flag::Invert, Flag::Style];
        start_game(&Options::from_command_line(&flags), &mut console);
    }
}

/// Part 1: draws a finished board in both frames.
fn show_frames(console: &mut Console) {
    if let Some(size) = ask_square_size(console) {
        let board = ordered_board(size);
        console.say(&ascii_frame(&board));
        console.say(&box_frame(&board));
    }
}

/// Part 2: the whole game.
fn start_game(options: &Options, console: &mut Console) {
    let seed = options.seed;
    console.say(&format!("To get these deals again, use --seed {seed}"));
    run(options, &mut Dice::seeded(seed), console);
}
