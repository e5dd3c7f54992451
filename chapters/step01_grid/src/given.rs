// Given: code that calls your functions. You do not need to read it yet.

use huarong_board::{Board, Console, Size};

use crate::{ordered_tiles, square_size};

/// The finished board of this size, and the usual goal of a game.
pub fn ordered_board(size: Size) -> Board {
    let tiles = ordered_tiles(size.width(), size.height());
    Board::new(size, tiles).expect("ordered_tiles should list every tile once")
}

/// Asks for a square size until the player gives one.
///
/// `None` means that the input has ended.
pub fn ask_square_size(console: &mut Console) -> Option<Size> {
    loop {
        let answer = console.ask("Size (2 to 50, or just Enter for 4): ")?;
        match square_size(&answer) {
            Ok(size) => return Some(size),
            Err(error) => console.say(&format!("Try again: {error}.")),
        }
    }
}
