//! The seven ways to deal, each by the function of the step that teaches it.

use std::fmt;

use huarong_board::{Board, Dice};
use serde::{Deserialize, Serialize};

/// A way to deal. All of them start from the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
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

/// A function that turns the goal into a deal. The number is of moves, and only a walk uses it.
pub type Function = fn(&mut Board, usize, &mut Dice);

/// How many moves a walk makes for each cell, unless it is told otherwise.
const WALK_MOVES_PER_CELL: usize = 20;

/// The length of a walk on `goal`: `moves` if it is given.
pub fn walk_length(goal: &Board, moves: Option<usize>) -> usize {
    moves.unwrap_or(WALK_MOVES_PER_CELL * goal.tiles().len())
}

impl Method {
    pub const ALL: [Method; 7] = [
        Method::Draw,
        Method::Redraw,
        Method::SwapAny,
        Method::FisherYates,
        Method::PairBlend,
        Method::Walk,
        Method::Fair,
    ];

    /// The method's name, the step that teaches it, and that step's function.
    fn facts(self) -> (&'static str, u32, &'static str) {
        match self {
            Method::Draw => ("draw", 2, "draw"),
            Method::Redraw => ("redraw", 2, "redraw"),
            Method::SwapAny => ("swap-any", 2, "swap_any"),
            Method::FisherYates => ("fisher-yates", 2, "fisher_yates"),
            Method::PairBlend => ("pair-blend", 8, "pair_blend"),
            Method::Walk => ("walk", 8, "random_walk"),
            Method::Fair => ("fair", 6, "fair_deal"),
        }
    }

    pub fn step(self) -> u32 {
        self.facts().1
    }

    pub fn function_name(self) -> &'static str {
        self.facts().2
    }

    /// Whether it should deal the winnable boards other than the goal. The rest should deal all.
    pub fn aims_at_winnable(self) -> bool {
        matches!(self, Method::Walk | Method::Fair)
    }

    /// The step's function, unless this crate was built without that step.
    pub fn function(self) -> Option<Function> {
        #[cfg(feature = "step02_shuffle")]
        use step02_shuffle::{draw, fisher_yates, redraw, swap_any};
        #[cfg(feature = "step06_win_check")]
        use step06_win_check::fair_deal;
        #[cfg(feature = "step08_scramble_replay")]
        use step08_scramble_replay::{pair_blend, random_walk};

        match self {
            #[cfg(feature = "step02_shuffle")]
            Method::Draw => Some(|board, _, dice| draw(board.tiles_mut(), dice)),
            #[cfg(feature = "step02_shuffle")]
            Method::Redraw => Some(|board, _, dice| redraw(board.tiles_mut(), dice)),
            #[cfg(feature = "step02_shuffle")]
            Method::SwapAny => Some(|board, _, dice| swap_any(board.tiles_mut(), dice)),
            #[cfg(feature = "step02_shuffle")]
            Method::FisherYates => Some(|board, _, dice| fisher_yates(board.tiles_mut(), dice)),
            #[cfg(feature = "step08_scramble_replay")]
            Method::PairBlend => Some(|board, _, dice| pair_blend(board, dice)),
            #[cfg(feature = "step08_scramble_replay")]
            Method::Walk => Some(random_walk),
            #[cfg(feature = "step06_win_check")]
            Method::Fair => Some(|board, _, dice| *board = fair_deal(board, dice)),
            #[allow(unreachable_patterns, reason = "it is for the steps that are left out")]
            _ => None,
        }
    }

    /// Deals once. `walk_moves` matters to [`Method::Walk`] alone.
    ///
    /// [`Method::Draw`] may repeat tiles, which `Board::new` on the result's tiles detects.
    ///
    /// # Panics
    ///
    /// If this crate was built without the method's step.
    pub fn deal(self, goal: &Board, walk_moves: Option<usize>, dice: &mut Dice) -> Board {
        let function = self.function().expect("the step's feature is on");
        let mut board = goal.clone();
        function(&mut board, walk_length(goal, walk_moves), dice);
        board
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.facts().0)
    }
}
