//! Step 5: move a tile. A direction names the way that the **tile** moves, not the blank.
//!
//! Tasks 3 and 4 build on step 4. When you get there, add this line below the other `use`:
//! `use step04_find_blank::{blank_position, index_of};`
//! To build a `Position { row, column }` of your own, add `use huarong_board::Position;` as well.
//!
//! Replace each `todo!` with your own code, then run `cargo test -p step05_move`.

use huarong_board::{Board, Direction};
use step04_find_blank::{blank_position, index_of};

/// Task 1: the direction that undoes `direction`.
///
/// The four are `Direction::Up`, `Direction::Down`, `Direction::Left` and `Direction::Right`.
pub fn opposite(direction: Direction) -> Direction {
    match direction {
        Direction::Up => Direction::Down,
        Direction::Down => Direction::Up,
        Direction::Left => Direction::Right,
        Direction::Right => Direction::Left,
    }
}

/// Task 2: the direction that a key stands for: `w` up, `a` left, `s` down, `d` right.
///
/// Capital letters mean the same, and any other key gives `None`.
/// Some players think of moving the blank: when `inverted` is true, each key means its opposite.
pub fn direction_for_key(key: char, inverted: bool) -> Option<Direction> {
    let direction = match key {
        'w' | 'W' => Direction::Up,
        'a' | 'A' => Direction::Left,
        's' | 'S' => Direction::Down,
        'd' | 'D' => Direction::Right,
        _ => return None,
    };
    if inverted {
        Some(opposite(direction))
    } else {
        Some(direction)
    }
}

/// Task 3: the index of the cell whose tile can slide in `direction`, into the blank.
///
/// For `Up` that is the cell below the blank; for `Left`, the cell to the right of it; and so on.
/// If the blank is on the edge and has no such neighbour, the answer is `None`.
/// The end of one row is no neighbour of the start of the next.
pub fn sliding_cell(board: &Board, direction: Direction) -> Option<usize> {
    // Start at the blank, and step against the direction to reach the tile.
    let mut cell = blank_position(board);
    match direction {
        Direction::Up => cell.row += 1,
        Direction::Left => cell.column += 1,
        Direction::Down => match cell.row.checked_sub(1) {
            Some(row) => cell.row = row,
            None => return None,
        },
        Direction::Right => match cell.column.checked_sub(1) {
            Some(column) => cell.column = column,
            None => return None,
        },
    }
    // Rows and columns know where the edges are. An index alone does not.
    if cell.row < board.height() && cell.column < board.width() {
        Some(index_of(cell, board.width()))
    } else {
        None
    }
}

/// Task 4: slides a tile in `direction`, into the blank, and returns `true`.
///
/// If no tile can slide that way, it leaves the board as it was and returns `false`.
/// `board.tiles_mut()` gives the tiles as a slice that you may change.
pub fn slide(board: &mut Board, direction: Direction) -> bool {
    let blank = index_of(blank_position(board), board.width());
    match sliding_cell(board, direction) {
        Some(cell) => {
            board.tiles_mut().swap(cell, blank);
            true
        }
        None => false,
    }
}
