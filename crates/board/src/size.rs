//! A board's width and height, which cannot be invalid.

use std::fmt;

/// How many columns and rows a board has: each from 2 to 50. Prints as `4x3`, width first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// The shortest side that a board may have.
    pub const MIN_SIDE: usize = 2;
    /// The longest side that a board may have.
    pub const MAX_SIDE: usize = 50;
    /// 4x4, the classic 15-puzzle.
    pub const DEFAULT: Size = Size {
        width: 4,
        height: 4,
    };

    /// A size of `width` columns and `height` rows, or an error that says which side is not allowed.
    pub fn new(width: usize, height: usize) -> Result<Size, SizeError> {
        for side in [width, height] {
            if side < Size::MIN_SIDE {
                return Err(SizeError::TooSmall(side));
            }
            if side > Size::MAX_SIDE {
                return Err(SizeError::TooLarge(side));
            }
        }
        Ok(Size { width, height })
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// The number of cells, including the blank.
    pub fn cells(self) -> usize {
        self.width * self.height
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Why some text, or some pair of numbers, is not a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeError {
    /// The text is not a whole number.
    NotANumber,
    /// The text has too few or too many parts to be a size.
    WrongCount,
    /// This side is under 2.
    TooSmall(usize),
    /// This side is over 50.
    TooLarge(usize),
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (min, max) = (Size::MIN_SIDE, Size::MAX_SIDE);
        match self {
            SizeError::NotANumber => write!(f, "a side must be a whole number from {min} to {max}"),
            SizeError::WrongCount => write!(f, "give one number or two, such as 4 or 4x3"),
            SizeError::TooSmall(1) => write!(
                f,
                "a side of 1 is too small, as tiles in one line cannot pass each other"
            ),
            SizeError::TooSmall(side) => {
                write!(f, "a side of {side} is too small; the least is {min}")
            }
            SizeError::TooLarge(side) => {
                write!(f, "a side of {side} is too large; the most is {max}")
            }
        }
    }
}

impl std::error::Error for SizeError {}
