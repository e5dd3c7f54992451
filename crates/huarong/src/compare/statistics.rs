//! Confidence intervals, and the chi-square test.

use statrs::distribution::{ChiSquared, ContinuousCDF};
use step09_fairness::chi_square;

use super::figures::{Estimate, PositionTest};

/// 95% of a normal distribution lies within this many standard deviations of its mean.
const Z: f64 = 1.959_964;
/// The chi-square test can be trusted once every count is expected to reach this.
pub const LEAST_EXPECTED_COUNT: u64 = 5;

/// A share with its Wilson interval, which stays honest at 0% and 100%.
pub fn share(hits: u64, tries: u64) -> Estimate {
    let (hits, tries) = (hits as f64, tries as f64);
    let value = hits / tries;
    let centre = (hits + Z * Z / 2.0) / (tries + Z * Z);
    let reach = Z * (hits * (1.0 - value) + Z * Z / 4.0).sqrt() / (tries + Z * Z);
    let interval = Some([
        (centre - reach).clamp(0.0, value),
        (centre + reach).clamp(value, 1.0),
    ]);
    Estimate { value, interval }
}

/// The mean of the values 0, 1, 2… that came `counts[value]` times, if there were any.
pub fn mean(counts: &[u64]) -> Option<Estimate> {
    let sum_of = |term: &dyn Fn(f64) -> f64| -> f64 {
        let terms = counts.iter().enumerate();
        terms
            .map(|(value, &count)| term(value as f64) * count as f64)
            .sum()
    };
    let total = sum_of(&|_| 1.0);
    let value = sum_of(&|x| x) / total;
    let reach = Z * (sum_of(&|x| (x - value).powi(2)) / (total - 1.0) / total).sqrt();
    let interval = (total > 1.0).then_some([value - reach, value + reach]);
    (total > 0.0).then_some(Estimate { value, interval })
}

/// Tests a table of tiles against cells, unless there were too few deals.
pub fn position_test(
    counts: &[u64],
    cells: usize,
    deals: u64,
    each_tile_once: bool,
) -> Option<PositionTest> {
    let cells = cells as u64;
    if deals < LEAST_EXPECTED_COUNT * cells {
        return None;
    }
    let raw = chi_square(counts, cells * cells);
    // A deal that holds each tile once fixes the table's rows as well as its columns.
    // That leaves fewer counts free, and makes the sum larger by `cells / (cells - 1)`.
    let (chi_square, degrees_of_freedom) = match each_tile_once {
        true => (raw * (cells - 1) as f64 / cells as f64, (cells - 1).pow(2)),
        false => (raw, cells * (cells - 1)),
    };
    let p_value = p_value(chi_square, degrees_of_freedom);
    Some(PositionTest {
        chi_square,
        degrees_of_freedom,
        p_value,
    })
}

/// The chance of a chi-square this large or larger, by luck alone.
pub fn p_value(chi_square: f64, degrees_of_freedom: u64) -> f64 {
    let distribution = ChiSquared::new(degrees_of_freedom as f64);
    distribution
        .expect("there are at least two outcomes")
        .sf(chi_square)
}

#[cfg(test)]
mod tests {
    use huarong_board::{Dice, Size};
    use step01_grid::ordered_board;

    use super::*;
    use crate::method::Method;

    fn rounded(estimate: Estimate) -> String {
        let [low, high] = estimate.interval.unwrap();
        format!("{:.4} {low:.4} {high:.4}", estimate.value)
    }

    #[test]
    fn intervals_match_worked_examples() {
        assert_eq!(rounded(share(50, 100)), "0.5000 0.4038 0.5962");
        assert_eq!(rounded(share(0, 100)), "0.0000 0.0000 0.0370");
        assert_eq!(
            rounded(mean(&[0, 2, 0, 2]).unwrap()),
            "2.0000 0.8684 3.1316"
        );
        assert_eq!(mean(&[]), None);
    }

    #[test]
    fn an_even_way_to_deal_fails_the_position_test_as_seldom_as_it_should() {
        let goal = ordered_board(Size::new(5, 2).unwrap());
        let mut dice = Dice::seeded(3);
        for method in [Method::Draw, Method::FisherYates, Method::Fair] {
            let mut p_value = || {
                let mut counts = [0; 100];
                for _ in 0..60 {
                    for (cell, tile) in method
                        .deal(&goal, None, &mut dice)
                        .tiles()
                        .iter()
                        .enumerate()
                    {
                        counts[tile * 10 + cell] += 1;
                    }
                }
                position_test(&counts, 10, 60, method != Method::Draw)
                    .unwrap()
                    .p_value
            };
            let below_half = (0..200).filter(|_| p_value() < 0.5).count();
            assert!(
                (75..=125).contains(&below_half),
                "{method}: {below_half} of 200"
            );
        }
    }
}
