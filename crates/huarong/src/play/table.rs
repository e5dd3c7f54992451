//! The round in play, kept in step with its adviser and its save.

use std::time::Duration;

use huarong_board::Direction;
use step05_move::sliding_cell;
use step06_win_check::parity;

use super::adviser::Adviser;
use super::{Answer, Round, key_for};
use crate::files;
use crate::save::Keeper;
use crate::words::Message;

pub struct Table {
    round: Round,
    inverted: bool,
    adviser: Adviser,
    keeper: Option<Keeper>,
    /// Whether the round has changed since a save was last tried.
    changed: bool,
    save_failure: Option<Message>,
    /// Whether the present board has had its hint, so that asking twice counts once.
    hinted: bool,
    hints: usize,
    solver_steps: usize,
}

impl Table {
    pub fn new(round: Round, inverted: bool, keeper: Option<Keeper>) -> Table {
        Table {
            round,
            inverted,
            adviser: Adviser::default(),
            keeper,
            changed: true,
            save_failure: None,
            hinted: false,
            hints: 0,
            solver_steps: 0,
        }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn inverted(&self) -> bool {
        self.inverted
    }

    /// Puts a new round in the place of this one.
    pub fn begin(&mut self, round: Round) {
        self.close_record();
        self.round = round;
        self.adviser.forget_deal();
        self.start_afresh();
    }

    pub fn slide(&mut self, direction: Direction) -> Result<(), Message> {
        if !self.round.slide(direction) {
            return Err(Message::Blocked);
        }
        self.adviser.moved(direction);
        (self.changed, self.hinted) = (true, false);
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), Message> {
        let done = self.round.undo().then(|| self.jumped());
        done.ok_or(Message::NothingToUndo)
    }

    pub fn redo(&mut self) -> Result<(), Message> {
        let done = self.round.redo().then(|| self.jumped());
        done.ok_or(Message::NothingToRedo)
    }

    pub fn restart(&mut self) {
        if self.round.is_won() {
            self.close_record();
        }
        self.round.restart();
        self.start_afresh();
    }

    /// Why the round cannot be won, if it cannot.
    pub fn why_unwinnable(&self) -> Option<Message> {
        let why = || Message::Unwinnable(parity(self.round.board()), parity(self.round.goal()));
        (!self.round.is_winnable()).then(why)
    }

    /// The next move on the way to the goal.
    pub fn hint(&mut self) -> Answer<Message> {
        let route = match self.adviser.route(&self.round) {
            Answer::Known(route) => route,
            Answer::Pending => return Answer::Pending,
            Answer::Unknown => return Answer::Unknown,
        };
        let board = self.round.board();
        let hint = route.moves.front().and_then(|&direction| {
            Some(Message::Hint {
                tile: board.tiles()[sliding_cell(board, direction)?],
                direction,
                key: key_for(direction, self.inverted)?,
                left: route.moves.len(),
                is_shortest: route.is_shortest,
            })
        });
        self.hints += usize::from(hint.is_some() && !self.hinted);
        self.hinted = true;
        hint.map_or(Answer::Unknown, Answer::Known)
    }

    /// Has the solver make up to `most` moves, and tells how many it has left to make.
    pub fn solve(&mut self, most: usize) -> Answer<usize> {
        let mut made = 0;
        loop {
            let (next, left) = match self.adviser.route(&self.round) {
                Answer::Known(route) => (route.moves.front().copied(), route.moves.len()),
                Answer::Pending => return Answer::Pending,
                Answer::Unknown => return Answer::Unknown,
            };
            match next {
                _ if self.round.is_won() => return Answer::Known(0),
                _ if made == most => return Answer::Known(left),
                Some(direction) if self.slide(direction).is_ok() => made += 1,
                _ => return Answer::Unknown,
            }
            self.solver_steps += 1;
        }
    }

    /// The steps made, set against the fewest that win this deal.
    pub fn against_shortest(&mut self, patience: Duration) -> Answer<Message> {
        match self.adviser.fewest_steps(&self.round, patience) {
            Answer::Known(fewest) => Answer::Known(Message::Shortest(self.round.steps(), fewest)),
            Answer::Pending => Answer::Pending,
            Answer::Unknown => Answer::Unknown,
        }
    }

    /// How much help the player had, if any.
    pub fn help_taken(&self) -> Option<Message> {
        let (hints, steps) = (self.hints, self.solver_steps);
        (hints + steps > 0).then_some(Message::Helped(hints, steps))
    }

    /// Brings the save up to date, if there is one, and tells of anything new about it.
    pub fn save(&mut self) -> Option<Message> {
        let keeper = self.keeper.as_mut()?;
        if !std::mem::take(&mut self.changed) {
            return None;
        }
        let earlier_failure = self.save_failure.take();
        match keeper.keep(&self.round) {
            Ok(set_aside) => set_aside.map(|path| Message::SetAside(files::name(&path))),
            Err(error) => {
                self.save_failure = Some(Message::SaveFailed(format!("{error:#}")));
                let failure = self.save_failure.clone();
                failure.filter(|_| self.save_failure != earlier_failure)
            }
        }
    }

    /// Why the last save failed, if it did.
    pub fn save_failure(&self) -> Option<&Message> {
        self.save_failure.as_ref()
    }

    /// Whether the round is safe in a file.
    pub fn is_saved(&self) -> bool {
        self.keeper.is_some() && !self.changed && self.save_failure.is_none()
    }

    /// Ends this round's claim on the save, so that the next round sets it aside.
    fn close_record(&mut self) {
        self.save();
        if let Some(keeper) = &mut self.keeper {
            keeper.let_go();
        }
    }

    fn start_afresh(&mut self) {
        (self.hints, self.solver_steps) = (0, 0);
        self.jumped();
    }

    fn jumped(&mut self) {
        self.adviser.forget_board();
        (self.changed, self.hinted) = (true, false);
    }
}
