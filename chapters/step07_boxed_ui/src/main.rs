// Given: reads the command line, and starts your game loop.

use huarong_board::{Console, Dice, Flag, Options};
use step07_boxed_ui::run;

// Stops the program if a loop keeps taking memory.
#[global_allocator]
static MEMORY: huarong_board::MemoryLimit = huarong_board::MemoryLimit;

fn main() {
    let options = Options::from_command_line(&[Flag::Seed, Flag::Goal, Flag::Invert, Flag::Style]);
    let mut console = Console::terminal();
    console.say(&format!(
        "To get these deals again, use --seed {}",
        options.seed
    ));
    run(&options, &mut Dice::seeded(options.seed), &mut console);
}
