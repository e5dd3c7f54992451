//! Randomness that is passed in, so that a game can be repeated and a shuffle can be tested.

use std::hash::{BuildHasher, RandomState};

use rand::{RngExt, SeedableRng};

/// The `rand` generator behind the dice.
///
/// It is not rand's `StdRng`, because that may change between releases,
/// and a seed should deal the same board everywhere.
pub type Generator = rand::rngs::Xoshiro256PlusPlus;

/// Dice with as many sides as you ask for.
pub struct Dice {
    source: Source,
    rolls: u64,
}

enum Source {
    Random(Generator),
    Loaded(Box<dyn FnMut(usize) -> usize + Send>),
}

impl Dice {
    /// Dice that roll the same numbers whenever they start from the same `seed`.
    pub fn seeded(seed: u64) -> Dice {
        let source = Source::Random(Generator::seed_from_u64(seed));
        Dice { source, rolls: 0 }
    }

    /// Dice for tests: `choose` gets the number of sides, and returns the result of the roll.
    pub fn loaded(choose: impl FnMut(usize) -> usize + Send + 'static) -> Dice {
        let source = Source::Loaded(Box::new(choose));
        Dice { source, rolls: 0 }
    }

    /// A new seed on every call, short enough to type again.
    pub fn fresh_seed() -> u64 {
        // The standard library starts each hasher from the system's randomness.
        RandomState::new().hash_one(()) % 1_000_000_000
    }

    /// A number from 0 to `sides - 1`, each as likely as the others.
    ///
    /// # Panics
    ///
    /// If `sides` is 0.
    #[track_caller]
    pub fn roll(&mut self, sides: usize) -> usize {
        assert!(sides > 0, "dice.roll(0): a die needs at least one side");
        self.rolls += 1;
        match &mut self.source {
            Source::Random(generator) => generator.random_range(0..sides),
            Source::Loaded(choose) => choose(sides),
        }
    }

    /// How many times these dice have been rolled.
    pub fn rolls(&self) -> u64 {
        self.rolls
    }
}
