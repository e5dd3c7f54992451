//! Boards that the search has been to lately, so that a second way to one of them can be dropped.

use huarong_board::Size;

/// A cache: a board may be forgotten, but is never taken for another.
pub struct SeenBoards {
    /// The bits of a board's hash that did not choose the slot, then the moves that were left there.
    slots: Vec<u64>,
    /// How many bits choose the slot. At least 8, to make room for the moves.
    bits: u32,
}

impl SeenBoards {
    /// Small boards have short searches, and should not wait for a large cache to be cleared.
    pub fn new(size: Size) -> SeenBoards {
        let bits = size.cells().max(8) as u32;
        SeenBoards {
            slots: vec![0; 1 << bits],
            bits,
        }
    }

    /// Whether the search has been to this board with `left` moves or more to spare.
    pub fn has(&self, tiles: u64, left: u8) -> bool {
        let (slot, entry) = self.entry(tiles, left);
        self.slots[slot].wrapping_sub(entry) <= u64::from(u8::MAX - left)
    }

    pub fn add(&mut self, tiles: u64, left: u8) {
        let (slot, entry) = self.entry(tiles, left);
        self.slots[slot] = entry;
    }

    fn entry(&self, tiles: u64, left: u8) -> (usize, u64) {
        // Multiplying by an odd number loses nothing, so the slot and the rest are the whole board.
        let hash = tiles.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = hash >> (u64::BITS - self.bits);
        (slot as usize, hash << self.bits | u64::from(left))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_known_again_unless_more_moves_are_left() {
        let mut seen = SeenBoards::new(Size::new(2, 2).unwrap());
        seen.add(0x0321, 5);
        assert_eq!(
            [4, 5, 6].map(|left| seen.has(0x0321, left)),
            [true, true, false]
        );
        let known: Vec<u64> = (0..0x1_0000).filter(|&tiles| seen.has(tiles, 1)).collect();
        assert_eq!(known, [0x0321]);
    }
}
