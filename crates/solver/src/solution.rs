//! What comes of solving a board: its moves, or the reason that there are none.

use std::fmt;

use huarong_board::{Direction, Size};

/// Moves that turn a board into its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The way that each tile slides, in order. Empty for a board that is won already.
    pub moves: Vec<Direction>,
    /// Whether it is known that no solution has fewer moves.
    pub is_shortest: bool,
}

/// Why there is no solution to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// The board and the goal are not of one size.
    SizesDiffer {
        /// The board's size.
        board: Size,
        /// The goal's size.
        goal: Size,
    },
    /// No moves turn the board into the goal. This is known without a search.
    Unwinnable,
    /// [`Monitor::cancel`](crate::Monitor::cancel) ended the search.
    Cancelled,
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SolveError::SizesDiffer { board, goal } => {
                write!(f, "the board is {board}, but the goal is {goal}")
            }
            SolveError::Unwinnable => {
                write!(
                    f,
                    "the board and the goal differ in parity, and no move changes that"
                )
            }
            SolveError::Cancelled => write!(f, "the search was cancelled"),
        }
    }
}

impl std::error::Error for SolveError {}
