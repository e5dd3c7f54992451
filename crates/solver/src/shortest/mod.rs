//! Shortest solutions on up to 16 cells: IDA*, guided by additive pattern databases.
//!
//! The tiles are split into groups ([`groups`]). A table for each group ([`table`]) says how many
//! moves its own tiles need, whatever the others do. A move slides one tile, so the groups' numbers
//! add up to an estimate that is never too high ([`view`]), and that steers the [`search`].
//! A board that it comes to a second time is dropped ([`seen`]).

mod cache;
mod groups;
mod mirror;
mod orders;
mod search;
mod seen;
mod table;
mod view;
mod zones;

use huarong_board::{Board, Direction};

use crate::Monitor;
pub use cache::TableCache;
use groups::GroupSize;
use search::{Outcome, Search};

/// The most cells that the search can handle: a set of cells is the bits of a [`Cells`].
const MAX_CELLS: usize = 16;

/// A set of cells, one bit for each.
type Cells = u16;

/// How many boards a search looks at with the small tables before it builds the large ones.
const SMALL_TABLE_NODES: u64 = 1 << 20;

/// The shortest moves from `board` to `goal`, which it must be able to reach. `None` if cancelled.
///
/// Of all shortest solutions it is the first in the order of [`Direction::ALL`], so it does not
/// depend on which tables found it.
pub fn solve(
    board: &Board,
    goal: &Board,
    cache: &TableCache,
    monitor: &Monitor,
) -> Option<Vec<Direction>> {
    let mut at_least = 0;
    for (group_size, budget) in [
        (GroupSize::Small, SMALL_TABLE_NODES),
        (GroupSize::Large, u64::MAX),
    ] {
        if group_size == GroupSize::Small && cache.has(goal, GroupSize::Large) {
            continue;
        }
        let tables = cache.get(goal, group_size);
        match Search::new(board, goal, &tables, monitor, budget).run(at_least) {
            Outcome::Found(moves) => return Some(moves),
            Outcome::Stopped { .. } if monitor.is_cancelled() => break,
            Outcome::Stopped { bound } => at_least = bound,
        }
    }
    None
}

/// The cells of a set, from the first to the last.
fn each_cell(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = cells.trailing_zeros() as usize;
        cells &= cells.checked_sub(1)?;
        Some(cell)
    })
}
