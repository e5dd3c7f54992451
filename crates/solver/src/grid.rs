//! The cells of a board without its tiles: which touch which, and where each tile belongs.

use huarong_board::{Board, Direction, Size};
use step01_grid::ordered_board;
use step04_find_blank::find_blank;
use step05_move::sliding_cell;

/// For each cell of the blank, the moves that are possible there.
///
/// Step 5 looks for the blank on every call, which is too slow for a search. So its answers are
/// collected once, here.
pub struct Neighbours {
    moves: Vec<Vec<(Direction, usize)>>,
}

impl Neighbours {
    pub fn new(size: Size) -> Neighbours {
        let mut board = ordered_board(size);
        let mut blank = blank_cell(&board);
        let moves_at = |cell| {
            board.tiles_mut().swap(blank, cell);
            blank = cell;
            let possible = |direction| Some((direction, sliding_cell(&board, direction)?));
            Direction::ALL.into_iter().filter_map(possible).collect()
        };
        Neighbours {
            moves: (0..size.cells()).map(moves_at).collect(),
        }
    }

    /// Each move into a blank at `blank`, with the cell that the tile comes from.
    pub fn moves(&self, blank: usize) -> &[(Direction, usize)] {
        &self.moves[blank]
    }

    /// The cells that share a side with `cell`.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.moves[cell].iter().map(|&(_, neighbour)| neighbour)
    }
}

/// The index of the blank.
pub fn blank_cell(board: &Board) -> usize {
    find_blank(board.tiles()).expect("a board always has a blank")
}

/// For each tile, the blank included, the cell that it is in.
fn cells_by_tile(board: &Board) -> Vec<usize> {
    let mut cells = vec![0; board.tiles().len()];
    for (cell, &tile) in board.tiles().iter().enumerate() {
        cells[tile] = cell;
    }
    cells
}

/// For each cell of `board`, the cell where `goal` has its tile: the tile's home.
///
/// With tiles named by their homes, all goals that have the blank in one cell are the same goal.
pub fn homes(board: &Board, goal: &Board) -> Vec<usize> {
    let home = cells_by_tile(goal);
    board.tiles().iter().map(|&tile| home[tile]).collect()
}
