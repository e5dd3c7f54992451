//! Step 11: find a shortest solution. The goal may be any board, and is always the start's size.
//!
//! Add each of these lines beside the other `use` when you need it:
//!
//! - task 1: `use std::collections::{HashSet, VecDeque};`
//! - tasks 1 and 3: `use step05_move::slide;` and `use step06_win_check::is_won;`
//! - task 2: `use step04_find_blank::position_of;`
//! - task 3: `use step05_move::opposite;`
//! - task 4: `use step06_win_check::is_winnable;`
//!
//! Replace each `todo!` with your own code, then run `cargo test -p step11_solver`.

use huarong_board::{Board, Direction};

/// Task 1: the fewest moves from `start` to `goal`, found by breadth-first search.
///
/// If several solutions are equally short, any of them will do. A board that is won needs no moves.
///
/// Look at no board twice, and add 1 to `*looked_at` for each that you look at (the goal may be
/// left out). If the queue runs empty, give `None`. Let the search find that out: do not ask
/// `is_winnable` here. The queue must own its boards, so `clone` each one that you put in.
pub fn breadth_first(start: &Board, goal: &Board, looked_at: &mut u64) -> Option<Vec<Direction>> {
    let _ = looked_at;
    todo!("step 11, task 1: search breadth-first from {start} to {goal}")
}

/// Task 2: the Manhattan distance of `board` from `goal`. No solution has fewer moves than this.
///
/// For each tile, count the rows and the columns between its cell on `board` and its cell on
/// `goal`, and add them all up. The blank is no tile, and is left out.
///
/// `3 1/0 2` is 3 away from `1 2/3 0`: one row for the 3, one column for the 1, one row for the 2.
pub fn manhattan(board: &Board, goal: &Board) -> usize {
    todo!("step 11, task 2: add up how far the tiles of {board} are from {goal}")
}

/// Task 3: whether `goal` can be reached in at most `limit` more moves, by depth-first search.
///
/// `moves` holds the moves that led to `board`. On `true`, the moves from there to the goal have
/// been added to it; they need not be the fewest. On `false`, it is as it was before the call.
///
/// Add 1 to `*looked_at` on every call. Two rules keep the calls few:
///
/// - If the Manhattan distance is more than `limit`, give up without trying any move.
/// - Never try the move that undoes the last one in `moves`.
pub fn depth_first(
    board: &Board,
    goal: &Board,
    limit: usize,
    moves: &mut Vec<Direction>,
    looked_at: &mut u64,
) -> bool {
    let _ = (moves, looked_at);
    todo!("step 11, task 3: search from {board} to {goal}, at most {limit} moves deep")
}

/// Task 4: the fewest moves from `start` to `goal`, found by IDA*.
///
/// Call `depth_first` with a higher and higher limit until it succeeds, passing `looked_at` on.
/// Skip no length that a solution could have, and set no highest limit: solutions can be long.
/// No limit is high enough for a board that cannot be won: give `None` for it, with no search.
pub fn ida_star(start: &Board, goal: &Board, looked_at: &mut u64) -> Option<Vec<Direction>> {
    let _ = looked_at;
    todo!("step 11, task 4: search from {start} to {goal} with a rising limit")
}
