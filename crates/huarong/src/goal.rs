//! Goals: the named patterns, which suit any size, and boards given outright.

use clap::ValueEnum;
use huarong_board::{Board, Position, Size};
use step01_grid::ordered_board;
use step04_find_blank::{index_of, position_of};

/// A path through the cells, along which the tiles count up. The blank is at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Pattern {
    Rows,
    Columns,
    Snake,
    Spiral,
    BlankFirst,
}

/// What `--goal` names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Named(Pattern),
    Given(Board),
}

impl Goal {
    /// `board` as a goal: by its pattern if it has one, so that it suits other sizes too.
    pub fn of(board: &Board) -> Goal {
        let mut patterns = Pattern::value_variants().iter().copied();
        let named = patterns.find(|pattern| pattern.board(board.size()) == *board);
        named.map_or_else(|| Goal::Given(board.clone()), Goal::Named)
    }

    /// The size that this goal has of itself.
    pub fn size(&self) -> Option<Size> {
        match self {
            Goal::Named(_) => None,
            Goal::Given(board) => Some(board.size()),
        }
    }

    /// The goal for a game of `size`. A given board of another size yields to the usual rows.
    pub fn board(&self, size: Size) -> Board {
        match self {
            Goal::Named(pattern) => pattern.board(size),
            Goal::Given(board) if board.size() == size => board.clone(),
            Goal::Given(_) => ordered_board(size),
        }
    }
}

impl Pattern {
    /// This pattern on a board of `size`.
    pub fn board(self, size: Size) -> Board {
        let ordered = ordered_board(size);
        let mut board = ordered.clone();
        for (cell, &tile) in self.path(size).into_iter().zip(ordered.tiles()) {
            board.tiles_mut()[index_of(cell, size.width())] = tile;
        }
        board
    }

    fn path(self, size: Size) -> Vec<Position> {
        let mut cells: Vec<Position> = (0..size.cells())
            .map(|index| position_of(index, size.width()))
            .collect();
        match self {
            Pattern::Rows => {}
            Pattern::Columns => cells.sort_by_key(|cell| cell.column),
            Pattern::Snake => {
                for row in cells.chunks_mut(size.width()).skip(1).step_by(2) {
                    row.reverse();
                }
            }
            Pattern::Spiral => cells.sort_by_key(|&cell| place_in_spiral(cell, size)),
            Pattern::BlankFirst => cells.rotate_left(1),
        }
        cells
    }
}

/// The cell's ring, counted from outside; its side, clockwise from the top; and how far along it is.
fn place_in_spiral(Position { row, column }: Position, size: Size) -> (usize, usize, usize) {
    let (below, right) = (size.height() - 1 - row, size.width() - 1 - column);
    (row, 0, column)
        .min((right, 1, row))
        .min((below, 2, right))
        .min((column, 3, below))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pattern_counts_along_its_path() {
        for (pattern, board) in [
            (Pattern::Rows, "1 2 3/4 5 0"),
            (Pattern::Columns, "1 3 5/2 4 0"),
            (Pattern::Snake, "1 2 3/0 5 4"),
            (Pattern::Snake, "1 2/4 3/5 0"),
            (Pattern::Spiral, "1 2 3/8 0 4/7 6 5"),
            (Pattern::Spiral, "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"),
            (Pattern::Spiral, "1 2 3 4/10 11 0 5/9 8 7 6"),
            (Pattern::Spiral, "1 2 3/10 11 4/9 0 5/8 7 6"),
            (Pattern::BlankFirst, "0 1 2/3 4 5"),
        ] {
            let board: Board = board.parse().unwrap();
            assert_eq!(pattern.board(board.size()), board, "{pattern:?}");
        }
    }
}
