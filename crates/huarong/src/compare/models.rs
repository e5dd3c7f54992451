//! The exact chance of every board under each way to deal.
//!
//! Running the real functions on every sequence of rolls would take 387 million runs for one of them,
//! and for ever for three. So each has a model here, and a test holds each model to its function.

use std::ops::Range;

use super::space::{Space, Tiles};
use crate::method::{Method, walk_length};

/// How one way to deal spreads over the boards.
pub struct Model {
    /// For each board by number, a weight in proportion to its chance.
    pub weights: Vec<u64>,
    /// The share of deals that are boards at all.
    pub valid: f64,
    /// The mean number of rolls in a deal.
    pub rolls: f64,
}

pub fn model(method: Method, space: &Space) -> Model {
    let (cells, boards) = (space.cells, space.boards.len());
    let sides = cells as f64;
    let always_valid = |weights, rolls| Model {
        weights,
        valid: 1.0,
        rolls,
    };
    match method {
        // The rolls are the board, so exactly one sequence gives each.
        Method::Draw => Model {
            weights: vec![1; boards],
            valid: boards as f64 / sides.powi(cells as i32),
            rolls: sides,
        },
        // Each cell gets any unused number with equal chance, after `sides / unused` rolls on average.
        Method::Redraw => {
            let rolls = (1..=cells).map(|unused| sides / unused as f64).sum();
            always_valid(vec![1; boards], rolls)
        }
        Method::SwapAny => always_valid(swaps(space, |_| 0..cells), sides),
        Method::FisherYates => always_valid(swaps(space, |cell| cell..cells), sides),
        Method::PairBlend => {
            let mut weights = vec![0; boards];
            let unused: Vec<usize> = (0..cells).collect();
            blend(
                space,
                space.boards[space.goal_number],
                &unused,
                &mut weights,
            );
            always_valid(weights, (cells / 2 * 2) as f64)
        }
        Method::Walk => {
            let (weights, rolls) = walk(space);
            always_valid(weights, rolls)
        }
        // Fisher-Yates, with the shuffles that are thrown away given no weight.
        Method::Fair => {
            let mut weights = swaps(space, |cell| cell..cells);
            for (number, weight) in weights.iter_mut().enumerate() {
                *weight *= u64::from(space.winnable[number] && number != space.goal_number);
            }
            let shuffles = boards as f64 / weights.iter().sum::<u64>() as f64;
            always_valid(weights, shuffles * sides)
        }
    }
}

/// Counts the sequences of rolls that lead to each board, when each cell in turn swaps with one of its `partners`.
fn swaps(space: &Space, partners: impl Fn(usize) -> Range<usize>) -> Vec<u64> {
    let mut ways = vec![0; space.boards.len()];
    ways[space.goal_number] = 1;
    for cell in 0..space.cells {
        let mut next = vec![0; ways.len()];
        for (tiles, &count) in space
            .boards
            .iter()
            .zip(&ways)
            .filter(|(_, count)| **count > 0)
        {
            for other in partners(cell) {
                let mut tiles = *tiles;
                tiles.swap(cell, other);
                next[space.number(&tiles)] += count;
            }
        }
        ways = next;
    }
    ways
}

/// Follows every way to pick the pairs. All of them are equally likely.
fn blend(space: &Space, tiles: Tiles, unused: &[usize], weights: &mut [u64]) {
    if unused.len() < 2 {
        weights[space.number(&tiles)] += 1;
    }
    for (place, &a) in unused.iter().enumerate() {
        for &b in &unused[place + 1..] {
            let mut tiles = tiles;
            tiles.swap(a, b);
            let mut rest = unused.to_vec();
            rest.retain(|&cell| cell != a && cell != b);
            blend(space, tiles, &rest, weights);
        }
    }
}

/// Spreads each board's chance over its neighbours, once for each move. Gives the weights and the rolls.
fn walk(space: &Space) -> (Vec<u64>, f64) {
    let mut chances = vec![0.0; space.reachable.len()];
    chances[0] = 1.0;
    let mut rolls = 0.0;
    for _ in 0..walk_length(&space.goal, None) {
        let mut next = vec![0.0; chances.len()];
        for (board, &chance) in space
            .reachable
            .iter()
            .zip(&chances)
            .filter(|(_, c)| **c > 0.0)
        {
            let share = chance / board.neighbours.len() as f64;
            // A four-sided die is rolled until it names a move that is possible.
            rolls += 4.0 * share;
            for &neighbour in &board.neighbours {
                next[neighbour as usize] += share;
            }
        }
        chances = next;
    }
    // Scaled so far up that rounding loses nothing that a report shows, and no board that was reached.
    let mut weights = vec![0; space.boards.len()];
    for (board, chance) in space.reachable.iter().zip(chances) {
        weights[board.number] = (chance * 2f64.powi(56)).ceil() as u64;
    }
    (weights, rolls)
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;
    use huarong_board::{Board, Dice, Size};
    use step01_grid::ordered_board;
    use step09_fairness::tally;

    use super::super::space::packed;
    use super::super::statistics::p_value;
    use super::*;

    fn space(width: usize, height: usize) -> Space {
        Space::new(&ordered_board(Size::new(width, height).unwrap()))
    }

    /// Deals for real, and tests the boards, the valid share and the rolls against the model.
    fn fits(method: Method, model: &Model, space: &Space, trials: usize) -> Result<(), String> {
        let mut dice = Dice::seeded(9);
        let deals = (0..trials).map(|_| method.deal(&space.goal, None, &mut dice).tiles().to_vec());
        let is_valid = |tiles: &Vec<usize>| Board::new(space.goal.size(), tiles.clone()).is_ok();
        let deals: Vec<Vec<usize>> = deals.filter(is_valid).collect();

        let expected_valid = model.valid * trials as f64;
        if (deals.len() as f64 - expected_valid).abs() > 4.0 * expected_valid.sqrt() {
            return Err(format!("{} valid deals, not {expected_valid}", deals.len()));
        }
        let rolls = dice.rolls() as f64 / trials as f64;
        if (rolls / model.rolls - 1.0).abs() > 0.03 {
            return Err(format!("{rolls} rolls, not {}", model.rolls));
        }

        let mut found = vec![0.0; model.weights.len()];
        for (tiles, count) in tally(&deals) {
            found[space.number(&packed(&tiles))] = count as f64;
        }
        let scale = deals.len() as f64 / model.weights.iter().sum::<u64>() as f64;
        let (mut chi_square, mut boards) = (0.0, 0);
        for (found, &weight) in found.into_iter().zip(&model.weights) {
            if weight > 0 {
                chi_square += (found - weight as f64 * scale).powi(2) / (weight as f64 * scale);
                boards += 1;
            } else if found > 0.0 {
                return Err("a board that the model rules out".to_string());
            }
        }
        match p_value(chi_square, boards - 1) {
            p if p > 1e-4 => Ok(()),
            p => Err(format!("the boards do not fit: p = {p}")),
        }
    }

    #[test]
    fn each_model_fits_its_real_function() {
        for space in [space(2, 2), space(3, 2), space(2, 3)] {
            for &method in Method::value_variants() {
                let trials = if method == Method::Walk {
                    4_000
                } else {
                    20_000
                };
                let fit = fits(method, &model(method, &space), &space, trials);
                assert_eq!(fit, Ok(()), "{method} on {}", space.goal.size());
            }
        }
    }

    #[test]
    fn that_test_tells_one_shuffle_from_another() {
        let space = space(3, 2);
        let even = model(Method::FisherYates, &space);
        assert!(fits(Method::SwapAny, &even, &space, 20_000).is_err());
    }

    #[test]
    fn swap_any_and_the_searches_match_the_known_figures() {
        for (space, rarest, commonest, sequences, winnable, longest) in [
            (space(2, 2), 8, 15, 256, 12, 6),
            (space(3, 2), 32, 159, 46_656, 360, 21),
            (space(3, 3), 256, 6_879, 387_420_489, 181_440, 31),
        ] {
            let weights = model(Method::SwapAny, &space).weights;
            assert_eq!(weights.iter().min(), Some(&rarest));
            assert_eq!(weights.iter().max(), Some(&commonest));
            assert_eq!(weights.iter().sum::<u64>(), sequences);
            assert_eq!(space.reachable.len(), winnable);
            assert_eq!(space.reachable.last().unwrap().distance, longest);
            assert!(
                space
                    .reachable
                    .iter()
                    .all(|board| space.winnable[board.number])
            );
        }
    }
}
