//! One deal on its way to one goal, with undo and redo.

use huarong_board::{Board, Direction, Position};
use step04_find_blank::blank_position;
use step05_move::opposite;
use step06_win_check::{is_winnable, is_won};
use step08_scramble_replay::Game;

#[derive(Clone, Debug)]
pub struct Round {
    /// To step 8's game an undo is one more move, so the steps that count are kept beside it.
    game: Game,
    goal: Board,
    winnable: bool,
    /// The steps that count, followed by those that were undone.
    history: Vec<Direction>,
    steps: usize,
}

impl Round {
    /// `deal` and `goal` have the same size.
    pub fn new(deal: Board, goal: Board) -> Round {
        Round {
            winnable: is_winnable(&deal, &goal),
            game: Game::new(deal),
            goal,
            history: Vec::new(),
            steps: 0,
        }
    }

    pub fn deal(&self) -> &Board {
        self.game.deal()
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// The moves from the deal to the board, without those that were undone.
    pub fn moves(&self) -> &[Direction] {
        &self.history[..self.steps]
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    pub fn is_won(&self) -> bool {
        is_won(self.board(), &self.goal)
    }

    pub fn is_winnable(&self) -> bool {
        self.winnable
    }

    /// Makes a move, unless it is blocked. What was undone can then no longer be redone.
    pub fn slide(&mut self, direction: Direction) -> bool {
        let moved = self.game.make_move(direction);
        if moved {
            self.history.truncate(self.steps);
            self.history.push(direction);
            self.steps += 1;
        }
        moved
    }

    /// Takes back the last step, if there is one.
    pub fn undo(&mut self) -> bool {
        let Some(&last) = self.moves().last() else {
            return false;
        };
        self.steps -= 1;
        self.game.make_move(opposite(last))
    }

    /// Makes the step that was last undone, if there is one.
    pub fn redo(&mut self) -> bool {
        let Some(&next) = self.history.get(self.steps) else {
            return false;
        };
        self.steps += 1;
        self.game.make_move(next)
    }

    /// Goes back to the deal. Redo still leads through the steps that were made.
    pub fn restart(&mut self) {
        self.game.restart();
        self.steps = 0;
    }

    /// A copy at the deal, in which redo leads to the present board and no further.
    pub fn rewound(&self) -> Round {
        let mut copy = self.clone();
        copy.history.truncate(copy.steps);
        copy.restart();
        copy
    }

    /// The moves that push the tile at `cell`, and all between it and the blank, one place along.
    pub fn run_from(&self, cell: Position) -> Vec<Direction> {
        let blank = blank_position(self.board());
        let direction = match (cell.row == blank.row, cell.column == blank.column) {
            (true, _) if cell.column > blank.column => Direction::Left,
            (true, _) => Direction::Right,
            (_, true) if cell.row > blank.row => Direction::Up,
            (_, true) => Direction::Down,
            _ => return Vec::new(),
        };
        vec![direction; cell.row.abs_diff(blank.row) + cell.column.abs_diff(blank.column)]
    }
}

#[cfg(test)]
mod tests {
    use Direction::*;

    use super::*;

    fn round() -> Round {
        let goal: Board = "1 2 3/4 5 6/7 8 0".parse().unwrap();
        Round::new(goal.clone(), goal)
    }

    #[test]
    fn undo_refunds_a_step_and_redo_spends_it_again() {
        let mut round = round();
        assert!(!round.undo() && !round.slide(Up));
        assert!(round.slide(Down) && round.slide(Right) && round.undo());
        assert_eq!(round.board().to_string(), "1 2 3/4 5 0/7 8 6");
        assert_eq!(round.moves(), [Down]);
        assert!(round.redo() && !round.redo());
        assert_eq!(round.board().to_string(), "1 2 3/4 0 5/7 8 6");
        assert_eq!(round.steps(), 2);
    }

    #[test]
    fn redo_survives_a_restart_and_a_blocked_move_but_not_a_new_one() {
        let mut round = round();
        assert!(round.slide(Down) && round.slide(Right));
        round.restart();
        assert_eq!((round.board(), round.steps()), (round.deal(), 0));
        assert!(!round.slide(Up) && round.redo());
        assert!(round.slide(Down) && !round.redo());
    }

    #[test]
    fn a_run_lies_in_the_blanks_row_or_column() {
        let run = |row, column| round().run_from(Position { row, column });
        assert_eq!(run(2, 0), [Right, Right]);
        assert_eq!(run(1, 2), [Down]);
        assert_eq!(run(0, 0), []);
        assert_eq!(run(2, 2), []);
    }
}
