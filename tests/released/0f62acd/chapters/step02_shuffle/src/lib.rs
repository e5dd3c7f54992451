//! Step 2: shuffle the tiles, in five ways. Two of them are flawed, on purpose.
//!
//! `dice.roll(sides)` gives a random number from 0 to `sides - 1`.
//! Every function here must work on a list of any length, even 1 or 0.
//!
//! Replace each `todo!`, and the `let _` line above it, with your own code.
//! Then run `cargo test -p step02_shuffle`.

use huarong_board::{Dice, Generator};
use rand::seq::SliceRandom;

/// Task 1: the naive way. Each cell, first to last, gets the result of one roll.
///
/// The die has as many sides as there are cells. What the cells held before does not matter.
/// Numbers will repeat, and that is the lesson: do not prevent it here.
pub fn draw(tiles: &mut [usize], dice: &mut Dice) {
    let cells = tiles.len();
    for index in 0..cells {
        tiles[index] = dice.roll(cells);
    }
}

/// Task 2: like `draw`, but roll again for as long as an earlier cell has been given that number.
///
/// On three cells, the rolls 1, 1, 0, 2 give `[1, 0, 2]`: the second 1 is thrown away.
pub fn redraw(tiles: &mut [usize], dice: &mut Dice) {
    let cells = tiles.len();
    // The cells cannot say what is used: the later ones still hold their old numbers.
    let mut used = Vec::new();
    for index in 0..cells {
        let mut number = dice.roll(cells);
        while used.contains(&number) {
            number = dice.roll(cells);
        }
        used.push(number);
        tiles[index] = number;
    }
}

/// Task 3: each cell, first to last, swaps with any cell of the list, which may be itself.
///
/// Roll once for each cell, with as many sides as there are cells. The roll is the other cell's index.
pub fn swap_any(tiles: &mut [usize], dice: &mut Dice) {
    for index in 0..tiles.len() {
        let other = dice.roll(tiles.len());
        tiles.swap(index, other);
    }
}

/// Task 4: the Fisher-Yates shuffle, which makes every order of the tiles equally likely.
///
/// Each cell in turn swaps with itself or with a cell whose turn has not come yet, and is then
/// left alone. Start from whichever end you like, and roll at most once for each cell.
pub fn fisher_yates(tiles: &mut [usize], dice: &mut Dice) {
    for index in 0..tiles.len() {
        // A roll of 0 swaps the cell with itself. Without that, no tile could stay where it is.
        let cells_left = tiles.len() - index;
        let other = index + dice.roll(cells_left);
        tiles.swap(index, other);
    }
}

/// Task 5: the same in one call, to the `shuffle` method that the `rand` crate gives to slices.
///
/// The method takes the `generator`. To see it, this file needs `use rand::seq::SliceRandom;`.
pub fn library_shuffle(tiles: &mut [usize], generator: &mut Generator) {
    tiles.shuffle(generator);
}
