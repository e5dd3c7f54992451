//! Step 4: find the blank, and convert between a cell's index and its row and column.
//!
//! Replace each `todo!` with your own code, then run `cargo test -p step04_find_blank`.

use huarong_board::{Board, Position};

/// Task 1: the index of the blank, 0, in `tiles`, or `None` if the list has no blank.
///
/// `[3, 0, 1, 2]` gives `Some(1)`. A naive deal may have several blanks; give the first.
pub fn find_blank(tiles: &[usize]) -> Option<usize> {
    tiles.iter().position(|&tile| tile == 0)
}

/// Task 2: the row and column of the cell at `index`, both counted from 0.
///
/// On a board 3 wide, index 5 is `Position { row: 1, column: 2 }`.
pub fn position_of(index: usize, width: usize) -> Position {
    // The whole rows that fit before the cell, and the cells that are left over.
    Position {
        row: index / width,
        column: index % width,
    }
}

/// Task 3: the way back, from a row and column to the cell's index.
///
/// On a board 3 wide, row 1, column 2 is index 5.
pub fn index_of(position: Position, width: usize) -> usize {
    position.row * width + position.column
}

/// Task 4: the row and column of the blank on `board`.
///
/// A `Board` always has exactly one blank, so this answer needs no `Option`.
pub fn blank_position(board: &Board) -> Position {
    let index = find_blank(board.tiles()).expect("a board always has a blank");
    position_of(index, board.width())
}
