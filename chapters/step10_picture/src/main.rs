// Given: draws a picture on a finished board, and then on a shuffled one.

use huarong_board::{Console, Dice, Flag, Options, Size};
use step01_grid::ordered_board;
use step06_win_check::fair_deal;
use step10_picture::{draw_picture, pieces_by_tile, read_picture};

// Stops the program if a loop keeps taking memory.
#[global_allocator]
static MEMORY: huarong_board::MemoryLimit = huarong_board::MemoryLimit;

const BOAT: &str = r"+----------------------+
| (_)      |\      v   |
|         /| \   v     |
|        / |  \        |
|       /__|___\       |
|     _____|_______    |
|~~~~~\  o  o  o  /~~~~|
|~ ~ ~ \_________/~ ~ ~|
+----------------------+";

fn main() {
    let seed = Options::from_command_line(&[Flag::Seed]).seed;
    let mut console = Console::terminal();
    let goal = ordered_board(Size::new(3, 3).expect("3x3 is a size"));
    let pieces = pieces_by_tile(&read_picture(BOAT), &goal);
    console.say(&format!("The goal, {goal}:"));
    console.say(&draw_picture(&goal, &pieces));

    let deal = fair_deal(&goal, &mut Dice::seeded(seed));
    console.say(&format!("\nThe deal of --seed {seed}, {deal}:"));
    console.say(&draw_picture(&deal, &pieces));
}
