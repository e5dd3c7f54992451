//! What the comparison knows of boards. It asks no step, since any step may be wrong.

use huarong_board::{BLANK, Board, Size};

/// The board in order, with the blank last.
pub fn goal(size: Size) -> Board {
    let tiles = (1..=size.cells()).map(|number| number % size.cells());
    Board::new(size, tiles.collect()).expect("each tile is there once")
}

/// Whether `deal` has this size, and holds each tile once.
pub fn is_valid(deal: &Board, size: Size) -> bool {
    deal.size() == size && Board::new(size, deal.tiles().to_vec()).is_ok()
}

/// How many rows and columns lie between two cells.
pub fn distance(a: usize, b: usize, size: Size) -> usize {
    let width = size.width();
    (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width)
}

/// The cell that holds `tile` in the goal.
fn home(tile: usize, size: Size) -> usize {
    (tile + size.cells() - 1) % size.cells()
}

/// Whether moves can turn a valid deal into the goal.
///
/// A move is one swap, and takes the blank one cell further. So the swaps that sort the board and
/// the blank's way home must both be even, or both be odd.
pub fn is_winnable(deal: &Board) -> bool {
    let size = deal.size();
    let mut homes: Vec<usize> = deal.tiles().iter().map(|&tile| home(tile, size)).collect();
    let mut total = distance(blank(deal), home(BLANK, size), size);
    for cell in 0..homes.len() {
        while homes[cell] != cell {
            let other = homes[cell];
            homes.swap(cell, other);
            total += 1;
        }
    }
    total.is_multiple_of(2)
}

/// The blank's cell in a valid deal.
pub fn blank(deal: &Board) -> usize {
    deal.tiles()
        .iter()
        .take_while(|&&tile| tile != BLANK)
        .count()
}

/// The Manhattan distance from a valid deal to the goal.
pub fn manhattan(deal: &Board) -> usize {
    let size = deal.size();
    let tiles = deal.tiles().iter().enumerate();
    tiles
        .filter(|&(_, &tile)| tile != BLANK)
        .map(|(cell, &tile)| distance(cell, home(tile, size), size))
        .sum()
}
