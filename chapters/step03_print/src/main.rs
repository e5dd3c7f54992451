// Given: asks for a size, and prints that board.

use huarong_board::{Console, Options};
use step01_grid::{ask_square_size, ordered_board};
use step03_print::plain;

fn main() {
    Options::expect_none();
    let mut console = Console::terminal();
    if let Some(size) = ask_square_size(&mut console) {
        console.say(&plain(&ordered_board(size)));
    }
}
