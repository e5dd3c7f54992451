// Given: tries tasks 1 to 3, then reports on each board that you type.

use huarong_board::{Console, Options};
use step00_warm_up::{ask_board, print_report, score, stars, tile_count};

fn main() {
    Options::expect_none();
    let mut console = Console::terminal();

    let tiles = tile_count(4, 4);
    console.say(&format!("A 4x4 board has {tiles} tiles."));
    let earned = stars(50, 40);
    console.say(&format!("50 moves, with a target of 40: {earned} stars."));
    let points = score(2, true, false);
    console.say(&format!("2 stars, with a hint: {points} points."));

    while let Some(board) = ask_board(&mut console) {
        print_report(board.tiles().to_vec());
    }
}
