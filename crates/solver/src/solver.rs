//! The way in: refuses what cannot be solved, and chooses between the search and the quick route.

use std::fmt;

use huarong_board::{Board, Size};
use step06_win_check::is_winnable;

use crate::shortest::{self, TableCache};
use crate::{Monitor, Solution, SolveError, quick};

/// Solves boards of any size, for any goal.
///
/// A new solver costs nothing. It builds tables when a board first needs them and keeps them, so
/// use one solver for all boards. Threads may share it.
#[derive(Default)]
pub struct Solver {
    cache: TableCache,
}

impl Solver {
    /// A solver with no tables yet.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// A shortest solution on the sizes that [`finds_shortest`] names, and that of
    /// [`solve_quickly`] on the rest.
    ///
    /// The same board and goal always give the same moves, whatever was solved before.
    pub fn solve(&self, board: &Board, goal: &Board) -> Result<Solution, SolveError> {
        self.solve_with(board, goal, &Monitor::new())
    }

    /// Like [`solve`](Solver::solve), while another thread may watch or cancel through `monitor`.
    pub fn solve_with(
        &self,
        board: &Board,
        goal: &Board,
        monitor: &Monitor,
    ) -> Result<Solution, SolveError> {
        check(board, goal)?;
        if monitor.is_cancelled() {
            return Err(SolveError::Cancelled);
        }
        if !finds_shortest(board.size()) {
            return Ok(quick_solution(board, goal));
        }
        let moves = shortest::solve(board, goal, &self.cache, monitor);
        Ok(Solution {
            moves: moves.ok_or(SolveError::Cancelled)?,
            is_shortest: true,
        })
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

/// Whether [`Solver::solve`] finds a shortest solution on this size: 4x4, or up to 15 cells.
///
/// That leaves out 8x2 and 2x8, whose solutions are so long that even a usual deal can be a long wait.
pub fn finds_shortest(size: Size) -> bool {
    size.cells() <= 15 || size == Size::DEFAULT
}

/// Some solution on any size, found without a search by placing rows and columns.
///
/// To give hints from it, keep the moves and follow them to the end. Solving again after each
/// move may go round in circles, since the route leads through boards that look worse.
pub fn solve_quickly(board: &Board, goal: &Board) -> Result<Solution, SolveError> {
    check(board, goal)?;
    Ok(quick_solution(board, goal))
}

fn quick_solution(board: &Board, goal: &Board) -> Solution {
    let moves = quick::solve(board, goal);
    let is_shortest = moves.is_empty();
    Solution { moves, is_shortest }
}

fn check(board: &Board, goal: &Board) -> Result<(), SolveError> {
    if board.size() != goal.size() {
        let (board, goal) = (board.size(), goal.size());
        return Err(SolveError::SizesDiffer { board, goal });
    }
    if !is_winnable(board, goal) {
        return Err(SolveError::Unwinnable);
    }
    Ok(())
}
