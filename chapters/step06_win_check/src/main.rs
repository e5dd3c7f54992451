// Given: one round of the puzzle, on a board that can be won.

use huarong_board::{Console, Dice, Flag, Options};
use step01_grid::{ask_square_size, ordered_board};
use step06_win_check::{Rules, fair_deal, play, show_goal};

// Stops the program if a loop keeps taking memory.
#[global_allocator]
static MEMORY: huarong_board::MemoryLimit = huarong_board::MemoryLimit;

fn main() {
    let options = Options::from_command_line(&[Flag::Seed, Flag::Goal, Flag::Invert]);
    let mut console = Console::terminal();
    console.say(&format!(
        "To get this deal again, use --seed {}",
        options.seed
    ));

    let goal = match options.goal {
        Some(goal) => goal,
        None => match ask_square_size(&mut console) {
            Some(size) => ordered_board(size),
            None => return,
        },
    };
    let rules = Rules {
        goal,
        inverted: options.inverted,
        draw: step03_print::plain,
    };
    show_goal(&rules, &mut console);
    let mut board = fair_deal(&rules.goal, &mut Dice::seeded(options.seed));
    play(&mut board, &rules, &mut console);
}
