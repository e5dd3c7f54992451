//! The mirror image of a board, in which rows and columns are exchanged.

use huarong_board::{Board, Size};
use step04_find_blank::position_of;

/// `board` with its rows as columns.
pub fn mirrored(board: &Board) -> Board {
    let mut tiles = board.tiles().to_vec();
    for (cell, &tile) in board.tiles().iter().enumerate() {
        tiles[mirrored_cell(cell, board.size())] = tile;
    }
    let size = Size::new(board.height(), board.width()).expect("the sides are those of a board");
    Board::new(size, tiles).expect("the tiles are those of a board")
}

/// The cell of the mirror image that shows `cell`.
pub fn mirrored_cell(cell: usize, size: Size) -> usize {
    let position = position_of(cell, size.width());
    position.column * size.height() + position.row
}
