//! The four ways that a tile can slide.

use std::fmt;

/// The way that a **tile** moves. `Up` moves the tile that is below the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards the top row.
    Up,
    /// Towards the first column.
    Left,
    /// Towards the bottom row.
    Down,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// All four directions, to loop over.
    pub const ALL: [Direction; 4] = [
        Direction::Up,
        Direction::Left,
        Direction::Down,
        Direction::Right,
    ];

    /// The letter in a written solution: `U`, `L`, `D` or `R`. These are not the game's keys.
    pub fn letter(self) -> char {
        match self {
            Direction::Up => 'U',
            Direction::Left => 'L',
            Direction::Down => 'D',
            Direction::Right => 'R',
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Direction::Up => "up",
            Direction::Left => "left",
            Direction::Down => "down",
            Direction::Right => "right",
        })
    }
}
