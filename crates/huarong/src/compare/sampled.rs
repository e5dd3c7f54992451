//! The figures of one way to deal, from real deals. It keeps counts only, so any number of deals fits.

use std::time::{Duration, Instant};

use huarong_board::{Board, Dice};
use step06_win_check::is_winnable;
use step11_solver::manhattan;

use super::figures::{Figures, HeatMap, Histogram};
use super::statistics::{mean, position_test, share};
use crate::method::Method;

/// Deals are timed in batches of about this many cells, as one deal can be quicker than the clock.
const CELLS_IN_A_BATCH: u64 = 4096;

pub fn figures(
    method: Method,
    goal: &Board,
    seed: u64,
    trials: u64,
    mut progress: impl FnMut(u64),
) -> Figures {
    let cells = goal.tiles().len();
    let mut dice = Dice::seeded(seed);
    let mut counts = Counts {
        valid: 0,
        positions: vec![0; cells * cells],
        distances: Vec::new(),
    };
    let mut time = Duration::ZERO;
    let mut left = trials;
    while left > 0 {
        let batch = left.min(CELLS_IN_A_BATCH / cells as u64);
        let start = Instant::now();
        let deals: Vec<Board> = (0..batch)
            .map(|_| method.deal(goal, None, &mut dice))
            .collect();
        time += start.elapsed();
        deals.iter().for_each(|deal| counts.add(deal, goal));
        left -= batch;
        progress(batch);
    }
    let winnable = counts.distances.iter().sum();
    Figures {
        method,
        valid: share(counts.valid, trials),
        solvable: (counts.valid > 0).then(|| share(winnable, counts.valid)),
        boards_reached: None,
        bias: None,
        positions: position_test(&counts.positions, cells, trials, method != Method::Draw),
        rolls: dice.rolls() as f64 / trials as f64,
        nanoseconds: time.as_secs_f64() * 1e9 / trials as f64,
        hardness: mean(&counts.distances),
        heat: HeatMap::new(&counts.positions, cells),
        histogram: Histogram::Distances(counts.distances),
    }
}

struct Counts {
    valid: u64,
    /// How often each tile landed in each cell, at `tile * cells + cell`.
    positions: Vec<u64>,
    /// How many winnable deals had each Manhattan distance.
    distances: Vec<u64>,
}

impl Counts {
    fn add(&mut self, deal: &Board, goal: &Board) {
        for (cell, tile) in deal.tiles().iter().enumerate() {
            self.positions[tile * deal.tiles().len() + cell] += 1;
        }
        if Board::new(deal.size(), deal.tiles().to_vec()).is_err() {
            return;
        }
        self.valid += 1;
        if is_winnable(deal, goal) {
            let distance = manhattan(deal, goal);
            self.distances
                .resize(self.distances.len().max(distance + 1), 0);
            self.distances[distance] += 1;
        }
    }
}
