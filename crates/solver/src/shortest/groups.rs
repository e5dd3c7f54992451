//! Which tiles share a table.

use huarong_board::Size;

use super::Cells;

/// The most groups that a board is split into.
pub const MAX_GROUPS: usize = 4;

/// The most tiles in a group.
pub const MAX_TILES: usize = 6;

/// Larger groups give better estimates, but their tables take longer to build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strength {
    /// Up to four tiles in a group.
    Light,
    /// Up to six.
    Heavy,
}

/// The home cells of each group's tiles, for a goal with its blank at `blank`.
pub fn groups(size: Size, blank: usize, strength: Strength) -> Vec<Cells> {
    let runs_of = |length: usize| -> Vec<Cells> {
        let cells: Vec<Cells> = (0..size.cells()).map(|cell| 1 << cell).collect();
        cells.chunks(length).map(|run| run.iter().sum()).collect()
    };
    let groups = match strength {
        Strength::Light => runs_of(4),
        Strength::Heavy if size != Size::DEFAULT => runs_of(MAX_TILES),
        // Tiles get in the way of those near them, so compact blocks know the most: the outer row
        // on the blank's side, and the two halves of the rest. A hexadecimal digit is a row.
        Strength::Heavy if blank < 8 => vec![0x000f, 0x3330, 0xccc0],
        Strength::Heavy => vec![0xf000, 0x0333, 0x0ccc],
    };
    let without_blank = groups.into_iter().map(|cells| cells & !(1 << blank));
    without_blank.filter(|&cells| cells != 0).collect()
}
