//! The prompt-and-answer game, for scripts and screen readers.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use huarong_board::{Board, Console, Size};
use step07_boxed_ui::drawing_for;

use crate::look::Look;
use crate::play::{Action, Answer, Dealer, Round, Table, key_for};
use crate::words::{self, Message};
use crate::{arguments, text};

/// How long a win waits to learn the length of the shortest solution.
const WIN_PATIENCE: Duration = Duration::from_secs(3);

pub struct Lines {
    pub console: Console,
    pub look: Look,
}

impl Lines {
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
            round.map_err(|why| anyhow!(why.text(self.look.lang)))?,
        ))
    }

    /// Plays the round on `table`, and then as many more as the player wants.
    pub fn play(&mut self, mut table: Table, mut dealer: Dealer, size: Option<Size>) -> Result<()> {
        self.introduce(&table);
        loop {
            let left_by = self.play_round(&mut table);
            match self.next_round(&mut dealer, size)? {
                Some(round) => {
                    table.begin(round);
                    self.introduce(&table);
                }
                None if left_by == Some(Action::New) => {}
                None => return Ok(()),
            }
        }
    }

    /// Every board from the deal to the present one, each under its heading.
    pub fn replay(look: &Look, round: &Round) -> impl Iterator<Item = String> {
        let mut shown = round.rewound();
        (0..=round.steps()).map(move |step| {
            let heading = Message::Replay(step, round.steps()).text(look.lang);
            let board = drawing(look, shown.board(), shown.goal());
            shown.redo();
            format!("\n{heading}\n{board}")
        })
    }

    pub fn say(&mut self, message: &Message) {
        self.console.say(&message.text(self.look.lang));
    }

    /// Plays until the round is won or the input ends, or else returns the action that left it.
    fn play_round(&mut self, table: &mut Table) -> Option<Action> {
        let mut left_by = None;
        self.show(table.round());
        loop {
            if let Some(news) = table.save() {
                let _ = writeln!(io::stderr(), "{}", news.text(self.look.lang));
            }
            if table.round().is_won() {
                self.announce_win(table);
                return None;
            }
            if left_by.is_some() {
                return left_by;
            }
            let line = self.ask(&Message::AskMove)?;
            left_by = self.play_line(table, &line);
        }
    }

    /// Plays each key of `line`. The board is printed once, and each complaint at most once.
    fn play_line(&mut self, table: &mut Table, line: &str) -> Option<Action> {
        // Read as keys, these words would do quite other things.
        let keys = match line.to_lowercase().as_str() {
            "" | "help" => "?",
            "hint" => "h",
            "undo" => "u",
            "redo" => "y",
            "restart" => "r",
            "solve" => "!",
            "exit" => "q",
            _ => line,
        };
        let (mut moved, mut left_by) = (false, None);
        let mut complaints = Vec::new();
        for key in keys
            .chars()
            .filter(|&key| key != ' ' && key != ',' && key != '\t')
        {
            let action = Action::for_key(key, table.inverted());
            if let Some(Action::New | Action::Quit) = action {
                left_by = action;
                break;
            }
            match action.map_or(Err(Message::UnknownKey), |action| self.act(table, action)) {
                Ok(changed) => moved |= changed,
                Err(complaint) if complaints.contains(&complaint) => {}
                Err(complaint) => {
                    self.say(&complaint);
                    complaints.push(complaint);
                }
            }
            if table.round().is_won() {
                break;
            }
        }
        if moved {
            self.show(table.round());
        }
        left_by
    }

    /// Does one action, and tells whether the board is to be printed again.
    fn act(&mut self, table: &mut Table, action: Action) -> Result<bool, Message> {
        let no_way = |table: &Table| table.why_unwinnable().unwrap_or(Message::Blocked);
        match action {
            Action::Slide(direction) => return table.slide(direction).map(|()| true),
            Action::Undo => return table.undo().map(|()| true),
            Action::Redo => return table.redo().map(|()| true),
            Action::Restart => table.restart(),
            Action::Hint => self.say(&wait(|| table.hint()).ok_or_else(|| no_way(table))?),
            Action::Solve => {
                let before = table.round().steps();
                wait(|| table.solve(usize::MAX)).ok_or_else(|| no_way(table))?;
                let moves = table.round().moves()[before..].iter();
                let keys = moves.filter_map(|&direction| key_for(direction, table.inverted()));
                self.say(&Message::Solution(keys.collect()));
            }
            Action::Goal => self.show_goal(table.round()),
            Action::Replay => {
                Lines::replay(&self.look, table.round()).for_each(|frame| self.console.say(&frame));
            }
            Action::Help => {
                for (keys, purpose) in words::help(self.look.lang, table.inverted(), false) {
                    self.console.say(&format!("  {keys:9}{purpose}"));
                }
                self.say(&Message::SeveralKeys);
            }
            Action::New | Action::Quit => {}
        }
        Ok(matches!(action, Action::Restart | Action::Solve))
    }

    fn introduce(&mut self, table: &Table) {
        self.show_goal(table.round());
        if let Some(why) = table.why_unwinnable() {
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
        let heading = heading.text(self.look.lang);
        let board = drawing(&self.look, board, goal);
        self.console.say(&format!("\n{heading}\n{board}"));
    }

    fn announce_win(&mut self, table: &mut Table) {
        self.say(&Message::Won(table.round().steps()));
        let comparison = wait(|| table.against_shortest(WIN_PATIENCE));
        for remark in comparison.iter().chain(&table.help_taken()) {
            self.say(remark);
        }
    }

    fn ask(&mut self, question: &Message) -> Option<String> {
        let answer = self.console.ask(&question.text(self.look.lang))?;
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
fn drawing(look: &Look, board: &Board, goal: &Board) -> String {
    let picture = look
        .picture
        .as_ref()
        .map(|picture| picture.text(board, goal));
    picture.unwrap_or_default() + &drawing_for(look.style)(board)
}

/// Asks until the solver has its answer.
fn wait<T>(mut ask: impl FnMut() -> Answer<T>) -> Option<T> {
    loop {
        match ask() {
            Answer::Pending => thread::sleep(Duration::from_millis(1)),
            Answer::Known(answer) => return Some(answer),
            Answer::Unknown => return None,
        }
    }
}
