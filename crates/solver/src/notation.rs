//! Written solutions: the letters `U L D R`, with optional counts on input.

use std::fmt;

use huarong_board::Direction;

/// The most moves that [`read_moves`] gives, so that a few digits cannot fill the memory.
///
/// That is over ten times what a 50x50 board needs.
pub const MAX_MOVES: usize = 10_000_000;

/// One letter for each move, with nothing between them: `RRU`.
pub fn write_moves(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

/// The moves in `text`, such as `RRU`, `R2U` or `R2 U`.
///
/// A count comes right after its letter and is 1 or more. White space between moves is skipped.
/// Small letters are refused, because the game's key `d` means right and `D` means down.
pub fn read_moves(text: &str) -> Result<Vec<Direction>, NotationError> {
    let mut moves = Vec::new();
    let mut characters = text.chars().zip(1..).peekable();
    while let Some((found, place)) = characters.next() {
        if found.is_whitespace() {
            continue;
        }
        let direction = Direction::ALL
            .into_iter()
            .find(|direction| direction.letter() == found)
            .ok_or(NotationError::NotAMove { found, place })?;
        let mut count: Option<usize> = None;
        while let Some(digit) = characters.peek().and_then(|(next, _)| next.to_digit(10)) {
            let tens = count.unwrap_or(0).saturating_mul(10);
            count = Some(tens.saturating_add(digit as usize));
            characters.next();
        }
        match count.unwrap_or(1) {
            0 => return Err(NotationError::ZeroCount { place }),
            count if count > MAX_MOVES - moves.len() => return Err(NotationError::TooMany),
            count => moves.resize(moves.len() + count, direction),
        }
    }
    Ok(moves)
}

/// Why some text is not a written solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotationError {
    /// A character is where one of the four letters should.
    NotAMove {
        /// The character.
        found: char,
        /// Which character of the text it is, counted from 1.
        place: usize,
    },
    /// A letter has the count 0.
    ZeroCount {
        /// Which character of the text the letter is, counted from 1.
        place: usize,
    },
    /// The moves come to more than [`MAX_MOVES`].
    TooMany,
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NotationError::NotAMove { found, place } if found.is_ascii_digit() => write!(
                f,
                "character {place} is {found:?}, but a count goes right after its letter, as in R2"
            ),
            NotationError::NotAMove { found, place } => write!(
                f,
                "character {place} is {found:?}, but a move is a capital U, L, D or R"
            ),
            NotationError::ZeroCount { place } => write!(
                f,
                "the move at character {place} has the count 0, but the least is 1"
            ),
            NotationError::TooMany => write!(f, "there are more than {MAX_MOVES} moves"),
        }
    }
}

impl std::error::Error for NotationError {}
