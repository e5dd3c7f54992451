// Given: lets you slide tiles about. There is nothing to win yet.

use huarong_board::{Console, Flag, Options};
use step01_grid::{ask_square_size, ordered_board};
use step03_print::plain;
use step05_move::{direction_for_key, slide};

// Stops the program if a loop keeps taking memory.
#[global_allocator]
static MEMORY: huarong_board::MemoryLimit = huarong_board::MemoryLimit;

fn main() {
    let options = Options::from_command_line(&[Flag::Invert]);
    let mut console = Console::terminal();
    let Some(size) = ask_square_size(&mut console) else {
        return;
    };
    let mut board = ordered_board(size);
    loop {
        console.say(&plain(&board));
        let key = match console.ask_key("Move (w a s d, or q to quit): ") {
            None | Some('q') | Some('Q') => return,
            Some(key) => key,
        };
        match direction_for_key(key, options.inverted) {
            None => console.say("That key does nothing here."),
            Some(direction) => {
                if !slide(&mut board, direction) {
                    console.say(&format!("No tile can slide {direction}."));
                }
            }
        }
    }
}
