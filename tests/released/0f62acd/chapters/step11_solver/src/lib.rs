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

use std::collections::{HashSet, VecDeque};

use huarong_board::{Board, Direction};
use step04_find_blank::position_of;
use step05_move::{opposite, slide};
use step06_win_check::{is_winnable, is_won};

/// Task 1: the fewest moves from `start` to `goal`, found by breadth-first search.
///
/// If several solutions are equally short, any of them will do. A board that is won needs no moves.
///
/// Look at no board twice, and add 1 to `*looked_at` for each that you look at (the goal may be
/// left out). If the queue runs empty, give `None`. Let the search find that out: do not ask
/// `is_winnable` here. The queue must own its boards, so `clone` each one that you put in.
pub fn breadth_first(start: &Board, goal: &Board, looked_at: &mut u64) -> Option<Vec<Direction>> {
    // Each board waits together with the moves that lead to it.
    let mut queue = VecDeque::new();
    let mut seen = HashSet::new();
    queue.push_back((start.clone(), Vec::new()));
    seen.insert(start.clone());
    while let Some((board, moves)) = queue.pop_front() {
        *looked_at += 1;
        if is_won(&board, goal) {
            return Some(moves);
        }
        for direction in Direction::ALL {
            let mut next = board.clone();
            // The first way to a board is a shortest one, so later ways to it are of no use.
            if slide(&mut next, direction) && seen.insert(next.clone()) {
                let mut longer = moves.clone();
                longer.push(direction);
                queue.push_back((next, longer));
            }
        }
    }
    None
}

/// Task 2: the Manhattan distance of `board` from `goal`. No solution has fewer moves than this.
///
/// For each tile, count the rows and the columns between its cell on `board` and its cell on
/// `goal`, and add them all up. The blank is no tile, and is left out.
///
/// `3 1/0 2` is 3 away from `1 2/3 0`: one row for the 3, one column for the 1, one row for the 2.
pub fn manhattan(board: &Board, goal: &Board) -> usize {
    // A tile's number is its index in this list, so finding a home takes no search.
    let mut homes = vec![0; goal.tiles().len()];
    for index in 0..goal.tiles().len() {
        homes[goal.tiles()[index]] = index;
    }
    let mut distance = 0;
    for index in 0..board.tiles().len() {
        let tile = board.tiles()[index];
        if tile != 0 {
            let here = position_of(index, board.width());
            let home = position_of(homes[tile], board.width());
            distance += here.row.abs_diff(home.row) + here.column.abs_diff(home.column);
        }
    }
    distance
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
    *looked_at += 1;
    if is_won(board, goal) {
        return true;
    }
    // A board that is not won is at least 1 away, so past this test `limit` is not 0.
    if manhattan(board, goal) > limit {
        return false;
    }
    for direction in Direction::ALL {
        let undoes_the_last = moves.last() == Some(&opposite(direction));
        let mut next = board.clone();
        if !undoes_the_last && slide(&mut next, direction) {
            moves.push(direction);
            if depth_first(&next, goal, limit - 1, moves, looked_at) {
                return true;
            }
            // A dead end: take the move back, and try the next one.
            moves.pop();
        }
    }
    false
}

/// Task 4: the fewest moves from `start` to `goal`, found by IDA*.
///
/// Call `depth_first` with a higher and higher limit until it succeeds, passing `looked_at` on.
/// Skip no length that a solution could have, and set no highest limit: solutions can be long.
/// No limit is high enough for a board that cannot be won: give `None` for it, with no search.
pub fn ida_star(start: &Board, goal: &Board, looked_at: &mut u64) -> Option<Vec<Direction>> {
    if !is_winnable(start, goal) {
        return None;
    }
    let mut moves = Vec::new();
    let mut limit = manhattan(start, goal);
    while !depth_first(start, goal, limit, &mut moves, looked_at) {
        // Each move changes the distance by exactly 1, so a move that leads away takes a second
        // move to make up for it. Going up by 1 would be right too, but slower.
        limit += 2;
    }
    Some(moves)
}
