// Given: a short name for a long type.

/// A picture, or a piece of one: rows of characters, all of one length.
///
/// `picture[row][column]` is one character.
pub type Picture = Vec<Vec<char>>;
