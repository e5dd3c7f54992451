//! The seven ways to deal, each by the function of the step that teaches it.

use std::fmt;

use clap::ValueEnum;
use huarong_board::{Board, Dice};
use step02_shuffle::{draw, fisher_yates, redraw, swap_any};
use step06_win_check::fair_deal;
use step08_scramble_replay::{pair_blend, random_walk};

/// A way to deal. All of them start from the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Method {
    /// Each cell gets a random number, so numbers repeat
    Draw,
    /// The same, drawing again until the number is unused
    Redraw,
    /// Each cell swaps with any cell
    SwapAny,
    /// Each cell swaps with itself or one not yet fixed
    FisherYates,
    /// Random pairs of unused cells are swapped
    PairBlend,
    /// Random legal moves
    Walk,
    /// Fisher-Yates until the board is winnable and not won
    #[default]
    Fair,
}

/// How many moves a walk makes for each cell, unless it is told otherwise.
const WALK_MOVES_PER_CELL: usize = 20;

/// The length of a walk on `goal`: `moves` if it is given.
pub fn walk_length(goal: &Board, moves: Option<usize>) -> usize {
    moves.unwrap_or(WALK_MOVES_PER_CELL * goal.tiles().len())
}

impl Method {
    /// Deals once. `walk_moves` matters to [`Method::Walk`] alone.
    ///
    /// [`Method::Draw`] may repeat tiles, which `Board::new` on the result's tiles detects.
    pub fn deal(self, goal: &Board, walk_moves: Option<usize>, dice: &mut Dice) -> Board {
        let mut board = goal.clone();
        match self {
            Method::Draw => draw(board.tiles_mut(), dice),
            Method::Redraw => redraw(board.tiles_mut(), dice),
            Method::SwapAny => swap_any(board.tiles_mut(), dice),
            Method::FisherYates => fisher_yates(board.tiles_mut(), dice),
            Method::PairBlend => pair_blend(&mut board, dice),
            Method::Walk => random_walk(&mut board, walk_length(goal, walk_moves), dice),
            Method::Fair => board = fair_deal(goal, dice),
        }
        board
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.to_possible_value().expect("no method is hidden");
        f.pad(value.get_name())
    }
}
