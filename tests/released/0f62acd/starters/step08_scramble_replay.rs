//! Step 8: two more ways to scramble a board, and a game that can be restarted and replayed.
//!
//! Add each of these lines below the other `use` when you need it:
//!
//! - tasks 1 and 2: `use step04_find_blank::{index_of, position_of};`
//! - tasks 3 to 5: `use step05_move::slide;`
//!
//! As in step 2, `dice.roll(sides)` gives a random number from 0 to `sides - 1`.
//!
//! Replace each `todo!` with your own code, then run `cargo test -p step08_scramble_replay`.

use huarong_board::{Board, Dice, Direction, Position};

/// Task 1: swaps what the cells at `a` and `b` hold, however far apart they are.
///
/// Both are on the board. They may be the same cell, and either may hold the blank.
pub fn swap_cells(board: &mut Board, a: Position, b: Position) {
    let _ = (a, b);
    todo!("step 8, task 1: swap two cells of {board}")
}

/// Task 2: the pair blend. Picks two unused cells and swaps them, until fewer than two are left.
///
/// At first every cell is unused, the blank's too. Each pick is random, with the same chance for
/// every unused cell, and uses that cell up. A loop and recursion are equally good.
pub fn pair_blend(board: &mut Board, dice: &mut Dice) {
    let _ = dice;
    todo!("step 8, task 2: swap the cells of {board} in random pairs")
}

/// Task 3: makes exactly `moves` random moves on `board`. A blocked move does not count.
///
/// Each time, every move that is possible has the same chance, even the one that undoes the last.
/// `Direction::ALL` is a list of the four directions.
pub fn random_walk(board: &mut Board, moves: usize, dice: &mut Dice) {
    let _ = dice;
    todo!("step 8, task 3: make {moves} random moves on {board}")
}

/// A game that remembers how it began and what has happened since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The board as it was dealt. It never changes.
    deal: Board,
    /// The board as it is now.
    board: Board,
    /// The moves that led from the one to the other, in order.
    moves: Vec<Direction>,
}

impl Game {
    /// Task 4, first part: a game that starts from `deal`, with no moves made.
    pub fn new(deal: Board) -> Game {
        todo!("step 8, task 4: start a game on {deal}")
    }

    /// Task 4, second part: slides a tile in `direction`, remembers the move, and returns `true`.
    ///
    /// A blocked move changes nothing, is not remembered, and returns `false`.
    pub fn make_move(&mut self, direction: Direction) -> bool {
        todo!("step 8, task 4: make the move {direction}, and remember it")
    }

    /// Task 4, third part: goes back to the very same deal, and forgets the moves.
    pub fn restart(&mut self) {
        todo!("step 8, task 4: go back to the deal")
    }

    /// Task 5: every board of this game in order: the deal, then the board after each move.
    ///
    /// A game of 3 moves gives 4 boards.
    pub fn replay(&self) -> Vec<Board> {
        todo!("step 8, task 5: list every board of this game")
    }

    // The rest is given. It lets other code read a game, but not tamper with it.

    /// The board as it was dealt.
    pub fn deal(&self) -> &Board {
        &self.deal
    }

    /// The board as it is now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves made since the deal, in order.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }
}
