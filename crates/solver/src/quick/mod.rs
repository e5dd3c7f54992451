//! The quick route: fill the top row or the left column, lock it, and go on with the smaller board.

mod tile_mover;

use huarong_board::{Board, Direction};
use step05_move::{opposite, slide};

use crate::grid::homes;
use tile_mover::TileMover;

/// Moves that turn `board` into `goal`, which it must be able to reach.
pub fn solve(board: &Board, goal: &Board) -> Vec<Direction> {
    // Rows and columns are filled towards the bottom right, so the blank has to end there. Aim for
    // the goal with its blank pushed into that corner, and undo the pushes afterwards.
    let mut cornered = goal.clone();
    let mut pushes = Vec::new();
    for direction in [Direction::Up, Direction::Left] {
        while slide(&mut cornered, direction) {
            pushes.push(direction);
        }
    }
    let mut moves = Vec::new();
    if board != goal {
        moves = fill(board, &cornered);
        moves.extend(pushes.into_iter().rev().map(opposite));
    }
    without_undone_moves(moves)
}

/// Moves that turn `board` into a `goal` whose blank is last.
fn fill(board: &Board, goal: &Board) -> Vec<Direction> {
    let (width, height) = (board.width(), board.height());
    let mut tile_mover = TileMover::new(board.size(), homes(board, goal));
    let (mut top, mut left) = (0, 0);
    while (width - left) * (height - top) > 6 {
        let corner = top * width + left;
        // Taking the shorter line keeps what is left near to a square, where trips are short.
        if height - top >= width - left {
            fill_line(&mut tile_mover, corner, width - left, 1, width);
            top += 1;
        } else {
            fill_line(&mut tile_mover, corner, height - top, width, 1);
            left += 1;
        }
    }
    let rest: Vec<usize> = (top..height)
        .flat_map(|row| (left..width).map(move |column| row * width + column))
        .collect();
    tile_mover.arrange(&rest[..rest.len() - 1], &rest);
    tile_mover.into_moves()
}

/// Brings home, and locks, the `length` tiles of a row or column that begins at the cell `first`.
///
/// Adding `along` to a cell gives the next in the line, and adding `inward` the one beside it in
/// the next line. Two more lines must be unlocked.
fn fill_line(tile_mover: &mut TileMover, first: usize, length: usize, along: usize, inward: usize) {
    for home in (0..length - 2).map(|step| first + step * along) {
        tile_mover.bring(home, &[home]);
        tile_mover.lock(home);
    }
    // With all the others locked, the last tile could not get in. So the last two go in together:
    // they and the blank gather in the 2x3 block at the line's end, where a search is tiny.
    let last = first + (length - 1) * along;
    let pair = [last - along, last];
    if !pair.iter().all(|&tile| tile_mover.is_home(tile)) {
        let block: Vec<usize> = (0..3)
            .flat_map(|line| pair.map(|cell| cell + line * inward))
            .collect();
        // In the corner, the first of the two is out of the other's way.
        tile_mover.bring(pair[0], &[last]);
        tile_mover.lock(last);
        tile_mover.bring(pair[1], &block);
        tile_mover.bring_blank(pair[1], |cell| block.contains(&cell));
        tile_mover.arrange(&pair, &block);
    }
    pair.into_iter().for_each(|cell| tile_mover.lock(cell));
}

/// Drops each move that the next one takes back, as happens where two stages meet.
fn without_undone_moves(moves: Vec<Direction>) -> Vec<Direction> {
    let mut kept = Vec::with_capacity(moves.len());
    for direction in moves {
        if kept.pop_if(|last| *last == opposite(direction)).is_none() {
            kept.push(direction);
        }
    }
    kept
}
