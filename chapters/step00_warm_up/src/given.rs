// Given: code that step 0 uses. You do not need to read it yet.

use huarong_board::{Board, Console};

/// How many tiles are in the right place: tile 1 in the first cell, tile 2
/// in the second, and so on. The `&` says that the list is only borrowed.
pub fn count_in_place(tiles: &[usize]) -> usize {
    let mut count = 0;
    for (index, &tile) in tiles.iter().enumerate() {
        if tile == index + 1 {
            count += 1;
        }
    }
    count
}

/// Asks for a board until the player types one.
///
/// `None` means that the player wants to stop, or that the input has ended.
pub fn ask_board(console: &mut Console) -> Option<Board> {
    loop {
        let answer = console.ask("Board (such as 1 2/0 3, or just Enter to stop): ")?;
        if answer.is_empty() {
            return None;
        }
        match answer.parse() {
            Ok(board) => return Some(board),
            Err(error) => console.say(&format!("Try again: {error}.")),
        }
    }
}
