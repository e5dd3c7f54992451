//! The figures of one way to deal, from the exact chance of every board.

use step09_fairness::bias;

use super::figures::{Estimate, Figures, HeatMap, Histogram};
use super::models::model;
use super::space::Space;
use crate::method::Method;

const MOST_BARS: usize = 120;

pub fn figures(method: Method, space: &Space, nanoseconds: f64) -> Figures {
    let model = model(method, space);
    let weights = &model.weights;
    let total = weights.iter().sum::<u64>() as f64;
    let winnable = space.reachable.iter().map(|board| weights[board.number]);
    let winnable = winnable.sum::<u64>() as f64;
    let moves = space
        .reachable
        .iter()
        .map(|board| weights[board.number] as f64 * f64::from(board.distance));

    let mut reached: Vec<u64> = weights
        .iter()
        .copied()
        .filter(|&weight| weight > 0)
        .collect();
    reached.sort_unstable_by(|a, b| b.cmp(a));
    // A walk and a fair deal aim at the winnable boards other than the goal, and the rest at all boards.
    let (possible, on_the_goal) = match method {
        Method::Walk | Method::Fair => (space.reachable.len() - 1, weights[space.goal_number]),
        _ => (space.boards.len(), 0),
    };
    // `bias` allows the goal an even share, in place of a board that a walk misses. It deserves none.
    let correction = (on_the_goal as f64 / total).min(1.0 / possible as f64);

    Figures {
        method,
        valid: Estimate::exactly(model.valid),
        solvable: Some(Estimate::exactly(winnable / total)),
        boards_reached: Some(reached.len() as u64),
        bias: Some(bias(&reached, possible as u64) + correction),
        positions: None,
        rolls: model.rolls,
        nanoseconds,
        hardness: (winnable > 0.0).then(|| Estimate::exactly(moves.sum::<f64>() / winnable)),
        heat: heat_map(space, weights),
        histogram: histogram(reached, possible),
    }
}

fn heat_map(space: &Space, weights: &[u64]) -> HeatMap {
    let mut counts = vec![0; space.cells * space.cells];
    for (tiles, weight) in space.boards.iter().zip(weights) {
        for (cell, &tile) in tiles[..space.cells].iter().enumerate() {
            counts[usize::from(tile) * space.cells + cell] += weight;
        }
    }
    HeatMap::new(&counts, space.cells)
}

fn histogram(mut weights: Vec<u64>, possible: usize) -> Histogram {
    let even = weights.iter().sum::<u64>() as f64 / possible as f64;
    weights.resize(possible, 0);
    let mean = |bar: &[u64]| bar.iter().sum::<u64>() as f64 / bar.len() as f64 / even;
    Histogram::Chances {
        bars: weights
            .chunks(possible.div_ceil(MOST_BARS))
            .map(mean)
            .collect(),
        boards: possible as u64,
    }
}
