//! What the unit tests share.

use huarong_board::{Board, Dice, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use step01_grid::ordered_board;
use step02_shuffle::fisher_yates;

/// Settings for a property test that tries the same cases on every run, and writes no files.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any arrangement, winnable or not, with sides up to `longest`.
pub fn any_board(longest: usize) -> impl Strategy<Value = Board> {
    (2..=longest, 2..=longest, any::<u64>()).prop_map(|(width, height, seed)| {
        let mut board = ordered_board(Size::new(width, height).unwrap());
        fisher_yates(board.tiles_mut(), &mut Dice::seeded(seed));
        board
    })
}
