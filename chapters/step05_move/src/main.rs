// Given: lets you slide tiles. There is nothing to win yet.

use huarong_board::{Board, Console, Flag, Options};
use step01_grid::{ask_square_size, ordered_board};
use step03_print::plain;
use step05_move::{direction_for_key, slide};

fn main() {
    let options = Options::from_command_line(&[Flag::Invert]);
    let mut console = Console::terminal();
    if let Some(size) = ask_square_size(&mut console) {
        let mut board = ordered_board(size);
        slide_until_quit(&mut board, options.inverted, &mut console);
    }
}

/// Shows the board and makes a move, again and again.
fn slide_until_quit(board: &mut Board, inverted: bool, console: &mut Console) {
    // `loop` repeats until a `return`. Step 6 says more about it.
    loop {
        console.say(&plain(board));
        let key = match console.ask_key("Move (w a s d, or q to quit): ") {
            None | Some('q') | Some('Q') => return,
            Some(key) => key,
        };
        if let Some(direction) = direction_for_key(key, inverted) {
            let moved = slide(board, direction);
            if !moved {
                console.say(&format!("No tile can slide {direction}."));
            }
        } else {
            console.say("That key does nothing here.");
        }
    }
}
