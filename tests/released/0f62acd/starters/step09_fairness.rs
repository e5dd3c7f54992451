//! Step 9: measure how fair a shuffle is.
//!
//! Replace each `todo!` with your own code, then run `cargo test -p step09_fairness`.

use std::collections::HashMap;

/// For each deal that came up, how often it did.
pub type Tally = HashMap<Vec<usize>, u64>;

/// Task 1: counts how often each deal stands in `deals`.
///
/// Two deals are the same if they have the same tiles in the same order.
pub fn tally(deals: &[Vec<usize>]) -> Tally {
    todo!("step 9, task 1: count {} deals", deals.len())
}

/// Task 2: the counts alone, one for each deal in the tally, from the smallest to the largest.
pub fn sorted_counts(tally: &Tally) -> Vec<u64> {
    todo!("step 9, task 2: list the counts of {} deals", tally.len())
}

/// Task 3: how far `counts` is from an even spread over `possible` outcomes, from 0 to 1.
///
/// An outcome's share is its count divided by the total of all counts. Its gap is the distance
/// between that and the even share, 1 / `possible`. The bias is half the sum of all the gaps.
///
/// Outcomes that never came up may be missing from `counts`, but they have a gap too.
/// `[3, 1]` of 4 possible has gaps of 0.5, 0, 0.25 and 0.25, so its bias is 0.5.
/// The total is never 0, and `possible` may be far too large to loop over.
pub fn bias(counts: &[u64], possible: u64) -> f64 {
    todo!("step 9, task 3: find the bias of {counts:?} among {possible}")
}

/// Task 4: the chi-square of `counts`, which tells a flaw from bad luck.
///
/// The expected count is the total divided by `possible`; it need not be a whole number.
/// Add up (count - expected)² / expected for every possible outcome.
///
/// As in `bias`, an outcome that is missing from `counts` has a count of 0.
/// `[3, 1]` of 4 possible expects 1 of each, and gives 4 + 0 + 1 + 1 = 6.
pub fn chi_square(counts: &[u64], possible: u64) -> f64 {
    todo!("step 9, task 4: test {counts:?} among {possible}")
}
