//! Dice that go through every sequence of rolls, or that show the faces they are told to.

use std::sync::{Arc, Mutex, MutexGuard};

use huarong_board::Dice;

/// A sequence that comes up less often than once in so many is not followed.
/// The chances add up to 1, so this also limits how many sequences there are.
const RAREST: u64 = 4_000_000;

/// One roll of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub face: usize,
    pub sides: usize,
}

/// Dice that show the faces of a script, then roll at random, and remember every roll.
pub struct ScriptedDice {
    dice: Dice,
    state: Arc<Mutex<State>>,
}

struct State {
    script: Vec<usize>,
    /// Until this many rolls are made, a roll that is not in the script shows 0.
    zeros_until: usize,
    random: Dice,
    rolls: Vec<Roll>,
}

impl ScriptedDice {
    /// More rolls than this are not remembered, so an endless loop uses no memory here.
    const MOST_ROLLS: usize = 100_000;

    pub fn new() -> ScriptedDice {
        let state = Arc::new(Mutex::new(State {
            script: Vec::new(),
            zeros_until: 0,
            random: Dice::seeded(0),
            rolls: Vec::new(),
        }));
        let shared = Arc::clone(&state);
        let dice = Dice::loaded(move |sides| {
            let mut state = shared.lock().expect("a roll does not panic");
            let made = state.rolls.len();
            let face = match state.script.get(made) {
                Some(&face) => face.min(sides - 1),
                None if made < state.zeros_until => 0,
                None => state.random.roll(sides),
            };
            if made < ScriptedDice::MOST_ROLLS {
                state.rolls.push(Roll { face, sides });
            }
            face
        });
        ScriptedDice { dice, state }
    }

    /// Calls `function` with dice that start with the faces of `script`. Its rolls go into `rolls`.
    pub fn run<T>(
        &mut self,
        script: impl Iterator<Item = usize>,
        rolls: &mut Vec<Roll>,
        function: impl Fn(&mut Dice) -> T,
    ) -> T {
        let mut state = self.state();
        state.script.clear();
        state.script.extend(script);
        state.rolls.clear();
        drop(state);
        let result = function(&mut self.dice);
        std::mem::swap(rolls, &mut self.state().rolls);
        result
    }

    /// Calls `function` for every sequence of up to `depth` rolls that can follow `before`.
    /// Later rolls are random.
    ///
    /// `visit` is given the result, the rolls after `before`, and the odds of the sequence: it comes
    /// up once in so many. Returns `None` if `visit` does, or if the sequences cannot be listed.
    pub fn for_each<T>(
        &mut self,
        before: &[Roll],
        depth: usize,
        function: impl Fn(&mut Dice) -> T,
        mut visit: impl FnMut(T, &[Roll], u64) -> Option<()>,
    ) -> Option<()> {
        let (mut script, mut rolls) = (before.to_vec(), Vec::new());
        loop {
            self.state().zeros_until = before.len() + depth;
            let result = self.run(script.iter().map(|roll| roll.face), &mut rolls, &function);
            self.state().zeros_until = 0;
            // The same faces must lead to the same dice.
            rolls.starts_with(&script).then_some(())?;
            let after = &rolls[before.len()..];
            let sequence = &after[..after.len().min(depth)];
            let odds = sequence.iter().try_fold(1, |odds: u64, roll| {
                Some(odds.saturating_mul(roll.sides as u64)).filter(|&odds| odds <= RAREST)
            })?;
            visit(result, after, odds)?;

            // The next sequence: the last roll that can show a higher face does so.
            let Some(last) = sequence.iter().rposition(|roll| roll.face + 1 < roll.sides) else {
                return Some(());
            };
            script.truncate(before.len());
            script.extend(&sequence[..=last]);
            script[before.len() + last].face += 1;
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("a roll does not panic")
    }
}
