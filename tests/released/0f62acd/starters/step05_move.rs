//! Step 5: move a tile. A direction names the way that the **tile** moves, not the blank.
//!
//! Tasks 3 and 4 build on step 4. When you get there, add this line below the other `use`:
//! `use step04_find_blank::{blank_position, index_of};`
//! To build a `Position { row, column }` of your own, add `use huarong_board::Position;` as well.
//!
//! Replace each `todo!` with your own code, then run `cargo test -p step05_move`.

use huarong_board::{Board, Direction};

/// Task 1: the direction that undoes `direction`.
///
/// The four are `Direction::Up`, `Direction::Down`, `Direction::Left` and `Direction::Right`.
pub fn opposite(direction: Direction) -> Direction {
    todo!("step 5, task 1: find the opposite of {direction}")
}

/// Task 2: the direction that a key stands for: `w` up, `a` left, `s` down, `d` right.
///
/// Capital letters mean the same, and any other key gives `None`.
/// Some players think of moving the blank: when `inverted` is true, each key means its opposite.
pub fn direction_for_key(key: char, inverted: bool) -> Option<Direction> {
    todo!("step 5, task 2: read the key {key:?} (inverted: {inverted})")
}

/// Task 3: the index of the cell whose tile can slide in `direction`, into the blank.
///
/// For `Up` that is the cell below the blank; for `Left`, the cell to the right of it; and so on.
/// If the blank is on the edge and has no such neighbour, the answer is `None`.
/// The end of one row is no neighbour of the start of the next.
pub fn sliding_cell(board: &Board, direction: Direction) -> Option<usize> {
    todo!("step 5, task 3: find what can slide {direction} on {board}")
}

/// Task 4: slides a tile in `direction`, into the blank, and returns `true`.
///
/// If no tile can slide that way, it leaves the board as it was and returns `false`.
/// `board.tiles_mut()` gives the tiles as a slice that you may change.
pub fn slide(board: &mut Board, direction: Direction) -> bool {
    todo!("step 5, task 4: slide a tile {direction} on {board}")
}
