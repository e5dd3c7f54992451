//! The orders in which a group's tiles can be met, reading the board row by row, as numbers.
//!
//! A move takes one tile out of the order and puts it back a few places away, so the next number
//! can be looked up from the last.

use std::sync::LazyLock;

use super::Cells;
use super::groups::MAX_TILES;

/// The number of an order. The tiles at home have 0.
pub type Order = u16;

/// How many orders the largest group has.
const MAX_ORDERS: usize = count(MAX_TILES);

/// What one kind of move does: the order after it, for each order before it.
pub type Reordering = [Order; MAX_ORDERS];

/// Every [`Reordering`], by the place that the tile leaves and the place that it takes.
pub struct Reorderings(Vec<Reordering>);

/// The same for every board, so built once.
pub static REORDERINGS: LazyLock<Reorderings> = LazyLock::new(Reorderings::new);

/// How many orders `tiles` tiles have.
pub const fn count(tiles: usize) -> usize {
    if tiles == 0 {
        1
    } else {
        tiles * count(tiles - 1)
    }
}

/// The number of the order that `tiles` are in.
///
/// Larger tiles that follow in rising order add nothing to it, so the orders of a small group are
/// the first few of a large one, and all groups share [`REORDERINGS`].
pub fn number(tiles: &[usize]) -> Order {
    let digit = |place: usize| {
        tiles[..place]
            .iter()
            .filter(|&&tile| tile > tiles[place])
            .count()
    };
    let number = (0..tiles.len())
        .rev()
        .fold(0, |number, place| number * (place + 1) + digit(place));
    number as Order
}

/// The order with this number: the reverse of [`number`].
fn tiles(mut number: usize) -> [usize; MAX_TILES] {
    let mut tiles = [0; MAX_TILES];
    for place in 0..MAX_TILES {
        let tile = place - number % (place + 1);
        number /= place + 1;
        for earlier in &mut tiles[..place] {
            *earlier += usize::from(*earlier >= tile);
        }
        tiles[place] = tile;
    }
    tiles
}

/// How many of `cells` come before `cell`: the place in the order of a tile that is there.
pub fn place(cells: Cells, cell: usize) -> usize {
    // `count_ones` is a dozen instructions unless the build is for one kind of processor.
    const ONES: [u8; 256] = {
        let mut ones = [0; 256];
        let mut byte = 1;
        while byte < 256 {
            ones[byte] = ones[byte / 2] + byte as u8 % 2;
            byte += 1;
        }
        ones
    };
    let [low, high] = (cells & ((1 << cell) - 1)).to_le_bytes();
    usize::from(ONES[usize::from(low)] + ONES[usize::from(high)])
}

impl Reorderings {
    fn new() -> Reorderings {
        let mut all = vec![[0; MAX_ORDERS]; MAX_TILES * MAX_TILES];
        for (order, before) in (0..MAX_ORDERS).map(tiles).enumerate() {
            for from in 0..MAX_TILES {
                let mut after = before;
                after[..=from].rotate_right(1);
                for to in 0..MAX_TILES {
                    after.swap(to.saturating_sub(1), to);
                    all[from * MAX_TILES + to][order] = number(&after);
                }
            }
        }
        Reorderings(all)
    }

    /// What happens when the tile at the place `from` goes to the place `to`.
    pub fn get(&self, from: usize, to: usize) -> &Reordering {
        &self.0[from * MAX_TILES + to]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_order_has_a_number_of_its_own() {
        for order in 0..MAX_ORDERS {
            assert_eq!(usize::from(number(&tiles(order))), order);
        }
    }

    #[test]
    fn a_small_group_has_the_first_numbers() {
        assert_eq!(number(&[4, 7, 9]), 0);
        assert_eq!(usize::from(number(&[9, 7, 4])), count(3) - 1);
        assert_eq!(number(&[2, 0, 1]), number(&[2, 0, 1, 3, 4, 5]));
    }

    #[test]
    fn a_reordering_moves_one_tile_past_others() {
        let before = usize::from(number(&[3, 0, 5, 1, 4, 2]));
        assert_eq!(REORDERINGS.get(1, 4)[before], number(&[3, 5, 1, 4, 0, 2]));
        assert_eq!(REORDERINGS.get(5, 3)[before], number(&[3, 0, 5, 2, 1, 4]));
    }
}
