//! A board: its size, and its tiles in one flat list.

use std::fmt;
use std::str::FromStr;

use crate::{Size, SizeError};

/// The number that means "this cell is empty".
pub const BLANK: usize = 0;

/// A cell's place on a board. The top left cell is row 0, column 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// How many rows are above the cell.
    pub row: usize,
    /// How many columns are to the left of the cell.
    pub column: usize,
}

/// The tiles of a puzzle, row after row. Prints, and parses, as `1 2 3/4 5 6/7 8 0`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<usize>,
}

impl Board {
    /// A board that holds `tiles`: the blank and each number from 1 up, once each, in any order.
    pub fn new(size: Size, tiles: Vec<usize>) -> Result<Board, BoardError> {
        let found = tiles.len();
        if found != size.cells() {
            return Err(BoardError::WrongCount { size, found });
        }
        let mut times_seen = vec![0; size.cells()];
        for &tile in &tiles {
            match times_seen.get_mut(tile) {
                Some(times) => *times += 1,
                None => return Err(BoardError::TooLarge { tile, size }),
            }
        }
        let repeated = times_seen.iter().position(|&times| times > 1);
        let missing = times_seen.iter().position(|&times| times == 0);
        match (repeated, missing) {
            (Some(tile), Some(missing)) => Err(BoardError::Repeated { tile, missing }),
            _ => Ok(Board { size, tiles }),
        }
    }

    /// The width and height together.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.size.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.size.height()
    }

    /// The tiles, to read: the top row from left to right, then the next row, and so on.
    pub fn tiles(&self) -> &[usize] {
        &self.tiles
    }

    /// The tiles, to change. You may change their order, but other code needs each one to be there.
    pub fn tiles_mut(&mut self) -> &mut [usize] {
        &mut self.tiles
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, tile) in self.tiles.iter().enumerate() {
            match index {
                0 => write!(f, "{tile}")?,
                _ if index.is_multiple_of(self.width()) => write!(f, "/{tile}")?,
                _ => write!(f, " {tile}")?,
            }
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Board, BoardError> {
        let mut tiles = Vec::new();
        let mut width = 0;
        let mut height = 0;
        for row in text.split('/') {
            let before = tiles.len();
            for word in row.split_whitespace() {
                let not_a_tile = |_| BoardError::NotATile(word.to_string());
                tiles.push(word.parse().map_err(not_a_tile)?);
            }
            let found = tiles.len() - before;
            height += 1;
            if height == 1 {
                width = found;
            } else if found != width {
                let row = height;
                return Err(BoardError::UnevenRow { row, found, width });
            }
        }
        Board::new(Size::new(width, height).map_err(BoardError::Size)?, tiles)
    }
}

/// Why some tiles, or some text, is not a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The width or the height is not allowed.
    Size(SizeError),
    /// This word is not a whole number.
    NotATile(String),
    /// A row is not as long as the first one.
    UnevenRow {
        /// The row, counted from 1.
        row: usize,
        /// How many cells it has.
        found: usize,
        /// How many cells the first row has.
        width: usize,
    },
    /// There are more or fewer tiles than cells.
    WrongCount {
        /// The board's size.
        size: Size,
        /// How many tiles there are.
        found: usize,
    },
    /// A number is too large for a board of this size.
    TooLarge {
        /// The number.
        tile: usize,
        /// The board's size.
        size: Size,
    },
    /// One number appears twice, so another is missing.
    Repeated {
        /// The smallest number that appears twice or more.
        tile: usize,
        /// The smallest number that is missing.
        missing: usize,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BoardError::Size(error) => error.fmt(f),
            BoardError::NotATile(word) => write!(f, "{word:?} is not a tile's number"),
            BoardError::UnevenRow { row, found, width } => {
                write!(f, "row {row} is {found} long, but row 1 is {width} long")
            }
            BoardError::WrongCount { size, found } => {
                let cells = size.cells();
                write!(f, "a {size} board needs {cells} numbers, not {found}")
            }
            BoardError::TooLarge { tile, size } => {
                let last = size.cells() - 1;
                write!(
                    f,
                    "a {size} board has tiles 1 to {last} and 0 for the blank, but no {tile}"
                )
            }
            BoardError::Repeated { tile, missing } => {
                write!(f, "{tile} appears twice and {missing} is missing")
            }
        }
    }
}

impl std::error::Error for BoardError {}
