//! Step 1: a grid of tiles.
//!
//! Replace each `todo!` with your own code, then run `cargo test -p step01_grid`.

use huarong_board::{Board, Console, Size, SizeError};

/// Task 1: the tiles of a finished board that is `width` cells wide and `height` cells high.
///
/// The numbers count up from 1, and the last cell holds the blank, which is 0.
/// A board 3 wide and 2 high gives `[1, 2, 3, 4, 5, 0]`. Both sides are at least 2.
pub fn ordered_tiles(width: usize, height: usize) -> Vec<usize> {
    let mut tiles = Vec::new();
    // A range stops before its end, which leaves one cell for the blank.
    for tile in 1..width * height {
        tiles.push(tile);
    }
    tiles.push(0);
    tiles
}

/// Task 2: the whole number that `text` spells.
///
/// Spaces and a line break around the number do not matter: `" 12\n"` gives `Ok(12)`.
/// Anything else, such as `"x"`, `"-2"`, `"4 4"` or `""`, gives `Err(SizeError::NotANumber)`.
/// Whether the number makes a good size is task 3's question: `"0"` gives `Ok(0)`.
pub fn parse_number(text: &str) -> Result<usize, SizeError> {
    match text.trim().parse::<usize>() {
        Ok(number) => Ok(number),
        Err(_) => Err(SizeError::NotANumber),
    }
}

/// Task 3: the square size that a player asks for by typing `text`. `"3"` means 3x3.
///
/// A player who types nothing, or only spaces and a line break, gets `Size::DEFAULT`, which is 4x4.
/// Other text must be a number: if it is not, hand on the error from `parse_number`.
/// `Size::new(width, height)` makes the size, or the right error for a side under 2 or over 50.
pub fn square_size(text: &str) -> Result<Size, SizeError> {
    if text.trim().is_empty() {
        return Ok(Size::DEFAULT);
    }
    match parse_number(text) {
        Ok(side) => Size::new(side, side),
        Err(error) => Err(error),
    }
}

// The rest is given. It puts your functions to work; you need not read it yet.

/// The finished board of this size, and the usual goal of a game.
pub fn ordered_board(size: Size) -> Board {
    let tiles = ordered_tiles(size.width(), size.height());
    Board::new(size, tiles).expect("ordered_tiles should list every tile once")
}

/// Asks for a square size until the player gives one. `None` means that the input has ended.
pub fn ask_square_size(console: &mut Console) -> Option<Size> {
    loop {
        let answer = console.ask("Size (2 to 50, or just Enter for 4): ")?;
        match square_size(&answer) {
            Ok(size) => return Some(size),
            Err(error) => console.say(&format!("Try again: {error}.")),
        }
    }
}
