//! The prompt-and-answer game, for scripts and screen readers.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use huarong_board::{Board, Console, Size};
use step07_boxed_ui::drawing_for;

use crate::appearance::Appearance;
use crate::play::{Action, Dealer, Round, Session, SolverReply, is_text, key_for};
use crate::words::{self, Message};
use crate::{arguments, text};

/// How long a win waits to learn the length of the shortest solution.
const WIN_TIMEOUT: Duration = Duration::from_secs(3);

pub struct LineGame {
    pub console: Console,
    pub appearance: Appearance,
}

impl LineGame {
    /// Asks whether to play, and at what size unless `size` settles it. `None` means no.
    pub fn next_round(&mut self, dealer: &mut Dealer, size: Option<Size>) -> Result<Option<Round>> {
        if !self.ask_new_game() {
            return Ok(None);
        }
        let Some(size) = size.or_else(|| self.ask_size()) else {
            return Ok(None);
        };
        let round = dealer.deal(size);
        Ok(Some(
            round.map_err(|why| anyhow!(why.text(self.appearance.lang)))?,
        ))
    }

    /// Plays the round on `session`, and then as many more as the player wants.
    pub fn play(
        &mut self,
        mut session: Session,
        mut dealer: Dealer,
        size: Option<Size>,
    ) -> Result<()> {
        self.introduce(&session);
        loop {
            let left_by = self.play_round(&mut session);
            match self.next_round(&mut dealer, size)? {
                Some(round) => {
                    session.begin(round);
                    self.introduce(&session);
                }
                None if left_by == Some(Action::New) => {}
                None => return Ok(()),
            }
        }
    }

    /// Every board from the deal to the present one, each under its heading.
    pub fn replay(appearance: &Appearance, round: &Round) -> impl Iterator<Item = String> {
        let mut shown = round.rewound();
        (0..=round.steps()).map(move |step| {
            let heading = Message::Replay(step, round.steps()).text(appearance.lang);
            let board = drawing(appearance, shown.board(), shown.goal());
            shown.redo();
            format!("\n{heading}\n{board}")
        })
    }

    pub fn say(&mut self, message: &Message) {
        self.console.say(&message.text(self.appearance.lang));
    }

    /// Plays until the round is won or the input ends, or else returns the action that left it.
    fn play_round(&mut self, session: &mut Session) -> Option<Action> {
        let mut left_by = None;
        self.show(session.round());
        loop {
            if let Some(news) = session.save() {
                let _ = writeln!(io::stderr(), "{}", news.text(self.appearance.lang));
            }
            if session.round().is_won() {
                self.announce_win(session);
                return None;
            }
            if left_by.is_some() {
                return left_by;
            }
            let line = self.ask(&Message::AskMove)?;
            left_by = self.play_line(session, &line);
        }
    }

    /// Plays each key of `line`. The board is printed once, and each complaint at most once.
    fn play_line(&mut self, session: &mut Session, line: &str) -> Option<Action> {
        // Read as keys, these words would do quite other things.
        let keys = match line.to_lowercase().as_str() {
            "" | "help" => "?",
            "hint" => "h",
            "undo" => "u",
            "redo" => "y",
            "restart" => "r",
            "solve" => "!",
            "exit" | "quit" => "q",
            _ => line,
        };
        let (mut moved, mut left_by) = (false, None);
        let moves_only = is_text(keys.chars());
        let mut complaints = Vec::new();
        for key in keys
            .chars()
            .filter(|&key| key != ' ' && key != ',' && key != '\t')
        {
            let action = Action::for_key(key, session.inverted())
                .filter(|action| !moves_only || matches!(action, Action::Slide(_)));
            if let Some(Action::New | Action::Quit) = action {
                left_by = action;
                break;
            }
            match action.map_or(Err(Message::UnknownKey), |action| self.act(session, action)) {
                Ok(changed) => moved |= changed,
                Err(complaint) if complaints.contains(&complaint) => {}
                Err(complaint) => {
                    self.say(&complaint);
                    complaints.push(complaint);
                }
            }
            if session.round().is_won() {
                break;
            }
        }
        if moved {
            self.show(session.round());
        }
        left_by
    }

    /// Does one action, and tells whether the board is to be printed again.
    fn act(&mut self, session: &mut Session, action: Action) -> Result<bool, Message> {
        let no_way = |session: &Session| session.why_unwinnable().unwrap_or(Message::Blocked);
        match action {
            Action::Slide(direction) => return session.slide(direction).map(|()| true),
            Action::Undo => return session.undo().map(|()| true),
            Action::Redo => return session.redo().map(|()| true),
            Action::Restart => session.restart(),
            Action::Hint => self.say(&wait(|| session.hint()).ok_or_else(|| no_way(session))?),
            Action::Solve => {
                let before = session.round().steps();
                wait(|| session.solve(usize::MAX)).ok_or_else(|| no_way(session))?;
                let moves = session.round().moves()[before..].iter();
                let keys = moves.filter_map(|&direction| key_for(direction, session.inverted()));
                self.say(&Message::Solution(keys.collect()));
            }
            Action::Goal => self.show_goal(session.round()),
            Action::Replay => {
                LineGame::replay(&self.appearance, session.round())
                    .for_each(|frame| self.console.say(&frame));
            }
            Action::Help => {
                for (keys, purpose) in words::help(self.appearance.lang, session.inverted(), false)
                {
                    self.console.say(&format!("  {keys:9}{purpose}"));
                }
                self.say(&Message::SeveralKeys);
            }
            Action::New | Action::Quit => {}
        }
        Ok(matches!(action, Action::Restart | Action::Solve))
    }

    fn introduce(&mut self, session: &Session) {
        self.show_goal(session.round());
        if let Some(why) = session.why_unwinnable() {
            self.say(&why);
        }
    }

    fn show_goal(&mut self, round: &Round) {
        self.show_board(&Message::ShowGoal, round.goal(), round.goal());
    }

    fn show(&mut self, round: &Round) {
        self.show_board(&Message::Steps(round.steps()), round.board(), round.goal());
    }

    fn show_board(&mut self, heading: &Message, board: &Board, goal: &Board) {
        let heading = heading.text(self.appearance.lang);
        let board = drawing(&self.appearance, board, goal);
        self.console.say(&format!("\n{heading}\n{board}"));
    }

    fn announce_win(&mut self, session: &mut Session) {
        self.say(&Message::Won(session.round().steps()));
        let comparison = wait(|| session.against_shortest(WIN_TIMEOUT));
        for remark in comparison.iter().chain(&session.help_taken()) {
            self.say(remark);
        }
    }

    fn ask(&mut self, question: &Message) -> Option<String> {
        let answer = self.console.ask(&question.text(self.appearance.lang))?;
        Some(text::narrow(&answer))
    }

    fn ask_new_game(&mut self) -> bool {
        while let Some(answer) = self.ask(&Message::AskNewGame) {
            match answer.to_lowercase().as_str() {
                "y" | "yes" | "是" => return true,
                "n" | "no" | "否" | "q" => return false,
                _ => self.say(&Message::YesOrNo),
            }
        }
        false
    }

    fn ask_size(&mut self) -> Option<Size> {
        loop {
            match arguments::size(&self.ask(&Message::AskSize)?) {
                Ok(size) => return Some(size),
                Err(error) => self.say(&Message::BadSize(error)),
            }
        }
    }
}

/// The board's numbers in their frame, below its picture if there is one.
fn drawing(appearance: &Appearance, board: &Board, goal: &Board) -> String {
    let picture = appearance
        .picture
        .as_ref()
        .map(|picture| picture.text(board, goal));
    picture.unwrap_or_default() + &drawing_for(appearance.style)(board)
}

/// Asks until the solver has its answer.
fn wait<T>(mut ask: impl FnMut() -> SolverReply<T>) -> Option<T> {
    loop {
        match ask() {
            SolverReply::Pending => thread::sleep(Duration::from_millis(1)),
            SolverReply::Known(answer) => return Some(answer),
            SolverReply::Unknown => return None,
        }
    }
}
