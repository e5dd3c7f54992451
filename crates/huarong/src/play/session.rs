//! The round in play, kept in step with its route finder and its save.

use std::time::Duration;

use huarong_board::Direction;
use step05_move::sliding_cell;
use step06_win_check::parity;

use super::route_finder::RouteFinder;
use super::{Round, SolverReply, key_for};
use crate::files;
use crate::save::SaveFile;
use crate::words::Message;

pub struct Session {
    round: Round,
    inverted: bool,
    route_finder: RouteFinder,
    save_file: Option<SaveFile>,
    /// Whether the round has changed since a save was last tried.
    changed: bool,
    save_failure: Option<Message>,
    /// Whether the present board has had its hint, so that asking twice counts once.
    hinted: bool,
    hints: usize,
    solver_steps: usize,
    /// For undo: the round, the hints and the solver's steps before each restart of this deal.
    before_restarts: Vec<(Round, usize, usize)>,
}

impl Session {
    pub fn new(round: Round, inverted: bool, save_file: Option<SaveFile>) -> Session {
        Session {
            round,
            inverted,
            route_finder: RouteFinder::default(),
            save_file,
            changed: true,
            save_failure: None,
            hinted: false,
            hints: 0,
            solver_steps: 0,
            before_restarts: Vec::new(),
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
        self.release_save();
        self.round = round;
        self.before_restarts.clear();
        self.route_finder.forget_deal();
        self.reset_help();
    }

    pub fn slide(&mut self, direction: Direction) -> Result<(), Message> {
        if !self.round.slide(direction) {
            return Err(Message::Blocked);
        }
        self.route_finder.moved(direction);
        (self.changed, self.hinted) = (true, false);
        Ok(())
    }

    /// Takes back the last step, or else the restart that came before it.
    pub fn undo(&mut self) -> Result<(), Message> {
        if !self.round.undo() {
            let earlier = self.before_restarts.pop().ok_or(Message::NothingToUndo)?;
            (self.round, self.hints, self.solver_steps) = earlier;
        }
        self.jumped();
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Message> {
        let done = self.round.redo().then(|| self.jumped());
        done.ok_or(Message::NothingToRedo)
    }

    /// Goes back to the deal. The saved moves are set aside, and undo brings them back.
    pub fn restart(&mut self) {
        if self.round.steps() > 0 {
            self.release_save();
            let earlier = (self.round.clone(), self.hints, self.solver_steps);
            self.before_restarts.push(earlier);
        }
        self.round.restart();
        self.reset_help();
    }

    /// Why the round cannot be won, if it cannot.
    pub fn why_unwinnable(&self) -> Option<Message> {
        let why = || Message::Unwinnable(parity(self.round.board()), parity(self.round.goal()));
        (!self.round.is_winnable()).then(why)
    }

    /// The next move on the way to the goal.
    pub fn hint(&mut self) -> SolverReply<Message> {
        let route = match self.route_finder.route(&self.round) {
            SolverReply::Known(route) => route,
            SolverReply::Pending => return SolverReply::Pending,
            SolverReply::Unknown => return SolverReply::Unknown,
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
        hint.map_or(SolverReply::Unknown, SolverReply::Known)
    }

    /// Has the solver make up to `most` moves, and tells how many it has left to make.
    pub fn solve(&mut self, most: usize) -> SolverReply<usize> {
        let mut made = 0;
        loop {
            let (next, left) = match self.route_finder.route(&self.round) {
                SolverReply::Known(route) => (route.moves.front().copied(), route.moves.len()),
                SolverReply::Pending => return SolverReply::Pending,
                SolverReply::Unknown => return SolverReply::Unknown,
            };
            match next {
                _ if self.round.is_won() => return SolverReply::Known(0),
                _ if made == most => return SolverReply::Known(left),
                Some(direction) if self.slide(direction).is_ok() => made += 1,
                _ => return SolverReply::Unknown,
            }
            self.solver_steps += 1;
        }
    }

    /// The steps made, set against the fewest that win this deal.
    pub fn against_shortest(&mut self, timeout: Duration) -> SolverReply<Message> {
        match self.route_finder.fewest_steps(&self.round, timeout) {
            SolverReply::Known(fewest) => {
                SolverReply::Known(Message::Shortest(self.round.steps(), fewest))
            }
            SolverReply::Pending => SolverReply::Pending,
            SolverReply::Unknown => SolverReply::Unknown,
        }
    }

    /// How much help the player had, if any.
    pub fn help_taken(&self) -> Option<Message> {
        let (hints, steps) = (self.hints, self.solver_steps);
        (hints + steps > 0).then_some(Message::Helped(hints, steps))
    }

    /// Brings the save up to date, if there is one, and tells of anything new about it.
    pub fn save(&mut self) -> Option<Message> {
        let save_file = self.save_file.as_mut()?;
        if !std::mem::take(&mut self.changed) {
            return None;
        }
        let earlier_failure = self.save_failure.take();
        match save_file.write(&self.round) {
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
        self.save_file.is_some() && !self.changed && self.save_failure.is_none()
    }

    /// Ends this round's claim on the save, so that the next round sets it aside.
    fn release_save(&mut self) {
        self.save();
        if let Some(save_file) = &mut self.save_file {
            save_file.release();
        }
    }

    fn reset_help(&mut self) {
        (self.hints, self.solver_steps) = (0, 0);
        self.jumped();
    }

    fn jumped(&mut self) {
        self.route_finder.forget_board();
        (self.changed, self.hinted) = (true, false);
    }
}
