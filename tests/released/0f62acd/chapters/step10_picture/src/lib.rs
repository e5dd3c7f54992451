//! Step 10: cut a picture into tiles, and draw any board from the pieces.
//!
//! For task 2, add this line below the other `use`: `use step04_find_blank::position_of;`
//!
//! Replace each `todo!` with your own code, then run `cargo test -p step10_picture`.

use huarong_board::{Board, Size};
use step04_find_blank::position_of;

/// A picture, or a piece of one: rows of characters, all equally long.
///
/// `picture[row][column]` is one character.
pub type Picture = Vec<Vec<char>>;

/// Task 1: the picture in `text`, with a row for each of its `lines()`, even an empty one.
///
/// Short rows get spaces on the right, until they have as many characters as the longest.
/// `"ab\nc\n"` gives `[['a', 'b'], ['c', ' ']]`.
pub fn read_picture(text: &str) -> Picture {
    let mut picture = Vec::new();
    let mut width = 0;
    for line in text.lines() {
        // `line.len()` would count bytes, and a character such as █ takes three.
        let row: Vec<char> = line.chars().collect();
        width = width.max(row.len());
        picture.push(row);
    }
    for row in &mut picture {
        row.resize(width, ' ');
    }
    picture
}

/// Task 2: lays the picture over a board of this `size`, and copies the piece over cell `home`.
///
/// `home` is the cell's index. A piece's width is the picture's width divided by the board's, and
/// likewise its height. What is left over on the right and at the bottom is in no piece.
/// The picture is at least as large as the board.
pub fn cut(picture: &Picture, size: Size, home: usize) -> Picture {
    let width = picture[0].len() / size.width();
    let height = picture.len() / size.height();
    let cell = position_of(home, size.width());
    let top = cell.row * height;
    let left = cell.column * width;
    let mut piece = Vec::new();
    for row in top..top + height {
        piece.push(picture[row][left..left + width].to_vec());
    }
    piece
}

/// Task 3: a piece for each tile, in a list where `pieces[tile]` is that tile's piece.
///
/// A tile carries the piece that lies over its cell in `goal`, so that a won board shows the picture.
/// The blank's piece, `pieces[0]`, is as large as the others, but all spaces.
/// `goal.size()` is the size that `cut` needs.
pub fn pieces_by_tile(picture: &Picture, goal: &Board) -> Vec<Picture> {
    let mut pieces = vec![Picture::new(); goal.tiles().len()];
    for home in 0..goal.tiles().len() {
        let tile = goal.tiles()[home];
        pieces[tile] = cut(picture, goal.size(), home);
    }
    for row in &mut pieces[0] {
        row.fill(' ');
    }
    pieces
}

/// Task 4: the board as text, with each tile drawn as its piece, `pieces[tile]`.
///
/// The pieces are all one size, and touch with nothing between them. Every line ends in `\n`.
pub fn draw_picture(board: &Board, pieces: &[Picture]) -> String {
    let mut text = String::new();
    for row in board.tiles().chunks(board.width()) {
        // One line of text runs through the same line of every piece in the row.
        for line in 0..pieces[0].len() {
            for &tile in row {
                for &character in &pieces[tile][line] {
                    text.push(character);
                }
            }
            text.push('\n');
        }
    }
    text
}
