// Given: lists the tiles of a board. Without --size, it asks for the size.

use huarong_board::{Console, Flag, Options};
use step01_grid::{ask_square_size, ordered_tiles};

fn main() {
    let options = Options::from_command_line(&[Flag::Size]);
    let mut console = Console::terminal();
    let chosen = match options.size {
        Some(size) => Some(size),
        None => ask_square_size(&mut console),
    };
    if let Some(size) = chosen {
        let tiles = ordered_tiles(size.width(), size.height());
        console.say(&format!("A {size} board holds {tiles:?}"));
    }
}
