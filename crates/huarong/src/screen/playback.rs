//! Moves that play by themselves: how fast they come, and the replay that runs on them.

use std::time::Duration;

use super::input::Input;
use crate::play::Round;

/// Moves a second: slow enough to follow, unless that would take over `LONGEST_SHOW` seconds.
const EASY_RATE: f64 = 5.0;
const LONGEST_SHOW: f64 = 40.0;

pub struct Playback {
    /// What the player has made of the usual speed.
    speed: f64,
    /// The part of a move that is due.
    due: f64,
    /// The most moves that there have been to show.
    moves: usize,
}

impl Playback {
    pub fn new() -> Playback {
        Playback {
            speed: 1.0,
            due: 0.0,
            moves: 0,
        }
    }

    pub fn expect(&mut self, moves: usize) {
        self.moves = self.moves.max(moves);
    }

    /// How many moves fall due as `time` passes.
    pub fn moves_in(&mut self, time: Duration) -> usize {
        let rate = EASY_RATE.max(self.moves as f64 / LONGEST_SHOW) * self.speed;
        // A slow frame is not made up for, which would make the next one slower still.
        self.due += time.as_secs_f64().min(0.2) * rate;
        let whole = self.due.floor();
        self.due -= whole;
        whole as usize
    }

    /// Changes the speed, if `input` is a key for that.
    pub fn adjust(&mut self, input: Input) {
        match input {
            Input::Key('+' | '=') => self.speed = (self.speed * 2.0).min(16.0),
            Input::Key('-') => self.speed = (self.speed / 2.0).max(1.0 / 1024.0),
            _ => {}
        }
    }
}

pub struct Replay {
    pub shown: Round,
    pub steps: usize,
    pub paused: bool,
    playback: Playback,
}

impl Replay {
    pub fn of(round: &Round) -> Replay {
        let mut playback = Playback::new();
        playback.expect(round.steps());
        Replay {
            shown: round.rewound(),
            steps: round.steps(),
            paused: false,
            playback,
        }
    }

    pub fn is_over(&self) -> bool {
        self.shown.steps() == self.steps
    }

    pub fn tick(&mut self, time: Duration) {
        if !self.paused {
            for _ in 0..self.playback.moves_in(time) {
                self.shown.redo();
            }
        }
    }

    pub fn handle(&mut self, input: Input) {
        match input.letter() {
            Some(' ') if !self.is_over() => self.paused = !self.paused,
            Some(' ' | 'r') => {
                self.shown.restart();
                self.paused = false;
            }
            Some('a') => {
                self.shown.undo();
                self.paused = true;
            }
            Some('d') => {
                self.shown.redo();
                self.paused = true;
            }
            _ => self.playback.adjust(input),
        }
    }
}
