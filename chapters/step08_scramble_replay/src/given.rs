// Given: the struct `Game`, and three methods that read its fields.

use huarong_board::{Board, Direction};

/// A game that remembers its deal, and every move since then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The board at the start. It never changes.
    pub(crate) deal: Board,
    /// The board as it is now.
    pub(crate) board: Board,
    /// The moves that lead from `deal` to `board`, in order.
    pub(crate) moves: Vec<Direction>,
}

impl Game {
    /// The board at the start.
    pub fn deal(&self) -> &Board {
        &self.deal
    }

    /// The board as it is now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves since the deal, in order.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }
}
