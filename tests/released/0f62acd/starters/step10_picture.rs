//! Step 10: cut a picture into tiles, and draw any board from the pieces.
//!
//! For task 2, add this line below the other `use`: `use step04_find_blank::position_of;`
//!
//! Replace each `todo!` with your own code, then run `cargo test -p step10_picture`.

use huarong_board::{Board, Size};

/// A picture, or a piece of one: rows of characters, all equally long.
///
/// `picture[row][column]` is one character.
pub type Picture = Vec<Vec<char>>;

/// Task 1: the picture in `text`, with a row for each of its `lines()`, even an empty one.
///
/// Short rows get spaces on the right, until they have as many characters as the longest.
/// `"ab\nc\n"` gives `[['a', 'b'], ['c', ' ']]`.
pub fn read_picture(text: &str) -> Picture {
    todo!("step 10, task 1: read {} lines", text.lines().count())
}

/// Task 2: lays the picture over a board of this `size`, and copies the piece over cell `home`.
///
/// `home` is the cell's index. A piece's width is the picture's width divided by the board's, and
/// likewise its height. What is left over on the right and at the bottom is in no piece.
/// The picture is at least as large as the board.
pub fn cut(picture: &Picture, size: Size, home: usize) -> Picture {
    let _ = picture;
    todo!("step 10, task 2: cut piece {home} for a {size} board")
}

/// Task 3: a piece for each tile, in a list where `pieces[tile]` is that tile's piece.
///
/// A tile carries the piece that lies over its cell in `goal`, so that a won board shows the picture.
/// The blank's piece, `pieces[0]`, is as large as the others, but all spaces.
/// `goal.size()` is the size that `cut` needs.
pub fn pieces_by_tile(picture: &Picture, goal: &Board) -> Vec<Picture> {
    let _ = picture;
    todo!("step 10, task 3: give each tile of {goal} its piece")
}

/// Task 4: the board as text, with each tile drawn as its piece, `pieces[tile]`.
///
/// The pieces are all one size, and touch with nothing between them. Every line ends in `\n`.
pub fn draw_picture(board: &Board, pieces: &[Picture]) -> String {
    let _ = pieces;
    todo!("step 10, task 4: draw {board} from its pieces")
}
