//! The comparison, on right and wrong functions. `cargo course compare` has the tests of crashes.

mod measuring;
mod program;
mod reports;
mod statistics;

use std::sync::atomic::AtomicU64;

use huarong_board::Size;
use huarong_compare::figures::Figures;
use huarong_compare::measure::Dealer;
use huarong_compare::{Function, Method};

/// The figures of `function` in the place of `method`, found as a worker finds them.
fn measure(method: Method, function: Function, width: usize, height: usize) -> Figures {
    let calls = AtomicU64::new(0);
    let dealer = Dealer::new(method, function, Size::new(width, height).unwrap(), &calls);
    let exact = dealer.exact();
    exact.unwrap_or_else(|reason| dealer.sample(1, 2_000, reason))
}

/// The figures of the solution's function.
fn reference(method: Method, width: usize, height: usize) -> Figures {
    measure(method, method.function().unwrap(), width, height)
}
