//! Dealing one round after another from the same dice.

use huarong_board::{Board, Dice, Size};
use huarong_compare::Method;

use super::Round;
use crate::goal::Goal;
use crate::words::Message;

pub struct Dealer {
    pub goal: Goal,
    pub method: Method,
    pub dice: Dice,
}

impl Dealer {
    /// A new round, or the reason that what was dealt is no board.
    pub fn deal(&mut self, size: Size) -> Result<Round, Message> {
        let goal = self.goal.board(size);
        let dealt = self.method.deal(&goal, None, &mut self.dice);
        match Board::new(size, dealt.tiles().to_vec()) {
            Ok(deal) => Ok(Round::new(deal, goal)),
            Err(error) => Err(Message::BadDeal(self.method, error)),
        }
    }
}
