//! Solves the sliding number puzzle: shortest solutions on small boards, and some solution on any.
//!
//! ```
//! use huarong_board::Board;
//! use huarong_solver::{Solver, write_moves};
//!
//! let board: Board = "1 2 3/4 0 6/7 5 8".parse()?;
//! let goal: Board = "1 2 3/4 5 6/7 8 0".parse()?;
//! let solution = Solver::new().solve(&board, &goal)?;
//! assert_eq!(write_moves(&solution.moves), "UL");
//! assert!(solution.is_shortest);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod grid;
mod monitor;
mod notation;
mod quick;
mod shortest;
mod solution;
mod solver;

pub use monitor::{Monitor, Progress};
pub use notation::{MAX_MOVES, NotationError, read_moves, write_moves};
pub use solution::{Solution, SolveError};
pub use solver::{Solver, finds_shortest, solve_quickly};
