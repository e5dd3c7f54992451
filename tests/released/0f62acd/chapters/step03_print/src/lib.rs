//! Step 3: print the board.
//!
//! `board.tiles()` is the list of tiles, and `board.width()` and `board.height()` give its shape.
//!
//! Replace each `todo!` with your own code, then run `cargo test -p step03_print`.

use huarong_board::Board;

/// Task 1: how many characters a column needs, which is the number of digits in the largest tile.
///
/// A 3x3 board has tiles up to 8, so it needs 1. A 4x4 board has tiles up to 15, so it needs 2.
pub fn column_width(board: &Board) -> usize {
    // One cell is the blank, so ten cells hold tiles up to 9 only.
    let largest = board.tiles().len() - 1;
    largest.to_string().len()
}

/// Task 2: one cell as text, `width` characters long, with the number on the right.
///
/// In a width of 3, tile 7 is `"  7"`. The blank, 0, is nothing but spaces: `"   "`.
/// The width is always enough for the number.
pub fn cell_text(tile: usize, width: usize) -> String {
    if tile == 0 {
        " ".repeat(width)
    } else {
        format!("{tile:>width$}")
    }
}

/// Task 3: the whole board as text. Return the text; do not print it.
///
/// Every cell is as wide as `column_width` says. One space stands between neighbours, and none
/// is added before the first or after the last. Every row ends in `\n`, the last one too.
///
/// The board `1 2 3/4 0 5` gives `"1 2 3\n4   5\n"`.
pub fn plain(board: &Board) -> String {
    let width = column_width(board);
    let mut text = String::new();
    for row in board.tiles().chunks(board.width()) {
        let mut cells = Vec::new();
        for &tile in row {
            cells.push(cell_text(tile, width));
        }
        text.push_str(&cells.join(" "));
        text.push('\n');
    }
    text
}
