//! Which tiles share a table.

use huarong_board::Size;

use super::Cells;

/// The most groups that a board is split into.
pub const MAX_GROUPS: usize = 4;

/// The most tiles in a group.
pub const MAX_TILES: usize = 6;

/// The large groups of a 4x4 goal whose blank is in the bottom right quarter: 6, 6 and 3 tiles.
///
/// Tiles get in the way of those near them, so compact groups know the most. Of the 30 most
/// compact splits, this one had the search look at the fewest boards on random deals.
const SIX_SIX_THREE: [[usize; 4]; 4] = [
    [2, 2, 2, 1], //
    [0, 0, 1, 1],
    [0, 0, 1, 1],
    [0, 0, 1, 1],
];

/// Larger groups give better estimates, but their tables take longer to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GroupSize {
    /// Up to four tiles in a group.
    Small,
    /// Up to six.
    Large,
}

/// The home cells of each group's tiles, for a goal with its blank at `blank`.
pub fn groups(size: Size, blank: usize, group_size: GroupSize) -> Vec<Cells> {
    let group_of = |cell: usize| match group_size {
        GroupSize::Small => cell / 4,
        GroupSize::Large if size != Size::DEFAULT => cell / MAX_TILES,
        GroupSize::Large => {
            // Turn the board over, if need be, to bring the blank into that quarter.
            let turned = |line, blanks_line| if blanks_line < 2 { 3 - line } else { line };
            SIX_SIX_THREE[turned(cell / 4, blank / 4)][turned(cell % 4, blank % 4)]
        }
    };
    let mut groups = vec![0; MAX_GROUPS];
    for cell in (0..size.cells()).filter(|&cell| cell != blank) {
        groups[group_of(cell)] |= 1 << cell;
    }
    groups.retain(|&cells| cells != 0);
    groups
}
