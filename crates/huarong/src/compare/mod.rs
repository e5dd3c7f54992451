//! Comparing the ways to deal: exact figures on small boards, sampled ones on the rest.

pub mod data;
mod exact;
mod figures;
mod models;
mod sampled;
mod space;
mod statistics;
pub mod svg;
pub mod table;
mod verdict;

use clap::ValueEnum;
use huarong_board::Size;
use step01_grid::ordered_board;

use crate::method::Method;
pub use figures::Report;
use space::Space;

/// The most cells for which every board is listed. One more would be ten times the work.
const MOST_EXACT_CELLS: usize = 9;

/// How many deals to make in each way, unless told otherwise: fewer as a deal gets dearer.
pub fn default_trials(size: Size) -> u64 {
    match size.cells() {
        ..=MOST_EXACT_CELLS => 2_000,
        cells => (20_000_000 / (cells as u64).pow(2)).clamp(20, 20_000),
    }
}

/// Compares all the ways to deal. `progress` hears of each batch of deals, and how many it held.
pub fn compare(
    size: Size,
    seed: u64,
    trials: u64,
    mut progress: impl FnMut(Method, u64),
) -> Report {
    let goal = ordered_board(size);
    let space = (size.cells() <= MOST_EXACT_CELLS).then(|| Space::new(&goal));
    let figures_of = |&method: &Method| {
        let sample = sampled::figures(method, &goal, seed, trials, |deals| progress(method, deals));
        match &space {
            Some(space) => exact::figures(method, space, sample.nanoseconds),
            None => sample,
        }
    };
    let methods: Vec<_> = Method::value_variants().iter().map(figures_of).collect();
    Report {
        size,
        seed,
        trials,
        exact: space.is_some(),
        methods,
    }
}
