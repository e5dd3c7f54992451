//! Step 4: find the blank, and convert between a cell's index and its row and column.
//!
//! Replace each `todo!` with your own code, then run `cargo test -p step04_find_blank`.

use huarong_board::{Board, Position};

/// Task 1: the index of the blank, 0, in `tiles`, or `None` if the list has no blank.
///
/// `[3, 0, 1, 2]` gives `Some(1)`. A naive deal may have several blanks; give the first.
pub fn find_blank(tiles: &[usize]) -> Option<usize> {
    todo!("step 4, task 1: find the blank in {tiles:?}")
}

/// Task 2: the row and column of the cell at `index`, both counted from 0.
///
/// On a board 3 wide, index 5 is `Position { row: 1, column: 2 }`.
pub fn position_of(index: usize, width: usize) -> Position {
    todo!("step 4, task 2: place cell {index} on a board {width} wide")
}

/// Task 3: the way back, from a row and column to the cell's index.
///
/// On a board 3 wide, row 1, column 2 is index 5.
pub fn index_of(position: Position, width: usize) -> usize {
    let _ = position;
    todo!("step 4, task 3: find a cell's index on a board {width} wide")
}

/// Task 4: the row and column of the blank on `board`.
///
/// A `Board` always has exactly one blank, so this answer needs no `Option`.
pub fn blank_position(board: &Board) -> Position {
    todo!("step 4, task 4: place the blank of {board}")
}
